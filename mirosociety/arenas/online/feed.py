"""A feed of short posts, which reach people through whom they follow and how it is ranked."""

from collections.abc import Callable
from heapq import nlargest
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.arenas.online import doings
from mirosociety.arenas.online.board import Board, BoardTerms, bylines, heard_by
from mirosociety.arenas.online.opinion import side_of
from mirosociety.arenas.online.posts import NOBODY, Account, Post, Screen, trending
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clauses import Ranking
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.phrases import capitalised
from mirosociety.world.scenario import shorten
from mirosociety.world.state import Citizen, State

FIRST_FOLLOWED = 4  # strangers, beside their ties and the institutions
MOST_FOLLOWED = 60
BIO = 160

Tag = Annotated[str, StringConstraints(pattern=r"^\w{2,40}$")]


class FeedTerms(BoardTerms):
    order: Literal["time", "engagement", "stance"] = "engagement"  # a `ranking` clause overrules it
    characters: Annotated[int, Field(ge=40, le=500)] = 280
    tags: dict[Literal["for", "against"], Annotated[list[Tag], Field(max_length=10)]] = Field(
        default_factory=dict
    )


class Feed(Board[FeedTerms]):
    """Short posts, replies, reposts and likes, on timelines ranked by time, engagement or stance."""

    name = "feed"
    Parameters = FeedTerms
    page_size = 4

    def __init__(self, parameters: FeedTerms) -> None:
        super().__init__(parameters)
        self.most_characters = parameters.characters

    def actions(self) -> list[Action]:
        return [
            Publish(self), doings.Reply(self, "reply"), QuotePost(self), Repost(self),
            doings.Rate(self, "like"), Unlike(self), Follow(self), Unfollow(self),
            doings.Mute(self, "mute"), doings.Report(self, "report"), doings.Unmute(self, "unmute"),
            doings.Search(self, "search"), Trends(self), EditProfile(self),
        ]  # fmt: skip

    def found(self, state: State) -> None:
        super().found(state)
        everyone = list(state.citizens)
        institutions = [id for id in everyone if state.citizens[id].institution]
        for me in state.residents:
            luck = state.luck(me.id, "follows")
            friends = [id for id, tie in me.ties.items() if tie.kind != "rivalry"]
            strangers = [luck.pick(everyone) for _ in range(FIRST_FOLLOWED)]
            followed = dict.fromkeys([*friends, *institutions, *strangers])
            account = self.data(state).account(me.id)
            account.following = [id for id in followed if id != me.id][:MOST_FOLLOWED]
            account.bio = capitalised(me.role)

    def listing(self, stage: Stage, me: Citizen, account: Account, new: list[Post]) -> list[Post]:
        """By time, only what those followed wrote or reposted. The other orders suggest strangers
        too, but never someone who was unfollowed."""
        followed = set(account.following) - set(account.muted)
        now, mine = stage.state.round, me.stances[self.topic(stage.state.town)].value

        def subscribed(post: Post) -> bool:
            return (
                post.author in followed or not post.author or not followed.isdisjoint(post.sharers)
            )

        def pull(post: Post) -> float:
            return (1 + post.reactions) * (3 if subscribed(post) else 1) / (1 + now - post.round)

        def kinship(post: Post) -> float:
            return 0.3 * subscribed(post) - abs(post.value - mine) - 0.05 * (now - post.round)

        def ranked(order: str) -> list[Post]:
            if order == "time":
                return [post for post in offered if subscribed(post)][: self.page_size]
            key: Callable[[Post], float] = pull if order == "engagement" else kinship
            return nlargest(self.page_size, offered, key)

        offered = [post for post in new if post.author not in account.unfollowed]
        usual, ranking = ranked(self.parameters.order), stage.law.setting(Ranking)
        if not ranking:
            return usual
        page = ranked(ranking.clause.by)
        ranking.bite(page != usual)
        return page

    def heading(self, screen: Screen) -> str:
        return "Feed (target a post's number to reply, like, follow or mute"


class Publish(doings.Write):
    """Post to the feed, for or against the topic. The item `anonymous` leaves it unsigned."""

    name = "post"
    wish = 0.6

    def menu(self, view: View) -> str:
        unsigned = "; item anonymous to hide your name" * (bylines(view) == "optional")
        return f"words, side on {view.topics[self.board.topic(view.town)]}{unsigned}"

    def pick(self, view: View, luck: Luck) -> Choice:
        choice = self.draft(view, luck)
        if (tags := self.board.parameters.tags.get(choice.side)) and luck.chance(0.5):
            choice.words += f" #{luck.pick(tags)}"
        return choice


