"""One pass over a run's record, keeping what a report can use."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from mirosociety.report.shape import Claim, Moment
from mirosociety.store.record import Record
from mirosociety.world.clock import day_of, days, hour_of
from mirosociety.world.events import Event, Line, spell
from mirosociety.world.state import THE_RULES, Faction, State

PERIOD = 30  # days
SAMPLES = 24  # steps of a sparkline
MOST_SAMPLED = 5000  # of all sparklines together, since each step reads a whole snapshot
STIRRING = 0.45  # lighter events add nothing to a round's commotion
SAME_KIND, SAME_ACTOR = 0.15, 0.05  # what an event loses for each like it already picked
MILESTONES = ("founded", "split", "dissolved", "passed", "repealed", "converted")
OUTSPOKEN = ("converted", "protest", "comply", "defect")


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that the record shows: one event, or a count or measure with its examples."""

    id: str
    line: Line
    events: list[Event]


@dataclass(slots=True)
class Day:
    counts: Counter[str] = field(default_factory=Counter)  # by kind
    best: dict[str, Event] = field(default_factory=dict)  # the most telling of each kind


def interest(event: Event) -> float:
    """A citizen's own words add to it, and a motion matters less than the vote on it."""
    worded = bool(event.words and event.choice and event.choice.by == "model")
    momentous = bool(worded and event.choice and event.choice.momentous)
    return (
        event.weight + 0.1 * worded + 0.2 * momentous - 0.2 * (event.kind in ("propose", "repeal"))
    )


def varied(events: Iterable[Event], most: int, told: Sequence[Event] = ()) -> list[Event]:
    """The most telling, the best first, passing over more of the same and of what is `told`."""
    lines = [event.line for event in told]
    left, picked = [event for event in events if event.line not in lines], list[Event]()
    seen = Counter(key for event in told for key in (event.kind, event.actor) if key)
    while left and len(picked) < most:
        best = max(
            left,
            key=lambda e: interest(e) - SAME_KIND * seen[e.kind] - SAME_ACTOR * seen[e.actor or 0],
        )
        picked.append(best)
        seen.update(key for key in (best.kind, best.actor) if key)
        left = [event for event in left if event.line != best.line]
    return picked


def in_order(events: Iterable[Event]) -> list[Event]:
    return sorted({e.id: e for e in events}.values(), key=lambda e: (e.round, e.number))


def fact_of(event: Event) -> Fact:
    return Fact(f"e{event.id}", [f"Day {day_of(event.round)}: ", *event.line], [event])


class Chronicle:
    def __init__(self, record: Record, last: int) -> None:
        start, end = record.state(0), record.state(last)
        assert start and end
        self.record, self.start, self.end = record, start, end
        self.day = day_of(end.round)
        self.metrics = list({day_of(r): row for r, row in record.metrics(0, end.round)}.values())
        self.days = [Day() for _ in self.metrics]
        self.milestones: list[Event] = []
        self.deeds: defaultdict[str, Counter[int]] = defaultdict(Counter)  # who did each kind
        self.first_deeds: dict[tuple[str, int], Event] = {}
        self.last_words: dict[int, Event] = {}  # each citizen's latest stand
        self.dealings: dict[tuple[int, bool], tuple[float, Event]] = {}  # best gain, worst loss
        self.peak: list[Event] = []  # the round with the most commotion
        self.moments: dict[str, Moment] = {}  # those cited so far
        for _, events in record.events(1, end.round):
            self.peak = max(self.peak or events, events, key=_commotion)
            for event in events:
                self._note(event)
        self.factions = self._factions()

    def _note(self, event: Event) -> None:
        day, kind = self.days[day_of(event.round)], event.kind
        day.counts[kind] += 1
        if kind not in day.best or interest(event) > interest(day.best[kind]):
            day.best[kind] = event
        if kind in MILESTONES:
            self.milestones.append(event)
        if event.actor:
            self.deeds[kind][event.actor] += 1
            self.first_deeds.setdefault((kind, event.actor), event)
            on_the_rules = event.choice and event.choice.target == THE_RULES
            if kind in OUTSPOKEN or (kind == "speak" and on_the_rules):
                self.last_words[event.actor] = event
        gains: defaultdict[int, float] = defaultdict(float)
        for giver, taker, resource, count in event.moves if event.weight else ():
            worth = count * (1 if resource == "money" else self.end.prices.get(resource, 0))
            gains[taker] += worth
            gains[giver] -= worth
        for party, gain in gains.items():
            if (size := abs(gain) * event.weight) > self.dealings.get((party, gain > 0), (0,))[0]:
                self.dealings[party, gain > 0] = (size, event)

    def _factions(self) -> dict[int, tuple[Faction, Event | None]]:
        """Each with the event that ended it. A state holds only the living ones."""
        found: dict[int, tuple[Faction, Event | None]] = {}
        for ending in (event for event in self.milestones if event.kind == "dissolved"):
            said = self.spell(ending.line).casefold()
            before = self.state(ending.round - 1).factions.values()
            named = [faction for faction in before if faction.name.casefold() in said]
            if faction := max(named, key=lambda faction: len(faction.name), default=None):
                found[faction.id] = (faction, ending)
        return found | {id: (faction, None) for id, faction in self.end.factions.items()}

    def state(self, round: int) -> State:
        state = self.end if round >= self.end.round else self.record.state(round)
        assert state
        return state

    @property
    def periods(self) -> list[tuple[int, int]]:
        return [(d, min(d + PERIOD - 1, self.day)) for d in range(1, self.day + 1, PERIOD)]

    def stances(self) -> dict[int, dict[int, float]]:
        """On evenly spaced days, where each resident stood on the rules."""
        steps = min(SAMPLES, max(2, MOST_SAMPLED // len(self.end.citizens)))
        sampled = sorted({round(self.day * step / steps) for step in range(steps + 1)})
        return {
            day: {c.id: c.stances[THE_RULES].value for c in self.state(days(day)).residents}
            for day in sampled
        }

    def events(self, first: int, last: int, *kinds: str) -> list[Event]:
        """The most telling event of each kind, or of the given kinds, on each of those days."""
        best = (event for day in self.days[first : last + 1] for event in day.best.values())
        return in_order(event for event in best if not kinds or event.kind in kinds)

    def count(self, first: int, last: int, *kinds: str) -> int:
        return sum(day.counts[kind] for day in self.days[first : last + 1] for kind in kinds)

    def spell(self, line: Line) -> str:
        return spell(line, self.end.name)

    def cite(self, events: Iterable[Event]) -> list[str]:
        cited = {event.id: event for event in events}
        for id, event in cited.items():
            when = (event.round, day_of(event.round), hour_of(event.round))
            self.moments[id] = Moment(id, *when, self.spell(event.line))
        return list(cited)

    def claim(self, line: Line, events: list[Event], by_model: bool = False) -> Claim:
        day = day_of(events[0].round)
        return Claim(self.spell(line), self.cite(events), day, "model" if by_model else "record")


def _commotion(events: list[Event]) -> float:
    return sum(event.weight**3 for event in events if event.weight >= STIRRING)
