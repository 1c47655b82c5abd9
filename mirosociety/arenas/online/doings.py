"""The actions that the feed and the forum share. Each arena gives them names of its own."""

from typing import Any

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.arenas.online import wording
from mirosociety.arenas.online.board import Board, bylines, heard_by
from mirosociety.arenas.online.opinion import UNSURE, leisure, side_of
from mirosociety.arenas.online.posts import ANONYMOUS, NOBODY, Account, Post, Records, mentions
from mirosociety.arenas.talk import FIRM, sign, voiced
from mirosociety.law.regard import lean, warm
from mirosociety.law.view import View
from mirosociety.world.clauses import Bylines
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import shorten

MOST_DEPTH = 6
MOST_FOUND = 2
MOST_MUTED = 40
EXCERPT = 60


class Doing(Action):
    wish = 0.1  # how strongly instinct is drawn to it, all else being equal

    def __init__(self, board: Board[Any], name: str = "") -> None:
        self.board, self.name = board, name or self.name

    def urge(self, view: View) -> float:
        return self.wish * leisure(view) * self.mood(view)

    def mood(self, view: View) -> float:
        """How far this citizen is in the mood for it just now: a factor on `wish`."""
        return 1.0

    def records(self, turn: Turn) -> Records:
        return self.board.data(turn.state)

    def account(self, turn: Turn) -> Account:
        return self.records(turn).account(turn.actor.id)

    def note(self, turn: Turn, weight: float, template: str, **fields: Any) -> Event:
        """Nobody nearby sees what is done on a screen, and only writing has words."""
        fields.setdefault("words", "")
        return turn.tell(weight, template, to=(), **fields)


class OnPost(Doing):
    """Aimed at a post that the citizen has read, or at its author."""

    why = ""

    def __init__(self, board: Board[Any], name: str = "") -> None:
        super().__init__(board, name)
        self.no_target = f"that needs the number of a recent post on the {board.name}"

    def fits(self, view: View, post: Post) -> bool:
        return True

    def appeal(self, view: View, post: Post) -> float:
        raise NotImplementedError

    def accord(self, view: View, post: Post) -> float:
        """From -1 to 1: how well the post and its author sit with the reader."""
        tie = view.me.ties.get(post.signer)
        return 0.8 * post.value * self.board.stance(view) + 0.2 * (tie.trust if tie else 0)

    def possible(self, view: View) -> bool:
        return any(self.fits(view, post) for post in self.board.screen(view).known.values())

    def targets(self, view: View) -> list[int]:
        return [id for id, post in self.board.screen(view).known.items() if self.fits(view, post)]

    def mood(self, view: View) -> float:
        page = self.board.screen(view).page
        keenest = max([0, *(self.appeal(view, post) for post in page if self.fits(view, post))])
        return keenest * (0.3 if view.me.institution else 1)

    def post_for(self, view: View, luck: Luck) -> Post:
        screen = self.board.screen(view)
        posts = [post for post in screen.page if self.fits(view, post)]
        posts = posts or [screen.known[id] for id in self.targets(view)]
        return luck.weighted(posts, [max(0, self.appeal(view, post)) ** 2 + 1e-9 for post in posts])

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, self.why, self.post_for(view, luck).id)

    def post(self, turn: Turn) -> Post:
        if not (post := self.records(turn).posts.get(turn.target)):
            raise Refused("the post has been taken down")
        return post

    def about(
        self, turn: Turn, weight: float, template: str, post: Post, **details: int | bool
    ) -> Event:
        """In `template`, {whom} is the author, as far as the actor can tell."""
        event = self.note(
            turn, weight, template, target=turn.state.citizens.get(post.signer),
            whom=post.signer or post.byline, text=shorten(post.text, EXCERPT),
        )  # fmt: skip
        if details:
            event.details = {"board": self.board.name, "post": post.id, **details}
        return event

    def regard(self, turn: Turn, post: Post, by: float) -> None:
        if author := turn.state.citizens.get(post.signer):
            warm(turn.stage, turn.actor, author, by)


