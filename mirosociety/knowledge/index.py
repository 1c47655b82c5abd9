"""The one retrieval: full text, graph neighbours and vectors, fused by rank."""

import copy
import re
import sqlite3
import threading
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, zip_longest
from sys import maxsize
from typing import Self

from mirosociety.knowledge import vectors
from mirosociety.knowledge.canon import CANON, Canon, Fact, Passage, When
from mirosociety.store.record import Record
from mirosociety.store.replies import Replies

DEPTH = 30  # of each ranking
DAMPING = 5  # of reciprocal ranks: the lower, the more that a first place counts
BRIDGES = 2  # the best facts, from which the graph is walked
HOP = 0.3  # the weight of that walk: at 1 it loses more plain questions than it gains
OUTDATED = 0.7  # the weight of a passage none of whose facts still holds
MOST_TERMS = 48
STEM = 5  # letters
NOW = When(day=maxsize)
UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
COMMON = frozenset(
    "a an and are as at be by did do does for from had has have he her him his how i in is it its me"
    " my of on or s she that the their them they this to was were what when where which who whom"
    " whose why with you your".split()
)


def spaced(text: str) -> str:
    """Scripts without spaces are indexed as single characters and overlapping pairs."""
    return UNSPACED.sub(lambda run: f" {' '.join([*run[0], *_pairs(run[0])])} ", text)


def _pairs(run: str) -> list[str]:
    return [run[at : at + 2] for at in range(len(run) - 1)]


def _words(text: str) -> list[str]:
    words = dict.fromkeys(re.findall(r"[^\W_]+", spaced(text).casefold()))
    return [word for word in words if word not in COMMON]


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in _words(text)}


@dataclass(frozen=True, slots=True)
class Hit:
    id: int
    passage: Passage
    facts: list[Fact]  # those of its facts that hold and are known, the most relevant first
    stated: list[str]  # the same in words, which tell a belief or a secret from a plain truth


