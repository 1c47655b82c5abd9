"""What a society's documents hold. It is plain data, stored with the run; ids are list positions."""

import re
from dataclasses import dataclass, field
from sys import maxsize
from typing import Literal

from pydantic import TypeAdapter

Kind = Literal["person", "institution", "place", "thing"]
Outlook = Literal["hopeful", "grim", "neutral"]
# A closed vocabulary, or two passages read apart could never be seen to contradict each other.
Relation = Literal[
    "has father", "has mother", "was born in",
    "lives in", "works as", "is led by", "is married to", "has status", "amounts to",
    "is kin of", "works with", "supports", "opposes", "owns", "must", "must not", "may", "did", "is",
]  # fmt: skip
FOR_GOOD: tuple[Relation, ...] = ("has father", "has mother", "was born in")
ONE_AT_A_TIME: tuple[Relation, ...] = (
    *FOR_GOOD, "lives in", "works as", "is led by", "is married to", "has status", "amounts to",
)  # fmt: skip
NOBODY = -1  # as who knows: someone whom the documents do not name


@dataclass(frozen=True, slots=True)
class When:
    """A day of the run; within day 0, a date if both sides have one, or else a place in the text."""

    day: int = 0
    date: str = ""  # 1920, 1920-01 or 1920-01-16
    passage: int = maxsize

    def after(self, other: "When") -> bool:
        if self.day != other.day:
            return self.day > other.day
        shared = min(len(self.date), len(other.date))
        if self.date[:shared] != other.date[:shared]:
            return self.date > other.date
        return self.passage > other.passage


@dataclass(frozen=True, slots=True)
class Passage:
    source: str
    heading: str
    text: str
    day: int = 0  # above 0 for a scene of the story

    @property
    def prose(self) -> str:
        """Without Markdown's headings, which `heading` holds."""
        lines = (re.subn(r"^#+ ", "", line) for line in self.text.splitlines())
        return "\n".join(line for line, marked in lines if not (marked and line in self.heading))


@dataclass(slots=True)
class Entity:
    name: str
    kind: Kind
    spellings: list[str]
    about: str = ""
    real: bool = False
    passages: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Fact:
    subject: int
    relation: Relation
    object: int | None  # an entity, if `value` names one
    value: str
    text: str
    passage: int
    since: When
    until: When | None = None
    believer: int | None = None  # none for a truth
    secret: bool = False
    witnesses: list[int] | None = None  # of its passage, unless that is common knowledge

    @property
    def entities(self) -> set[int]:
        return {id for id in (self.subject, self.object) if id is not None}

    def holds(self, when: When) -> bool:
        return not self.since.after(when) and (self.until is None or self.until.after(when))

    def dated(self, *remarks: str | None) -> str:
        """Its text, with the remarks and when it held."""
        notes = (
            *remarks,
            self.since.date and f"from {self.since.date}",
            self.until and (f"until {self.until.date}" if self.until.date else "no longer so"),
        )
        return f"{self.text} ({', '.join(note for note in notes if note)})".removesuffix(" ()")

    def hidden_from(self, entity: int) -> bool:
        """A secret is its witnesses', and its subject's or believer's. Narration is nobody's."""
        keeper = self.subject if self.believer is None else self.believer
        private = self.secret or self.witnesses is not None
        return self.since.day > 0 or (private and entity not in (keeper, *(self.witnesses or ())))


@dataclass(slots=True)
class Community:
    members: list[int]
    title: str
    summary: str


@dataclass(slots=True)
class Premise:
    title: str
    text: str
    rules: list[str]


@dataclass(slots=True)
class Canon:
    passages: list[Passage] = field(default_factory=list)
    cues: dict[int, str] = field(default_factory=dict)  # what each passage tells, in plain words
    witnesses: dict[int, list[int]] = field(default_factory=dict)  # of each private passage
    entities: list[Entity] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    communities: list[Community] = field(default_factory=list)
    premises: dict[Outlook, Premise] = field(default_factory=dict)
    cast: list[int] = field(default_factory=list)  # the entities that became citizens 1, 2, ...
    unread: int = 0  # passages from which the model could take nothing

    def entity_of(self, citizen: int) -> int:
        return self.cast[citizen - 1] if 1 <= citizen <= len(self.cast) else NOBODY

    def stated(self, fact: Fact) -> str:
        """With whether it is a secret, whose belief it is, and when it held."""
        believer = self.believer_of(fact)
        return fact.dated("a secret" * fact.secret, believer and f"believed by {believer}")

    def believer_of(self, fact: Fact) -> str | None:
        return None if fact.believer is None else self.entities[fact.believer].name

    def holds_together(self) -> bool:
        named = {*self.cast, *(id for group in self.communities for id in group.members)}
        named |= {id for fact in self.facts for id in (*fact.entities, fact.believer or 0)}
        cited = {fact.passage for fact in self.facts}
        cited |= {id for entity in self.entities for id in entity.passages}
        return named <= {*range(len(self.entities))} and cited <= {*range(len(self.passages))}


CANON = TypeAdapter(Canon)
