"""What citizens choose, and the record of what happened."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

COMMONS = 0  # holds what the town owns together
OUTSIDE = -1  # where goods come from and go to
MOST_AMOUNT = 1_000_000  # of any number in a choice

DecidedBy = Literal["model", "instinct", "failed", "script", "player"]
Side = Literal["none", "for", "against", "buy", "sell"]
# Text and citizen ids, in turn. Names are put in by the reader, so no text can pose as a link.
Line = list[str | int]
Argument = bool | int | float | str
Move = tuple[int, int, str, int]  # from, to, what, how many


@dataclass(slots=True)
class Choice:
    """One typed action, the same from a model, from instinct or from a person."""

    action: str
    target: int | None = None  # a citizen, place, topic, rule, group or proposal
    side: Side = "none"
    item: str | None = None
    amount: int = 0
    words: str = ""
    arguments: dict[str, Argument] = field(default_factory=dict)  # an arena's own
    thought: str = ""
    feels: str = ""
    wants: str = ""
    fears: str = ""
    by: DecidedBy = "instinct"
    momentous: bool = False  # by its maker's own account, the words will not be forgotten
    thwarted: str = ""  # what they would have done, had nature allowed it
    untrue: bool = False  # a player's words, which their character knows to be false

    @property
    def deliberate(self) -> bool:
        """Somebody meant just this, so no gesture, lie or word is added to it."""
        return self.by in ("model", "player")


@dataclass(slots=True)
class Event:
    round: int
    kind: str
    line: Line
    weight: float  # how much it is worth telling, from 0 (routine) to 1
    number: int = 0  # within its round
    actor: int | None = None
    target: int | None = None  # a citizen
    place: int | None = None
    words: str = ""
    private: bool = False  # whispered, or done in secret
    witnesses: list[int] = field(default_factory=list)  # who learnt of it, beside the actor
    moves: list[Move] = field(default_factory=list)
    rule: int | None = None
    follows: int | None = None  # the number of the event that this one answers or results from
    outside: bool = False  # pressure or the user, not the town's own doing
    choice: Choice | None = None  # on the one event that stands for a citizen's turn
    details: dict[str, Argument] = field(default_factory=dict)  # what an arena's viewer reads back

    @property
    def id(self) -> str:
        return f"{self.round}.{self.number}"


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    events: list[Event]
    metrics: dict[str, float]


def roll_call(citizens: list[int]) -> Line:
    return [part for id in citizens for part in (", ", id)][1:]


def spell(line: Line, name: Callable[[int], str]) -> str:
    return "".join([part if isinstance(part, str) else name(part) for part in line])
