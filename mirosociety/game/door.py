"""What a visitor may see and do. A visitor of None is the host."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from mirosociety import showcase
from mirosociety.errors import BadInput, Forbidden, TooLarge, TooMany
from mirosociety.game.metering import Meter
from mirosociety.game.visitors import Ration, Visitor
from mirosociety.settings import Limits
from mirosociety.store.library import Library, unknown
from mirosociety.store.summary import Summary
from mirosociety.world.state import State

MB = 1_000_000
MOST_PLAYING = 2  # for one visitor, so that nobody fills the floor
MOST_WAITING = 50
VIEWS_AN_HOUR = 100
DISK_FULL = "This site has no room for more; delete a run, or try again later."


class Door:
    def __init__(self, library: Library, limits: Limits) -> None:
        self._library, self._register, self._limits = library, library.register, limits
        self.public = False
        self._rations = {
            "starts": Ration(limits.starts_per_hour),
            "questions": Ration(limits.questions_per_hour),
            "views": Ration(VIEWS_AN_HOUR),
        }
        self.meter = Meter(limits.reading_seconds)

    def guest(self, visitor: Visitor | None) -> Visitor | None:
        """The visitor, if the checks apply to them."""
        return visitor if self.public else None

    def owns(self, visitor: Visitor | None, id: str) -> bool:
        if id in showcase.RUNS or not self._library.has(id):
            return False
        guest = self.guest(visitor)
        return not guest or bool(guest.id and guest.id == self._register.deed(id).owner)

    def let_read(self, visitor: Visitor | None, id: str) -> None:
        if not self._library.has(id):
            raise unknown(id)
        if not visitor:
            return
        deed = self._register.deed(id)
        if visitor.id and visitor.id == deed.owner:
            return
        if deed.published:
            self._count_view(visitor, id)
        elif self.public and not self._register.opens(visitor.link, id):
            raise unknown(id)

    def let_steer(self, visitor: Visitor | None, id: str) -> None:
        if not self.owns(visitor, id):
            self.let_read(visitor, id)
            raise Forbidden("Only this run's owner can do that; fork it to have one of your own.")

    def let_upload(self, visitor: Visitor | None, source: object) -> None:
        """Before the work of unpacking it. A path would name a file on the server."""
        if self.guest(visitor):
            if not isinstance(source, bytes):
                raise Forbidden("Upload the file itself.")
            if len(source) > self._limits.upload_mb * MB:
                raise TooLarge(f"This site takes files of up to {self._limits.upload_mb:g} MB.")

    def let_keep(self, guest: Visitor, summary: Summary, state: State | None) -> None:
        """A new run. Newcomers may have swelled its town, but an import's summary may also lie."""
        limits, living = self._limits, len(state.residents) if state else 0
        if summary.population > limits.population or living > 2 * limits.population:
            raise BadInput(f"On this site a town has at most {limits.population:,} citizens.")
        if summary.days > limits.days:
            raise BadInput(f"On this site a run lasts at most {limits.days:,} days.")
        if len(self._register.owned_by(guest.id)) >= limits.runs_per_visitor:
            raise TooMany(
                f"This site keeps {limits.runs_per_visitor:,} runs for you; delete one first."
            )
        self.check_disk()
        self.ration(guest, "starts")

    def let_play(self, guest: Visitor, playing: Iterable[str]) -> None:
        """One more run, beside those that play or wait."""
        others = set(playing)
        if len(others & self._register.owned_by(guest.id)) >= MOST_PLAYING:
            raise TooMany(f"You can play {MOST_PLAYING} runs at once; pause one first.")
        if not self._limits.runs_at_once or len(others) >= self._limits.runs_at_once + MOST_WAITING:
            raise TooMany("This site has no place for another run just now; try again later.")
        self.check_disk()

    def ration(self, visitor: Visitor | None, what: Literal["starts", "questions"]) -> None:
        if not (guest := self.guest(visitor)):
            return
        if not guest.id:
            raise Forbidden("This browser has no token to be known by; reload the page.")
        if not (ration := self._rations[what]).take(guest):
            raise TooMany(
                f"This site allows {ration.most:,} {what} an hour from one address, which a school or"
                " office may share; try again later."
            )

    @property
    def disk_full(self) -> bool:
        return self.public and self._library.size() > self._limits.disk_mb * MB

    def check_disk(self) -> None:
        if self.disk_full:
            raise TooMany(DISK_FULL)

    def tidy(self) -> None:
        for ration in self._rations.values():
            ration.tidy()
        self.meter.tidy()

    def _count_view(self, visitor: Visitor, id: str) -> None:
        fresh = visitor.id and not self._register.has_viewed(id, visitor.id)
        if fresh and self._rations["views"].take(visitor):
            with suppress(sqlite3.Error):  # a full disk must not stop anyone reading
                self._register.add_view(id, visitor.id)
