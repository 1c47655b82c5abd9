"""The feed, the forum and the market as of any day; breaking news; and what really happened."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice
from typing import Any

from pydantic import ValidationError

from mirosociety.arenas.online.board import Board, News
from mirosociety.arenas.online.history import Entry, entries
from mirosociety.arenas.online.maker import SHARE
from mirosociety.arenas.online.opinion import leading
from mirosociety.arenas.online.posts import Account, mentions, trending
from mirosociety.arenas.online.prediction import Prediction
from mirosociety.arenas.online.verdict import Verdict
from mirosociety.arenas.playbill import playbill
from mirosociety.errors import BadInput
from mirosociety.game.directing import Directing
from mirosociety.game.watching import citizen_of
from mirosociety.genesis.happenings import checked
from mirosociety.views import Injection
from mirosociety.world.clock import ROUNDS_A_DAY, day_of, days
from mirosociety.world.state import State

PAGE = 20
TOP = 5
TOP_DAYS = 3  # top posts are of the latest days
SEARCH_DAYS = 60  # how far back from the chosen day a listing looks
MOST_POINTS = 120  # in a chart


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    followers: int
    karma: int
    posts: int


@dataclass(frozen=True, slots=True)
class Room:
    id: int
    name: str
    members: int


@dataclass(frozen=True, slots=True)
class Outline:
    """The feed or the forum at a glance."""

    totals: dict[str, int]
    trends: list[tuple[str, int]]
    top_posts: list[Entry]
    top_users: list[Member]
    communities: list[Room]


@dataclass(frozen=True, slots=True)
class Trader:
    id: int
    name: str
    yes: float  # shares
    no: float
    profit: float


@dataclass(frozen=True, slots=True)
class Betting:
    """The prediction market at a glance."""

    opening: float
    day: int  # on which it is settled
    outcome: bool | None  # within the simulation
    trades: int
    volume: int
    traders: list[Trader]  # those with most won or lost, the winners first


@dataclass(frozen=True, slots=True)
class Point:
    day: float
    stance: float  # the mean
    spread: float  # its standard deviation
    probability: float | None


@dataclass(frozen=True, slots=True)
class Overview:
    day: int
    verdict: Verdict
    course: list[Point]
    boards: dict[str, Outline]
    market: Betting | None
    happened: bool | None  # in the real world, if the owner has said


@dataclass(frozen=True, slots=True)
class Profile:
    member: Member
    bio: str
    institution: bool
    followers: list[tuple[int, str]]  # ids and names
    following: list[tuple[int, str]]
    communities: list[str]
    posts: list[Entry]  # signed ones, newest first
    timeline: list[Entry]  # what they read in the latest round


class Browsing(Directing):
    def online(self, id: str, day: int | None = None) -> Overview | None:
        """None if the society is not online. Its cost does not grow with the run."""
        state, record = self.state(id, day), self._run(id).record
        if not (lead := leading(state.staging)):
            return None
        rounds = sorted({*range(0, state.round, state.round // MOST_POINTS + 1), state.round})
        course = [
            Point(round / ROUNDS_A_DAY, 2 * m["support"] - 1, 2 * m["support_spread"], m.get("probability"))
            for sampled in rounds
            for round, m in record.metrics(sampled, sampled)
        ]  # fmt: skip
        lately = list(self._entries(id, state, TOP_DAYS))
        return Overview(
            day_of(state.round),
            lead.verdict(state),
            course,
            {name: _outline(state, board, lately) for name, board in _boards(state).items()},
            _betting(state, lead) if isinstance(lead, Prediction) else None,
            self._register.outcome(id),
        )

    def posts(
        self,
        id: str,
        board: str,
        day: int | None = None,
        *,
        query: str = "",
        community: int | None = None,
        popular: bool = False,
        before: int | None = None,
    ) -> list[Entry]:
        """A page of threads, newest first, that begin `before` a post; or the latest days' best.

        A `query` finds replies too.
        """
        state, query = self.state(id, day), query[:200].strip()
        if board not in _boards(state):
            raise BadInput(f"This society has no {board[:40]}.")
        found = (
            entry
            for entry in self._entries(id, state, TOP_DAYS if popular else SEARCH_DAYS)
            if entry.board == board
            and (before is None or entry.id < before)
            and community in (None, entry.community)
            and (
                mentions(f"{entry.byline} {entry.text}", query) if query else entry.kind != "reply"
            )
        )
        return nlargest(PAGE, found, lambda e: e.acclaim) if popular else list(islice(found, PAGE))

    def thread(self, id: str, post: int, day: int | None = None) -> Entry:
        """The whole thread that a post is in, from its first post."""
        for entry in self._entries(id, self.state(id, day), SEARCH_DAYS):
            if entry.id == post == entry.thread:
                return entry
            post = entry.thread if entry.id == post else post
            if entry.id < post:
                break
        raise BadInput(f"There is no such post in the {SEARCH_DAYS} days up to that day.")

    def profile(self, id: str, citizen: int, day: int | None = None) -> Profile:
        state = self.state(id, day)
        person, boards = citizen_of(state, citizen), _boards(state)
        records = [board.data(state) for board in boards.values()]
        accounts = [data.accounts.get(citizen, Account()) for data in records]
        followers = [
            other
            for data in records
            for other, a in data.accounts.items()
            if citizen in a.following
        ]
        own = (e for e in self._entries(id, state, SEARCH_DAYS) if e.author == citizen)
        page = [post for account in accounts for post in account.page]
        read = {e.id: e for e in self._entries(id, state, TOP_DAYS) if e.id in page}
        karma, posts = sum(a.karma for a in accounts), sum(a.posts for a in accounts)
        return Profile(
            Member(citizen, person.name, len(followers), karma, posts),
            next((account.bio for account in accounts if account.bio), person.role),
            person.institution,
            [(other, state.name(other)) for other in followers],
            [(other, state.name(other)) for account in accounts for other in account.following],
            [
                data.communities[room].name
                for data, account in zip(records, accounts, strict=True)
                for room in account.communities
            ],
            list(islice(own, PAGE)),
            [read[post] for post in page if post in read],
        )

    def break_news(self, id: str, text: str, shift: float, source: str = "Newswire") -> Injection:
        """A story that moves its readers for the topic or against it. It needs no model."""
        run, state = self._unfinished(id)
        if not (boards := _boards(state)):
            raise BadInput("News needs a feed or a forum; inject an event instead.")
        try:
            news = News(source=source, text=checked(text), shift=shift)
        except ValidationError:
            raise BadInput("News needs a shift from -1 to 1, and a short name as source.") from None
        return self._submit(run, state, next(iter(boards.values())).breaking(news), None)

    def record_outcome(self, id: str, happened: bool | None) -> None:
        """Whether the answer in the real world was yes. None takes it back."""
        if self._owned(id).summary.status not in ("completed", "stopped"):
            raise BadInput("What really happened can be recorded once the run has ended.")
        state = self.state(id)
        if not (lead := leading(state.staging)):
            raise BadInput("This society is not online, so it has made no call.")
        self._register.record_outcome(id, lead.verdict(state).call, happened)

    def tally(self) -> tuple[int, int]:
        """How many runs in the gallery called it right, and how many wrong, as their owners say."""
        return self._register.tally()

    def _entries(self, id: str, state: State, span: int) -> Iterator[Entry]:
        """Newest first, for so many days. A round is read only when it is reached."""
        record = self._run(id).record
        events = (
            event
            for round in range(state.round, max(0, state.round - days(span)), -1)
            for _, played in record.events(round, round)
            for event in reversed(played)
        )
        return entries(events, state.name)


def _boards(state: State) -> dict[str, Board[Any]]:
    return {a.name: a for a in playbill(state.staging).arenas if isinstance(a, Board)}


def _outline(state: State, board: Board[Any], lately: list[Entry]) -> Outline:
    data = board.data(state)
    followers = Counter(id for account in data.accounts.values() for id in account.following)
    joined = Counter(id for account in data.accounts.values() for id in account.communities)
    members = (
        Member(id, state.name(id), followers[id], account.karma, account.posts)
        for id, account in data.accounts.items()
    )
    posts = (entry for entry in lately if entry.board == board.name and not entry.removed)
    return Outline(
        data.totals,
        trending(data.posts.values(), TOP),
        nlargest(TOP, posts, lambda entry: entry.acclaim),
        nlargest(TOP, members, lambda member: (member.karma, member.followers)),
        [Room(id, community.name, joined[id]) for id, community in data.communities.items()],
    )


def _betting(state: State, market: Prediction) -> Betting:
    book, terms = market.data(state), market.parameters
    traders = [
        Trader(id, state.name(id), held.yes / SHARE, held.no / SHARE, held.profit(book.pool.price))
        for id, held in book.positions.items()
    ]
    shown = sorted(nlargest(2 * TOP, traders, lambda t: abs(t.profit)), key=lambda t: -t.profit)
    return Betting(terms.opening, terms.day, book.outcome, book.trades, book.volume, shown)
