"""Whether a model's sentence keeps to the facts that it cites.

A model knows people only as {7}. Whatever else looks like a name, a quotation or a figure must be
found in those facts. What cannot be told from a name counts as one.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from mirosociety.report.chronicle import Chronicle, Fact
from mirosociety.report.tongues import ENGLISH, Tongue
from mirosociety.world.events import Event, Line

LATIN = "[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]"
CASED = "".join(c for c in map(chr, range(0x2DFF)) if c.isalpha() and c.lower() != c.upper())
CASED_WORD = re.compile(rf"[{CASED}]+|[^\s¡¿(]")
SPEECH = re.compile("[“«「].*[”»」]", re.DOTALL)  # in a line of the record
PERSON = re.compile(r"\{(\d{1,6})\}")
QUOTATION = re.compile(
    r"""“[^”]*”|"[^"]*"|«[^»]*»|„[^“”]*[“”]|「[^」]*」|『[^』]*』|《[^》]*》"""
    rf"""|(?<!{LATIN})['‘].+?['’](?!{LATIN})"""
)
# Any other mark might dress up a name or a quotation.
PUNCTUATION = frozenset(" .,;:!?¡¿'’()%-–—…。、")
SENTENCE_END = re.compile(r"[!?。]|\.(?!\d)")
DIGITS = r"\d+(?:[.,]\d+)*"
LONGEST_WORD = 12  # characters, in a script without spaces


class Unfounded(Exception):
    """Why a sentence cannot be shown, in words for the model."""


@dataclass(frozen=True)
class Checker:
    run: Chronicle
    tongue: Tongue

    def check(self, text: str, facts: Sequence[Fact]) -> Line:
        """The sentence, with its people, if all of it is founded on `facts`."""
        line: Line = [int(p) if i % 2 else p for i, p in enumerate(PERSON.split(text)) if p]
        people = [part for part in line if isinstance(part, int)]
        for person in people:
            if not any(person in fact.line for fact in facts):
                raise Unfounded(f"{{{person}}} is not in the lines that it cites")
        said = self.run.spell(line)
        sources = [self.run.spell(fact.line) for fact in facts]
        events = [event for fact in facts for event in fact.events]
        for quotation in QUOTATION.findall(said):
            self._check_quotation(quotation, people, sources, events)
        if not any(map(str.isalpha, said)):
            raise Unfounded("it says nothing")
        prose = _plain(QUOTATION.sub(_unquoted, said))
        self._check_names(prose, people, sources)
        self._check_figures(prose, people, sources)
        return line

    @property
    def _rules(self) -> list[str]:
        return [statute.rule.text for statute in self.run.start.statutes.values()]

    def _scenery(self, people: list[int]) -> list[str]:
        """What any sentence about these people may name."""
        town, citizens = self.run.end.town, self.run.end.citizens
        places = [place.name for place in town.places]
        return [town.name, *places, *town.resources.values(), *(citizens[id].role for id in people)]

    def _check_quotation(
        self, quotation: str, people: list[int], sources: list[str], events: list[Event]
    ) -> None:
        if any(_holds(rule, quotation) for rule in self._rules):
            return
        if not any(_holds(words, quotation) for it in sources for words in SPEECH.findall(it)):
            raise Unfounded(f"the quotation {quotation} is not in the lines that it cites")
        speakers = {e.actor for e in events if _holds(e.words, quotation)}
        # A line with nobody's words in it quotes a law, which anyone may repeat.
        law = any(not e.words and _holds(self.run.spell(e.line), quotation) for e in events)
        if people and speakers and not law and speakers.isdisjoint(people):
            raise Unfounded(f"someone else said {quotation}")

    def _check_names(self, prose: str, people: list[int], sources: list[str]) -> None:
        deeds = [SPEECH.sub("|", it) for it in sources]  # speech is no proof that someone exists
        topics = [tension.topic for tension in self.run.end.town.tensions]
        known = _plain(" | ".join([*deeds, *self._scenery(people), *topics, *self._rules]))
        for mark in prose:
            if not (mark.isalnum() or mark in known or mark in PUNCTUATION):
                raise Unfounded(f"it holds the mark {mark}")
        if names := [*self._cased(prose, known), *self._uncased(prose, known)]:
            raise Unfounded(f"“{names[0]}” might be a name; use other words. {self.tongue.advice}")

    def _check_figures(self, prose: str, people: list[int], sources: list[str]) -> None:
        """A number within a name is no figure, and the run's length needs no citation."""
        for name in (*self._scenery(people), *map(self.run.end.name, people)):
            prose = re.sub(rf"(?<![a-z0-9]){re.escape(_plain(name))}(?![a-z0-9])", "|", prose)
        prose = re.sub(rf"(?<![\d.,第]){self.run.day} ?(days|días|jours|天)", "|", prose)
        founded = {f for s in sources for t in (ENGLISH, self.tongue) for f in figures(s, t)}
        for kind, figure in figures(prose, self.tongue):
            if (kind, figure) not in founded:
                raise Unfounded(f"the {kind} {figure} is not in the lines that it cites")

    def _cased(self, prose: str, known: str) -> Iterator[str]:
        """What `known` lacks of: capitalised phrases, first words, and words in a foreign script."""
        openers = self.tongue.openers | self.tongue.numbers.keys()
        for sentence in SENTENCE_END.split(prose):
            words = CASED_WORD.findall(sentence)
            for word in filter(str.islower, words):
                foreign = self.tongue.characters or not re.fullmatch(f"{LATIN}+", word)
                opening = word == words[0] and word not in openers
                if (foreign or opening) and not _has(known, word):
                    yield word
            for index, (before, word) in enumerate(pairwise([":", *words])):
                if before == ":" and word.lower() in openers:
                    words[index] = word.lower()
            for capitalised, run in groupby(words, lambda word: word != word.lower()):
                name = " ".join(run)
                if capitalised and name != "Day" and not _has(known, name):
                    yield name

    def _uncased(self, prose: str, known: str) -> Iterator[str]:
        """In scripts without capitals, what cannot be pieced together from listed or known words."""
        for uncased, letters in groupby(prose, lambda c: c.isalpha() and c not in CASED):
            text = "".join(letters)
            if uncased and text not in known.split() and (rest := self._unpieced(text, known)):
                yield rest[:3]

    def _unpieced(self, text: str, known: str) -> str:
        """What is left after the longest beginning that such words make up."""
        tongue, reached = self.tongue, {0}
        lists = (tongue.characters, tongue.numbers, tongue.compounds, tongue.idioms)
        for start in range(len(text)):
            if start not in reached:
                continue
            for length in range(1, LONGEST_WORD):
                word = text[start : start + length]
                if any(word in words for words in lists) or (len(word) > 1 and word in known):
                    reached.add(start + len(word))
        return text[max(reached) :]


