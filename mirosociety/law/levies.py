"""The clauses that move property: taxes, caps, pools, dividends, sharing out and legacies."""

from collections.abc import Sequence

from mirosociety.law.constitution import Binding
from mirosociety.law.stage import Stage
from mirosociety.world import clauses as c
from mirosociety.world.clock import ROUNDS_A_DAY, hour_of
from mirosociety.world.events import COMMONS, OUTSIDE, Event
from mirosociety.world.state import Citizen, Statute

WEALTH: tuple[c.Resource, ...] = ("food", "goods", "money")
Levy = c.Tax | c.Cap | c.Pool
CHANGED_HANDS = "{sum} changed hands under the rule “{text}”"


def collect(stage: Stage) -> None:
    """Each levy falls once a day, starting with the first round in which its rule binds."""
    law, round = stage.law, stage.state.round
    levies: list[Binding[Levy]] = [*law.all(c.Tax), *law.all(c.Cap), *law.all(c.Pool)]
    for levy in levies:
        if _falls_due(levy.statute, round) and not _on_sales(levy.clause):
            _levy(stage, levy)
    for dividend in law.all(c.Dividend):
        if _falls_due(dividend.statute, round):
            _pay(stage, dividend)
    for citizen in stage.state.residents:
        citizen.evading = [
            id for id in citizen.evading if not _falls_due(stage.state.statutes[id], round)
        ]
    if hour_of(round) == "morning":
        _allocate(stage)


def _those(stage: Stage, who: str) -> list[Citizen]:
    """The residents of a class. "commons" is none, so what is meant for it stays in the store."""
    return [citizen for citizen in stage.state.residents if who in citizen.classes]


def _on_sales(levy: Levy) -> bool:
    return isinstance(levy, c.Tax) and levy.base == "sales"


def _liable(binding: Binding[Levy], citizen: Citizen) -> bool:
    levy = binding.clause
    return levy.who in citizen.classes and (
        levy.natural or binding.statute.id not in citizen.evading
    )


def tax_sale(stage: Stage, sale: Event, seller: Citizen, ware: str, proceeds: int) -> None:
    """A tax on sales is taken from the seller there and then."""
    state = stage.state
    for binding in stage.law.all(c.Tax):
        tax = binding.clause
        covered = tax.resource in ("all", "money") or ware in state.stuff(tax.resource)
        if _on_sales(tax) and covered and _liable(binding, seller):
            event = _entry(stage, "levy", binding)
            event.follows = sale.number
            due = int(proceeds * tax.rate / 100 + state.luck(seller.id, f"tax {sale.id}").draw())
            paid = stage.move(event, seller.id, COMMONS, "money", due)
            _share(stage, event, COMMONS, _those(stage, tax.to), "money", paid)
            binding.bite(bool(paid))
            _close(stage, event, CHANGED_HANDS, {"money": paid}, binding)


def _falls_due(statute: Statute, round: int) -> bool:
    return (round - max(1, statute.since)) % ROUNDS_A_DAY == 0


def _due(stage: Stage, levy: Levy, citizen: Citizen, resource: str) -> int:
    held = citizen.holdings[resource]
    match levy:
        case c.Pool():
            return held
        case c.Cap():
            return held - levy.limit
        case c.Tax(base="head"):
            paid_in = "money" if levy.resource == "all" else levy.resource
            return stage.state.portions(paid_in, levy.rate).get(resource, 0)
    base = held if levy.base == "wealth" else sum(e.get(resource, 0) for e in citizen.earned)
    # Rounding by lot keeps a small rate on small sums fair, instead of always nothing.
    return int(base * levy.rate / 100 + stage.state.luck(citizen.id, f"tax {resource}").draw())


def _levy(stage: Stage, binding: Binding[Levy]) -> None:
    state, levy = stage.state, binding.clause
    event = _entry(stage, "levy", binding)
    payers = [citizen for citizen in state.residents if _liable(binding, citizen)]
    to = levy.to if isinstance(levy, c.Tax) else "commons"
    takers = _those(stage, to)
    taken = {}
    for resource in state.stuff(levy.resource):
        paid = [
            stage.move(event, payer.id, COMMONS, resource, _due(stage, levy, payer, resource))
            for payer in payers
        ]
        taken[resource] = sum(paid)
        _share(stage, event, COMMONS, takers, resource, taken[resource])
    binding.bite(len({giver for giver, *_ in event.moves if giver != COMMONS}))
    _close(stage, event, CHANGED_HANDS, taken, binding)


