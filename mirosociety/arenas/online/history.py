"""Posts as they stood at some moment, read back from a run's events.

Reactions come after their post, so a walk from the newest event to the oldest has counted them all
by the time that it meets the post. A reader stops as soon as it has enough.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from mirosociety.world.clock import day_of
from mirosociety.world.events import Event

COUNTED = ("up", "down", "shares", "removed")


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    board: str
    kind: str  # post, reply, quote or news
    day: int
    round: int
    author: int | None  # none if it is unsigned, or from outside
    byline: str
    text: str  # "" once it has been taken down
    value: float
    thread: int
    community: int
    quoted: str
    up: int
    down: int
    shares: int
    removed: bool
    replies: list["Entry"]  # oldest first, each with its own

    @property
    def comments(self) -> int:
        return sum(1 + reply.comments for reply in self.replies)

    @property
    def acclaim(self) -> int:
        return self.up - self.down + self.shares + self.comments


def entries(events: Iterable[Event], name: Callable[[int], str]) -> Iterator[Entry]:
    """Both `events` and the result go from the newest to the oldest."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    replies: dict[int, list[Entry]] = defaultdict(list)
    for event in events:
        details = event.details
        if "board" not in details:
            continue
        if "wrote" not in details:
            counts[int(details["post"])].update({k: int(details.get(k, 0)) for k in COUNTED})
            continue
        id = int(details["wrote"])
        count, author = counts.pop(id, Counter()), None if "byline" in details else event.actor
        entry = Entry(
            id=id,
            board=str(details["board"]),
            kind=str(details["as"]),
            day=day_of(event.round),
            round=event.round,
            author=author,
            byline=name(author) if author else str(details["byline"]),
            text="" if count["removed"] else event.words,
            value=float(details["value"]),
            thread=int(details["thread"]),
            community=int(details.get("community", 0)),
            quoted=str(details.get("quoted", "")),
            up=count["up"],
            down=count["down"],
            shares=count["shares"],
            removed=bool(count["removed"]),
            replies=replies.pop(id, [])[::-1],
        )
        if entry.kind == "reply":
            replies[int(details["parent"])].append(entry)
        yield entry
