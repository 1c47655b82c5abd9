"""Copies of the runs in a folder that outlives the machine, such as a mounted Hub bucket."""

import logging
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from mirosociety.errors import BadInput
from mirosociety.store.register import FILE, Register

BEAT = 5.0  # seconds between copies of the register, which is small and holds the spending
BEATS_FOR_RUNS = 12

log = logging.getLogger(__name__)


class Keeper:
    """SQLite never opens a file in `kept`: a mount's locks cannot be trusted."""

    def __init__(self, live: Path, kept: Path) -> None:
        self._live, self._kept = live, kept
        self._copied: dict[Path, int] = {}  # each file's time of change, as of its copy
        self._copying = threading.Lock()
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def restore(self) -> None:
        """Fetch what is missing. To go on without it would overwrite the kept register."""
        try:
            for folder in (self._live, self._kept):
                (folder / "runs").mkdir(parents=True, exist_ok=True)
            self._fetch([Path(FILE)])
            with closing(Register(self._live)) as register:
                deleted = register.deleted()
            self._fetch(name for name in _runs(self._kept) if name.stem not in deleted)
        except (OSError, sqlite3.Error) as error:
            raise BadInput(f"The kept runs cannot be read ({error}); check KEEP_DIR.") from None

    def start(self, register: Register) -> None:
        def keep() -> None:
            for beat in count(1):
                last = self._closing.wait(BEAT)
                self._sync(register, runs=last or beat % BEATS_FOR_RUNS == 0)
                if last:
                    return

        self._thread = threading.Thread(target=keep, name="keeper", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()

    def forget(self, id: str) -> None:
        """At once if it can be done; otherwise with the next copies."""
        with self._copying, suppress(OSError):
            for suffix in ("sqlite", "part"):
                (self._kept / "runs" / f"{id}.{suffix}").unlink(missing_ok=True)

    def _fetch(self, names: Iterable[Path]) -> None:
        for name in names:
            if (self._kept / name).exists() and not (self._live / name).exists():
                _copy(self._kept / name, self._live / name)
                self._copied[name] = _changed(self._live / name)

    def _sync(self, register: Register, runs: bool) -> None:
        # The register goes first, so that no kept run lacks its owner.
        for name in (Path(FILE), *(_runs(self._live) if runs else ())):
            try:
                with self._copying:
                    self._keep(name)
            except (OSError, sqlite3.Error) as error:
                log.warning("%s could not be kept (%s); it will be tried again.", name, error)
        if runs:
            with suppress(OSError, sqlite3.Error):
                for id in {name.stem for name in _runs(self._kept)} & register.deleted():
                    self.forget(id)

    def _keep(self, name: Path) -> None:
        live, kept = self._live / name, self._kept / name
        if name not in self._copied:
            self._copied[name] = _changed(kept)
        if (changed := _changed(live)) <= self._copied[name]:
            return
        with tempfile.TemporaryDirectory(dir=self._live) as folder:
            snapshot = Path(folder) / name.name
            with closing(sqlite3.connect(f"{live.as_uri()}?mode=rw", uri=True)) as source:
                source.execute("VACUUM INTO ?", (str(snapshot),))
            _copy(snapshot, kept)
        self._copied[name] = changed


def _runs(folder: Path) -> list[Path]:
    return [path.relative_to(folder) for path in (folder / "runs").glob("*.sqlite")]


def _changed(path: Path) -> int:
    """When a database was last written to; 0 if there is none."""
    times = [0]
    for part in (path, path.with_name(f"{path.name}-wal")):
        with suppress(FileNotFoundError):
            if (stat := part.stat()).st_size:
                times.append(stat.st_mtime_ns)
    return max(times)


def _copy(source: Path, target: Path) -> None:
    """Whole or not at all."""
    shutil.copyfile(source, part := target.with_suffix(".part"))
    part.replace(target)