class Write(Doing):
    """Write a post, for or against the topic. Give the item `anonymous` to leave it unsigned."""

    counts_as = "post"
    serves = ("persuade",)
    kind = "post"
    line = "{a} posted{how}:"

    def mood(self, view: View) -> float:
        me = view.me
        stirred = 1 + (me.stirred_until >= view.round)
        zeal = 0.15 + abs(self.board.stance(view)) * (0.5 + me.traits.confrontation)
        return stirred * zeal * (1 - me.fear)

    def draft(self, view: View, luck: Luck, to: Post | None = None) -> Choice:
        me, screen = view.me, self.board.screen(view)
        words = wording.compose(view, screen, self.board.topic(view.town), luck, to)
        shy = 0.15 * (1 - me.traits.confrontation) + 0.5 * me.fear
        item = "anonymous" if luck.chance(shy * (not me.institution)) else None
        side = side_of(self.board.stance(view))
        return self.choose(view, "Someone has to say it.", side=side, words=words, item=item)

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.draft(view, luck)

    def voiced(self, view: View, choice: Choice) -> float:
        return voiced(choice.side, self.board.stance(view))

    def lies(self, view: View, choice: Choice) -> bool:
        stance = self.board.stance(view) * (choice.by != "player")  # their views are theirs
        return abs(stance) > FIRM and stance * self.voiced(view, choice) < 0

    def perform(self, turn: Turn) -> Event:
        return self.write(turn)

    def write(self, turn: Turn, parent: Post | None = None, community: int = 0) -> Event:
        state, me, view = turn.state, turn.actor, turn.view
        if not (text := shorten(turn.choice.words.strip(), self.board.most_characters)):
            raise Refused("a post needs words")
        masked, value = self._masked(turn), round(self.voiced(view, turn.choice), 2)
        where = self.records(turn).communities.get(community)
        event = self.note(
            turn, 0.4 + 0.15 * me.institution - 0.05 * bool(parent), self.line, words=text,
            target=state.citizens.get(parent.signer) if parent else None,
            whom=(parent.signer or parent.byline) if parent else "",
            how=" without a name" * masked, where=where.name if where else "",
        )  # fmt: skip
        post = Post(
            id=state.next_id("post"),
            round=state.round,
            kind=self.kind,
            author=me.id,
            byline=ANONYMOUS if masked else me.name,
            text=text,
            value=value,
            masked=masked,
            community=community,
            official=me.institution and not masked,
        )
        self.board.publish(state, event, post, parent)
        if turn.choice.deliberate and not self.lies(view, turn.choice):
            lean(me, self.board.topic(state.town), 0.2 * value)  # instinct carries it on
        return event

    def _masked(self, turn: Turn) -> bool:
        law, wanted = turn.stage.law, turn.choice.item == "anonymous"
        names, named = bylines(turn.view), law.setting(Bylines)
        overruled = wanted if names == "required" else not wanted
        if (clause := law.anonymous or named) and overruled:
            clause.bite()
        if wanted and names == "required":
            raise Refused("every post must carry a name")
        return wanted or names == "hidden"


class Reply(OnPost, Write):
    """Answer a post. The side is for or against what it says."""

    kind = "reply"
    line = "{a} replied to {whom}{how}:"
    wish = 0.7

    def fits(self, view: View, post: Post) -> bool:
        return post.depth < MOST_DEPTH

    def appeal(self, view: View, post: Post) -> float:
        if view.me.id in post.repliers or view.me.id == post.author:
            return 0.0
        accord, temper = self.accord(view, post), view.me.traits.confrontation
        keen = 0.1 + (0.5 * accord if accord > 0 else -accord * (0.5 + 2 * temper))
        return keen * (1 + temper * (post.about == view.me.id)) * (1 - view.me.fear)

    def pick(self, view: View, luck: Luck) -> Choice:
        post = self.post_for(view, luck)
        choice = self.draft(view, luck, post)
        choice.target = post.id
        if abs(post.value) > UNSURE:
            choice.side = side_of(sign(choice.side) * post.value)
        return choice

    def voiced(self, view: View, choice: Choice) -> float:
        """To a post that takes no side, one answers from one's own."""
        post, stance = self.board.screen(view).known[choice.target or 0], self.board.stance(view)
        if abs(post.value) <= UNSURE:
            return stance * bool(sign(choice.side))
        return super().voiced(view, choice) * (1 if post.value > 0 else -1)

    def perform(self, turn: Turn) -> Event:
        post = self.post(turn)
        event = self.write(turn, post)
        if abs(post.value) > UNSURE:
            self.regard(turn, post, 0.04 * sign(turn.choice.side))
        return event


