"""The REST application: its routes, its OpenAPI page and its refusals."""

from typing import Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from mirosociety import errors
from mirosociety.api.directing import directing, sharing
from mirosociety.api.replies import Refusal
from mirosociety.api.service import Service, refusal
from mirosociety.api.starting import offering, starting
from mirosociety.api.stream import Channels
from mirosociety.api.watching import watching
from mirosociety.genesis.scenario_file import explain
from mirosociety.store.database import DiskFull

ABOUT = """Write the rules of a society, and read how a town lives under them.

On your own machine no token is needed. On a public site, the first run that you start comes with a
token; send it as `Authorization: Bearer` to read and steer your runs.
"""
REFUSALS = (
    "400 or 422: bad input. 403: not the owner. 404: unknown, or not yours to see."
    " 409: not as the run stands. 413: too large. 429: a ration is used up."
)
STATUSES = {
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.TooMany: 429,
    DiskFull: 507,
}
SENTENCES = {
    400: "The body cannot be read as JSON in UTF-8.",
    404: "There is no such route; /api/docs lists them.",
    405: "This route does not take that method; /api/docs lists them.",
    413: "The request is too large.",
}


def application(service: Service) -> FastAPI:
    app = FastAPIOffline(
        title="MiroSociety",
        version="1",
        description=ABOUT,
        docs_url="/api/docs",
        redoc_url=None,
        openapi_url="/api/openapi.json",
        static_url="/api/docs/assets",
        dependencies=[Depends(_known_parameters)],
        responses={"4XX": {"model": Refusal, "description": REFUSALS}},
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        exception_handlers={
            errors.BadInput: _refused,
            RequestValidationError: _invalid,
            HTTPException: _unroutable,
            Exception: _failed,
        },
    )
    app.state.service, app.state.channels = service, Channels(service)
    for router in (starting, watching, directing, sharing, offering):
        app.include_router(router)
    return app


async def _known_parameters(request: Request) -> None:
    """FastAPI would ignore a misspelt one."""
    known = [parameter.alias for parameter in request.scope["route"].dependant.query_params]
    for name in request.query_params.keys() - known:
        takes = ", ".join(known) or "none"
        raise errors.BadInput(f"There is no parameter “{name[:40]}”; this route takes {takes}.")


async def _refused(_: Request, error: errors.BadInput) -> Response:
    return refusal(STATUSES.get(type(error), 400), str(error))


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    mistakes: list[Any] = [it | {"loc": it["loc"][1:]} for it in error.errors()]
    if mistakes[0]["type"] == "json_invalid":
        return refusal(400, SENTENCES[400])
    if not mistakes[0]["loc"]:
        return refusal(422, "Send a JSON object, with “Content-Type: application/json”.")
    return refusal(422, str(explain(mistakes)))


async def _unroutable(_: Request, error: HTTPException) -> Response:
    sentence = SENTENCES.get(error.status_code, f"{error.detail}.")
    return refusal(error.status_code, sentence, error.headers)


async def _failed(_: Request, error: Exception) -> Response:
    """The server logs it."""
    return refusal(500, f"The request failed on an internal error ({type(error).__name__}).")