class QuotePost(doings.Reply):
    """Show a post to one's own followers, with a comment for or against it."""

    name = kind = "quote"
    line = "{a} quoted {whom}{how}:"
    wish = 0.2


class Repost(doings.OnPost):
    """Pass a post on to one's followers."""

    name = "repost"
    counts_as = "post"
    serves = ("persuade",)
    wish = 0.7
    why = "More people should see this."

    def fits(self, view: View, post: Post) -> bool:
        return view.me.id not in (post.author, *post.sharers)

    def appeal(self, view: View, post: Post) -> float:
        return self.accord(view, post) * (1 + (post.kind == "news"))

    def perform(self, turn: Turn) -> Event:
        post = self.post(turn)
        post.sharers.append(turn.actor.id)
        self.records(turn).count("reposts")
        self.regard(turn, post, 0.05)
        return self.about(turn, 0.15, "{a} reposted {whom}: “{text}”", post, shares=1)


class Unlike(doings.Rate):
    """Take back a like."""

    name = "unlike"
    way = 0
    why = "I no longer think so."
    line = "{a} took back a like from {whom}."

    def mood(self, view: View) -> float:
        """What they liked is no longer on the page."""
        known = self.board.screen(view).known
        return max(0, *(self.appeal(view, known[id]) for id in self.targets(view)))


class Follow(doings.OnPost):
    """Follow a post's author."""

    name = "follow"
    wish = 0.6
    why = "I want more of this."

    def fits(self, view: View, post: Post) -> bool:
        following = self.board.screen(view).account.following
        return (
            post.signer not in (NOBODY, view.me.id, *following) and len(following) < MOST_FOLLOWED
        )

    def appeal(self, view: View, post: Post) -> float:
        return self.accord(view, post)

    def perform(self, turn: Turn) -> Event:
        post, account = self.post(turn), self.account(turn)
        account.following.append(post.author)
        account.unfollowed = [id for id in account.unfollowed if id != post.author]
        self.regard(turn, post, 0.08)
        return self.about(turn, 0.12, "{a} followed {whom}.", post)


class Unfollow(doings.OnPost):
    """Stop following a post's author. The feed no longer offers their posts, even as reposts."""

    name = "unfollow"
    wish = 0.25
    why = "I did not sign up for this."

    def fits(self, view: View, post: Post) -> bool:
        return post.signer in self.board.screen(view).account.following

    def appeal(self, view: View, post: Post) -> float:
        return -self.accord(view, post)

    def perform(self, turn: Turn) -> Event:
        post, account = self.post(turn), self.account(turn)
        account.following.remove(post.author)
        account.unfollowed.append(post.author)
        return self.about(turn, 0.22, "{a} unfollowed {whom}.", post)


class Trends(doings.Search):
    """See which tags are most used. The best posts under the first head the next page."""

    name = "trends"
    usage = ""

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "What is everyone talking about?")

    def perform(self, turn: Turn) -> Event:
        tags = trending(heard_by(self.account(turn), self.records(turn).posts.values()), 3)
        self.offer(turn, tags[0][0] if tags else "")
        listed = ", ".join(tag for tag, _ in tags) or "no tag stands out"
        return self.note(turn, 0.2, "{a} looked at the trends: {tags}.", tags=listed)


class EditProfile(doings.Doing):
    """Rewrite the line under one's name."""

    name = "edit_profile"
    usage = "words"
    wish = 0.03

    def bio(self, view: View) -> str:
        stand = {"for": "For", "against": "Against", "none": "Undecided on"}
        topic = view.topics[self.board.topic(view.town)]
        role = capitalised(view.me.role)
        return f"{role}. {stand[side_of(self.board.stance(view))]} {topic}."

    def mood(self, view: View) -> float:
        return self.board.screen(view).account.bio != self.bio(view) and not view.me.institution

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "People should know where I stand.", words=self.bio(view))

    def perform(self, turn: Turn) -> Event:
        if not (bio := shorten(turn.choice.words.strip(), BIO)):
            raise Refused("a profile needs words")
        self.account(turn).bio = bio
        return self.note(turn, 0.12, "{a} has a new profile:", words=bio)
