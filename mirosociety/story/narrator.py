"""The narrator knows everything, and nothing that it writes reaches a citizen."""

import re

from mirosociety.llm import Prompt
from mirosociety.minds import briefing
from mirosociety.story.ticker import headlines
from mirosociety.world.clock import day_of, days, hour_of, season_of
from mirosociety.world.events import Event, spell
from mirosociety.world.state import State

THOUGHT = re.compile(r"\*+([^*]*)(?:\*+|$)")  # still open at the end of a scene being written
EVENT_BYTES = 1600
TAIL = 260  # bytes of the scene before
OF_NOTE = 0.8
FAST_GAP = (days(2), days(3))  # in Fast: the least and the most rounds from scene to scene


def deserves_scene(fast: bool, events: list[Event], rounds_since: int) -> bool:
    """`events` are those since the last scene."""
    noted = any(event.weight >= OF_NOTE for event in events)
    return not fast or rounds_since >= FAST_GAP[0 if noted else 1]


def scene_prompt(state: State, round: int, rounds: list[list[Event]], before: str) -> Prompt:
    """A scene from the events of one or more `rounds`, which end with `round`.

    `state` may be later than that: only what never changes is read from it.
    """
    town = state.town
    rules = [s for s in state.statutes.values() if s.since <= round < (s.repealed or round + 1)]
    system = briefing.paragraphs(
        f"You narrate life in {town.name}. {town.description}",
        briefing.rulebook(briefing.given(rules), state.lately_repealed(round)),
        f"Write the next scene in {briefing.tongue(town)}: about 150 words of plain, concrete literary"
        " prose in the past tense, no heading. Follow the two or three threads that matter most. Keep"
        " names as given, quote what people said, and put a private thought between *asterisks*."
        " Invent no deed, speech or person, and give no figures that are not listed. End on something"
        " unresolved.",
    )
    told = [event for events in rounds for event in headlines(events, 9)]
    by_id, lines = {(event.round, event.number): event for event in told}, dict[str, str]()
    for event in sorted(
        told, key=lambda e: -e.weight - 0.2 * (e.choice is not None and e.choice.by == "model")
    ):
        # An answer makes no sense without what it answers.
        pair = filter(None, (by_id.get((event.round, event.follows or 0)), event))
        more = lines | {it.id: _line(state, it, dated=len(rounds) > 1) for it in pair}
        if briefing.size("".join(more.values())) <= EVENT_BYTES:
            lines = more
    kept = [event for event in told if event.id in lines]
    cast = dict.fromkeys(state.citizens[event.actor].id for event in kept if event.actor)
    user = briefing.paragraphs(
        before and f"The last scene ended: {_tail(before)}",
        f"Day {day_of(round)}, {season_of(round)}, {hour_of(round)}.",
        "; ".join(f"{(c := state.citizens[id]).name}, {c.age}, {c.role}" for id in cast),
        *(lines[event.id] for event in kept),
    )
    return Prompt("scene", system, user, 520)


def _tail(scene: str) -> str:
    cut = " ".join(scene.encode()[-TAIL:].decode(errors="ignore").split())
    return f"…{cut.partition(' ')[2] or cut}" if briefing.size(scene) > TAIL else cut


def _line(state: State, event: Event, dated: bool) -> str:
    text = spell(event.line, state.name)
    place = (
        state.places[event.place].name
        if event.place and event.place in state.places and not event.follows
        else ""
    )
    tags = (
        f"day {day_of(event.round)}" * dated,
        place * (place not in text),
        "private" * event.private,
    )
    choice = event.choice
    thought = (
        f" Thought: {choice.thought}" if choice and choice.by == "model" and choice.thought else ""
    )
    where = ", ".join(filter(None, tags))
    return f"{'  ' * bool(event.follows)}- {f'[{where}] ' * bool(where)}{text}{thought}"
