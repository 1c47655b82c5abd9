"""What one citizen knows of the market, and what instinct makes of it."""

from dataclasses import dataclass
from math import ceil

from mirosociety.arenas.market.books import NAME, Order, Pit
from mirosociety.arenas.market.magistrate import WARY
from mirosociety.arenas.market.news import hunches
from mirosociety.arenas.market.terms import Good, Occasion, Sayings
from mirosociety.law.view import SHORT_DAYS, View
from mirosociety.world.clock import ROUNDS_A_DAY
from mirosociety.world.luck import Luck
from mirosociety.world.phrases import capitalised
from mirosociety.world.state import Citizen, clamp

LARDER_DAYS = 5  # the stock that people like to keep of what they must buy
OWN_DAYS = 2  # and of what they make
BAND = 0.15
GIDDY, NERVOUS = 3.0, 1.7  # times the usual price: too high, and too high once it stops rising
EXCITED = 0.35  # an outlook that counts as hoarding, or as panic


@dataclass(slots=True)
class Quote:
    """One good, as one citizen sees it."""

    good: Good
    trend: float  # the change in its price over a day, as a share
    wanted: int
    offered: int
    hunch: float  # from the tips that they believe: -1 (a fall) to 1
    order: Order | None  # their own


@dataclass(slots=True)
class Sight:
    craft: str
    quotes: dict[str, Quote]
    sayings: Sayings
    purse: int  # the usual one
    fervour: float
    frost: bool
    harvest: float
    wariness: float
    owes: int  # to the Patron


def perceive(pit: Pit, me: Citizen) -> Sight:
    terms, books = pit.terms, pit.books
    orders, expected, quotes = books.orders.get(me.id, {}), hunches(books, me, pit.state.round), {}
    for name, good in terms.goods.items():
        stall = books.stalls[name]
        trend = pit.state.prices[name] / stall.history[-ROUNDS_A_DAY - 1 :][0] - 1
        hunch = expected.get(name, 0.0)
        quotes[name] = Quote(good, trend, stall.wanted, stall.offered, hunch, orders.get(name))
    return Sight(
        craft=terms.craft(me.id, me.role),
        quotes=quotes,
        sayings=terms.sayings.get(me.id, {}),
        purse=terms.purse,
        fervour=terms.fervour,
        frost=books.frost,
        harvest=pit.state.harvest,
        wariness=books.patron.wariness.get(me.id, 0.0),
        owes=sum(loan.owed for loan in books.patron.loans if loan.citizen == me.id),
    )


def sight(view: View) -> Sight:
    seen: Sight = view.sights[NAME]
    return seen


def band(price: float) -> str:
    """Shown one exact price, a model quotes it back, and then no price ever moves."""
    return f"{max(1, int(price * (1 - BAND)))}-{ceil(price * (1 + BAND))}"


def brief(view: View) -> list[str]:
    me, seen = view.me, sight(view)
    lines = [
        f"You make {seen.craft} and must buy the rest. An order waits two days for a match."
        f" You have {me.holdings['money']} {view.town.calls('money')} (money)."
        + f" You owe the Patron {seen.owes}." * bool(seen.owes)
        + " There is a frost." * seen.frost
        + " The Patron has burned you: you distrust tips and panics." * (seen.wariness > WARY)
    ]
    for name, quote in seen.quotes.items():
        order, left = quote.order, days_of(view, name)
        notes = (
            f"have {me.holdings[name]}, use {view.law.needs[name]:.2g} a day"
            + (", SHORT" if left < SHORT_DAYS else ", to spare" if left > LARDER_DAYS + 1 else ""),
            f"price {band(view.prices[name])}"
            + (", rising" if quote.trend > 0.08 else ", falling" if quote.trend < -0.08 else ""),
            f"{quote.offered} on offer" * bool(quote.offered),
            f"{quote.wanted} wanted" * bool(quote.wanted),
            f"you hear it will {'rise' if quote.hunch > 0 else 'fall'}" * (abs(quote.hunch) > 0.1),
            f"your order to {order.side} {order.amount} waits" if order else "",
        )
        lines.append(f"{name}: {'; '.join(filter(None, notes))}")
    return lines


def days_of(view: View, good: str) -> float:
    """How long their stock will last."""
    return view.me.holdings[good] / max(view.law.needs[good], 0.1)


def outlook(view: View, good: str) -> float:
    """Where they think the price is going, from -1 to 1: tips, the herd, and fear of heights."""
    seen, traits = sight(view), view.me.traits
    quote = seen.quotes[good]
    herd = seen.fervour * (traits.conformity + traits.ambition + view.me.fear)
    height = view.prices[good] / quote.good.price
    ceiling = GIDDY if quote.trend > 0.03 else NERVOUS
    vertigo = max(0.0, height - ceiling) * 2 - max(0.0, 1 / height - 1.3)
    return clamp((quote.hunch + 2 * herd * quote.trend) * (1 - seen.wariness) - vertigo)


def larder(view: View, good: str) -> int:
    """The stock that they would like to hold."""
    days = OWN_DAYS if good == sight(view).craft else LARDER_DAYS
    hope = outlook(view, good)
    greed = 1 + hope * (0.5 + 2 * view.me.traits.ambition if hope > 0 else 0.8)
    return ceil(days * greed * view.law.needs[good])


def worth(view: View, good: str) -> float:
    """What one is worth to them: the price, what they expect of it, and how badly they need it."""
    seen, me, price = sight(view), view.me, view.prices[good]
    quote, hope = seen.quotes[good], outlook(view, good)
    anchor = (quote.good.price / price) ** (0.2 * (1 - abs(hope)))
    means = clamp(me.holdings["money"] / seen.purse, 0.3, 4) ** 0.15
    if good == seen.craft:
        glut = (me.holdings[good] - quote.wanted) / quote.good.batch
        # The poor undercut a rival, but charge what they need if they have none.
        rivals = quote.offered > (quote.order.amount if quote.order else 0)
        keenness = (1.05 - 0.08 * clamp(glut, -1, 2)) * (means if rivals else 1 / means)
    else:
        keenness = means * (1.2 - 0.04 * min(days_of(view, good), 8))
    poor_crop = max(0.0, 1 - seen.harvest) * (quote.good.kind == "food")
    return float(price * anchor * keenness * (1 + 0.3 * hope + 0.2 * poor_crop))


def remark(view: View, luck: Luck, occasion: Occasion, good: str, odds: float = 0.25) -> str:
    """Something in their own voice, now and then, that they have not said lately."""
    fresh = [
        words
        for saying in sight(view).sayings.get(occasion, ())
        if (words := view.unsaid(saying.replace("GOOD", good)))
    ]
    words = luck.pick(fresh) if fresh and luck.chance(odds) else ""
    return capitalised(words)
