"""One SQLite file: its format version, its migrations and safe use from several threads."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mirosociety.errors import BadInput, NotFound

# Append only: a file's format version is the number of these steps that it has taken.
RUN_FORMAT = (
    """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE rounds (
        round INTEGER PRIMARY KEY, metrics TEXT NOT NULL, events BLOB NOT NULL,
        weight REAL NOT NULL, headline TEXT NOT NULL
    );
    CREATE TABLE snapshots (round INTEGER PRIMARY KEY, state BLOB NOT NULL);
    CREATE TABLE inputs (round INTEGER NOT NULL, input TEXT NOT NULL);
    CREATE TABLE scenes (round INTEGER PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE interviews (citizen INTEGER, round INTEGER, question TEXT, answer TEXT);
    CREATE TABLE replies (key TEXT PRIMARY KEY, kind TEXT, text BLOB, cut INTEGER, round INTEGER);
    CREATE TABLE usage (
        kind TEXT PRIMARY KEY, calls INTEGER, prompt_tokens INTEGER, completion_tokens INTEGER,
        dollars REAL, unpriced_tokens INTEGER, estimated_calls INTEGER
    )
    """,
)
INDEX_FORMAT = ("CREATE TABLE runs (id TEXT PRIMARY KEY, created REAL, summary TEXT NOT NULL)",)


class DiskFull(BadInput, sqlite3.OperationalError):
    def __init__(self, reason: object) -> None:
        super().__init__(f"Nothing more can be stored ({reason}). Free some disk space to go on.")


class Database:
    def __init__(self, path: Path, steps: Sequence[str] = RUN_FORMAT) -> None:
        self._lock = threading.RLock()
        self._closed = False
        self._db = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
        with self._held():
            # A commit survives the death of the process without waiting for the disk.
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            self._db.execute("PRAGMA secure_delete = ON")
        if self.version > len(steps):
            self.close()
            raise BadInput(f"{path.name} was written by a newer MiroSociety; upgrade to open it.")
        if self.version < len(steps):
            with self.write() as db:
                for statement in ";".join(steps[self.version :]).split(";"):
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {len(steps)}")

    @property
    def version(self) -> int:
        return int(self.read("PRAGMA user_version")[0][0])

    def read(self, query: str, *values: object) -> list[Any]:
        with self._held():
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is stored, or none."""
        with self._held(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._db.close()

    @contextmanager
    def _held(self) -> Iterator[None]:
        with self._lock:
            if self._closed:  # under a reader, by its owner
                raise NotFound("This run has been deleted or closed.")
            try:
                yield
            except sqlite3.OperationalError as error:
                # A quota or a limit on a file's size comes as an I/O error.
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                    raise DiskFull(error) from None
                raise
