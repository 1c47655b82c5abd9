"""Where each citizen is, and who is then within earshot of whom."""

from collections import defaultdict
from collections.abc import Callable
from math import ceil

from mirosociety.arenas.playbill import playbill
from mirosociety.law.constitution import by_nature
from mirosociety.law.justice import breach
from mirosociety.law.regard import feel, sway
from mirosociety.law.stage import NOTICED, Stage
from mirosociety.world.state import Citizen, Memory

EARSHOT = 8  # a larger crowd breaks into circles, which keeps a round's cost in line with the town
MIXING = 40  # circles are drawn from neighbours this near in the roll, so that people meet again


def gather(stage: Stage) -> None:
    state = stage.state
    residents = state.residents
    routines = (arena.whereabouts(stage) for arena in playbill(state.staging).arenas)
    routine = next(filter(None, routines), lambda citizen: citizen.place)
    crowds: dict[int, list[Citizen]] = defaultdict(list)
    for citizen in residents:
        if citizen.confined_until >= state.round:
            citizen.place, citizen.heading = citizen.home, None
        else:
            citizen.place = _destination(stage, citizen, routine)
            crowds[citizen.place].append(citizen)
    for id, crowd in crowds.items():
        luck = state.luck(id, "circles")
        crowd.sort(key=lambda citizen: citizen.id + luck.between(0, MIXING))
        count = ceil(len(crowd) / EARSHOT)
        for index in range(count):
            circle = crowd[index * len(crowd) // count : (index + 1) * len(crowd) // count]
            for citizen in circle:
                stage.circles[citizen.id] = [other for other in circle if other is not citizen]
    for crowd in crowds.values():
        for citizen in crowd:
            _arrive(stage, citizen)


def _destination(stage: Stage, citizen: Citizen, routine: Callable[[Citizen], int]) -> int:
    state, law = stage.state, stage.law
    chosen, citizen.heading = citizen.heading, None
    place = state.places[chosen or routine(citizen)]
    if place.closed_until >= state.round:
        return citizen.home
    if bounds := law.trespasses(citizen, place.kind):
        daring = (1 - citizen.traits.conformity) * (1 - citizen.fear) * 0.25
        if by_nature(bounds) or not (chosen or state.luck(citizen.id, "dare").chance(daring)):
            (by_nature(bounds) or bounds[0]).bite()
            return citizen.home
    return place.id


def _arrive(stage: Stage, citizen: Citizen) -> None:
    if citizen.gone:
        return
    state, law = stage.state, stage.law
    place = state.places[citizen.place]
    for note in place.notes:
        if citizen.id not in note.readers:
            note.readers.append(citizen.id)
            citizen.recent.append(Memory(state.round, note.text, NOTICED, stage.known(note.author)))
            if note.topic is not None:
                sway(stage, citizen, state.citizens[note.author], note.topic, note.value)
    if law.official_eyes(place.kind) == 1:
        feel(citizen, fear=0.01)
    for bound in law.trespasses(citizen, place.kind):
        company = stage.company(citizen)
        template = "{a} was at {place}, where the rules said not to be."
        event = stage.tell("trespass", 0.35, template, citizen, to=company, rule=bound.statute.id)
        breach(stage, event, citizen, bound.statute, bound, company)
