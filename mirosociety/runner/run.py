"""One run: founded, played, paused and ended, by whoever holds its lock."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Literal

from filelock import Timeout

from mirosociety.engine.founding import found
from mirosociety.engine.interventions import describe
from mirosociety.engine.metrics import measure
from mirosociety.errors import BadInput, Conflict, Halt
from mirosociety.genesis.happenings import interpret
from mirosociety.genesis.order import Order
from mirosociety.knowledge.canon import Outlook
from mirosociety.knowledge.index import index_of
from mirosociety.llm import Client
from mirosociety.notices import payloads
from mirosociety.notices.herald import Herald
from mirosociety.runner.floor import Floor
from mirosociety.runner.founding import Founding
from mirosociety.runner.playing import Playing
from mirosociety.runner.reader import Reader
from mirosociety.runner.teller import Teller
from mirosociety.store.database import DiskFull
from mirosociety.store.library import Library
from mirosociety.store.record import Record
from mirosociety.tools.toolbox import LiveToolbox
from mirosociety.world.events import Round
from mirosociety.world.inputs import Input, Pace

MOST_EVENTS = 20  # from the user, in one round
RESTS = {"paused": "pause", "stopped": "stop", "completed": "completion"}  # as events

log = logging.getLogger(__name__)


class Run:
    """Only the event loop calls these methods; other threads may read the attributes."""

    def __init__(self, library: Library, record: Record, floor: Floor, herald: Herald) -> None:
        self.record, self._library, self.floor, self.herald = record, library, floor, herald
        self.summary = library.summary(record)
        self.order = Order.model_validate_json(record.fact("order") or "")
        if self.summary.parent:
            with suppress(BadInput):  # a fork outlives its parent
                record.replies.elder = library.open(self.summary.parent).replies
        self.client: Client | None = None
        self.toolbox = LiveToolbox(record.replies)
        self.reader = Reader(record, self.summary.rounds)
        self.founding = Founding(record, self.update)
        self.began = self.polled = time.monotonic()
        self.idle = asyncio.Event()
        self.idle.set()
        self._lock = library.lock(self.summary.id)
        self._playing: Playing | None = None
        self.until = self.shown  # the reader goes on to this round
        self.seeking = False  # in a jump, until an event of note
        self._held = False  # paused from the outset, and still to be founded or changed
        self._stopping = False
        self.wake = asyncio.Event()
        self._driver: asyncio.Task[None] | None = None

    @property
    def active(self) -> bool:
        return not self.idle.is_set()

    @property
    def shown(self) -> int:
        return self.reader.round

    @property
    def teller(self) -> Teller | None:
        playing = self._playing
        return playing.teller if playing else None

    @property
    def last_round(self) -> int:
        return self.summary.last_round

    @property
    def founded(self) -> bool:
        return bool(self.summary.digest)

    @property
    def needs_model(self) -> bool:
        """To go on: it plays, or there are still words for it to read."""
        unread = self._unread_change() if self.founded else self.order.needs_model
        return self.order.played_by_model or bool(unread)

    @property
    def choosing(self) -> bool:
        """Its documents are read, and it waits to be told which scenario to start from."""
        resting = self.summary.status == "paused" and not self.active
        return self._undecided and resting and bool(self.record.fact("canon"))

    @property
    def _undecided(self) -> bool:
        return bool(self.order.brief and not self.order.brief.outlook)

    def choose(self, outlook: Outlook) -> None:
        assert self.order.brief
        brief = self.order.brief.model_copy(update={"outlook": outlook})
        self.order = self.order.model_copy(update={"brief": brief})
        self.record.set_fact("order", self.order.model_dump_json())
        self.began = time.monotonic()

    def check_unfinished(self) -> None:
        if self.summary.status == "stopped" or self._begun() >= self.last_round:
            raise Conflict("This run has reached its end; fork it to change what happens.")

    def refresh(self) -> None:
        """Catch up with the file, which another process may be writing."""
        if not self.active:
            before, stored = self.summary.rounds, self._library.summary(self.record)
            if self._undecided and stored != self.summary:  # it may have been chosen there
                self.order = Order.model_validate_json(self.record.fact("order") or "")
            if (self.summary.cause, stored.cause) != ("storage", "interrupted"):  # no room to say
                self.summary = stored
            if self.summary.rounds != before or self.summary.status != "paused":
                self.reader.round = self.summary.rounds

    def claim(self) -> None:
        if not self._lock.is_locked:
            try:
                self._lock.acquire(timeout=0.5)
            except Timeout:
                raise Conflict(
                    f"Run {self.summary.id} is being played by another process."
                ) from None

    def release(self) -> None:
        if not self.active:
            self._lock.release(force=True)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self.claim()
        try:
            yield
        finally:
            self.release()

    def go(self, step: bool = False, held: bool = False) -> None:
        """Play on to the end, for one more round, or none. The run must have been claimed."""
        if step:
            self.reader.skip_to = self.shown + 1
        self.until = min(self.last_round, self.shown + 1) if step else self.last_round
        self.update(status="running", cause="", message="")
        self.wake.set()
        if not self.active:
            self.idle.clear()
            self.floor.join(self.summary.id, self.wake)
            self._driver = asyncio.create_task(self._drive())
        if held:
            self.pause()
        self._held = held

    def pause(self, cause: str = "user", message: str = "") -> None:
        """Calls under way are still stored, so that nothing paid for is lost."""
        if self.active:
            self.until, self._held = self.shown, False
            self.wake.set()
            self.update(status="paused", cause=cause, message=message)

    async def interrupt(self, stop: bool = False) -> None:
        """End the work now. Unless it is stopped for good, the run can be resumed."""
        self._stopping = stop
        if self.active and self._driver:
            await asyncio.sleep(0)  # a task cancelled before it starts would never clean up
            self._driver.cancel()
            await self.idle.wait()
        elif stop and self.summary.status != "stopped":
            with self.claimed():
                self.update(status="stopped", cause="", message="")
                self._announce_rest()

    def announce_beginning(self) -> None:
        if self.summary.parent:
            fork = payloads.of_fork(self.summary, self._unread_change())
            self.herald.tell("fork", self.summary, fork)
        else:
            self.herald.tell("start", self.summary, payloads.of_start(self.summary))

    def _announce_rest(self) -> None:
        summary = self.summary
        with suppress(OSError, sqlite3.Error):
            summary = replace(summary, usage=self.record.replies.usage())
        self.herald.tell(RESTS[summary.status], summary, payloads.of_rest(summary))

    def submit(self, input: Input) -> int:
        """Record an input for the first round that has not begun, and say which that is."""
        self.check_unfinished()
        if input.kind != "pace" and len(self.record.inputs(self._begun() + 1)) >= MOST_EVENTS:
            raise Conflict(f"{MOST_EVENTS} events are already waiting; let a round pass first.")
        self.record.add_input(self._begun() + 1, input)
        return self._begun() + 1

    def set_speed(self, speed: Literal["live", "fast", "jump"]) -> None:
        pace = Pace(
            speed="live" if speed == "live" else "fast",
            quota=self._playing.engine.state.quota if self._playing else None,
        )
        self.submit(pace)
        self.seeking = speed == "jump"
        self.update(speed=pace.speed)
        self.wake.set()

    def _begun(self) -> int:
        return self._playing.engine.state.round if self._playing else self.summary.rounds

    def _unread_change(self) -> str:
        """What a fork was asked to change, until it has been turned into effects."""
        return self.record.fact("change") or ""

    async def _read_change(self, change: str) -> None:
        state = self.record.state(self.summary.rounds)
        assert state and self.client
        intervention = await interpret(self.client, state, change)
        if intervention not in self.record.inputs(state.round + 1):  # unless killed just here
            self.submit(intervention)
        self.summary = replace(
            self.summary, change=[*self.summary.change, change, *describe(state, intervention)]
        )
        self.record.note(self.summary, change="")

    def update(self, **changes: Any) -> None:
        self.summary = replace(self.summary, **changes)
        self.record.note(self.summary)
        self._library.note(self.record.summary() or self.summary)

    async def _drive(self) -> None:
        try:
            outcome = await self._unfold()
        except asyncio.CancelledError:
            outcome = _outcome("stopped") if self._stopping else _outcome("paused", "user")
        except Exception as error:
            outcome = _outcome("paused", *_blame(error, self.summary.id))
        self._playing = None
        if self.summary.model and self.client and self.client.endpoint:
            outcome["model"] = self.client.endpoint.name  # it may only now be known
        if outcome["cause"] != "user":
            self.reader.round = self.summary.rounds
        # If this fails, the file says "interrupted", which resumes too.
        with suppress(OSError, sqlite3.Error):
            self.update(**outcome)
        self._announce_rest()
        self.floor.leave(self.summary.id)
        self.idle.set()
        self.release()

    async def _unfold(self) -> dict[str, str]:
        await self._wait_for_room()
        if not self.founded:
            await self._found()
        if change := self._unread_change():
            await self._read_change(change)
        await self._play()
        while self.shown < self.until:  # it was resumed while it wound down
            await self._play()
        if self.shown == self.last_round:
            return _outcome("completed")
        if self.summary.status == "paused":
            return _outcome("paused", self.summary.cause, self.summary.message)
        return _outcome("paused", "user")

    async def _wait_for_room(self) -> None:
        while self.floor.position(self.summary.id):
            if self.summary.status == "paused" and not self._held:
                raise Halt(self.summary.cause, self.summary.message)
            self.wake.clear()
            await self.wake.wait()

    async def _found(self) -> None:
        scenario = await self.founding.write(self.order, self.client)
        state = found(scenario, self.order.seed, self.order.pressure)
        state.speed = self.summary.speed
        summary = replace(self.summary, decisions=dict(state.tally.decisions))
        start = Round(0, [], measure(state))
        self.summary = self.record.save(
            [start], state, summary, scenario=scenario.model_dump_json()
        )

    async def _play(self) -> None:
        if self.order.played_by_model and (index := index_of(self.record)):
            await asyncio.to_thread(index.warm)
        self._playing = Playing(self)
        await self._playing.keep_in_step()

    def first_word(self) -> None:
        if self.summary.seconds_to_first_scene is None:
            self.update(seconds_to_first_scene=round(time.monotonic() - self.began, 2))


def _outcome(status: str, cause: str = "", message: str = "") -> dict[str, str]:
    return {"status": status, "cause": cause, "message": message}


def _blame(error: Exception, id: str) -> tuple[str, str]:
    """The cause and the message of the pause that it brings about."""
    match error:
        case Halt():
            return error.cause, str(error)
        case OSError() | sqlite3.Error():
            return "storage", str(error if isinstance(error, DiskFull) else DiskFull(error))
        case BadInput():
            return "refused", str(error)
    log.error("Run %s failed", id, exc_info=error)
    kind = type(error).__name__
    return "error", f"The run stopped on an internal error ({kind}). All of it is kept."
