"""Each round ends in a double auction for each good, and prices follow what it shows."""

from math import ceil

from mirosociety.arenas.market.books import HISTORY, Filled, Order, Pit, Temper
from mirosociety.arenas.market.news import swap_news
from mirosociety.law.constitution import Moment, by_nature
from mirosociety.law.levies import tax_sale
from mirosociety.law.regard import bond, feel, soothe
from mirosociety.world.clock import ROUNDS_A_DAY, days
from mirosociety.world.state import Citizen

LIFE = days(2)  # of an order
FILLED_KEPT = 8
NEAR = 1.3  # an unfilled order further than this from the price says nothing about it
TO_TRADES, TO_UNMET, TO_USUAL = 0.6, 0.05, 0.02  # how far a price moves towards each, in a round
SALES = (
    "{a} bought {sum} from {t} at {price} each.",
    "{sum} went from {t} to {a}, at {price} each.",
    "{t} counted out {sum}, and {a} paid {price} for each.",
    "{a} and {t} shook on it: {sum} at {price} each.",
)
HEADLINES: dict[Temper, tuple[float, tuple[str, ...]]] = {
    "boom": (0.6, (
        "{good} are getting dear: {price} each, and the queue is growing.",
        "Suddenly everyone has always loved {good}. They stand at {price}.",
        "The chalk can hardly keep up with {good}, now at {price}.",
    )),
    "bubble": (0.8, (
        "{good} have passed {price} each. It is agreed on all sides that they can only go up.",
        "At {price} each, {good} are now too valuable to use.",
    )),
    "slump": (0.6, (
        "{good} are down to {price}, and sellers have stopped making eye contact.",
        "{good} can hardly be given away, though at {price} each some are trying.",
    )),
    "calm": (0.35, (
        "{good} are back at {price}, and nobody remembers being worried.",
        "{good} have settled at {price}.",
    )),
}  # fmt: skip
CRASHES = (
    "The bottom fell out of {good}: {price} each, down from {peak}.",
    "{good} crashed from {peak} to {price}. Everyone had seen it coming, it turns out.",
)

Entry = tuple[Citizen, Order]


def hold_auctions(pit: Pit) -> None:
    _strike_off(pit)
    for good in pit.terms.goods:
        _auction(pit, good)
        _announce(pit, good)
    _strike_off(pit)


def _strike_off(pit: Pit) -> None:
    state, law = pit.state, pit.stage.law

    def may_trade(citizen: Citizen) -> bool:
        moment = Moment(citizen, state.round, state.places[citizen.place].kind, True)
        return not citizen.gone and not by_nature(law.bans(moment).get("trade"))

    def live(orders: dict[str, Order]) -> dict[str, Order]:
        return {good: o for good, o in orders.items() if o.amount and state.round < o.placed + LIFE}

    kept = {id: live(own) for id, own in pit.books.orders.items() if may_trade(state.citizens[id])}
    pit.books.orders = {id: own for id, own in kept.items() if own}


def _book(pit: Pit, good: str, side: str) -> list[Entry]:
    """The keenest first. Nothing is held in escrow, so each is cut to what its owner can honour."""
    state, entries = pit.state, []
    for id, orders in pit.books.orders.items():
        if (order := orders.get(good)) and order.side == side:
            held = state.citizens[id].holdings
            able = held[good] if side == "sell" else held["money"] // order.price
            order.amount = min(order.amount, able)
            if order.amount:
                entries.append((state.citizens[id], order))
    keenness = -1 if side == "buy" else 1
    entries = state.luck(0, f"queue {good}").shuffled(entries)
    return sorted(entries, key=lambda entry: (keenness * entry[1].price, entry[1].placed))


def clearing_price(bids: list[Order], asks: list[Order]) -> float | None:
    """Halfway between the last bid and ask that still meet; none if not even the best do."""
    price, buying, selling, bought, sold = None, 0, 0, 0, 0
    while buying < len(bids) and selling < len(asks) and bids[buying].price >= asks[selling].price:
        price = (bids[buying].price + asks[selling].price) / 2
        demand, supply = bought + bids[buying].amount, sold + asks[selling].amount
        if demand <= supply:
            buying, bought = buying + 1, demand
        if supply <= demand:
            selling, sold = selling + 1, supply
    return price