class Index:
    """Derived from a canon and kept in memory."""

    def __init__(self, canon: Canon, ranker: vectors.Ranker | None = None) -> None:
        self.canon, self._ranker = canon, ranker
        self._lock = threading.Lock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        for table, columns in (("passages", "text, cue, facts"), ("facts", "text")):
            self._db.execute(
                f"CREATE VIRTUAL TABLE {table} USING"
                f" fts5({columns}, content = '', tokenize = 'porter unicode61 remove_diacritics 2')"
            )
        self._db.execute("INSERT INTO passages (passages, rank) VALUES ('rank', 'bm25(1, 2, 1)')")
        self._facts = 0  # how many have been taken in
        self._drawn_from: dict[int, list[int]] = defaultdict(list)  # each passage's facts
        self._meanings: list[list[str]] = []  # of each passage, for vectors
        self.catch_up()

    def catch_up(self) -> None:
        """With what has been added to the canon."""
        canon, taken = self.canon, len(self._meanings)
        with self._lock:
            for id, fact in enumerate(canon.facts[self._facts :], self._facts):
                names = " ".join(canon.entities[it].name for it in sorted(fact.entities))
                row = (id, spaced(f"{fact.text} {fact.relation} {names}"))
                self._db.execute("INSERT INTO facts (rowid, text) VALUES (?, ?)", row)
                self._drawn_from[fact.passage].append(id)
            self._facts = len(canon.facts)
            for id, passage in enumerate(canon.passages[taken:], taken):
                cue = canon.cues.get(id, "")
                facts = [canon.facts[fact].text for fact in self._drawn_from.get(id, ())]
                columns = map(spaced, (f"{passage.heading} {passage.text}", cue, " ".join(facts)))
                self._db.execute(
                    "INSERT INTO passages (rowid, text, cue, facts) VALUES (?, ?, ?, ?)",
                    (id, *columns),
                )
                # Notes are nearer to a question than the passage is, and quicker to embed.
                self._meanings.append([cue or passage.text, *facts])

    def warm(self) -> None:
        """The slow part of the first search, which an event loop should leave to a thread."""
        if self._ranker:
            self._ranker("", self._meanings)

    def recorded(self, replies: Replies, replaying: bool = False) -> Self:
        """For the engine, whose prompts must come out the same on a machine without vectors."""
        twin = copy.copy(self)
        twin._ranker = vectors.recorded(self._ranker, replies, replaying)
        return twin

    def search(
        self,
        query: str,
        most: int = 5,
        as_of: When = NOW,
        known_to: int | None = None,
    ) -> list[Hit]:
        """`known_to` is an entity, or NOBODY for what is public; None sees everything."""
        canon = self.canon

        def counts(id: int) -> bool:
            fact = canon.facts[id]
            return fact.holds(as_of) and (known_to is None or not fact.hidden_from(known_to))

        def is_open(id: int) -> bool:
            """Not if it gives away a secret or others' private scene, or tells only of later."""
            facts = [canon.facts[it] for it in self._drawn_from.get(id, ())]
            day, absent = (
                canon.passages[id].day,
                known_to not in canon.witnesses.get(id, [known_to]),
            )
            if known_to is not None and (
                day or absent or any(f.hidden_from(known_to) for f in facts)
            ):
                return False
            later = bool(facts) and all(fact.since.after(as_of) for fact in facts)
            return not (later or When(day, passage=id).after(as_of))

        matches = [id for id in self._match("facts", query) if counts(id)]
        hops = [self._second_hop(query, canon.facts[id]) for id in matches[:BRIDGES]]
        rankings = [
            (1.0, self._match("passages", query)),
            (1.0, self._ranker(query, self._meanings) if self._ranker else []),
            (HOP, [id for rank in zip_longest(*hops) for id in rank if id is not None]),
        ]
        scores: dict[int, float] = defaultdict(float)
        for weight, ranking in rankings:
            for rank, id in enumerate(islice(filter(is_open, dict.fromkeys(ranking)), DEPTH)):
                scores[id] += weight / (DAMPING + rank)
        for id in scores:
            if (facts := self._drawn_from.get(id)) and not any(map(counts, facts)):
                scores[id] *= OUTDATED
        place = {id: rank for rank, id in enumerate(matches)}

        def hit(id: int) -> Hit:
            own = sorted(
                filter(counts, self._drawn_from.get(id, ())), key=lambda f: place.get(f, maxsize)
            )
            facts = [canon.facts[fact] for fact in own]
            return Hit(id, canon.passages[id], facts, [*map(canon.stated, facts)])

        return [hit(id) for id in sorted(scores, key=lambda id: (-scores[id], id))[:most]]

    def _match(self, table: str, *texts: str) -> list[int]:
        """The rows that hold some word of each text, the best first."""
        terms = [" OR ".join(f'"{word}"' for word in _words(text)[:MOST_TERMS]) for text in texts]
        if not all(terms):
            return []
        with self._lock:
            # Rounded, so that the last bit of another machine's logarithm cannot swap two ranks.
            rows = self._db.execute(
                f"SELECT rowid FROM {table} WHERE {table} MATCH ? ORDER BY round(rank, 6), rowid",
                (" AND ".join(f"({some})" for some in terms),),
            )
            return [id for (id,) in rows]

    def _second_hop(self, query: str, first: Fact) -> list[int]:
        """Passages on those whom the fact names and the query does not, by the words left over."""
        asked, spent = (
            _stems(query),
            _stems(f"{first.text} {self.canon.cues.get(first.passage, '')}"),
        )
        named = (self.canon.entities[id] for id in sorted(first.entities))
        bridges = [
            it.name for it in named if not any(_stems(name) <= asked for name in it.spellings)
        ]
        rest = " ".join(word for word in _words(query) if word[:STEM] not in spent)
        facts = (
            self.canon.facts[id].passage for id in self._match("facts", " ".join(bridges), rest)
        )
        return [*facts, *self._match("passages", " ".join(bridges), rest)]


def index_of(record: Record) -> Index | None:
    """Of a run's documents, if it has any. It is shared: do not add to its canon."""
    return _shared(stored, record.embedding) if (stored := record.fact("canon")) else None


def index_from(stored: str, embedding: str | None) -> Index:
    canon = CANON.validate_json(stored)
    words = " ".join(passage.text for passage in canon.passages[:20]).casefold().split()
    english = sum(word in COMMON for word in words) > len(words) / 8
    return Index(canon, vectors.ranker(embedding, english))


_shared = lru_cache(maxsize=8)(index_from)
