"""The Patron's moves. `reckoning` has what comes of them."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from mirosociety.arenas.acting import Refused
from mirosociety.arenas.market.books import Credit, Pit, Short
from mirosociety.arenas.market.news import begin_legend, forecast, start_tip
from mirosociety.arenas.market.reckoning import pay, payoff
from mirosociety.arenas.market.terms import Money, Patronage
from mirosociety.world.clock import days
from mirosociety.world.events import Event
from mirosociety.world.inputs import Nudge
from mirosociety.world.scenario import Name, Part
from mirosociety.world.state import clamp

TERM = days(1)  # of a short, and until a tip is proved or not
LOAN_TERM = HUSH = days(4)
LEAST_BRIBE = 20
UPRIGHT = 0.85  # one this honest takes a bribe to the magistrate
MOST_SHORTS = 8


class Move(Part):
    """One of the Patron's. It reaches a run as a nudge, whose arguments are its fields."""

    def check(self, pit: Pit) -> None:
        """Raise Refused unless it can be made."""
        raise NotImplementedError

    def words(self, pit: Pit) -> str:
        """As the town's story tells it."""
        raise NotImplementedError

    def terms(self, pit: Pit) -> str:
        """What it commits the Patron to, for the Patron alone."""
        raise NotImplementedError

    def make(self, pit: Pit, event: Event) -> None:
        raise NotImplementedError


class Whisper(Move):
    """Tell one citizen that a good will rise or fall. If it is true, it does so a day later."""

    move: Literal["tip"]
    citizen: int
    good: Name
    rise: bool
    true: bool

    def check(self, pit: Pit) -> None:
        _resident(pit, self.citizen)
        _traded(pit, self.good)

    def words(self, pit: Pit) -> str:
        return forecast(self.good, self.rise)

    def terms(self, pit: Pit) -> str:
        if self.true:
            return f"It is true: in a day the price {'rises' if self.rise else 'falls'}."
        return "It is false: in a day, those who believed it turn wary."

    def make(self, pit: Pit, event: Event) -> None:
        claim = pit.state.claims[pit.state.counters["claim"]]  # that of the event
        tip = start_tip(pit, claim.id, self.good, self.rise)
        claim.true, tip.true, tip.due = self.true, self.true, event.round + TERM
        _draw_notice(pit, 0.03)


class Shorting(Move):
    """Stake money on a fall. A day later the holders pay the fall's share of it, or are paid a rise's."""

    move: Literal["short"]
    good: Name
    amount: Money

    def check(self, pit: Pit) -> None:
        _traded(pit, self.good)
        _afford(pit, self.amount)
        if len(pit.books.patron.shorts) >= MOST_SHORTS:
            raise Refused(f"{MOST_SHORTS} shorts are open already")

    def words(self, pit: Pit) -> str:
        return f"The Patron quietly staked {pit.coins(self.amount)} on a fall in {self.good}."

    def terms(self, pit: Pit) -> str:
        return "It is settled in a day, with those who hold the good."

    def make(self, pit: Pit, event: Event) -> None:
        self.open(pit, event.round + TERM)

    def open(self, pit: Pit, due: int) -> None:
        short = Short(good=self.good, stake=self.amount, entry=pit.state.prices[self.good], due=due)
        pit.books.patron.shorts.append(short)
        _draw_notice(pit, 0.15 * self.amount / patronage(pit).stake)


class Gambit(Move):
    """Short a good, set off the legend that sinks it, and settle on its last act."""

    move: Literal["gambit"]

    def short(self, pit: Pit) -> Shorting:
        terms = patronage(pit)
        return Shorting(move="short", good=pit.terms.legends[terms.gambit].good, amount=terms.stake)

    def check(self, pit: Pit) -> None:
        self.short(pit).check(pit)
        title = patronage(pit).gambit
        acts = len(pit.terms.legends[title].acts)
        if any(omen.legend == title and omen.act < acts for omen in pit.books.omens):
            raise Refused("the last gambit is still playing out")

    def prospect(self, pit: Pit) -> int:
        """What it would pay if the price did nothing but follow the legend."""
        legend = pit.terms.legends[patronage(pit).gambit]
        jolts = [act.price for act in legend.acts]
        return payoff(pit, legend.good, patronage(pit).stake, pit.state.prices[legend.good], jolts)

    def words(self, pit: Pit) -> str:
        return f"{self.short(pit).words(pit)} Then the Patron had a word in the right ear."

    def terms(self, pit: Pit) -> str:
        return f"“{patronage(pit).gambit}” follows, and the short is settled on its last act."

    def make(self, pit: Pit, event: Event) -> None:
        self.short(pit).open(pit, begin_legend(pit, patronage(pit).gambit))


