"""One character, talked to alone. Their mood moves, and they remember what was said."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from mirosociety.knowledge.canon import Canon, Passage
from mirosociety.knowledge.index import Index
from mirosociety.knowledge.recall import excerpts, own_facts
from mirosociety.law.view import View
from mirosociety.llm import Contract, Prompt, Words
from mirosociety.minds import briefing
from mirosociety.world.state import clamp

LATEST, RECALLED = 4, 3  # exchanges in a prompt: the last few, and older ones that bear on it
EXCERPTS, FACTS = 2, 16  # from the source
MEMORY_BYTES = 800  # of their life in the town
MOST_KEPT = 500
SWING = 0.6  # the most that one exchange moves their mood


class Response(Contract):
    feeling: Annotated[str, Words(30)] = ""
    mood_change: float = 0
    says: Annotated[str, Field(min_length=1), Words(390)]


@dataclass(slots=True)
class Parley:
    mood: float
    feeling: str = ""
    exchanges: list[tuple[str, str]] = field(default_factory=list)

    def prompt(self, view: View, words: str, source: Index | None) -> Prompt:
        told = [f"They said: {heard} You said: {said}" for heard, said in self.exchanges]
        older = Index(Canon([Passage("", "", text) for text in told[:-LATEST]]))
        system = briefing.paragraphs(
            briefing.character(view),
            *(f"From your story: {text}" for text in _story(view, words, source)),
            briefing.remembered(view, MEMORY_BYTES, words),
            f"Your mood is {briefing.spirits(self.mood)}.",
            self.feeling and f"A moment ago you felt {self.feeling}.",
            "You are alone with a visitor. says: one to four spoken sentences, in character and in their"
            " language. You know only what is here: if you do not know, say so. mood_change: from -1 to"
            " 1, by what they have just said. feeling: yours now, in a word or two. Reply in JSON.",
        )
        user = briefing.paragraphs(
            *(hit.passage.text for hit in older.search(words, RECALLED)),
            *told[-LATEST:],
            f"Exchange {len(told) + 1}. Now they say: {words}",
        )
        return Prompt("interview", system, user, 400, citizen=view.me.id)

    def take(self, words: str, response: Response) -> None:
        self.mood = clamp(self.mood + SWING * max(-1.0, min(1.0, response.mood_change)))
        self.feeling = response.feeling
        self.exchanges = [*self.exchanges, (words, response.says)][-MOST_KEPT:]


def _story(view: View, words: str, source: Index | None) -> list[str]:
    """What the text says of them, and its passages that bear most on what was said."""
    if not source:
        return []
    canon, entity = source.canon, source.canon.entity_of(view.me.id)
    passages = excerpts(source, f"{view.me.name} {words}", entity, EXCERPTS)
    return [*map(canon.stated, own_facts(canon, entity, FACTS)), *passages]
