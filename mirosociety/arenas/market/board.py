"""The market as its onlooker sees it. Its size does not depend on the length of the run."""

from dataclasses import dataclass

from mirosociety.arenas.acting import Refused
from mirosociety.arenas.market import patron, reckoning
from mirosociety.arenas.market.books import Order, Pit, Temper
from mirosociety.arenas.market.magistrate import WARY
from mirosociety.world.results import Result
from mirosociety.world.state import Citizen

MOST_ROWS = 40  # of holdings, and of orders


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    usual: int
    prices: list[float]  # after each round, ending with the board's
    sold: int
    temper: Temper


@dataclass(frozen=True, slots=True)
class Trader:
    id: int
    name: str
    makes: str
    goods: list[int]  # in the order of the listings
    money: int
    wealth: int
    wariness: float


@dataclass(frozen=True, slots=True)
class Standing:
    """An order, and the thought behind it."""

    citizen: int
    name: str
    side: str
    good: str
    amount: int
    price: int
    open: bool
    why: str


@dataclass(frozen=True, slots=True)
class Meter:
    purse: int
    exposure: int
    expected: int  # from the open shorts
    wariness: float  # the average
    wary: int  # how many would inform
    heat: float  # at 1, an inquiry opens
    inquiry: bool
    frozen: bool
    payoffs: list[int]
    gambit: int  # what the next would be expected to pay
    barred: str  # why it cannot be played just now, if so

    def describe(self) -> str:
        return (
            f"The Patron has {self.purse}, with {self.exposure} at stake and {self.expected}"
            f" expected; wariness is {self.wariness:.0%} and heat {self.heat:.0%}."
        )


@dataclass(frozen=True, slots=True)
class Board:
    round: int
    currency: str
    listings: list[Listing]
    gini: list[float]  # for the same rounds as the prices
    traders: list[Trader]  # the richest first
    orders: list[Standing]  # the latest first
    legends: list[tuple[str, str]]  # those that are over, each with its source
    meter: Meter | None


def board(pit: Pit, gini: list[float], meter: Meter | None) -> Board:
    state, terms, books = pit.state, pit.terms, pit.books
    orders = [(id, good, o) for id, own in books.orders.items() for good, o in own.items()]
    orders += [(done.citizen, done.good, done.order) for done in books.filled]
    orders.sort(key=lambda entry: -entry[2].placed)
    playing = {omen.legend for omen in books.omens}
    richest = sorted(state.residents, key=state.wealth, reverse=True)
    return Board(
        round=state.round,
        currency=state.town.calls("money"),
        listings=[
            Listing(name, terms.goods[name].price, stall.history, stall.sold, stall.temper)
            for name, stall in books.stalls.items()
        ],
        gini=gini,
        traders=[_trader(pit, citizen) for citizen in richest[:MOST_ROWS]],
        orders=[_standing(pit, *entry) for entry in orders[:MOST_ROWS]],
        legends=[(it, terms.legends[it].source) for it in books.told if it not in playing],
        meter=meter,
    )


def _trader(pit: Pit, citizen: Citizen) -> Trader:
    return Trader(
        id=citizen.id,
        name=citizen.name,
        makes=pit.terms.craft(citizen.id, citizen.role),
        goods=[citizen.holdings[good] for good in pit.books.stalls],
        money=citizen.holdings["money"],
        wealth=round(pit.state.wealth(citizen)),
        wariness=pit.books.patron.wariness.get(citizen.id, 0.0),
    )


def _standing(pit: Pit, id: int, good: str, order: Order) -> Standing:
    name, amount = pit.state.name(id), order.amount or order.asked
    return Standing(id, name, order.side, good, amount, order.price, order.amount > 0, order.why)


def meter(pit: Pit) -> Meter | None:
    if not pit.terms.patron:
        return None
    affairs, gambit, barred = pit.books.patron, patron.Gambit(move="gambit"), ""
    try:
        gambit.check(pit)
    except Refused as refusal:
        barred = str(refusal)
    return Meter(
        purse=affairs.purse,
        exposure=reckoning.exposure(pit),
        expected=sum(reckoning.expected(pit, short) for short in affairs.shorts),
        wariness=round(sum(affairs.wariness.values()) / len(pit.state.residents), 3),
        wary=sum(wariness >= WARY for wariness in affairs.wariness.values()),
        heat=affairs.heat,
        inquiry=affairs.verdict is not None,
        frozen=affairs.frozen_until >= pit.state.round,
        payoffs=affairs.payoffs,
        gambit=gambit.prospect(pit),
        barred=barred,
    )


def tables(board: Board) -> list[Result]:
    prices = Result(
        f"Prices, in {board.currency}",
        ["Good", "Usual", "Now", "Lowest lately", "Highest lately", "Sold in all"],
        [
            [it.name, *(f"{n:.0f}" for n in (it.usual, it.prices[-1], min(it.prices), max(it.prices), it.sold))]
            for it in board.listings
        ],
        [f"“{title}” retells {source}" for title, source in board.legends if source],
    )  # fmt: skip
    if (meter := board.meter) and (meter.payoffs or meter.exposure or meter.heat):
        prices.notes.append(meter.describe())
    return [prices]
