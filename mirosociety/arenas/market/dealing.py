"""Making goods, and placing and cancelling orders for them."""

from collections.abc import Callable
from math import ceil
from types import MappingProxyType
from typing import Literal

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.arenas.livelihood import yielded
from mirosociety.arenas.market.books import Order, Pit
from mirosociety.arenas.market.sense import EXCITED, days_of, larder, outlook, remark, sight, worth
from mirosociety.arenas.market.terms import Occasion
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck

MOST_UNITS = 10_000
WILDEST = 10  # times the going price


class Dealing(Action):
    """An action of the market."""

    def __init__(self, pit: Callable[[Stage], Pit]) -> None:
        self.pit = pit

    def good(self, turn: Turn) -> str:
        item = turn.choice.item
        if not item or item not in turn.state.wares:
            raise Refused("no such good is traded here")
        return item

    def amount(self, turn: Turn) -> int:
        if not 0 < turn.choice.amount <= MOST_UNITS:
            raise Refused(f"the amount must be from 1 to {MOST_UNITS}")
        return turn.choice.amount


def loud(turn: Turn, weight: float) -> float:
    """Routine business is worth a line when someone has something to say about it."""
    return max(weight, 0.36 * bool(turn.choice.words))


class Produce(Dealing):
    """Make a batch of one's own good. Skill raises the yield; for food, so do season and weather."""

    name = "produce"
    counts_as = "work"
    serves = ("provide",)

    def menu(self, view: View) -> str:
        seen = sight(view)
        return f"about {seen.quotes[seen.craft].good.batch} {seen.craft}"

    def urge(self, view: View) -> float:
        seen = sight(view)
        quote = seen.quotes[seen.craft]
        batches = (view.me.holdings[seen.craft] - larder(view, seen.craft)) / quote.good.batch
        motive = 0.4 + 0.6 * view.law.share_kept(view.me)
        motive *= 3 if quote.wanted > view.me.holdings[seen.craft] else 1
        return motive * (6 if batches < 0.4 else 2 if batches < 1 else 0.1)

    def pick(self, view: View, luck: Luck) -> Choice:
        craft = sight(view).craft
        why = f"I am down to {view.me.holdings[craft]} {craft}, and they are my living."
        return Choice(self.name, thought=why, words=remark(view, luck, "produce", craft))

    def perform(self, turn: Turn) -> Event:
        stage, actor = turn.stage, turn.actor
        craft = sight(turn.view).craft
        good = self.pit(stage).terms.goods[craft]
        made = int(yielded(stage, good.kind, good.batch * actor.skill) + turn.luck.draw())
        event = turn.tell(
            loud(turn, 0.14),
            "{a} {work}: {sum}.",
            work=turn.luck.pick(good.work or ["worked"]),
            sum=stage.amount(made, craft),
        )
        stage.pay(event, actor, craft, made)
        actor.output = round(actor.output + actor.skill, 3)
        return event


class Ordering(Dealing):
    """An order stands for two days, and replaces one's earlier order for the same good."""

    counts_as = "trade"
    arguments = MappingProxyType({"price": int})
    side: Literal["buy", "sell"]
    lines: tuple[str, ...]
    excited_lines: tuple[str, ...]
    excitement: Occasion

    def wish(self, view: View, good: str) -> tuple[int, int]:
        """How many instinct would order, and at what limit."""
        raise NotImplementedError

    def appeal(self, view: View, good: str, amount: int) -> float:
        raise NotImplementedError

    def reason(self, view: View, good: str) -> str:
        raise NotImplementedError

    def able(self, turn: Turn, good: str, price: int) -> int:
        """The most that they could honour; raises Refused if that is nothing."""
        raise NotImplementedError

    @property
    def way(self) -> int:
        return 1 if self.side == "buy" else -1

    def excited(self, view: View, good: str) -> bool:
        return outlook(view, good) * self.way > EXCITED

    def pull(self, view: View, good: str) -> float:
        (amount, price), standing = self.wish(view, good), sight(view).quotes[good].order
        if amount <= 0:
            return 0.0
        if standing and standing.side == self.side and 2 * standing.amount >= amount:
            keener = (price - standing.price) * self.way
            if keener < 0.08 * price:
                return 0.0
        return self.appeal(view, good, amount)

    def urge(self, view: View) -> float:
        return max(self.pull(view, good) for good in sight(view).quotes)

    def pick(self, view: View, luck: Luck) -> Choice:
        good = max(luck.shuffled([*sight(view).quotes]), key=lambda good: self.pull(view, good))
        (amount, price), excited = self.wish(view, good), self.excited(view, good)
        occasion, odds = (self.excitement, 0.6) if excited else (self.side, 0.2)
        return Choice(
            self.name,
            side=self.side,
            item=good,
            amount=max(1, amount),
            words=remark(view, luck, occasion, good, odds),
            arguments={"price": price},
            thought=self.reason(view, good),
        )

    def perform(self, turn: Turn) -> Event:
        good, amount, price = self.good(turn), self.amount(turn), self.price(turn)
        amount = min(amount, self.able(turn, good, price))
        order = Order(
            side=self.side, asked=amount, amount=amount, price=price, placed=turn.state.round,
            why=turn.choice.thought,
        )  # fmt: skip
        self.pit(turn.stage).books.orders.setdefault(turn.actor.id, {})[good] = order
        excited = amount > 2 and self.excited(turn.view, good)
        # The plain line stays first, for a model's order; instinct seldom draws it.
        lines = (self.lines[0], *self.excited_lines * 3) if excited else self.lines
        return turn.tell(
            0.48 if excited else loud(turn, 0.16),
            *lines,
            sum=turn.stage.amount(amount, good),
            price=str(price),
        )

    def price(self, turn: Turn) -> int:
        most = ceil(WILDEST * turn.state.prices[self.good(turn)])
        named: int = self.read(turn.choice).get("price", 0)
        if not 0 < named <= most:
            raise Refused(f"the price must be a whole number from 1 to {most}")
        return named


