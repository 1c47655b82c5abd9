"""The folder of runs, and an index that can always be rebuilt from it."""

import os
import re
import secrets
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from mirosociety.errors import BadInput, Conflict, NotFound
from mirosociety.store.database import INDEX_FORMAT, Database, DiskFull
from mirosociety.store.record import SUMMARY, Record
from mirosociety.store.register import Register
from mirosociety.store.summary import Summary

ID = re.compile(r"[0-9a-f]{12}")
INTERRUPTED = "The run was interrupted. Resume it to go on from where it stopped."


def unknown(id: str) -> BadInput:
    return NotFound(f"There is no run with the id “{' '.join(id.split())[:40]}”.")


class Library:
    def __init__(self, folder: Path) -> None:
        self._runs = folder / "runs"
        try:
            self._runs.mkdir(parents=True, exist_ok=True)
            self._index = Database(folder / "index.sqlite", INDEX_FORMAT)
            self.register = Register(folder)
        except (OSError, sqlite3.Error) as error:
            raise BadInput(
                f"Runs cannot be kept in {folder} ({error}); check DATABASE_DIR."
            ) from None

    def close(self) -> None:
        self._index.close()
        self.register.close()

    def has(self, id: str) -> bool:
        return bool(ID.fullmatch(id)) and (self._runs / f"{id}.sqlite").exists()

    def size(self) -> int:
        """Of all runs, in bytes."""
        total = 0
        for entry in os.scandir(self._runs):
            with suppress(FileNotFoundError):
                total += entry.stat().st_size
        return total

    def create(self) -> tuple[str, Record]:
        id = secrets.token_hex(6)
        try:
            return id, Record(self._runs / f"{id}.sqlite")
        except sqlite3.OperationalError as error:
            self.delete(id, announced=False)
            raise error if isinstance(error, DiskFull) else DiskFull(error) from None

    def take(self, id: str, source: Path) -> None:
        """A copy of a run's file, which appears whole or not at all."""
        partial = self._runs / f"{secrets.token_hex(6)}.partial"
        Path(shutil.copyfile(source, partial)).replace(self._runs / f"{id}.sqlite")

    def delete(self, id: str, announced: bool = True) -> None:
        """The files go first, which works on a full disk too. `announced`: anyone knew of it."""
        for suffix in ("", "-wal", "-shm"):
            (self._runs / f"{id}.sqlite{suffix}").unlink(missing_ok=True)
        if announced:
            self.register.delete(id)
        with suppress(DiskFull):  # a row without its file is never listed
            with self._index.write() as db:
                db.execute("DELETE FROM runs WHERE id = ?", (id,))
            self._index.read("PRAGMA wal_checkpoint(TRUNCATE)")  # the log holds its rules too

    @contextmanager
    def unplayed(self, id: str) -> Iterator[None]:
        """Keeps players away from a run that is to be deleted."""
        try:
            with self.lock(id).acquire(timeout=0.5):
                yield
        except Timeout:
            raise Conflict(f"Run {id} is being played by another process.") from None
        (self._runs / f"{id}.lock").unlink(missing_ok=True)

    def open(self, id: str) -> Record:
        if self.has(id):
            try:
                record = Record(self._runs / f"{id}.sqlite")
                if record.fact("summary"):
                    return record
            except DiskFull:
                raise
            except sqlite3.DatabaseError as error:
                raise BadInput(f"The file of run {id} is damaged ({error}).") from None
            record.close()
        raise unknown(id)

    def lock(self, id: str) -> BaseFileLock:
        """Held while a run is played. The system lets go of it if the process dies."""
        return FileLock(self._runs / f"{id}.lock", thread_local=False)

    def summary(self, record: Record) -> Summary:
        """As stored, except that a run which nobody is playing is not running."""
        summary = record.summary()
        assert summary
        if summary.status == "running":
            try:
                with self.lock(summary.id).acquire(timeout=0):
                    summary = record.summary() or summary  # it may have ended just now
            except Timeout:
                return summary
        if summary.status == "running":
            return replace(summary, status="paused", cause="interrupted", message=INTERRUPTED)
        return summary

    def note(self, summary: Summary) -> None:
        with self._index.write() as db:
            row = (summary.id, summary.created, SUMMARY.dump_json(summary).decode())
            db.execute("REPLACE INTO runs VALUES (?, ?, ?)", row)

    def summaries(self, ids: Iterable[str] | None = None) -> list[Summary]:
        """Of these runs or of all, newest first."""
        found = []
        for id in (path.stem for path in self._runs.glob("*.sqlite")) if ids is None else ids:
            with suppress(BadInput):
                if self.has(id):
                    found.append(self._listed(id))
        return sorted(found, key=lambda summary: summary.created, reverse=True)

    def _listed(self, id: str) -> Summary:
        """The run's own file is read if the index may be behind it."""
        rows = self._index.read("SELECT summary FROM runs WHERE id = ?", id)
        if rows and (summary := SUMMARY.validate_json(rows[0][0])).status != "running":
            return summary
        with closing(self.open(id)) as record:
            summary = self.summary(record)
        if summary.status in ("completed", "stopped"):  # so it cannot change meanwhile
            with suppress(DiskFull):
                self.note(summary)
        return summary
