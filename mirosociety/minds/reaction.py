"""A short model call for a listener: answer, whisper to someone, or stay silent."""

from typing import Annotated, Literal

from mirosociety.law.view import View
from mirosociety.llm import Client, Contract, Prompt, Words
from mirosociety.minds import briefing
from mirosociety.minds.fields import BIG, AnyCase, Target, faces, or_else, whom
from mirosociety.world.clock import day_of
from mirosociety.world.events import Choice

PROMPT_BYTES = 1300
MEMORY_BYTES = 160
LONG_MEMORY_BYTES = 900


class Reaction(Contract):
    do: Annotated[Literal["answer", "whisper", "silent"], AnyCase]
    to: Target = None
    side: Annotated[Literal["for", "against", "none"], or_else("none")] = "none"
    words: Annotated[str, Words(200)] = ""
    big: Annotated[bool, or_else(False)] = False


async def ask(
    client: Client, view: View, heard: str, speaker: int | None, long_memory: bool = False
) -> Choice | None:
    system = briefing.paragraphs(
        briefing.rulebook(briefing.given(view.law.statutes), view.law.lately_repealed),
        "React in character: answer the speaker (side: for or against them; a whisper is answered in"
        " private), whisper to someone here, or stay silent."
        f" {BIG}Reply in JSON, with words in {briefing.tongue(view.town)}.",
    )
    here = "; ".join(
        briefing.person(face) if face.id == speaker else f"{face.looks.number} {face.looks.name}"
        for face in view.company
    )
    me = briefing.character(view)
    now = f"Day {day_of(view.round)}, {view.hour}. Here: {here}.\nJust now: {heard}"
    room = max(MEMORY_BYTES, PROMPT_BYTES - briefing.size(system + me + now))
    room += LONG_MEMORY_BYTES * long_memory
    user = briefing.paragraphs(
        me, *view.lore, briefing.remembered(view, room, about=[speaker], before=view.round), now
    )
    reaction = await client.ask(Prompt("reaction", system, user, 200, citizen=view.me.id), Reaction)
    if not reaction or reaction.do == "silent" or not reaction.words:
        return None
    target = whom(view, reaction.to, faces(view))
    words = reaction.words.strip('"“” ')
    return Choice(
        reaction.do, target, reaction.side, words=words, by="model", momentous=reaction.big
    )
