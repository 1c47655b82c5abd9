"""A forum of communities, where posts gather nested comments and rise or sink by vote."""

from heapq import nlargest

from pydantic import Field

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.arenas.online import doings
from mirosociety.arenas.online.board import Board, BoardTerms
from mirosociety.arenas.online.opinion import Leaning, side_of
from mirosociety.arenas.online.posts import Account, Community, Post, Screen
from mirosociety.arenas.online.wording import COMMUNITIES
from mirosociety.arenas.talk import sign
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import Name, Part, shorten
from mirosociety.world.state import Citizen, State

MOST_COMMUNITIES = 12
MOST_LISTED = 3  # communities, in a menu
LONGEST_NAME = 30


class Room(Part):
    name: Name
    side: Leaning = "none"  # everyone starts in those that take no side


USUAL_ROOMS = (
    Room(name="town square"),
    Room(name="supporters", side="for"),
    Room(name="sceptics", side="against"),
)


class ForumTerms(BoardTerms):
    communities: tuple[Room, ...] = Field(USUAL_ROOMS, min_length=1, max_length=MOST_COMMUNITIES)


class Forum(Board[ForumTerms]):
    """Communities with posts, nested comments, votes and karma."""

    name = "forum"
    Parameters = ForumTerms
    page_size = 3

    def actions(self) -> list[Action]:
        return [
            Submit(self), Comment(self), Upvote(self), Downvote(self),
            doings.Mute(self, "forum_mute"), doings.Report(self, "forum_report"),
            doings.Unmute(self, "forum_unmute"), doings.Search(self, "forum_search"),
            Sort(self, "list_new"), Sort(self, "list_popular"),
            Subscribe(self), Unsubscribe(self), NewCommunity(self),
        ]  # fmt: skip

    def found(self, state: State) -> None:
        super().found(state)
        data, rooms = self.data(state), enumerate(self.parameters.communities, 1)
        data.communities = {id: Community(room.name, sign(room.side)) for id, room in rooms}
        for me in state.residents:
            luck, stance = state.luck(me.id, "communities"), me.stances[self.topic(state.town)]
            data.account(me.id).communities = [
                id
                for id, community in data.communities.items()
                if not community.side or luck.chance(0.15 + community.side * stance.value)
            ]

    def listing(self, stage: Stage, me: Citizen, account: Account, new: list[Post]) -> list[Post]:
        """From their own communities: a post, a comment, and more posts."""
        now = stage.state.round

        def rank(post: Post) -> float:
            if account.listing == "new":
                return post.id
            return (1 + post.score + len(post.repliers)) / (1 + now - post.round)

        offered = [post for post in new if post.community in (0, *account.communities)]
        posts = nlargest(self.page_size, (post for post in offered if not post.depth), rank)
        comments = nlargest(self.page_size, (post for post in offered if post.depth), rank)
        return [*posts[:1], *comments[:1], *posts[1:], *comments[1:]]

    def heading(self, screen: Screen) -> str:
        return (
            f"Forum (target a post's number to comment or vote; your karma {screen.account.karma}"
        )


class InCommunity(doings.Doing):
    member = True  # whether it is aimed at one's own communities, or at the others
    no_target = "there is no such community for that"

    def choices(self, view: View) -> dict[int, Community]:
        screen = self.board.screen(view)
        joined = screen.account.communities
        return {id: c for id, c in screen.communities.items() if (id in joined) == self.member}

    def targets(self, view: View) -> list[int] | None:
        return list(self.choices(view))

    def menu(self, view: View) -> str:
        listed = list(self.choices(view).items())[-MOST_LISTED:]
        return ", ".join(f"{id} {community.name}" for id, community in listed)

    def liking(self, view: View) -> dict[int, float]:
        """How much at home they would be in each."""
        stance = self.board.stance(view)
        return {id: c.side * stance if c.side else 0.2 for id, c in self.choices(view).items()}


