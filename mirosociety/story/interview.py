"""A citizen answers a visitor, from their own view and nothing else."""

from collections.abc import Sequence

from mirosociety.arenas.playbill import playbill
from mirosociety.errors import BadInput
from mirosociety.law.view import View
from mirosociety.llm import Prompt
from mirosociety.minds import briefing
from mirosociety.world.clock import day_of

MOST_QUESTION = 1000  # characters
MEMORY_BYTES = 1500
HISTORY_BYTES = 3000
# Without a model, the words of a question decide what is drawn on.
CUES = {
    "rules": "rule rules law laws fair government society system regla reglas ley 规则 规矩 法律",
    "people": "trust friend friends enemy enemies family love hate rival people amigo confías 信任 朋友",
    "goal": "want wants goal plan hope dream future wish quieres 目标 希望",
    "mood": "feeling feelings mood afraid fear happy worried sad okay sientes 心情 害怕",
    "self": "yourself life past story secret job work background vida 自己 过去",
    "means": "money food own rich poor hungry dinero comida 少钱 有钱 粮食",
}


def checked(question: str) -> str:
    if not (question := question.encode(errors="ignore").decode().strip()):
        raise BadInput("Type a question first.")
    if len(question) > MOST_QUESTION:
        raise BadInput(f"A question may have at most {MOST_QUESTION:,} characters.")
    return question


def _ties(view: View, most: int) -> list[int]:
    ties = view.me.ties
    return sorted(view.acquaintances, key=lambda id: -abs(ties[id].trust))[:most]


def interview_prompt(view: View, question: str, earlier: Sequence[tuple[str, str]]) -> Prompt:
    me = view.me
    known = "; ".join(
        f"{view.acquaintances[id]} ({me.ties[id].kind}, {briefing.regard(me.ties[id].trust) or 'neutral'})"
        for id in _ties(view, 8)
    )
    system = briefing.paragraphs(
        f"{briefing.character(view)} You {'were exiled from' if me.gone else 'live in'} {view.town.name}.",
        briefing.rulebook(view.law.statutes, view.law.lately_repealed),
        briefing.circumstances(view),
        *playbill(view.staging).briefs(view),
        briefing.stances(view),
        known and f"You know: {known}",
        *(
            f"You {'believe' if it.believed else 'heard but doubt'}: {it.text}"
            for it in me.heard.values()
        ),
        *view.lore,
        briefing.remembered(view, MEMORY_BYTES, question),
        f"It is day {day_of(view.round)}, and a visitor is asking question {len(earlier) + 1} of an"
        " interview. Answer in character, in the language of the question, in two to five spoken"
        " sentences. You know only what is above: if you do not know, say so, and invent no events.",
    )
    room, history = HISTORY_BYTES, []
    for asked, answered in reversed(earlier):
        if (room := room - briefing.size(asked + answered)) < 0:
            break
        history.append((asked, answered))
    return Prompt("interview", system, question, 400, tuple(reversed(history)), me.id)


def answer_by_instinct(view: View, question: str, earlier: Sequence[tuple[str, str]]) -> str:
    """Their own memories and beliefs that bear on the question, what has not been said first."""
    me, cues = view.me, briefing.keywords(question)

    def phrase(template: str, **fields: str) -> str:
        return view.say(template).format(**fields)

    def opinion(value: float, topic: str) -> str:
        template = (
            "I am for {topic}."
            if value > 0.25
            else "I am against {topic}."
            if value < -0.25
            else "I am in two minds about {topic}."
        )
        return phrase(template, topic=topic)

    def feeling_for(id: int) -> str:
        trust = me.ties[id].trust
        template = (
            "I trust {name}."
            if trust > 0.2
            else "I do not trust {name}."
            if trust < -0.1
            else "I know {name}, but no more than that."
        )
        return phrase(template, name=view.acquaintances[id])

    mood = (
        "I am in good spirits."
        if me.mood > 0.3
        else "These are bad days."
        if me.mood < -0.15
        else "I am getting by."
    )
    held = ", ".join(f"{me.holdings[r]} {view.town.calls(r)}" for r in (*view.law.wares, "money"))
    themes = {
        "rules": [opinion(view.loyalty, view.topics[0]), *me.beliefs[:1]],
        "people": [*map(feeling_for, _ties(view, 2)), *me.beliefs[1:]],
        "goal": [phrase("I mean to {goal}.", goal=goal.rstrip(".。")) for goal in me.goals],
        "mood": [
            phrase(mood),
            *[phrase("I am afraid.")] * (me.fear > 0.3),
            *[phrase("I am hungry.")] * me.hungry,
        ],
        "self": [phrase("I am {name}, {role}.", name=me.name, role=me.role), me.background],
        "means": [phrase("I have {sum}.", sum=held)],
    }
    parts = [
        feeling_for(id) for id, name in view.acquaintances.items() if cues & briefing.keywords(name)
    ]
    parts += [
        opinion(s.value, topic)
        for topic, s in zip(view.topics, me.stances, strict=True)
        if cues & briefing.keywords(topic)
    ]
    parts += [
        part
        for theme, words in CUES.items()
        if cues & briefing.keywords(words)
        for part in themes[theme]
    ]
    memories = sorted(briefing.recollections(view, question), key=lambda memory: -memory.weight)
    recalled = {
        phrase("I remember day {day}: {text}", day=str(day_of(m.round)), text=m.text): m
        for m in memories
    }
    parts += [text for text, memory in recalled.items() if cues & briefing.keywords(memory.text)][
        :2
    ]
    said = " ".join(answer for _, answer in earlier)
    if not parts:
        fresh = [part for part in (*recalled, *me.beliefs, *themes["goal"]) if part not in said]
        parts = [phrase("I can only tell you what is on my mind."), *(fresh[:2] or themes["mood"])]
    return " ".join(list(dict.fromkeys(filter(None, parts)))[:5])
