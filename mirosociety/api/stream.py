"""A run as server-sent events.

The record is the log and a round's number is its id, so a listener can resume anywhere, even after
a restart. One task looks at a run for all its listeners, and each round is encoded once.
"""

import asyncio
import re
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice, takewhile

from pydantic import BaseModel
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from mirosociety.api.replies import FRAMES_A_PAGE, Refusal, Standing, frames
from mirosociety.api.service import Service
from mirosociety.errors import BadInput, TooMany
from mirosociety.game import Game
from mirosociety.game.visitors import Visitor

LOOK_SECONDS = 0.25
HEARTBEAT_SECONDS = 15.0
MOST_LISTENERS, MOST_AT_ONE_ADDRESS = 500, 30  # in public mode
MOST_KEPT = 1200  # encoded rounds of one run
END = "end"
# JSON leaves these as they are, and some clients split lines at them.
LINE_BREAKS = {ord(mark): rf"\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"}


def encoded(kind: str, data: BaseModel, id: int | str | None = None) -> bytes:
    numbered = "" if id is None else f"id: {id}\n"
    text = data.model_dump_json().translate(LINE_BREAKS)
    return f"{numbered}event: {kind}\ndata: {text}\n\n".encode()


@dataclass(eq=False)
class Listener:
    game: Game  # with their rights
    news: Standing | Exception  # as of the latest look
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Channel:
    """One run, for as long as anyone listens to it."""

    def __init__(self, service: Service, id: str) -> None:
        self._service, self._id = service, id
        self.listeners: set[Listener] = set()
        self._rounds: dict[int, bytes] = {}
        self._unwritten: set[int] = set()  # whose scene was still to come, since the latest look
        self._fetching = asyncio.Lock()
        self.looking = asyncio.create_task(self._keep_looking())

    async def rounds(self, game: Game, first: int, last: int) -> list[bytes]:
        """Up to a page, as far as their scenes are written."""
        if first <= last and first not in self._rounds and first not in self._unwritten:
            async with self._fetching:  # whoever comes first fetches for all
                if first not in self._rounds and first not in self._unwritten:
                    self._keep(first, await self._service.quickly(self._fetch, game, first, last))
        page = range(first, min(last + 1, first + FRAMES_A_PAGE))
        return [self._rounds[round] for round in takewhile(self._rounds.__contains__, page)]

    def _fetch(self, game: Game, first: int, last: int) -> dict[int, bytes]:
        written = takewhile(lambda frame: not frame.writing, frames(game, self._id, first, last))
        return {frame.round: encoded("round", frame, frame.round) for frame in written}

    def _keep(self, first: int, fetched: dict[int, bytes]) -> None:
        for round in [*islice(self._rounds, max(0, len(self._rounds) - MOST_KEPT))]:
            del self._rounds[round]
        self._rounds |= fetched
        if not fetched:
            self._unwritten.add(first)

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            found = await self._service.quickly(self._look, [*self.listeners])
            self._unwritten.clear()
            for listener, news in found.items():
                listener.news = news
                listener.woken.set()

    def _look(self, listeners: list[Listener]) -> dict[Listener, Standing | Exception]:
        """Rights are checked last, so that nothing played after they end is sent."""
        standings: dict[bool, Standing] = {}  # the owner is told more than others

        def news(listener: Listener) -> Standing | Exception:
            try:
                mine = isinstance(listener.news, Standing) and listener.news.mine
                if mine not in standings:
                    standings[mine] = Standing.of(listener.game, self._id)
                listener.game.check_readable(self._id)
            except Exception as error:  # raised again in the listener's own request
                return error
            return standings[mine]

        return {listener: news(listener) for listener in listeners}


class Channels:
    def __init__(self, service: Service) -> None:
        self.service = service
        self._open: dict[str, Channel] = {}
        self._by_address: Counter[str] = Counter()

    @contextmanager
    def listening(self, id: str, listener: Listener, address: str) -> Iterator[Channel]:
        place = Counter([Visitor.of("", address, "").address])
        self._admit(*place)
        channel = self._open[id] = self._open.get(id) or Channel(self.service, id)
        channel.listeners.add(listener)
        self._by_address += place
        try:
            yield channel
        finally:
            self._by_address -= place
            channel.listeners.remove(listener)
            if not channel.listeners:
                self._open.pop(id).looking.cancel()

    def _admit(self, address: str) -> None:
        if not self.service.game.public:
            return
        if self._by_address[address] >= MOST_AT_ONE_ADDRESS:
            raise TooMany(f"You can have {MOST_AT_ONE_ADDRESS} streams open; close one first.")
        if self._by_address.total() >= MOST_LISTENERS:
            raise TooMany("This site has no place for another listener just now; try again later.")


class Stream(StreamingResponse):
    def __init__(
        self, channels: Channels, game: Game, address: str, standing: Standing, after: str
    ) -> None:
        if not re.fullmatch("[0-9]{1,6}", after) or int(after) > standing.run.rounds:
            raise BadInput(f"A stream resumes after a round from 0 to {standing.run.rounds}.")
        self._listener, self._closing = Listener(game, standing), channels.service.closing
        self._listening = channels.listening(standing.run.id, self._listener, address)
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        super().__init__(self._events(int(after)), headers=headers, media_type="text/event-stream")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._listening as self._channel:
            await super().__call__(scope, receive, send)

    async def _events(self, last: int) -> AsyncIterator[bytes]:
        listener, told, spoke = self._listener, None, time.monotonic()
        try:
            while not self._closing():
                listener.woken.clear()
                if isinstance(now := listener.news, Exception):
                    raise now
                run = now.run
                state = (run.status, run.cause, run.message, run.speed, now.founded, now.activity)
                if rounds := await self._channel.rounds(listener.game, last + 1, now.round):
                    last += len(rounds)
                    yield b"".join(rounds)
                elif run.status in ("completed", "stopped") and last >= run.rounds:
                    yield encoded(END, now, END)
                    return
                elif state != told:
                    told = state
                    yield encoded("status", now)
                elif time.monotonic() - spoke >= HEARTBEAT_SECONDS:
                    yield b": heartbeat\n\n"
                else:
                    await listener.woken.wait()
                    continue
                spoke = time.monotonic()
        except BadInput as error:
            yield encoded("gone", Refusal(error=str(error)))
