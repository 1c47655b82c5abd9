"""Commands that start, resume, replay and list runs."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from rich.table import Table

from mirosociety.cli.bringing import (
    Audience,
    Chosen,
    Item,
    Like,
    Question,
    Sources,
    brought,
    choose,
    given,
    quote,
    recap,
)
from mirosociety.cli.console import (
    BEGAN,
    Id,
    Json,
    MaxDollars,
    MaxTokens,
    app,
    conclude,
    err,
    out,
    print_json,
    printable,
    progress_bar,
    read,
    settle,
)
from mirosociety.errors import BadInput, Halt
from mirosociety.game import Game
from mirosociety.genesis import scenario_file
from mirosociety.genesis.scenario_file import MOST_BYTES
from mirosociety.store.summary import as_json
from mirosociety.world.clock import ROUNDS_A_DAY


@app.command()
def run(
    preset: Annotated[str | None, typer.Option(help="A preset's id, such as no-lies.")] = None,
    rules: Annotated[
        str | None, typer.Option(help="Rules in plain words, in any language.")
    ] = None,
    scenario: Annotated[Path | None, typer.Option(help="A scenario in YAML.")] = None,
    document: Sources = None,
    item: Item = None,
    question: Question = "",
    outlook: Chosen = None,
    like: Like = None,
    audience: Audience = None,
    estimate: Annotated[bool, typer.Option("--estimate", help="Only say what it costs.")] = False,
    population: Annotated[int | None, typer.Option(help="25, or as the scenario has it.")] = None,
    days: Annotated[int | None, typer.Option(help="30, or as the scenario has it.")] = None,
    seed: Annotated[int | None, typer.Option(help="0, or as the run of --like has it.")] = None,
    arena: Annotated[
        list[str] | None, typer.Option(help="In place of the usual ones, such as feed; repeatable.")
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", help="An arena's parameter, such as talk=no.")
    ] = None,
    tools: Annotated[
        bool, typer.Option("--tools", help="Give citizens the tools in TOOLS_ALLOWED.")
    ] = False,
    speed: Literal["live", "fast"] = "live",
    long_memory: Annotated[
        bool, typer.Option("--long-memory", help="Citizens recall more, for a third more tokens.")
    ] = False,
    pressure: Annotated[
        bool, typer.Option(help="Stir the town from outside when it is dull.")
    ] = True,
    instinct: Annotated[
        bool, typer.Option("--instinct", help="Play without a model, even if one is set.")
    ] = False,
    max_tokens: MaxTokens = None,
    max_dollars: MaxDollars = None,
    json: Json = False,
) -> None:
    """Start a run: mirosociety run --preset no-lies --days 10"""
    grounded = bool(document or question or like)
    if not grounded and sum(source is not None for source in (preset, rules, scenario)) != 1:
        raise BadInput("Give exactly one of --preset, --rules, --scenario and --document.")
    loaded = Game.read_scenario(read(scenario, MOST_BYTES)) if scenario else None
    if settings:
        if not (base := scenario_file.preset(preset) if preset else loaded):
            raise BadInput("--set goes with --preset or --scenario.")
        loaded = Game.with_parameters(base, settings)
    with closing(Game()) as game:
        asked: dict[str, Any] = {
            "preset": preset, "scenario": loaded, "seed": 0, "max_tokens": max_tokens,
            "max_dollars": max_dollars,
        } | brought(game, document, item, question, like, outlook, audience)  # fmt: skip
        asked |= given(rules=rules, population=population, days=days, seed=seed, arenas=arena)
        asked |= {"speed": speed, "pressure": pressure, "instinct": instinct, "tools": tools}
        asked |= {"long_memory": long_memory}
        if grounded or estimate:
            quote(game.estimate(**asked))
        if not estimate:
            settle(game, id := game.start(**asked, began=BEGAN))
            choose(game, id)
            recap(game, id)
            conclude(game, id, json)


@app.command()
def resume(
    id: Id,
    speed: Annotated[
        Literal["live", "fast", "jump"] | None, typer.Option(help="From now on.")
    ] = None,
    outlook: Chosen = None,
    max_tokens: MaxTokens = None,
    max_dollars: MaxDollars = None,
    json: Json = False,
) -> None:
    """Go on with a paused or interrupted run."""
    with closing(Game()) as game:
        if outlook and (game.outlook(id) or not game.grounded(id)):
            raise BadInput("This run has its scenario; for another, give its id to run --like.")
        if speed:
            game.set_speed(id, speed)
        game.resume(id, max_dollars, max_tokens, paced=False)
        settle(game, id)
        choose(game, id, outlook)
        conclude(game, id, json)


@app.command()
def replay(id: Id, json: Json = False) -> None:
    """Play a run again from its stored replies, and fail if it comes out differently."""
    with closing(Game()) as game, progress_bar() as bar:
        summary = game.status(id).summary
        task = bar.add_task("Replaying", total=summary.rounds)
        try:
            digest = game.replay(id, lambda round: bar.update(task, completed=round))
        except Halt as halt:
            digest = f"unknown. {halt}"
    if digest != summary.digest:
        err.print(
            f"The replay differs: the run's digest is {summary.digest}, the replay's {digest}"
        )
        raise typer.Exit(1)
    print_json(as_json(summary)) if json else out.print(f"The replay matches: {digest}")


@app.command("list")
def list_runs(json: Json = False) -> None:
    """List the runs, newest first."""
    with closing(Game()) as game:
        runs = game.runs()
    if json:
        return print_json([as_json(summary) for summary in runs])
    table = Table("Id", "Started", "Town", "Day", "Status", "Played by", box=None)
    for s in runs:
        started = datetime.fromtimestamp(s.created).strftime("%Y-%m-%d %H:%M")
        table.add_row(
            s.id,
            started,
            printable(s.title),
            f"{s.rounds // ROUNDS_A_DAY}/{s.days}",
            s.status,
            s.model or "instinct",
        )
    out.print(table if runs else "There are no runs yet. Try: mirosociety run --preset no-lies")
