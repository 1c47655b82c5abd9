"""Everything that is true of a town at one moment. A snapshot is this and nothing else."""

from dataclasses import dataclass, field
from typing import Any, Literal

from mirosociety.world.clauses import PlaceKind, Who
from mirosociety.world.clock import day_of, days
from mirosociety.world.events import Line
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import Product, Rule, Staging, Temperament, TieKind, Town, Traits

NEVER = -1000  # a round long before the first
LATELY = days(30)
THE_RULES = 0  # the topic that every town has; its tensions are topics 1, 2, ...

Plan = Literal["provide", "obey", "resist", "persuade", "organise", "profit", "help", "hide"]
Charter = Literal["vote as one", "feed our own", "never inform"]
Holdings = dict[str, int]


@dataclass(slots=True)
class Tie:
    kind: TieKind | Literal["acquaintance"]
    trust: float  # -1 to 1
    met: int = 0  # the last round with contact


@dataclass(slots=True)
class Memory:
    round: int
    text: str
    weight: float
    about: int | None = None


@dataclass(slots=True)
class Hearsay:
    """A claim as one citizen holds it. Whether it is true is not theirs to know."""

    text: str
    subject: int | None
    source: int | None  # who told them; none if they saw it or made it up
    believed: bool
    round: int


@dataclass(slots=True)
class Stance:
    value: float  # -1 (against) to 1 (for)
    confidence: float  # 0 to 1
    root: float  # where their character pulls it back to


@dataclass(slots=True)
class Citizen:
    id: int
    name: str
    role: str
    makes: Product
    age: int
    temperament: Temperament
    traits: Traits
    background: str
    voice: str
    goals: list[str]
    beliefs: list[str]
    skill: float
    home: int
    workplace: int
    place: int
    holdings: Holdings
    stances: list[Stance]  # one for each topic
    plan: Plan
    ties: dict[int, Tie] = field(default_factory=dict)
    mood: float = 0.0  # -1 to 1
    fear: float = 0.0  # 0 to 1
    feeling: str = ""  # in their own words, from the last deliberation
    wanting: str = ""  # likewise
    recent: list[Memory] = field(default_factory=list)
    core: list[Memory] = field(default_factory=list)
    heard: dict[int, Hearsay] = field(default_factory=dict)  # by claim
    refusal: str = ""  # why their last deliberate choice came to nothing
    faction: int | None = None
    classes: list[Who] = field(default_factory=list)
    heading: int | None = None  # where they chose to be next round
    hungry: bool = False
    earned: list[Holdings] = field(default_factory=lambda: [{}, {}, {}])  # in the last three rounds
    output: float = 0.0  # a running average of what their work is worth each day
    balance: int = 0  # what the rules gave them today, less what they took, in money
    last_balance: int = 0  # the same for yesterday
    did: list[str] = field(default_factory=list)  # today's actions
    owed: list[tuple[int, int]] = field(default_factory=list)  # today's duties: (rule, clause)
    evading: list[int] = field(default_factory=list)  # rules whose next levy they hide from
    broke: dict[int, int] = field(default_factory=dict)  # rule: the last round they broke it
    protested: int = NEVER
    clashed: int = NEVER  # the last round in which they wronged someone or were wronged
    punished: int = NEVER
    confined_until: int = NEVER  # locked up or laid up, through that round
    deliberated: int = 0
    stirred_until: int = NEVER  # news makes them likelier to deliberate, through that round
    gone: bool = False
    institution: bool = False

    def confine(self, until: int) -> None:
        self.confined_until = max(self.confined_until, until)


@dataclass(slots=True)
class Note:
    round: int
    author: int
    text: str
    topic: int | None
    value: float
    readers: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Place:
    id: int
    name: str
    kind: PlaceKind
    builder: int | None = None
    closed_until: int = NEVER
    notes: list[Note] = field(default_factory=list)


@dataclass(slots=True)
class Statute:
    """A rule's life in this town."""

    id: int
    rule: Rule
    bites: list[int]  # for each clause, how often it changed what happened
    since: int = 0  # the first round in which it binds; 0 for a founding rule
    proposer: int | None = None  # none unless the town voted it in
    repealed: int | None = None  # the round in which it ended
    kept: int = 0
    broken: int = 0
    punished: int = 0


@dataclass(slots=True)
class Proposal:
    id: int
    proposer: int
    text: str
    closes: int
    rule: Rule | None = None  # none for a repeal, and until the words have been read
    repeals: int | None = None
    votes: dict[int, bool] = field(default_factory=dict)


@dataclass(slots=True)
class Faction:
    """A group. Once it has built a seat of its own, it is an institution."""

    id: int
    name: str
    founder: int
    founded: int
    topic: int  # its purpose is to be for or against this
    side: int  # 1 or -1
    charter: Charter
    members: list[int]
    peak: int = 1
    seat: int | None = None


@dataclass(slots=True)
class Dispute:
    parties: tuple[int, int]
    opened: int
    heat: float


@dataclass(slots=True)
class Claim:
    id: int
    line: Line
    subject: int | None
    true: bool  # as far as the record shows
    round: int
    trail: dict[int, int | None]  # who heard it from whom; none for a witness or its inventor
    breach: tuple[int, int | None] | None = None  # the (rule, clause) broken, while unpunished


