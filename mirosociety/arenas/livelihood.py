"""Making a living: work, trade, gifts, loans and building."""

from mirosociety.arenas.acting import Action, Refused, Toward, Turn
from mirosociety.law.levies import tax_sale
from mirosociety.law.regard import bond, feel, soothe, trust_in, warm
from mirosociety.law.stage import Stage
from mirosociety.law.view import STOCK_DAYS, Face, View, lacks, spare
from mirosociety.world.clauses import Debt, Rank, Resource
from mirosociety.world.clock import days, season_of
from mirosociety.world.events import OUTSIDE, Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import Product
from mirosociety.world.state import Citizen, Holdings, Loan, Place

YIELDS: dict[Product, Holdings] = {
    "food": {"food": 8},
    "goods": {"goods": 7},
    "money": {"money": 12},
    "knowledge": {"knowledge": 1, "money": 10},
}
GROWING = {"spring": 1.0, "summer": 1.1, "autumn": 1.2, "winter": 0.7}
AWAY_FROM_WORK = 0.75
TRADED: tuple[Resource, ...] = ("food", "goods", "knowledge")
BORROWS_BELOW = 40  # money; anyone with more says no
LOAN_TERM = days(7)
BUILDING_COST: Holdings = {"goods": 12, "money": 30}
MOST_PLACES = 14
BUILDINGS = (
    "the New Hall", "the Long Table", "the Corner House", "the Walled Garden", "the Lantern Room",
    "the Bathhouse", "the Boat Shed", "the Winter Porch", "the High Terrace",
)  # fmt: skip


def yielded(stage: Stage, resource: str, count: float) -> float:
    """What that much work comes to, given the season, the weather and the rules."""
    if resource == "food":
        count *= GROWING[season_of(stage.state.round)] * stage.state.harvest
    if plenty := stage.law.plenty("yield", resource):
        plenty.bite()
        count *= plenty.clause.percent / 100
    return count


def can_build(citizen: Citizen) -> bool:
    return all(citizen.holdings[resource] >= count for resource, count in BUILDING_COST.items())


def asked(turn: Turn, allowed: tuple[Resource, ...]) -> tuple[Resource, int]:
    item, amount = turn.choice.item, turn.choice.amount
    if item not in allowed:
        raise Refused("that is not something that can change hands")
    if amount <= 0:
        raise Refused("the amount must be more than nothing")
    return item, amount


class Work(Action):
    """Work at one's trade. Skill, knowledge, the season and being at one's workplace raise the yield."""

    name = "work"
    serves = ("provide", "profit")

    def urge(self, view: View) -> float:
        me = view.me
        kept = view.law.share_kept(me)
        # What they do not keep, they work for only out of duty.
        motive = kept + (1 - kept) * (0.35 + 0.25 * me.traits.conformity + 0.2 * view.loyalty)
        rank = view.law.setting(Rank)
        if rank and rank.clause.by in ("output", "wealth"):
            motive += 0.5 * me.traits.ambition
        glut = me.makes in view.law.needs and me.holdings[me.makes] > 30
        need = 1.8 if view.lacks else 0.5 if glut else 1
        hour = {"morning": 3.5, "afternoon": 0.6, "evening": 0.1}[view.hour]
        return hour * motive * need * (0.7 + 0.6 * me.traits.ambition)

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "I am running short." if view.lacks else "The work is waiting.")

    def perform(self, turn: Turn) -> Event:
        stage, actor, luck = turn.stage, turn.actor, turn.luck
        effort = actor.skill * (1 + min(actor.holdings["knowledge"], 30) / 150)
        effort *= 1 if actor.place == actor.workplace else AWAY_FROM_WORK
        made = {
            resource: int(yielded(stage, resource, usual * effort) + luck.draw())
            for resource, usual in YIELDS[actor.makes].items()
        }
        event = turn.tell(
            0.08,
            "{a} worked at {place}: {sum} to show for it.",
            "{a} put in a stint as {role} and came away with {sum}.",
            "Hard work brought {a} {sum}.",
            role=actor.role,
            sum=", ".join(stage.amount(count, resource) for resource, count in made.items()),
        )
        for resource, count in made.items():
            stage.pay(event, actor, resource, count)
        # Measured against the usual yield of their own trade, so that trades compare fairly.
        actor.output = round(actor.output + effort, 3)
        return event


