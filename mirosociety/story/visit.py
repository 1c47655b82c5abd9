"""A town through one character's eyes: what a player is shown, and what they are told."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from mirosociety.arenas.acting import Action
from mirosociety.arenas.playbill import REST, offered, playbill, possible
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.llm import Prompt
from mirosociety.minds import briefing, intent
from mirosociety.world.clock import day_of
from mirosociety.world.events import Event
from mirosociety.world.state import State

MOST_SEEN = 12


@dataclass(frozen=True, slots=True)
class Option:
    action: str
    label: str
    targets: dict[int, str]
    arguments: dict[str, list[str]]  # an arena's own, with their choices if they have any
    breaks: list[int]  # rules


@dataclass(frozen=True, slots=True)
class Outcome:
    """One turn, as the engine ruled on it."""

    round: int
    typed: str
    action: str
    refused: bool
    ruling: str
    changes: dict[str, int]  # in what they hold, over the whole round
    seen: list[str]  # what else they saw or heard
    narration: str = ""
    upkeep: dict[str, int] = field(default_factory=dict)  # the part of `changes` that living cost


@dataclass(frozen=True, slots=True)
class Sight:
    """The moment of choice."""

    citizen: int
    name: str
    role: str
    setting: str
    day: int
    hour: str
    place: str
    confined: bool
    company: list[str]
    holdings: dict[str, int]
    rules: dict[int, str]
    notes: list[str]
    options: list[Option]
    items: dict[str, str]  # and what the town calls each


def trades(state: State) -> list[str]:
    """The commonest first, so that a newcomer is not handed somebody's office."""
    held = Counter(citizen.role for citizen in state.residents)
    return sorted((role.name for role in state.town.roles[::-1]), key=lambda name: -held[name])


def sight(view: View, premise: str) -> Sight:
    me, bill = view.me, playbill(view.staging)

    def option(action: Action) -> Option:
        breaks = [ban.statute.id for ban in view.bans.get(action.deed, ())]
        label, targets = action.label or action.name, intent.targets(view, action)
        arguments = {
            name: [*map(str, TypeAdapter(kind).json_schema().get("enum", []))]
            for name, kind in action.arguments.items()
        }
        return Option(action.name, label, targets, arguments, breaks)

    lore = [line.removeprefix("Known: ") for line in view.lore]
    return Sight(
        me.id,
        me.name,
        me.role,
        f"{view.town.description} {premise}".strip(),
        day_of(view.round),
        view.hour,
        view.place.name,
        view.confined,
        [briefing.person(face) for face in view.company],
        {view.town.calls(resource): count for resource, count in me.holdings.items() if count},
        {statute.id: statute.rule.text for statute in view.law.statutes},
        [briefing.circumstances(view), *filter(None, bill.briefs(view)), *lore],
        [option(action) for action in offered(view, possible(view)) or [REST]],
        {item: view.town.calls(item) for item in bill.items()},
    )


def outcome(stage: Stage, citizen: int, typed: str, events: Sequence[Event]) -> Outcome:
    """`stage` holds the state after the round of these `events`."""
    me, calls = stage.state.citizens[citizen], stage.state.town.calls
    known = [event for event in events if citizen == event.actor or citizen in event.witnesses]
    own = next((e for e in known if e.actor == citizen and e.choice), None)
    others = sorted(
        (event for event in known if event is not own and event.weight > 0),
        key=lambda event: -event.weight - (citizen in event.line),
    )

    def gains(among: Iterable[Event]) -> dict[str, int]:
        sums: Counter[str] = Counter()
        for giver, taker, resource, count in (move for event in among for move in event.moves):
            sums[calls(resource)] += count * ((taker == citizen) - (giver == citizen))
        return {resource: gain for resource, gain in sums.items() if gain}

    # What a newcomer brings with them is no gain.
    earned = (event for event in events if event.kind != "intervention" or event in known)
    return Outcome(
        stage.state.round,
        typed,
        own.choice.action if own and own.choice else "",
        own is not None and own.kind == "refused",
        stage.as_known(own.line, me) if own else "It was not your turn.",
        gains(earned),
        [stage.as_known(e.line, me) for e in sorted(others[:MOST_SEEN], key=lambda e: e.number)],
        upkeep=gains(event for event in events if event.kind == "upkeep"),
    )


def narration_prompt(view: View, turn: Outcome, before: str) -> Prompt:
    """It is given the ruling and never the typed words, so it cannot grant what they claim."""
    system = briefing.paragraphs(
        f"You tell a player what has just happened to them in {view.town.name}."
        f" {view.town.description}",
        briefing.rulebook(briefing.given(view.law.statutes)),
        f"Write two to four sentences in {briefing.tongue(view.town)}, in the second person and"
        " the past tense. Say plainly what came of their deed, with one concrete detail of sight,"
        " sound or smell, which you may invent, and quote anything that was said to them. Never hedge"
        " or ask what they do next. Add no deed, speech, person, gain or loss that is not listed, and"
        " do not say who noticed a deed unless that is listed.",
    )
    user = briefing.paragraphs(
        before and f"Last turn: {before}",
        f"The player is {view.me.name}, {view.me.role}. {briefing.scene(view)}",
        f"- {'Their attempt failed' if turn.refused else 'Their deed'}: {turn.ruling}",
        *(f"- {line}" for line in turn.seen),
    )
    return Prompt("visit", system, user, 300)
