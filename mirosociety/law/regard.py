"""How citizens come to regard one another and the town's questions: trust, quarrels, rumours."""

from mirosociety.law.stage import Stage
from mirosociety.world.clauses import Truth
from mirosociety.world.events import Event, Line
from mirosociety.world.state import Citizen, Claim, Dispute, Hearsay, Stance, State, Tie, clamp

MOST_TIES = 14
TOO_FAR = 0.9  # a view this distant repels, unless it comes from someone trusted


def _eased(value: float, by: float) -> float:
    """Moved by less, the nearer it already is to that end of the scale."""
    return clamp(value + by * (1 - value * (1 if by > 0 else -1)))


def feel(citizen: Citizen, mood: float = 0.0, fear: float = 0.0) -> None:
    citizen.mood = _eased(citizen.mood, mood)
    citizen.fear = clamp(citizen.fear + fear * (1 - citizen.fear), 0)


def recognised(stage: Stage, citizen: Citizen, other: int) -> Tie | None:
    """Their tie, if they can tell who the other is. A mask hides even a sister."""
    tie = citizen.ties.get(other)
    return None if tie and stage.law.anonymous and tie.kind != "acquaintance" else tie


def trust_in(stage: Stage, citizen: Citizen, other: int) -> float:
    tie = recognised(stage, citizen, other)
    return tie.trust if tie else 0.0


def warm(stage: Stage, citizen: Citizen, other: Citizen, by: float) -> None:
    """Change how far `citizen` trusts `other`. A new tie may push out the faintest."""
    if other.id not in citizen.ties:
        passing = [id for id, tie in citizen.ties.items() if tie.kind == "acquaintance"]
        if len(citizen.ties) >= MOST_TIES and passing:
            del citizen.ties[min(passing, key=lambda id: abs(citizen.ties[id].trust))]
        citizen.ties[other.id] = Tie("acquaintance", 0.0)
    if tie := recognised(stage, citizen, other.id):
        tie.trust = _eased(tie.trust, by)
        tie.met = stage.state.round


def bond(stage: Stage, one: Citizen, other: Citizen, by: float) -> None:
    warm(stage, one, other, by)
    warm(stage, other, one, by)


def lean(citizen: Citizen, topic: int, by: float) -> None:
    stance = citizen.stances[topic]
    stance.value = clamp(stance.value + by)


def assure(stance: Stance, by: float) -> None:
    stance.confidence = clamp(stance.confidence + by, 0.05, 0.95)


def sway(
    stage: Stage,
    listener: Citizen,
    speaker: Citizen | None,
    topic: int,
    value: float,
    heed: float = 1.0,
) -> None:
    """A listener hears `value` on a topic, and is drawn to it or pushed away.

    There is no `speaker` when the words are unsigned. `heed` is less for words that are only skimmed.
    """
    stance = listener.stances[topic]
    trust = trust_in(stage, listener, speaker.id) if speaker else 0.0
    gap = value - stance.value
    openness = heed * (1 - 0.8 * stance.confidence)
    if abs(gap) > TOO_FAR + trust:
        stance.value = clamp(stance.value - 0.04 * openness * (1 if gap > 0 else -1))
        if speaker:
            warm(stage, listener, speaker, -0.04 * heed)
        return
    stance.value = clamp(stance.value + 0.1 * (1 + trust) * openness * gap)
    agreed = value * stance.value > 0
    assure(stance, heed * (0.01 if agreed else -0.02))
    if agreed and speaker and speaker.id in listener.ties:
        warm(stage, listener, speaker, 0.02 * heed)


def dispute_key(one: int, other: int) -> str:
    return f"{one}-{other}" if one < other else f"{other}-{one}"


def dispute_between(state: State, one: int, other: int) -> Dispute | None:
    return state.disputes.get(dispute_key(one, other))


def wrong(stage: Stage, cause: Event, victim: Citizen, culprit: Citizen, harm: float) -> None:
    """The victim holds `cause` against the culprit, and a dispute opens or flares."""
    state = stage.state
    victim.clashed = culprit.clashed = state.round
    warm(stage, victim, culprit, -harm)
    feel(victim, mood=-harm)
    if dispute := dispute_between(state, victim.id, culprit.id):
        dispute.heat = clamp(dispute.heat + harm, 0)
        return
    opened = Dispute((victim.id, culprit.id), state.round, clamp(0.2 + harm, 0))
    state.disputes[dispute_key(victim.id, culprit.id)] = opened
    templates = (
        "{a} will not forgive {t} for this.",
        "There is bad blood now between {a} and {t}.",
        "{a} has a score to settle with {t}.",
    )
    event = stage.tell("dispute", 0.45, templates, victim, culprit, follows=cause)
    event.outside = cause.outside


def soothe(stage: Stage, cause: Event, one: Citizen, other: Citizen, by: float) -> None:
    if not (dispute := dispute_between(stage.state, one.id, other.id)):
        return
    dispute.heat = clamp(dispute.heat - by, 0)
    if dispute.heat == 0:
        del stage.state.disputes[dispute_key(one.id, other.id)]
        templates = ("{a} and {t} made their peace.", "{a} and {t} are on speaking terms again.")
        stage.tell("reconciled", 0.55, templates, one, other, to=[other], follows=cause)
        bond(stage, one, other, 0.15)


def new_claim(stage: Stage, text: Line, subject: Citizen | None, true: bool) -> Claim:
    state = stage.state
    claim = Claim(
        state.next_id("claim"), text, subject.id if subject else None, true, state.round, {}
    )
    state.claims[claim.id] = claim
    return claim


def learn(stage: Stage, citizen: Citizen, claim: Claim, source: Citizen | None) -> None:
    """A citizen sees something for themselves, or hears it from `source` and makes up their mind."""
    if citizen.id in claim.trail or citizen.id == claim.subject:
        return
    believed = True
    if source:
        faith = trust_in(stage, citizen, source.id) - trust_in(stage, citizen, claim.subject or 0)
        unable_to_lie = any(truth.clause.natural for truth in stage.law.all(Truth))
        luck = stage.state.luck(citizen.id, f"believe {claim.id}")
        believed = luck.chance(0.6 + 0.4 * faith + 0.3 * unable_to_lie)
    claim.trail[citizen.id] = source.id if source else None
    told_by = stage.known(source.id) if source else None
    text = stage.as_known(claim.line)
    citizen.heard[claim.id] = Hearsay(text, claim.subject, told_by, believed, stage.state.round)
    if believed and claim.subject:
        warm(stage, citizen, stage.state.citizens[claim.subject], -0.1)
