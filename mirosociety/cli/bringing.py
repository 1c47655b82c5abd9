"""Bringing documents at the command line: their cost first, and a scenario once they are read."""

import sys
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import Annotated, Any

import typer

from mirosociety.cli.console import err, read, show, watch
from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.knowledge.canon import Canon, Outlook
from mirosociety.knowledge.files import MOST_BYTES, Document
from mirosociety.views import Estimate

Sources = Annotated[
    list[str] | None,
    typer.Option(
        "--document", help="A PDF, DOCX, HTML, Markdown or text file, or a URL. Repeatable."
    ),
]
Item = Annotated[int | None, typer.Option(help="Which item, if a URL is a feed.")]
Question = Annotated[str, typer.Option(help="What the town should help to answer.")]
Like = Annotated[str | None, typer.Option(help="Use the documents that this run read.")]
Audience = Annotated[Path | None, typer.Option(help="People or segments: CSV, XLSX.")]
Chosen = Annotated[
    Outlook | None,
    typer.Option(help="Which scenario of the documents. A terminal asks; elsewhere, neutral."),
]


def opened(game: Game, sources: list[str], item: int | None) -> list[Document]:
    return [
        game.fetch_document(source, item)
        if "://" in source
        else game.read_document(source, read(Path(source), MOST_BYTES))
        for source in sources
    ]


def brought(
    game: Game,
    sources: list[str] | None,
    item: int | None,
    question: str,
    like: str | None,
    outlook: Outlook | None,
    audience: Path | None,
) -> dict[str, Any]:
    """These options as arguments of `Game.start`."""
    asked: dict[str, Any] = {}
    if like and (sources or question):
        raise BadInput("--like reads nothing new, so leave out --document and --question.")
    if like:
        asked = game.like(like, outlook or _unasked())
    elif sources or question:
        documents = opened(game, sources or [], item)
        asked["brief"] = game.brief(documents, question, outlook or _unasked())
    elif outlook:
        raise BadInput("--outlook goes with --document, --question or --like.")
    if audience:
        asked["audience"] = game.read_audience(audience.name, read(audience, MOST_BYTES))
    return asked


def given(**options: object) -> dict[str, Any]:
    """Those that the user gave, which overrule what --like brings."""
    return {name: value for name, value in options.items() if value is not None}


def quote(cost: Estimate) -> None:
    price = "price unknown" if cost.dollars is None else f"${cost.dollars:.2f}"
    over = " The budget would pause it before its end." * cost.over_budget
    err.print(f"About {cost.tokens:,} tokens ({price}) and {ceil(cost.seconds / 60)} min.{over}")
    if cost.reading_tokens:
        part = "" if cost.reading_dollars is None else f" and ${cost.reading_dollars:.2f}"
        err.print(f"Of that, reading takes about {cost.reading_tokens:,} tokens{part}.")


def describe(canon: Canon) -> str:
    """What was read, and what came of it."""
    sources = "; ".join(dict.fromkeys(passage.source for passage in canon.passages))
    unread = f" The model took no notes on {canon.unread:,} passages." * bool(canon.unread)
    return (
        f"{sources}. Passages: {len(canon.passages):,}; entities: {len(canon.entities):,};"
        f" facts: {len(canon.facts):,}.{unread}"
    )


def recap(game: Game, id: str) -> None:
    """What a town from documents rests on, and where to read what came of it."""
    if not ((outlook := game.outlook(id)) and game.status(id).founded):
        return
    premise = game.canon(id).premises[outlook]
    show(
        describe(game.canon(id)),
        f"{premise.title} ({outlook}). {premise.text}",
        *(f"  {it.text} ({it.mark})" for it in game.readings(id, 0)),
        f"For what came of it: mirosociety report {id}",
        console=err,
    )


def choose(game: Game, id: str, outlook: Outlook | None = None, held: bool = False) -> None:
    """If the run waits for a scenario, go on from one. Ctrl-C leaves it waiting."""
    if game.status(id).scenarios and (chosen := outlook or _unasked() or _ask(game, id)):
        game.choose(id, chosen, paced=False, held=held)
        watch(game, id)


def _unasked() -> Outlook | None:
    """What is taken where nobody could answer."""
    if sys.stdin.isatty() and err.is_terminal:
        return None
    err.print("With no --outlook and no terminal to ask on, the scenario is the neutral one.")
    return "neutral"


def _ask(game: Game, id: str) -> Outlook | None:
    answers: dict[str, Outlook] = {}
    show(describe(game.canon(id)), console=err)
    for number, (outlook, premise) in enumerate(game.status(id).scenarios.items(), 1):
        answers |= {str(number): outlook, outlook: outlook}
        rules = (f"   - {rule}" for rule in premise.rules)
        show(
            "", f"{number}. {premise.title} ({outlook})", f"   {premise.text}", *rules, console=err
        )
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            if chosen := answers.get(err.input("\nStart from 1, 2 or 3? ").strip().lower()):
                return chosen
    err.print()
    return None
