"""Changing a run's course: events, speeds and forks."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from mirosociety import showcase
from mirosociety.arenas.playbill import playable
from mirosociety.engine.interventions import describe
from mirosociety.errors import BadInput, Conflict, Halt
from mirosociety.game.budgets import with_limits, written
from mirosociety.game.watching import Watching, citizen_of
from mirosociety.genesis import happenings, scenario_file
from mirosociety.genesis.order import check_days, whole_number
from mirosociety.llm import Budget
from mirosociety.runner.run import Run
from mirosociety.store.summary import Summary
from mirosociety.story.comparison import compare
from mirosociety.views import Comparison, Injection
from mirosociety.world.clock import ROUNDS_A_DAY
from mirosociety.world.inputs import Intervention
from mirosociety.world.state import State

SHOCKS = {name: text for name, (text, _, _) in happenings.SHOCKS.items()}
ON_INSTINCT = "No model is set, so instinct plays from here on."


class Directing(Watching):
    def inject(self, id: str, text: str, to: Sequence[int] | None = None) -> Injection:
        """An event in words, which a model turns into effects. `to` overrules whom it affects."""
        run, state = self._unfinished(id)
        text, affected = happenings.checked(text), _citizens(state, to)

        async def interpret() -> Intervention:
            return await happenings.interpret(self._client(run), state, text)

        try:
            return self._submit(run, state, self._await(interpret()), affected)
        except Halt as halt:
            raise Conflict(f"{halt} Shocks and rumours need no model.") from None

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

    def fork(
        self,
        id: str,
        day: int,
        change: str | None = None,
        *,
        rules: Sequence[Any] | None = None,
        days: int | None = None,
        paced: bool = False,
        max_dollars: float | None = None,
        max_tokens: int | None = None,
        began: float | None = None,
        held: bool = False,
    ) -> str:
        """A new run that shares this one's past to the end of `day`, and goes its own way.

        `change` is in words; `rules` is the whole list that is to be in force, from the editor.
        A fork that is `held` waits before its first round.
        """
        parent = self._founded(id)
        day = whole_number("The day to fork from", day, 0, parent.summary.rounds // ROUNDS_A_DAY)
        days = parent.summary.days if days is None else check_days(days)
        budget = with_limits(Budget(), max_dollars, max_tokens)
        state = parent.record.state(day * ROUNDS_A_DAY)
        assert state
        playable(state.staging)
        if state.ending:
            raise BadInput(f"The run ended on day {day}; fork earlier.")
        words = happenings.checked(change) if change and change.strip() else ""
        edited = None if rules is None else scenario_file.with_rules(self.scenario(id), rules).rules
        amendment = None if edited is None else happenings.amendment(state, edited)
        if days < day + bool(words or amendment):
            raise BadInput(
                f"No day is left after day {day}; fork earlier, or ask for more than {day} days."
            )
        mind = self._keyring.own(self._visitor) or self._keyring.hosted
        order = parent.order.forked(day, on_instinct=id in showcase.RUNS and not mind)
        model = (mind.name if mind else parent.summary.model) if order.played_by_model else None
        change_of_mind = [ON_INSTINCT] * (order.played_by_model != parent.order.played_by_model)
        summary = Summary(
            "", parent.summary.title, parent.summary.rules, time.time(), parent.summary.population,
            days, state.seed, state.speed, model, parent=id, fork_day=day,
            change=change_of_mind + (describe(state, amendment)[1:] if amendment else []),
            decisions=dict(state.tally.decisions),
        )  # fmt: skip
        fork, record = self._library.create()
        first = [amendment] if amendment else []
        record.branch(
            parent.record,
            state,
            first,
            replace(summary, id=fork),
            order=order.model_dump_json(),
            change=words,
            budget=written(budget),
        )
        record.close()
        run = self._adopt(fork)
        run.began = began or run.began
        self._await(self._begin(run, budget, paced, held=held))
        return fork

    def lineage(self, id: str) -> list[Summary]:
        """The run's whole family, oldest first; each names its `parent`."""
        runs = {summary.id: summary for summary in self.runs(published=True)} | {
            id: self.status(id).summary
        }

        def root(summary: Summary) -> str:
            for _ in runs:  # imported runs could name each other in a ring
                if summary.parent not in runs:
                    break
                summary = runs[summary.parent]
            return summary.parent or summary.id

        family = [summary for summary in runs.values() if root(summary) == root(runs[id])]
        return sorted(family, key=lambda summary: summary.created)

    def compare(self, id: str, other: str) -> Comparison:
        one, two = self._founded(id), self._founded(other)
        last = min(one.shown, two.shown) // ROUNDS_A_DAY * ROUNDS_A_DAY
        shared = [
            run.summary.fork_day or 0
            for run, kin in ((one, other), (two, id))
            if run.summary.parent == kin
        ]
        with self._door.meter.reading(self._guest):
            return compare(one.record, two.record, max(shared, default=0) * ROUNDS_A_DAY, last)

    def _unfinished(self, id: str) -> tuple[Run, State]:
        run = self._owned(id)
        state = self._snapshot(self._founded(id).record, run.summary.rounds)
        assert state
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
