"""Rationing reads whose cost is known only afterwards, such as an export's."""

import threading
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from mirosociety.errors import TooMany
from mirosociety.game.visitors import HOUR, Visitor

AT_ONCE = 8
USED_UP = "You have asked for many exports, reports and comparisons; try again in a few minutes."


class Meter:
    """So many seconds of the processor in an hour. What is cached is therefore nearly free.

    A guest of None is not metered.
    """

    def __init__(self, most: float) -> None:
        self._most = most
        self._used: dict[str, tuple[float, float]] = {}  # seconds, and as of when
        self._lock = threading.RLock()

    @contextmanager
    def reading(self, guest: Visitor | None) -> Iterator[None]:
        with self._admitted(guest), self._timed(guest):
            yield

    def piecemeal(self, guest: Visitor | None, pieces: Iterator[bytes]) -> Generator[bytes]:
        """Each piece may be made on another thread. Once begun, a file is never cut short."""
        with self._admitted(guest):
            while True:
                with self._timed(guest):
                    piece = next(pieces, None)
                if piece is None:
                    return
                yield piece

    def tidy(self) -> None:
        with self._lock:
            self._used = {who: used for who, used in self._used.items() if self._owed(who)}

    @contextmanager
    def _admitted(self, guest: Visitor | None) -> Iterator[None]:
        """A deposit is held meanwhile, or any number could begin before the first was charged."""
        with self._lock:
            if guest and any(self._owed(account) >= self._most for account in guest.accounts):
                raise TooMany(USED_UP)
            self._charge(guest, self._most / AT_ONCE)
        try:
            yield
        finally:
            self._charge(guest, -self._most / AT_ONCE)

    @contextmanager
    def _timed(self, guest: Visitor | None) -> Iterator[None]:
        began = time.thread_time()
        try:
            yield
        finally:
            self._charge(guest, time.thread_time() - began)

    def _charge(self, guest: Visitor | None, seconds: float) -> None:
        with self._lock:
            for account in guest.accounts if guest else ():
                self._used[account] = (self._owed(account) + seconds, time.monotonic())

    def _owed(self, account: str) -> float:
        """What was used drains away evenly."""
        seconds, since = self._used.get(account, (0.0, 0.0))
        return max(0.0, seconds - (time.monotonic() - since) * self._most / HOUR)
