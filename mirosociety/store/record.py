"""One run on disk. Reading it never runs the engine."""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

from mirosociety.store import snapshots
from mirosociety.store.database import Database
from mirosociety.store.replies import ENGINE_KINDS, Replies
from mirosociety.store.summary import Summary
from mirosociety.world.clock import ROUNDS_A_DAY
from mirosociety.world.events import Event, Round, spell
from mirosociety.world.inputs import INPUT, Input
from mirosociety.world.state import State

EVENTS, STATE, SUMMARY = TypeAdapter(list[Event]), TypeAdapter(State), TypeAdapter(Summary)
RECENT = 3  # beside one a day, this many snapshots are kept for a reader who is behind the engine
PAGE = 90
INHERITED = ("canon", "ledger", "tools")  # the facts that a fork has if its parent does
IS_PACE = "json_extract(input, '$.kind') = 'pace'"


class Digest:
    """A hash of all events so far and the latest state. It holds no id, clock time or prose."""

    def __init__(self, chain: str = "") -> None:
        self.chain = chain

    def add(self, events: list[Event]) -> bytes:
        return self.extend(EVENTS.dump_json(events, exclude_defaults=True))

    def extend(self, data: bytes) -> bytes:
        self.chain = sha256(self.chain.encode() + data).hexdigest()
        return data

    def seal(self, state: State) -> tuple[str, bytes]:
        data = STATE.dump_json(state)
        return sha256(self.chain.encode() + data).hexdigest(), data


def _peak(round: Round, state: State) -> tuple[float, str]:
    """The weightiest event, kept beside the others so that a timeline need not unpack them."""
    event = max(round.events, key=lambda event: event.weight, default=None)
    return (event.weight, spell(event.line, state.name)) if event else (0.0, "")


