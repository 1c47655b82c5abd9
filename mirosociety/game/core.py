"""The runs that a Game holds, the loop that they live on, and who may do what with them."""

import asyncio
import copy
import sqlite3
import threading
import time
from collections import OrderedDict
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, Self, TypeVar

from mirosociety import showcase
from mirosociety.errors import Conflict
from mirosociety.game.door import DISK_FULL, Door
from mirosociety.game.keyring import Keyring
from mirosociety.game.visitors import Visitor, is_loopback
from mirosociety.llm import Endpoint
from mirosociety.notices.herald import Herald
from mirosociety.report.shape import Step
from mirosociety.runner.floor import Floor
from mirosociety.runner.run import Run
from mirosociety.settings import Settings
from mirosociety.store.keeper import Keeper
from mirosociety.store.library import Library
from mirosociety.store.record import Record
from mirosociety.store.summary import Summary
from mirosociety.tools.server import Server
from mirosociety.world.state import State

T = TypeVar("T")
READING_SPEED = 50  # bytes a second: a brisk reader
MOST_OPEN = 64  # runs at rest that stay open
UNWATCHED_SECONDS = 15 * 60.0
UNWATCHED = "Nobody had looked at this run for 15 minutes. Resume it to go on."
PATROL_SECONDS = 5.0


class Core:
    """A visitor's view is a shallow copy, so no attribute is rebound after `__init__`."""

    def __init__(
        self, settings: Settings | None = None, reading_speed: float = READING_SPEED
    ) -> None:
        self.settings = settings = settings or Settings.load()
        self._visitor: Visitor | None = None
        self._reading_speed = reading_speed
        self._keeper = settings.keep_dir and Keeper(settings.database_dir, settings.keep_dir)
        if self._keeper:
            self._keeper.restore()
        self._library = Library(settings.database_dir)
        self._register = self._library.register
        for id in settings.removed:
            self._register.remove(id)
        self._herald = Herald(settings, self._is_private)
        if self._keeper:
            self._keeper.start(self._register)
        self._door = Door(self._library, settings.limits)
        self._keyring = Keyring(settings, self._register)
        self._floor = Floor()
        self._server = Server(settings.tools) if settings.tools.allowed else None
        self._runs: OrderedDict[str, Run] = OrderedDict()
        self._opening = threading.Lock()
        self._writing: dict[str, list[Step]] = {}  # the steps so far of each report under way
        self._annexes: dict[type, Any] = {}
        self._snapshot = lru_cache(maxsize=32)(_stored_state)
        self.serving("localhost")
        self._loop = asyncio.new_event_loop()
        self._patrolling = self._loop.create_task(self._patrol())
        self._thread = threading.Thread(target=self._loop.run_forever, name="runs", daemon=True)
        self._thread.start()

    @property
    def public(self) -> bool:
        """Whether strangers can reach it. If not, every visitor can do everything."""
        return self._door.public

    def serving(self, address: str, share: bool = False) -> None:
        """Say, before serving, which address is listened on and whether a share link is made."""
        mode = self.settings.public_mode
        exposed = mode == "on" or (mode == "auto" and not is_loopback(address))
        if exposed or share or self.settings.on_space:
            self._door.public = True
            self._floor.most = self.settings.limits.runs_at_once

    def visitor(self, token: str, address: str = "", link: str = "") -> Self:
        """This Game for one browser, with every check. `link` is a private link's secret."""
        view = copy.copy(self)
        view._visitor = Visitor.of(token, address, link)
        return view

    def close(self) -> None:
        """Whatever is running is paused, and can be resumed later. A view closes nothing."""

        async def wind_down() -> None:
            self._patrolling.cancel()
            await asyncio.gather(*(run.interrupt() for run in self._open_runs()))
            await self._keyring.close()
            await asyncio.wait([self._patrolling])
            await self._loop.shutdown_asyncgens()

        if not self._visitor and not self._loop.is_closed():
            self._await(wind_down())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
            for run in self._runs.values():
                run.record.close()
            if self._keeper:
                self._keeper.close()
            self._herald.close()
            self._library.close()

    @property
    def _guest(self) -> Visitor | None:
        return self._door.guest(self._visitor)

    def _is_private(self, id: str) -> bool:
        """Whether it is a visitor's, who has not published it."""
        deed = self._register.deed(id)
        return self.public and bool(deed.owner) and not deed.published

    @property
    def _endpoint(self) -> Endpoint | None:
        """The caller's own, or else the host's."""
        return self._keyring.own(self._visitor) or self._keyring.hosted

    @property
    def _tool_server(self) -> Server | None:
        """The host's, if the caller may reach it."""
        return self._server if self.settings.tools.public or not self._guest else None

    def _await(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _summaries(self, published: bool) -> list[Summary]:
        if not (guest := self._guest):
            runs = self._library.summaries()
            return [run for run in runs if published or run.id not in showcase.RUNS]
        others = self._register.published() if published else set()
        found = self._library.summaries(self._register.owned_by(guest.id) | others)
        return [*map(self._discreet, found)]

    def _discreet(self, summary: Summary) -> Summary:
        """The message of a pause may quote the owner's provider."""
        theirs = summary.message and not self._door.owns(self._visitor, summary.id)
        return replace(summary, message="") if theirs else summary

    def _run(self, id: str) -> Run:
        """A run that the caller may read."""
        self._door.let_read(self._visitor, id)
        run = self._open(id)
        run.polled = time.monotonic()

        async def refresh() -> None:
            run.refresh()

        if not run.active and run.summary.status != "completed":
            self._await(refresh())
        return run

    def _owned(self, id: str) -> Run:
        """A run that the caller may steer, or spend on."""
        self._door.let_steer(self._visitor, id)
        return self._run(id)

    def _founded(self, id: str) -> Run:
        if not (run := self._run(id)).founded:
            raise Conflict("This run's town has not been written yet.")
        return run

    def _open(self, id: str) -> Run:
        with self._opening:
            if run := self._runs.get(id):
                self._runs.move_to_end(id)
                return run
            record = self._library.open(id)
            run = self._runs[id] = Run(self._library, record, self._floor, self._herald)
            run.record.embedding = self.settings.embedding_model
            resting = [key for key, other in self._runs.items() if not other.active]
            for key in resting[:-MOST_OPEN]:
                del self._runs[key]
            return run

    def _open_runs(self) -> list[Run]:
        with self._opening:
            return list(self._runs.values())

    def _discard(self, id: str, announced: bool = True) -> None:
        with self._opening:
            with self._library.unplayed(id):
                if run := self._runs.pop(id, None):
                    run.record.close()
                for fork in self._runs.values():
                    if fork.summary.parent == id:
                        fork.record.replies.elder = None
                self._library.delete(id, announced)
            self._snapshot.cache_clear()

    async def _patrol(self) -> None:
        while True:
            await asyncio.sleep(PATROL_SECONDS)
            self._door.tidy()
            await self._keyring.tidy()
            for run in self._open_runs():
                with suppress(OSError, sqlite3.Error):  # the run will meet that fault itself
                    self._check_on(run)

    def _check_on(self, run: Run) -> None:
        if not run.active or run.summary.status != "running":
            return
        if run.reader.speed and time.monotonic() - run.polled > UNWATCHED_SECONDS:
            run.pause("unwatched", UNWATCHED)
        elif self._door.disk_full:
            run.pause("storage", DISK_FULL)


def _stored_state(record: Record, round: int) -> State:
    state = record.state(round)
    assert state
    return state