def figures(text: str, tongue: Tongue) -> Iterator[tuple[str, str]]:
    """Each day and each other figure in a text, whether in digits or in words."""
    text = _plain(text).lower()
    spaced = not tongue.characters
    for idiom in tongue.idioms:
        text = re.sub(rf"\b{idiom}\b" if spaced else f"(?<![十百]){idiom}", "|", text)
    word = "|".join(sorted(tongue.numbers, key=len, reverse=True))
    spelt = rf"\b(?:{word})(?:[ -](?:{word}))*\b" if spaced else f"(?:{word})+"
    number = f"{DIGITS}(?: ?%)?|{spelt}"
    span = rf"{tongue.day}(?:{number})(?: ?(?:{tongue.until}|[-–]) ?(?:{number}))?"
    for days in re.findall(span, text):
        yield from (("day", _value(found, tongue)) for found in re.findall(number, days))
    rest = re.sub(span, "|", text)
    yield from (("figure", _value(found, tongue)) for found in re.findall(number, rest))


def _value(number: str, tongue: Tongue) -> str:
    """In one form, so that "twelve" matches "12". What has no plain value must match as it is."""
    if number[0].isdigit():
        digits = re.sub(r"[.,](?=\d{3}(?!\d))", "", number).replace(",", ".")
        return digits.rstrip("0").rstrip(".") if "." in digits else digits
    words = list(number) if tongue.characters else re.split("[ -]", number)
    match [tongue.numbers[word] for word in words]:
        case [value] if value:
            return str(value)
        case [tens, units] if tens in range(10, 100, 10) and 0 < units < 10:
            return str(tens + units)
        case [tens, 10, *units] if tongue.characters and 1 < tens < 10 and len(units) < 2:
            return str(10 * tens + sum(units))
    return number


def _unquoted(quotation: re.Match[str]) -> str:
    """If it has a full stop of its own, it is like a colon: a sentence may or may not follow."""
    return " - : " if quotation[0][-2] in ".!?" else " - "


def _plain(text: str) -> str:
    """Look-alike letters and digits made ordinary."""
    return unicodedata.normalize("NFKC", text)


def _has(text: str, words: str) -> bool:
    return bool(re.search(rf"(?<!{LATIN}){re.escape(words)}(?!{LATIN})", text))


def _holds(saying: str, quotation: str) -> bool:
    """Word for word, whatever the case and the punctuation."""
    whole, part = (" ".join(re.findall(r"\w+", _plain(t).casefold())) for t in (saying, quotation))
    return bool(part) and _has(whole, part)
