"""One model call for one citizen: a private thought, an action, words and a change of heart."""

import re
from functools import lru_cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import create_model
from pydantic.json_schema import SkipJsonSchema

from mirosociety.arenas.acting import Action
from mirosociety.arenas.playbill import REST, Playbill, offered, playbill, possible
from mirosociety.law.view import View
from mirosociety.llm import Client, Contract, Prompt, Words
from mirosociety.minds import briefing
from mirosociety.minds.fields import BIG, AnyCase, AsGiven, Target, aimed_at, faces, or_else, whom
from mirosociety.world.events import MOST_AMOUNT, Choice, Side
from mirosociety.world.memory import keep_for_life
from mirosociety.world.state import Memory, Pending, Plan

PROMPT_BYTES = 2800  # memories fill what is left, so that month twelve costs what month one did
MEMORY_BYTES = 390  # but never get less than this
LONG_MEMORY_BYTES = 1890  # more, for a run that asks
IN_A_TOWN = (
    "Do one listed action in character, selfish or lawless if it fits. Follow up on what you"
    " heard; never repeat yourself."
)
IN_A_GAME = "Make your move."  # a call for drama or variety would bias the result
Unsaid = SkipJsonSchema[None]  # accepted in a reply, but not offered


class Decision(Contract):
    """A round waits for its longest reply, so each field is held to what good replies need."""

    feels: Annotated[str, Words(24)] = ""
    wants: Annotated[str, Words(42)] = ""
    fears: Annotated[str, Words(38)] = ""
    thought: Annotated[str, Words(160)] = ""
    action: str  # this and `item` are narrowed for each society
    target: Target = None
    side: Annotated[Side, or_else("none")] = "none"
    item: str = "none"
    amount: Annotated[int, or_else(0)] = 0
    words: Annotated[str, Words(240)] = ""
    big: Annotated[bool, or_else(False)] = False
    plan: Annotated[Plan | SkipJsonSchema[None], or_else(None)] = None
    belief: Annotated[str, Words(90)] = ""


@lru_cache(maxsize=64)
def contract(bill: Playbill, menu: tuple[str, ...] = ()) -> type[Decision]:
    """One flat shape for all the actions of a society, or for those on the `menu`."""
    actions = {name: bill.actions[name] for name in menu or bill.actions}
    items = dict.fromkeys(["none", *bill.items()])
    choices: Any = Literal
    fields: dict[str, Any] = {
        "action": Annotated[choices[tuple(actions)], AnyCase],
        "item": (Annotated[choices[tuple(items)], or_else("none")], "none"),
    }
    kinds: dict[str, list[Any]] = {}  # two actions may mean different things by one name
    for action in actions.values():
        for name, kind in action.arguments.items():
            kinds.setdefault(name, []).append(kind)
    for name, meanings in kinds.items():
        kind = reduce(or_, [*meanings, Unsaid])
        fields[name] = (Annotated[kind, AsGiven], None)
    return create_model("Decision", __base__=Decision, **fields)


def question(view: View, due: int, long_memory: bool = False) -> Pending:
    """The system text is the same for everyone, so that an endpoint can cache it."""
    by_turns = playbill(view.staging).by_turns
    system = briefing.paragraphs(
        f"Play one citizen of {view.town.name}. {view.town.description}",
        briefing.rulebook(view.law.statutes, view.law.lately_repealed),
        f"{IN_A_GAME if by_turns else IN_A_TOWN} target: a listed number, or 0. side: towards the target."
        f" words: said aloud. {BIG * (not by_turns)}belief: only if new."
        f" Reply in JSON, with text in {briefing.tongue(view.town)}.",
    )
    before = briefing.paragraphs(
        briefing.character(view), briefing.circumstances(view), briefing.stances(view), *view.lore
    )
    refusal = view.me.refusal and f"Your last try failed ({view.me.refusal})."
    business = briefing.paragraphs(*playbill(view.staging).briefs(view), refusal, menu(view))
    # When a town's own laws and groups crowd the prompt, bystanders give way before memories do.
    for terse in (False, True):
        after = briefing.paragraphs(briefing.scene(view, terse), business)
        if (room := PROMPT_BYTES - briefing.size(system + before + after)) >= MEMORY_BYTES:
            break
    room = max(room, MEMORY_BYTES) + LONG_MEMORY_BYTES * long_memory
    user = briefing.paragraphs(before, briefing.remembered(view, room), after)
    # In a game, a move out of turn would count as taking or giving nothing.
    moves = offered(view, possible(view)) if by_turns else []
    return Pending(view.me.id, due, system, user, faces(view), [action.name for action in moves])


def menu(view: View) -> str:
    def entry(action: Action) -> str:
        notes = [action.menu(view)]
        notes += [f"breaks rule {ban.statute.id}" for ban in view.bans.get(action.deed, ())]
        notes += [
            f"rule {d.statute.id} requires it today"
            for d in view.duties
            if d.clause.action == action.deed
        ]
        return f"{action.name}({'; '.join(filter(None, notes))})".removesuffix("()")

    actions = offered(view, possible(view)) or [REST]
    aimed = [action for action in actions if action.menu(view).startswith("person")]
    toward = re.sub(r"\(person\)|(?<=\()person[,;] ", "", ", ".join(map(entry, aimed)))
    others = ", ".join(entry(action) for action in actions if action not in aimed)
    return briefing.paragraphs(
        toward and f"Actions on someone here: {toward}", others and f"Actions: {others}"
    )


async def ask(client: Client, pending: Pending, bill: Playbill) -> Decision | None:
    return await client.ask(
        Prompt("decision", pending.system, pending.user, 500, citizen=pending.citizen),
        contract(bill, tuple(pending.menu)),
    )


def adopt(view: View, pending: Pending, decision: Decision) -> Choice:
    """Take a decision to heart, and turn it into the action that the engine will judge."""
    me = view.me
    me.feeling, me.plan, me.refusal = decision.feels, decision.plan or me.plan, ""
    me.wanting = decision.wants
    if decision.thought:
        me.recent.append(Memory(view.round, f"{view.say('I thought:')} {decision.thought}", 0.45))
    belief = decision.belief
    if len(belief) > 4 and belief not in me.beliefs and belief.casefold().strip(".") != "unchanged":
        me.beliefs = [*me.beliefs[:1], belief]  # their creed stays; the others become memories
        keep_for_life(me, Memory(view.round, f"{view.say('I came to believe:')} {belief}", 0.7))
    return choice_of(view, decision, pending.faces)


def choice_of(view: View, decision: Decision, numbers: dict[int, int]) -> Choice:
    action = playbill(view.staging).actions[decision.action]
    arguments = {
        name: value for name in action.arguments if (value := getattr(decision, name)) is not None
    }
    if action.at_person:
        target = whom(view, decision.target, numbers)
    else:
        target = aimed_at(decision.target, {place.id: place.name for place in view.places})
    return Choice(
        decision.action,
        target,
        decision.side,
        None if decision.item == "none" else decision.item,
        max(-MOST_AMOUNT, min(decision.amount, MOST_AMOUNT)),
        decision.words.strip('"“” '),
        arguments,
        decision.thought,
        decision.feels,
        decision.wants,
        decision.fears,
        by="model",
        momentous=decision.big,
    )
