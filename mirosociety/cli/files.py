"""Commands that turn a run into a report or files, and a file into a run."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from mirosociety.cli.console import (
    Id,
    Json,
    app,
    err,
    out,
    print_json,
    print_results,
    print_summary,
    printable,
)
from mirosociety.errors import BadInput
from mirosociety.game import FORMATS, Game
from mirosociety.report.shape import Claim, Report
from mirosociety.store.summary import as_json


@app.command()
def report(
    id: Id,
    fresh: Annotated[bool, typer.Option("--fresh", help="Have the model write it anew.")] = False,
    json: Json = False,
) -> None:
    """Say what happened in a run. Each claim ends with the ids of the events that it cites."""
    with closing(Game()) as game:
        if game.owns(id) or fresh:
            written = game.write_report(id, fresh, lambda step: err.print(printable(step.text)))
        else:  # the showcase
            written = game.current_report(id)
    if json:
        return print_json(asdict(written))
    for line in _brief(written):
        out.print(printable(line))
    print_results(written.results)
    out.print(f"In full, with charts: mirosociety export {id} --format html --out report.html")


def _brief(report: Report) -> Iterator[str]:
    def said(claim: Claim) -> str:
        return f"{claim.text} [{', '.join(claim.cites)}]"

    sections = {
        "What happened": [*map(said, report.story)],
        "The surprise": [said(report.surprise)] if report.surprise else [],
        "Key moments": [f"Day {claim.day}: {said(claim)}" for claim in report.key_moments],
        "How the town changed": [*map(said, report.trends), report.volatility.text],
        "Winners and losers": [*map(said, report.winners + report.losers[::-1])],
        "How this was made": [report.notice, report.provenance, *report.warnings],
    }
    yield report.title.text
    for heading, lines in sections.items():
        yield from ("", heading, *(f"  {line}" for line in lines)) if lines else ()
    yield ""


@app.command()
def export(
    id: Id,
    format: Annotated[str, typer.Option(help=f"One of: {', '.join(FORMATS)}.")],
    out: Annotated[Path | None, typer.Option(help="A file, instead of standard output.")] = None,
) -> None:
    """Write a run's report, data, pictures or everything. No model is called."""
    with closing(Game()) as game:
        pieces = game.export(id, format)
        if out:
            return save(pieces, out)
        if FORMATS[format].binary and sys.stdout.isatty():
            raise BadInput(f"This is not text; name a file: --out run{FORMATS[format].suffix}")
        sys.stdout.buffer.writelines(pieces)


def save(pieces: Iterable[bytes], path: Path) -> None:
    """A file that is there already is replaced only once the new one is whole."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written to, not replaced
            with path.open("wb") as file:
                return file.writelines(pieces)
        target = path.resolve()
        with TemporaryDirectory(dir=target.parent) as folder:
            with (draft := Path(folder, target.name)).open("wb") as file:
                file.writelines(pieces)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


@app.command("import")
def import_run(
    file: Annotated[Path, typer.Argument(help="A ZIP from `mirosociety export --format zip`.")],
    json: Json = False,
) -> None:
    """Add an exported run to this machine's runs."""
    with closing(Game()) as game:
        summary = game.status(game.import_run(file)).summary
    print_json(as_json(summary)) if json else print_summary(summary)
