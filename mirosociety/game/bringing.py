"""Which model a caller gets, and bringing one's own."""

from dataclasses import dataclass

from mirosociety.errors import BadInput
from mirosociety.game.core import Core
from mirosociety.llm import providers
from mirosociety.llm.providers import Provider
from mirosociety.llm.treasury import today
from mirosociety.settings import LOCAL_MODEL
from mirosociety.views import Estimate


@dataclass(frozen=True, slots=True)
class Remainder:
    dollars: float
    tokens: int  # which count instead when the model's price is unknown

    def covers(self, run: Estimate) -> bool:
        return run.tokens <= self.tokens if run.dollars is None else run.dollars <= self.dollars


class Bringing(Core):
    @property
    def model(self) -> str | None:
        """The one that a new run would be played by: the caller's own, or else the host's."""
        return endpoint.name if (endpoint := self._endpoint) else None

    @property
    def own_model(self) -> bool:
        return self._keyring.own(self._visitor) is not None

    @property
    def local_model_note(self) -> str:
        name = self._keyring.local.name
        if self.settings.on_space:
            return (
                f"On this Space the small model {name} only reads what you type and names the town,"
                " and instinct plays. Bring a key of your own for citizens who think and speak."
            )
        size = " (2.5 GB, downloaded on first use)" * (self.settings.local_model == LOCAL_MODEL)
        return f"What you type is read by the local model {name}{size}."

    def providers(self) -> dict[str, Provider]:
        return dict(providers.PROVIDERS)

    def bring_model(self, provider: str, key: str, model: str = "") -> None:
        """The token of a Hugging Face sign-in is a key for "huggingface"."""
        if not (self._visitor and self._visitor.id):
            raise BadInput("Only a visitor brings a key; the host sets LLM_API_KEY.")
        settings = providers.brought(provider, key, model)
        self._door.ration(self._visitor, "questions")
        self._await(self._keyring.bring(self._visitor.id, settings))

    def forget_model(self) -> None:
        """Runs that are playing on the key pause."""
        if self._visitor:
            self._await(self._keyring.forget(self._visitor.id))

    def allowance(self) -> Remainder | None:
        """What the caller may still spend of the host's key today; none if no cap applies."""
        if not (guest := self._guest) or self.own_model or not self._keyring.hosted:
            return None
        caps = self._keyring.allowance(guest).caps
        spent = [(cap, *self._register.spent(today(), cap.account)) for cap in caps]
        return Remainder(
            max(0, min(cap.dollars - dollars for cap, dollars, _ in spent)),
            max(0, min(cap.tokens - tokens for cap, _, tokens in spent)),
        )
