"""The arenas and actions of one society. Prompts, instinct and the engine all read this."""

from functools import cache, lru_cache
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

from pydantic import BaseModel, ValidationError

from mirosociety.arenas.acting import Action
from mirosociety.arenas.arena import Arena
from mirosociety.arenas.idling import Rest
from mirosociety.errors import BadInput
from mirosociety.law.constitution import by_nature
from mirosociety.law.stage import Stage
from mirosociety.law.view import Eyes, View
from mirosociety.world.results import Result
from mirosociety.world.scenario import Mistake, Part, Staging, Venue, predicate
from mirosociety.world.state import State

# A scenario can name only these and what the host has installed; it never names code.
BUILT_IN = {
    "talk": "town:Talk",
    "town": "town:Town",
    "politics": "town:Politics",
    "feed": "online.feed:Feed",
    "forum": "online.forum:Forum",
    "prediction": "online.prediction:Prediction",
    "market": "market:Market",
    "workshop": "workshop:Workshop",
    "fishery": "fishery:Fishery",
    "public-goods": "public_goods:PublicGoods",
    "dilemma": "dilemma:Dilemma",
    "tools": "tools:Tools",
}
TOOLS, TOOL_PREFIX = "tools", "tool_"  # the arena that a run's starter adds, and its actions
ENTRY_POINTS = "mirosociety.arenas"
REST = Rest()  # always open, so that every citizen has something to do
# Names that the engine and a model's reply use for themselves.
RESERVED_ACTIONS = (REST.name, "answer", "refused")
RESERVED_ARGUMENTS = ("action", "thought", "feels", "wants", "fears", "plan", "belief")


@cache
def arena_named(name: str) -> type[Arena[Any, Any]]:
    """Raises Mistake if there is none, and whatever its module raises."""
    if name in BUILT_IN:
        module, _, attribute = BUILT_IN[name].partition(":")
        kind = getattr(import_module(f"mirosociety.arenas.{module}"), attribute)
    elif name in (plugins := entry_points(group=ENTRY_POINTS)).names:
        kind = plugins[name].load()
    else:
        known = ", ".join(sorted({*BUILT_IN, *plugins.names} - {TOOLS}))
        raise Mistake(f"no arena called “{name}” is installed (there are {known})")
    if not (isinstance(kind, type) and issubclass(kind, Arena)):
        raise TypeError("its entry point must name a subclass of Arena")
    if getattr(kind, "name", None) != name:
        raise TypeError(f"its class must have name = “{name}”")
    if not issubclass(kind.Parameters, Part):  # or a misspelt parameter would be ignored
        raise TypeError("its Parameters must be a subclass of Part")
    return kind


def _build(venue: Venue) -> tuple[Arena[Any, Any], list[Action]]:
    kind = arena_named(venue.name)
    try:
        parameters = kind.Parameters.model_validate(venue.parameters)
    except ValidationError as error:
        trail, complaint = _complaint(error, kind.Parameters)
        raise Mistake(complaint, "parameters", *trail) from None
    arena = kind(parameters)
    actions = arena.actions()
    for action in actions:
        if action.name in RESERVED_ACTIONS or action.name != action.name.lower():
            raise TypeError(f"“{action.name}” cannot name an action: it is taken, or has capitals")
        for name in action.kinds:
            if name in RESERVED_ARGUMENTS or name.startswith("_") or hasattr(BaseModel, name):
                raise TypeError(f"“{name}” cannot name an argument of “{action.name}”")
    return arena, actions


def _complaint(error: ValidationError, parameters: type[Part]) -> tuple[tuple[str | int, ...], str]:
    first = min(error.errors(), key=lambda mistake: mistake["type"] != "extra_forbidden")
    if isinstance(cause := first.get("ctx", {}).get("error"), ValueError):
        return (*first["loc"], *getattr(cause, "path", ())), str(cause)
    if first["type"] != "extra_forbidden":
        return first["loc"], predicate(first["msg"])
    known = ", ".join(parameters.model_fields) if len(first["loc"]) == 1 else ""
    return first["loc"], "there is no such parameter" + f"; choose from {known}" * bool(known)


