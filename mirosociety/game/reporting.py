"""A run's report and files."""

import io
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path
from typing import IO

from mirosociety.errors import BadInput, Conflict, NotFound
from mirosociety.exports import FORMATS, bundle
from mirosociety.exports.subject import Subject
from mirosociety.game.driving import Driving
from mirosociety.notices import payloads
from mirosociety.report.account import account
from mirosociety.report.chronicle import Chronicle
from mirosociety.report.shape import REPORT, Report, Step
from mirosociety.report.writer import Writer
from mirosociety.runner.run import Run
from mirosociety.store.record import Record


class Reporting(Driving):
    def metered(self) -> AbstractContextManager[None]:
        """Counts what is done inside, on this thread, against a visitor's time for reading."""
        return self._door.meter.reading(self._guest)

    def report(self, id: str) -> Report | None:
        """The one last written, which is stale if the run has passed its `round`."""
        return _stored(self._run(id))

    def current_report(self, id: str) -> Report:
        """For any reader, at no cost: the stored one unless it is stale, else one from the record."""
        run = self._run(id)
        with self._door.meter.reading(self._guest):
            return _current(run)

    def report_steps(self, id: str) -> list[Step] | None:
        """Those so far, for the owner, while a report is being written."""
        self._run(id)
        return self._writing.get(id) if self._door.owns(self._visitor, id) else None

    def write_report(
        self, id: str, fresh: bool = False, on_step: Callable[[Step], None] | None = None
    ) -> Report:
        """With the run's model and budget, if it has them. `on_step` is called on another thread."""
        run, steps = self._owned(id), list[Step]()
        if self._writing.setdefault(id, steps) is not steps:
            raise Conflict("This report is already being written.")

        def note(step: Step) -> None:
            steps.append(step)
            if on_step:
                on_step(step)

        try:
            return self._write_report(run, fresh, note)
        finally:
            del self._writing[id]

    def _write_report(self, run: Run, fresh: bool, on_step: Callable[[Step], None]) -> Report:
        stored = _stored(run)
        written = stored if stored and stored.writer and stored.round >= run.shown else None
        if written and not fresh:
            return written
        with_model = run.order.played_by_model
        try:
            with_model = with_model and bool(self._endpoint_for(run))
        except BadInput:  # the run's model is out of reach, as after an import
            if written:
                raise
            with_model = False
        with self._door.meter.reading(self._guest):
            chronicle = _chronicle(run.record, run.shown) if with_model else None
            report = account(chronicle) if chronicle else _plain(run.record, run.shown)
        if chronicle:
            edition = stored.edition + fresh if stored else 1
            report = self._asking(
                run, lambda client: Writer(chronicle, client, edition, on_step).rewrite(report)
            )
        if (text := REPORT.dump_json(report).decode()) != run.record.fact("report"):
            run.record.set_fact("report", text)
            self._herald.tell("report", run.summary, payloads.of_report(report))
        return report

    def export(self, id: str, format: str) -> Generator[bytes]:
        """No model is called."""
        if format not in FORMATS:
            raise NotFound(
                f"There is no format called “{format[:40]}”; choose from {', '.join(FORMATS)}."
            )
        run = self._founded(id)
        pieces = FORMATS[format].write(Subject(run.record, run.summary, lambda: _current(run)))
        return self._door.meter.piecemeal(self._guest, pieces)

    def import_run(self, source: str | Path | bytes) -> str:
        """A new run from an exported ZIP, with the default budget and nothing spent."""
        self._door.let_upload(self._visitor, source)
        self._door.ration(self._visitor, "questions")  # a refused ZIP costs time too
        self._door.check_disk()
        with self._new_run() as (id, record), _opened(source) as file:
            bundle.unpack(file, record, id)
        return id


def _opened(source: str | Path | bytes) -> IO[bytes]:
    try:
        return io.BytesIO(source) if isinstance(source, bytes) else Path(source).open("rb")
    except OSError as error:
        raise BadInput(f"The ZIP cannot be read: {error.strerror}.") from None


def _stored(run: Run) -> Report | None:
    return REPORT.validate_json(text) if (text := run.record.fact("report")) else None


def _current(run: Run) -> Report:
    stored = _stored(run)
    return stored if stored and stored.round >= run.shown else _plain(run.record, run.shown)


@lru_cache(maxsize=8)  # a reader fetches several formats of one run
def _plain(record: Record, last: int) -> Report:
    return account(_chronicle(record, last))


def _chronicle(record: Record, last: int) -> Chronicle:
    if not last:
        raise Conflict("Nothing has happened in this run yet; let it play a round first.")
    return Chronicle(record, last)
