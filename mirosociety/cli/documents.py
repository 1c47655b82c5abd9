"""Commands that search a run's documents, and talk to one of their people."""

from contextlib import closing
from typing import Annotated, Any

import typer

from mirosociety.cli.bringing import Item, Sources, describe, given, opened, quote
from mirosociety.cli.console import Id, MaxDollars, MaxTokens, app, err, settle, show
from mirosociety.cli.inside import typed_lines
from mirosociety.errors import BadInput, Halt
from mirosociety.game import Game
from mirosociety.genesis.grounding import Brief
from mirosociety.genesis.portraits import name_of
from mirosociety.minds.briefing import spirits


@app.command()
def sources(
    id: Id,
    query: Annotated[str, typer.Argument(help="What to look for. Without it, an overview.")] = "",
    day: Annotated[int | None, typer.Option(help="As of this day of the run.")] = None,
    date: Annotated[str | None, typer.Option(help="Or as of this date in the documents.")] = None,
    known_to: Annotated[int | None, typer.Option(help="Only what this citizen can know.")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Ask no model to pick among the hits.")
    ] = False,
) -> None:
    """Look into a run's documents, and what its story has established."""
    with closing(Game()) as game:
        canon = game.canon(id)
        if query:
            if not (hits := game.search(id, query, date or day, known_to, quick)):
                show("Nothing was found.")
            for hit in hits:
                passage, facts = hit.passage, (f"  - {fact}" for fact in hit.stated)
                show(f"[{hit.id}] {passage.source} {passage.heading}", passage.prose, *facts, "")
            return
        show(describe(canon), *(f"{it.title}: {it.summary}" for it in canon.communities))
        for citizen, entity in enumerate(canon.cast, 1):
            drawn = canon.entities[entity]
            show(
                f"Citizen {citizen}, {name_of(drawn)}, in {len(drawn.passages)} passages. {drawn.about}"
            )
        for outlook, premise in canon.premises.items():
            show(f"run --like {id} --outlook {outlook}: {premise.title}. {premise.text}")


@app.command()
def talk(
    name: Annotated[str, typer.Argument(help="A character in the documents.")],
    document: Sources = None,
    item: Item = None,
    run: Annotated[str | None, typer.Option(help="Or the id of an earlier talk or run.")] = None,
    max_tokens: MaxTokens = None,
    max_dollars: MaxDollars = None,
) -> None:
    """Talk to one character: mirosociety talk "Irene Adler" --document scandal.txt"""
    with closing(Game()) as game:
        if bool(run) == bool(document):
            raise BadInput("Give exactly one of --document and --run.")
        limits = given(max_tokens=max_tokens, max_dollars=max_dollars)
        if run and not game.status(run).founded:  # its reading may have been cut short
            game.resume(run, **limits, held=True)
            settle(game, run)
        if run and (citizen := _resident(game, run, name)):
            if limits:
                game.resume(run, **limits, held=True)
        else:
            brief = (
                game.brief(character=name, canon=game.canon(run))
                if run
                else game.brief(opened(game, document or [], item), character=name)
            )
            quote(game.estimate(brief=brief, population=2, days=1, instinct=True))
            run, citizen = _draw(game, brief, limits), 1
        person = game.state(run).citizens[citizen]
        show(f"{person.name}. {person.background} Type quit to leave.")
        for words in typed_lines():
            try:
                parley = game.talk(run, citizen, words)
            except BadInput as error:
                show(str(error))
            else:
                show(f"[{parley.feeling or spirits(parley.mood)}] {parley.exchanges[-1][1]}")
        err.print(f"To go on, give the name again, with --run {run}")


def _resident(game: Game, run: str, name: str) -> int | None:
    people = game.state(run).residents if game.status(run).founded else []
    fits = [it for it in people if name.casefold() in it.name.casefold()]
    if len(fits := [it for it in fits if it.name.casefold() == name.casefold()] or fits) > 1:
        raise BadInput(f"That could be {' or '.join(it.name for it in fits[:8])}; say which.")
    if not fits and not game.grounded(run):
        raise BadInput("Nobody of that name lives in this run.")
    return fits[0].id if fits else None


def _draw(game: Game, brief: Brief, limits: dict[str, Any]) -> str:
    """The smallest of towns, with the character as its first citizen."""
    settle(game, run := game.start(brief=brief, population=2, seed=0, held=True, **limits))
    if (status := game.status(run)).founded:
        return run
    if status.summary.cause == "character":
        raise BadInput(f"{status.summary.message} To read nothing twice, use --run {run}")
    raise Halt("founding", f"{status.summary.message} To go on, talk again with --run {run}")