def _auction(pit: Pit, good: str) -> None:
    state, stall, price = pit.state, pit.books.stalls[good], pit.state.prices[good]
    bids, asks = _book(pit, good, "buy"), _book(pit, good, "sell")
    sold, cleared = 0, clearing_price([o for _, o in bids], [o for _, o in asks])
    if cleared is not None:
        sold = _fill(pit, good, _in_coin(pit, good, cleared), bids, asks)
        price += TO_TRADES * (cleared - price)
    stall.sold += sold
    stall.wanted = sum(order.amount for _, order in bids if order.price * NEAR >= price)
    stall.offered = sum(order.amount for _, order in asks if order.price <= price * NEAR)
    daily = state.wares[good].need * len(state.residents)
    unmet = (stall.wanted - stall.offered) / (stall.wanted + stall.offered + sold + daily)
    drift = (pit.terms.goods[good].price / price) ** TO_USUAL
    pit.set_price(good, price * (1 + TO_UNMET * unmet) * drift)
    stall.history = [*stall.history, state.prices[good]][-HISTORY - 1 :]


def _in_coin(pit: Pit, good: str, price: float) -> int:
    """A whole price within the law. A half goes either way by lot."""
    whole = int(price + pit.state.luck(0, f"half {good}").draw())
    lawful, control = pit.stage.law.lawful(good, whole)
    if control:
        control.bite()
    return int(lawful) if lawful <= whole else ceil(lawful)


def _fill(pit: Pit, good: str, price: int, bids: list[Entry], asks: list[Entry]) -> int:
    """All trade at the one price, and nobody beyond their own limit."""
    stage, sold = pit.stage, 0
    sellers = [entry for entry in reversed(asks) if entry[1].price <= price]
    for buyer, bid in bids:
        while sellers and bid.amount and bid.price >= price:
            seller, ask = sellers[-1]
            count = min(bid.amount, ask.amount)
            sale = stage.tell(
                "trade", 0.26, SALES, buyer, seller, to=[seller],
                sum=stage.amount(count, good), price=str(price),
            )  # fmt: skip
            stage.move(sale, seller.id, buyer.id, good, count)
            stage.move(sale, buyer.id, seller.id, "money", count * price)
            tax_sale(stage, sale, seller, good, count * price)
            bond(stage, buyer, seller, 0.02)
            soothe(stage, sale, buyer, seller, 0.2)
            swap_news(pit, sale, buyer, seller)
            bid.amount, ask.amount, sold = bid.amount - count, ask.amount - count, sold + count
            if not ask.amount:
                sellers.pop()
            for citizen, order in ((buyer, bid), (seller, ask)):
                if not order.amount:
                    done = Filled(citizen=citizen.id, good=good, order=order)
                    pit.books.filled = [*pit.books.filled, done][-FILLED_KEPT:]
    return sold


def _announce(pit: Pit, good: str) -> None:
    """A change of temper is news. Each is harder to enter than to stay in, so none flickers."""
    stall, price, stage = pit.books.stalls[good], pit.state.prices[good], pit.stage
    ratio, was = price / pit.terms.goods[good].price, stall.temper
    if ratio >= (1.35 if was == "bubble" else 2):
        stall.temper = "bubble"
    elif ratio >= (1.15 if was == "boom" else 1.4):
        stall.temper = "boom"
    else:
        stall.temper = "slump" if ratio <= (0.85 if was == "slump" else 0.65) else "calm"
    if stall.temper == was:
        return
    residents, peak = pit.state.residents, max(stall.history[-3 * ROUNDS_A_DAY :])
    crashed = price < 0.6 * peak and (was == "bubble" or stall.temper == "slump")
    weight, lines = (0.85, CRASHES) if crashed else HEADLINES[stall.temper]
    stage.tell(
        "crash" if crashed else stall.temper, weight, pit.state.luck(0, good).pick(lines),
        to=residents, good=good, price=f"{price:.0f}", peak=f"{peak:.0f}",
    )  # fmt: skip
    for citizen in residents:
        if crashed and citizen.holdings[good]:
            feel(citizen, mood=-0.2, fear=0.2)
