"""What is owed to each receiver, and the log of what became of it. Processes can share it."""

import sqlite3
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mirosociety.store.database import Database

FILE = "deliveries.sqlite"
# Append only, like the format of a run. `receiver` is a hash, and a body goes once it is settled.
FORMAT = (
    """
    CREATE TABLE deliveries (
        number INTEGER PRIMARY KEY, id TEXT, receiver TEXT, label TEXT, run TEXT, event TEXT,
        body TEXT, created REAL, state TEXT DEFAULT 'owed', tries INTEGER DEFAULT 0,
        outcome TEXT DEFAULT '', due REAL DEFAULT 0, insisted INTEGER DEFAULT 0
    );
    CREATE INDEX owed ON deliveries (receiver, run, number) WHERE state = 'owed'
    """,
)
DEADLINE = 24 * 3600.0  # seconds from an event to its last try
MOST_OWED = 10_000
MOST_LOGGED = 1000  # rounds, and as many other events, so that rounds do not push those out
TRIM_EVERY = 100  # rows
_OWED = "state = 'owed' AND receiver = ?"


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    run: str
    event: str
    body: str  # JSON


@dataclass(frozen=True, slots=True)
class Owed:
    number: int
    message: Message
    created: float
    tries: int
    due: float


@dataclass(frozen=True, slots=True)
class Delivery:
    """A line of the log."""

    id: str
    created: float  # seconds since the epoch
    event: str
    run: str
    to: str  # the scheme and host, or the service's name: the rest of an address may be a secret
    state: Literal["owed", "delivered", "failed", "skipped"]
    tries: int
    outcome: str


class Outbox:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._database = Database(folder / FILE, FORMAT)

    def close(self) -> None:
        self._database.close()

    def add(self, post: Iterable[tuple[str, str, Message]]) -> None:
        """Each message comes after its receiver's key and label."""
        with self._database.write() as db:
            for key, label, it in post:
                added = db.execute(
                    "INSERT INTO deliveries (id, receiver, label, run, event, body, created)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (it.id, key, label, it.run, it.event, it.body, time.time()),
                )
                if (added.lastrowid or 0) % TRIM_EVERY == 0:
                    _trim(db)

    def note(self, message: Message, label: str, delivered: bool, outcome: str) -> None:
        """One that was tried once, and never owed."""
        state = "delivered" if delivered else "failed"
        with self._database.write() as db:
            db.execute(
                "INSERT INTO deliveries (id, label, run, event, created, state, tries, outcome)"
                " VALUES (?, ?, ?, ?, ?, ?, 1, ?)",
                (message.id, label, message.run, message.event, time.time(), state, outcome),
            )

    def reopen(self) -> None:
        """A new process tries at once, unless the receiver itself asked for the wait."""
        with self._database.write() as db:
            db.execute("UPDATE deliveries SET due = 0 WHERE state = 'owed' AND NOT insisted")
            _trim(db)

    def next(self, receiver: str) -> Owed | None:
        """Of each run only the oldest can go. Of those, the soonest due, and rounds last."""
        rows = self._database.read(
            "WITH heads AS (SELECT * FROM deliveries WHERE number IN"
            f" (SELECT min(number) FROM deliveries WHERE {_OWED} GROUP BY run))"
            " SELECT number, id, run, event, body, created, tries,"
            " max(due, ?, (SELECT max(due * insisted) FROM heads)) AS soonest"
            " FROM heads ORDER BY soonest, event = 'round', number LIMIT 1",
            receiver,
            time.time(),
        )
        for number, id, run, event, body, created, tries, due in rows:
            return Owed(number, Message(id, run, event, body), created, tries, due)
        return None

    def behind_rounds(self, receiver: str, run: str) -> int | None:
        """The number of the run's first owed event that is not a round."""
        query = f"SELECT min(number) FROM deliveries WHERE {_OWED} AND run = ? AND event != 'round'"
        number: int | None = self._database.read(query, receiver, run)[0][0]
        return number

    def skip(self, receiver: str, first: Owed, before: int) -> None:
        """The run's rounds from `first` on become one line of the log."""
        with self._database.write() as db:
            count = db.execute(
                f"DELETE FROM deliveries WHERE {_OWED} AND run = ? AND number > ? AND number < ?",
                (receiver, first.message.run, first.number, before),
            ).rowcount
            db.execute(
                "UPDATE deliveries SET state = 'skipped', body = '', outcome = ? WHERE number = ?",
                (f"This round and {count:,} more gave way to a later event.", first.number),
            )

    def settle(self, number: int, delivered: bool, outcome: str) -> None:
        state = "delivered" if delivered else "failed"
        self._tried(number, "state = ?, outcome = ?, body = ''", state, outcome)

    def postpone(self, number: int, outcome: str, due: float, insisted: bool) -> None:
        """A wait that the receiver has `insisted` on holds for every run."""
        self._tried(number, "outcome = ?, due = ?, insisted = ?", outcome, due, insisted)

    def log(self, most: int, run: str | None = None) -> list[Delivery]:
        """Newest first."""
        rows = self._database.read(
            "SELECT id, created, event, run, label, state, tries, outcome FROM deliveries"
            " WHERE run = coalesce(?, run) ORDER BY number DESC LIMIT ?",
            run,
            most,
        )
        return [Delivery(*row) for row in rows]

    def _tried(self, number: int, changes: str, *values: object) -> None:
        with self._database.write() as db:
            statement = f"UPDATE deliveries SET tries = tries + 1, {changes} WHERE number = ?"
            db.execute(statement, (*values, number))


def _trim(db: sqlite3.Connection) -> None:
    fail = "UPDATE deliveries SET state = 'failed', body = '', outcome = ? WHERE state = 'owed' AND"
    db.execute(f"{fail} created < ?", ("Not delivered within a day.", time.time() - DEADLINE))
    db.execute(
        f"{fail} number IN (SELECT number FROM deliveries WHERE state = 'owed'"
        " ORDER BY event = 'round', number DESC LIMIT -1 OFFSET ?)",
        ("Too much was owed.", MOST_OWED),
    )
    for rounds in (True, False):
        db.execute(
            "DELETE FROM deliveries WHERE number IN (SELECT number FROM deliveries WHERE"
            " state != 'owed' AND (event = 'round') = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
            (rounds, MOST_LOGGED),
        )