class Playbill:
    """Raises Mistake if the staging names anything that does not exist or does not fit."""

    def __init__(self, staging: Staging) -> None:
        self.arenas: list[Arena[Any, Any]] = []
        every: dict[str, Action] = {}
        for row, venue in enumerate(staging.arenas):
            try:
                arena, actions = _build(venue)
            except Mistake as mistake:
                raise Mistake(str(mistake), "arenas", row, *mistake.path) from None
            except Exception as error:  # somebody else's code can raise anything
                fault = f"the arena “{venue.name}” is faulty ({type(error).__name__}: {error})"
                raise Mistake(fault, "arenas", row) from error
            if self.arena(venue.name):
                raise Mistake(f"“{venue.name}” is listed twice", "arenas", row)
            if rivals := [other.name for other in staging.arenas if other.name in arena.replaces]:
                raise Mistake(f"“{arena.name}” takes the place of “{rivals[0]}”", "arenas", row)
            self.arenas.append(arena)
            for action in actions:
                if every.setdefault(action.name, action) is not action:
                    complaint = f"an earlier arena already has the action “{action.name}”"
                    raise Mistake(complaint, "arenas", row)
        self.remote = all(arena.remote for arena in self.arenas)
        self.by_turns = any(arena.by_turns for arena in self.arenas)
        self.actions = _allowed(staging, every | {REST.name: REST})
        self._check_script(staging)

    def _check_script(self, staging: Staging) -> None:
        seen = set()
        for row, cue in enumerate(staging.script):
            if not (action := self.actions.get(cue.action)):
                complaint = (
                    f"there is no “{cue.action}” to do here; choose from {', '.join(self.actions)}"
                )
                raise Mistake(complaint, "script", row, "action")
            if (moment := (cue.citizen, cue.round or cue.action)) in seen:
                raise Mistake("an earlier cue already says what this citizen does", "script", row)
            seen.add(moment)
            if action.at_person and cue.target == cue.citizen:
                raise Mistake("should be another citizen", "script", row, "target")
            try:
                action.read(cue.choice)
            except Mistake as mistake:
                raise Mistake(str(mistake), "script", row, *mistake.path) from None

    def items(self) -> list[str]:
        """What the `item` of a choice can name."""
        typed = (action.kinds["item"] for action in self.actions.values() if "item" in action.kinds)
        named = [item for arena in self.arenas for item in arena.items()]
        return list(dict.fromkeys([*named, *(str(item) for k in typed for item in k.options)]))

    def arena(self, name: str) -> Arena[Any, Any] | None:
        return next((arena for arena in self.arenas if arena.name == name), None)

    def eyes(self, stage: Stage) -> Eyes:
        return Eyes(stage, {arena.name: arena.perceive for arena in self.arenas})

    def briefs(self, view: View) -> list[str]:
        return [line for arena in self.arenas for line in arena.brief(view)]


def _allowed(staging: Staging, every: dict[str, Action]) -> dict[str, Action]:
    equipped = any(venue.name == TOOLS for venue in staging.arenas)
    for field, names in (("allow", staging.allow or []), ("deny", staging.deny)):
        for row, name in enumerate(names):
            # A scenario may name a tool that this run has not been given.
            if name not in every and (equipped or not name.startswith(TOOL_PREFIX)):
                complaint = f"there is no action called “{name}”; choose from {', '.join(every)}"
                raise Mistake(complaint, field, row)
            if field == "deny" and name == REST.name:
                raise Mistake("“rest” cannot be denied", field, row)
            if field == "deny" and name in (staging.allow or ()):
                raise Mistake(f"“{name}” is also allowed", field, row)
    allowed = {*(every if staging.allow is None else staging.allow), REST.name} - {*staging.deny}
    return {name: action for name, action in every.items() if name in allowed}


def playbill(staging: Staging) -> Playbill:
    return _playbill(staging.key)


@lru_cache(maxsize=64)
def _playbill(key: str) -> Playbill:
    return Playbill(Staging.model_validate_json(key))


def playable(staging: Staging) -> Playbill:
    """For a staging that comes from no file, where a mistake has no line to point at."""
    try:
        return playbill(staging)
    except Mistake as mistake:
        raise BadInput(f"In the scenario's {mistake.field}: {mistake}.") from None


def installed(state: State) -> list[Arena[Any, Any]]:
    """A run's arenas; none, if one is no longer installed. The rest of it can be read without them."""
    try:
        return playbill(state.staging).arenas
    except Mistake:
        return []


def results(state: State) -> list[Result]:
    return [result for arena in installed(state) for result in arena.results(state)]


def possible(view: View) -> list[Action]:
    """What the situation allows, whatever the rules say."""
    if view.confined:
        return [REST]
    bill = playbill(view.staging)
    actions = [action for action in bill.actions.values() if action.possible(view)]
    if bill.by_turns:  # there is no passing: to take or give nothing is a move like any other
        return [action for action in actions if action is not REST] or actions
    return actions


def has_a_move(view: View) -> bool:
    return any(action is not REST for action in offered(view, possible(view)))


def offered(view: View, actions: list[Action]) -> list[Action]:
    """Those of the possible `actions` that nature leaves open: the only one, if it compels."""
    if view.confined or not (view.bans or view.duties):
        return actions
    free = [action for action in actions if not by_nature(view.bans.get(action.deed))]
    for duty in view.duties:
        if duty.clause.natural and (due := [a for a in free if a.deed == duty.clause.action]):
            return due
    return free
