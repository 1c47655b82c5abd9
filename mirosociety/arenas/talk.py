"""Words: in public, in private, at a distance and on paper."""

from mirosociety.arenas.acting import Action, Refused, Toward, Turn
from mirosociety.law.constitution import by_nature
from mirosociety.law.regard import bond, feel, lean, learn, soothe, sway, warm
from mirosociety.law.view import Face, View
from mirosociety.world.clauses import Reach
from mirosociety.world.events import Choice, Event, Side
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import shorten
from mirosociety.world.state import THE_RULES, Citizen, Note

MOST_LISTENERS = 50  # of a speech to the whole town: the rest are not paying attention
NOTES_KEPT = 2
FIRM = 0.25  # a weaker stance is no belief, so denying it is no lie


def sign(side: Side) -> int:
    return {"for": 1, "against": -1}.get(side, 0)


def voiced(side: Side, stance: float) -> float:
    """The stance that a listener hears. Nobody who takes a side sounds lukewarm."""
    return sign(side) * max(0.4, abs(stance))


def strongest_topic(view: View, luck: Luck) -> int:
    stances = view.me.stances
    return luck.weighted(range(len(stances)), [abs(stance.value) + 0.05 for stance in stances])


def audience(turn: Turn) -> list[Citizen]:
    reach = turn.stage.law.setting(Reach)
    if not reach or reach.clause.speech == "place":
        return turn.company
    reach.bite()
    if reach.clause.speech == "one":
        return turn.luck.shuffled(turn.company)[:1]
    town = list(turn.state.citizens.values())
    start = int(turn.luck.draw() * len(town))
    far = [town[(start + step) % len(town)] for step in range(min(len(town), MOST_LISTENERS))]
    hearers = {citizen.id: citizen for citizen in (*turn.company, *far)}
    return [
        citizen for citizen in hearers.values() if citizen is not turn.actor and not citizen.gone
    ]


def confidants(turn: Turn, other: Citizen) -> list[Citizen]:
    """Who hears something meant for one person."""
    if exposed := turn.stage.law.exposes("whispers"):
        exposed.bite()
        return [other, *(citizen for citizen in turn.company if citizen is not other)]
    return [other]


class Speak(Action):
    """Speak in public, for or against a topic. Listeners are drawn in or pushed away."""

    name = "speak"
    usage = "topic"
    serves = ("persuade",)
    no_target = "there is no such question"

    def possible(self, view: View) -> bool:
        reach = view.law.setting(Reach)
        return bool(view.company) or (reach is not None and reach.clause.speech == "town")

    def urge(self, view: View) -> float:
        traits = view.me.traits
        return (0.1 + 0.3 * traits.confrontation + 0.2 * traits.ambition) * (1 - view.me.fear)

    def pick(self, view: View, luck: Luck) -> Choice:
        me, topic = view.me, strongest_topic(view, luck)
        side: Side = "for" if me.stances[topic].value > 0 else "against"
        if topic == THE_RULES and view.loyalty < -FIRM:
            caution = (1 - me.traits.honesty) * (0.3 + me.fear + 0.5 * view.risk)
            if luck.chance(caution * (0.25 if view.bans.get("lie") else 1)):
                return self.choose(view, "Better to be thought loyal.", topic, side="for")
        true_to_creed = topic == THE_RULES and me.stances[topic].root * sign(side) > FIRM
        words = (
            view.unsaid(me.beliefs[0]) if true_to_creed and me.beliefs and luck.chance(0.5) else ""
        )
        return self.choose(view, "Someone has to say it.", topic, side=side, words=words)

    def topic(self, view: View, choice: Choice) -> int | None:
        """The topic on which the choice takes a side. Without one, it is only talk."""
        sided = sign(choice.side) and choice.target in range(len(view.topics))
        return choice.target if sided else None

    def lies(self, view: View, choice: Choice) -> bool:
        topic = (
            None if choice.by == "player" else self.topic(view, choice)
        )  # their views are theirs
        return topic is not None and view.me.stances[topic].value * sign(choice.side) < -FIRM

    def perform(self, turn: Turn) -> Event:
        listeners, topic = audience(turn), self.topic(turn.view, turn.choice)
        if topic is None:
            for listener in listeners[:3]:
                warm(turn.stage, listener, turn.actor, 0.02)
            return turn.tell(0.3, "{a} spoke up.", to=listeners)
        templates: tuple[str, ...] = (
            "{a} spoke against {topic}.",
            "At {place}, {a} told anyone who would listen what is wrong with {topic}.",
            "{a} had hard words for {topic}.",
            "{a} argued against {topic}, loudly enough for all of {place}.",
        )
        if turn.choice.side == "for":
            templates = (
                "{a} spoke for {topic}.",
                "At {place}, {a} made the case for {topic}.",
                "{a} stood up for {topic}.",
                "{a} would not hear a word against {topic}.",
            )
        weight = 0.45 if turn.choice.words else 0.32
        event = turn.tell(weight, *templates, to=listeners, topic=turn.view.topics[topic])
        value = voiced(turn.choice.side, turn.actor.stances[topic].value)
        for listener in listeners:
            sway(turn.stage, listener, turn.actor, topic, value)
        if turn.choice.deliberate and not self.lies(turn.view, turn.choice):
            lean(turn.actor, topic, 0.15 * sign(turn.choice.side))  # instinct carries it on
        if sum(other.stances[topic].value * sign(turn.choice.side) > 0 for other in listeners) > 1:
            turn.stage.credit(event, turn.actor, 1)
        return event


