"""The contract of an arena: a part of life, with its actions, its state and what it shows.

An arena holds nothing but its parameters. Its state is in `State.arenas`, where snapshots find
it, and a method that is given only a `View` cannot reach it.
"""

import inspect
from collections.abc import Callable, Collection, Sequence
from typing import Annotated, Any, ClassVar, Generic, TypeVar, get_args, get_type_hints

from pydantic import BaseModel

from mirosociety.arenas.acting import Action, Turn
from mirosociety.arenas.arguments import Kind
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clock import ROUNDS_A_DAY
from mirosociety.world.events import Choice, Event, Side
from mirosociety.world.inputs import Intervention, Nudge
from mirosociety.world.luck import Luck
from mirosociety.world.results import Result
from mirosociety.world.scenario import Part
from mirosociety.world.state import Citizen, Plan, State

P = TypeVar("P", bound=Part)
D = TypeVar("D", bound=BaseModel)
F = TypeVar("F", bound=Callable[..., Event])

Person = Annotated[int, "person"]  # as the type of `target`: someone who is here
# The arguments that every Choice has room for.
SLOTS = {"target": "integer", "side": "string", "item": "string", "amount": "integer", "words": "string"}  # fmt: skip


class Nothing(Part):
    """For an arena with no parameters, or no state."""


class Arena(Generic[P, D]):
    name: ClassVar[str]
    Parameters: type[P] = Nothing  # type: ignore[assignment]  # what a scenario may set
    Data: type[D] = Nothing  # type: ignore[assignment]  # its state; every field has a default
    declared: ClassVar[Sequence[Action]] = ()  # beside the methods marked with `@action`
    # As in a game: all who have an action open deliberate, at once, and the others have no turn.
    by_turns: ClassVar[bool] = False
    remote: ClassVar[bool] = False  # lived on a screen, where place, company and crops do not count
    replaces: ClassVar[Sequence[str]] = ()  # arenas that it cannot share a society with

    def __init__(self, parameters: P) -> None:
        self.parameters = parameters

    def actions(self) -> list[Action]:
        marked = {
            name: member.action_options
            for kind in reversed(type(self).__mro__)
            for name, member in vars(kind).items()
            if hasattr(member, "action_options")
        }
        return [*self.declared, *(Method(self, *entry) for entry in marked.items())]

    def data(self, state: State) -> D:
        """A snapshot holds it as plain JSON, so that a run opens without the arena's code."""
        data = state.arenas.get(self.name, {})
        if not isinstance(data, self.Data):
            data = state.arenas[self.name] = self.Data.model_validate(data)
        return data

    def items(self) -> Sequence[str]:
        """What the `item` of its actions can name."""
        return ()

    def found(self, state: State) -> None:
        """Once, before the first round."""

    def whereabouts(self, stage: Stage) -> Callable[[Citizen], int] | None:
        """Where each citizen goes this round unless they chose a place; None leaves them be."""
        return None

    def open(self, stage: Stage) -> None:
        """Each round, once people have gathered and before anyone chooses."""

    def perceive(self, stage: Stage, citizen: Citizen) -> Any:
        """What this citizen can know of the arena: `view.sights[name]`."""

    def brief(self, view: View) -> list[str]:
        """That knowledge in words, for a prompt."""
        return []

    def close(self, stage: Stage) -> None:
        """Each round, after everyone has acted."""

    def shocks(self, state: State) -> dict[str, Intervention]:
        """Events that the user can set off with one click, by name. Only read the state."""
        return {}

    def receive(self, stage: Stage, event: Event, affected: list[Citizen], nudge: Nudge) -> None:
        """Carry out a nudge, before the round's gathering. `event` tells of its intervention."""

    def describe(self, state: State, nudge: Nudge) -> str:
        """What a nudge will do, in a sentence for the user."""
        return f"{nudge.move.capitalize()}."

    def measure(self, state: State) -> dict[str, float]:
        """Metrics that it knows better than the engine does, such as prosperity."""
        return {}

    def ending(self, state: State) -> str:
        """Asked each evening. A sentence that says why ends the run, whatever days were planned."""
        return ""

    def turns(self, days: int) -> int:
        """In a game, the most rounds of so many days in which people move. It is for the estimate."""
        return days * ROUNDS_A_DAY

    def results(self, state: State) -> list[Result]:
        """Tables for the report and the command line. Only read the state."""
        return []