class Buy(Ordering):
    """Bid for a good: an amount, and the most that one will pay for each."""

    name = side = "buy"
    usage = "item, amount, price: your most for each"
    serves = ("provide", "profit")
    excitement = "hoard"
    lines = (
        "{a} bid up to {price} each for {sum}.",
        "{a} chalked up a bid: {sum}, at no more than {price}.",
        "{a} let it be known that {sum} would be welcome at {price}.",
    )
    excited_lines = (
        "{a} elbowed to the front and bid {price} each for {sum}.",
        "{a} wanted {sum} at once, and never mind that it took {price} each.",
        "{a} cleared a shelf, then another, and bid {price} each for {sum}.",
    )

    def wish(self, view: View, good: str) -> tuple[int, int]:
        price, held = ceil(worth(view, good)), view.me.holdings
        if good == sight(view).craft:
            return 0, price
        budget = held["money"] * (1 if days_of(view, good) < 1 else 0.5)
        affordable = max(int(budget / price), 1 if held["money"] >= price else 0)
        return min(larder(view, good) - held[good], affordable), price

    def appeal(self, view: View, good: str, amount: int) -> float:
        left = days_of(view, good)
        need = 8 if left < 1.5 else 3 if left < 3 else 0.15
        return need + 2 * min(amount, 3) * max(0.0, outlook(view, good) - 0.15)

    def reason(self, view: View, good: str) -> str:
        quote, have = sight(view).quotes[good], view.me.holdings[good]
        if self.excited(view, good):
            cause = "I hear they will be dear" if quote.hunch > 0 else "they keep going up"
            return f"I have {have or 'no'} {good} and {cause}, so I want to buy now."
        lasting = f"{have} {good} will not last long" if have else f"I have no {good} left"
        return f"{lasting}, and I cannot make my own."

    def able(self, turn: Turn, good: str, price: int) -> int:
        if turn.actor.holdings["money"] < price:
            raise Refused("the buyer could not pay")
        return turn.actor.holdings["money"] // price


class List(Ordering):
    """Offer a good for sale: an amount, and the least that one will take for each."""

    name, side = "list", "sell"
    usage = "sell: item, amount, price: your least for each"
    serves = ("provide", "profit")
    excitement = "panic"
    lines = (
        "{a} offered {sum} at {price} each.",
        "{a} set out {sum}, best side up, at {price} each.",
        "{a} put {sum} on the stall and would not hear of less than {price}.",
    )
    excited_lines = (
        "{a} dumped {sum} on the stall, and would take as little as {price}.",
        "{a} came running with {sum}, shouting that {price} each would do.",
        "{a} could not get rid of {sum} fast enough, even at {price}.",
    )

    def wish(self, view: View, good: str) -> tuple[int, int]:
        price = view.law.lawful(good, 0.97 * worth(view, good))[0]
        return view.me.holdings[good] - larder(view, good), max(1, int(price))

    def appeal(self, view: View, good: str, amount: int) -> float:
        seen = sight(view)
        quote, fright = seen.quotes[good], 6 * max(0.0, -outlook(view, good) - 0.15)
        if good != seen.craft:
            return fright + 1.5 * (days_of(view, good) > 10)
        return fright + min(1.0, 2 * amount / quote.good.batch) * (8 if quote.wanted else 3)

    def reason(self, view: View, good: str) -> str:
        quote, have = sight(view).quotes[good], view.me.holdings[good]
        if self.excited(view, good):
            cause = "I hear they will fall" if quote.hunch < 0 else "this price cannot hold"
            return f"I have {have} {good} and {cause}, so I want to be out first."
        demand = f", and there are bids for {quote.wanted}" * bool(quote.wanted)
        return f"{have} {good} are more than I can use{demand}."

    def able(self, turn: Turn, good: str, price: int) -> int:
        if not turn.actor.holdings[good]:
            raise Refused("there was none to sell")
        return turn.actor.holdings[good]


class Cancel(Dealing):
    """Withdraw one's order for a good."""

    name = "cancel"
    usage = "item"

    def regrets(self, view: View) -> dict[str, float]:
        """For each standing order, how far their outlook has turned against it."""
        return {
            good: outlook(view, good) * (-1 if quote.order.side == "buy" else 1)
            for good, quote in sight(view).quotes.items()
            if quote.order
        }

    def possible(self, view: View) -> bool:
        return any(quote.order for quote in sight(view).quotes.values())

    def urge(self, view: View) -> float:
        return 3 * max(0.0, max(self.regrets(view).values()) - EXCITED)

    def pick(self, view: View, luck: Luck) -> Choice:
        regrets = self.regrets(view)
        good = max(regrets, key=regrets.__getitem__)
        return Choice(self.name, item=good, thought=f"The wind has changed on {good}.")

    def perform(self, turn: Turn) -> Event:
        good = self.good(turn)
        if not self.pit(turn.stage).books.orders.get(turn.actor.id, {}).pop(good, None):
            raise Refused("there was no such order")
        return turn.tell(
            0.25,
            "{a} withdrew an order for {good}.",
            "{a} rubbed an order for {good} off the board, and hoped that nobody saw.",
            good=good,
        )
