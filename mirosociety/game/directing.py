"""Changing a run's course: events and speeds."""

from collections.abc import Sequence
from typing import Literal

from mirosociety.arenas.playbill import playable
from mirosociety.engine.interventions import describe
from mirosociety.errors import BadInput
from mirosociety.game.watching import Watching, citizen_of
from mirosociety.genesis import happenings
from mirosociety.runner.run import Run
from mirosociety.views import Injection
from mirosociety.world.inputs import Intervention
from mirosociety.world.state import State

SHOCKS = {name: text for name, (text, _, _) in happenings.SHOCKS.items()}


class Directing(Watching):
    def inject(self, id: str, text: str, to: Sequence[int] | None = None) -> Injection:
        """An event in words, which a model turns into effects. `to` overrules whom it affects."""
        run, state = self._unfinished(id)
        text, affected = happenings.checked(text), _citizens(state, to)
        advice = "Shocks and rumours need no model."
        event = self._asking(run, lambda client: happenings.interpret(client, state, text), advice)
        return self._submit(run, state, event, affected)

    def shocks(self, id: str) -> dict[str, str]:
        """The shocks that this society offers just now, each with its words."""
        return {name: event.text for name, event in happenings.shocks(self.state(id)).items()}

    def shock(self, id: str, name: str) -> Injection:
        run, state = self._unfinished(id)
        return self._submit(run, state, happenings.shock(state, name), None)

    def rumour(self, id: str, text: str, to: Sequence[int] | None = None) -> Injection:
        run, state = self._unfinished(id)
        rumour = happenings.rumour(state, happenings.checked(text))
        return self._submit(run, state, rumour, _citizens(state, to))

    def set_speed(self, id: str, speed: Literal["live", "fast", "jump"]) -> None:
        """Jump goes at Fast to the next event of note, and then at Live."""
        if speed not in ("live", "fast", "jump"):
            raise BadInput("The speed must be live, fast or jump.")
        run, _ = self._unfinished(id)

        async def change() -> None:
            with run.claimed():
                run.set_speed(speed)

        self._await(change())

    def _unfinished(self, id: str) -> tuple[Run, State]:
        run = self._owned(id)
        state = self._snapshot(self._founded(id).record, run.summary.rounds)
        run.check_unfinished()
        playable(state.staging)
        return run, state

    def _submit(
        self, run: Run, state: State, event: Intervention, affected: list[int] | None
    ) -> Injection:
        if affected is not None:
            event = event.model_copy(update={"affected": affected})

        async def submit() -> int:
            with run.claimed():
                return run.submit(event)

        return Injection(self._await(submit()), event.text, describe(state, event))


def _citizens(state: State, ids: Sequence[int] | None) -> list[int] | None:
    return None if ids is None else [citizen_of(state, id).id for id in dict.fromkeys(ids)]
