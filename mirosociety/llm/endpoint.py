"""One model at one address, and what this process has learnt about it."""

import asyncio
import re
from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from mirosociety.errors import Halt
from mirosociety.llm.answer import Answer
from mirosociety.llm.dialect import Dialect
from mirosociety.llm.faults import Fault, Kind
from mirosociety.llm.local import PARALLEL, LocalModel
from mirosociety.llm.prices import Price, listed_price
from mirosociety.llm.prompt import Attempt, Prompt
from mirosociety.llm.reading import conformity
from mirosociety.llm.slots import Slots
from mirosociety.llm.text import begins_in_thought
from mirosociety.settings import Settings
from mirosociety.store.replies import Reply

if TYPE_CHECKING:
    from mirosociety.llm.wire import Wire

LEAST_ROOM, MOST_ROOM = 4096, 16384  # tokens, for a model that reasons before it answers
MOST_TRUST = 3
RECENCY = 0.2  # the weight of the latest call in a running figure
FOR_A_VISITOR = "Resume later, or bring another key or model."


class Endpoint:
    """Shared by all runs on one event loop. Nothing is loaded or contacted until the first call."""

    def __init__(
        self, settings: Settings, built_in: LocalModel | None, brought: bool = False, role: str = ""
    ) -> None:
        self._settings, self._built_in, self._role = settings, built_in, role
        self.brought = brought  # by a visitor, who pays for it
        self._retired = False
        self._model = built_in.name if built_in else settings.model
        self._opening: asyncio.Task[Wire] | None = None
        self.local = built_in is not None
        self.has_key = bool(settings.api_key)
        self.host: str = urlsplit(settings.base_url or "").netloc or "the built-in model"
        # Calls queue here and not in the local server, so that the narrator can go first.
        self.slots: Slots = Slots(
            min(settings.concurrency, PARALLEL) if built_in else settings.concurrency
        )
        effort = {"off": "none", "on": None}.get(settings.reasoning, settings.reasoning)
        self.dialect = Dialect(effort)
        self.answered: set[str] = set()  # the schemas that it has taken; "" is prose
        self.room = 0  # for hidden reasoning, on top of each call's own limit
        self.begins_in_thought = False
        self._trust = 0  # replies that kept to an unspelt schema, less those that did not
        self._seconds: float | None = None
        self._roles = {name: Endpoint(it, None, role=name) for name, it in settings.roles.items()}
        slots: dict[str, Slots] = {}
        for endpoint in self.all:  # models at one address share its calls at once
            endpoint.slots = slots.setdefault(endpoint.host, endpoint.slots)

    @classmethod
    def from_settings(cls, settings: Settings) -> "Endpoint":
        return cls(settings, None if settings.base_url else LocalModel(settings.local_model))

    @property
    def name(self) -> str:
        return self._model or self.host

    @property
    def all(self) -> list["Endpoint"]:
        """This one, and those of the roles that have a model of their own."""
        return [self, *self._roles.values()]

    @property
    def seconds_per_decision(self) -> float | None:
        """A running mean of one call, queue apart, on the slowest model; none before the first."""
        return max((it._seconds for it in self.all if it._seconds is not None), default=None)

    @property
    def download(self) -> tuple[int, int] | None:
        """Bytes done and in all, while the built-in model is being fetched."""
        return self._built_in.download if self._built_in else None

    @property
    def notice(self) -> str:
        return self._built_in.notice if self._built_in else ""

    @property
    def price(self) -> Price | None:
        settings = self._settings
        if not settings.base_url:
            return Price(0, 0, 0, 0)
        if (given := settings.input_price) is not None:
            return Price(given, settings.output_price or 0, given, given)
        return listed_price(settings.base_url, self._model) if self._model else None

    @property
    def ignores_schema(self) -> bool:
        return self._trust < 0

    def serving(self, prompt: Prompt) -> "Endpoint":
        return next((self._roles[role] for role in prompt.roles if role in self._roles), self)

    def named(self, remedy: str) -> str:
        """With the settings that it names as they are called for this model."""
        if self.brought:
            return FOR_A_VISITOR
        own = f"LLM_{self._role}_" if self._role else "LLM_"
        return re.sub(r"\bLLM_(?=BASE_URL|API_KEY|MODEL)", own, remedy)

    async def open(self) -> "Wire":
        """Calls that arrive together share one try; after a failure, the next call tries afresh."""
        if self._retired:
            raise Halt("bad-key", "Your key was forgotten, or has expired. Bring a key to go on.")
        task, died = self._opening, self._built_in and not self._built_in.running
        if task is None or (task.done() and (task.cancelled() or task.exception() or died)):
            task = self._opening = asyncio.create_task(self._open())
        return await asyncio.shield(task)

    async def retire(self) -> None:
        """Let go of the key for good. Runs that were using it halt."""
        self._retired = True
        if self._opening:  # cancelling it would read as the cancelling of its callers
            await asyncio.wait([self._opening])
        self._settings = replace(self._settings, api_key=None)
        await self.close()

    async def close(self) -> None:
        """Drop the connections and unload the built-in model. A later call opens them again."""
        task, self._opening = self._opening, None
        if task and not task.cancel() and not task.cancelled() and not task.exception():
            await task.result().close()
        if self._built_in:
            await asyncio.to_thread(self._built_in.stop)
        for endpoint in self._roles.values():
            await endpoint.close()

    def halt(self, fault: Fault) -> Halt:
        return (
            self._built_in.failure(fault.message)
            if self._built_in
            else fault.halt(self.host, self.named)
        )

    def time_decision(self, seconds: float) -> None:
        mean = self._seconds or seconds
        self._seconds = mean + RECENCY * (seconds - mean)

    def learn(self, attempt: Attempt, answer: Answer, reply: Reply, limit: int) -> None:
        """Take from an answer what no refusal would have told."""
        self.answered.add(attempt.schema)
        self.slots.widen()
        self.begins_in_thought |= begins_in_thought(answer.content)
        thought_at_length = answer.hidden_tokens > limit / 4 or not answer.content
        if reply.cut and thought_at_length and not answer.filtered:
            # From the room that this call had, so that ten at once raise it only once.
            wanted = min(MOST_ROOM, max(LEAST_ROOM, 2 * (limit - attempt.max_tokens)))
            self.room = max(self.room, wanted)
        if attempt.contract and attempt.number == 1 and not self.ignores_schema:
            self._trust = min(MOST_TRUST, self._trust + conformity(reply, attempt.contract))

    async def _open(self) -> "Wire":
        settings = self._settings
        if self._built_in:
            # It is as slow as the machine is, and cannot be lost on the way: no deadline.
            return await asyncio.to_thread(_connect, *await self._built_in.start(), None)
        wire = await asyncio.to_thread(
            _connect, settings.base_url or "", settings.api_key, settings.timeout
        )
        try:
            self._model = self._model or await self._only_model(wire)
        except BaseException:
            await wire.close()
            raise
        await asyncio.to_thread(lambda: self.price)  # the price list is slow to load
        return wire

    async def _only_model(self, wire: "Wire") -> str:
        try:
            names = await wire.models()
        except Fault as fault:
            if fault.kind not in (Kind.ADDRESS, Kind.MODEL, Kind.REQUEST):
                raise
            names = []
        if len(names) == 1:
            return names[0]
        if not names:
            raise Halt(
                "model",
                self.named(f"{self.host} lists no models. Check LLM_BASE_URL; set LLM_MODEL."),
            )
        some = ", ".join(names[:5])
        raise Halt(
            "model",
            self.named(f"{self.host} has {len(names)} models ({some}). Set LLM_MODEL to one."),
        )


def _connect(url: str, key: str | None, timeout: float | None) -> "Wire":
    from mirosociety.llm.wire import Wire  # openai is slow to import

    return Wire(url, key, timeout)