def _pay(stage: Stage, binding: Binding[c.Dividend]) -> None:
    state, dividend = stage.state, binding.clause
    event = _entry(stage, "dividend", binding)
    takers = _those(stage, dividend.who)
    paid = {}
    for resource, amount in state.portions(dividend.resource, dividend.amount).items():
        total, source = amount * len(takers), OUTSIDE
        if dividend.source == "commons":
            total, source = min(total, state.commons[resource]), COMMONS
        paid[resource] = _share(stage, event, source, takers, resource, total)
    binding.bite(len(event.moves))
    _close(stage, event, "{sum} was paid out under the rule “{text}”", paid, binding)


def _allocate(stage: Stage) -> None:
    state, binding = stage.state, stage.law.setting(c.Allocation)
    by = binding.clause.by if binding else "equal"
    if not any(state.commons.values()):
        return
    if binding:
        binding.bite()
    if by == "kept":
        return
    event = _entry(stage, "allocation", binding)
    takers, shared = state.residents, {}
    if by == "lottery":
        takers = [state.luck(0, "lottery").pick(takers)]
    for resource in state.stuff():
        total = state.commons[resource]
        weights: list[float] | None = None
        if by == "need":
            weights = _shortfalls([taker.holdings[resource] for taker in takers], total)
        elif by == "output":
            weights = [taker.output for taker in takers]
        elif by == "influence":
            weights = [taker.holdings["influence"] for taker in takers]
        shared[resource] = _share(stage, event, COMMONS, takers, resource, total, weights)
    _close(stage, event, "The common store gave out {sum}.", shared, None)


def _shortfalls(holdings: list[int], total: int) -> list[float]:
    """How far each stands below the level to which `total` can raise the poorest."""
    level = pooled = float(total)
    for count, held in enumerate(sorted(holdings), start=1):
        if count > 1 and held >= level:
            break
        pooled += held
        level = pooled / count
    return [max(0.0, level - held) for held in holdings]


def _share(
    stage: Stage,
    event: Event,
    giver: int,
    takers: Sequence[Citizen],
    resource: str,
    total: int,
    weights: Sequence[float] | None = None,
) -> int:
    """Split whole units in proportion; odd ones fall by lot."""
    if not takers or total <= 0:
        return 0
    weights = weights if weights and any(weights) else [1.0] * len(takers)
    unit, given = total / sum(weights), 0
    running = stage.state.luck(0, f"share {resource}").between(0.001, 0.999)
    for taker, weight in zip(takers, weights, strict=True):
        running += weight * unit
        given += stage.move(event, giver, taker.id, resource, int(running) - given)
    return given


def bequeath(
    stage: Stage, event: Event, giver: int, owner: Citizen, resource: str, count: int
) -> None:
    """Pass on a legacy meant for `owner`, or the estate of an `owner` who has gone."""
    state, binding = stage.state, stage.law.setting(c.Inheritance)
    to = binding.clause.to if binding else "family"
    if binding and count:
        binding.bite()
    if to != "family":
        heirs = _those(stage, to)
    elif owner.gone:
        heirs = [state.citizens[id] for id, tie in owner.ties.items() if tie.kind == "family"]
    else:
        heirs = [owner]
    if not _share(stage, event, giver, heirs, resource, count):
        stage.move(event, giver, OUTSIDE if to == "nobody" else COMMONS, resource, count)


def _entry(stage: Stage, kind: str, binding: Binding[c.Base] | None) -> Event:
    """An event whose line can be written only once the goods have moved."""
    return stage.tell(kind, 0.15, "…", rule=binding.statute.id if binding else None)


def _close(
    stage: Stage,
    event: Event,
    template: str,
    totals: dict[str, int],
    binding: Binding[c.Base] | None,
) -> None:
    """Write the line of an `_entry`, or withdraw it if nothing moved."""
    state = stage.state
    if not event.moves:
        stage.events.pop()
        return
    amounts = ", ".join(
        stage.amount(count, resource) for resource, count in totals.items() if count
    )
    event.line = stage.line(
        template, sum=amounts, text=binding.statute.rule.excerpt if binding else ""
    )
    if binding and state.round <= binding.statute.since + ROUNDS_A_DAY + 1:
        event.weight = 0.6  # news at first, routine after
    for giver, taker, resource, count in event.moves:
        worth = round(count * state.prices.get(resource, 1))
        if giver > COMMONS:
            state.citizens[giver].balance -= worth
        if taker > COMMONS:
            state.citizens[taker].balance += worth
