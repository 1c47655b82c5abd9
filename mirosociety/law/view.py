"""What one citizen can know. Prompts and instinct read this and nothing else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mirosociety.law.constitution import Binding, Constitution, Moment
from mirosociety.law.regard import dispute_between, recognised
from mirosociety.law.stage import Stage, topics
from mirosociety.world.clauses import Conduct, Norm, PlaceKind
from mirosociety.world.clock import day_of, hour_of
from mirosociety.world.luck import Luck
from mirosociety.world.phrases import say
from mirosociety.world.scenario import Rule, Staging, Town
from mirosociety.world.state import THE_RULES, Charter, Citizen, Holdings, Loan, Proposal, Tie

SHORT_DAYS, STOCK_DAYS = 3, 6  # with less than the first one lacks; beyond the second, can spare
SHORT_OF_MONEY = 6


@dataclass(slots=True)
class Looks:
    """What anyone nearby can tell about a person."""

    number: int  # their id; or, under anonymity, that of today's mask
    name: str
    role: str
    influence: int
    faction: int | None
    armed: bool
    hungry: bool
    spares: list[str]
    lacks: list[str]
    mood: float | None  # this and the next, only where a clause exposes them
    holdings: Holdings | None


@dataclass(slots=True)
class Face:
    id: int
    looks: Looks
    tie: Tie | None
    trust: float
    quarrel: bool


@dataclass(slots=True)
class Ballot:
    id: int
    text: str
    proposer: int | None
    rule: Rule | None
    repeals: int | None
    can_vote: bool


@dataclass(slots=True)
class Group:
    id: int
    name: str
    topic: int
    side: int
    charter: Charter
    size: int
    seat: int | None
    members: list[int]  # known only to those who belong


@dataclass(slots=True)
class Spot:
    id: int
    name: str
    kind: PlaceKind


@dataclass(slots=True)
class View:
    me: Citizen
    spares: list[str]
    lacks: list[str]
    round: int
    hour: str
    town: Town
    topics: list[str]
    prices: dict[str, float]
    place: Spot
    places: list[Spot]
    company: list[Face]
    acquaintances: dict[int, str]  # those they could name and send word to
    law: Constitution
    bans: dict[str, list[Binding[Norm]]]
    duties: list[Binding[Conduct]]
    ballots: list[Ballot]
    last_vote: int
    defeated: list[str]
    groups: dict[int, Group]  # their own, and those of the people here
    debts: list[Loan]
    confined: bool
    staging: Staging
    sights: dict[str, Any]  # what each arena shows them
    lore: Sequence[str] = ()  # what they know from the society's documents, if it has any

    @property
    def loyalty(self) -> float:
        return self.me.stances[THE_RULES].value

    @property
    def risk(self) -> float:
        """The chance of being caught here, as far as they can judge it."""
        informers = 0 if self.law.anonymous else 0.03 * len(self.company)
        return min(1.0, self.law.official_eyes(self.place.kind) + informers)

    def unsaid(self, words: str) -> str:
        """The words, unless they remember saying or hearing them lately."""
        return "" if any(words in memory.text for memory in self.me.recent) else words

    def say(self, phrase: str) -> str:
        return say(self.town.language, phrase)


class Eyes:
    """Builds views of a stage as it stands; what is the same for everyone is worked out once."""

    def __init__(self, stage: Stage, senses: Mapping[str, Callable[[Stage, Citizen], Any]]) -> None:
        self._stage, self._senses = stage, senses
        self._looks: dict[int, Looks] = {}
        self._topics = topics(stage.state)
        self._spots = {id: Spot(id, p.name, p.kind) for id, p in stage.state.places.items()}
        self._places = [
            self._spots[id]
            for id, p in stage.state.places.items()
            if p.closed_until < stage.state.round or p.kind == "residential"
        ]
        self._masks: dict[int, int] = {}
        if stage.law.anonymous:
            luck = Luck(stage.state.seed, day_of(stage.state.round), 0, "masks")
            self._masks = {id: n for n, id in enumerate(luck.shuffled([*stage.state.citizens]), 1)}
        self._debts: dict[int, list[Loan]] = {}
        for loan in stage.state.loans:
            self._debts.setdefault(loan.borrower, []).append(loan)

    def view(self, me: Citizen) -> View:
        stage = self._stage
        state, law = stage.state, stage.law
        company = [self._face(me, other) for other in stage.company(me)]
        company.sort(key=lambda face: face.looks.number)
        place, own = self._spots[me.place], self._looks_of(me)
        moment = Moment(me, state.round, place.kind, bool(company))
        factions = [me.faction, *(face.looks.faction for face in company)]
        return View(
            me=me,
            spares=own.spares,
            lacks=own.lacks,
            round=state.round,
            hour=hour_of(state.round),
            town=state.town,
            topics=self._topics,
            prices=state.prices,
            place=place,
            places=self._places,
            company=company,
            acquaintances={} if law.anonymous else {id: state.name(id) for id in me.ties},
            law=law,
            bans=law.bans(moment),
            duties=law.duties(moment),
            ballots=[self._ballot(me, proposal) for proposal in state.proposals.values()],
            last_vote=state.last_vote,
            defeated=state.defeated,
            groups={
                id: self._group(me, id) for id in dict.fromkeys(factions) if id in state.factions
            },
            debts=self._debts.get(me.id, []),
            confined=me.confined_until >= state.round,
            staging=state.staging,
            sights={name: perceive(stage, me) for name, perceive in self._senses.items()},
        )

    def _face(self, me: Citizen, other: Citizen) -> Face:
        tie = recognised(self._stage, me, other.id)
        quarrel = dispute_between(self._stage.state, me.id, other.id) is not None
        return Face(other.id, self._looks_of(other), tie, tie.trust if tie else 0.0, quarrel)

    def _ballot(self, me: Citizen, p: Proposal) -> Ballot:
        can_vote = "deciders" in me.classes and me.id not in p.votes
        return Ballot(p.id, p.text, self._stage.known(p.proposer), p.rule, p.repeals, can_vote)

    def _group(self, me: Citizen, id: int) -> Group:
        f = self._stage.state.factions[id]
        members = f.members if me.faction == id and not self._masks else []
        return Group(f.id, f.name, f.topic, f.side, f.charter, len(f.members), f.seat, members)

    def _looks_of(self, citizen: Citizen) -> Looks:
        if citizen.id not in self._looks:
            law, held = self._stage.law, citizen.holdings
            masked = bool(law.anonymous)
            self._looks[citizen.id] = Looks(
                number=self._masks.get(citizen.id, citizen.id),
                name=self._stage.say("a masked stranger") if masked else citizen.name,
                role="" if masked else citizen.role,
                influence=0 if masked else held["influence"],
                faction=citizen.faction,
                armed=held["weapons"] > 0,
                hungry=citizen.hungry,
                spares=spares(law, citizen),
                lacks=lacks(law, citizen),
                mood=citizen.mood if law.exposes("feelings") else None,
                holdings=held if law.exposes("holdings") else None,
            )
        return self._looks[citizen.id]


def spare(law: Constitution, citizen: Citizen, resource: str) -> int:
    """How much of it they could part with and stay at ease."""
    return citizen.holdings[resource] - int(STOCK_DAYS * law.needs.get(resource, 1))


def spares(law: Constitution, citizen: Citizen) -> list[str]:
    return [resource for resource in law.needs if spare(law, citizen, resource) > 1]


def lacks(law: Constitution, citizen: Citizen) -> list[str]:
    held = citizen.holdings
    short = [resource for resource, need in law.needs.items() if held[resource] < SHORT_DAYS * need]
    return [*short, "money"] if held["money"] < SHORT_OF_MONEY else short
