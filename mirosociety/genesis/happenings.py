"""An event or a change in the user's words becomes typed effects. Shocks need no model."""

from inspect import cleandoc
from typing import Annotated, Literal, get_args

from pydantic import Field

from mirosociety.arenas.playbill import playbill
from mirosociety.engine.interventions import applies
from mirosociety.errors import BadInput
from mirosociety.law.stage import topics
from mirosociety.llm import Client, Contract, Prompt, Rows, Words
from mirosociety.minds import briefing
from mirosociety.minds.reading import read_rules, sentences
from mirosociety.world import inputs as i
from mirosociety.world.clauses import Who
from mirosociety.world.luck import Luck
from mirosociety.world.phrases import say
from mirosociety.world.scenario import MOST_CITIZENS, MOST_RULE_CHARACTERS, Rule
from mirosociety.world.state import State

MOST_WORDS = 500  # characters
MOST_LISTED = 40  # citizens in the prompt, those named by the user first
RUMOUR_HEARERS = 3
SHOCKS: dict[str, tuple[str, float, list[i.Effect]]] = {
    # What happens, the share of the town that it strikes, and what it does.
    "drought": (
        "A drought has ruined the harvest.",
        1,
        [
            i.Harvest(percent=25),
            i.Holding(resource="food", percent=-40),
            i.Feeling(mood=-0.2, fear=0.2),
        ],
    ),
    "bumper-harvest": (
        "The harvest is the best in living memory.",
        1,
        [i.Harvest(percent=200), i.Holding(resource="food", amount=8), i.Feeling(mood=0.3)],
    ),
    "fever": (
        "A fever has struck, and the sick must keep to their beds.",
        0.3,
        [i.Confinement(days=3), i.Feeling(mood=-0.3, fear=0.4)],
    ),
    "windfall": (
        "Silver has turned up in the river, and the first to find it are rich.",
        0.15,
        [i.Holding(resource="money", amount=150), i.Feeling(mood=0.5)],
    ),
    "fire": (
        "A fire has swept through the storehouses.",
        0.5,
        [
            i.Holding(resource="goods", percent=-90),
            i.Holding(resource="food", percent=-50),
            i.Feeling(mood=-0.4, fear=0.3),
        ],
    ),
    "scandal": (
        "It has come out that those who wrote the rules never kept them.",
        1,
        [i.Opinion(topic=0, shift=-0.35), i.Feeling(mood=-0.1)],
    ),
}


class Happening(Contract):
    who: Literal[Who, "named", "nobody"]
    named: Annotated[list[int], Rows(0, MOST_LISTED)] = Field(default_factory=list)
    effects: Annotated[list[Annotated[i.PlainEffect, Field(discriminator="kind")]], Rows(0, 10)]
    decree: Annotated[str, Words(300)] = ""


GUIDE = briefing.paragraphs(
    "A user directs a simulated town. Turn their words into effects. who: those whom it touches or"
    " who learn of it (named: those whose numbers you list; nobody: it happens unnoticed). A secret or"
    " a discovery is known only to those it is given to. decree: the wording of a new rule, if they ask"
    " for one, else empty. Effects:",
    *(
        f"- {kind.model_fields['kind'].default}: {cleandoc(kind.__doc__ or '')}"
        for kind in get_args(i.PlainEffect)
    ),
    "People hold about 10 food, 6 goods, 50 money and 8 influence. Use only the effects that plainly"
    " follow from the words, in proportion, and only listed numbers. Reply in JSON.",
)


def checked(text: str) -> str:
    text = " ".join(text.encode(errors="ignore").decode().split())
    if not 0 < len(text) <= MOST_WORDS:
        raise BadInput(f"Say what happens, in at most {MOST_WORDS} characters.")
    return text


