"""Every 30 days a citizen takes stock, and revises memories, beliefs and goals."""

from typing import Annotated

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from mirosociety.arenas.playbill import playbill
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.llm import Client, Contract, Prompt, Words
from mirosociety.minds import briefing
from mirosociety.minds.fields import or_else
from mirosociety.world.clock import day_of
from mirosociety.world.memory import keep_for_life
from mirosociety.world.state import THE_RULES, Memory, Plan, clamp

MEMORY_BYTES = 1300
CONVERTED = 0.3  # a stance this far on the other side from one's creed replaces it
GOALS: dict[Plan, str] = {
    "provide": "never go hungry again",
    "resist": "see these rules overturned",
    "hide": "keep out of trouble",
    "organise": "make my group strong",
    "obey": "see that the rules are kept",
}


Support = Annotated[float, Field(ge=-1, le=1)]


class Insight(Contract):
    lesson: Annotated[str, Words(140)]
    on_rules: Annotated[str, Words(90)] = ""
    support: Annotated[Support | SkipJsonSchema[None], or_else(None)] = None
    on_people: Annotated[str, Words(90)] = ""
    goal: Annotated[str, Words(70)] = ""


async def ask(client: Client, view: View) -> Insight | None:
    system = briefing.paragraphs(
        briefing.rulebook(briefing.given(view.law.statutes)),
        "A month has passed. Take stock in character, in the first person. lesson: what you will"
        " remember it for. on_rules, on_people: what you now believe. support: for the rules, -1 to"
        f" 1. goal: what you will now try to do. Reply in JSON, with text in {briefing.tongue(view.town)}.",
    )
    user = briefing.paragraphs(
        briefing.character(view),
        briefing.circumstances(view),
        *playbill(view.staging).briefs(view),
        f"It is day {day_of(view.round)}. On the rules you have been {briefing.leaning(view.loyalty)}.",
        briefing.remembered(view, MEMORY_BYTES),
    )
    return await client.ask(Prompt("reflection", system, user, 400, citizen=view.me.id), Insight)


def revise(stage: Stage, view: View, insight: Insight | None) -> None:
    me = view.me
    stance = me.stances[THE_RULES]
    if insight:
        keep_for_life(me, Memory(view.round, insight.lesson, 1.0))
        me.beliefs = [*filter(None, (insight.on_rules, insight.on_people))] or me.beliefs
        me.goals = [insight.goal] if insight.goal else me.goals
        if insight.support is not None:
            stance.value = clamp((stance.value + insight.support) / 2)
        stage.tell(
            "reflected",
            0.19,
            "{a} looked back on the month.",
            me,
            words=insight.lesson,
            private=True,
        )
    else:
        _by_instinct(stage, view)
    for held in me.stances:
        held.root = clamp(held.root + 0.2 * (held.value - held.root))


def _by_instinct(stage: Stage, view: View) -> None:
    me = view.me
    if me.recent:
        keep_for_life(me, max(me.recent, key=lambda memory: memory.weight))
    stance = me.stances[THE_RULES]
    if stance.value * stance.root < 0 and abs(stance.value) > CONVERTED:
        creed = (
            "I was wrong: these rules have been good to us."
            if stance.value > 0
            else "I was wrong about these rules."
        )
        me.beliefs = [view.say(creed), *me.beliefs[1:]]
        stance.root = stance.value
        stage.tell(
            "converted",
            0.6,
            "{a} has had a change of heart.",
            me,
            words=me.beliefs[0],
            private=True,
        )
    pulls: dict[Plan, bool] = {
        "provide": me.hungry,
        "hide": me.fear > 0.4,
        "resist": stance.value < -0.6,
        "organise": me.faction is not None and me.traits.ambition > 0.6,
        "obey": stance.value > 0.7,
    }
    plan = next((plan for plan, pulls_them in pulls.items() if pulls_them), me.plan)
    if plan != me.plan:
        me.plan, me.goals = plan, [*me.goals[:1], view.say(GOALS[plan])]
