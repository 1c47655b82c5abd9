"""What moves a price from outside the order book: tips, and legends."""

from mirosociety.arenas.market.books import Books, Omen, Pit, Tip
from mirosociety.arenas.market.terms import Act
from mirosociety.law.regard import feel, learn, new_claim
from mirosociety.world.clauses import Conduct
from mirosociety.world.clock import days
from mirosociety.world.events import Event
from mirosociety.world.luck import Luck
from mirosociety.world.state import Citizen, clamp

TIP_LIFE = days(3)
AFTERMATH = 2  # rounds from a legend's last act to the telling of its source
BRACE = 0.9  # how much of a fall is held off when every holder is as wary as can be
PASSED_ON = (
    "With the change, {t} got some news from {a}: {claim}",
    "{a} leaned over the stall and told {t}: {claim}",
    "While the goods were weighed, {a} let slip to {t}: {claim}",
)


def forecast(good: str, rise: bool) -> str:
    return f"They say that {good} will soon be {'dear' if rise else 'worthless'}."


def start_tip(pit: Pit, claim: int, good: str, rise: bool) -> Tip:
    tip = pit.books.tips[claim] = Tip(good=good, rise=rise, round=pit.state.round)
    return tip


def hunches(books: Books, citizen: Citizen, round: int) -> dict[str, float]:
    """For each good, the latest tip that they believe, fading with its age."""
    return {
        tip.good: clamp((1 if tip.rise else -1) * (1 - (round - tip.round) / TIP_LIFE))
        for id, tip in books.tips.items()
        if id in citizen.heard and citizen.heard[id].believed
    }


def swap_news(pit: Pit, sale: Event, one: Citizen, other: Citizen) -> None:
    """Rumours ride on trade, so that spreading one need not cost a turn."""
    stage = pit.stage
    conduct = (binding.clause for binding in stage.law.all(Conduct))
    if any(clause.duty == "must_not" and clause.action == "gossip" for clause in conduct):
        return
    for teller, hearer in ((one, other), (other, one)):
        for id, heard in reversed(teller.heard.items()):
            claim = pit.state.claims[id]
            fresh = heard.round < sale.round < claim.round + TIP_LIFE
            if fresh and heard.believed and hearer.id not in (*claim.trail, claim.subject):
                stage.tell(
                    "gossip", 0.34, PASSED_ON, teller, hearer, to=[hearer], private=True,
                    follows=sale, claim=claim.line,
                )  # fmt: skip
                learn(stage, hearer, claim, teller)
                return


def drop_old_tips(pit: Pit) -> None:
    pit.books.tips = {
        id: tip for id, tip in pit.books.tips.items() if pit.state.round + 1 < tip.round + TIP_LIFE
    }


def braced(pit: Pit, good: str, percent: int) -> float:
    """The factor by which a jolt moves a price. Wary holders sit tight, and so soften a fall."""
    if percent >= 0:
        return 1 + percent / 100
    stakes = holders(pit, good)
    wary = sum(pit.books.patron.wariness.get(id, 0.0) * held for id, held in stakes.items())
    return 1 + percent / 100 * (1 - BRACE * wary / sum(stakes.values()))


def holders(pit: Pit, good: str) -> dict[int, int]:
    """Everyone needs every good, so even an empty shelf is a small stake in it."""
    return {citizen.id: citizen.holdings[good] + 1 for citizen in pit.state.residents}


def jolt(pit: Pit, good: str, percent: int) -> None:
    """The price opens elsewhere, and orders placed at the old one are void."""
    pit.set_price(good, pit.state.prices[good] * braced(pit, good, percent))
    for orders in pit.books.orders.values():
        orders.pop(good, None)


def untold(pit: Pit) -> list[str]:
    """In the order in which fate draws them."""
    deck = Luck(pit.state.seed, 0, 0, "legends").shuffled([*pit.terms.legends])
    return [title for title in deck if title not in pit.books.told]


def begin_legend(pit: Pit, title: str) -> int:
    """Returns the round of its last act."""
    rounds = [pit.state.round + act.after for act in pit.terms.legends[title].acts]
    last = max(rounds)
    if title not in pit.books.told:
        pit.books.told.append(title)
        rounds.append(last + AFTERMATH)
    pit.books.omens += [
        Omen(round=round, legend=title, act=number) for number, round in enumerate(rounds)
    ]
    return last


def unfold_legends(pit: Pit) -> None:
    due = [omen for omen in pit.books.omens if omen.round <= pit.state.round]
    pit.books.omens = [omen for omen in pit.books.omens if omen.round > pit.state.round]
    for omen in due:
        legend = pit.terms.legends[omen.legend]
        if omen.act < len(legend.acts):
            _play(pit, legend.good, legend.acts[omen.act])
        elif legend.source:  # for the reader: no citizen has heard of our history
            line = "“{title}” retells {source}"
            event = pit.stage.tell("source", 0.75, line, title=omen.legend, source=legend.source)
            event.outside = True


def _play(pit: Pit, good: str, act: Act) -> None:
    stage, state = pit.stage, pit.state
    event = stage.tell("legend", 0.9, "{text}", to=state.residents, text=act.text)
    event.outside = True
    if act.price:
        jolt(pit, good, act.price)
    if act.harvest is not None:
        state.harvest = act.harvest / 100
    for citizen in state.residents:
        change = round(citizen.holdings[good] * act.stocks / 100)
        stage.adjust(event, citizen, good, change)
        citizen.stirred_until = state.round + 1
        feel(citizen, fear=0.15 * (act.expect == "fall"))
    if act.expect:
        claim = new_claim(stage, [act.text], None, true=True)
        start_tip(pit, claim.id, good, act.expect == "rise")
        for citizen in state.residents:
            learn(stage, citizen, claim, None)
