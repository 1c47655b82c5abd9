"""What the user does to a town: typed effects, applied before a round and told in plain words."""

from mirosociety.arenas.playbill import playbill
from mirosociety.arenas.politics import enact
from mirosociety.engine.founding import OUTLOOK, TYPICAL, citizen_from
from mirosociety.law.constitution import Constitution
from mirosociety.law.justice import FEWEST_RESIDENTS, banish
from mirosociety.law.regard import feel, lean, learn, new_claim
from mirosociety.law.stage import Stage, topics
from mirosociety.world import inputs as i
from mirosociety.world.clauses import span
from mirosociety.world.clock import days
from mirosociety.world.events import OUTSIDE, Event
from mirosociety.world.scenario import Persona, Traits
from mirosociety.world.state import THE_RULES, Citizen, Place, State, Tie

MOST_NAMED = 6


def intervene(stage: Stage, intervention: i.Intervention) -> None:
    state = stage.state
    affected = [c for id in intervention.affected if (c := state.citizens.get(id)) and not c.gone]
    template = "A rumour went round: {text}" if intervention.rumour else "{text}"
    event = stage.tell("intervention", 0.9, template, to=affected, text=intervention.text)
    event.outside = True
    if affected:
        subject = state.citizens.get(stage.known(intervention.about) or 0)
        claim = new_claim(stage, [intervention.text], subject, true=not intervention.rumour)
        for citizen in affected:
            citizen.stirred_until = state.round + 1
            learn(stage, citizen, claim, None)
    for effect in intervention.effects:
        if applies(state, effect):
            _apply(stage, event, affected, effect)
    stage.law = Constitution(state)


def applies(state: State, effect: i.Effect) -> bool:
    """Whether what it names is in this town."""
    match effect:
        case i.Trait() | i.Conversion() | i.Departure():
            here = effect.citizen in state.citizens and not state.citizens[effect.citizen].gone
            return here and (effect.kind != "departure" or len(state.residents) > FEWEST_RESIDENTS)
        case i.Abolition():
            return any(statute.id == effect.rule for statute in state.in_force)
        case i.Closure():
            return effect.place in state.places
        case i.Opinion():
            return effect.topic <= len(state.town.tensions)
        case i.Nudge():
            return playbill(state.staging).arena(effect.arena) is not None
    return True


def _apply(stage: Stage, event: Event, affected: list[Citizen], effect: i.Effect) -> None:
    state = stage.state
    match effect:
        case i.Holding() | i.Feeling() | i.Opinion() | i.Confinement():
            for citizen in affected:
                if not citizen.gone:
                    _befall(stage, event, citizen, effect)
        case i.Harvest():
            state.harvest = effect.percent / 100
        case i.Opening():
            id = max(state.places) + 1
            state.places[id] = Place(id, effect.name, effect.place)
        case i.Closure():
            state.places[effect.place].closed_until = state.round + days(effect.days) - 1
        case i.Enactment():
            enact(state, effect.rule, None).since = state.round
        case i.Abolition():
            state.statutes[effect.rule].repealed = state.round
        case i.Trait():
            citizen = state.citizens[effect.citizen]
            citizen.traits = citizen.traits.model_copy(update={effect.trait: effect.value})
        case i.Conversion():
            _convert(state.citizens[effect.citizen], effect)
        case i.Departure():
            banish(stage, event, state.citizens[effect.citizen])
        case i.Arrival():
            _settle(stage, event, effect)
        case i.Nudge() if arena := playbill(state.staging).arena(effect.arena):
            arena.receive(stage, event, affected, effect)


def _befall(stage: Stage, event: Event, citizen: Citizen, effect: i.Effect) -> None:
    match effect:
        case i.Holding():
            for resource, amount in stage.state.portions(effect.resource, effect.amount).items():
                change = round(citizen.holdings[resource] * effect.percent / 100) + amount
                stage.adjust(event, citizen, resource, change)
        case i.Feeling():
            feel(citizen, effect.mood, effect.fear)
        case i.Opinion():
            lean(citizen, effect.topic, effect.shift)
        case i.Confinement():
            citizen.confine(event.round + days(effect.days) - 1)