class PostNote(Speak):
    """Leave a written note at a place. It sways whoever comes there until it is papered over."""

    name = "note"

    def possible(self, view: View) -> bool:
        return view.place.kind != "residential"

    def urge(self, view: View) -> float:
        return 0.03 + 0.12 * view.me.fear + 0.05 * (view.me.makes == "knowledge")

    def perform(self, turn: Turn) -> Event:
        topic, words = self.topic(turn.view, turn.choice), turn.choice.words
        if topic is None and not words:
            raise Refused("the note said nothing")
        template, value = "{a} pinned up a note at {place}.", 0.0
        if topic is not None:
            value = voiced(turn.choice.side, turn.actor.stances[topic].value)
            template = (
                "{a} pinned up a note at {place}, in favour of {topic}."
                if value > 0
                else "{a} pinned up a note at {place}, against {topic}."
            )
        event = turn.tell(0.3, template, to=(), topic=turn.view.topics[topic or 0])
        author, text = turn.actor.id, turn.stage.as_known(event.line)
        note = Note(event.round, author, text, topic, value, readers=[author])
        place = turn.state.places[turn.actor.place]
        place.notes = [*place.notes, note][-NOTES_KEPT:]
        return event


class Whisper(Toward):
    """Speak in private with someone here. Friendly words draw the two closer and can end a dispute."""

    name = "whisper"
    usage = "person"
    serves = ("organise", "hide")
    secret = True
    lines: tuple[str, ...] = (
        "{a} whispered to {t}.",
        "{a} drew {t} aside at {place}.",
        "{a} and {t} talked with their heads together.",
        "{a} had a quiet word with {t}.",
        "{a} confided in {t}.",
    )

    def appeal(self, view: View, face: Face) -> float:
        overheard = 0.4 if view.law.exposes("whispers") else 1
        wish = 0.5 * view.me.traits.empathy if face.quarrel else 0.25 + 0.4 * face.trust
        return max(0.01, wish * overheard)

    def pick(self, view: View, luck: Luck) -> Choice:
        face = self.whom(view, luck)
        words = view.unsaid(view.me.beliefs[-1]) if view.me.beliefs and luck.chance(0.12) else ""
        why = "This has gone on long enough." if face.quarrel else "I can talk to this one."
        return self.choose(view, why, face.id, side="for", words=words)

    def perform(self, turn: Turn) -> Event:
        stage, actor, other = turn.stage, turn.actor, turn.other
        weight = 0.4 if turn.choice.words else 0.2
        event = turn.tell(
            weight, *self.lines, target=other, to=confidants(turn, other), private=True
        )
        bond(stage, actor, other, 0.06 * sign(turn.choice.side))
        if turn.choice.side == "for":
            feel(actor, mood=0.05)
            soothe(stage, event, actor, other, 0.25)
        if not turn.choice.words:  # what was said in words speaks for itself
            topic = strongest_topic(turn.view, turn.luck)
            sway(stage, other, actor, topic, actor.stances[topic].value)
        return event


