"""What instinct writes: a point that the scenario or the citizen supplies, in the citizen's manner."""

from collections.abc import Sequence

from mirosociety.arenas.online.opinion import side_of
from mirosociety.arenas.online.posts import Post, Screen
from mirosociety.law.view import View
from mirosociety.world.luck import Luck

# For a tension that brings no points of its own.
POINTS = {
    "for": (
        "We have put off {topic} for long enough.",
        "Every argument against {topic} comes from someone who is comfortable now.",
        "I have yet to hear a better plan than {topic}.",
        "In a year, everyone will claim to have backed {topic}.",
        "Doing nothing has a price too, which is why I back {topic}.",
        "The people I trust most are the ones asking for {topic}.",
    ),
    "against": (
        "Nobody has said who pays for {topic}.",
        "The loudest voices for {topic} have the least to lose.",
        "There will be no way back from {topic}.",
        "I have read the case for {topic} twice, and it is all hope.",
        "We have real problems, and {topic} solves none of them.",
        "Ask who stands to gain from {topic}.",
    ),
    "none": (
        "I keep changing my mind about {topic}.",
        "Can someone explain {topic} without shouting?",
        "Half my friends are for {topic}, and the other half have stopped speaking to them.",
        "I would like one hard number on {topic}, from anyone.",
        "Whoever spoke last about {topic} has convinced me.",
        "What would it take to change your mind on {topic}? I am collecting answers.",
        "Am I the only one with no strong view on {topic}?",
        "Both camps on {topic} sound surer than they can be.",
    ),
}
# For each manner: how a post opens and closes, and how a reply agrees and disagrees.
MANNERS = {
    "combative": (
        ("I'll say it, since nobody else will.", "Wake up.", "Once more for the back row.",
         "I am done being polite.", "Unpopular, apparently:", "Let's not pretend."),
        ("Prove me wrong.", "Screenshot this.", "I'll wait.", "Argue with that.", "Enough."),
        ("Finally, someone says it.", "Louder, {name}.", "Exactly.", "{name} gets it."),
        ("Nonsense, {name}.", "You cannot be serious.", "Wrong.", "Do you hear yourself, {name}?",
         "Spare me."),
    ),
    "gentle": (
        ("I don't post much, but here goes.", "I lay awake over this.", "With respect to all:",
         "We talked it over at supper.", "I know feelings are high.", "Just my view."),
        ("Be kind in the replies.", "I could be wrong.", "That's all.", "It matters to me."),
        ("Thank you for this, {name}.", "Well put.", "I needed to read that.", "Same here, {name}."),
        ("I see why you feel that, {name}, but no.", "I wish I could agree.",
         "Gently, {name}: no.", "That isn't how it looks from here."),
    ),
    "wry": (
        ("Small point.", "Fun fact:", "Not to spoil the party.", "Today's reminder:",
         "Oh good, this again.", "For those just joining us:"),
        ("But what do I know.", "Anyway.", "Carry on.", "Funny, that.", "Make of it what you will."),
        ("Annoyingly, {name} is right.", "Can't fault it.", "What {name} said.", "Yep."),
        ("Lovely theory, {name}.", "Bold of you.", "Sure, and I'm the tooth fairy.",
         "If only, {name}."),
    ),
    "plain": (
        ("Speaking as {a_role}:", "Here is where I've landed.", "I've read both sides.",
         "One thing gets missed.", "For what it's worth:", "{years} years as {a_role}, and I'll say this."),
        ("Simple as that.", "Worth a thought.", "That settles it for me.", "Look it up."),
        ("Agreed, {name}.", "That matches what I've seen.", "Good point.", "True, and there's more."),
        ("I don't buy it, {name}.", "That leaves a lot out.", "Not quite.", "I read it differently."),
    ),
    "official": (
        ("A statement:", "An update:", "In answer to many questions:", "For the record:"),
        ("More will follow.", "Our door is open.", "We will keep you informed."),
        ("Thank you, {name}.", "We welcome this."),
        ("We must correct this.", "We hear you, {name}.", "That is not our position."),
    ),
}  # fmt: skip
ON_NEWS = {
    True: ("Seen the {source} story?", "Told you.", "So {source} confirms it.", "There it is."),
    False: ("The {source} story changes nothing.", "Convenient timing from {source}.",
            "Read past the headline."),
}  # fmt: skip
TURNED = ("I was on the other side of this.", "I have changed my mind.", "Fine. I was wrong.")
ON_PRICE = {
    True: ("The market says {odds}, and for once it's right.", "{odds} on the market. No wonder."),
    False: ("The market says {odds}? I'll take that bet.", "{odds} on the market is a joke."),
}
# The side of the first tension that a temperament's written beliefs are on.
CREEDS = {"believer": "against", "pragmatist": "against", "dissenter": "for", "resister": "for"}
COMMUNITIES = ("the long view", "evidence only", "late shift", "kitchen table", "second thoughts")


