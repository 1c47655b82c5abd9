"""The story as data for the page: text, citizens' ids and thoughts, and never any markup."""

import re
from collections import Counter
from functools import lru_cache
from typing import Any

from mirosociety.story.narrator import THOUGHT
from mirosociety.views import Chapter
from mirosociety.world.clock import day_of, hour_of, season_of
from mirosociety.world.events import Event
from mirosociety.world.state import State

LETTER = r"[^\W\u2e80-\ud7ff]"  # not of the scripts in which words run on without spaces

Span = dict[str, Any]


class Names:
    """Finds citizens in prose, by a full or first name that is theirs alone."""

    def __init__(self, people: tuple[tuple[int, str], ...]) -> None:
        full = Counter(name for _, name in people)
        words = Counter(word for _, name in people for word in set(name.split()))
        self.short = dict(people)
        self._ids = {name: who for who, name in people if full[name] == 1}
        for who, name in people:
            first = name.split()[0]
            if words[first] == 1 and len(first) > 1 and not first.endswith("."):
                self._ids[first], self.short[who] = who, first
        # A name shared by two is matched too, so that no part of it links to a third.
        known = sorted({*full, *self._ids}, key=len, reverse=True)
        self._pattern = re.compile(f"(?<!{LETTER})({'|'.join(map(re.escape, known))})(?!{LETTER})")

    def spans(self, text: str) -> list[Span]:
        pieces = filter(None, self._pattern.split(text))
        return [{"text": piece, "citizen": self._ids.get(piece)} for piece in pieces]


_names = lru_cache(maxsize=32)(Names)


def names(state: State) -> Names:
    return _names(tuple((citizen.id, citizen.name) for citizen in state.citizens.values()))


def paragraphs(scene: str, names: Names) -> list[list[Span]]:
    return [
        [
            span | {"thought": bool(index % 2)}
            for index, text in enumerate(THOUGHT.split(paragraph))
            for span in names.spans(text)
        ]
        for paragraph in scene.splitlines()
        if paragraph.strip()
    ]


def line(event: Event) -> dict[str, Any]:
    choice = event.choice
    return {
        "line": event.line,
        "kind": event.kind,
        "private": event.private,
        # Where the rules expose whispers, those nearby hear them too.
        "overheard": event.kind in ("whisper", "gossip") and len(event.witnesses) > 1,
        "outside": event.outside,
        # Instinct's stock thoughts would soon repeat; they stay in the citizen's panel.
        "thought": choice.thought if choice and choice.by == "model" else "",
    }


def chapters(told: list[Chapter], state: State) -> list[dict[str, Any]]:
    known = names(state)
    return [
        {
            "round": chapter.round,
            "day": day_of(chapter.round),
            "hour": hour_of(chapter.round),
            "season": season_of(chapter.round),
            "lines": [] if chapter.quiet else [line(event) for event in chapter.headlines],
            "scene": paragraphs(chapter.scene, known),
            "writing": chapter.writing,
            "quiet": chapter.quiet,
        }
        for chapter in told
    ]