def _convert(citizen: Citizen, effect: i.Conversion) -> None:
    if effect.temperament != citizen.temperament:
        stance = citizen.stances[THE_RULES]
        stance.value, citizen.plan = OUTLOOK[effect.temperament]
        stance.root = stance.value
        citizen.temperament, citizen.beliefs = effect.temperament, citizen.beliefs[1:]
    citizen.beliefs = [effect.belief, *citizen.beliefs[-2:]] if effect.belief else citizen.beliefs
    citizen.goals = [effect.goal] if effect.goal else citizen.goals


def _settle(stage: Stage, event: Event, arrival: i.Arrival) -> None:
    state = stage.state
    persona = Persona(
        id=max(state.citizens) + 1,
        **arrival.model_dump(include={"name", "role", "age", "temperament", "background"}),
        traits=Traits(**dict(zip(Traits.model_fields, TYPICAL[arrival.temperament], strict=True))),
        beliefs=[arrival.belief] if arrival.belief else [],
    )
    newcomer = citizen_from(persona, arrival.makes, state.town, state.places, state.seed)
    for other in state.luck(persona.id, "welcome").shuffled(state.residents)[:2]:
        newcomer.ties[other.id], other.ties[persona.id] = Tie("work", 0.1), Tie("work", 0.1)
    brought, newcomer.holdings = newcomer.holdings, dict.fromkeys(state.commons, 0)
    state.citizens[persona.id] = newcomer
    for resource, count in brought.items():
        for name, portion in state.portions(resource, count).items():
            stage.move(event, OUTSIDE, persona.id, name, portion)


def describe(state: State, intervention: i.Intervention) -> list[str]:
    """Who is affected and what changes, a sentence for each."""
    names = [state.name(id) for id in intervention.affected]
    more = f" and {len(names) - MOST_NAMED} more" * (len(names) > MOST_NAMED)
    who = "everyone" if len(names) >= len(state.residents) else ", ".join(names[:MOST_NAMED]) + more
    told = (
        f"{'Heard by' if intervention.rumour else 'Affects'} {who}." if names else "Nobody is told."
    )
    return [told, *(_describe(state, effect) for effect in intervention.effects)]


def _describe(state: State, effect: i.Effect) -> str:
    match effect:
        case i.Holding():
            parts = (
                f"{effect.percent:+}%" * bool(effect.percent),
                f"{effect.amount:+}" * bool(effect.amount),
            )
            return f"Their {effect.resource}: {' and '.join(filter(None, parts)) or 'unchanged'}."
        case i.Feeling():
            return f"Their mood {effect.mood:+.1f}, their fear {effect.fear:+.1f}."
        case i.Opinion():
            return f"Their stance on {topics(state)[effect.topic]}: {effect.shift:+.1f}."
        case i.Confinement():
            return f"They stay in for {span(effect.days)}."
        case i.Harvest():
            return f"The land yields {effect.percent}% of its usual food, and slowly returns to normal."
        case i.Opening():
            return f"A new {effect.place} place: {effect.name}."
        case i.Closure():
            return f"Shut for {span(effect.days)}: {state.places[effect.place].name}."
        case i.Enactment():
            reading = " ".join(clause.describe() for clause in effect.rule.clauses)
            force = f"Enforced as: {reading}" if reading else "It is role-played."
            return f"A new rule: “{effect.rule.text}” {force}"
        case i.Abolition():
            return f"A rule ends: “{state.statutes[effect.rule].rule.text}”"
        case i.Trait():
            return f"{state.name(effect.citizen)}: {effect.trait} becomes {effect.value:.1f}."
        case i.Conversion():
            belief = effect.belief and f" Believes: “{effect.belief}”"
            goal = effect.goal and f" Goal: {effect.goal}"
            return f"{state.name(effect.citizen)}: temperament {effect.temperament}.{belief}{goal}"
        case i.Departure():
            return f"{state.name(effect.citizen)} is gone."
        case i.Arrival():
            return f"{effect.name} arrives: {effect.role}, {effect.age}, {effect.temperament}."
        case i.Nudge():
            arena = playbill(state.staging).arena(effect.arena)
            return arena.describe(state, effect) if arena else ""
