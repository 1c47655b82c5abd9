"""Notes taken apart become one graph: spellings merge, and a later fact closes an earlier one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise

from mirosociety.knowledge.canon import ONE_AT_A_TIME, Canon, Entity, Fact, Kind, When
from mirosociety.knowledge.extraction import Mention, Reading, Statement, Study

ALIKE = 0.93  # as difflib measures it: one letter in a name of fifteen
TITLES = frozenset("mr dr sir prof professor".split())  # not "mrs", who is somebody else
NUMBER = re.compile(r"\d+|\b[ivxlc]+\b")


def plain(name: str) -> str:
    """Without case, accents, punctuation or a leading article."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not "\u0300" <= c <= "\u036f"
    )
    words = re.sub(r"[^\w\s]", "", letters.casefold().replace("-", " ")).split()
    return " ".join(words[1:] if words[:1] == ["the"] and words[1:] else words)


class Names:
    """Which entity a name means. A name that could mean two means neither."""

    def __init__(self, entities: list[Entity]) -> None:
        self._entities = entities
        self._spelt: dict[str, set[int]] = defaultdict(set)
        self._worded: dict[str, set[str]] = defaultdict(set)
        for id, entity in enumerate(entities):
            self._note(id, entity.spellings)

    def find(self, name: str, kind: Kind | None = None) -> int | None:
        key = plain(name)
        fits = self._spelt.get(key) or self._fuller(key, kind) or self._alike(key)
        return next(iter(fits)) if len(fits) == 1 else None

    def enter(self, mention: Mention) -> int:
        id = self.find(mention.name, mention.kind)
        if id is None:
            id = self._namesake(mention)
        if id is None:
            names = [plain(entity.name) for entity in self._entities]
            id = names.index(key) if (key := plain(mention.name)) in names else len(names)
        if id == len(self._entities):
            self._entities.append(Entity(mention.name, mention.kind, []))
        entity = self._entities[id]
        entity.about, entity.real = entity.about or mention.about, entity.real or mention.real
        entity.spellings = [*dict.fromkeys([*entity.spellings, mention.name, *mention.aliases])]
        self._note(id, entity.spellings)
        return id

    def _namesake(self, mention: Mention) -> int | None:
        """An alias may be anyone's: it joins two only as the other's own name, or with a surname."""
        ours = plain(mention.name).split()
        for alias in map(plain, mention.aliases):
            for id in sorted(self._spelt.get(alias, ())):
                theirs = plain(self._entities[id].name).split()
                kin = ours[-1:] == theirs[-1:] != [alias] and mention.kind == "person"
                if kin or theirs == alias.split():
                    return id
        return None

    def _note(self, id: int, spellings: list[str]) -> None:
        for key in map(plain, spellings):
            self._spelt[key].add(id)
            for word in key.split():
                self._worded[word].add(key)

    def _fuller(self, key: str, kind: Kind | None) -> set[int]:
        """People whose longer name holds every word of this one."""
        words = [word for word in key.split() if word not in TITLES]
        if kind not in ("person", None) or not words:
            return set()
        longer = set.intersection(*(self._worded[word] for word in words))
        return {
            id
            for name in longer
            for id in self._spelt[name]
            if self._entities[id].kind == "person" and ("mrs" in name.split()) == ("mrs" in words)
        }

    def _alike(self, key: str) -> set[int]:
        near = {name for word in key.split() for name in self._worded[word]}
        near = {name for name in near if NUMBER.findall(name) == NUMBER.findall(key)}
        near = {name for name in near if ("mrs" in name.split()) == ("mrs" in key.split())}
        return {id for name in get_close_matches(key, near, 2, ALIKE) for id in self._spelt[name]}


def absorb(canon: Canon, readings: Sequence[Reading]) -> None:
    """Entities keep their ids, so a canon can go on learning."""
    names = Names(canon.entities)
    mentions = [(span, mention) for span, notes in readings for mention in notes.entities]
    nearby: dict[range, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for span, mention in sorted(
        mentions, key=lambda it: -len({*plain(it[1].name).split()} - TITLES)
    ):
        entity = canon.entities[entered := names.enter(mention)]
        for name in (mention.name, *mention.aliases):
            nearby[span][plain(name)].add(entered)
        spellings = [name.casefold() for name in (mention.name, *mention.aliases)]
        entity.passages += [
            id
            for id in span
            if any(name in canon.passages[id].text.casefold() for name in spellings)
        ]
    for span, notes in readings:
        for cue in notes.cues if isinstance(notes, Study) else ():
            if 1 <= cue.passage <= len(span):
                canon.cues[passage := span[cue.passage - 1]] = cue.words
                if cue.private:
                    named = (_meant(names, nearby[span], name) for name in cue.witnesses)
                    canon.witnesses[passage] = [id for id in named if id is not None]
        for said in sorted(notes.facts, key=lambda said: said.passage):
            if 1 <= said.passage <= len(span):  # a fact with no source is dropped
                fact = _fact(canon, names, nearby[span], said, span[said.passage - 1])
                canon.facts.append(fact)
                for id in fact.entities:
                    canon.entities[id].passages.append(fact.passage)
    for entity in canon.entities:
        entity.passages = sorted(set(entity.passages))
    _close(canon.facts)


def _meant(names: Names, nearby: dict[str, set[int]], name: str) -> int | None:
    """Of two called Joe, it is the one whom the same notes mention."""
    return min(ids) if len(ids := nearby.get(plain(name), set())) == 1 else names.find(name)


def _fact(
    canon: Canon, names: Names, nearby: dict[str, set[int]], said: Statement, passage: int
) -> Fact:
    def entity(name: str) -> int:
        found = _meant(names, nearby, name)
        return names.enter(Mention(name=name, kind="thing", real=False)) if found is None else found

    day = canon.passages[passage].day
    return Fact(
        entity(said.subject),
        said.relation,
        _meant(names, nearby, said.object) if said.object else None,
        said.object,
        said.text,
        passage,
        When(day, said.since, passage),
        When(day, said.until, passage) if said.until else None,
        entity(said.believer) if said.believer else None,
        said.secret,
        canon.witnesses.get(passage),
    )


def differ(one: Fact, other: Fact) -> bool:
    """Whether two facts on one matter give it different values."""
    if one.object is not None and other.object is not None:
        return one.object != other.object
    ours, theirs = set(plain(one.value).split()), set(plain(other.value).split())
    return not (ours <= theirs or theirs <= ours)


def _close(facts: list[Fact]) -> None:
    """A belief closes only the same person's belief, and never a truth."""
    matters: dict[object, list[Fact]] = defaultdict(list)
    for fact in facts:
        if fact.relation in ONE_AT_A_TIME:
            matters[fact.subject, fact.relation, fact.believer].append(fact)
    for history in matters.values():
        for row in range(len(history)):  # dates overrule the order of the text
            while row and history[row - 1].since.after(history[row].since):
                history[row - 1 : row + 1], row = (history[row], history[row - 1]), row - 1
        end = None
        for later, earlier in pairwise(reversed(history)):
            end = later.since if differ(earlier, later) else end
            if end and (earlier.until is None or earlier.until.after(end)):
                earlier.until = end
