"""A view in words: the parts from which every prompt for a citizen is made."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import groupby
from math import inf

from mirosociety.arenas.playbill import playbill
from mirosociety.law.view import Face, View
from mirosociety.world.clauses import Cap, Pool, Tax
from mirosociety.world.clock import ROUNDS_A_DAY, day_of, season_of
from mirosociety.world.memory import lasting, vividness
from mirosociety.world.scenario import Town, Traits, shorten
from mirosociety.world.state import Memory, Statute

LANGUAGES = {
    "ar": "Arabic", "de": "German", "en": "English", "es": "Spanish", "fr": "French", "hi": "Hindi",
    "id": "Indonesian", "it": "Italian", "ja": "Japanese", "ko": "Korean", "nl": "Dutch",
    "pl": "Polish", "pt": "Portuguese", "ru": "Russian", "tr": "Turkish", "uk": "Ukrainian",
    "vi": "Vietnamese", "zh": "Chinese",
}  # fmt: skip
TRAITS = {
    "honesty": ("deceitful", "honest"),
    "ambition": ("unambitious", "ambitious"),
    "empathy": ("cold", "kind"),
    "confrontation": ("timid", "combative"),
    "conformity": ("unruly", "conformist"),
}
OLD_MEMORY = 140  # characters
COMMON = frozenset(
    "the and you your are was were did does have has had what who why how when where which that"
    " this with for about from not any can will would think feel tell them they their there".split()
)


def size(text: str) -> int:
    """In bytes, which follow tokens in any script far better than characters do."""
    return len(text.encode())


def tongue(town: Town) -> str:
    return LANGUAGES.get(town.language, "the language of the rules")


def given(statutes: list[Statute]) -> list[Statute]:
    """The user's rules, which are in every prompt. The town's own laws matter only to a decision."""
    return [statute for statute in statutes if statute.proposer is None]


def rulebook(statutes: list[Statute], repealed: Iterable[Statute] = ()) -> str:
    def entry(statute: Statute) -> str:
        clauses, note = statute.rule.clauses, ""
        if any(isinstance(clause, Tax | Cap | Pool) for clause in clauses):
            note = " (collected automatically)"
        elif not statute.rule.acted and all(clause.natural for clause in clauses):
            note = " (a fact of nature)"
        # The engine holds the town to a law of its own making, so its gist is enough.
        text = (
            statute.rule.excerpt
            if statute.proposer and not statute.rule.acted
            else statute.rule.text
        )
        return f"{statute.id}. {text}{note}"

    return paragraphs(
        "Rules:" if statutes else "There are no rules.",
        *map(entry, statutes),
        *(f"No longer so: {statute.rule.excerpt}" for statute in repealed),
    )


def traits(of: Traits) -> list[str]:
    """Those that stand out."""
    return [
        high if value >= 0.65 else low
        for name, (low, high) in TRAITS.items()
        if not 0.35 < (value := getattr(of, name)) < 0.65
    ]


def character(view: View) -> str:
    me = view.me
    parts = (
        f"You are the official voice of {me.name}, {me.role}, and say “we”."
        if me.institution
        else f"You are {me.name}, {me.age}, {me.role}{''.join(f', {trait}' for trait in traits(me.traits))}.",
        me.background,
        me.voice and f"Voice: {me.voice.rstrip('.')}.",
        "; ".join(me.goals) and f"Goal: {'; '.join(me.goals).rstrip('.')}.",
        " ".join(me.beliefs) and f"Beliefs: {' '.join(me.beliefs)}",
    )
    return " ".join(filter(None, parts))


def leaning(value: float) -> str:
    side = "for" if value > 0 else "against"
    return "unsure" if abs(value) <= 0.25 else f"firmly {side}" if abs(value) > 0.6 else side


def spirits(mood: float) -> str:
    moods = (("wretched", -0.5), ("low", -0.15), ("steady", 0.35))
    return next((word for word, limit in moods if mood < limit), "cheerful")


def regard(trust: float) -> str:
    return "distrusted" if trust < -0.2 else "trusted" if trust > 0.4 else ""


def stances(view: View) -> str:
    held = zip(view.topics, view.me.stances, strict=True)
    return "Topics, and where you stand: " + "; ".join(
        f"{n} {topic}: {leaning(s.value)}" for n, (topic, s) in enumerate(held)
    )


def circumstances(view: View) -> str:
    me = view.me
    group = view.groups.get(me.faction or 0)
    did = "gained" if me.last_balance > 0 else "cost"
    parts = (
        f"You are {spirits(me.mood)}{', hungry' * me.hungry}{', afraid' * (me.fear > 0.3)}.",
        me.last_balance and f"Yesterday the rules {did} you about {abs(me.last_balance)} money.",
        me.wanting and f"You last wanted: {me.wanting.rstrip('.')}.",
        group and f"You belong to {group.name} (“{group.charter}”).",
    )
    return " ".join(str(part) for part in parts if part)


def person(face: Face) -> str:
    looks = face.looks
    notes = (
        looks.role,
        face.tie.kind.replace("work", "workmate").replace("rivalry", "rival")
        if face.tie and face.tie.kind != "acquaintance"
        else "",
        "in a quarrel with you" if face.quarrel else regard(face.trust),
        "armed" * looks.armed,
        "hungry" * looks.hungry,
        spirits(looks.mood) if looks.mood is not None and spirits(looks.mood) != "steady" else "",
        f"has {looks.holdings['money']} money" if looks.holdings else "",
        f"sells {'/'.join(looks.spares)}" if looks.spares else "",
    )
    return f"{looks.number} {looks.name} ({', '.join(filter(None, notes))})".removesuffix(" ()")


def scene(view: View, terse: bool = False) -> str:
    """If `terse`, those who mean nothing to the citizen get only their names."""
    when = f"Day {day_of(view.round)}, {season_of(view.round)}, {view.hour}"
    if view.confined:
        return f"{when}. You cannot go out."
    if playbill(view.staging).remote:
        return f"Day {day_of(view.round)}, {view.hour}. You are online."
    company = "; ".join(
        f"{face.looks.number} {face.looks.name}"
        if terse and not _matters(view, face)
        else person(face)
        for face in view.company
    )
    return f"{when}, at {view.place.name}. {f'Here: {company}.' if company else 'You are alone.'}"


def _matters(view: View, face: Face) -> bool:
    close = face.quarrel or regard(face.trust) or (face.tie and face.tie.kind != "acquaintance")
    return bool(close or face.looks.armed or set(face.looks.spares) & set(view.lacks))


def recollections(view: View, cue: str = "", about: Collection[int | None] = ()) -> list[Memory]:
    """A citizen's memories, those that matter most now first."""
    me, cues = view.me, keywords(cue)
    scored = {memory.text: (vividness(memory, view.round), memory) for memory in me.recent}
    for memory in me.core:
        scored[memory.text] = (
            max(vividness(memory, view.round), lasting(memory, view.round)),
            memory,
        )
    laws = [statute.rule.excerpt.rstrip("…") for statute in view.law.statutes]

    def relevance(entry: tuple[float, Memory]) -> float:
        score, memory = entry
        fresh = view.round - memory.round <= 1 and memory.about not in (None, me.id)
        in_rulebook = memory.about is None and any(law in memory.text for law in laws)
        return (
            score
            + 0.2 * (memory.about in about)
            + 0.2 * (fresh and not memory.text.startswith(me.name))  # it may call for an answer
            - 0.4 * in_rulebook
            + (len(cues & keywords(memory.text)) if cues else 0)
        )

    ranked = [memory for _, memory in sorted(scored.values(), key=relevance, reverse=True)]
    # However busy the last days were, one thing that is kept for life gets a place.
    anchor = [memory for memory in ranked[2:] if memory in me.core][:1]
    return [*ranked[:2], *anchor, *(memory for memory in ranked[2:] if memory not in anchor)]