class Record:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path)
        self.replies = Replies(self._database)
        self.embedding: str | None = "off"  # the host's setting, for its documents; never stored
        self._held = (-1, b"")

    def close(self) -> None:
        self._database.close()

    def fact(self, name: str) -> str | None:
        rows = self._database.read("SELECT value FROM facts WHERE name = ?", name)
        return rows[0][0] if rows else None

    def set_fact(self, name: str, value: str) -> None:
        with self._database.write() as db:
            db.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))

    def note(self, summary: Summary, **facts: str) -> None:
        facts["summary"] = SUMMARY.dump_json(summary).decode()
        with self._database.write() as db:
            db.executemany("REPLACE INTO facts VALUES (?, ?)", facts.items())

    def summary(self) -> Summary | None:
        """None if the run was killed before it was begun."""
        if not (stored := self.fact("summary")):
            return None
        ((scenes,),) = self._database.read("SELECT count(*) FROM scenes WHERE text != ''")
        return replace(SUMMARY.validate_json(stored), usage=self.replies.usage(), scenes=scenes)

    def save(
        self, rounds: Sequence[Round], state: State, summary: Summary, **facts: str
    ) -> Summary:
        """Store rounds, the state after the last of them and the summary, all or nothing."""
        digest = Digest(self.fact("chain") or "")
        rows = [
            (r.number, json.dumps(r.metrics), zlib.compress(digest.add(r.events)), *_peak(r, state))
            for r in rounds
        ]
        sealed, snapshot = digest.seal(state)
        summary = replace(summary, rounds=state.round, digest=sealed, metrics=rounds[-1].metrics)
        summary.ending = state.ending
        facts |= {"chain": digest.chain, "summary": SUMMARY.dump_json(summary).decode()}
        packed = snapshots.pack(snapshot, self._evening(snapshots.base_of(state.round)))
        with self._database.write() as db:
            db.executemany("INSERT INTO rounds VALUES (?, ?, ?, ?, ?)", rows)
            db.execute("INSERT INTO snapshots VALUES (?, ?)", (state.round, packed))
            db.execute(
                "DELETE FROM snapshots WHERE round BETWEEN ? AND ? AND round % ? != 0",
                (state.round - 2 * RECENT - len(rounds), state.round - RECENT, ROUNDS_A_DAY),
            )
            db.executemany("REPLACE INTO facts VALUES (?, ?)", facts.items())
        return summary

    def branch(
        self,
        parent: "Record",
        state: State,
        inputs: Sequence[Input],
        summary: Summary,
        **facts: str,
    ) -> None:
        """Become a copy of `parent` as far as `state`, with nothing of what came after."""
        round, source, digest = state.round, parent._database, Digest()
        kinds = ", ".join(f"'{kind}'" for kind in ENGINE_KINDS)
        past = {
            "rounds": "round <= ?1",
            "snapshots": f"round <= ?1 AND round % {ROUNDS_A_DAY} = 0",
            "scenes": "round <= ?1",
            "replies": f"round <= ?1 AND kind IN ({kinds})",
            # Later changes of pace too, or the two would differ for that reason alone.
            "inputs": f"round <= ?1 OR {IS_PACE} ORDER BY rowid",
        }
        with self._database.write() as db:
            for table, condition in past.items():
                if rows := source.read(f"SELECT * FROM {table} WHERE {condition}", round):
                    db.executemany(
                        f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows
                    )
            for input in inputs:
                db.execute("INSERT INTO inputs VALUES (?, ?)", (round + 1, input.model_dump_json()))
            for (events,) in db.execute("SELECT events FROM rounds ORDER BY round"):
                digest.extend(zlib.decompress(events))
            ((_, metrics),) = self.metrics(round, round)
            summary = replace(summary, rounds=round, digest=digest.seal(state)[0], metrics=metrics)
            facts = {name: parent.fact(name) or "" for name in ("order", "scenario")} | facts
            facts |= {name: kept for name in INHERITED if (kept := parent.fact(name))}
            facts |= {"chain": digest.chain, "summary": SUMMARY.dump_json(summary).decode()}
            db.executemany("REPLACE INTO facts VALUES (?, ?)", facts.items())

    def state(self, round: int) -> State | None:
        """The latest snapshot up to that round; none before the town is founded."""
        query = "SELECT round, state FROM snapshots WHERE round <= ? ORDER BY round DESC LIMIT 1"
        for latest, blob in self._database.read(query, round):
            return STATE.validate_json(
                snapshots.unpack(blob, self._evening(snapshots.base_of(latest)))
            )
        return None

    def _evening(self, round: int | None) -> bytes:
        """The snapshot that others are packed against. The last one used is kept to hand."""
        if round is None:
            return b""
        held, data = self._held
        if round == held:
            return data
        ((blob,),) = self._database.read("SELECT state FROM snapshots WHERE round = ?", round)
        data = snapshots.unpack(blob, self._evening(snapshots.base_of(round)))
        self._held = (round, data)
        return data

    def events(self, first: int, last: int) -> Iterator[tuple[int, list[Event]]]:
        query = "SELECT round, events FROM rounds WHERE round BETWEEN ? AND ? ORDER BY round"
        for start in range(first, last + 1, PAGE):
            for round, events in self._database.read(query, start, min(last, start + PAGE - 1)):
                yield round, EVENTS.validate_json(zlib.decompress(events))

    def metrics(self, first: int, last: int) -> list[tuple[int, dict[str, float]]]:
        query = "SELECT round, metrics FROM rounds WHERE round BETWEEN ? AND ? ORDER BY round"
        return [(round, json.loads(row)) for round, row in self._database.read(query, first, last)]

    def peaks(self, least: float, last: int) -> list[tuple[int, float, str]]:
        """Each round whose weightiest event weighs that much, with its weight and words."""
        query = "SELECT round, weight, headline FROM rounds WHERE weight >= ? AND round <= ?"
        return self._database.read(query, least, last)

    def scenes(self, first: int, last: int) -> dict[int, str]:
        query = "SELECT round, text FROM scenes WHERE round BETWEEN ? AND ? ORDER BY round"
        return dict(self._database.read(query, first, last))

    def last_scene(self) -> tuple[int, str]:
        rows = self._database.read("SELECT round, text FROM scenes ORDER BY round DESC LIMIT 1")
        return rows[0] if rows else (0, "")

    def add_scene(self, round: int, text: str) -> None:
        with self._database.write() as db:
            db.execute("REPLACE INTO scenes VALUES (?, ?)", (round, text))

    def inputs(self, round: int) -> list[Input]:
        rows = self._database.read("SELECT input FROM inputs WHERE round = ? ORDER BY rowid", round)
        return [INPUT.validate_json(row) for (row,) in rows]

    def inputs_after(self, round: int) -> list[Input]:
        query = "SELECT input FROM inputs WHERE round > ? ORDER BY round, rowid"
        return [INPUT.validate_json(row) for (row,) in self._database.read(query, round)]

    def paces(self) -> list[tuple[int, str]]:
        """Each change of speed, with the round from which it holds."""
        return self._database.read(
            f"SELECT round, json_extract(input, '$.speed') FROM inputs WHERE {IS_PACE} ORDER BY round, rowid"
        )

    def add_input(self, round: int, input: Input) -> None:
        with self._database.write() as db:
            if input.kind == "pace":  # it replaces those that a fork was to take from its parent
                db.execute(f"DELETE FROM inputs WHERE round >= ? AND {IS_PACE}", (round,))
            db.execute("INSERT INTO inputs VALUES (?, ?)", (round, input.model_dump_json()))

    def interview(self, citizen: int) -> list[tuple[int, str, str]]:
        query = "SELECT round, question, answer FROM interviews WHERE citizen = ? ORDER BY rowid"
        return self._database.read(query, citizen)

    def add_exchange(self, citizen: int, round: int, question: str, answer: str) -> None:
        with self._database.write() as db:
            db.execute(
                "INSERT INTO interviews VALUES (?, ?, ?, ?)", (citizen, round, question, answer)
            )
