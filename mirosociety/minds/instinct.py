"""A cheap, seeded choice from needs, traits, beliefs, ties and the citizen's plan."""

from dataclasses import replace

from mirosociety.arenas.acting import Action
from mirosociety.arenas.playbill import REST, offered, possible
from mirosociety.arenas.talk import sign
from mirosociety.law.view import View
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.state import THE_RULES

PLANNED = 1.7  # how much more an action appeals when it serves the plan
DREAD = {"standing": 0.6, "fine": 0.7, "confinement": 0.85, "exile": 0.98}


def choose(view: View, luck: Luck) -> Choice:
    actions = [action for action in possible(view) if action.instinctive]
    weights = [_weigh(view, action) for action in actions]
    action, thwarted = luck.weighted(actions, weights), ""
    if action not in (free := offered(view, actions)):
        thwarted = action.deed
        weights = [
            weight + 1e-9 for other, weight in zip(actions, weights, strict=True) if other in free
        ]
        action = luck.weighted(free, weights) if free else REST
    choice = action.pick(view, luck)
    choice.thwarted = thwarted
    return choice


def compelled(view: View, action: Action, luck: Luck, meant: Choice) -> Choice:
    """What nature makes of a choice to do something else."""
    done = action.pick(view, luck)
    return replace(
        done,
        thought=meant.thought,
        feels=meant.feels,
        wants=meant.wants,
        fears=meant.fears,
        by=meant.by,
        words=done.words * (not meant.deliberate or action.name == "propose"),
    )


def _weigh(view: View, action: Action) -> float:
    me = view.me
    weight = action.urge(view) * (PLANNED if me.plan in action.serves else 1)
    for ban in view.bans.get(action.deed, ()):
        if not ban.clause.natural:
            scruple = me.traits.conformity * (0.8 + 0.2 * view.loyalty)
            dread = DREAD["standing" if ban.clause.force == "custom" else ban.clause.sanction]
            weight *= (1 - scruple) * (1 - dread * view.risk) * (1 - me.fear)
    for duty in view.duties:
        if duty.clause.action == action.deed:
            weight += 1 + 6 * me.traits.conformity + 3 * view.risk
    return weight


def react(view: View, heard: Event, luck: Luck) -> Choice | None:
    """Agree or disagree aloud with a side taken in public, if bold enough."""
    me, said = view.me, heard.choice
    if not said or heard.kind not in ("speak", "protest") or view.bans.get("speak"):
        return None
    topic, side = (THE_RULES, -1) if heard.kind == "protest" else (said.target, sign(said.side))
    if topic is None or topic not in range(len(me.stances)):
        return None
    agreement = me.stances[topic].value * side
    if not luck.chance(abs(agreement) * (0.3 + me.traits.confrontation) * (1 - me.fear)):
        return None
    stance = me.stances[topic]
    true_to_creed = topic == THE_RULES and me.beliefs and stance.root * stance.value > 0.1
    words = view.unsaid(me.beliefs[0]) if true_to_creed and luck.chance(0.4) else ""
    thought = view.say("Someone has to say it.")
    return Choice(
        "answer", side="for" if agreement > 0 else "against", words=words, thought=thought
    )