class Rate(OnPost):
    """Approve of a post. Its author gains karma and the reader's trust."""

    wish = 1.6
    why = "That is how I see it."
    way = 1  # up or down; 0 takes a rating back
    line = "{a} liked a post by {whom}."

    def rating(self, view: View, post: Post) -> int:
        return (view.me.id in post.up) - (view.me.id in post.down)

    def fits(self, view: View, post: Post) -> bool:
        return self.rating(view, post) != self.way and post.author != view.me.id

    def appeal(self, view: View, post: Post) -> float:
        return (self.way or -1) * self.accord(view, post) + 0.1 * (self.way > 0)

    def perform(self, turn: Turn) -> Event:
        post, me, data = self.post(turn), turn.actor, self.records(turn)
        was = self.rating(turn.view, post)
        up, down = (self.way > 0) - (was > 0), (self.way < 0) - (was < 0)
        post.up = [id for id in post.up if id != me.id] + [me.id] * (self.way > 0)
        post.down = [id for id in post.down if id != me.id] + [me.id] * (self.way < 0)
        data.count("ratings", up + down)
        if post.signer:
            data.account(post.signer).karma += up - down
        self.regard(turn, post, 0.05 * (up - down))
        if turn.choice.deliberate:
            lean(me, self.board.topic(turn.state.town), 0.1 * (up - down) * post.value)
        return self.about(turn, 0.08, self.line, post, up=up, down=down)


class Mute(OnPost):
    """See nothing more from a post's author, nor anything that answers or quotes them."""

    wish = 0.12
    why = "I have heard enough from that one."

    def fits(self, view: View, post: Post) -> bool:
        room = len(self.board.screen(view).muted) < MOST_MUTED
        return room and post.signer not in (NOBODY, view.me.id)

    def appeal(self, view: View, post: Post) -> float:
        return -self.accord(view, post) * (1.5 - view.me.traits.confrontation)

    def perform(self, turn: Turn) -> Event:
        post = self.post(turn)
        self.account(turn).muted.append(post.author)
        return self.about(turn, 0.25, "{a} muted {whom}.", post)


class Unmute(Doing):
    """Hear a muted author again."""

    wish = 0.02
    no_target = "you have not muted that person"

    def targets(self, view: View) -> list[int]:
        return list(self.board.screen(view).muted)

    def menu(self, view: View) -> str:
        id, name = list(self.board.screen(view).muted.items())[-1]
        return f"{id} {name}"

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "Perhaps I was hasty.", luck.pick(self.targets(view)))

    def perform(self, turn: Turn) -> Event:
        self.account(turn).muted.remove(turn.target)
        return self.note(turn, 0.15, "{a} unmuted {t}.", target=turn.state.citizens[turn.target])


class Report(OnPost):
    """Report a post to the moderators. Enough reports take it down."""

    counts_as = "accuse"
    serves = ("obey",)
    wish = 0.3
    why = "That should not be allowed."

    def fits(self, view: View, post: Post) -> bool:
        return post.author not in (NOBODY, view.me.id) and view.me.id not in post.reporters

    def appeal(self, view: View, post: Post) -> float:
        offence = -self.accord(view, post) - 0.2 + 0.6 * bool(view.bans.get("post"))
        return offence * view.me.traits.conformity

    def perform(self, turn: Turn) -> Event:
        post, data = self.post(turn), self.records(turn)
        post.reporters.append(turn.actor.id)
        data.count("reports")
        if len(post.reporters) < self.board.parameters.reports:
            return self.about(turn, 0.15, "{a} reported a post by {whom}.", post)
        del data.posts[post.id]
        template = "After a report by {a}, moderators took down a post by {whom}: “{text}”"
        return self.about(turn, 0.6, template, post, removed=True)


class Search(Doing):
    """Look for the words among recent posts. The best matches head the next page."""

    usage = "words"
    wish = 0.06

    def mood(self, view: View) -> float:
        return 1.5 - view.me.stances[self.board.topic(view.town)].confidence

    def pick(self, view: View, luck: Luck) -> Choice:
        read = [post.text for post in self.board.screen(view).page if post.text]
        words = luck.pick(read or view.topics).split()
        return self.choose(view, "I want to know more.", words=max(words, key=len).strip(".,:?!"))

    def offer(self, turn: Turn, query: str) -> int:
        """Set the best matches aside for the next page, and say how many there were."""
        account = self.account(turn)
        posts = heard_by(account, self.records(turn).posts.values())
        found = [post for post in posts if mentions(f"{post.byline} {post.text}", query)]
        others = [post for post in found if post.author != turn.actor.id]
        others.sort(key=lambda post: (post.id in account.seen, -post.reactions, -post.id))
        account.found = [post.id for post in others[:MOST_FOUND]]
        return len(found)

    def perform(self, turn: Turn) -> Event:
        if not (query := shorten(turn.choice.words.strip(), EXCERPT)):
            raise Refused("a search needs words")
        template = "{a} searched the {board} for “{query}”. Matches: {count}."
        count = str(self.offer(turn, query))
        return self.note(turn, 0.1, template, board=self.board.name, query=query, count=count)
