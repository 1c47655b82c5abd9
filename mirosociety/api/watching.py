"""REST routes that read a run. Whoever may see it may call them."""

from typing import Annotated

from fastapi import APIRouter, Header, Path, Query, Request, Response

from mirosociety.api import replies
from mirosociety.api.callers import Caller, Day, Here
from mirosociety.api.replies import Agent, Event, Frame, Profile, Standing
from mirosociety.api.service import MOST_WAIT
from mirosociety.api.stream import END, Stream
from mirosociety.game import FORMATS
from mirosociety.hosting.downloads import Download
from mirosociety.report.shape import Report
from mirosociety.views import Comparison, Reading
from mirosociety.world.clock import days
from mirosociety.world.scenario import MOST_DAYS

watching = APIRouter(prefix="/api/simulation/{id}", tags=["Read"])

LAST_ROUND = days(MOST_DAYS)
Round = Annotated[int, Query(ge=0, le=LAST_ROUND)]
Everything = Annotated[bool, Query(alias="all", description="Every event, not just headlines.")]


@watching.get("/state")
async def state(
    service: Here,
    game: Caller,
    id: str,
    wait: Annotated[
        float, Query(ge=0, le=MOST_WAIT, description="Seconds to wait for it to pause or end.")
    ] = 0,
) -> Standing:
    """Where the run stands."""
    await service.rest(game, id, wait)
    return await service.quickly(Standing.of, game, id)


@watching.get(
    "/stream",
    response_class=Response,
    responses={
        200: {"content": {"text/event-stream": {}}},
        204: {"description": "The `end` was already received."},
    },
)
async def stream(
    service: Here,
    game: Caller,
    request: Request,
    id: str,
    after: Annotated[str, Query(description="The last id that was received.")] = "0",
    last_event_id: Annotated[str, Header(description="The same; it overrules `after`.")] = "",
) -> Response:
    """Server-sent events, from the first round or after a given one.

    - `round`: a Frame, once its scene is written. Its id is its number.
    - `status`: a Standing, once caught up and at every change, such as a pause.
    - `end`: a Standing, when the run has completed or was stopped. The stream closes.
    - `gone`: a Refusal, when the run was deleted or may no longer be read. The stream closes.
    """
    standing = await service.quickly(Standing.of, game, id)
    if (last := last_event_id or after) == END:
        return Response(status_code=204)  # which stops a browser from reconnecting
    return Stream(request.app.state.channels, game, service.address(request), standing, last)


@watching.get("/frame/{round}")
async def frame(
    service: Here, game: Caller, id: str, round: int, everything: Everything = False
) -> Frame:
    """One round. They count from 1, three to a day."""
    return await service.quickly(replies.frame, game, id, round, everything)


@watching.get("/story")
async def story(
    service: Here, game: Caller, id: str, first: Round = 1, last: Round = LAST_ROUND
) -> list[Frame]:
    """Up to 90 rounds, with their headlines and scenes."""
    return await service.slowly(replies.frames, game, id, first, last)


@watching.get("/metrics")
async def metrics(
    service: Here, game: Caller, id: str, first: Round = 0
) -> list[dict[str, int | float]]:
    """A row for each round: its `round`, its `day`, and every metric from 0 to 1."""
    return await service.quickly(game.metrics, id, first)


@watching.get("/rules")
async def rules(service: Here, game: Caller, id: str, day: Day = None) -> list[Reading]:
    """How each rule was read, and how often it was kept, broken and punished."""
    return await service.quickly(game.readings, id, day)


@watching.get("/agents")
async def agents(service: Here, game: Caller, id: str, day: Day = None) -> list[Agent]:
    """Every citizen, in brief."""
    town = await service.quickly(game.state, id, day)
    return [Agent.of(town, citizen) for citizen in town.citizens.values()]


@watching.get("/agent/{agent}")
async def agent(service: Here, game: Caller, id: str, agent: int, day: Day = None) -> Profile:
    """One citizen, with their mind, ties and latest turns."""

    def profile() -> Profile:
        found, names = game.dossier(id, agent, day), game.names(id)
        return Profile(
            citizen=found.citizen,
            topics=game.topics(id),
            turns=[Event.of(turn, names) for turn in found.turns],
            interview=found.interview,
        )

    return await service.quickly(profile)


@watching.get("/report")
async def report(service: Here, game: Caller, id: str) -> Report:
    """The one last written if it is up to date, or else one from the record. No model is called."""
    return await service.slowly(game.current_report, id)


@watching.get("/compare/{other}")
async def compare(service: Here, game: Caller, id: str, other: str) -> Comparison:
    """Where two runs part, such as a fork and its parent, and whose lives differ most."""
    return await service.slowly(game.compare, id, other)


@watching.get(
    "/export/{format}",
    response_class=Response,
    responses={200: {"content": {format.media_type: {} for format in FORMATS.values()}}},
)
async def export(
    service: Here,
    game: Caller,
    id: str,
    format: Annotated[str, Path(json_schema_extra={"enum": [*FORMATS]})],
) -> Response:
    """The run as a file. No model is called."""
    return (await service.slowly(Download.of, game, id, format)).response(service.slow)
