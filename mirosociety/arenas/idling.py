"""Going elsewhere, looking on, and doing nothing."""

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.law.constitution import by_nature
from mirosociety.law.levies import WEALTH
from mirosociety.law.regard import feel
from mirosociety.law.view import View
from mirosociety.world.events import OUTSIDE, Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.state import Place


def set_off(turn: Turn, place: Place) -> None:
    """To be there when the next round begins, unless nature bars the way."""
    if barrier := by_nature(turn.stage.law.trespasses(turn.actor, place.kind)):
        barrier.bite()
        raise Refused("there is no way in")
    turn.actor.heading = place.id


class Move(Action):
    """Spend the next round at a chosen place, instead of where the daily round would lead."""

    name = "move"
    serves = ("hide",)
    no_target = "there is no such place to go to"

    def possible(self, view: View) -> bool:
        return True

    def targets(self, view: View) -> list[int]:
        return [place.id for place in view.places]

    def menu(self, view: View) -> str:
        kinds = {
            place.kind: place for place in reversed(view.places) if place.kind != view.place.kind
        }
        shown = sorted(kinds.values(), key=lambda place: place.id)
        return ", ".join(
            f"{p.id} {p.name}{' to change laws' * (p.kind == 'governance')}" for p in shown
        )

    def urge(self, view: View) -> float:
        uneasy = any(face.quarrel for face in view.company)
        return 0.03 + 0.3 * uneasy * view.me.fear + 0.3 * view.me.hungry

    def pick(self, view: View, luck: Luck) -> Choice:
        open_places = [p for p in view.places if not view.law.trespasses(view.me, p.kind)]
        markets = [place for place in open_places if place.kind == "commerce"]
        if view.me.hungry and markets:
            return self.choose(view, "I have to eat.", luck.pick(markets).id)
        return self.choose(view, "I would rather be somewhere else.", luck.pick(open_places).id)

    def perform(self, turn: Turn) -> Event:
        place = turn.state.places[turn.target]
        set_off(turn, place)
        return turn.tell(0.1, "{a} set off for {new}.", "{a} made for {new}.", new=place.name)


class Observe(Action):
    """Watch: one gains knowledge, likely notices secret deeds, and learns what a target owns."""

    name = "observe"
    serves = ("obey", "hide")
    at_person = True
    secret = True

    def menu(self, view: View) -> str:
        return "person" * bool(view.company)

    def urge(self, view: View) -> float:
        if not view.company:
            return 0.03
        return 0.08 + 0.1 * (1 - view.me.traits.confrontation) + 0.3 * view.me.fear

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(view, "One learns more by watching.")

    def perform(self, turn: Turn) -> Event:
        if other := next((c for c in turn.company if c.id == turn.choice.target), None):
            held = ", ".join(
                turn.stage.amount(other.holdings[resource], resource) for resource in WEALTH
            )
            template = "{a} watched {t}, who has about {sum}."
            event = turn.tell(0.3, template, target=other, to=(), private=True, words="", sum=held)
        else:
            templates = (
                "{a} kept an eye on {place}.",
                "{a} watched the comings and goings at {place}.",
                "{a} said little and missed nothing.",
            )
            event = turn.tell(0.08, *templates)
        turn.stage.move(event, OUTSIDE, turn.actor.id, "knowledge", 1)
        return event


class Rest(Action):
    """Do nothing. Mood recovers a little and fear ebbs."""

    name = "rest"
    serves = ("hide",)

    def urge(self, view: View) -> float:
        tired = 0.6 if view.hour == "evening" else 0.15
        return tired * (1.3 - view.me.traits.ambition) * (1 - 0.5 * view.me.mood)

    def pick(self, view: View, luck: Luck) -> Choice:
        return self.choose(
            view, "There is nothing to do but wait." if view.confined else "It can wait."
        )

    def perform(self, turn: Turn) -> Event:
        feel(turn.actor, mood=0.05, fear=-0.02)
        if turn.view.confined:
            return turn.tell(0.05, "{a} counted the hours.", "{a} stared at the same four walls.")
        return turn.tell(
            0.03,
            "{a} rested.",
            "{a} let the hours go by at {place}.",
            "{a} did nothing, and did it well.",
        )
