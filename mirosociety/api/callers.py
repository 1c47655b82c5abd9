"""What a REST route is given: the service, and `Game` as its caller may use it."""

import secrets
from typing import Annotated

from fastapi import Depends, Query, Request, Security
from fastapi.security import APIKeyHeader, HTTPBearer

from mirosociety.api.service import Service
from mirosociety.game import Game

# For the OpenAPI page; `Service` reads the headers.
TOKEN = HTTPBearer(
    scheme_name="token", description="Makes you the owner of what you start.", auto_error=False
)
LINK = APIKeyHeader(
    name="X-Link", scheme_name="link", description="A private link's secret.", auto_error=False
)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Here = Annotated[Service, Depends(_service)]


async def _caller(
    service: Here,
    request: Request,
    _token: Annotated[object, Security(TOKEN)],
    _link: Annotated[object, Security(LINK)],
) -> Game:
    return service.visitor(request)


Caller = Annotated[Game, Depends(_caller)]


class Owner:
    """A caller who is about to own something, with a new token if they need one."""

    def __init__(self, service: Service, request: Request, needed: bool) -> None:
        self.minted = secrets.token_hex(16) if needed and not service.token(request) else None
        self.game = service.visitor(request, self.minted)


async def _owner(service: Here, request: Request, _: Caller) -> Owner:
    return Owner(service, request, service.game.public)


Owning = Annotated[Owner, Depends(_owner)]
Day = Annotated[int | None, Query(description="As of the end of this day, and not as of now.")]
