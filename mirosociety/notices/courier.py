"""A thread that takes what is owed to one receiver, a message at a time."""

import logging
import math
import sqlite3
import threading
import time

from filelock import FileLock, Timeout

from mirosociety.errors import BadInput
from mirosociety.notices.outbox import DEADLINE, Outbox, Owed
from mirosociety.notices.receiver import TIMEOUT, Receiver

FIRST_WAIT = 1.0  # seconds; each is four times the one before, up to:
LONGEST_WAIT = 3600.0
ROUNDS_FIRST = 8.0  # seconds for which a run's rounds may keep its later event waiting
LAST_CALL = 12.0  # seconds after closing in which a try may still begin
IDLE = 5.0  # between looks for what another process has left

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, outbox: Outbox, receiver: Receiver) -> None:
        self._outbox, self.receiver = outbox, receiver
        # Held for each try, so that two processes neither send one message nor swap two.
        self._lock = FileLock(outbox.folder / f"deliveries-{receiver.key}.lock")
        self.wake = threading.Event()
        self._closed = math.inf  # when
        self._waiting: dict[str, tuple[int, float]] = {}  # by run: an event behind rounds, since
        self._thread = threading.Thread(target=self._work, name="courier", daemon=True)
        self._thread.start()

    def hurry(self) -> None:
        self._closed = time.time()
        self.wake.set()

    def join(self) -> None:
        """A try under way may finish, or the next process would send it a second time."""
        self._thread.join(self._closed + LAST_CALL + TIMEOUT - time.time())

    def _work(self) -> None:
        while time.time() < self._closed + LAST_CALL:
            self.wake.clear()
            closed = self._closed  # read first: nothing is added after it is set
            try:
                due = self._send_next()
            except Timeout:  # another process is at it
                continue
            except (OSError, sqlite3.Error, BadInput) as error:
                log.warning("The delivery log cannot be kept (%s).", error)
                due = math.inf
            if due > closed + LAST_CALL:
                break
            self.wake.wait(min(IDLE, due - time.time()))
        self.receiver.close()

    def _send_next(self) -> float:
        """When there may be more to do."""
        with self._lock.acquire(timeout=0.5):
            if not (owed := self._outbox.next(self.receiver.key)):
                self._waiting.clear()
                return math.inf
            if owed.due <= time.time() and not self._gives_way(owed):
                self._try(owed)
            return owed.due

    def _gives_way(self, owed: Owed) -> bool:
        """Order is kept, so the only way past a long queue of rounds is to drop them."""
        key, run, now = self.receiver.key, owed.message.run, time.time()
        if owed.message.event != "round" or not (later := self._outbox.behind_rounds(key, run)):
            self._waiting.pop(run, None)
            return False
        if self._waiting.get(run, (0, 0))[0] != later:
            self._waiting[run] = (later, now)
        if now < min(self._waiting[run][1], self._closed) + ROUNDS_FIRST:
            return False
        self._outbox.skip(key, owed, later)
        return True

    def _try(self, owed: Owed) -> None:
        outcome = self.receiver.attempt(owed.message)
        backoff = min(FIRST_WAIT * 4 ** min(owed.tries, 10), LONGEST_WAIT)
        due = time.time() + max(backoff, outcome.retry_after or 0)
        spent = due > owed.created + DEADLINE or owed.tries + 1 >= self.receiver.most_tries
        if outcome.delivered or outcome.final or spent:
            self._outbox.settle(owed.number, outcome.delivered, outcome.words)
        else:
            self._outbox.postpone(owed.number, outcome.words, due, bool(outcome.retry_after))