async def interpret(client: Client, state: State, text: str) -> i.Intervention:
    cues = briefing.keywords(text)
    listed = sorted(
        state.residents, key=lambda c: -len(cues & briefing.keywords(f"{c.name} {c.role}"))
    )
    user = briefing.paragraphs(
        f"{state.town.name}, round {state.round}.",
        briefing.rulebook(state.in_force),
        "Topics: " + "; ".join(f"{number} {topic}" for number, topic in enumerate(topics(state))),
        "Places: " + "; ".join(f"{place.id} {place.name}" for place in state.places.values()),
        "Citizens: "
        + "; ".join(f"{c.id} {c.name} ({c.role}, {c.temperament})" for c in listed[:MOST_LISTED]),
        f"The user says: {text}",
    )
    reply = await client.ask(Prompt("event", GUIDE, user, 900), Happening, essential=True)
    assert reply
    effects: list[i.Effect] = [effect for effect in reply.effects if applies(state, effect)]
    if reply.decree:
        effects += [
            i.Enactment(rule=rule) for rule in await read_rules(client, sentences(reply.decree))
        ]
    named = reply.named if reply.who == "named" else ()
    affected = [
        c.id for c in state.residents if c.id in named or reply.who in ("everyone", *c.classes)
    ]
    return within_limits(state, i.Intervention(text=text, affected=affected, effects=effects))


def shocks(state: State) -> dict[str, i.Intervention]:
    """What one click can set off: the arenas' own events, and a town's if it is one or has no others."""
    arenas = playbill(state.staging).arenas
    own = {name: event for arena in arenas for name, event in arena.shocks(state).items()}
    if own and not playbill(state.staging).arena("town"):
        return own
    return {name: _town_shock(state, name) for name in SHOCKS} | own


def shock(state: State, name: str) -> i.Intervention:
    if name not in (offered := shocks(state)):
        raise BadInput(f"There is no shock called “{name[:40]}”; choose from {', '.join(offered)}.")
    return within_limits(state, offered[name])


def _town_shock(state: State, name: str) -> i.Intervention:
    text, share, effects = SHOCKS[name]
    struck = _some(state, name, max(1, round(share * len(state.residents))))
    return i.Intervention(text=say(state.town.language, text), affected=struck, effects=effects)


def rumour(state: State, text: str) -> i.Intervention:
    """Heard by a few. If it names just one citizen in full, it harms that one's good name."""
    named = [
        citizen.id for citizen in state.residents if citizen.name.casefold() in text.casefold()
    ]
    about = named[0] if len(named) == 1 else None
    others = [id for id in _some(state, "rumour", RUMOUR_HEARERS + 1) if id != about]
    return i.Intervention(text=text, affected=others[:RUMOUR_HEARERS], rumour=True, about=about)


def amendment(state: State, rules: list[Rule]) -> i.Intervention | None:
    """What turns the rules in force into these; none if they are the same."""
    standing = [statute.rule for statute in state.in_force]
    effects: list[i.Effect] = [
        i.Abolition(rule=s.id) for s in state.in_force if s.rule not in rules
    ]
    effects += [i.Enactment(rule=rule) for rule in rules if rule not in standing]
    text = say(state.town.language, "The rules have been rewritten.")
    everyone = [citizen.id for citizen in state.residents]
    return i.Intervention(text=text, affected=everyone, effects=effects) if effects else None


def within_limits(state: State, intervention: i.Intervention) -> i.Intervention:
    effects = intervention.effects
    ended = [effect.rule for effect in effects if isinstance(effect, i.Abolition)]
    rules = [
        statute.rule
        for statute in state.in_force
        if statute.id not in ended and statute.proposer is None
    ]
    rules += [effect.rule for effect in effects if isinstance(effect, i.Enactment)]
    if sum(len(rule.text) for rule in rules) > MOST_RULE_CHARACTERS:
        raise BadInput(f"The rules would pass {MOST_RULE_CHARACTERS:,} characters; end one first.")
    arrivals = sum(isinstance(effect, i.Arrival) for effect in effects)
    if len(state.residents) + arrivals > MOST_CITIZENS:
        raise BadInput(f"A town can have at most {MOST_CITIZENS:,} citizens.")
    return intervention


def _some(state: State, purpose: str, count: int) -> list[int]:
    luck = Luck(state.seed, state.round, 0, purpose)
    return luck.shuffled([citizen.id for citizen in state.residents])[:count]
