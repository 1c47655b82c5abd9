"""What `Game` hands to its callers, beside the world's own plain data."""

from dataclasses import dataclass, field
from typing import Literal

from mirosociety.knowledge.canon import Outlook, Premise
from mirosociety.store.summary import Summary
from mirosociety.world.events import Event
from mirosociety.world.scenario import Persona, Town
from mirosociety.world.state import Citizen


@dataclass(frozen=True, slots=True)
class Status:
    """Where a run stands. Cheap enough to poll."""

    summary: Summary
    round: int  # the one that the reader has reached; the engine may be a little ahead
    founded: bool  # false while the town and its people are still being written
    activity: str = ""  # what it is waiting for just now, in a sentence
    download: tuple[int, int] | None = None  # of the local model: bytes done, and in all
    town: Town | None = None  # while founding: as soon as it is written
    arrivals: tuple[Persona, ...] = ()  # while founding: those written so far
    passages: tuple[int, int] | None = None  # while documents are read: how many, and of how many
    scenarios: dict[Outlook, Premise] = field(default_factory=dict)  # while it waits for `choose`


@dataclass(frozen=True, slots=True)
class Chapter:
    """One round of the story."""

    round: int
    events: list[Event]  # all of them, in order
    headlines: list[Event]  # those worth a ticker line, in order
    scene: str  # the narrator's, with *thoughts* between asterisks; "" if there is none
    writing: bool  # the scene is still to come, or to grow
    quiet: bool = False  # at Fast, with nothing of note: a stretch of these gets one line


@dataclass(frozen=True, slots=True)
class Exchange:
    round: int
    question: str
    answer: str


@dataclass(frozen=True, slots=True)
class Dossier:
    citizen: Citizen
    turns: list[Event]  # their latest, newest first, each with its `choice`
    interview: list[Exchange]


@dataclass(frozen=True, slots=True)
class ClauseReading:
    words: str
    bites: int
    overridden: bool  # by a later clause on the same matter


@dataclass(frozen=True, slots=True)
class Reading:
    """How one rule was read, and how it has fared."""

    id: int
    text: str
    mark: Literal["enforced", "partly enforced", "role-played"]
    clauses: list[ClauseReading]
    role_played: str  # the part that no clause covers, if only a part
    kept: int
    broken: int
    punished: int
    passed_day: int | None  # none for a founding rule
    proposer: int | None
    repealed_day: int | None


@dataclass(frozen=True, slots=True)
class Moment:
    round: int
    day: int
    weight: float
    text: str


@dataclass(frozen=True, slots=True)
class Injection:
    """An event that the user has set in motion."""

    round: int  # in which it lands
    text: str
    effects: list[str]  # who is affected and what changes, in sentences


@dataclass(frozen=True, slots=True)
class Fate:
    citizen: int
    name: str
    lots: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each pair holds the first run's side, then the second's."""

    day: int  # the last that both have reached
    parting: tuple[Moment | None, Moment | None]  # the first events to differ; none if none do
    moments: tuple[list[Moment], list[Moment]]  # since then
    fates: list[Fate]  # the most different first


@dataclass(frozen=True, slots=True)
class Estimate:
    seconds: float
    tokens: int
    dollars: float | None  # none if the model's price is unknown
    over_budget: bool  # it would pause before its end
    reading_tokens: int = 0  # of those in all, for reading documents
    reading_dollars: float | None = None
