"""What the feed and the forum do alike: take posts and news, deal out pages, and forget."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, TypeVar

from pydantic import Field

from mirosociety.arenas.online.opinion import UNSURE, Online, OnlineTerms
from mirosociety.arenas.online.posts import NOBODY, Account, Post, Records, Screen, Spell
from mirosociety.law.regard import assure, lean, sway
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clauses import Bylines
from mirosociety.world.clock import ROUNDS_A_DAY, days, hour_of
from mirosociety.world.events import Event
from mirosociety.world.inputs import Intervention, Nudge, Shift
from mirosociety.world.scenario import Name, Part, Text, shorten
from mirosociety.world.state import Citizen, Memory, State, clamp

OPEN_FOR = days(2)  # after that a post takes no more reactions, and leaves the state
MOST_OPEN = 600
POST_BYTES = 150  # of each post, in a prompt
HEED = 0.2  # a post sways this much of what a speech does
NEWS_REACH = 0.6  # the chance, in each round, of coming across news that one has not read
NEWS_SHIFT = 0.4  # of the one-click shocks
VIRAL = 8  # reactions, with which the day's best post is news


class News(Part):
    source: Name = "Newswire"
    text: Text
    shift: Shift = 0  # for the topic (positive) or against it


class Bulletin(News):
    day: Annotated[int, Field(ge=1)]


class BoardTerms(OnlineTerms):
    news: list[Bulletin] = Field(default_factory=list, max_length=100)  # each on its day's morning
    reports: Annotated[int, Field(ge=1)] = 3  # that take a post down


P = TypeVar("P", bound=BoardTerms)


class Board(Online[P, Records]):
    Data = Records
    page_size: ClassVar[int]
    most_characters = 500

    def listing(self, stage: Stage, me: Citizen, account: Account, new: list[Post]) -> list[Post]:
        """Those of the `new` posts that this reader is offered, in the order of the page."""
        raise NotImplementedError

    def heading(self, screen: Screen) -> str:
        """It opens a bracket, which `brief` closes after the figures of past days."""
        raise NotImplementedError

    def items(self) -> tuple[str, ...]:
        return ("anonymous",)

    def screen(self, view: View) -> Screen:
        screen: Screen = view.sights[self.name]
        return screen

    def publish(self, state: State, event: Event, post: Post, parent: Post | None = None) -> None:
        """`event` carries all that is needed to show the post once it has left the state."""
        data = self.data(state)
        data.posts[post.id], post.thread = post, post.id
        event.details = {"board": self.name, "wrote": post.id, "as": post.kind, "value": post.value}
        if parent:
            post.about, post.about_byline = parent.author, parent.byline
            event.details["parent"] = parent.id
        if parent and post.kind == "reply":
            post.thread, post.depth = parent.thread, parent.depth + 1
            post.community = parent.community
            parent.repliers.append(post.author)
        elif parent:
            event.details["quoted"] = f"{parent.byline}: {shorten(parent.text, 140)}"
        event.details["thread"] = post.thread
        if post.community:
            event.details["community"] = post.community
        if post.signer:
            data.account(post.author).posts += 1
        else:
            event.details["byline"] = post.byline
        data.count("replies" if post.kind == "reply" else "posts")
        data.today += Spell(1, int(post.value > UNSURE), int(post.value < -UNSURE))

    def announce(self, stage: Stage, news: News, kind: str, cause: Event | None = None) -> Event:
        state = stage.state
        weight = 0 if cause else 0.85  # an intervention has already made its own headline
        event = stage.tell(
            "news", weight, "{source}:", words=news.text, follows=cause, source=news.source
        )
        event.outside = True
        id = state.next_id("post")
        self.publish(
            state, event, Post(id, state.round, kind, NOBODY, news.source, news.text, news.shift)
        )
        return event

    def receive(self, stage: Stage, event: Event, affected: list[Citizen], nudge: Nudge) -> None:
        """The moves are `news`, and `status`: a post from another server, known there as `remote`."""
        arguments = dict(nudge.arguments)
        remote = arguments.pop("remote", None)
        kind = "news" if nudge.move == "news" else "post"
        told = self.announce(stage, News.model_validate(arguments), kind, event)
        if remote:
            told.details["remote"] = remote

    def describe(self, state: State, nudge: Nudge) -> str:
        shift = float(nudge.arguments.get("shift", 0))
        topic = self.subject(state)
        moves = f", and moves its readers' stance on {topic} by up to {shift:+.1f}" * bool(shift)
        return f"It appears on the {self.name}{moves}."

    def breaking(self, news: News) -> Intervention:
        """Nobody is told directly: people learn of it as they read."""
        nudge = Nudge(arena=self.name, move="news", arguments=news.model_dump())
        return Intervention(text=news.text, effects=[nudge])

    def shocks(self, state: State) -> dict[str, Intervention]:
        topic = self.subject(state)
        texts = {
            "news-for": (f"Leaked papers make a strong case for {topic}.", NEWS_SHIFT),
            "news-against": (f"An inquiry has demolished the case for {topic}.", -NEWS_SHIFT),
        }
        return {
            name: self.breaking(News(text=text, shift=shift))
            for name, (text, shift) in texts.items()
        }

    def open(self, stage: Stage) -> None:
        state, data = stage.state, self.data(stage.state)
        if hour_of(state.round) == "morning":
            data.earlier += data.yesterday
            data.yesterday, data.today = data.today, Spell()
        for bulletin in self.parameters.news:
            if days(bulletin.day) - ROUNDS_A_DAY + 1 == state.round:
                self.announce(stage, bulletin, "news")
        fresh = [post for post in data.posts.values() if state.round - post.round <= OPEN_FOR]
        kept = [post for post in fresh[:-MOST_OPEN] if post.kind == "news"] + fresh[-MOST_OPEN:]
        data.posts = {post.id: post for post in kept}
        for citizen in state.residents:
            account = data.account(citizen.id)
            page = self._page(stage, citizen, account, kept[::-1])
            for post in page:
                if post.id not in account.seen:
                    self._read(stage, citizen, post)
                    account.seen.append(post.id)
            account.seen = [id for id in account.seen if id in data.posts]
            account.page, account.found = [post.id for post in page], []

    def _page(self, stage: Stage, me: Citizen, account: Account, posts: list[Post]) -> list[Post]:
        """News, what they looked for, an answer to them, and then the listing."""
        seen, audible = set(account.seen), heard_by(account, posts)
        new = [post for post in audible if post.id not in seen and post.author != me.id]
        news = [post for post in new if post.kind == "news"]
        if news and not stage.state.luck(me.id, f"{self.name} news").chance(NEWS_REACH):
            news = []
        found = [post for post in audible if post.id in account.found]
        answers = [post for post in new if post.about == me.id]
        listed = self.listing(stage, me, account, [post for post in new if post.kind != "news"])
        page = {post.id: post for post in (*news[-1:], *found, *answers[:1], *listed)}
        return list(page.values())[: self.page_size]

    def _read(self, stage: Stage, reader: Citizen, post: Post) -> None:
        state = stage.state
        topic = self.topic(state.town)
        stance, heed = reader.stances[topic], 0.25 if reader.institution else 1.0
        if post.kind != "news":
            if abs(post.value) > UNSURE:
                author = state.citizens.get(post.signer)
                sway(stage, reader, author, topic, post.value, HEED * heed)
        # The same story on the feed and on the forum is one piece of evidence.
        elif not any(post.text in memory.text for memory in reader.recent):
            by = heed * post.value * (1 - 0.5 * stance.confidence)
            lean(reader, topic, by)
            stance.root = clamp(stance.root + by / 2)  # unlike talk, evidence does not wear off
            assure(stance, 0.3 * by * stance.value)
            reader.recent.append(Memory(state.round, f"{post.byline}: {post.text}", 0.8))
            reader.stirred_until = state.round + 1

    def perceive(self, stage: Stage, citizen: Citizen) -> Screen:
        data = self.data(stage.state)
        account = data.account(citizen.id)
        read = (data.posts[id] for id in account.seen if id in data.posts)
        known = {post.id: post for post in heard_by(account, read)}
        return Screen(
            account,
            [known[id] for id in account.page if id in known],
            known,
            {id: stage.as_known([id]) for id in account.muted},
            dict(data.communities),
            data.yesterday,
            data.earlier,
        )

    def brief(self, view: View) -> list[str]:
        screen = self.screen(view)
        spells = (("earlier", screen.earlier), ("yesterday", screen.yesterday))
        past = "".join(f"; {when} {spell}" for when, spell in spells if spell.posts)
        head = f"{self.heading(screen)}{past}):{' nothing new.' * (not screen.page)}"
        return [head, *(self._entry(view, post) for post in screen.page)]

    def _entry(self, view: View, post: Post) -> str:
        screen, tie = self.screen(view), view.me.ties.get(post.signer)
        community = screen.communities.get(post.community)
        whom = "you" if post.about == view.me.id else post.about_byline
        notes = (
            "news" * (post.kind == "news"),
            community.name if community else "",
            whom and f"{'quoting' if post.kind == 'quote' else 'to'} {whom}",
            "followed" * (post.signer in screen.account.following),
            "distrusted" * bool(tie and tie.trust < -0.2),
            f"{post.score:+}" * bool(post.score),
        )
        label = f"{post.id} {post.byline} ({', '.join(filter(None, notes))})".removesuffix(" ()")
        fits = post.text.encode()[:POST_BYTES].decode(errors="ignore")
        return f"{label}: {shorten(post.text, len(fits))}"

    def close(self, stage: Stage) -> None:
        state = stage.state
        if hour_of(state.round) != "evening":
            return
        posts = [post for post in self.data(state).posts.values() if post.author and not post.viral]
        top = max(posts, key=lambda post: post.reactions, default=None)
        if top and top.reactions >= VIRAL:
            top.viral, author = True, state.citizens[top.author]
            template = "A post by {a} is all over the {board}:"
            event = stage.tell("viral", 0.6, template, author, words=top.text, board=self.name)
            if top.signer and not author.gone:
                stage.credit(event, author, 1)


def heard_by(account: Account, posts: Iterable[Post]) -> list[Post]:
    """Nothing by a muted author, signed or not, nor anything that answers or quotes one."""
    if not (muted := account.muted):
        return list(posts)
    return [post for post in posts if post.author not in muted and post.about not in muted]


def bylines(view: View) -> str:
    """Whether names are required, hidden or optional."""
    if view.law.anonymous:
        return "hidden"
    binding = view.law.setting(Bylines)
    return binding.clause.names if binding else "optional"