@dataclass(slots=True)
class Loan:
    lender: int
    borrower: int
    owed: int
    due: int


@dataclass(slots=True)
class Ware:
    """Something that people need and trade. Clauses know it by its kind."""

    kind: Literal["food", "goods"]
    need: float  # a day, for each person
    price: float  # the usual one
    ample: float  # the stock at which prosperity in it is halfway


def town_wares() -> dict[str, Ware]:
    return {"food": Ware("food", 2, 2.0, 8), "goods": Ware("goods", 1, 3.0, 5)}


@dataclass(slots=True)
class Pending:
    """A deliberation under way, with the question as it was put."""

    citizen: int
    due: int
    system: str
    user: str
    faces: dict[int, int]  # the numbers that the prompt gave to people, and their ids
    menu: list[str] = field(default_factory=list)  # if a reply may name only some of the actions


@dataclass(slots=True)
class Pressure:
    calm: int = 0  # rounds in a row of high stability and low conflict
    dull: int = 0  # rounds in a row with nothing of note
    applied: int = 0


@dataclass(slots=True)
class Tally:
    """Running counts for the summary and the quality check."""

    decisions: dict[str, int] = field(
        default_factory=lambda: {"model": 0, "instinct": 0, "failed": 0}
    )
    chosen: dict[str, int] = field(default_factory=dict)  # the model's actions
    speeches: int = 0  # the model's
    repeats: int = 0  # of those, how many echoed one of the latest
    latest: list[str] = field(default_factory=list)
    agreed: int = 0  # rounds in which nobody differed on any topic
    eventful: int = 0  # rounds in which the town did something of note


@dataclass(slots=True)
class State:
    seed: int
    town: Town
    staging: Staging
    places: dict[int, Place]
    citizens: dict[int, Citizen]
    statutes: dict[int, Statute]
    pressure: Pressure | None  # none when switched off
    round: int = 0
    speed: Literal["live", "fast"] = "live"
    quota: int | None = None  # at most this many deliberate in a round, when a model is slow
    commons: Holdings = field(default_factory=dict)
    prices: dict[str, float] = field(default_factory=dict)
    wares: dict[str, Ware] = field(default_factory=town_wares)
    harvest: float = 1.0  # the weather's effect on food; it drifts back to 1
    deciders: list[int] = field(default_factory=list)
    seated: tuple[str, int] = ("", 0)  # under which government they were chosen, and when
    proposals: dict[int, Proposal] = field(default_factory=dict)  # the open ones
    last_vote: int = NEVER
    defeated: list[str] = field(default_factory=list)  # the latest proposals to fail
    factions: dict[int, Faction] = field(default_factory=dict)  # the living ones
    disputes: dict[str, Dispute] = field(default_factory=dict)
    claims: dict[int, Claim] = field(default_factory=dict)
    loans: list[Loan] = field(default_factory=list)
    pending: list[Pending] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)
    arenas: dict[str, Any] = field(default_factory=dict)  # each arena's own state, by its name
    tally: Tally = field(default_factory=Tally)
    ending: str = ""  # why an arena ended the run with this round

    def luck(self, who: int, purpose: str) -> Luck:
        return Luck(self.seed, self.round, who, purpose)

    def next_id(self, kind: str) -> int:
        self.counters[kind] = self.counters.get(kind, 0) + 1
        return self.counters[kind]

    def name(self, citizen: int) -> str:
        return self.citizens[citizen].name

    @property
    def residents(self) -> list[Citizen]:
        return [citizen for citizen in self.citizens.values() if not citizen.gone]

    @property
    def in_force(self) -> list[Statute]:
        return [statute for statute in self.statutes.values() if statute.repealed is None]

    def lately_repealed(self, round: int) -> list[Statute]:
        """Of the user's own rules, which a town's description and habits may still echo."""
        given = (statute for statute in self.statutes.values() if statute.proposer is None)
        return [it for it in given if it.repealed and 0 <= round - it.repealed < LATELY]

    def wealth(self, citizen: Citizen) -> float:
        """Their wares and money at today's prices."""
        held, prices = citizen.holdings, self.prices
        worth: float = held["money"]
        for name in self.wares:
            worth += held[name] * prices[name]
        return worth

    def stuff(self, resource: str = "all") -> list[str]:
        """The holdings that a clause or an effect means by "all", "food" and so on."""
        if resource not in ("all", "food", "goods"):
            return [resource]
        wares = [name for name, ware in self.wares.items() if resource in ("all", ware.kind)]
        return wares + ["money"] * (resource == "all")

    def portions(self, resource: str, count: int) -> Holdings:
        """That much of a resource, split among its wares. The odd units go round."""
        names = self.stuff(resource)
        turns = ((day_of(self.round) + index) % len(names) for index in range(len(names)))
        return {name: (count + turn) // len(names) for name, turn in zip(names, turns, strict=True)}


def clamp(value: float, low: float = -1.0, high: float = 1.0) -> float:
    """Cut to three places too, which keeps snapshots small."""
    return int((low if value < low else high if value > high else value) * 1000) / 1000