def action(
    label: str = "",
    description: str = "",
    *,
    available: Callable[[Any, View], bool] | None = None,
    targets: Callable[[Any, View], Collection[int]] | None = None,
    menu: Callable[[Any, View], str] | None = None,
    urge: float | Callable[[Any, View], float] = 0.3,
    pick: Callable[[Any, View, Luck], dict[str, Any]] | None = None,
    serves: tuple[Plan, ...] = (),
    counts_as: str = "",
    secret: bool = False,
) -> Callable[[F], F]:
    """Make a typed method `(self, turn, ...) -> Event` an action. The actor is `turn.actor`.

    Its other parameters are the action's arguments. `pick` gives instinct's; without it, each is
    drawn from its choices or its range, or takes its default. Each callable is given the arena first.
    """
    options = dict(locals())
    if callable(label):
        raise TypeError("write @action(), with the brackets")

    def mark(method: F) -> F:
        method.action_options = options  # type: ignore[attr-defined]
        return method

    return mark


class Method(Action):
    """The action that `@action` makes of a method. Raises TypeError if it cannot be one."""

    def __init__(self, arena: Arena[Any, Any], name: str, options: dict[str, Any]) -> None:
        self._arena, self._method, self._options = arena, getattr(arena, name), options
        self.name, self.label, self.serves = name, options["label"], options["serves"]
        self.counts_as, self.secret = options["counts_as"], options["secret"]
        self.__doc__ = inspect.getdoc(self._method) or options["description"]
        hints = get_type_hints(self._method, include_extras=True)
        parameters = list(inspect.signature(self._method).parameters.values())[1:]
        if hasattr(Arena, name):
            raise TypeError(f"an action cannot be called “{name}”, since every arena has one")
        if untyped := [p.name for p in parameters if p.name not in hints]:
            raise TypeError(f"“{untyped[0]}” of “{name}” has no type")
        self._optional = {p.name for p in parameters if p.default is not p.empty}
        types = {p.name: hints[p.name] for p in parameters}
        self.kinds = {name: Kind(name, annotation) for name, annotation in types.items()}
        self.arguments = {name: kind for name, kind in types.items() if name not in SLOTS}
        self.at_person = types.get("target") == Person
        self._check(types)
        names = ("person" if types[name] == Person else str(self.kinds[name]) for name in types)
        self.usage = "; ".join(filter(None, (", ".join(names), options["description"])))
        if not self.at_person:
            self.no_target = "there is no such thing"

    def _check(self, types: dict[str, Any]) -> None:
        for name, kind in self.kinds.items():
            if Person in get_args(types[name]) or (types[name] == Person and name != "target"):
                raise TypeError(f"in “{self.name}”, a Person must be the target, and not optional")
            if kind.type != SLOTS.get(name, kind.type):
                raise TypeError(f"“{name}” of “{self.name}” must be of the type {SLOTS[name]}")
            if name == "side" and not set(kind.options) <= set(get_args(Side)):
                raise TypeError(f"a side is one of {', '.join(get_args(Side))}; use another name")

    def possible(self, view: View) -> bool:
        available = self._options["available"]
        return (not available or available(self._arena, view)) and super().possible(view)

    def targets(self, view: View) -> Collection[int] | None:
        if targets := self._options["targets"]:
            return list(targets(self._arena, view))
        return [face.id for face in view.company] if self.at_person else None

    def menu(self, view: View) -> str:
        menu = self._options["menu"]
        return str(menu(self._arena, view)) if menu else self.usage

    def urge(self, view: View) -> float:
        urge = self._options["urge"]
        return float(urge(self._arena, view) if callable(urge) else urge)

    def pick(self, view: View, luck: Luck) -> Choice:
        pick = self._options["pick"]
        values: dict[str, Any] = dict(pick(self._arena, view, luck)) if pick else {}
        if "target" not in values and (targets := self.targets(view)):
            values["target"] = luck.pick(list(targets))
        for name, kind in self.kinds.items():
            if name not in values and (kind.options or name not in self._optional):
                values[name] = kind.draw(luck)
        values = {name: value for name, value in values.items() if value is not None}
        slots = {name: values.pop(name) for name in (*SLOTS, "thought") if name in values}
        return Choice(self.name, **slots, arguments=values)

    def given(self, choice: Choice) -> dict[str, Any]:
        """An argument that was left blank takes its default, if it has one."""
        blank, given = Choice(self.name), super().given(choice)
        for name in self.kinds:
            value = getattr(choice, name) if name in SLOTS else None
            filled = name in SLOTS and value != getattr(blank, name)
            if name not in given and (filled or name not in self._optional):
                given[name] = value
        return given

    def perform(self, turn: Turn) -> Event:
        event = self._method(turn, **self.read(turn.choice))
        if not isinstance(event, Event):
            raise TypeError(f"The action “{self.name}” must return the event from turn.tell().")
        return event
