"""A model writes the words of a town and its people; the engine has drawn everything else."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, TypeVar, get_args

from pydantic import AfterValidator, Field

from mirosociety.engine.founding import convictions
from mirosociety.llm import Client, Contract, Prompt, Rows, Words
from mirosociety.llm.together import both, together
from mirosociety.minds import briefing
from mirosociety.world.clauses import PlaceKind
from mirosociety.world.scenario import (
    NameOrder,
    Names,
    Persona,
    Product,
    Role,
    Scenario,
    Site,
    Temperament,
    Tension,
    Town,
)

C = TypeVar("C", bound=Contract)

MOST_WRITTEN = 40  # in a larger town, the others borrow their words
TRIES = 3
PLAIN_JOBS: dict[Product, str] = {
    "food": "farmer",
    "goods": "maker",
    "money": "trader",
    "knowledge": "scholar",
}
NAME_ORDERS: dict[str, NameOrder] = {
    "zh": "familygiven",
    "ja": "familygiven",
    "ko": "familygiven",
    "vi": "family given",
    "hu": "family given",
}
OUTLOOKS: dict[Temperament, str] = {
    "believer": "believes in the rules with all their heart",
    "pragmatist": "goes along with the rules and makes the best of them",
    "dissenter": "quietly hates the rules and obeys them anyway",
    "resister": "openly fights the rules",
    "exploiter": "has found a way to profit from the rules",
    "indifferent": "hardly thinks about the rules, having other things in mind",
}

Label = Annotated[str, Field(min_length=1), Words(32)]
PersonalName = Annotated[str, Field(min_length=1), Words(14)]
Jobs = Annotated[list[Label], Rows(2, 3)]


class Landmark(Contract):
    name: Label
    kind: PlaceKind


class Strain(Contract):
    text: Annotated[str, Field(min_length=1), Words(140)]
    topic: Annotated[str, Field(min_length=1), Words(40)]


class World(Contract):
    language: Annotated[str, Words(5)] = ""
    name: Label
    description: Annotated[str, Words(140)] = ""
    tensions: Annotated[list[Strain], Rows(2, 4)]


class Places(Contract):
    public: Label
    commerce: Label
    governance: Label
    residential: Label
    social: Label
    more_places: Annotated[list[Landmark], Rows(0, 3)] = Field(default_factory=list)
    food: Annotated[str, Words(16)] = ""
    goods: Annotated[str, Words(16)] = ""
    money: Annotated[str, Words(16)] = ""
    knowledge: Annotated[str, Words(16)] = ""
    influence: Annotated[str, Words(16)] = ""


def _some(rows: list[str]) -> list[str]:
    if not rows:
        raise ValueError("there are none")
    return rows


class People(Contract):
    given_names: Annotated[list[PersonalName], Rows(25, 40), AfterValidator(_some)]


class Households(Contract):
    family_names: Annotated[list[PersonalName], Rows(12, 20)]
    food_jobs: Jobs
    goods_jobs: Jobs
    money_jobs: Jobs
    knowledge_jobs: Jobs


class Life(Contract):
    background: Annotated[str, Words(160)]
    voice: Annotated[str, Words(60)] = ""
    goal: Annotated[str, Words(70)] = ""
    on_rules: Annotated[str, Field(min_length=1), Words(90)]
    on_people: Annotated[str, Words(90)] = ""


async def _until(
    client: Client, prompt: Prompt, contract: type[C], lacking: Callable[[list[C]], str]
) -> list[C]:
    """Ask again for whatever the replies so far lack. With no usable reply at all, halt."""
    replies: list[C] = []
    for attempt in range(1, TRIES + 1):
        note = f"\nTry {attempt}. {lacking(replies) if replies else ''}" * (attempt > 1)
        last = attempt == TRIES and not replies
        if reply := await client.ask(
            replace(prompt, user=prompt.user + note), contract, essential=last
        ):
            replies.append(reply)
            if not lacking(replies):
                break
    return replies


async def write_society(
    client: Client,
    rules: str,
    population: int,
    seed: int,
    populate: Callable[[Scenario], Scenario],
    on_town: Callable[[Town], None],
    on_arrival: Callable[[Persona], None],
) -> Scenario:
    """In many short calls side by side, since the reader waits for the longest of each stage."""
    outline, (given, (families, roles)) = await both(
        _outline(client, rules),
        both(_given_names(client, rules, population), _households(client, rules)),
    )
    draft = outline.model_copy(update={"roles": roles})
    names = Names(
        given=given, family=families, order=NAME_ORDERS.get(draft.language, "given family")
    )
    peopled = populate(Scenario(town=draft, names=names))
    draft, drawn = peopled.town, peopled.cast

    async def build() -> Town:
        on_town(town := await _furnish(client, rules, draft))
        return town

    town, cast = await both(build(), write_cast(client, rules, draft, drawn, seed, on_arrival))
    return Scenario(town=town, names=names, cast=cast)


def _design(kind: str, rules: str, task: str) -> Prompt:
    system = (
        "You design a small town for a story about life under the given rules. Let the rules shape"
        " it, choose a particular setting, and avoid stock names. Reply in JSON. Write every name"
        " and text in the language that the rules are written in."
    )
    return Prompt(kind, system, f"Rules:\n{rules}\n\n{task}", 700)


def _pooled(replies: Sequence[Contract], field: str) -> list[str]:
    return list(dict.fromkeys(name for reply in replies for name in getattr(reply, field)))


async def _outline(client: Client, rules: str) -> Town:
    """The town's name and tensions, with plain places and trades for now."""

    def tensions(replies: list[World]) -> list[Strain]:
        return list({t.topic: t for reply in replies for t in reply.tensions}.values())[:4]

    def lacking(replies: list[World]) -> str:
        return "Give more tensions, as objects." * (len(tensions(replies)) < 2)

    task = (
        "language: the ISO 639-1 code of the rules. Give the town's name and a one-line description"
        " of the place that does not repeat the rules."
        " Give tensions that will set people against each other, each with a topic that they can be"
        " for or against (“opening the archive”); friends of the rules should be against the first."
    )
    replies = await _until(client, _design("world", rules, task), World, lacking)
    code = re.fullmatch(r"([a-z]{2})([-_]\w+)?", replies[0].language.lower())
    return Town(
        name=replies[0].name,
        description=replies[0].description,
        language=code[1] if code else "",
        places=[Site(name=kind, kind=kind) for kind in get_args(PlaceKind)],
        roles=[Role(name=job, makes=product) for product, job in PLAIN_JOBS.items()],
        tensions=[Tension(text=strain.text, topic=strain.topic) for strain in tensions(replies)],
    )


