"""Personal turns of fortune, which give people something to lose."""

from mirosociety.law.levies import bequeath
from mirosociety.law.regard import feel
from mirosociety.law.stage import Stage
from mirosociety.world.clock import days
from mirosociety.world.events import OUTSIDE
from mirosociety.world.state import Citizen, clamp

DAILY_ODDS = 0.012
LEGACY = 60


def turn_fortunes(stage: Stage) -> None:
    for citizen in stage.state.residents:
        luck = stage.state.luck(citizen.id, "fortune")
        if luck.chance(DAILY_ODDS):
            luck.pick((_legacy, _fire, _illness, _knack, _injury, _swindle))(stage, citizen)


def _legacy(stage: Stage, citizen: Citizen) -> None:
    template = "A distant relative of {a} died and left {sum}."
    event = stage.tell("fortune", 0.75, template, citizen, sum=stage.amount(LEGACY, "money"))
    bequeath(stage, event, OUTSIDE, citizen, "money", LEGACY)
    if any(taker == citizen.id and count == LEGACY for _, taker, _, count in event.moves):
        feel(citizen, mood=0.4)
    else:
        stage.tell(
            "disinherited", 0.5, "By the rules, it did not go to {a}.", citizen, follows=event
        )


def _fire(stage: Stage, citizen: Citizen) -> None:
    event = stage.tell(
        "fortune",
        0.75,
        "Fire took everything that {a} had in store.",
        citizen,
        to=stage.company(citizen),
    )
    for resource in ("food", "goods"):
        stage.move(event, citizen.id, OUTSIDE, resource, citizen.holdings[resource])
    feel(citizen, mood=-0.5, fear=0.3)


def _illness(stage: Stage, citizen: Citizen) -> None:
    stage.tell(
        "fortune", 0.55, "{a} came down with a fever and will be in bed for two days.", citizen
    )
    citizen.confine(stage.state.round + days(2))
    feel(citizen, mood=-0.3, fear=0.2)


def _knack(stage: Stage, citizen: Citizen) -> None:
    stage.tell("fortune", 0.55, "{a} hit on a better way to do the job.", citizen)
    citizen.skill = clamp(citizen.skill + 0.15, 0.5, 1.8)
    feel(citizen, mood=0.4)


def _injury(stage: Stage, citizen: Citizen) -> None:
    stage.tell("fortune", 0.55, "{a} hurt a hand, and it will not be what it was.", citizen)
    citizen.skill = clamp(citizen.skill - 0.15, 0.5, 1.8)
    feel(citizen, mood=-0.4, fear=0.2)


def _swindle(stage: Stage, citizen: Citizen) -> None:
    if loss := citizen.holdings["money"] // 2:
        template = "A passing pedlar cheated {a} out of {sum}."
        event = stage.tell("fortune", 0.55, template, citizen, sum=stage.amount(loss, "money"))
        stage.move(event, citizen.id, OUTSIDE, "money", loss)
        feel(citizen, mood=-0.35)
