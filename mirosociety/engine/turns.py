"""One citizen's choice meets the law and its arena. Every kind of mind comes through here."""

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.arenas.playbill import offered, playbill, possible
from mirosociety.law.constitution import by_nature
from mirosociety.law.justice import breach, noticing
from mirosociety.law.regard import warm
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.minds.instinct import compelled
from mirosociety.world.clauses import Conduct
from mirosociety.world.events import Choice, Event
from mirosociety.world.scenario import Mistake
from mirosociety.world.state import Memory

TONGUE_TIED = "you cannot claim what you disbelieve"


def take_turn(stage: Stage, view: View, choice: Choice) -> Event:
    me = view.me
    if barrier := by_nature(view.bans.get(choice.thwarted)):
        barrier.bite()
    if view.duties:
        choice = _under_duty(stage, view, choice)
    action = playbill(view.staging).actions[choice.action]
    event = attempt(Turn(stage, view, choice), action)
    if event.kind != "refused":
        me.did.append(action.deed)
    _let_minds_be_read(stage, view, choice)
    return event


def _under_duty(stage: Stage, view: View, choice: Choice) -> Choice:
    """Note which duties could be done now; one of nature's takes the place of any other choice."""
    me, actions = view.me, offered(view, possible(view))
    for duty in view.duties:
        if not any(action.deed == duty.clause.action for action in actions):
            continue
        if not duty.clause.natural:
            if (duty.statute.id, duty.index) not in me.owed:
                me.owed.append((duty.statute.id, duty.index))
        elif all(action.deed == duty.clause.action for action in actions):
            duty.bite()
            if all(action.name != choice.action for action in actions):
                choice = compelled(view, actions[0], stage.state.luck(me.id, "duty"), choice)
    return choice


def attempt(turn: Turn, action: Action) -> Event:
    """Carry out a turn or a reaction, or record why not."""
    stage, view, choice, me = turn.stage, turn.view, turn.choice, turn.actor
    try:
        lying = _permit(turn, action)
        event = action.perform(turn)
    except Refused as refusal:
        reason = stage.say(str(refusal))
        if choice.deliberate:
            me.refusal = f"{choice.action}: {reason}"
        tongue_tied = str(refusal) == TONGUE_TIED
        template = (
            "{a} began to say something false, and the words would not come."
            if tongue_tied
            else "{a} could not go through with it: {reason}."
        )
        event = stage.tell(
            "refused",
            0.4 if tongue_tied else 0.1,
            template,
            me,
            private=True,
            follows=turn.follows,
            reason=reason,
        )
        event.choice = choice
        return event
    event.choice = choice
    for ban in () if view.confined else view.bans.get(action.deed, ()):
        witnesses = noticing(stage, me) if action.secret else turn.company
        breach(stage, event, me, ban.statute, ban, witnesses)
    if lying:
        _judge_lie(turn, event)
    return event


def _permit(turn: Turn, action: Action) -> bool:
    """Raise Refused unless the action can go ahead; returns whether it is a lie."""
    view, choice, me = turn.view, turn.choice, turn.actor
    if me.gone or (me.confined_until >= view.round and action.name != "rest"):
        raise Refused("there was no getting out")
    if not view.confined and (barrier := by_nature(view.bans.get(action.deed))):
        barrier.bite()
        raise Refused("it is impossible here")
    if not action.possible(view):
        raise Refused("there was no chance of it")
    targets = action.targets(view)
    if targets is not None and choice.target not in targets:
        if choice.target or len(targets) != 1:
            raise Refused(action.no_target)
        (choice.target,) = targets
    try:
        values = action.read(choice)
    except Mistake as mistake:
        senseless = turn.stage.say("that made no sense")
        raise Refused(f"{senseless} ({mistake.path[-1]} {mistake})") from None
    choice.arguments = {name: values[name] for name in choice.arguments}
    lying = choice.untrue or action.lies(view, choice)
    if lying and (barrier := by_nature(view.bans.get("lie"))):
        barrier.bite()
        raise Refused(TONGUE_TIED)
    return lying


def _judge_lie(turn: Turn, claim: Event) -> None:
    stage, me = turn.stage, turn.actor
    undeceived = [other for other in noticing(stage, me) if other.id in claim.witnesses]
    event = stage.tell(
        "lie",
        0.38,
        "{a} was lying.",
        me,
        to=undeceived,
        private=True,
        follows=claim,
    )
    for other in undeceived:
        warm(stage, other, me, -0.15)
    for ban in turn.view.bans.get("lie", ()):
        breach(stage, event, me, ban.statute, ban, undeceived)


def _let_minds_be_read(stage: Stage, view: View, choice: Choice) -> None:
    me = view.me
    if view.company:
        for what in ("feelings", "holdings"):
            if exposed := stage.law.exposes(what):
                exposed.bite()
    if choice.thought and view.company and (exposed := stage.law.exposes("thoughts")):
        exposed.bite()
        text = stage.as_known(stage.line("{a} thought: “{text}”", a=me.id, text=choice.thought))
        memory = Memory(view.round, text, 0.5 if choice.deliberate else 0.1, stage.known(me.id))
        for other in stage.company(me):
            other.recent.append(memory)


def call_to_account(stage: Stage) -> None:
    """At nightfall, a duty that could have been done and was not is a breach."""
    for citizen in stage.state.residents:
        for duty in stage.law.all(Conduct):
            owed = (duty.statute.id, duty.index) in citizen.owed
            if owed and duty.clause.action not in citizen.did and not citizen.gone:
                template = "{a} let the day pass without keeping the rule “{text}”"
                statute = duty.statute
                event = stage.tell(
                    "shirked",
                    0.25,
                    template,
                    citizen,
                    private=True,
                    rule=statute.id,
                    text=statute.rule.excerpt,
                )
                breach(stage, event, citizen, statute, duty, noticing(stage, citizen))
        citizen.did, citizen.owed = [], []
