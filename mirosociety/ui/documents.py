"""Operations that bring documents, and look into what a run has read."""

from contextlib import suppress
from dataclasses import asdict
from typing import Annotated
from urllib.parse import unquote

import networkx
from pydantic import BaseModel, Field

from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.genesis.audience import Segment
from mirosociety.genesis.audience_file import MOST_ROWS
from mirosociety.genesis.order import whole_number
from mirosociety.knowledge.canon import Canon, Fact, Outlook
from mirosociety.knowledge.files import Document
from mirosociety.knowledge.web import Feed
from mirosociety.ui.desk import Data, operation, transfer
from mirosociety.ui.panes import MOST_PASSAGES, quoted
from mirosociety.ui.starting import Options, Wish, costed
from mirosociety.ui.wording import say

MOST_DRAWN, MOST_FACTS = 36, 60
Audience = Annotated[list[Segment], Field(default_factory=list, max_length=MOST_ROWS)]


class Bundle(BaseModel):
    """The browser holds what was read until the run starts, so the server keeps nothing else."""

    documents: list[Document] = Field(default_factory=list)
    question: str = ""
    audience: Audience
    options: Options

    def arguments(self, game: Game) -> Data:
        brief = game.brief(self.documents, self.question)
        return self.options.model_dump() | {
            "brief": brief,
            "audience": self.audience,
            "paced": True,
        }


class WishWithAudience(Wish):
    audience: Audience


@transfer
def read_document(game: Game, name: str, file: bytes = b"") -> Data:
    return game.read_document(unquote(name), file).model_dump()


@transfer
def read_audience(game: Game, name: str, file: bytes = b"") -> list[Data]:
    return [segment.model_dump() for segment in game.read_audience(unquote(name), file)]


@transfer
def estimate_bundle(game: Game, file: bytes) -> Data:
    return costed(game, Bundle.model_validate_json(file).arguments(game))


@transfer
def start_bundle(game: Game, file: bytes) -> str:
    return game.start(**Bundle.model_validate_json(file).arguments(game))


@transfer
def start_with_audience(game: Game, file: bytes) -> str:
    wish = WishWithAudience.model_validate_json(file)
    return game.start(**wish.arguments(game), audience=wish.audience)


@operation
def fetch_document(game: Game, url: str, item: int | None = None) -> Data:
    try:
        return {"document": game.fetch_document(url, item).model_dump()}
    except Feed as feed:
        return {"items": feed.titles}


@operation
def scenarios(game: Game, run: str) -> Data:
    canon, cost = game.canon(run), None
    with suppress(BadInput):  # the reason is given if they try to start
        cost = costed(game, game.like(run) | {"paced": True})
    return {
        "documents": [*map(say, dict.fromkeys(passage.source for passage in canon.passages))],
        "counts": [len(canon.passages), len(canon.entities), len(canon.facts), canon.unread],
        "premises": {outlook: asdict(premise) for outlook, premise in canon.premises.items()},
        "chosen": game.outlook(run),
        "cost": cost,
    }


@operation
def start_outlook(game: Game, run: str, outlook: Outlook) -> str:
    """The same run if it is waiting for that, or else a new one."""
    if not (game.status(run).scenarios and game.owns(run)):
        return game.start(**game.like(run, outlook), paced=True)
    game.choose(run, outlook, paced=True)
    return run


@operation
def canon(game: Game, run: str) -> Data:
    canon, status = game.canon(run), game.status(run)
    residents = game.state(run).residents if status.founded else []
    ranked = sorted(range(len(canon.entities)), key=lambda id: -len(canon.entities[id].passages))
    drawn = [*dict.fromkeys([*canon.cast, *ranked])][:MOST_DRAWN]
    graph = networkx.Graph([*fact.entities] for fact in canon.facts if len(fact.entities) == 2)
    graph.add_nodes_from(drawn)
    groups = {id: n for n, group in enumerate(canon.communities) for id in group.members}
    return {
        "title": status.summary.title,
        "mine": game.owns(run) and status.founded,
        "nodes": [
            {"id": id, "name": canon.entities[id].name, "group": groups.get(id)}
            for id in sorted(drawn, key=lambda id: groups.get(id, len(groups)))
        ],
        "edges": [*graph.subgraph(drawn).edges],
        "first": drawn[0] if drawn else None,
        "communities": [(group.title, group.summary) for group in canon.communities],
        "citizens": [(citizen.id, citizen.name) for citizen in residents],
    }


@operation
def entity(game: Game, run: str, id: int) -> Data:
    canon = game.canon(run)
    entity = canon.entities[whole_number("The entity", id, 0, len(canon.entities) - 1)]
    facts = [fact for fact in canon.facts if id in (*fact.entities, fact.believer)]
    citizen = canon.cast.index(id) + 1 if id in canon.cast else None
    return {
        **asdict(entity),
        "citizen": citizen,
        "facts": [_fact(canon, fact, id) for fact in facts[:MOST_FACTS]],
        "passages": [quoted(canon.passages[it]) for it in entity.passages[:MOST_PASSAGES]],
    }


@operation
def search(
    game: Game,
    run: str,
    query: str,
    as_of: int | str | None = None,
    known_to: int | None = None,
    quick: bool = False,
) -> list[Data]:
    return [
        quoted(hit.passage) | {"facts": hit.stated}
        for hit in game.search(run, query, as_of, known_to, quick)
    ]


@operation
def talk(game: Game, run: str, citizen: int, words: str | None = None) -> Data:
    """With no words, the talk so far."""
    return asdict(game.parley(run, citizen) if words is None else game.talk(run, citizen, words))


def _fact(canon: Canon, fact: Fact, about: int) -> Data:
    return {
        "text": fact.text,
        "believer": canon.believer_of(fact),
        "secret": fact.secret,
        "since": fact.since.date,
        "until": fact.until and fact.until.date,
        "others": [(id, canon.entities[id].name) for id in fact.entities - {about}],
        "passage": quoted(canon.passages[fact.passage]),
    }
