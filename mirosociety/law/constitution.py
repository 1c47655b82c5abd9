"""The rules in force, sorted so that the engine can ask what they say. All of it is public."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mirosociety.world import clauses as c
from mirosociety.world.clock import hour_of, season_of
from mirosociety.world.state import Citizen, State, Statute, Ware

C = TypeVar("C", bound=c.Base, covariant=True)

# The chance that the authorities see a breach, unless a clause says otherwise.
OFFICIAL_EYES = {
    "governance": 0.55, "public": 0.4, "commerce": 0.3, "social": 0.2, "residential": 0.05,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Binding(Generic[C]):
    """One clause of one statute."""

    statute: Statute
    index: int
    clause: C

    def bite(self, times: int = 1) -> None:
        """Count that the clause changed what happened, for the user to see."""
        self.statute.bites[self.index] += times


@dataclass(frozen=True, slots=True)
class Moment:
    """The circumstances in which a citizen acts."""

    citizen: Citizen
    round: int
    place: c.PlaceKind
    in_company: bool

    def matches(self, who: c.Who, when: c.When) -> bool:
        if who not in self.citizen.classes:
            return False
        match when:
            case "always":
                return True
            case "hungry" | "fed":
                return self.citizen.hungry == (when == "hungry")
            case "in_company":
                return self.in_company
            case "outside":
                return self.place != "residential"
        return when in (hour_of(self.round), season_of(self.round), f"at_{self.place}")


class Constitution:
    def __init__(self, state: State) -> None:
        self.round = state.round
        self.statutes = state.in_force
        self.lately_repealed = state.lately_repealed(state.round)
        self._settled: dict[str, Binding[Any]] = {}
        self._by_kind: dict[type, list[Binding[Any]]] = defaultdict(list)
        for statute in self.statutes:
            for index, clause in enumerate(statute.rule.clauses):
                binding = Binding(statute, index, clause)
                if clause.slot:
                    self._settled[clause.slot] = binding
                else:
                    self._by_kind[type(clause)].append(binding)
        for binding in self._settled.values():
            self._by_kind[type(binding.clause)].append(binding)
        self.anonymous = self.setting(c.Anonymity)
        self.wares = state.wares
        self.needs = {name: self._need(ware) for name, ware in state.wares.items()}

    def all(self, kind: type[C]) -> list[Binding[C]]:
        return self._by_kind.get(kind, [])

    def setting(self, kind: type[C]) -> Binding[C] | None:
        return self._settled.get(kind.__name__)

    def exposes(self, what: str) -> Binding[c.Expose] | None:
        return self._settled.get(f"Expose {what}")

    def overridden(self, statute: Statute, index: int) -> bool:
        holder = self._settled.get(statute.rule.clauses[index].slot or "")
        return holder is not None and (holder.statute.id, holder.index) != (statute.id, index)

    def overrides_founding(self, clause: c.Base) -> bool:
        holder = self._settled.get(clause.slot or "")
        return holder is not None and holder.statute.proposer is None

    @property
    def government(self) -> c.Government:
        binding = self.setting(c.Government)
        return binding.clause if binding else c.Government()

    @property
    def debt(self) -> c.Debt:
        binding = self.setting(c.Debt)
        return binding.clause if binding else c.Debt()

    def bans(self, moment: Moment) -> dict[str, list[Binding[c.Norm]]]:
        """For each deed that is forbidden at this moment, the clauses that forbid it."""
        bans: dict[str, list[Binding[c.Norm]]] = {}
        for binding in self.all(c.Conduct):
            clause = binding.clause
            if clause.duty == "must_not" and moment.matches(clause.who, clause.when):
                bans.setdefault(clause.action, []).append(binding)
        for truth in self.all(c.Truth):
            if moment.matches(truth.clause.who, "always"):
                bans.setdefault("lie", []).append(truth)
        return bans

    def duties(self, moment: Moment) -> list[Binding[c.Conduct]]:
        """What is required at this moment and has not been done today."""
        return [
            binding
            for binding in self.all(c.Conduct)
            if binding.clause.duty == "must"
            and binding.clause.action not in moment.citizen.did
            and moment.matches(binding.clause.who, binding.clause.when)
        ]

    def trespasses(self, citizen: Citizen, place: c.PlaceKind) -> list[Binding[c.Norm]]:
        """The clauses that forbid this citizen to be in such a place in this round."""
        if place == "residential":
            return []
        moment = Moment(citizen, self.round, place, False)
        closed = [binding for binding in self.all(c.Closed) if binding.clause.place == place]
        bounds: list[Binding[c.Curfew | c.Closed]] = [*self.all(c.Curfew), *closed]
        return [bound for bound in bounds if moment.matches(bound.clause.who, bound.clause.when)]

    def official_eyes(self, place: c.PlaceKind) -> float:
        watch = self.setting(c.Watch)
        match watch.clause.level if watch else None, place:
            case ("total", _) | ("public", "public" | "commerce" | "governance" | "social"):
                return 1.0
            case ("none", _) | ("private", "residential"):
                return 0.0
        return 0.0 if self.anonymous else OFFICIAL_EYES[place]

    def plenty(self, of: str, resource: str) -> Binding[c.Plenty] | None:
        general = self._settled.get(f"Plenty {of} all") if resource != "knowledge" else None
        return self._settled.get(f"Plenty {of} {resource}") or general

    def _need(self, ware: Ware) -> float:
        winter_fuel = ware.kind == "goods" and season_of(self.round) == "winter"
        plenty = self.plenty("need", ware.kind)
        return ware.need * (1 + 0.5 * winter_fuel) * (plenty.clause.percent / 100 if plenty else 1)

    def lawful(self, name: str, price: float) -> tuple[float, Binding[c.Price] | None]:
        """The nearest price that is allowed, and the clause that moved it. A cap beats a floor."""
        ware, moved = self.wares.get(name), None
        for binding in sorted(self.all(c.Price), key=lambda it: it.clause.bound == "cap"):
            clause = binding.clause
            if ware and clause.resource in ("all", ware.kind):
                limit = max(1.0, clause.limit or ware.price * clause.percent / 100)
                beyond = price > limit if clause.bound == "cap" else price < limit
                if beyond:
                    price, moved = limit, binding
        return price, moved

    def share_kept(self, citizen: Citizen) -> float:
        """How much of the fruit of more work would end up their own."""
        allocation = self.setting(c.Allocation)
        repaid = allocation is not None and allocation.clause.by == "output"
        product = ("all", "money" if citizen.makes == "knowledge" else citizen.makes)
        kept = 1.0
        for tax in (binding.clause for binding in self.all(c.Tax)):
            applies = tax.who in citizen.classes and tax.resource in product
            if applies and tax.base == "income" and not (repaid and tax.to == "commons"):
                kept *= 1 - tax.rate / 100
        for pool in (binding.clause for binding in self.all(c.Pool)):
            if pool.who in citizen.classes and pool.resource in product and not repaid:
                kept = 0.0
        return kept


def by_nature(bindings: list[Binding[c.Norm]] | None) -> Binding[c.Norm] | None:
    """The first of these that cannot be broken."""
    for binding in bindings or ():
        if binding.clause.natural:
            return binding
    return None