class Submit(InCommunity, doings.Write):
    """Post in one of one's communities, for or against the topic; in the first, if none is named."""

    name = "submit"
    line = "{a} posted in “{where}”{how}:"
    wish = 0.25

    def possible(self, view: View) -> bool:
        return bool(self.choices(view))

    def targets(self, view: View) -> None:
        return None

    def menu(self, view: View) -> str:
        return f"words, side on {view.topics[self.board.topic(view.town)]}; in {super().menu(view)}"

    def pick(self, view: View, luck: Luck) -> Choice:
        choice = self.draft(view, luck)
        choice.target = luck.pick(list(self.choices(view)))
        return choice

    def perform(self, turn: Turn) -> Event:
        joined = self.choices(turn.view)
        if (community := turn.choice.target or min(joined)) not in joined:
            raise Refused("you are not in that community")
        return self.write(turn, community=community)


class Comment(doings.Reply):
    """Comment on a post or on another comment. The side is for or against what it says."""

    name = "comment"
    line = "{a} answered {whom} on the forum{how}:"


class Upvote(doings.Rate):
    """Vote a post or a comment up. Its author gains karma."""

    name = "upvote"
    wish = 1.1
    line = "{a} voted up a post by {whom}."


class Downvote(doings.Rate):
    """Vote a post or a comment down. Its author loses karma."""

    name = "downvote"
    wish = 0.8
    way = -1
    why = "That is plain wrong."
    line = "{a} voted down a post by {whom}."


class Sort(doings.Doing):
    """Read the forum newest first, or most popular first, from now on."""

    wish = 0.02

    @property
    def listing(self) -> str:
        return self.name.removeprefix("list_")

    def possible(self, view: View) -> bool:
        return self.board.screen(view).account.listing != self.listing

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "I keep seeing the same things.")

    def perform(self, turn: Turn) -> Event:
        self.account(turn).listing = self.listing
        return self.note(turn, 0.05, "{a} turned to the forum's {how} posts.", how=self.listing)


class Subscribe(InCommunity):
    """Join a community."""

    name = "subscribe"
    counts_as = "join"
    member = False
    wish = 0.3
    why = "These sound like my people."
    line = "{a} joined “{where}” on the forum."

    def keenness(self, view: View) -> dict[int, float]:
        return {id: -like if self.member else like for id, like in self.liking(view).items()}

    def mood(self, view: View) -> float:
        return max(0, *self.keenness(view).values())

    def pick(self, view: View, luck: Luck) -> Choice:
        keenness = self.keenness(view)
        return self.choose(view, self.why, max(keenness, key=keenness.__getitem__))

    def perform(self, turn: Turn) -> Event:
        account = self.account(turn)
        account.communities = sorted({*account.communities} ^ {turn.target})
        where = self.records(turn).communities[turn.target].name
        return self.note(turn, 0.2, self.line, where=where)


class Unsubscribe(Subscribe):
    """Leave a community."""

    name = "unsubscribe"
    counts_as = "leave"
    member = True
    why = "I do not belong here."
    line = "{a} left “{where}” on the forum."

    def menu(self, view: View) -> str:
        return "community"  # `submit` lists them


class NewCommunity(doings.Doing):
    """Start a community named by the words, for or against the topic."""

    name = "new_community"
    usage = "words"
    counts_as = "join"
    serves = ("organise",)
    wish = 0.02

    def possible(self, view: View) -> bool:
        return len(self.board.screen(view).communities) < MOST_COMMUNITIES

    def mood(self, view: View) -> float:
        crowded = len(self.board.screen(view).communities) > len(COMMUNITIES)
        return view.me.traits.ambition * abs(self.board.stance(view)) * (not crowded)

    def pick(self, view: View, luck: Luck) -> Choice:
        taken = {community.name for community in self.board.screen(view).communities.values()}
        name = luck.pick([name for name in COMMUNITIES if name not in taken] or COMMUNITIES)
        side = side_of(self.board.stance(view))
        return self.choose(view, "We need a place of our own.", side=side, words=name)

    def perform(self, turn: Turn) -> Event:
        communities, name = (
            self.records(turn).communities,
            shorten(turn.choice.words.strip(), LONGEST_NAME),
        )
        if not name or any(name.casefold() == c.name.casefold() for c in communities.values()):
            raise Refused("a community needs a name of its own")
        if len(communities) >= MOST_COMMUNITIES:
            raise Refused("the forum has no room for another community")
        communities[id := len(communities) + 1] = Community(name, sign(turn.choice.side))
        self.account(turn).communities.append(id)
        return self.note(turn, 0.5, "{a} started “{where}” on the forum.", where=name)
