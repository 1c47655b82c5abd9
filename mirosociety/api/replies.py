"""What a program is told, beside the plain data of `views` and of the world."""

from contextlib import nullcontext
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, ConfigDict

from mirosociety.errors import NotFound
from mirosociety.game import Game
from mirosociety.game.bringing import Remainder
from mirosociety.game.sharing import Census
from mirosociety.llm.providers import Provider
from mirosociety.store.summary import Summary, as_json
from mirosociety.views import Exchange
from mirosociety.world import events
from mirosociety.world.clock import day_of, hour_of
from mirosociety.world.state import THE_RULES, Citizen, State

FRAMES_A_PAGE = 90
FREE_FRAMES = 9  # at a time, so that following a run as it plays is not rationed


class Told(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Refusal(Told):
    error: str
    """One sentence that says what is wrong."""


@dataclass(kw_only=True)
class Run(Summary):
    """As `mirosociety run --json` prints it: `days` are those played, at three `rounds` each.

    A pause has a `cause`, and for the owner a `message` with the remedy.
    """

    planned_days: int

    @classmethod
    def of(cls, summary: Summary) -> Self:
        fields = as_json(summary)
        fields["usage"] = summary.usage
        return cls(**fields)


class Standing(Told):
    run: Run
    round: int
    """The latest that can be read. The engine may be a little ahead."""
    founded: bool
    """False while the town and its people are being written."""
    activity: str
    """What it is waiting for just now, if anything."""
    mine: bool
    """Whether the caller may steer it."""

    @classmethod
    def of(cls, game: Game, id: str) -> Self:
        now = game.status(id)
        return cls(
            run=Run.of(now.summary),
            round=now.round,
            founded=now.founded,
            activity=now.activity,
            mine=game.owns(id),
        )


class Minted(Told):
    token: str | None = None
    """Made for a caller who sent none. Send it from now on; it cannot be shown again."""


class Begun(Minted):
    id: str


class Event(Told):
    id: str
    """Its round and number, as a report cites it."""
    kind: str
    text: str
    weight: float
    """How much it is worth telling, from 0 to 1."""
    actor: int | None
    target: int | None
    private: bool
    """Whispered, or done in secret."""
    thought: str
    """The actor's own, which nobody in the town hears."""
    by: events.DecidedBy | None
    """Who decided it, if it is a citizen's turn."""

    @classmethod
    def of(cls, event: events.Event, names: dict[int, str]) -> Self:
        return cls(
            id=event.id,
            kind=event.kind,
            text=events.spell(event.line, names.__getitem__),
            weight=event.weight,
            actor=event.actor,
            target=event.target,
            private=event.private,
            thought=event.choice.thought if event.choice else "",
            by=event.choice.by if event.choice else None,
        )


class Frame(Told):
    """One round."""

    round: int
    day: int
    time: str
    """Morning, afternoon or evening."""
    scene: str
    """The narrator's, with *thoughts* between asterisks; empty if there is none."""
    writing: bool
    """The scene is still to come, or to grow."""
    events: list[Event]
    """The headlines, unless all were asked for."""
    metrics: dict[str, float]


def frames(game: Game, id: str, first: int, last: int, everything: bool = False) -> list[Frame]:
    """Those of the rounds that have been reached, up to a page."""
    last = min(last, first + FRAMES_A_PAGE - 1)
    with game.metered() if last - first >= FREE_FRAMES else nullcontext():
        return _frames(game, id, first, last, everything)


def _frames(game: Game, id: str, first: int, last: int, everything: bool) -> list[Frame]:
    if not (chapters := game.chapters(id, first, last)):
        return []
    names, rows = game.names(id), game.metrics(id, chapters[0].round, chapters[-1].round)
    return [
        Frame(
            round=told.round,
            day=day_of(told.round),
            time=hour_of(told.round),
            scene=told.scene,
            writing=told.writing,
            events=[Event.of(it, names) for it in (told.events if everything else told.headlines)],
            metrics={name: value for name, value in row.items() if name not in ("round", "day")},
        )
        for told, row in zip(chapters, rows, strict=False)
    ]


def frame(game: Game, id: str, round: int, everything: bool = False) -> Frame:
    reached = game.status(id).round
    if not 1 <= round <= reached:
        raise NotFound(f"There is no such round; they count from 1, and {reached} can be read.")
    return frames(game, id, round, round, everything)[0]


class Agent(Told):
    id: int
    name: str
    role: str
    place: str
    faction: str | None
    stance: float
    """On the rules, from -1 (against) to 1 (for)."""
    mood: float
    """From -1 to 1."""
    wealth: float
    gone: bool
    """They have died or left."""

    @classmethod
    def of(cls, state: State, one: Citizen) -> Self:
        return cls(
            id=one.id,
            name=one.name,
            role=one.role,
            place=state.places[one.place].name,
            faction=state.factions[one.faction].name if one.faction in state.factions else None,
            stance=one.stances[THE_RULES].value,
            mood=one.mood,
            wealth=round(state.wealth(one), 2),
            gone=one.gone,
        )


class Profile(Told):
    citizen: Citizen
    topics: list[str]
    """What each of their `stances` is about."""
    turns: list[Event]
    """Their latest, newest first."""
    interview: list[Exchange]
    """What they have been asked. Only the owner is told."""


class Answer(Told):
    citizen: int
    name: str
    answer: str
    """Empty if the model gave none."""


class Preset(Told):
    id: str
    title: str
    teaser: str
    rules: list[str]
    population: int
    days: int


class Card(Told):
    run: Run
    published: float
    """In seconds since the epoch."""
    views: int
    forks: int


class Quote(Told):
    seconds: float
    tokens: int
    dollars: float | None
    """Null if the model's price is unknown."""
    over_budget: bool
    """It would pause at its own limit before its end."""
    over_allowance: bool
    """It would pause at the caller's share of the host's key."""


class Model(Minted):
    model: str | None
    """What a new run of the caller's would be played by; null for instinct."""
    own: bool
    """The caller has brought it."""
    allowance: Remainder | None
    """What is left today of the caller's share of the host's key."""
    providers: dict[str, Provider]


class Stats(Told):
    public: bool
    """Whether tokens, ownership and rations apply."""
    runs: Census


class Published(Told):
    published: bool


class Secret(Told):
    link: str
    """Send it as the header X-Link to read the run. It cannot be shown again."""


class Health(Told):
    status: str = "ok"