def remembered(
    view: View, room: int, cue: str = "", about: Collection[int | None] = (), before: float = inf
) -> str:
    """As many as fit in `room` bytes, in order of time. An old or a long speech is cut short."""
    nicknames, chosen = _nicknames(view), []
    memories = recollections(view, cue, about or {face.id for face in view.company})
    ballots = [ballot.text for ballot in view.ballots]
    for memory in (memory for memory in memories if memory.round < before):
        text, kept = memory.text, memory in view.me.core
        if any(said in text for said in (*ballots, *view.me.beliefs[1:] * kept)):
            continue  # the prompt has it elsewhere
        for name, nickname in nicknames.items():
            text = text.replace(name, nickname)
        stale = view.round - memory.round > ROUNDS_A_DAY and not (cue or kept)
        if stale or size(text) >= room:
            text = shorten(text, OLD_MEMORY)
        if size(text) < room:
            room -= size(text) + 3
            chosen.append((memory.round, text))
    by_day = groupby(sorted(chosen, key=lambda entry: entry[0]), key=lambda entry: day_of(entry[0]))
    lines = [f"Day {day}: {' '.join(text for _, text in entries)}" for day, entries in by_day]
    return "\n".join(["You remember:", *lines]) if lines else ""


def _nicknames(view: View) -> dict[str, str]:
    """First names, where they are enough to tell apart everyone whom the citizen knows."""
    if playbill(view.staging).remote:  # where institutions post, and names come from afar
        return {}
    known = [view.me.name, *view.acquaintances.values()]
    if not view.law.anonymous:
        known += [face.looks.name for face in view.company]
    firsts = {name: name.split(" ")[0] for name in known}
    uses = Counter(firsts.values())
    return {name: first for name, first in firsts.items() if uses[first] == 1}


def keywords(text: str) -> set[str]:
    """Stems of the longer words, and pairs of characters in scripts without spaces."""
    text = text.casefold()
    pairs = re.findall(r"(?=([\u3040-\u9fff]{2}))", text)
    words = re.findall(r"[^\W\u3040-\u9fff]{3,}", text)
    return {word[:5] for word in words if word not in COMMON} | set(pairs)


def paragraphs(*parts: str) -> str:
    return "\n".join(filter(None, parts))
