"""The panels beside the story, as data. Each is bounded, however long the run."""

import heapq
from collections.abc import Callable
from dataclasses import asdict, dataclass

from mirosociety import showcase
from mirosociety.game import Game
from mirosociety.knowledge.canon import Passage
from mirosociety.store.summary import Summary
from mirosociety.ui import maps, market, online, venues
from mirosociety.ui.desk import Data
from mirosociety.ui.wording import clause_words, say
from mirosociety.views import Reading
from mirosociety.world.clock import day_of, hour_of
from mirosociety.world.state import Claim, Memory, State

MOST_LISTED = 30
MOST_OF_A_CITIZEN = 8
MOST_PASSAGES = 8


@dataclass(frozen=True, slots=True)
class Look:
    """What one viewer is looking at."""

    game: Game  # with that viewer's rights
    run: str
    day: int | None  # chosen on the timeline; none for the present
    state: State  # as of then
    claim: int | None  # the rumour being traced


def rules(look: Look) -> Data:
    def read(reading: Reading) -> Data:
        shown, rule = asdict(reading), look.state.statutes[reading.id].rule
        for entry, clause in zip(shown["clauses"], rule.clauses, strict=True):
            entry["words"] = clause_words(clause)
        return shown

    # The run may have moved on, and passed a law, since `state` was read.
    readings = [it for it in look.game.readings(look.run, look.day) if it.id in look.state.statutes]
    later = [reading for reading in readings if reading.passed_day is not None]
    repealed = [reading for reading in later if reading.repealed_day is not None]
    repealed.sort(key=lambda reading: reading.repealed_day or 0)
    dropped = {reading.id for reading in repealed[:-MOST_LISTED]}
    return {
        "founding": [read(reading) for reading in readings if reading.passed_day is None],
        "later": [read(reading) for reading in reversed(later) if reading.id not in dropped],
        "dropped": len(dropped),
        "proposals": [
            {
                "text": proposal.text,
                "proposer": proposal.proposer,
                "closes": day_of(proposal.closes),
                "ayes": sum(proposal.votes.values()),
                "noes": len(proposal.votes) - sum(proposal.votes.values()),
            }
            for proposal in look.state.proposals.values()
        ],
    }


def groups(look: Look) -> Data:
    state, topics = look.state, look.game.topics(look.run)
    colour = maps.colours(state)
    factions = heapq.nlargest(MOST_LISTED, state.factions.values(), key=lambda f: len(f.members))
    disputes = heapq.nlargest(MOST_LISTED, state.disputes.values(), key=lambda d: d.heat)
    return {
        "factions": [
            asdict(faction)
            | {
                "colour": colour[faction.id],
                "founded": day_of(faction.founded),
                "topic": topics[faction.topic],
                "seat": None if faction.seat is None else state.places[faction.seat].name,
            }
            for faction in factions
        ],
        "disputes": [{"parties": d.parties, "day": day_of(d.opened)} for d in disputes],
    }


def rumours(look: Look) -> Data:
    def told(one: Claim) -> int:
        return sum(source is not None for source in one.trail.values())

    claims, claim = look.state.claims.values(), look.claim
    listed = heapq.nlargest(MOST_LISTED, claims, key=lambda c: (c.id == claim, told(c), c.id))
    return {
        "claims": [
            {
                "id": one.id,
                "line": one.line,
                "true": one.true,
                "day": day_of(one.round),
                "reach": len(one.trail),
                "trail": list(one.trail.items()) if one.id == claim else None,
            }
            for one in sorted(listed, key=lambda c: (told(c), c.id), reverse=True)
        ]
    }


def brief(summary: Summary) -> Data:
    """What anyone who may see a run is told of it in a list."""
    told = ("id", "title", "rules", "created", "population", "days", "model", "status", "metrics")
    return {name: getattr(summary, name) for name in (*told, "parent", "fork_day")} | {
        "day": day_of(summary.rounds),
        "recording": summary.id in showcase.RUNS,
        "change": [*map(say, summary.change)],
    }


def forks(look: Look) -> Data:
    return {"run": look.run, "family": [*map(brief, look.game.lineage(look.run))]}


PANES: dict[str, Callable[[Look], Data]] = {
    "market": lambda look: market.pane(look.game, look.run, look.day),
    "online": lambda look: online.overview(look.game, look.run, look.day),
    "rules": rules,
    "groups": groups,
    "rumours": rumours,
    "forks": forks,
    "workshop": lambda look: venues.workshop(look.state),
    "game": lambda look: venues.game(look.state),
}


def citizen(look: Look, who: int) -> Data:
    game, run, state = look.game, look.run, look.state
    if who not in state.citizens:  # on a day before they came
        return {"id": who, "absent": True}
    dossier = game.dossier(run, who, look.day)
    one = dossier.citizen
    faction = None if one.faction is None else state.factions.get(one.faction)
    ties = heapq.nlargest(MOST_OF_A_CITIZEN, one.ties.items(), key=lambda tie: abs(tie[1].trust))
    heard = heapq.nlargest(MOST_OF_A_CITIZEN, one.heard.items(), key=lambda item: item[1].round)
    plain = ("id", "name", "role", "temperament", "background", "goals", "beliefs", "mood")
    return {name: getattr(one, name) for name in (*plain, "feeling", "hungry", "gone")} | {
        "age": None if one.institution else one.age,
        "confined": one.confined_until >= state.round,
        "place": state.places[one.place].name,
        "faction": faction.name if faction else None,
        "colour": maps.colours(state).get(one.faction),
        "traits": one.traits.model_dump(),
        "holdings": [(state.town.calls(what), held) for what, held in one.holdings.items()],
        "stances": [
            (topic, stance.value)
            for topic, stance in zip(game.topics(run), one.stances, strict=True)
        ],
        "ties": [
            {"citizen": other, "kind": tie.kind, "trust": tie.trust}
            for other, tie in sorted(ties, key=lambda tie: -tie[1].trust)
        ],
        "core": _memories(one.core),
        "recent": _memories(one.recent[-MOST_OF_A_CITIZEN:]),
        "heard": [
            {"claim": claim if claim in state.claims else None, **asdict(hearsay)}
            for claim, hearsay in heard
        ],
        "turns": [
            {"day": day_of(turn.round), "hour": hour_of(turn.round), "line": turn.line}
            | asdict(turn.choice)
            for turn in dossier.turns
            if turn.choice
        ],
        "source": _source(game, run, who),
        "interview": [asdict(exchange) for exchange in dossier.interview[-MOST_LISTED:]],
    }


def _source(game: Game, run: str, who: int) -> Data | None:
    """Of a citizen who was drawn from documents."""
    if not (game.grounded(run) and (passages := game.sources(run, who))):
        return None
    canon = game.canon(run)
    return {
        "entity": (entity := canon.entity_of(who)),
        "real": canon.entities[entity].real,
        "passages": [*map(quoted, passages[:MOST_PASSAGES])],
        "count": len(passages),
    }


def quoted(passage: Passage) -> Data:
    source, heading = say(passage.source), say(passage.heading)
    return asdict(passage) | {"source": source, "heading": heading, "text": passage.prose}


def _memories(memories: list[Memory]) -> list[Data]:
    return [{"day": day_of(memory.round), "text": memory.text} for memory in reversed(memories)]
