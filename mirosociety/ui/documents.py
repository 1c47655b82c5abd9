"""Operations that bring documents, and look into what a run has read."""

from dataclasses import asdict
from urllib.parse import unquote

import networkx
from pydantic import BaseModel, Field

from mirosociety.game import Game
from mirosociety.genesis.audience import Segment
from mirosociety.genesis.audience_file import MOST_ROWS
from mirosociety.genesis.order import whole_number
from mirosociety.knowledge.canon import Canon, Fact, Outlook, Passage
from mirosociety.knowledge.files import Document
from mirosociety.ui.desk import Data, operation, transfer
from mirosociety.ui.starting import Options, costed
from mirosociety.ui.wording import say

MOST_DRAWN, MOST_FACTS, MOST_PASSAGES = 36, 60, 8


class Bundle(BaseModel):
    """The browser holds what was read until the run starts, so the server keeps nothing else."""

    documents: list[Document] = Field(default_factory=list)
    question: str = ""
    audience: list[Segment] = Field(default_factory=list, max_length=MOST_ROWS)
    options: Options

    def arguments(self, game: Game) -> Data:
        brief = game.brief(self.documents, self.question)
        return self.options.model_dump() | {
            "brief": brief,
            "audience": self.audience,
            "paced": True,
        }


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


@operation
def fetch_document(game: Game, url: str, item: int | None = None) -> Data:
    return game.fetch_document(url, item).model_dump()


@operation
def start_outlook(game: Game, run: str, outlook: Outlook) -> str:
    return game.start(**game.like(run, outlook), paced=True)


@operation
def choose(game: Game, run: str, outlook: Outlook) -> None:
    game.choose(run, outlook, paced=True)


@operation
def canon(game: Game, run: str) -> Data:
    canon, state = game.canon(run), game.state(run)
    ranked = sorted(range(len(canon.entities)), key=lambda id: -len(canon.entities[id].passages))
    drawn = [*dict.fromkeys([*canon.cast, *ranked])][:MOST_DRAWN]
    graph = networkx.Graph([*fact.entities] for fact in canon.facts if len(fact.entities) == 2)
    graph.add_nodes_from(drawn)
    groups = {id: n for n, group in enumerate(canon.communities) for id in group.members}
    return {
        "title": state.town.name,
        "mine": game.owns(run),
        "counts": [len(canon.passages), len(canon.entities), len(canon.facts), canon.unread],
        "documents": [*map(say, dict.fromkeys(passage.source for passage in canon.passages))],
        "nodes": [
            {"id": id, "name": canon.entities[id].name, "group": groups.get(id)}
            for id in sorted(drawn, key=lambda id: groups.get(id, len(groups)))
        ],
        "edges": [*graph.subgraph(drawn).edges],
        "first": drawn[0] if drawn else None,
        "communities": [(group.title, group.summary) for group in canon.communities],
        "premises": {outlook: asdict(premise) for outlook, premise in canon.premises.items()},
        "citizens": [(citizen.id, citizen.name) for citizen in state.residents],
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
        "passages": [_passage(canon.passages[it]) for it in entity.passages[:MOST_PASSAGES]],
    }


@operation
def search(
    game: Game, run: str, query: str, as_of: int | str | None = None, known_to: int | None = None
) -> list[Data]:
    return [
        _passage(hit.passage) | {"facts": [fact.text for fact in hit.facts]}
        for hit in game.search(run, query, as_of, known_to)
    ]


@operation
def talk(game: Game, run: str, citizen: int, words: str | None = None) -> Data:
    """With no words, the talk so far."""
    return asdict(game.parley(run, citizen) if words is None else game.talk(run, citizen, words))


def _fact(canon: Canon, fact: Fact, about: int) -> Data:
    return {
        "text": fact.text,
        "believer": None if fact.believer is None else canon.entities[fact.believer].name,
        "secret": fact.secret,
        "since": fact.since.date,
        "until": fact.until and fact.until.date,
        "others": [(id, canon.entities[id].name) for id in fact.entities - {about}],
        "passage": _passage(canon.passages[fact.passage]),
    }


def _passage(passage: Passage) -> Data:
    return asdict(passage) | {"source": say(passage.source), "heading": say(passage.heading)}
