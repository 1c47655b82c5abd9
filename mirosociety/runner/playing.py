"""One stretch of play: the engine, the narrator and the reader, kept in step."""

import asyncio
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mirosociety.arenas.playbill import playbill
from mirosociety.engine import attention, quality
from mirosociety.engine.round import REFLECTION, Engine
from mirosociety.knowledge.index import index_of
from mirosociety.notices import payloads
from mirosociety.runner.teller import Teller
from mirosociety.story.narrator import OF_NOTE
from mirosociety.world.clock import ROUNDS_A_DAY, days
from mirosociety.world.events import Round
from mirosociety.world.inputs import Pace

if TYPE_CHECKING:
    from mirosociety.runner.run import Run

LEAD = 2  # rounds that the engine may be ahead of the reader
FAST_LEAD = days(6)  # and, in Fast with nobody reading, of the narrator
WATCHABLE = 45.0  # seconds for a round; a slower model gets fewer deliberations, down to:
FEWEST = 2
Work = Coroutine[Any, Any, None]


class Playing:
    def __init__(self, run: "Run") -> None:
        self._run = run
        state = run.record.state(run.summary.rounds)
        assert state
        client = run.client if run.order.played_by_model else None
        last, index = days(run.summary.days), index_of(run.record)
        index = index and index.recorded(run.record.replies)
        self.engine = Engine(state, client, last, index, run.toolbox, run.order.long_memory)
        self.teller = Teller(run.record, client, run.last_round, run.first_word) if client else None

    async def keep_in_step(self) -> None:
        """Until the reader has gone as far as was asked, or something fails."""
        run = self._run
        tasks: dict[str, asyncio.Task[None]] = {}
        failure: BaseException | None = None
        try:
            while True:
                run.wake.clear()
                for name in [name for name, task in tasks.items() if task.done()]:
                    error = tasks.pop(name).exception()
                    failure = failure or error
                wait = None if failure else self._turn_page()
                for name, work in () if failure else self._work(set(tasks)):
                    tasks[name] = asyncio.create_task(work)
                    tasks[name].add_done_callback(lambda _: run.wake.set())
                if not tasks and wait is None:
                    await self.engine.settle()
                    if failure:
                        raise failure
                    return
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await run.wake.wait()
        finally:
            self.engine.abandon()
            for task in tasks.values():
                task.cancel()
            await asyncio.gather(self.engine.settle(), *tasks.values(), return_exceptions=True)

    def _turn_page(self) -> float | None:
        run = self._run
        played = run.summary.rounds
        if run.seeking:
            run.reader.skip_to = played
        told = self.teller.told if self.teller else played
        return run.reader.turn_page(min(played, run.until), told, run.summary.speed == "fast")

    def _work(self, busy: set[str]) -> list[tuple[str, Work]]:
        """What may start now. The narrator comes first, since it sets the pace."""
        run, teller, work = self._run, self.teller, []
        played, fast = run.summary.rounds, run.summary.speed == "fast"
        if teller and "tell" not in busy and teller.told < min(played, run.until):
            skipped = teller.told + 1 < run.reader.skip_to
            work.append(("tell", teller.tell_next(self.engine.state, fast or skipped)))
        if run.reader.speed:
            limit = run.reader.round + LEAD
        else:
            limit = teller.told + (FAST_LEAD if fast else LEAD) if teller else run.until
        if "play" not in busy and played < min(limit, run.until):
            work.append(("play", self._play()))
        return work

    async def _play(self) -> None:
        run, state = self._run, self.engine.state
        rounds: list[Round] = []
        # With no reader and no model, a day is quick to play again and is stored in one go.
        batch = not (run.reader.speed or self.teller)
        while not rounds or (batch and state.round % ROUNDS_A_DAY):
            await run.floor.take_turn()
            run.record.replies.round = state.round + 1
            inputs = run.record.inputs(state.round + 1)
            if paces := [input for input in inputs if isinstance(input, Pace)]:
                run.summary = replace(run.summary, speed=paces[-1].speed)
            began = time.monotonic()
            rounds.append(await self.engine.play(inputs))
            if run.reader.speed and self.teller and state.round % REFLECTION:
                self._suit_the_model(time.monotonic() - began)
            noted = any(event.weight >= OF_NOTE for event in rounds[-1].events)
            if run.seeking and noted and state.round < run.last_round and not state.ending:
                run.set_speed("live")
                run.reader.skip_to = state.round
        summary = replace(
            run.summary, decisions=dict(state.tally.decisions), warnings=quality.warnings(state)
        )
        run.summary = run.record.save(rounds, state, summary)
        run.herald.tell("round", run.summary, *map(payloads.of_round, rounds))
        run.until = min(run.until, run.last_round)

    def _suit_the_model(self, took: float) -> None:
        """While someone is watching, a slow model deliberates less. That is a recorded input."""
        run, state = self._run, self.engine.state
        if state.ending or playbill(state.staging).by_turns:
            return
        usual = attention.usual_quota(state.speed, len(state.residents))
        now = min(usual, state.quota or usual)  # without Fast's extra one in the morning
        fits = min(usual, max(FEWEST, int(now * WATCHABLE / max(took, 0.001))))
        if fits != now and not WATCHABLE / 2 < took < WATCHABLE and state.round < run.last_round:
            run.submit(Pace(speed=run.summary.speed, quota=fits if fits < usual else None))
