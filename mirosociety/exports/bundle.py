"""A whole run as a ZIP of plain files, and such a ZIP as a run again."""

import hashlib
import json
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from zstandard import ZstdError

from mirosociety.engine.metrics import METRICS
from mirosociety.errors import BadInput
from mirosociety.exports.subject import Format, Subject
from mirosociety.genesis.order import Order, check_days
from mirosociety.knowledge.canon import CANON
from mirosociety.report.account import account
from mirosociety.report.chronicle import Chronicle
from mirosociety.store import archive
from mirosociety.store.archive import Damage, Row
from mirosociety.store.database import RUN_FORMAT, DiskFull
from mirosociety.store.record import Record
from mirosociety.story.ledger import Ledger
from mirosociety.world.clock import day_of
from mirosociety.world.scenario import Scenario

MANIFEST = "manifest.json"
MOST_BYTES = 250_000_000
MOST_UNPACKED = 1_000_000_000
MOST_SWELLING = 50  # times the size of the ZIP
MOST_FILES = 64
MOST_ROW = 16_000_000  # bytes
MOST_ROWS = 500_000  # of one table
CHUNK = 1 << 20
# Whatever reading a stranger's ZIP, JSON and rows can raise.
UNREADABLE = (
    BadZipFile, EOFError, zlib.error, ZstdError, sqlite3.IntegrityError, ValueError, LookupError, TypeError,
    AttributeError, ArithmeticError, OSError, RuntimeError,
)  # fmt: skip


def pack(run: Subject, formats: Iterable[Format]) -> Iterator[bytes]:
    with TemporaryFile() as file:
        with (
            ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as bundle,
            archive.tables(run.record.path) as tables,
        ):
            members = {format.suffix.lstrip("."): format.write(run) for format in formats}
            for table, rows in tables.items():
                members[_member(table)] = (json.dumps(row).encode() + b"\n" for row in rows)
            hashes = {name: _add(bundle, name, pieces) for name, pieces in members.items()}
            manifest = {"mirosociety": len(RUN_FORMAT), "sha256": hashes}
            bundle.writestr(MANIFEST, json.dumps(manifest, indent=2))
        file.seek(0)
        yield from iter(lambda: file.read(CHUNK), b"")


def _member(table: str) -> str:
    return f"record/{table}.jsonl"


def _add(bundle: ZipFile, name: str, pieces: Iterator[bytes]) -> str:
    hash = hashlib.sha256()
    with bundle.open(name, "w", force_zip64=True) as member:
        for piece in pieces:
            hash.update(piece)
            member.write(piece)
    return hash.hexdigest()


def unpack(file: IO[bytes], record: Record, id: str) -> None:
    """Fill an empty record. Nothing in the ZIP is written to a path, or opened as a database."""
    try:
        with _opened(file) as bundle:
            tables: dict[str, Iterable[Row]] = {t: _rows(bundle, t) for t in archive.CARRIED}
            summary, chain = archive.restore(record.path, tables)
        # Each is read only to see that it can be.
        Order.model_validate_json(record.fact("order") or "")
        Scenario.model_validate_json(record.fact("scenario") or "")
        if (canon := record.fact("canon")) and not CANON.validate_json(canon).holds_together():
            raise Damage("its notes on its documents do not hold together")
        Ledger.of(record)
        planned = day_of(summary.rounds) <= check_days(summary.days)
        # An arena may add metrics. Their names head a spreadsheet's columns, so none is a formula.
        plain = all(name.isidentifier() for name in summary.metrics)
        if not (planned and plain and summary.metrics.keys() >= METRICS.keys()):
            raise Damage("its summary does not fit its data")
        if summary.rounds:  # data that no report can be made from is no use to the page either
            account(Chronicle(record, summary.rounds))
    except Damage as damage:
        raise BadInput(f"This ZIP cannot be imported: {damage}.") from None
    except DiskFull:
        raise
    except UNREADABLE:
        raise BadInput("This is not a ZIP that MiroSociety exported, or it is damaged.") from None
    summary = replace(summary, id=id, created=time.time())
    summary.cause = "user" * (summary.status == "paused")
    record.note(summary, chain=chain)


def _opened(file: IO[bytes]) -> ZipFile:
    """Sizes are checked before anything is unpacked; no member yields more than it declares."""
    if (size := file.seek(0, 2)) > MOST_BYTES:
        raise Damage(f"it is larger than {MOST_BYTES // 10**6} MB")
    bundle = ZipFile(_Metered(file))
    members = bundle.infolist()
    if len(members) > MOST_FILES:
        raise Damage(f"it holds more than {MOST_FILES} files")
    if sum(member.file_size for member in members) > min(MOST_UNPACKED, MOST_SWELLING * size):
        raise Damage(f"it unpacks to more than 1 GB, or {MOST_SWELLING} times its size")
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise Damage("it is compressed in an unusual way")
    with bundle.open(MANIFEST) as member:
        manifest = json.loads(member.read(CHUNK))
    if manifest["mirosociety"] > len(RUN_FORMAT):
        raise Damage("it was made by a newer MiroSociety, so upgrade first")
    if sorted(bundle.namelist()) != sorted([MANIFEST, *manifest["sha256"]]):
        raise Damage("files have been added to it or taken from it")
    for name, expected in manifest["sha256"].items():
        with bundle.open(name) as member:
            if hashlib.file_digest(member, "sha256").hexdigest() != expected:  # type: ignore[call-overload]
                raise Damage("a file in it has been changed")
    return bundle


class _Metered:
    """ZipFile reads its directory in one go, and would spend a minute on millions of entries."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.seek, self.tell, self.seekable = file, file.seek, file.tell, file.seekable

    def read(self, size: int = -1, /) -> bytes:
        if size > 2 * CHUNK:
            raise Damage(f"it holds more than {MOST_FILES} files")
        return self._file.read(size)


def _rows(bundle: ZipFile, table: str) -> Iterator[Row]:
    with bundle.open(_member(table)) as member:
        for count, line in enumerate(iter(lambda: member.readline(MOST_ROW), b""), 1):
            if count > MOST_ROWS:
                raise Damage(f"its {table} have more than {MOST_ROWS:,} rows")
            yield json.loads(line)
