"""One round in progress. Every event, memory and movement of goods is made here."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mirosociety.law.constitution import Constitution
from mirosociety.world.clock import ROUNDS_A_DAY
from mirosociety.world.events import COMMONS, OUTSIDE, Event, Line, spell
from mirosociety.world.memory import keep_for_life
from mirosociety.world.phrases import line, say, singular
from mirosociety.world.state import THE_RULES, Citizen, Holdings, Memory, State

NOTICED = 0.3  # lighter events leave no memory in a bystander
FELT = 0.2  # nor, below this, in those who took part
NAMED = 0.7  # words that use one's own name
UNFORGETTABLE = 0.75

Templates = str | Sequence[str]


class Stage:
    def __init__(self, state: State) -> None:
        self.state = state
        self.law = Constitution(state)
        self.events: list[Event] = []
        self.circles: dict[int, list[Citizen]] = {}  # for each citizen, who is within earshot
        self.watching: set[int] = set()  # those who spend this round observing

    def say(self, phrase: str) -> str:
        return say(self.state.town.language, phrase)

    def line(self, template: str, **fields: str | int | Line | None) -> Line:
        return line(self.state.town.language, template, **fields)

    def amount(self, count: int, resource: str) -> str:
        name, english = self.state.town.calls(resource), self.state.town.language in ("", "en")
        # A town's word for a resource is a plural, and "1 loaves" would jar.
        if count == 1 and name.isascii():
            return f"1 {singular(name)}" if english else f"1 × {name}"
        return f"{count} {name}"

    def topic(self, topic: int) -> str:
        return topics(self.state)[topic]

    def company(self, citizen: Citizen) -> list[Citizen]:
        return [other for other in self.circles.get(citizen.id, ()) if not other.gone]

    def tell(
        self,
        kind: str,
        weight: float,
        templates: Templates,
        actor: Citizen | None = None,
        target: Citizen | None = None,
        *,
        to: Iterable[Citizen] = (),
        words: str = "",
        private: bool = False,
        rule: int | None = None,
        follows: Event | None = None,
        lasting: bool = False,
        **fields: str | int | Line,
    ) -> Event:
        """Record an event. Only its actor and those it is told `to` learn of it.

        In a template, {a} is the actor, {t} the target and {place} where the actor is.
        If it is `lasting`, those two remember it for life, whatever its weight.
        """
        state = self.state
        a, t = actor.id if actor else None, target.id if target else None
        if not isinstance(templates, str):
            templates = state.luck(a or 0, "wording").pick(templates)
        place = state.places[actor.place] if actor else None
        text = self.line(templates, a=a, t=t, place=place.name if place else "", **fields)
        if words:
            text = self.line("{deed} “{words}”", deed=text, words=words)
        witnesses = [citizen for citizen in to if citizen is not actor]
        event = Event(
            state.round,
            kind,
            text,
            weight,
            number=len(self.events) + 1,
            actor=a,
            target=t,
            place=place.id if place else None,
            words=words,
            private=private,
            witnesses=[citizen.id for citizen in witnesses],
            rule=rule,
            follows=follows.number if follows else None,
        )
        self.events.append(event)
        if weight >= FELT and kind != "dispute":  # a dispute shows in the faces around them
            self._impress(event, [actor, *witnesses] if actor else witnesses, lasting)
        return event

    def _impress(self, event: Event, citizens: Iterable[Citizen], lasting: bool) -> None:
        shared = Memory(
            event.round, self.as_known(event.line), event.weight, self.known(event.actor)
        )
        for citizen in citizens:
            if citizen.id == event.actor or citizen.id == event.target:
                other = event.target if citizen.id == event.actor else event.actor
                text = self.as_known(event.line, citizen) if self.law.anonymous else shared.text
                own = Memory(event.round, text, round(event.weight + 0.2, 2), self.known(other))
                citizen.recent.append(own)
                if lasting or event.weight >= UNFORGETTABLE:
                    keep_for_life(citizen, own)
                    citizen.stirred_until = event.round + 1
            elif event.words and not self.law.anonymous and _names(event.words, citizen):
                citizen.recent.append(replace(shared, weight=NAMED))
            elif event.weight >= NOTICED:
                citizen.recent.append(shared)

    def known(self, citizen: int | None) -> int | None:
        """Their id, unless anonymity hides it."""
        return None if self.law.anonymous else citizen

    def as_known(self, text: Line, reader: Citizen | None = None) -> str:
        """A line as a citizen can know it: under anonymity, with no name but their own."""
        if not self.law.anonymous:
            return spell(text, self.state.name)
        someone = self.say("someone")
        return spell(text, lambda id: reader.name if reader and id == reader.id else someone)

    def _purse(self, holder: int) -> Holdings:
        return self.state.commons if holder == COMMONS else self.state.citizens[holder].holdings

    def move(self, event: Event, giver: int, taker: int, resource: str, count: int) -> int:
        """Move as much of `count` as the giver has, as part of `event`; returns how much."""
        if giver != OUTSIDE:
            count = min(count, self._purse(giver).get(resource, 0))
        if count <= 0 or giver == taker:
            return 0
        if giver != OUTSIDE:
            self._purse(giver)[resource] -= count
        if taker != OUTSIDE:
            purse = self._purse(taker)
            purse[resource] = purse.get(resource, 0) + count
        event.moves.append((giver, taker, resource, count))
        return count

    def adjust(self, event: Event, citizen: Citizen, resource: str, change: int) -> None:
        """A gain that comes from outside the town, or a loss that leaves it."""
        if change > 0:
            self.move(event, OUTSIDE, citizen.id, resource, change)
        else:
            self.move(event, citizen.id, OUTSIDE, resource, -change)

    def pay(self, event: Event, citizen: Citizen, resource: str, count: int) -> None:
        """A gain that counts as income, so that a tax on income falls on it."""
        earned = citizen.earned[self.state.round % ROUNDS_A_DAY]
        paid = self.move(event, OUTSIDE, citizen.id, resource, count)
        earned[resource] = earned.get(resource, 0) + paid

    def credit(self, event: Event, citizen: Citizen, influence: int) -> None:
        """Standing won or lost in public, which needs a name to stick to."""
        if self.law.anonymous:
            self.law.anonymous.bite()
        else:
            self.adjust(event, citizen, "influence", influence)


def _names(words: str, citizen: Citizen) -> bool:
    first = citizen.name.split()[0]
    return first in words and bool(re.search(rf"{re.escape(first)}(?![a-zà-ÿ])", words))


def topics(state: State) -> list[str]:
    """What citizens take stances on."""
    named = [tension.topic for tension in state.town.tensions]
    named.insert(THE_RULES, say(state.town.language, "the town's rules"))
    return named