class Trade(Toward):
    """Buy or sell at the going price. The other must want the deal, and both must be able to pay."""

    name = "trade"
    serves = ("provide", "profit")

    def menu(self, view: View) -> str:
        food, goods = (self.price(view, item) for item in ("food", "goods"))
        sold = {item for face in view.company for item in face.looks.spares}
        none = " or ".join(item for item in view.lacks if item not in sold)
        return f"person; food costs {food:.0f}, goods {goods:.0f}{f'; none here sell {none}' * bool(none)}"

    def price(self, view: View, item: str) -> float:
        return view.law.lawful(item, view.prices[item])[0]

    def deal(self, view: View, face: Face) -> tuple[float, str, bool]:
        """The best deal with this person: its appeal, the item, and whether to buy it."""
        for item in view.lacks:
            if item in face.looks.spares and view.me.holdings["money"] >= self.price(view, item):
                return 5.0, item, True
        for item in view.spares:
            if item in face.looks.lacks and "money" not in face.looks.lacks:
                return 1.5, item, False
        return 0.0, "food", True

    def appeal(self, view: View, face: Face) -> float:
        return 0.0 if face.quarrel else self.deal(view, face)[0]

    def pick(self, view: View, luck: Luck) -> Choice:
        face = self.whom(view, luck)
        _, item, buying = self.deal(view, face)
        amount = max(1, int(view.law.needs[item] * (STOCK_DAYS - 1)))
        why = "I am running short." if buying else "I have more than I can use."
        return self.choose(
            view, why, face.id, side="buy" if buying else "sell", item=item, amount=amount
        )

    def perform(self, turn: Turn) -> Event:
        stage, actor, other = turn.stage, turn.actor, turn.other
        item, amount = asked(turn, TRADED)
        if turn.choice.side not in ("buy", "sell"):
            raise Refused("it was not clear whether to buy or to sell")
        buyer, seller = (actor, other) if turn.choice.side == "buy" else (other, actor)
        price, control = stage.law.lawful(item, turn.state.prices[item])
        if trust_in(stage, other, actor.id) < -0.5:
            raise Refused("the other would not deal")
        if other is seller:
            amount = min(amount, spare(stage.law, seller, item))
        else:
            amount = min(amount, seller.holdings[item], -spare(stage.law, buyer, item))
        if amount <= 0:
            wanted = other is seller or not seller.holdings[item]
            raise Refused("there was none to spare" if wanted else "the other had no need of it")
        if (amount := min(amount, int(buyer.holdings["money"] / price))) <= 0:
            raise Refused("the buyer could not pay")
        cost = max(1, int(amount * price))
        templates = (
            ("{a} bought {sum} from {t} for {cost}.", "{a} haggled {sum} out of {t} for {cost}.")
            if buyer is actor
            else ("{a} sold {t} {sum} for {cost}.", "{a} talked {t} into {sum} at {cost}.")
        )
        event = turn.tell(
            0.18,
            *templates,
            target=other,
            sum=stage.amount(amount, item),
            cost=stage.amount(cost, "money"),
        )
        stage.move(event, seller.id, buyer.id, item, amount)
        stage.move(event, buyer.id, seller.id, "money", cost)
        tax_sale(stage, event, seller, item, cost)
        if control:
            control.bite()
        bond(stage, actor, other, 0.04)
        return event


class Give(Toward):
    """Give something away. It earns trust and a little standing, and can end a dispute."""

    name = "give"
    usage = "person"
    serves = ("help",)

    def appeal(self, view: View, face: Face) -> float:
        me, empathy = view.me, view.me.traits.empathy
        if face.looks.hungry and "food" in view.spares:
            group = view.groups.get(me.faction or 0)
            sworn = group and group.charter == "feed our own" and face.looks.faction == me.faction
            return 2.5 * empathy * (1 + face.trust) + (3 if sworn else 0)
        if "money" in view.lacks:
            return 0.0
        sad = face.looks.mood is not None and face.looks.mood < -0.2
        return empathy**2 * (0.3 if face.quarrel or sad else 0.04 * (1 + face.trust))

    def pick(self, view: View, luck: Luck) -> Choice:
        face = self.whom(view, luck)
        if face.looks.hungry and "food" in view.spares:
            return self.choose(view, "Nobody should go hungry.", face.id, item="food", amount=4)
        why = "This has gone on long enough." if face.quarrel else "A small thing may mean a lot."
        return self.choose(view, why, face.id, item="money", amount=3)

    def perform(self, turn: Turn) -> Event:
        stage, actor, other = turn.stage, turn.actor, turn.other
        item, amount = asked(turn, (*TRADED, "money"))
        if (amount := min(amount, actor.holdings[item])) <= 0:
            raise Refused("there was none to give")
        needed = item in lacks(stage.law, other)
        event = turn.tell(
            0.42 if needed else 0.28,
            "{a} gave {t} {sum}.",
            "{a} pressed {sum} on {t} and would take nothing for it.",
            "{a} slipped {t} {sum}.",
            target=other,
            sum=stage.amount(amount, item),
        )
        stage.move(event, actor.id, other.id, item, amount)
        stage.credit(event, actor, 1)
        warm(stage, other, actor, 0.25 if needed else 0.1)
        feel(other, mood=0.15)
        feel(actor, mood=0.1 * actor.traits.empathy)
        soothe(stage, event, actor, other, 0.4)
        return event


