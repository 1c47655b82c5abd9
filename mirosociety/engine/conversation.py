"""Those who hear speech may answer it, whisper to someone or stay silent."""

from mirosociety.arenas.acting import Turn
from mirosociety.arenas.playbill import Playbill, playbill
from mirosociety.arenas.talk import Answer, Whisper
from mirosociety.engine.turns import attempt
from mirosociety.law.constitution import by_nature
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.world.events import Choice, Event

REACTIONS = {action.name: action for action in (Answer(), Whisper())}
SPOKEN = ("speak", "protest", "whisper", "gossip", "accuse", "threaten", "propose", "repeal")
WITH_A_MODEL = 3  # reactions in a Live round


def can_talk(bill: Playbill) -> bool:
    return {"speak", "whisper"} <= bill.actions.keys()


def from_player(event: Event) -> bool:
    """A player is answered before anyone else, and by a model if there is one."""
    return event.choice is not None and event.choice.by == "player"


def _call_for_an_answer(event: Event) -> float:
    meant = event.choice is not None and event.choice.deliberate
    asked = meant and event.target is not None and any(mark in event.words for mark in "?？")
    return event.weight + meant + 0.1 * asked - 0.05 * (meant and event.kind == "trade")


def openings(stage: Stage, views: dict[int, View]) -> list[tuple[Event, View]]:
    """Each thing said in this round with the listener likeliest to react, the weightiest first."""
    if not can_talk(playbill(stage.state.staging)):
        return []
    said = [e for e in stage.events if e.choice and (e.kind in SPOKEN or e.words) and e.witnesses]
    said.sort(key=lambda event: (not from_player(event), -_call_for_an_answer(event)))
    found: dict[int, tuple[Event, View]] = {}
    for event in said:
        assert event.actor is not None
        near = stage.company(stage.state.citizens[event.actor])
        heard = {id for id in event.witnesses if id in views}
        free = [
            c
            for c in near
            if c.id in heard and c.id not in found and c.confined_until < event.round
        ]
        luck = stage.state.luck(event.actor, "listener")
        if free and not stage.state.citizens[event.actor].gone:
            listener = max(
                free,
                key=lambda c: 2 * (c.id == event.target) + c.traits.confrontation + luck.draw(),
            )
            view = views[listener.id]
            if not by_nature(view.bans.get("whisper" if event.private else "speak")):
                found[listener.id] = (event, view)
    return list(found.values())


def react(stage: Stage, view: View, heard: Event, choice: Choice) -> None:
    if choice.action == "answer":
        choice.target = heard.actor
        if heard.private:
            choice.action = "whisper"
    attempt(Turn(stage, view, choice, follows=heard), REACTIONS[choice.action])
