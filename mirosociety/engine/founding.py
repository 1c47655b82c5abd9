"""A scenario with its full cast becomes the state of round 0."""

from typing import get_args

from mirosociety.arenas.fading import RESTING_TRUST
from mirosociety.arenas.playbill import playbill
from mirosociety.arenas.upkeep import USUAL_PRICES
from mirosociety.law.offices import classify
from mirosociety.world.clauses import PlaceKind, Resource
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import Persona, Product, Scenario, Temperament, Town
from mirosociety.world.state import (
    Citizen,
    Place,
    Plan,
    Pressure,
    Stance,
    State,
    Statute,
    Tie,
    clamp,
)

# How each temperament stands on the rules, and what it sets out to do.
OUTLOOK: dict[Temperament, tuple[float, Plan]] = {
    "believer": (0.8, "obey"),
    "pragmatist": (0.35, "provide"),
    "dissenter": (-0.4, "hide"),
    "resister": (-0.8, "resist"),
    "exploiter": (0.1, "profit"),
    "indifferent": (0.1, "provide"),
}
# Honesty, ambition, empathy, confrontation, conformity.
TYPICAL: dict[Temperament, tuple[float, ...]] = {
    "believer": (0.7, 0.5, 0.55, 0.55, 0.85),
    "pragmatist": (0.55, 0.6, 0.5, 0.35, 0.6),
    "dissenter": (0.6, 0.35, 0.7, 0.2, 0.4),
    "resister": (0.65, 0.6, 0.5, 0.85, 0.15),
    "exploiter": (0.2, 0.85, 0.2, 0.5, 0.35),
    "indifferent": (0.5, 0.2, 0.45, 0.25, 0.5),
}
WORKPLACES: dict[Product, tuple[PlaceKind, ...]] = {
    "food": ("public", "commerce"),
    "goods": ("commerce", "public"),
    "money": ("commerce", "social"),
    "knowledge": ("governance",),
}


def found(scenario: Scenario, seed: int, pressure: bool = True) -> State:
    town = scenario.town
    places = {id: Place(id, site.name, site.kind) for id, site in enumerate(town.places, 1)}
    makes = {role.name: role.makes for role in town.roles}
    citizens = {p.id: citizen_from(p, makes[p.role], town, places, seed) for p in scenario.cast}
    for persona in scenario.cast:
        luck = Luck(seed, 0, persona.id, "trust")
        for tie in persona.ties:
            for one, other in ((persona.id, tie.to), (tie.to, persona.id)):
                trust = clamp(RESTING_TRUST[tie.kind] + luck.between(-0.2, 0.2))
                citizens[one].ties[other] = Tie(tie.kind, trust)
    state = State(
        seed=seed,
        town=town,
        staging=scenario.staging,
        places=places,
        citizens=citizens,
        statutes={
            id: Statute(id, rule, [0] * len(rule.clauses))
            for id, rule in enumerate(scenario.rules, 1)
        },
        pressure=Pressure() if pressure and not playbill(scenario.staging).remote else None,
        commons=dict.fromkeys(get_args(Resource), 0),
        prices=dict(USUAL_PRICES),
    )
    for arena in playbill(state.staging).arenas:
        arena.found(state)
    classify(state)
    return state


def convictions(persona: Persona, town: Town, seed: int) -> list[float]:
    """The first tension sets the rules' friends against their foes; the others cut across."""
    luck, loyalty = Luck(seed, 0, persona.id, "convictions"), OUTLOOK[persona.temperament][0]
    values = [loyalty + luck.between(-0.15, 0.15), -0.7 * loyalty + luck.between(-0.4, 0.4)]
    values += [luck.pick((-1, 1)) * luck.between(0.15, 0.9) for _ in town.tensions]
    values[1 : len(persona.stands) + 1] = persona.stands
    return [clamp(value) for value in values[: len(town.tensions) + 1]]


def citizen_from(
    persona: Persona, makes: Product, town: Town, places: dict[int, Place], seed: int
) -> Citizen:
    luck = Luck(seed, 0, persona.id, "citizen")
    home = luck.pick([id for id, place in places.items() if place.kind == "residential"])
    return Citizen(
        **persona.model_dump(exclude={"ties", "traits", "stands"}),
        traits=persona.traits,
        makes=makes,
        skill=round(luck.between(0.8, 1.25), 2),
        home=home,
        workplace=luck.pick(
            [id for id, place in places.items() if place.kind in WORKPLACES[makes]]
        ),
        place=home,
        holdings={
            "food": int(luck.between(6, 14)) + 8 * (makes == "food"),
            "goods": int(luck.between(3, 8)) + 6 * (makes == "goods"),
            "money": int(luck.between(12, 45) + 25 * persona.traits.ambition),
            "knowledge": int(luck.between(0, 5)) + 8 * (makes == "knowledge"),
            "influence": int(luck.between(1, 6) + 8 * persona.traits.ambition + persona.age / 20),
            "weapons": 0,
        },
        stances=[Stance(value, abs(value), value) for value in convictions(persona, town, seed)],
        plan=OUTLOOK[persona.temperament][1],
        mood=clamp(luck.between(-0.2, 0.4)),
    )
