"""What models answered and what it cost, kept as it arrives so that nothing is paid twice."""

import sqlite3
import zlib
from dataclasses import astuple, dataclass

from mirosociety.store.database import Database

# What a replay asks for.
ENGINE_KINDS = ("decision", "reaction", "reflection", "law", "tool", "nearest")


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    cut: bool = False  # by the token limit; of a tool, that it failed


@dataclass(frozen=True, slots=True)
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    dollars: float = 0.0  # of the calls whose price is known
    unpriced_tokens: int = 0  # of the others
    estimated_calls: int = 0  # the endpoint did not report their tokens


class Replies:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.round = 0  # the one being played, which is noted with each reply
        self.elder: Replies | None = None  # a fork's parent: the same prompt gets the same reply

    def find(self, key: str) -> Reply | None:
        query = "SELECT kind, text, cut FROM replies WHERE key = ?"
        for _, text, cut in self._database.read(query, key):
            return _reply(text, cut)
        for kind, text, cut in self.elder._database.read(query, key) if self.elder else ():
            if kind in (*ENGINE_KINDS, "scene"):
                self.keep(key, kind, reply := _reply(text, cut), Usage())
                return reply
        return None

    def keep(self, key: str, kind: str, reply: Reply, usage: Usage) -> None:
        """Store a reply and its cost together. `key` is the hash of the prompt and the attempt."""
        with self._database.write() as db:
            db.execute(
                "REPLACE INTO replies VALUES (?, ?, ?, ?, ?)",
                (key, kind, zlib.compress(reply.text.encode()), reply.cut, self.round),
            )
            _add(db, kind, usage)

    def charge(self, kind: str, usage: Usage) -> None:
        """Count a call that may have been billed but left no reply."""
        with self._database.write() as db:
            _add(db, kind, usage)

    def forget(self, key: str) -> None:
        """Drop a useless reply, so that its prompt is asked again. Its cost stays counted."""
        with self._database.write() as db:
            db.execute("DELETE FROM replies WHERE key = ?", (key,))

    def usage_by_kind(self) -> dict[str, Usage]:
        return {kind: Usage(*sums) for kind, *sums in self._database.read("SELECT * FROM usage")}

    def usage(self) -> Usage:
        kinds = map(astuple, self.usage_by_kind().values())
        return Usage(*map(sum, zip(*kinds, strict=True)))


def _reply(text: bytes, cut: int) -> Reply:
    return Reply(zlib.decompress(text).decode(), bool(cut))


def _add(db: sqlite3.Connection, kind: str, usage: Usage) -> None:
    db.execute("INSERT OR IGNORE INTO usage VALUES (?, 0, 0, 0, 0, 0, 0)", (kind,))
    db.execute(
        "UPDATE usage SET calls = calls + ?, prompt_tokens = prompt_tokens + ?,"
        " completion_tokens = completion_tokens + ?, dollars = dollars + ?,"
        " unpriced_tokens = unpriced_tokens + ?, estimated_calls = estimated_calls + ?"
        " WHERE kind = ?",
        (*astuple(usage), kind),
    )
