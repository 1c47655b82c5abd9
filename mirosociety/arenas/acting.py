"""The contract of an action: declared once, here is all that the engine needs to know of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any

from mirosociety.arenas.arguments import Kind
from mirosociety.law.stage import FELT, Stage
from mirosociety.law.view import Face, View
from mirosociety.world.events import Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import Mistake
from mirosociety.world.state import Citizen, Plan, State

MOMENTOUS = 0.68  # below what the engine itself finds grave, since a model may cry wolf


class Refused(Exception):
    """The action cannot be done. The message is a phrase that the citizen reads next time."""


@dataclass(slots=True)
class Turn:
    stage: Stage
    view: View
    choice: Choice
    follows: Event | None = None  # what they are reacting to

    @property
    def state(self) -> State:
        return self.stage.state

    @property
    def actor(self) -> Citizen:
        return self.view.me

    @property
    def target(self) -> int:
        assert self.choice.target is not None  # the engine checked it against `targets`
        return self.choice.target

    @property
    def other(self) -> Citizen:
        """The target, when that is a citizen."""
        other = self.state.citizens[self.target]
        if other.gone:
            raise Refused("they have left the town")
        return other

    @property
    def company(self) -> list[Citizen]:
        return self.stage.company(self.actor)

    @property
    def luck(self) -> Luck:
        return self.state.luck(self.actor.id, self.choice.action)

    def tell(
        self, weight: float, *templates: str, target: Citizen | None = None, **more: Any
    ) -> Event:
        """The event of this turn: seen by those nearby, with the actor's words, unless `more` differs.

        The first template must be plain: a model's deed gets no gestures that it did not choose.
        """
        if "to" not in more:
            more["to"] = self.company
        words = more.setdefault("words", self.choice.words)
        if self.choice.deliberate:
            templates = templates[:1]
            if words:  # a citizen's own words are worth telling, and most of all to someone's face
                weight = max(weight, 0.55 if target else 0.25 + weight / 2)
            weight = max(weight, FELT)  # so that they remember what they chose
        if momentous := bool(words and self.choice.momentous):
            weight = max(weight, MOMENTOUS)
        return self.stage.tell(
            self.choice.action, weight, templates, self.actor, target,
            follows=self.follows, lasting=momentous, **more,
        )  # fmt: skip


class Action:
    """Something a citizen can do. The docstring of a subclass is its entry in the reference."""

    name: str
    label: str = ""  # for people to read, if not its name
    arguments: Mapping[str, Any] = MappingProxyType({})  # types, of those beyond a Choice's fields
    usage: str = ""  # its arguments, for the menu in a prompt
    serves: tuple[Plan, ...] = ()  # instinct favours what serves the citizen's plan
    counts_as: str = ""  # the deed that clauses know it by, if not its name
    secret: bool = False  # only the watchful notice it
    instinctive: bool = True  # instinct may choose it
    at_person: bool = False  # its target is a citizen
    no_target: str = "that person is not here"

    @property
    def deed(self) -> str:
        return self.counts_as or self.name

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return {name: Kind(name, annotation) for name, annotation in self.arguments.items()}

    def given(self, choice: Choice) -> dict[str, Any]:
        """The values of a choice that are to be checked against `kinds`."""
        return dict(choice.arguments)

    def read(self, choice: Choice) -> dict[str, Any]:
        """Those values, each as its declared type. Raises Mistake with the path to a wrong one."""
        values = {}
        for name, value in self.given(choice).items():
            if name not in self.kinds:
                raise Mistake("the action has no such argument", "arguments", name)
            try:
                values[name] = self.kinds[name].read(value)
            except ValueError as error:
                path = ("arguments", name) if name in self.arguments else (name,)
                raise Mistake(str(error), *path) from None
        return values

    def possible(self, view: View) -> bool:
        targets = self.targets(view)
        return targets is None or bool(targets)

    def targets(self, view: View) -> Collection[int] | None:
        """The ids that it can be aimed at; None if it takes no target."""
        return None

    def menu(self, view: View) -> str:
        return self.usage

    def urge(self, view: View) -> float:
        """How strongly instinct is drawn to it; about 1 is a strong wish."""
        raise NotImplementedError

    def pick(self, view: View, luck: Luck) -> Choice:
        """Instinct's arguments. It must cope whenever the action is possible: a rule can compel it."""
        raise NotImplementedError

    def lies(self, view: View, choice: Choice) -> bool:
        """Whether the choice claims something that the citizen disbelieves."""
        return False

    def perform(self, turn: Turn) -> Event:
        """Change the state and tell of it, or raise Refused before changing anything."""
        raise NotImplementedError

    def choose(self, view: View, why: str, target: int | None = None, **more: Any) -> Choice:
        return Choice(self.name, target, thought=view.say(why), **more)


class Toward(Action):
    """An action aimed at someone who is here."""

    at_person = True

    def possible(self, view: View) -> bool:
        return bool(view.company)

    def targets(self, view: View) -> list[int]:
        return [face.id for face in view.company]

    def appeal(self, view: View, face: Face) -> float:
        """How much instinct wants to do it to this person."""
        raise NotImplementedError

    def urge(self, view: View) -> float:
        return max([self.appeal(view, face) for face in view.company])

    def whom(self, view: View, luck: Luck) -> Face:
        return luck.weighted(
            view.company, [self.appeal(view, face) ** 2 + 1e-9 for face in view.company]
        )
