"""A market: people make one good, need them all, and trade by a double auction."""

from collections.abc import Callable

from mirosociety.arenas.acting import Action, Refused
from mirosociety.arenas.arena import Arena
from mirosociety.arenas.market import (
    auction,
    board,
    magistrate,
    news,
    nights,
    patron,
    reckoning,
    sense,
)
from mirosociety.arenas.market.books import NAME, Books, Pit, Stall
from mirosociety.arenas.market.dealing import Buy, Cancel, List, Produce
from mirosociety.arenas.market.shocks import shocks
from mirosociety.arenas.market.sundries import Consume, Inspect, Tattle, Transfer
from mirosociety.arenas.market.terms import Terms
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clock import hour_of
from mirosociety.world.events import Event
from mirosociety.world.inputs import Intervention, Nudge
from mirosociety.world.results import Result
from mirosociety.world.state import Citizen, State, Ware

AMPLE_DAYS = 4


class Market(Arena[Terms, Books]):
    """Goods, needs and an order book, with tips, legends and perhaps a Patron."""

    name = NAME
    Parameters = Terms
    Data = Books
    replaces = ("town",)

    def pit(self, stage: Stage) -> Pit:
        return Pit(stage, self.parameters, self.data(stage.state))

    def actions(self) -> list[Action]:
        kinds = (Produce, List, Buy, Cancel, Inspect, Consume, Transfer, Tattle)
        return [kind(self.pit) for kind in kinds]

    def items(self) -> list[str]:
        return [*self.parameters.goods, "money"]

    def found(self, state: State) -> None:
        terms, books = self.parameters, self.data(state)
        for purse in (state.commons, *(citizen.holdings for citizen in state.residents)):
            kept = {name: count for name, count in purse.items() if name not in state.wares}
            purse.clear()
            purse |= dict.fromkeys(terms.goods, 0) | kept
        state.wares = {
            name: Ware(good.kind, good.need, good.price, AMPLE_DAYS * good.need)
            for name, good in terms.goods.items()
        }
        state.prices = {name: float(good.price) for name, good in terms.goods.items()}
        books.stalls = {name: Stall(history=[price]) for name, price in state.prices.items()}
        books.patron.purse = terms.patron.purse if terms.patron else 0
        for citizen in state.residents:
            luck, craft = state.luck(citizen.id, "stores"), terms.craft(citizen.id, citizen.role)
            citizen.holdings["money"] = round(terms.purse * luck.between(0.8, 1.2))
            for name, good in terms.goods.items():
                stock = good.need * luck.between(2, 6) + good.batch * (name == craft)
                citizen.holdings[name] = round(stock)

    def whereabouts(self, stage: Stage) -> Callable[[Citizen], int]:
        """Work, then the market, then company. Orders can be sent from anywhere."""
        state, hour = stage.state, hour_of(stage.state.round)
        kind = "commerce" if hour == "afternoon" else "social"
        haunt = state.luck(0, "haunt").pick([p.id for p in state.places.values() if p.kind == kind])
        return lambda citizen: citizen.workplace if hour == "morning" else haunt

    def open(self, stage: Stage) -> None:
        pit = self.pit(stage)
        for good, price in stage.state.prices.items():
            pit.set_price(good, price)  # a new control binds at once
        news.unfold_legends(pit)
        reckoning.prove_tips(pit)
        reckoning.settle(pit)

    def perceive(self, stage: Stage, citizen: Citizen) -> sense.Sight:
        return sense.perceive(self.pit(stage), citizen)

    def brief(self, view: View) -> list[str]:
        return sense.brief(view)

    def close(self, stage: Stage) -> None:
        pit = self.pit(stage)
        auction.hold_auctions(pit)
        news.drop_old_tips(pit)
        if pit.terms.patron:
            magistrate.sit(pit, pit.terms.patron.magistrate)
        if hour_of(stage.state.round) == "evening":
            nights.keep_house(pit)

    def results(self, state: State) -> list[Result]:
        pit = self.pit(Stage(state))
        return board.tables(board.board(pit, [], board.meter(pit)))

    def shocks(self, state: State) -> dict[str, Intervention]:
        return shocks(self.pit(Stage(state)))

    def receive(self, stage: Stage, event: Event, affected: list[Citizen], nudge: Nudge) -> None:
        pit = self.pit(stage)
        if nudge.move == "fate":
            if titles := news.untold(pit):
                news.begin_legend(pit, titles[0])
        elif nudge.move == "rumour":
            if affected:  # then the latest claim is the one that they have just heard
                claim = stage.state.counters["claim"]
                news.start_tip(pit, claim, str(nudge.arguments["good"]), rise=True)
        else:
            move = patron.move_of(nudge)
            try:  # things may have changed since it was queued
                move.check(pit)
                move.make(pit, event)
            except Refused as refusal:
                line = "It came to nothing: {reason}."
                stage.tell("refused", 0.7, line, follows=event, reason=str(refusal)).outside = True

    def describe(self, state: State, nudge: Nudge) -> str:
        if nudge.move == "fate":
            return "A legend begins; its source is revealed when it is over."
        if nudge.move == "rumour":
            return f"Those who believe it expect {nudge.arguments['good']} to rise."
        return patron.move_of(nudge).terms(self.pit(Stage(state)))
