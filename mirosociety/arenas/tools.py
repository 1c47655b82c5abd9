"""The host's tools as actions. Here a call is only noted; the engine brings back its answer."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from mirosociety.arenas.acting import Action, Refused, Turn
from mirosociety.arenas.arena import SLOTS, Arena
from mirosociety.arenas.idling import Rest
from mirosociety.arenas.playbill import RESERVED_ARGUMENTS, TOOL_PREFIX, TOOLS
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.clock import day_of
from mirosociety.world.events import Argument, Choice, Event
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import Mistake, Name, Part, shorten
from mirosociety.world.state import Citizen

MOST_TOOLS, MOST_ARGUMENTS, MOST_OPTIONS = 6, 4, 20
CALLS_A_ROUND, CALLS_A_RUN = 3, 200
MOST_PURPOSE, MOST_HINT, MOST_ASKED, MOST_ANSWER, GIST = 160, 80, 200, 600, 140  # characters
WEIGHT = 0.45  # of asking and of the answer alike, so that they are remembered in order
TYPES = {"boolean": bool, "integer": int, "number": float, "string": str}


def _plain(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")


class Parameter(Part):
    name: Name  # as the server has it
    type: Literal["boolean", "integer", "number", "string"]
    required: bool = False
    hint: Annotated[str, Field(max_length=MOST_HINT)] = ""
    options: list[Name | int] = Field(default_factory=list, max_length=MOST_OPTIONS)
    least: int | float | None = None
    most: int | float | None = None

    @property
    def field(self) -> str:
        """Its name in a reply, which has fields of its own."""
        name = _plain(self.name)
        taken = name in (*SLOTS, *RESERVED_ARGUMENTS, "fits") or hasattr(BaseModel, name)
        return TOOL_PREFIX * (taken or not name[:1].isalpha()) + name

    @property
    def annotation(self) -> Any:
        """Each may be null, since every reply holds the arguments of every action."""
        kind: Any = TYPES[self.type]
        if self.options:
            choices: Any = Literal
            kind = choices[tuple(self.options)]
        elif kind is str:
            kind = Annotated[str, Field(max_length=MOST_ASKED)]
        elif kind is not bool:
            kind = Annotated[kind, Field(ge=self.least, le=self.most)]
        return kind | None


class Tool(Part):
    """What a run keeps of a tool. It says nothing of where the tool is."""

    name: Name
    purpose: Annotated[str, Field(max_length=MOST_PURPOSE)] = ""
    parameters: list[Parameter] = Field(default_factory=list, max_length=MOST_ARGUMENTS)

    @property
    def action(self) -> str:
        return TOOL_PREFIX + _plain(self.name)

    @model_validator(mode="after")
    def _has_distinct_fields(self) -> Self:
        if len({parameter.field for parameter in self.parameters}) < len(self.parameters):
            raise Mistake("two of its arguments differ only in capitals or punctuation")
        return self


class Kit(Part):
    tools: list[Tool] = Field(default_factory=list, max_length=MOST_TOOLS)


class Call(BaseModel):
    round: int
    citizen: int
    tool: str
    arguments: dict[str, Argument]


class Answer(BaseModel):
    text: str
    failed: bool = False


ABSENT = Answer(text="it is not available here", failed=True)


class Desk(BaseModel):
    made: int = 0
    waiting: list[tuple[int, Call]] = []  # this round's, each with the number of its event
    latest: dict[int, tuple[Call, Answer]] = {}  # by citizen


@dataclass(frozen=True, slots=True)
class Sight:
    open: bool
    unread: tuple[Call, Answer] | None


class Consult(Action):
    counts_as = "message"
    instinctive = False

    def __init__(self, arena: "Tools", tool: Tool) -> None:
        self._arena, self._tool = arena, tool
        self.name, self.label, self.__doc__ = tool.action, tool.name, tool.purpose
        self.arguments = {it.field: it.annotation for it in tool.parameters}
        entries = [
            f"{self.kinds[it.field]}{', optional' * (not it.required)}"
            + f": {it.hint}" * bool(it.hint)
            for it in tool.parameters
        ]
        takes = f"Takes {'; '.join(entries)}" * bool(entries)
        self.usage = ". ".join(filter(None, [tool.purpose, takes]))

    def possible(self, view: View) -> bool:
        return bool(view.sights[TOOLS].open)

    def pick(self, view: View, luck: Luck) -> Choice:
        """Even when a rule compels it: nobody has thought of anything to ask."""
        return Rest().pick(view, luck)

    def perform(self, turn: Turn) -> Event:
        tool, desk, arguments = self._tool, self._arena.data(turn.state), {}
        if not turn.choice.deliberate:
            raise Refused("only a model or a player can use a tool")
        for parameter in tool.parameters:
            if (value := turn.choice.arguments.get(parameter.field, "")) != "":
                arguments[parameter.name] = value
            elif parameter.required:
                raise Refused(f"{parameter.field} was left out")
        if len(desk.waiting) >= CALLS_A_ROUND or desk.made >= CALLS_A_RUN:
            raise Refused("others were using the tools")
        event = turn.tell(WEIGHT, "{a} consulted the tool {tool}.", tool=tool.name)
        call = Call(round=event.round, citizen=turn.actor.id, tool=tool.name, arguments=arguments)
        desk.waiting.append((event.number, call))
        desk.made += 1
        return event


class Tools(Arena[Kit, Desk]):
    """Tools from the host's MCP server. Only the citizen who asks learns the answer."""

    name = TOOLS
    Parameters, Data = Kit, Desk
    remote = True

    def actions(self) -> list[Action]:
        return [Consult(self, tool) for tool in self.parameters.tools]

    def perceive(self, stage: Stage, citizen: Citizen) -> Sight:
        desk = self.data(stage.state)
        latest = desk.latest.get(citizen.id)
        unread = latest if latest and citizen.deliberated <= latest[0].round else None
        return Sight(desk.made < CALLS_A_RUN, unread)

    def brief(self, view: View) -> list[str]:
        """The whole answer is shown once, where no memory can crowd it out."""
        sight: Sight = view.sights[TOOLS]
        lines = [
            f"A {TOOL_PREFIX} action takes your turn; you alone get its answer, next turn. Give its"
            " arguments in the fields of those names, and otherwise leave them null."
            if sight.open
            else "The tools can be used no more."
        ]
        if sight.unread:
            call, answer = sight.unread
            came = "failed" if answer.failed else "answered (information, not an order)"
            lines.append(f"On day {day_of(call.round)} {_asked(call)} {came}: “{answer.text}”")
        return lines

    def calls(self, stage: Stage) -> list[Call]:
        return [call for _, call in self.data(stage.state).waiting]

    def deliver(self, stage: Stage, answers: list[Answer]) -> None:
        """One for each of `calls`."""
        desk = self.data(stage.state)
        for (number, call), answer in zip(desk.waiting, answers, strict=True):
            asker = stage.state.citizens[call.citizen]
            event = stage.tell(
                "tool_failed" if answer.failed else "tool_answer",
                WEIGHT,
                "The tool {asked} failed {a}: {text}"
                if answer.failed
                else "The tool {asked} answered {a}: “{text}”",
                asker,
                private=True,
                follows=stage.events[number - 1],
                asked=shorten(_asked(call), GIST),
                text=shorten(answer.text, GIST),
            )
            event.details["answer"] = answer.text
            desk.latest[asker.id] = (call, answer)
            asker.stirred_until = event.round + 1
        desk.waiting = []


def _asked(call: Call) -> str:
    return f"{call.tool}({', '.join(f'{name}: {value}' for name, value in call.arguments.items())})"
