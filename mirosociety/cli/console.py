"""What all commands share: their options, and how progress and a summary are printed."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table

from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.store.summary import Summary, as_json
from mirosociety.world.clock import ROUNDS_A_DAY, days
from mirosociety.world.results import Result

# Importing is all that the process has done so far, and that is CPU time.
BEGAN = time.monotonic() - time.process_time()
BAD_INPUT, PAUSED = 2, 3

app = typer.Typer(
    help="Write the rules of a society and watch a town live under them.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
# Names and rules are other people's text: nothing in them is markup.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)

Id = Annotated[str, typer.Argument(help="A run's id, from `mirosociety list`.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
MaxTokens = Annotated[int | None, typer.Option(help="Pause before the whole run uses more tokens.")]
MaxDollars = Annotated[float | None, typer.Option(help="Pause before the whole run costs more.")]


@contextmanager
def progress_bar() -> Iterator[Progress]:
    columns = (BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(
        *columns, console=err, transient=True, disable=not err.is_terminal, redirect_stdout=False
    ) as bar:
        yield bar


def show(*lines: str, console: Console = out) -> None:
    for line in lines:
        console.print(printable(line))


def settle(game: Game, id: str) -> None:
    err.print(f"Run {id}")
    watch(game, id)


def watch(game: Game, id: str) -> None:
    """Show progress until the run comes to rest. Ctrl-C pauses it."""
    with progress_bar() as bar:
        task, said = bar.add_task(""), ""
        try:
            while not game.wait(id, 0.25):
                status = game.status(id)
                summary = status.summary
                done, total = (
                    status.download or status.passages or (summary.rounds, days(summary.days))
                )
                doing = (
                    status.activity
                    or f"Day {summary.rounds // ROUNDS_A_DAY} of {summary.days}. {spending(summary)}"
                )
                bar.update(task, completed=done, total=total, description=printable(doing))
                if bar.disable and status.activity not in ("", said):
                    err.print(printable(said := status.activity))
        except KeyboardInterrupt:
            game.interrupt(id)


def follow(game: Game, id: str, json: bool) -> None:
    settle(game, id)
    conclude(game, id, json)


def conclude(game: Game, id: str, json: bool) -> None:
    summary = game.status(id).summary
    print_json(as_json(summary)) if json else print_summary(summary)
    print_results([] if json else game.results(id))
    if summary.status == "paused":
        err.print(printable(f"Paused. {summary.message} To go on: mirosociety resume {id}"))
        raise typer.Exit(PAUSED)


def spending(summary: Summary) -> str:
    usage = summary.usage
    if not usage.calls:
        return ""
    cost = "price unknown" if usage.unpriced_tokens else f"${usage.dollars:.4f}"
    about = "about " * bool(usage.estimated_calls)
    return f"{usage.calls:,} calls, {about}{usage.prompt_tokens + usage.completion_tokens:,} tokens, {cost}."


def print_summary(summary: Summary) -> None:
    decisions = ", ".join(f"{count:,} {by}" for by, count in summary.decisions.items())
    unaided = "instinct" if summary.usage.calls else "instinct, with no model"
    lines = (
        f"{summary.title or 'The run'}: {summary.status} after {summary.rounds // ROUNDS_A_DAY} of {summary.days} days,"
        f" played by {summary.model or unaided}.",
        summary.ending,
        decisions and f"Decisions: {decisions}. {spending(summary)}",
        ", ".join(f"{name} {value:.2f}" for name, value in summary.metrics.items()),
        *summary.change,
        *summary.warnings,
        f"Read it with `mirosociety serve`, at /?run={summary.id}",
    )
    show(*filter(None, lines))


def print_results(results: list[Result]) -> None:
    for result in results:
        table = Table(*map(printable, result.headings), box=None)
        for row in result.rows:
            table.add_row(*map(printable, row))
        out.print(f"\n{printable(result.title)}")
        out.print(table, soft_wrap=False)
        for note in result.notes:
            out.print(printable(note))


def print_json(value: object) -> None:
    print(json.dumps(value))


def printable(text: str) -> str:
    """Without the control characters that could drive a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def read(path: Path, most: int) -> bytes:
    """One byte more than `most`, so that the caller can tell a file that is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