class Lend(Toward):
    """Lend money for a week to someone who is short of it. A debt left unpaid opens a dispute."""

    name = "lend"
    usage = "person"
    serves = ("profit", "help")

    def possible(self, view: View) -> bool:
        return bool(view.company) and not view.law.anonymous and "money" not in view.lacks

    def appeal(self, view: View, face: Face) -> float:
        if "money" not in face.looks.lacks or face.trust < -0.1:
            return 0.0
        debt = view.law.debt
        gain = min(debt.interest, 40) / 40 * view.me.traits.ambition * (0.5 if debt.jubilee else 1)
        return (0.15 + 0.4 * face.trust + gain) * (1 if view.me.holdings["money"] > 40 else 0.01)

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "It will come back to me.", self.whom(view, luck).id, amount=12)

    def perform(self, turn: Turn) -> Event:
        stage, actor, other = turn.stage, turn.actor, turn.other
        if (amount := min(turn.choice.amount, actor.holdings["money"])) <= 0:
            raise Refused("the amount must be more than nothing")
        if other.holdings["money"] >= min(BORROWS_BELOW, actor.holdings["money"]):
            raise Refused("the other would not deal")
        if terms := stage.law.setting(Debt):
            terms.bite()
        owed = stage.law.debt.owed(amount)
        event = turn.tell(
            0.34,
            "{a} lent {t} {sum}, with {owed} due in a week.",
            target=other,
            sum=stage.amount(amount, "money"),
            owed=stage.amount(owed, "money"),
        )
        stage.move(event, actor.id, other.id, "money", amount)
        turn.state.loans.append(Loan(actor.id, other.id, owed, turn.state.round + LOAN_TERM))
        warm(stage, other, actor, 0.1)
        return event


class Build(Action):
    """Spend 12 goods and 30 money on a new meeting place. It becomes the seat of one's group."""

    name = "build"
    serves = ("organise",)

    def possible(self, view: View) -> bool:
        return len(view.places) < MOST_PLACES and can_build(view.me)

    def menu(self, view: View) -> str:
        cost = " and ".join(f"{count} {resource}" for resource, count in BUILDING_COST.items())
        return f"a hall, for {cost}"

    def urge(self, view: View) -> float:
        group = view.groups.get(view.me.faction or 0)
        homeless = group is not None and group.seat is None and group.size >= 4
        return view.me.traits.ambition * (0.05 if homeless else 0.002)

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "I want to leave something standing.")

    def perform(self, turn: Turn) -> Event:
        stage, state, actor = turn.stage, turn.state, turn.actor
        if not can_build(actor):
            raise Refused("there was not enough to build with")
        if len(state.places) >= MOST_PLACES:
            raise Refused("there is no room left to build")
        name = stage.say(BUILDINGS[len(state.places) % len(BUILDINGS)])
        place = Place(max(state.places) + 1, name, "social", builder=actor.id)
        state.places[place.id] = place
        faction = state.factions.get(actor.faction or 0)
        if faction and faction.seat is None:
            faction.seat = place.id
            event = turn.tell(
                0.8, "{a} built {new} as a seat for {group}.", new=name, group=faction.name
            )
        else:
            event = turn.tell(0.75, "{a} built {new} and threw open its doors.", new=name)
        for resource, count in BUILDING_COST.items():
            stage.move(event, actor.id, OUTSIDE, resource, count)
        stage.credit(event, actor, 8)
        feel(actor, mood=0.4)
        return event
