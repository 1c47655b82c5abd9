"""Who owns, may read and has spent what. None of it is in a run's file, so none is exported."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mirosociety.store.database import Database
from mirosociety.store.replies import Usage

FILE = "register.sqlite"
# Append only, like the format of a run. Owners, visitors, addresses and links are hashes.
FORMAT = (
    """
    CREATE TABLE deeds (
        run TEXT PRIMARY KEY, owner TEXT NOT NULL DEFAULT '', own_key INTEGER NOT NULL DEFAULT 0,
        parent TEXT, published REAL, removed INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX deeds_by_owner ON deeds (owner);
    CREATE INDEX deeds_by_parent ON deeds (parent);
    CREATE TABLE views (run TEXT, visitor TEXT, PRIMARY KEY (run, visitor)) WITHOUT ROWID;
    CREATE TABLE links (hash TEXT PRIMARY KEY, run TEXT NOT NULL, created REAL, expires REAL);
    CREATE TABLE deleted (run TEXT PRIMARY KEY);
    CREATE TABLE spending (
        day INTEGER, account TEXT, dollars REAL, tokens INTEGER, PRIMARY KEY (day, account)
    )
    """,
    "CREATE TABLE outcomes (run TEXT PRIMARY KEY, called INTEGER NOT NULL, happened INTEGER)",
)
SORTS = {"recent": "published", "viewed": "views", "forked": "forks"}
LINK_ID = 12  # characters of its hash
_UNEXPIRED = "(expires IS NULL OR expires > ?)"


@dataclass(frozen=True, slots=True)
class Deed:
    owner: str = ""  # none: the host
    own_key: bool = False  # begun on a key that its owner brought
    published: float | None = None
    removed: bool = False  # by the host, for good


@dataclass(frozen=True, slots=True)
class Link:
    id: str  # names it, and does not open the run
    created: float
    expires: float | None


@dataclass(frozen=True, slots=True)
class Cap:
    account: str
    name: str  # as it begins a sentence
    dollars: float
    tokens: int  # of models whose price is unknown


class Register:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / FILE, FORMAT)

    def close(self) -> None:
        self._database.close()

    def deed(self, run: str) -> Deed:
        query = "SELECT owner, own_key, published, removed FROM deeds WHERE run = ?"
        return Deed(*next(iter(self._database.read(query, run)), ()))

    def enter(self, run: str, owner: str, own_key: bool, parent: str | None) -> None:
        """A fork of a removed run is removed too, or forking would put it back."""
        row = (run, owner, own_key, parent, self.deed(parent or "").removed)
        self._write("INSERT OR IGNORE INTO deeds VALUES (?, ?, ?, ?, NULL, ?)", *row)

    def owned_by(self, owner: str) -> set[str]:
        return self._runs("deeds WHERE owner = ? AND owner != ''", owner)

    def published(self) -> set[str]:
        return self._runs("deeds WHERE published")

    def unpublished_of_visitors(self) -> set[str]:
        return self._runs("deeds WHERE owner != '' AND published IS NULL")

    def deleted(self) -> set[str]:
        return self._runs("deleted")

    def publish(self, run: str) -> None:
        self._write(
            "INSERT INTO deeds (run, published) VALUES (?1, ?2) ON CONFLICT DO UPDATE"
            " SET published = coalesce(published, ?2) WHERE NOT removed",
            run,
            time.time(),
        )

    def unpublish(self, run: str) -> None:
        self._write("UPDATE deeds SET published = NULL WHERE run = ?", run)

    def remove(self, run: str) -> None:
        with self._database.write() as db:
            db.execute("INSERT OR IGNORE INTO deeds (run) VALUES (?)", (run,))
            db.execute("UPDATE deeds SET published = NULL, removed = 1 WHERE run = ?", (run,))
            db.execute("DELETE FROM links WHERE run = ?", (run,))

    def delete(self, run: str) -> None:
        """Only the id is left, so that no kept copy brings the run back."""
        with self._database.write() as db:
            for table in ("deeds", "views", "links", "outcomes"):
                db.execute(f"DELETE FROM {table} WHERE run = ?", (run,))
            db.execute("INSERT OR IGNORE INTO deleted VALUES (?)", (run,))

    def gallery(self, sort: str, count: int, skip: int) -> list[tuple[str, float, int, int]]:
        """Each run's id, when it was published, its views and its forks."""
        return self._database.read(
            "SELECT run, published,"
            " (SELECT count(*) FROM views WHERE views.run = deeds.run) AS views,"
            " (SELECT count(*) FROM deeds AS fork WHERE fork.parent = deeds.run) AS forks"
            f" FROM deeds WHERE published ORDER BY {SORTS[sort]} DESC, published DESC"
            " LIMIT ? OFFSET ?",
            count,
            skip,
        )

    def record_outcome(self, run: str, called: bool, happened: bool | None) -> None:
        self._write("REPLACE INTO outcomes VALUES (?, ?, ?)", run, called, happened)

    def outcome(self, run: str) -> bool | None:
        query = "SELECT happened FROM outcomes WHERE run = ? AND happened IS NOT NULL"
        return next((bool(happened) for (happened,) in self._database.read(query, run)), None)

    def tally(self) -> tuple[int, int]:
        """Of the published runs with a known outcome: those that called it, and the others."""
        ((right, wrong),) = self._database.read(
            "SELECT total(called = happened), total(called != happened)"
            " FROM outcomes JOIN deeds USING (run) WHERE published"
        )
        return int(right), int(wrong)

    def has_viewed(self, run: str, visitor: str) -> bool:
        return bool(self._runs("views WHERE run = ? AND visitor = ?", run, visitor))

    def add_view(self, run: str, visitor: str) -> None:
        self._write("INSERT OR IGNORE INTO views VALUES (?, ?)", run, visitor)

    def add_link(self, run: str, hash: str, seconds: float | None) -> None:
        now = time.time()
        with self._database.write() as db:
            db.execute(f"DELETE FROM links WHERE NOT {_UNEXPIRED}", (now,))
            row = (hash, run, now, seconds and now + seconds)
            db.execute("INSERT INTO links VALUES (?, ?, ?, ?)", row)

    def opens(self, hash: str, run: str) -> bool:
        return run in self._runs(f"links WHERE hash = ? AND {_UNEXPIRED}", hash, time.time())

    def links(self, run: str) -> list[Link]:
        query = f"SELECT hash, created, expires FROM links WHERE run = ? AND {_UNEXPIRED}"
        rows = self._database.read(f"{query} ORDER BY created", run, time.time())
        return [Link(hash[:LINK_ID], *times) for hash, *times in rows]

    def revoke(self, run: str, link: str) -> None:
        self._write(
            f"DELETE FROM links WHERE run = ? AND substr(hash, 1, {LINK_ID}) = ?", run, link
        )

    def spent(self, day: int, account: str) -> tuple[float, int]:
        query = "SELECT dollars, tokens FROM spending WHERE day = ? AND account = ?"
        return next(iter(self._database.read(query, day, account)), (0.0, 0))

    def spend_within(self, day: int, caps: Sequence[Cap], cost: Usage) -> Cap | None:
        """The first cap that it would pass, in which case nothing is spent."""
        with self._database.write() as db:
            for cap in caps:
                dollars, tokens = self.spent(day, cap.account)
                if (cost.dollars and dollars + cost.dollars > cap.dollars) or (
                    cost.unpriced_tokens and tokens + cost.unpriced_tokens > cap.tokens
                ):
                    return cap
            db.execute("DELETE FROM spending WHERE day < ?", (day - 1,))
            _add(db, day, caps, cost.dollars, cost.unpriced_tokens)
        return None

    def correct(self, day: int, caps: Sequence[Cap], noted: Usage, true: Usage) -> None:
        tokens = true.unpriced_tokens - noted.unpriced_tokens
        with self._database.write() as db:
            _add(db, day, caps, true.dollars - noted.dollars, tokens)

    def _runs(self, source: str, *values: object) -> set[str]:
        return {run for (run,) in self._database.read(f"SELECT run FROM {source}", *values)}

    def _write(self, statement: str, *values: object) -> None:
        with self._database.write() as db:
            db.execute(statement, values)


def _add(
    db: sqlite3.Connection, day: int, caps: Sequence[Cap], dollars: float, tokens: int
) -> None:
    db.executemany(
        "INSERT INTO spending VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
        " SET dollars = dollars + ?3, tokens = tokens + ?4",
        [(day, cap.account, dollars, tokens) for cap in caps],
    )
