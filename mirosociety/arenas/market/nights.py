"""What keeps trade alive: a varied supper, fuel, spoilage and frost."""

from mirosociety.arenas.market.books import Pit
from mirosociety.arenas.upkeep import go_to_bed, sup, turn_weather
from mirosociety.law.regard import feel
from mirosociety.world.clock import day_of

FROST_DAYS = 3
MONOTONY = -0.05  # to the mood, for each food missing from a supper


def keep_house(pit: Pit) -> None:
    stage, goods = pit.stage, pit.terms.goods
    foods = stage.state.stuff("food")
    supper, shortages = sup(stage, {name: good.spoils for name, good in goods.items()})
    for citizen, short in shortages:
        missed = sum(name in foods for name in short)
        feel(citizen, mood=MONOTONY * missed)
        go_to_bed(stage, supper, citizen, hungry=2 * missed > len(foods), cold=len(short) > missed)
    turn_weather(stage)
    _freeze_or_thaw(pit)


def _freeze_or_thaw(pit: Pit) -> None:
    every, state = pit.terms.frost, pit.state
    frost = bool(every) and day_of(state.round) % every >= every - FROST_DAYS
    if frost == pit.books.frost:
        return
    pit.books.frost = frost
    for name, good in pit.terms.goods.items():
        state.wares[name].need = good.need * (2 if frost and good.fuel else 1)
    line = "A frost came down, and every hearth will burn double." if frost else "The frost lifted."
    pit.stage.tell("season", 0.55 if frost else 0.3, line, to=state.residents)
