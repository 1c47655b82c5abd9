"""Commands that compare runs and models. The lab loads pandas, so each imports it only when called."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from json import dumps, loads
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from mirosociety.cli.console import (
    PAUSED,
    Json,
    app,
    err,
    print_json,
    printable,
    progress_bar,
    read,
    show,
)
from mirosociety.cli.files import save
from mirosociety.errors import BadInput, Halt
from mirosociety.game import Game
from mirosociety.genesis.scenario_file import MOST_BYTES

CapTokens = Annotated[int | None, typer.Option(help="Stop before all calls together use more.")]
CapDollars = Annotated[float | None, typer.Option(help="Stop before all calls together cost more.")]


@app.command()
def experiment(
    file: Annotated[Path | None, typer.Argument(help="Arms or a sweep, in YAML.")] = None,
    preset: Annotated[str | None, typer.Option(help="Test a preset against no rules.")] = None,
    scenario: Annotated[Path | None, typer.Option(help="Test a scenario against no rules.")] = None,
    run: Annotated[str | None, typer.Option(help="Test a run's rules, or a fork's change.")] = None,
    rule: Annotated[int | None, typer.Option(help="With --run: only this rule, from 1.")] = None,
    seeds: Annotated[int | None, typer.Option(help="Runs of each arm; 20 if not given.")] = None,
    days: Annotated[int | None, typer.Option(help="Of each run.")] = None,
    population: Annotated[int | None, typer.Option(help="Citizens in each run.")] = None,
    control: Annotated[
        str | None, typer.Option(help="The arm to compare with; the first if not given.")
    ] = None,
    mind: Annotated[Literal["instinct", "model"] | None, typer.Option(help="Who decides.")] = None,
    workers: Annotated[int | None, typer.Option(help="Processes; one a core if not given.")] = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    max_tokens: CapTokens = None,
    max_dollars: CapDollars = None,
    out: Annotated[
        Path | None, typer.Option(help="A folder for the tables and the design.")
    ] = None,
    cost: Annotated[bool, typer.Option("--cost", help="Show the cost and stop.")] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Play finished runs again.")] = False,
    json: Json = False,
) -> None:
    """Is an effect real? mirosociety experiment --preset no-lies"""
    from mirosociety.lab.experiment import Experiment
    from mirosociety.lab.result import TABLES

    given = {"seeds": seeds, "days": days, "population": population, "mind": mind}
    fields: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    match file, preset, scenario, run, rule:
        case Path(), None, None, None, None:
            study = Experiment.read(file, **fields)
        case (None, str(), None, None, None) | (None, None, Path(), None, None):
            study = Experiment(preset=preset, scenario=scenario, **fields)
        case None, None, None, str(), _:
            with closing(Game()) as game:
                study = Experiment.on(game, run, rule, **fields)
        case _:
            raise BadInput(
                "Give exactly one of FILE, --preset, --scenario and --run; --rule goes with --run."
            )
    if control is not None:
        study.plan.against(control)  # refused before anything is played
    means: dict[str, Any] = {
        "workers": workers,
        "max_tokens": max_tokens,
        "max_dollars": max_dollars,
    }
    estimate = study.cost(**means)
    if cost:
        return print_json(estimate.as_json()) if json else show(str(estimate))
    err.print(str(estimate))
    if estimate.tokens and sys.stdin.isatty():
        typer.confirm("Go on?", default=True, abort=True, err=True)
    if out:
        _make_folder(out)

    with counting("runs") as advance:
        try:
            result = study.run(**means, scheduler=scheduler, fresh=fresh, on_progress=advance)
        except (Halt, KeyboardInterrupt) as stop:
            again = f"Give the same command{', without --fresh,' * fresh} to go on."
            err.print(printable(f"Paused. {str(stop) or 'Finished runs are kept.'} {again}"))
            raise typer.Exit(PAUSED) from None
    if control is not None:
        result = result.against(control)
    print_json(result.as_json()) if json else show(*str(result).split("\n"))
    if out:
        for name in TABLES:
            save([result.csv(name).encode()], out / f"{name}.csv")
        record = result.as_json() | {"plan": result.plan.model_dump(mode="json")}
        save([dumps(record, indent=1).encode()], out / "experiment.json")


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{path} cannot be made a folder: {error.strerror}.") from None


@app.command()
def evaluate(
    model: Annotated[str | None, typer.Option(help="Instead of the model that is set.")] = None,
    prompt: Annotated[
        Path | None, typer.Option(help="A system prompt; {system} in it is the usual one.")
    ] = None,
    source: Annotated[Path | None, typer.Option(help="A text whose style is wanted.")] = None,
    scenario: Annotated[Path | None, typer.Option(help="Instead of the town presets.")] = None,
    decisions: Annotated[int, typer.Option(help="Situations to decide in.")] = 24,
    rules: Annotated[int, typer.Option(help="Rule texts to read, up to 60.")] = 12,
    against: Annotated[Path | None, typer.Option(help="A saved scorecard to compare with.")] = None,
    out: Annotated[Path | None, typer.Option(help="A file to save the scorecard in.")] = None,
    max_tokens: CapTokens = None,
    max_dollars: CapDollars = None,
    json: Json = False,
) -> None:
    """Score a model on the prompts of a real run."""
    from mirosociety.lab import exam
    from mirosociety.lab.scorecard import Scorecard

    other = Scorecard.read(read(against, MOST_BYTES)) if against else None
    with counting("questions") as advance:
        card = exam.evaluate(
            model=model, prompt=_text(prompt) or exam.USUAL, source=_text(source),
            scenario=Game.read_scenario(read(scenario, MOST_BYTES)) if scenario else None,
            decisions=decisions, rules=rules, max_tokens=max_tokens, max_dollars=max_dollars,
            on_progress=advance,
        )  # fmt: skip
    comparable = other if other and other.paper == card.paper else None
    if json:
        tables = {"scores": card.scores} | (
            {"against": card.against(comparable)} if comparable else {}
        )
        print_json(
            {"model": card.model} | {n: loads(t.to_json(orient="index")) for n, t in tables.items()}
        )
    else:
        show(*card.lines(comparable))
    if out:
        save([card.model_dump_json().encode()], out)
    if other and not comparable:  # said last, so that what was paid for is shown and saved
        card.against(other)


@app.command()
def traces(
    ids: Annotated[list[str], typer.Argument(help="Runs' ids, from `mirosociety list`.")],
    out: Annotated[Path | None, typer.Option(help="A file, instead of standard output.")] = None,
    push: Annotated[str | None, typer.Option(help="A data set on the Hub, as USER/NAME.")] = None,
    public: Annotated[bool, typer.Option("--public", help="Let anyone read it there.")] = False,
) -> None:
    """Write runs' sensible decisions as a chat data set. No model is called."""
    from mirosociety.hosting import dataset
    from mirosociety.lab.traces import traces

    with closing(Game()) as game:
        found = traces(game, ids)
    err.print(str(found))
    if not found.rows:
        raise BadInput("There is nothing to write; play a longer run, or use a better model.")
    if out:
        save([found.jsonl], out)
    if push:
        show(dataset.push(push, found.jsonl, public))
    elif not out:
        sys.stdout.buffer.write(found.jsonl)


@contextmanager
def counting(what: str) -> Iterator[Callable[[int, int], None]]:
    with progress_bar() as bar:
        task = bar.add_task("")
        yield lambda done, total: bar.update(
            task, completed=done, total=total, description=f"{done} of {total} {what}"
        )


def _text(path: Path | None) -> str:
    data = read(path, MOST_BYTES) if path else b""
    if len(data) > MOST_BYTES:
        raise BadInput(f"{path} may have at most {MOST_BYTES // 1_000_000} MB.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeError:
        raise BadInput(f"{path} is not UTF-8 text; save it as UTF-8.") from None
