"""REST routes that steer a run or spend on it. Apart from `fork`, they are for its owner."""

from fastapi import APIRouter

from mirosociety.api import requests
from mirosociety.api.callers import Caller, Here, Owning
from mirosociety.api.replies import Answer, Begun, Published, Secret, Standing
from mirosociety.report.shape import Report
from mirosociety.store.register import Link
from mirosociety.views import Exchange, Injection

directing = APIRouter(prefix="/api/simulation/{id}", tags=["Direct"])
sharing = APIRouter(prefix="/api/simulation/{id}", tags=["Share"])


@directing.post("/agent/{agent}/interview")
async def interview(
    service: Here, game: Caller, id: str, agent: int, asked: requests.Question
) -> Exchange:
    """Ask a citizen. They answer from what they know, and nothing changes in the town."""
    return await service.slowly(game.interview, id, agent, asked.question, asked.day)


@directing.post("/survey")
async def survey(service: Here, game: Caller, id: str, asked: requests.Survey) -> list[Answer]:
    """Ask everyone, or one faction. Each answers alone, with a model call if a model plays."""
    answers = await service.slowly(game.survey, id, asked.question, asked.faction, asked.day)
    names = await service.quickly(game.names, id)
    return [Answer(citizen=who, name=names[who], answer=said) for who, said in answers.items()]


@directing.post("/inject")
async def inject(service: Here, game: Caller, id: str, asked: requests.Happening) -> Injection:
    """Make something happen in the next round of a run that has not ended."""
    return await service.slowly(asked.inject, game, id)


@directing.post("/fork", status_code=201)
async def fork(service: Here, owner: Owning, id: str, asked: requests.Fork) -> Begun:
    """A new run that shares this one's past and luck. Anyone who may read a run may fork it."""
    fork = await service.slowly(owner.game.fork, id, **asked.model_dump())
    return Begun(id=fork, token=owner.minted)


@directing.post("/speed")
async def speed(service: Here, game: Caller, id: str, asked: requests.Speed) -> Standing:
    """Change how much the model is asked to do, from the next round."""
    await service.quickly(game.set_speed, id, asked.speed)
    return await service.quickly(Standing.of, game, id)


@directing.post("/pause")
async def pause(service: Here, game: Caller, id: str) -> Standing:
    """Calls under way are still stored, so nothing paid for is lost."""
    await service.quickly(game.pause, id)
    return await service.quickly(Standing.of, game, id)


@directing.post("/resume")
async def resume(
    service: Here, game: Caller, id: str, asked: requests.Resume | None = None
) -> Standing:
    """Go on, with a new limit for the whole run if one is given."""
    await service.quickly(game.resume, id, **(asked or requests.Resume()).model_dump())
    return await service.quickly(Standing.of, game, id)


@directing.post("/stop")
async def stop(service: Here, game: Caller, id: str) -> Standing:
    """End the run for good. What has happened stays."""
    await service.slowly(game.stop, id)
    return await service.quickly(Standing.of, game, id)


@directing.post("/report")
async def write_report(
    service: Here, game: Caller, id: str, asked: requests.Writing | None = None
) -> Report:
    """Have the run's model write the report, from the run's budget. It may take a minute."""
    return await service.slowly(game.write_report, id, bool(asked and asked.fresh))


@directing.delete("", status_code=204)
async def delete(service: Here, game: Caller, id: str) -> None:
    """Everything of the run goes, even while it plays. Its forks stay."""
    await service.slowly(game.delete, id)


@sharing.post("/publish")
async def publish(service: Here, game: Caller, id: str) -> Published:
    """Put the run in the gallery, where anyone can read and fork it."""
    await service.quickly(game.publish, id)
    return Published(published=True)


@sharing.delete("/publish")
async def unpublish(service: Here, game: Caller, id: str) -> Published:
    """Take the run out of the gallery."""
    await service.quickly(game.unpublish, id)
    return Published(published=False)


@sharing.post("/links", status_code=201)
async def share(
    service: Here, game: Caller, id: str, asked: requests.Sharing | None = None
) -> Secret:
    """Make a private, read-only link."""
    return Secret(link=await service.quickly(game.share, id, asked.days if asked else None))


@sharing.get("/links")
async def links(service: Here, game: Caller, id: str) -> list[Link]:
    """Those that still open the run, oldest first."""
    return await service.quickly(game.links, id)


@sharing.delete("/links/{link}", status_code=204)
async def revoke(service: Here, game: Caller, id: str, link: str) -> None:
    """End a link, named by its id in that list."""
    await service.quickly(game.revoke, id, link)
