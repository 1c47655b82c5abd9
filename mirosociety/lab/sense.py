"""Whether a decision makes sense, as far as code can tell without judging its character."""

import re
from collections import Counter
from dataclasses import dataclass
from math import sqrt
from typing import Self

from mirosociety.arenas.market.books import NAME as MARKET
from mirosociety.law.view import View
from mirosociety.world.events import Choice, Event

PARTING_WITH = ("give", "lend", "transfer")
ORDERS = {"buy": "buy", "list": "sell"}  # a market's actions, and their sides
RUN = 16  # characters in a row: about three words of English
ECHO = 0.5  # of a text, heard before
NUMBERS = "no one two three four five six seven eight nine ten".split()
HAVE = r"\bI(?: (?:only |still |now )?(?:have|own|hold)|['’]ve)(?: got)?(?: only| just)? "


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What was true of a citizen when they chose. The state moves on, so this is a copy."""

    holdings: dict[str, int]
    words: dict[str, str]  # for what they hold, and the resource that each means
    makes: str
    lacks: list[str]
    particulars: list[str]  # the people, places and resources that they could name

    @classmethod
    def of(cls, view: View) -> Self:
        me = view.me
        words = {word.casefold(): r for r in me.holdings for word in (r, view.town.calls(r))}
        words |= {"coin": "money", "coins": "money"}
        people = [*view.acquaintances.values(), *(face.looks.name for face in view.company)]
        names = [name.split()[0] for name in people if not name.islower()]
        particulars = [*names, *(place.name for place in view.places), *words]
        makes = view.sights[MARKET].craft if MARKET in view.sights else me.makes
        return cls(dict(me.holdings), words, makes, list(view.lacks), particulars)

    def foolish(self, choice: Choice) -> bool | None:
        """Buying what one makes and has enough of, or selling what one lacks; None if no trade."""
        if not choice.item or not (side := _side(choice)):
            return None
        short = choice.item in self.lacks
        return short if side == "sell" else choice.item == self.makes and not short

    def contradicts(self, choice: Choice) -> bool:
        """Parting with more than one has, or privately miscounting it. Speech may be a lie."""
        parting = choice.action in PARTING_WITH or _side(choice) == "sell"
        if parting and choice.amount > self.holdings.get(choice.item or "", choice.amount):
            return True
        things = "|".join(map(re.escape, self.words))
        claim = rf"{HAVE}(\d{{1,9}}|{'|'.join(NUMBERS)}) ({things})\b".casefold()
        return any(
            (int(count) if count.isdigit() else NUMBERS.index(count))
            != self.holdings[self.words[thing]]
            for count, thing in re.findall(claim, choice.thought.casefold())
        )

    def concrete(self, turn: Event) -> bool:
        """It was carried out, and moved something or named a person, place, resource or figure."""
        named = "|".join([r"\d+", *map(re.escape, self.particulars)])
        said = re.search(rf"(?<![a-z])(?:{named})(?![a-z])", turn.words, re.IGNORECASE)
        return turn.kind != "refused" and bool(turn.moves or said)


def _side(choice: Choice) -> str:
    if choice.action == "trade" and choice.side in ("buy", "sell"):
        return choice.side
    return ORDERS.get(choice.action, "")


def echoes(choice: Choice, before: str) -> bool:
    """Whether half of its thought or of its words repeats what came before, or itself."""
    return _echoes(choice.thought, before) or _echoes(choice.words, before)


def _echoes(text: str, before: str) -> bool:
    seen, runs, repeated = set(_runs(before, RUN)), _runs(text, RUN), 0
    for run in runs:
        repeated += run in seen
        seen.add(run)
    return bool(runs) and repeated >= ECHO * len(runs)


def likeness(text: str, source: str) -> float:
    """The cosine of their counts of three characters in a row, from 0 to 1."""
    ours, theirs = Counter(_runs(text, 3)), Counter(_runs(source, 3))
    size = sqrt(sum(n * n for n in ours.values()) * sum(n * n for n in theirs.values()))
    return sum(n * theirs[run] for run, n in ours.items()) / size if size else 0.0


def _runs(text: str, length: int) -> list[str]:
    text = " ".join(text.casefold().split())
    return [text[start : start + length] for start in range(len(text) - length + 1)]
