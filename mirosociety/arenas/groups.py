"""Factions: how they are founded, joined and left, and how they split and die."""

from typing import get_args

from mirosociety.arenas.acting import Action, Turn
from mirosociety.arenas.talk import sign, strongest_topic
from mirosociety.law.regard import bond, feel, lean, wrong
from mirosociety.law.stage import Stage
from mirosociety.law.view import Group, View
from mirosociety.world.clock import days
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.state import Charter, Citizen, Faction, State

KINDRED = 0.3
LONGEST_NAME = 48
GRACE = days(6)  # for a founder to find a second member
SPLITS_FROM = 6
CHARTERS: tuple[Charter, ...] = get_args(Charter)
NAMES = (
    "the Lantern League", "the Quiet Hand", "the Open Door", "the Tuesday Club", "the Plain Speakers",
    "the Back Bench", "the Early Risers", "the Red Thread", "the Long Memory", "the Good Neighbours",
    "the Last Word", "the Kitchen Cabinet", "the Straight Road", "the Night Owls", "the Common Cause",
    "the Old Guard",
)  # fmt: skip


def found(stage: Stage, founder: Citizen, topic: int) -> Faction:
    state, luck = stage.state, stage.state.luck(founder.id, "found")
    id, taken = state.next_id("faction"), {faction.name for faction in state.factions.values()}
    names = [stage.say(name) for name in luck.shuffled(NAMES)]
    name = next((name for name in names if name not in taken), f"{names[0]} {id}")
    side = 1 if founder.stances[topic].value >= 0 else -1
    state.factions[id] = Faction(
        id, name, founder.id, state.round, topic, side, luck.pick(CHARTERS), []
    )
    enrol(state, founder, state.factions[id])
    return state.factions[id]


def enrol(state: State, citizen: Citizen, faction: Faction | None) -> None:
    if citizen.faction:
        state.factions[citizen.faction].members.remove(citizen.id)
    citizen.faction = faction.id if faction else None
    if faction:
        faction.members.append(citizen.id)
        faction.peak = max(faction.peak, len(faction.members))


def sympathy(view: View, group: Group) -> float:
    return view.me.stances[group.topic].value * group.side


class Found(Action):
    """Found a group that stands for or against a topic."""

    name = "found"
    usage = "topic; words name the group"
    counts_as = "join"
    serves = ("organise",)

    def possible(self, view: View) -> bool:
        return bool(view.company) and view.me.faction is None

    def urge(self, view: View) -> float:
        at_home = any(sympathy(view, group) > KINDRED for group in view.groups.values())
        return 0.0 if at_home else 0.05 * view.me.traits.ambition**2

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "Alone I can change nothing.", strongest_topic(view, luck))

    def perform(self, turn: Turn) -> Event:
        stage, actor, choice = turn.stage, turn.actor, turn.choice
        topic = choice.target
        if topic is None or topic not in range(len(actor.stances)):
            topic = strongest_topic(turn.view, turn.luck)
        faction = found(stage, actor, topic)
        faction.side = sign(choice.side) or faction.side
        named = 0 < len(choice.words) <= LONGEST_NAME
        faction.name = choice.words.rstrip(".。") if named else faction.name
        template = (
            "{a} founded {group}, to stand for {topic}."
            if faction.side > 0
            else "{a} founded {group}, to stand against {topic}."
        )
        event = turn.tell(
            0.75,
            template,
            words=choice.words * (not named),
            group=faction.name,
            topic=stage.topic(faction.topic),
        )
        event.kind = "founded"
        stage.credit(event, actor, 3)
        return event


class Join(Action):
    """Join the group of someone here."""

    name = "join"
    usage = "group"
    serves = ("organise",)
    no_target = "nobody from that group is here"

    def targets(self, view: View) -> list[int]:
        return [id for id in view.groups if id != view.me.faction]

    def best(self, view: View) -> Group:
        return max(
            (view.groups[id] for id in self.targets(view)), key=lambda group: sympathy(view, group)
        )

    def urge(self, view: View) -> float:
        pull = sympathy(view, self.best(view))
        return 0.4 * pull if pull > KINDRED and not view.me.faction else 0.0

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "These people think as I do.", self.best(view).id)

    def perform(self, turn: Turn) -> Event:
        stage, actor = turn.stage, turn.actor
        faction = turn.state.factions[turn.target]
        enrol(turn.state, actor, faction)
        event = turn.tell(
            0.48, "{a} joined {group}.", "{group} gained a member: {a}.", "{a} was sworn into {group}.",
            group=faction.name,
        )  # fmt: skip
        for other in turn.company:
            if other.faction == faction.id:
                bond(stage, actor, other, 0.2)
        feel(actor, mood=0.15)
        return event


class Leave(Action):
    """Leave one's group. Those members who are here take it badly."""

    name = "leave"

    def possible(self, view: View) -> bool:
        return view.me.faction is not None

    def urge(self, view: View) -> float:
        group = view.groups[view.me.faction or 0]
        feud = any(face.quarrel and face.looks.faction == group.id for face in view.company)
        return 0.006 + 0.5 * max(0.0, 0.15 - sympathy(view, group)) + 0.15 * feud

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "I no longer belong with them.")

    def perform(self, turn: Turn) -> Event:
        faction = turn.state.factions[turn.actor.faction or 0]
        enrol(turn.state, turn.actor, None)
        for other in turn.company:
            if other.faction == faction.id:
                bond(turn.stage, turn.actor, other, -0.15)
        return turn.tell(
            0.5, "{a} walked out of {group}.", "{a} is done with {group}.", group=faction.name
        )


def tend(stage: Stage) -> None:
    """Each evening: a group hardens its members' view, and may split or die."""
    state = stage.state
    for faction in list(state.factions.values()):
        members = [state.citizens[id] for id in faction.members]
        if not members or (len(members) == 1 and state.round - faction.founded > GRACE):
            for member in members:
                enrol(state, member, None)
            del state.factions[faction.id]
            weight = 0.6 if faction.peak > 2 else 0.3
            stage.tell("dissolved", weight, "{group} is no more.", to=members, group=faction.name)
            continue
        for member in members:
            lean(member, faction.topic, 0.006 * faction.side)
        strain = 0.02 * (0.3 if faction.seat else 1)
        if len(members) >= SPLITS_FROM and state.luck(faction.founder, "split").chance(strain):
            split(stage, faction)


def split(stage: Stage, faction: Faction) -> Event | None:
    """Those who differ most from the group's leading member break away."""
    state = stage.state
    members = [state.citizens[id] for id in faction.members]
    if len(members) < 4:
        return None
    leader = max(members, key=lambda member: member.holdings["influence"])

    def distance(member: Citizen, topic: int) -> float:
        return abs(member.stances[topic].value - leader.stances[topic].value)

    topic = max(range(len(leader.stances)), key=lambda t: sum(distance(m, t) for m in members))
    others = [member for member in members if member is not leader]
    others.sort(key=lambda member: -distance(member, topic))
    rebels = others[: max(2, len(members) // 3)]
    splinter = found(stage, rebels[0], topic)
    for rebel in rebels[1:]:
        enrol(state, rebel, splinter)
    template = "{a} broke with {t} over {topic}, and led {count} out of {old} to form {new}."
    event = stage.tell(
        "split", 0.85, template, rebels[0], leader, to=members,
        topic=stage.topic(topic), count=str(len(rebels) - 1), old=faction.name, new=splinter.name,
    )  # fmt: skip
    wrong(stage, event, leader, rebels[0], 0.4)
    return event
