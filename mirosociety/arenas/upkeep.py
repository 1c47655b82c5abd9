"""What each night does to a town's goods: meals, fuel, rent, spoilage, debts and prices."""

from mirosociety.law.regard import feel, lean, warm, wrong
from mirosociety.law.stage import Stage
from mirosociety.law.view import STOCK_DAYS
from mirosociety.world.clauses import Debt
from mirosociety.world.clock import SEASON_DAYS, day_of, season_of
from mirosociety.world.events import COMMONS, OUTSIDE, Event
from mirosociety.world.state import THE_RULES, Citizen, State, clamp, town_wares

USUAL_PRICES = {name: ware.price for name, ware in town_wares().items()} | {"knowledge": 4.0}
DAILY_LOSS = {
    "food": 0.03, "goods": 0.02, "money": 0.06, "knowledge": 0.02, "influence": 0.05,
}  # fmt: skip
SEASON_LINES = {
    "spring": "The thaw came, and with it spring.",
    "summer": "Summer settled over the town.",
    "autumn": "Autumn came, and the harvest with it.",
    "winter": "Winter closed in: little will grow, and every hearth needs feeding.",
}


def keep_house(stage: Stage) -> None:
    supper, shortages = sup(stage, DAILY_LOSS)
    for citizen, short in shortages:
        go_to_bed(stage, supper, citizen, hungry="food" in short, cold="goods" in short)
    _settle_debts(stage)
    _reprice(stage.state, stage.law.needs)
    turn_weather(stage)


def sup(stage: Stage, losses: dict[str, float]) -> tuple[Event, list[tuple[Citizen, list[str]]]]:
    """The night's needs are used up, and a share of what is left is lost.

    Returns the event, and each resident with what they had too little of.
    """
    state = stage.state
    supper = stage.tell("upkeep", 0.0, "The town ate, burned its fuel and paid its way.")
    shortages = [(citizen, _provide(stage, supper, citizen, losses)) for citizen in state.residents]
    for ware in state.wares:
        stage.move(supper, COMMONS, OUTSIDE, ware, int(state.commons[ware] * losses[ware]))
    for kind in ("food", "goods"):
        if plenty := stage.law.plenty("need", kind):
            plenty.bite()
    return supper, shortages


def turn_weather(stage: Stage) -> None:
    state = stage.state
    state.harvest = clamp(state.harvest + 0.08 * (1 - state.harvest), 0, 3)
    if day_of(state.round) % SEASON_DAYS == 0:
        stage.tell("season", 0.55, SEASON_LINES[season_of(state.round + 1)], to=state.residents)


def _provide(stage: Stage, supper: Event, citizen: Citizen, losses: dict[str, float]) -> list[str]:
    luck, short = stage.state.luck(citizen.id, "upkeep"), []
    for resource, loss in losses.items():
        need = int(stage.law.needs.get(resource, 0) + luck.draw())
        if citizen.holdings[resource] < need:
            short.append(resource)
        spoilt = int(max(0, citizen.holdings[resource] - need) * loss + luck.draw())
        stage.move(supper, citizen.id, OUTSIDE, resource, need + spoilt)
    return short


def go_to_bed(stage: Stage, supper: Event, citizen: Citizen, hungry: bool, cold: bool) -> None:
    """Hardship lowers a mood that recovers; nobody dies of it."""
    if hungry and not citizen.hungry:
        templates = ("{a} went to bed hungry.", "There was nothing left in the cupboard for {a}.")
        stage.tell("hungry", 0.35, templates, citizen, follows=supper)
    citizen.hungry = hungry
    feel(citizen, mood=-0.2 * hungry - 0.08 * cold, fear=0.08 * hungry)
    # People judge the rules by how they fare under them.
    lean(citizen, THE_RULES, 0.015 * citizen.mood + clamp(citizen.balance / 600, -0.012, 0.012))
    citizen.last_balance, citizen.balance = citizen.balance, 0


def _settle_debts(stage: Stage) -> None:
    state, terms = stage.state, stage.law.setting(Debt)
    every = stage.law.debt.jubilee
    if terms and every and day_of(state.round) % every == 0 and state.loans:
        terms.bite(len(state.loans))
        stage.tell(
            "jubilee", 0.6, "All debts were cancelled.", to=state.residents, rule=terms.statute.id
        )
        state.loans = []
    for loan in (loan for loan in state.loans if loan.due <= state.round):
        lender, borrower = state.citizens[loan.lender], state.citizens[loan.borrower]
        owed = stage.amount(loan.owed, "money")
        if borrower.holdings["money"] >= loan.owed:
            event = stage.tell(
                "repaid", 0.22, "{a} repaid {t} {sum}.", borrower, lender, to=[lender], sum=owed
            )
            warm(stage, lender, borrower, 0.1)
        else:
            template = "{a} could not find the {sum} owed to {t}."
            event = stage.tell("defaulted", 0.55, template, borrower, lender, to=[lender], sum=owed)
            wrong(stage, event, lender, borrower, 0.25)
        stage.move(event, borrower.id, lender.id, "money", loan.owed)
    state.loans = [loan for loan in state.loans if loan.due > state.round]


def _reprice(state: State, needs: dict[str, float]) -> None:
    """Prices drift towards what scarcity asks."""
    residents = state.residents
    for resource, need in needs.items():
        stock = sum(citizen.holdings[resource] for citizen in residents) / len(residents)
        scarcity = clamp(STOCK_DAYS * need / (stock + 1), 0.5, 3)
        price = state.prices[resource]
        state.prices[resource] = round(price + 0.2 * (USUAL_PRICES[resource] * scarcity - price), 2)
