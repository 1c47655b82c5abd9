"""REST routes that name no run: beginning one, and what the site offers."""

from dataclasses import asdict
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request

from mirosociety.api import replies, requests
from mirosociety.api.callers import Caller, Here, Owner, Owning
from mirosociety.api.replies import Begun, Card, Model, Preset, Quote, Run, Stats
from mirosociety.game import Game
from mirosociety.genesis.audience import Segment
from mirosociety.knowledge.files import Document

starting = APIRouter(prefix="/api", tags=["Start"])
offering = APIRouter(tags=["Site"])

BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
A_FILE = {"requestBody": {"required": True, "content": BYTES}}


@starting.post("/simulate", status_code=201)
async def simulate(service: Here, owner: Owning, asked: requests.Start) -> Begun:
    """Begin a run. It plays in the background: follow it with `state` or `stream`."""
    id = await service.slowly(lambda: owner.game.start(**asked.arguments(owner.game)))
    return Begun(id=id, token=owner.minted)


@starting.post("/estimate")
async def estimate(service: Here, game: Caller, asked: requests.Start) -> Quote:
    """What that run is likely to take. Nothing is called or stored."""

    def quote() -> Quote:
        expected, left = game.estimate(**asked.arguments(game)), game.allowance()
        return Quote(**asdict(expected), over_allowance=bool(left and not left.covers(expected)))

    return await service.slowly(quote)


@starting.post("/document", openapi_extra=A_FILE)
async def read_document(
    service: Here,
    owner: Owning,
    request: Request,
    name: Annotated[str, Query(description="The file's name, whose ending gives its kind.")],
) -> Document:
    """The text of a PDF, DOCX, HTML, Markdown or text file, for `documents`. Nothing is kept."""
    return await service.slowly(owner.game.read_document, name, await request.body())


@starting.post("/audience", openapi_extra=A_FILE)
async def read_audience(service: Here, owner: Owning, request: Request) -> list[Segment]:
    """The rows of a CSV or XLSX table of people or segments, for `audience`. Nothing is kept."""
    return await service.slowly(owner.game.read_audience, "audience", await request.body())


@starting.post("/import", status_code=201, openapi_extra=A_FILE)
async def import_run(service: Here, owner: Owning, request: Request) -> Begun:
    """A new run from an exported ZIP, sent as the body."""
    id = await service.slowly(owner.game.import_run, await request.body())
    return Begun(id=id, token=owner.minted)


@offering.get("/api/simulations")
async def simulations(service: Here, game: Caller) -> list[Run]:
    """The caller's runs, newest first."""
    return [Run.of(summary) for summary in await service.quickly(game.runs)]


@offering.get("/api/presets")
async def presets(service: Here) -> list[Preset]:
    """The ready-made societies."""
    return [
        Preset(
            id=id,
            title=preset.title,
            teaser=preset.teaser,
            rules=[rule.text for rule in preset.rules],
            population=preset.usual_population,
            days=preset.days,
        )
        for id, preset in (await service.quickly(service.game.presets)).items()
    ]


@offering.get("/api/gallery")
async def gallery(
    service: Here,
    game: Caller,
    sort: Literal["recent", "viewed", "forked"] = "recent",
    page: int = 1,
) -> list[Card]:
    """Published runs, 24 to a page."""
    return [
        Card(run=Run.of(it.summary), published=it.published, views=it.views, forks=it.forks)
        for it in await service.quickly(game.gallery, sort, page)
    ]


@offering.get("/api/model")
async def model(service: Here, game: Caller) -> Model:
    """The model that the caller gets, and the providers whose keys can be brought."""
    return await service.quickly(_model, game)


@offering.put("/api/model")
async def bring_model(service: Here, _: Caller, request: Request, asked: requests.Key) -> Model:
    """Bring a key of your own. It goes with your token, locally too."""
    owner = Owner(service, request, needed=True)
    await service.slowly(owner.game.bring_model, asked.provider, asked.key, asked.model)
    return await service.quickly(_model, owner.game, owner.minted)


@offering.delete("/api/model", status_code=204)
async def forget_model(service: Here, game: Caller) -> None:
    """Have the key forgotten. Runs that are playing on it pause."""
    await service.slowly(game.forget_model)


@offering.get("/api/stats")
async def stats(service: Here, game: Caller) -> Stats:
    """How busy the site is."""
    return Stats(public=game.public, runs=await service.quickly(game.census))


@offering.get("/health")
async def health() -> replies.Health:
    """Answers as long as the server does."""
    return replies.Health()


def _model(game: Game, minted: str | None = None) -> Model:
    return Model(
        model=game.model,
        own=game.own_model,
        allowance=game.allowance(),
        providers=game.providers(),
        token=minted,
    )
