"""Commands that change a run's course, or look into it."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from mirosociety.cli.console import (
    BEGAN,
    Id,
    Json,
    MaxDollars,
    MaxTokens,
    app,
    follow,
    print_json,
    read,
    show,
)
from mirosociety.errors import BadInput
from mirosociety.game import METRICS, SHOCKS, Game
from mirosociety.genesis.scenario_file import MOST_BYTES
from mirosociety.world.clock import ROUNDS_A_DAY, day_of, hour_of
from mirosociety.world.events import spell

AsOf = Annotated[int | None, typer.Option(help="As of the end of this day.")]


@app.command()
def fork(
    id: Id,
    day: Annotated[int, typer.Option(help="The last day that the fork shares with its parent.")],
    change: Annotated[str | None, typer.Option(help="What is different, in words.")] = None,
    scenario: Annotated[
        Path | None, typer.Option(help="A YAML file whose rules replace those in force.")
    ] = None,
    days: Annotated[
        int | None, typer.Option(help="The fork's last day; the parent's if not given.")
    ] = None,
    max_tokens: MaxTokens = None,
    max_dollars: MaxDollars = None,
    json: Json = False,
) -> None:
    """Branch a run: mirosociety fork ID --day 10 --change "Lying becomes possible" """
    rules = Game.read_scenario(read(scenario, MOST_BYTES)).rules if scenario else None
    with closing(Game()) as game:
        fork = game.fork(
            id,
            day,
            change,
            rules=rules,
            days=days,
            max_tokens=max_tokens,
            max_dollars=max_dollars,
            began=BEGAN,
        )
        follow(game, fork, json)


@app.command()
def inject(
    id: Id,
    event: Annotated[
        str | None, typer.Option(help="What happens, in words. A model reads it.")
    ] = None,
    shock: Annotated[
        str | None,
        typer.Option(help=f"In a town: {', '.join(SHOCKS)}. Other arenas have their own."),
    ] = None,
    rumour: Annotated[str | None, typer.Option(help="What a few people hear.")] = None,
    to: Annotated[
        list[int] | None, typer.Option(help="A citizen whom it reaches; repeatable.")
    ] = None,
    json: Json = False,
) -> None:
    """Make something happen in the next round of a paused run."""
    with closing(Game()) as game:
        match event, shock, rumour:
            case str(), None, None:
                injection = game.inject(id, event, to)
            case None, str(), None if not to:
                injection = game.shock(id, shock)
            case None, None, str():
                injection = game.rumour(id, rumour, to)
            case _:
                raise BadInput(
                    "Give exactly one of --event, --shock and --rumour; a shock takes no --to."
                )
    if json:
        return print_json(asdict(injection))
    show(
        f"Day {day_of(injection.round)}, {hour_of(injection.round)}: {injection.text}",
        *injection.effects,
    )


@app.command()
def story(id: Id, day: Annotated[int | None, typer.Option(help="Only this day.")] = None) -> None:
    """Print a run's story: its scenes, or its ticker where there is no scene."""
    with closing(Game()) as game:
        state = game.state(id, day)
        for chapter in game.chapters(
            id, 1 if day is None else state.round - ROUNDS_A_DAY + 1, state.round
        ):
            if not chapter.quiet:
                lines = [f"  {spell(event.line, state.name)}" for event in chapter.headlines]
                show(
                    f"Day {day_of(chapter.round)}, {hour_of(chapter.round)}",
                    *(chapter.scene.splitlines() or lines),
                    "",
                )


@app.command()
def timeline(id: Id) -> None:
    """List a run's days of note, and the runs that it was forked from or into."""
    with closing(Game()) as game:
        show(*(f"Day {mark.day}: {mark.text}" for mark in game.marks(id)))
        for kin in game.lineage(id):
            if kin.parent:
                change = " ".join(kin.change) or "No change."
                show(f"{kin.id} is a fork of {kin.parent} after day {kin.fork_day}. {change}")


@app.command()
def ask(
    id: Id,
    question: str,
    citizen: Annotated[int | None, typer.Option(help="A citizen's id.")] = None,
    faction: Annotated[int | None, typer.Option(help="A faction's id.")] = None,
    day: AsOf = None,
    json: Json = False,
) -> None:
    """Put a question to one citizen, to a faction, or else to everyone."""
    with closing(Game()) as game:
        state = game.state(id, day)
        if citizen is None:
            answers = game.survey(id, question, faction, day)
        else:
            answers = {citizen: game.interview(id, citizen, question, day).answer}
    if json:
        return print_json(
            [{"citizen": id, "name": state.name(id), "answer": a} for id, a in answers.items()]
        )
    show(*(f"{id} {state.name(id)}: {answer}" for id, answer in answers.items()))


@app.command()
def compare(id: Id, other: Id, json: Json = False) -> None:
    """Set two runs side by side, such as a fork and its parent."""
    with closing(Game()) as game:
        comparison = game.compare(id, other)
        last = comparison.day * ROUNDS_A_DAY
        metrics = [game.metrics(run, last)[0] for run in (id, other)]
    if json:
        return print_json(asdict(comparison) | {"metrics": metrics})
    show(f"On day {comparison.day}:{id:>21}{other:>14}")
    show(*(f"  {name:<16}{metrics[0][name]:>13.2f}{metrics[1][name]:>14.2f}" for name in METRICS))
    if not any(comparison.parting):
        show("They have not parted.")
    for run, parting, moments in zip(
        (id, other), comparison.parting, comparison.moments, strict=True
    ):
        if parting:
            show(f"{run} parts on day {parting.day}: {parting.text}")
        show(*(f"  Day {moment.day}: {moment.text}" for moment in moments))
    show(*(f"{fate.name}: {fate.lots[0]} | {fate.lots[1]}" for fate in comparison.fates))
