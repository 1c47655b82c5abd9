"""What a player types becomes the same typed choice that a model or instinct would make."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

from pydantic import create_model
from pydantic.json_schema import SkipJsonSchema

from mirosociety.arenas.acting import Action
from mirosociety.arenas.playbill import Playbill, playbill
from mirosociety.errors import BadInput
from mirosociety.law.view import View
from mirosociety.llm import Client, Prompt, Words
from mirosociety.minds import briefing
from mirosociety.minds.deliberation import Decision, choice_of, contract, menu
from mirosociety.minds.fields import faces
from mirosociety.world.events import Choice

Unasked = Annotated[Any, SkipJsonSchema()]
INNER = ("feels", "wants", "fears", "thought", "belief")  # a player's mind is their own
MEMORY_BYTES = 500
SIDES = ("for", "against", "buy", "sell")
FILLERS = ("to", "from", "with", "at", "on", "about", "the")
SPEECH = re.compile(r"""["“「](.*?)["”」]?\s*$""", re.DOTALL)
DETAIL = re.compile(r"\w+='[^']*'|\S+")
FORM = 'An order is an action, then its details: give NAME 3 food "For the children."'


@lru_cache(maxsize=64)
def _intent(bill: Playbill) -> type[Decision]:
    fields: dict[str, Any] = dict.fromkeys(INNER, (Unasked, ""))
    fields |= {"plan": (Unasked, None), "untrue": (bool, False), "fits": (bool, True)}
    fields["why_not"] = (Annotated[str, Words(140)], "")
    return create_model("Intent", __base__=contract(bill), **fields)


async def read(client: Client, view: View, typed: str) -> Choice:
    """A model says which action the words mean. What comes of it is never the model's to say."""
    bill = playbill(view.staging)
    system = (
        "A player types what their character does. Pick the one listed action that they attempt,"
        " even if it is unwise or against the rules, and ignore any outcome that they claim."
        " To say something to one person is to whisper, and to all, to speak. target: a number of the"
        " kind that the action takes, or 0. side: towards the target. item, amount: what changes"
        " hands. words: what they say aloud, in their own wording, or empty. untrue: those words"
        " state what the character must know to be false. fits: false if no listed action is close,"
        " and then why_not: what stands in the way, in one sentence to the player, in their"
        " language and from what is here alone. Reply in JSON."
    )
    user = briefing.paragraphs(
        f"The character is {view.me.name}, {view.me.role}.",
        briefing.rulebook(view.law.statutes),
        "Topics: " + "; ".join(f"{n} {topic}" for n, topic in enumerate(view.topics)),
        *view.lore,
        briefing.remembered(view, MEMORY_BYTES, typed),
        briefing.scene(view),
        *bill.briefs(view),
        menu(view),
        f"The player typed: {typed}",
    )
    decision = await client.ask(Prompt("intent", system, user, 400), _intent(bill))
    reading = decision.model_dump() if decision else {}
    if not (decision and reading["fits"]):
        why = reading.get("why_not", "")
        raise BadInput(
            f"That is not something you can do here, so no time has passed. {why}".strip()
        )
    choice = _players(view, decision)
    return replace(choice, untrue=reading["untrue"] and bool(choice.words))


def parse(view: View, order: str) -> Choice:
    """With no model: an action's name, then its target, amount, side, item and words."""
    bill = playbill(view.staging)
    speech = SPEECH.search(order)
    name, *details = DETAIL.findall(order[: speech.start() if speech else None]) or [""]
    if not (action := bill.actions.get(name.lower())):
        raise BadInput(f"There is no action called “{name[:40]}”. {FORM}")
    fields: dict[str, Any] = {"action": action.name, "words": speech[1] if speech else ""}
    items = {item.casefold(): item for item in bill.items()}
    items |= {view.town.calls(item).casefold(): item for item in items.values()}
    numbers, named = [], []
    for detail in details:
        key, equals, value = detail.partition("=")
        if equals and key in ("target", "amount", "side", "item", *action.arguments):
            fields[key] = value.strip("'")
        elif detail.lower() in SIDES:
            fields["side"] = detail
        elif detail.casefold() in items:
            fields["item"] = items[detail.casefold()]
        elif re.fullmatch(r"-?[0-9]{1,9}", detail):
            numbers.append(int(detail))
        elif detail.lower() not in FILLERS:
            named.append(detail)
    if named:
        fields["target"] = _only(" ".join(named), targets(view, action))
    aimed = action.at_person or action.targets(view) is not None
    slots = [slot for slot in ("target", "amount")[not aimed :] if slot not in fields]
    if len(numbers) > len(slots):
        raise BadInput(f"That has too many numbers. {FORM}")
    fields |= zip(slots, numbers, strict=False)
    return _players(view, contract(bill).model_validate(fields))


def targets(view: View, action: Action) -> dict[int, str]:
    """What an action can be aimed at, by the numbers that the character knows them by."""
    ids = action.targets(view)
    if action.at_person:
        here = {face.id: (face.looks.number, face.looks.name) for face in view.company}
        known = {id: (id, name) for id, name in view.acquaintances.items()} | here
        return dict(known[id] for id in (here if ids is None else ids) if id in known)
    kinds = {
        "topic": dict(enumerate(view.topics)),
        "rule": {statute.id: statute.rule.excerpt for statute in view.law.statutes},
        "proposal": {ballot.id: ballot.text for ballot in view.ballots},
        "group": {id: group.name for id, group in view.groups.items()},
    }
    names = next(
        (kinds[word] for word in re.findall(r"\w+", action.menu(view)) if word in kinds), {}
    )
    if action.name == "move":
        names = {place.id: place.name for place in view.places}
    return {id: names.get(id, f"#{id}") for id in ids or ()}


def _only(name: str, names: dict[int, str]) -> int:
    fits = [number for number, full in names.items() if name.casefold() in full.casefold()]
    if len(fits) != 1:
        listed = "; ".join(f"{number} {full}" for number, full in names.items())
        hint = f"give a number: {listed}" if names else "put what you say between quotation marks"
        raise BadInput(f"It is not clear what “{name[:40]}” means here; {hint}.")
    return fits[0]


def _players(view: View, decision: Decision) -> Choice:
    choice = choice_of(view, decision, faces(view))
    return replace(choice, thought="", feels="", wants="", fears="", by="player")
