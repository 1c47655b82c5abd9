"""The town fights back: the burned turn wary, the wary inform, and an inquiry follows."""

from mirosociety.arenas.market.books import Pit
from mirosociety.law.regard import feel
from mirosociety.world.clock import days
from mirosociety.world.events import COMMONS, OUTSIDE, Event
from mirosociety.world.memory import keep_for_life
from mirosociety.world.state import NEVER, Memory, clamp

WARY = 0.2  # from here on, a citizen informs
FORGIVING = 0.003  # wariness lost each round
GRUDGE = days(2)  # how long after the Patron's last doing people still inform
TESTIMONY = 0.15  # heat a round, from a town in which all are as wary as can be
COOLING = 0.02
INQUIRY, FREEZE = days(1), days(4)
FINE = 0.3  # of the purse
INFORMING = (
    "{a} was seen leaving the house of {magistrate}, looking lighter.",
    "{a} brought {magistrate} a list of dates, with the Patron's name beside each.",
    "{a} had a long talk with {magistrate}, and the word “Patron” came through the door twice.",
)


def burn(pit: Pit, cause: Event, harms: dict[int, float], good: str) -> None:
    """Each grows warier by their harm, and remembers why. The worst hit says so."""
    if not harms:
        return
    affairs, state = pit.books.patron, pit.state
    affairs.meddled = state.round
    for id, harm in harms.items():
        was = affairs.wariness.get(id, 0.0)
        affairs.wariness[id] = clamp(was + harm * (1 - was), 0)
        feel(state.citizens[id], mood=-harm / 2)
        lesson = Memory(state.round, f"The Patron burned me over {good}.", 0.8)
        keep_for_life(state.citizens[id], lesson)
    victim = state.citizens[state.luck(0, "burned").weighted([*harms], [*harms.values()])]
    oaths = pit.terms.sayings.get(victim.id, {}).get("burned") or [""]
    pit.stage.tell(
        "burned", 0.6, ("{a} will not be caught that way again.", "{a} counted the loss twice."),
        victim, to=pit.stage.company(victim), follows=cause,
        words=state.luck(victim.id, "oath").pick(oaths).replace("GOOD", good),
    )  # fmt: skip


def sit(pit: Pit, magistrate: str) -> None:
    affairs, state = pit.books.patron, pit.state
    affairs.hushed = {id: until for id, until in affairs.hushed.items() if until >= state.round}
    if affairs.verdict is None:
        _hear_informers(pit, magistrate)
        if affairs.heat >= 1:
            affairs.verdict = state.round + INQUIRY
            line = "{magistrate} opened an inquiry into the Patron's affairs."
            pit.stage.tell("inquiry", 0.85, line, to=state.residents, magistrate=magistrate)
    elif affairs.verdict <= state.round:
        _pass_sentence(pit, magistrate)
    affairs.wariness = {
        id: clamp(wariness - FORGIVING, 0)
        for id, wariness in affairs.wariness.items()
        if wariness > FORGIVING and not state.citizens[id].gone
    }


def _hear_informers(pit: Pit, magistrate: str) -> None:
    affairs, state = pit.books.patron, pit.state
    informers = {
        id: wariness
        for id, wariness in affairs.wariness.items()
        if wariness >= WARY and id not in affairs.hushed
    }
    if state.round > affairs.meddled + GRUDGE:
        affairs.heat = clamp(affairs.heat - COOLING, 0)
    elif informers:
        testimony = TESTIMONY * sum(informers.values()) / len(state.residents)
        affairs.heat = clamp(affairs.heat + testimony, 0)
        if (luck := state.luck(0, "informer")).chance(0.35):
            informer = state.citizens[luck.pick([*informers])]
            pit.stage.tell(
                "informed", 0.5, INFORMING, informer, private=True, magistrate=magistrate
            )


def _pass_sentence(pit: Pit, magistrate: str) -> None:
    """A fine the first time, and frozen assets after that."""
    affairs, stage, everyone = pit.books.patron, pit.stage, pit.state.residents
    if affairs.convictions:
        affairs.frozen_until = pit.state.round + FREEZE
        line = "{magistrate} had seen enough, and froze the Patron's assets for four days."
        stage.tell("verdict", 0.95, line, to=everyone, magistrate=magistrate)
    else:
        fine = round(FINE * affairs.purse)
        line = "{magistrate} fined the Patron {sum}, to be paid into the common store."
        event = stage.tell(
            "verdict", 0.95, line, to=everyone, magistrate=magistrate, sum=pit.coins(fine)
        )
        affairs.purse -= stage.move(event, OUTSIDE, COMMONS, "money", fine)
    affairs.convictions += 1
    affairs.heat, affairs.verdict, affairs.meddled = 0.0, None, NEVER
