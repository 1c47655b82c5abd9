"""What comes of the Patron's moves: tips are proved, shorts covered and loans called in.

The Patron's purse is outside the town.
"""

from mirosociety.arenas.market.books import Credit, Pit, Short, Tip
from mirosociety.arenas.market.magistrate import burn
from mirosociety.arenas.market.news import braced, holders, jolt
from mirosociety.law.regard import feel
from mirosociety.world.events import OUTSIDE, Event

TRUE_TIP = 35  # percent
PAYOFFS_KEPT = 8


def exposure(pit: Pit) -> int:
    """All that the Patron could lose."""
    affairs = pit.books.patron
    return sum(short.stake for short in affairs.shorts) + sum(loan.owed for loan in affairs.loans)


def expected(pit: Pit, short: Short) -> int:
    """Its payoff if the price did nothing more than what the Patron has arranged."""
    jolts = []
    for omen in pit.books.omens:
        legend = pit.terms.legends[omen.legend]
        if legend.good == short.good and omen.round <= short.due and omen.act < len(legend.acts):
            jolts.append(legend.acts[omen.act].price)
    for tip in pit.books.tips.values():
        if tip.true and tip.good == short.good and tip.due and tip.due <= short.due:
            jolts.append(_swing(tip))
    return payoff(pit, short.good, short.stake, short.entry, jolts)


def prove_tips(pit: Pit) -> None:
    """Until now, nothing that a citizen can see has depended on whether a tip is true."""
    for claim, tip in pit.books.tips.items():
        if tip.due == pit.state.round:
            tip.due = None
            if tip.true:
                _come_true(pit, tip)
            else:
                _expose(pit, tip, claim)


def _swing(tip: Tip) -> int:
    return TRUE_TIP if tip.rise else -TRUE_TIP


def _come_true(pit: Pit, tip: Tip) -> None:
    line = "The whisper was right: {good} opened sharply {way}."
    way = "higher" if tip.rise else "lower"
    event = pit.stage.tell("tip", 0.7, line, to=pit.state.residents, good=tip.good, way=way)
    event.outside = True
    jolt(pit, tip.good, _swing(tip))


def _expose(pit: Pit, tip: Tip, claim: int) -> None:
    dupes = [c for c in pit.state.residents if claim in c.heard and c.heard[claim].believed]
    line = "The whisper about {good} came to nothing, and was traced to the Patron."
    event = pit.stage.tell("tip", 0.7, line, to=dupes, good=tip.good)
    event.outside = True
    for dupe in dupes:
        dupe.heard[claim].believed = False
    burn(pit, event, {dupe.id: 0.25 for dupe in dupes}, tip.good)


def settle(pit: Pit) -> None:
    affairs, now = pit.books.patron, pit.state.round
    for short in affairs.shorts:
        if short.due <= now:
            _cover(pit, short)
    for loan in affairs.loans:
        if loan.due <= now:
            _call_in(pit, loan)
    affairs.shorts = [short for short in affairs.shorts if short.due > now]
    affairs.loans = [loan for loan in affairs.loans if loan.due > now]


def payoff(pit: Pit, good: str, stake: int, entry: float, jolts: list[int]) -> int:
    """A short's payoff once today's price has had these jolts. No more than the stake is lost."""
    price = pit.state.prices[good]
    for percent in jolts:
        price = pit.bounded(good, price * braced(pit, good, percent))[0]
    return max(-stake, round(stake * (1 - price / entry)))


def _cover(pit: Pit, short: Short) -> None:
    """The holders are the other side of the bet. None pays more than half of their money."""
    stage, affairs, citizens = pit.stage, pit.books.patron, pit.state.citizens
    owed, stakes = payoff(pit, short.good, short.stake, short.entry, []), holders(pit, short.good)
    event = stage.tell("short", 0.85, "…")
    event.outside = True
    won, unasked, harms = 0, sum(stakes.values()), {}
    # Those least able to pay go first, so that what they cannot pay falls on the others.
    for id in sorted(stakes, key=lambda id: citizens[id].holdings["money"] / stakes[id]):
        part = min(round((owed - won) * stakes[id] / unasked), citizens[id].holdings["money"] // 2)
        won -= pay(pit, event, id, -part)
        unasked -= stakes[id]
        if part > 0:
            harms[id] = min(0.5, 0.2 + 2 * part / pit.terms.purse)
    affairs.payoffs = [*affairs.payoffs, won][-PAYOFFS_KEPT:]
    if won > 0:
        line = "The Patron's short on {good} came in: {sum}, out of the pockets of those who held them."
    elif won < 0:
        line = "The Patron's short on {good} went wrong, and the holders shared {sum}."
    else:
        line = "The Patron's short on {good} came to nothing."
    event.line = stage.line(line, good=short.good, sum=pit.coins(abs(won)))
    burn(pit, event, harms, short.good)


def _call_in(pit: Pit, loan: Credit) -> None:
    borrower = pit.state.citizens[loan.citizen]
    paid = min(loan.owed, borrower.holdings["money"])
    line = (
        "{a} repaid the Patron {sum}."
        if paid == loan.owed
        else "{a} could find only {sum} for the Patron, who took them all."
    )
    event = pit.stage.tell("repaid", 0.5, line, borrower, sum=pit.coins(paid))
    pay(pit, event, borrower.id, -paid)
    if paid < loan.owed and not borrower.gone:
        feel(borrower, mood=-0.3)
        burn(pit, event, {borrower.id: 0.4}, pit.terms.craft(borrower.id, borrower.role))


def pay(pit: Pit, event: Event, citizen: int, amount: int) -> int:
    """From the Patron's purse or, if negative, into it. Returns how much went out."""
    paid = pit.stage.move(event, OUTSIDE, citizen, "money", min(amount, pit.books.patron.purse))
    paid -= pit.stage.move(event, citizen, OUTSIDE, "money", -amount)
    pit.books.patron.purse -= paid
    return paid