class Message(Whisper):
    """Send private word to someone one knows, wherever they are."""

    name = "message"
    no_target = "you cannot reach that person"
    lines = ("{a} sent word to {t}.", "A message from {a} reached {t}.")

    def possible(self, view: View) -> bool:
        return bool(view.acquaintances)

    def targets(self, view: View) -> list[int]:
        return list(view.acquaintances)

    def menu(self, view: View) -> str:
        here = {face.id for face in view.company}
        away = sorted(
            set(view.acquaintances) - here, key=lambda id: (-abs(view.me.ties[id].trust), id)
        )
        lately = [memory.about for memory in view.me.recent if memory.about in away]
        offered = dict.fromkeys([*away[:2], *filter(None, lately[-1:])])
        return ", ".join(f"{id} {view.acquaintances[id]}" for id in offered) or "person"

    def urge(self, view: View) -> float:
        return 0.1 if view.company else 0.3

    def pick(self, view: View, luck: Luck) -> Choice:
        known = self.targets(view)
        trusts = [tie.trust if (tie := view.me.ties.get(id)) else 0.0 for id in known]
        friend = luck.weighted(known, [(1.01 + trust) ** 3 for trust in trusts])
        return self.choose(view, "It is too long since we spoke.", friend, side="for")


class Gossip(Toward):
    """Pass on the latest claim that one has heard. The listener remembers who said it."""

    name = "gossip"
    secret = True

    def possible(self, view: View) -> bool:
        return bool(view.me.heard) and bool(self.targets(view))

    def targets(self, view: View) -> list[int]:
        subject = view.me.heard[self.claim(view)].subject if view.me.heard else None
        return [face.id for face in view.company if face.id != subject]

    def claim(self, view: View) -> int:
        """The latest that they had when the round began."""
        heard = view.me.heard
        return max(heard, key=lambda id: (heard[id].round < view.round, heard[id].round, id))

    def menu(self, view: View) -> str:
        return f"person; {shorten(view.me.heard[self.claim(view)].text, 80)}"

    def appeal(self, view: View, face: Face) -> float:
        hearsay = view.me.heard[self.claim(view)]
        if face.id == hearsay.subject or face.id == hearsay.source:
            return 0.0
        if not hearsay.believed and by_nature(view.bans.get("lie")):
            return 0.0
        relish = 1 if hearsay.believed else 0.4 * (1 - view.me.traits.honesty)
        return relish * (0.6 + 0.3 * face.trust) / (1 + (view.round - hearsay.round) / 4)

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "People ought to know.", self.whom(view, luck).id)

    def lies(self, view: View, choice: Choice) -> bool:
        return not view.me.heard[self.claim(view)].believed

    def perform(self, turn: Turn) -> Event:
        claim, hearers = turn.state.claims[self.claim(turn.view)], confidants(turn, turn.other)
        event = turn.tell(
            0.36,
            "{a} passed a story to {t}: {claim}",
            "{a} asked whether {t} had heard: {claim}",
            "{t} got it from {a}, in strict confidence: {claim}",
            target=turn.other,
            to=hearers,
            private=True,
            claim=claim.line,
        )
        bond(turn.stage, turn.actor, turn.other, 0.03)
        for hearer in hearers:
            learn(turn.stage, hearer, claim, turn.actor)
        return event


class Answer(Toward):
    """Answer someone who has just spoken, in agreement or not. It does not use up a turn."""

    name = "answer"
    counts_as = "speak"

    def perform(self, turn: Turn) -> Event:
        templates = {
            "for": (
                "{a} sided with {t}.",
                "{a} said that {t} was right.",
                "{a} nodded along with {t}.",
            ),
            "against": (
                "{a} contradicted {t}.",
                "{a} would have none of it from {t}.",
                "{a} told {t} to think again.",
            ),
        }
        lines = ("{a} answered {t}.",) if turn.choice.by == "model" else templates[turn.choice.side]
        event = turn.tell(0.33, *lines, target=turn.other)
        bond(turn.stage, turn.actor, turn.other, 0.06 * sign(turn.choice.side))
        return event