def compose(view: View, screen: Screen, topic: int, luck: Luck, to: Post | None = None) -> str:
    """A post or, with `to`, an answer."""
    me, point = view.me, _point(view, screen, topic, luck)
    if view.town.language not in ("", "en"):  # the frames are English
        return point
    stance = me.stances[topic]
    openers, closers, assent, dissent = MANNERS[_manner(view)]
    if to:
        news = to if to.kind == "news" else None
    else:
        news = next((post for post in screen.page if post.kind == "news" and post.value), None)
    odds = getattr(view.sights.get("prediction"), "price", 0.5)
    frames: Sequence[str] = (*openers, *[""] * 4)
    if side_of(stance.value) == "none" and not me.institution:
        frames = ("Maybe, {name}.", "Not sure about that.", "Hm.") if to else ("",)
        closers = ("",)
    elif news and not me.institution:
        frames = ON_NEWS[news.value * stance.value > 0]
    elif to:
        frames = assent if to.value * stance.value >= 0 else dissent
    elif stance.value * stance.root < -0.02 and luck.chance(0.5):
        frames = TURNED
    elif 0.1 < abs(odds - 0.5) < 0.5 and not me.institution and luck.chance(0.15):
        frames = ON_PRICE[(odds - 0.5) * stance.value > 0]
    name = "friend"
    if to and to.signer:
        name = to.byline if to.official else to.byline.split()[0]
    opening = luck.pick(frames).format(
        name=name,
        source=news.byline if news else "",
        odds=f"{odds:.0%}",
        a_role=f"{'an' if me.role[0] in 'aeiou' else 'a'} {me.role}",
        years=max(2, (me.age - 18) // 2),
    )
    closing = luck.pick(closers) * luck.chance(0.15 if opening else 0.6)
    return " ".join(filter(None, (opening, point, closing)))


def _point(view: View, screen: Screen, topic: int, luck: Luck) -> str:
    """One that they have neither read nor made lately, if there is one."""
    me = view.me
    stance = me.stances[topic]
    side = side_of(stance.value)
    points = [point.format(topic=view.topics[topic]) for point in POINTS[side]]
    if topic and side != "none":
        tension = view.town.tensions[topic - 1]
        own = me.beliefs if topic == 1 and CREEDS.get(me.temperament) == side else []
        points = [*((tension.pros if side == "for" else tension.cons) or points), *own, *own]
    elif topic == 1 and me.temperament not in CREEDS:
        points += me.beliefs * 2
    if me.institution and me.beliefs:
        points = me.beliefs
    lately = " ".join([post.text for post in screen.known.values()] + [m.text for m in me.recent])
    return luck.pick([point for point in points if point not in lately] or points)


def _manner(view: View) -> str:
    traits = view.me.traits
    if view.me.institution:
        return "official"
    if traits.confrontation > 0.6:
        return "combative"
    return "gentle" if traits.empathy > 0.6 else "wry" if traits.conformity < 0.5 else "plain"