async def _furnish(client: Client, rules: str, town: Town) -> Town:
    task = (
        f"The town is {town.name}. {town.description}\nName a place of each kind as it would stand in"
        " a sentence (“the Salt Market”). Give the town's own plural word for its food, goods (fuel"
        " and building stuff), money, knowledge and influence, as they would follow a number."
    )
    (reply,) = await _until(client, _design("world", rules, task), Places, lambda _: "")
    places = [Site(name=getattr(reply, kind), kind=kind) for kind in get_args(PlaceKind)]
    places += [Site(name=place.name, kind=place.kind) for place in reply.more_places]
    resources = {r: getattr(reply, r) or r for r in (*get_args(Product), "influence")}
    return town.model_copy(update={"places": places, "resources": resources})


async def _given_names(client: Client, rules: str, population: int) -> list[str]:
    def lacking(replies: list[People]) -> str:
        given = _pooled(replies, "given_names")
        return f"Give names other than: {', '.join(given)}." * (len(given) < min(population, 20))

    task = "Give distinct given names for its women and men."
    replies = await _until(client, _design("people", rules, task), People, lacking)
    return _pooled(replies, "given_names")


async def _households(client: Client, rules: str) -> tuple[list[str], list[Role]]:
    def lacking(replies: list[Households]) -> str:
        empty = [
            f"{product}_jobs" for product in PLAIN_JOBS if not _pooled(replies, f"{product}_jobs")
        ]
        return f"Fill in {', '.join(empty)}." * bool(empty)

    task = (
        "Give family names for its people, and job titles (singular, lower case) for those who"
        " produce food, make goods, earn money by trade or service, and work with knowledge."
    )
    replies = await _until(client, _design("people", rules, task), Households, lacking)
    jobs = {
        job: product
        for product in reversed(PLAIN_JOBS)
        for job in _pooled(replies, f"{product}_jobs")
    }
    # A town where nobody grows food would starve, so a missing trade gets a plain name.
    jobs |= {job: product for product, job in PLAIN_JOBS.items() if product not in jobs.values()}
    roles = [Role(name=job, makes=makes) for job, makes in jobs.items()]
    return _pooled(replies, "family_names"), roles


async def write_cast(
    client: Client,
    rules: str,
    town: Town,
    cast: list[Persona],
    seed: int,
    on_arrival: Callable[[Persona], None],
) -> list[Persona]:
    system = briefing.paragraphs(
        f"You write one citizen of {town.name}. {town.description}",
        f"Rules:\n{rules}",
        *(tension.text for tension in town.tensions),
        "background: one specific, surprising sentence with a secret, debt, loss or stake, which"
        " shows whether this is a man or a woman. voice: how they talk. goal: what they are trying"
        " to do. on_rules, on_people: what they believe, as they"
        f" would say it. Reply in JSON, with text in {briefing.tongue(town)}.",
    )
    names = {persona.id: persona.name for persona in cast}

    async def write(persona: Persona, essential: bool = False) -> Persona:
        if persona.beliefs:  # drawn from a document
            on_arrival(persona)
            return persona
        ties = [f"{names[tie.to]} ({tie.kind})" for tie in persona.ties]
        ties += [
            f"{other.name} ({t.kind})" for other in cast for t in other.ties if t.to == persona.id
        ]
        held = zip(town.tensions, convictions(persona, town, seed)[1:], strict=True)
        stands = [f"{tension.topic}: {briefing.leaning(value)}" for tension, value in held]
        traits = ", ".join(briefing.traits(persona.traits)) or "even-tempered"
        user = (
            f"{persona.name}, {persona.age}, {persona.role}; {traits};"
            f" {OUTLOOKS[persona.temperament]}. Ties: {', '.join(ties)}. Stands: {'; '.join(stands)}."
        )
        user = briefing.paragraphs(user, persona.background)
        prompt = Prompt("citizen", system, user, 500)
        life = await client.ask(prompt, Life) or await client.ask(
            replace(prompt, user=f"{user}\nFill in every field, briefly."),
            Life,
            essential=essential,
        )
        if life:
            words = {
                "background": f"{life.background} {persona.background}".strip()[:600],
                "voice": life.voice,
                "goals": [life.goal] if life.goal else [],
                "beliefs": [belief for belief in (life.on_rules, life.on_people) if belief],
            }
            persona = persona.model_copy(update=words)
            on_arrival(persona)
        return persona

    written = await together(write(persona) for persona in cast[:MOST_WRITTEN])
    if not any(persona.beliefs for persona in written):
        written[0] = await write(cast[0], essential=True)
    return [*written, *cast[MOST_WRITTEN:]]