class Payment(Move):
    citizen: int
    amount: Money

    def check(self, pit: Pit) -> None:
        _resident(pit, self.citizen)
        _afford(pit, self.amount)


class Lending(Payment):
    """Lend for four days at the town's rate of interest. A grateful borrower grows less wary."""

    move: Literal["lend"]

    def owed(self, pit: Pit) -> int:
        return pit.stage.law.debt.owed(self.amount)

    def words(self, pit: Pit) -> str:
        return f"The Patron lent {pit.coins(self.amount)} to {pit.state.name(self.citizen)}."

    def terms(self, pit: Pit) -> str:
        return f"{pit.coins(self.owed(pit))} fall due in four days."

    def make(self, pit: Pit, event: Event) -> None:
        affairs = pit.books.patron
        pay(pit, event, self.citizen, self.amount)
        due = event.round + LOAN_TERM
        affairs.loans.append(Credit(citizen=self.citizen, owed=self.owed(pit), due=due))
        if self.citizen in affairs.wariness:
            eased = 0.3 * min(1, self.amount / pit.terms.purse)
            affairs.wariness[self.citizen] = clamp(affairs.wariness[self.citizen] - eased, 0)


class Bribe(Payment):
    """Buy four days of silence. The most honest go to the magistrate instead."""

    move: Literal["bribe"]

    def check(self, pit: Pit) -> None:
        super().check(pit)
        if self.amount < LEAST_BRIBE:
            raise Refused(f"nobody's silence costs less than {pit.coins(LEAST_BRIBE)}")

    def words(self, pit: Pit) -> str:
        name = pit.state.name(self.citizen)
        return (
            f"{name} found {pit.coins(self.amount)} under the mat, with the Patron's compliments."
        )

    def terms(self, pit: Pit) -> str:
        return "It buys four days of silence, from anyone who can be bought."

    def make(self, pit: Pit, event: Event) -> None:
        citizen = pit.state.citizens[self.citizen]
        if citizen.traits.honesty >= UPRIGHT:
            line = "{a} sent it straight back, and told {magistrate} why."
            name = patronage(pit).magistrate
            pit.stage.tell("informed", 0.7, line, citizen, follows=event, magistrate=name)
            _draw_notice(pit, 0.3)
        else:
            pay(pit, event, citizen.id, self.amount)
            pit.books.patron.hushed[citizen.id] = event.round + HUSH


AnyMove = Whisper | Shorting | Gambit | Lending | Bribe
MOVE: TypeAdapter[AnyMove] = TypeAdapter(Annotated[AnyMove, Field(discriminator="move")])


def move_of(nudge: Nudge) -> AnyMove:
    return MOVE.validate_python({"move": nudge.move, **nudge.arguments})


def patronage(pit: Pit) -> Patronage:
    if not pit.terms.patron:
        raise Refused("this market has no Patron")
    return pit.terms.patron


def _draw_notice(pit: Pit, heat: float) -> None:
    affairs = pit.books.patron
    affairs.heat, affairs.meddled = clamp(affairs.heat + heat, 0), pit.state.round


def _resident(pit: Pit, id: int) -> None:
    if id not in pit.state.citizens or pit.state.citizens[id].gone:
        raise Refused("there is no such citizen in this town")


def _traded(pit: Pit, good: str) -> None:
    if good not in pit.terms.goods:
        raise Refused(f"the goods here are {', '.join(pit.terms.goods)}")


def _afford(pit: Pit, amount: int) -> None:
    affairs = pit.books.patron
    if affairs.frozen_until >= pit.state.round:
        raise Refused("the Patron's assets are frozen")
    if amount > (free := affairs.purse - sum(short.stake for short in affairs.shorts)):
        raise Refused(f"the Patron has only {pit.coins(max(0, free))} free")
