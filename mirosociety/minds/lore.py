"""What a citizen knows from the society's documents, called to mind by where they find themselves."""

from dataclasses import replace

from mirosociety.knowledge.index import Index
from mirosociety.law.view import View
from mirosociety.world.scenario import shorten

MOST_RECALLED = 3
LINE = 200  # characters of a passage on which there are no notes


def informed(view: View, index: Index | None, cue: str = "") -> View:
    if not index:
        return view
    me, canon = view.me, index.canon
    company = [] if view.law.anonymous else [face.looks.name for face in view.company]
    latest = [memory.text for memory in me.recent[-1:]]
    cue = cue or " ".join([me.name, me.role, *company, view.place.name, *me.goals, *latest])
    lore = [
        hit.stated[0]
        if hit.stated
        else canon.cues.get(hit.id) or shorten(" ".join(hit.passage.prose.split()), LINE)
        for hit in index.search(cue, MOST_RECALLED, known_to=canon.entity_of(me.id))
    ]
    return replace(view, lore=[f"Known: {line}" for line in lore])
