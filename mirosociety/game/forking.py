"""Forking a run, and looking at its family."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mirosociety import showcase
from mirosociety.arenas.playbill import playable
from mirosociety.engine.interventions import describe
from mirosociety.errors import BadInput
from mirosociety.game.budgets import with_limits, written
from mirosociety.game.watching import Watching
from mirosociety.genesis import happenings, scenario_file
from mirosociety.genesis.order import Order, check_days, whole_number
from mirosociety.llm import Budget
from mirosociety.runner.run import Run
from mirosociety.store.summary import Summary
from mirosociety.story.comparison import compare
from mirosociety.views import Comparison
from mirosociety.world.clock import ROUNDS_A_DAY
from mirosociety.world.inputs import Intervention
from mirosociety.world.state import State

ON_INSTINCT = "No model is set, so instinct plays from here on."


class Forking(Watching):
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
        amendment = None if rules is None else self._amendment(id, state, rules)
        if days < day + bool(words or amendment):
            raise BadInput(
                f"No day is left after day {day}; fork earlier, or ask for more than {day} days."
            )
        order, summary = self._offspring(parent, state, days)
        if amendment:
            summary.change += describe(state, amendment)[1:]
        facts = {"order": order.model_dump_json(), "change": words, "budget": written(budget)}
        with self._new_run() as (fork, record):
            first = [amendment] if amendment else []
            record.branch(parent.record, state, first, replace(summary, id=fork), **facts)
        self._begin(fork, paced, held, began)
        return fork

    def _amendment(self, id: str, state: State, rules: Sequence[Any]) -> Intervention | None:
        return happenings.amendment(state, scenario_file.with_rules(self.scenario(id), rules).rules)

    def _offspring(self, parent: Run, state: State, days: int) -> tuple[Order, Summary]:
        """With no endpoint, a fork of the showcase goes on by instinct."""
        was, endpoint, day = parent.summary, self._endpoint, state.round // ROUNDS_A_DAY
        on_instinct = was.id in showcase.RUNS and not endpoint
        order = parent.order.forked(day, was.days, days, on_instinct)
        model = (endpoint.name if endpoint else was.model) if order.played_by_model else None
        return order, Summary(
            id="",
            title=was.title,
            rules=was.rules,
            created=time.time(),
            population=was.population,
            days=days,
            seed=state.seed,
            speed=state.speed,
            model=model,
            parent=was.id,
            fork_day=day,
            change=[ON_INSTINCT] * (order.played_by_model != parent.order.played_by_model),
            decisions=dict(state.tally.decisions),
        )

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
