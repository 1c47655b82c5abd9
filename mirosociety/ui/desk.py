"""The page's one way to `Game`: each request passes through `Desk.answer`, as its visitor."""

from collections.abc import Callable
from typing import Any, cast

import gradio as gr
from pydantic import BaseModel, ConfigDict, ValidationError, validate_call
from starlette.requests import Request

from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.hosting.serving import caller_address
from mirosociety.ui import forms
from mirosociety.ui.wording import say, speaking

Data = dict[str, Any]
Operations = dict[str, Callable[..., Any]]
OPERATIONS: Operations = {}
TRANSFERS: Operations = {}  # these carry files, and have routes of their own

checked = validate_call(config={"arbitrary_types_allowed": True})


def operation(function: Callable[..., Any]) -> Callable[..., Any]:
    OPERATIONS[function.__name__] = checked(function)
    return function


def transfer(function: Callable[..., Any]) -> Callable[..., Any]:
    TRANSFERS[function.__name__] = checked(function)
    return function


class Envelope(BaseModel):
    """Who asks for what. The rest of a message is the operation's arguments."""

    model_config = ConfigDict(extra="allow")
    op: str
    token: str = ""  # the browser's own, which makes it the owner of what it starts
    link: str = ""  # the secret of a private link
    language: str = "en"


class Desk:
    def __init__(self, game: Game, share: bool = False) -> None:
        self._game, self._share = game, share

    def answer(
        self, message: Any, request: gr.Request | Request, among: Operations = OPERATIONS
    ) -> Data:
        """`{"op": name, **arguments}` gets `{"value": ...}` or `{"error": sentence}`."""
        try:
            envelope = Envelope.model_validate(message)
            work = among[envelope.op]
        except (ValidationError, KeyError):
            return {"error": "The page asked for something unknown; reload it."}
        address = caller_address(cast(Request, request), self._game, self._share)
        game = self._game.visitor(envelope.token, address, envelope.link)
        arguments = envelope.model_extra or {}
        if envelope.op == "sign_in":
            arguments["key"] = _take_sign_in(request)
        with speaking(envelope.language):
            try:
                return {"value": work(game, **arguments)}
            except BadInput as error:
                return {"error": say(str(error))}
            except ValidationError as error:
                return {"error": say(forms.complaint(error))}


def _take_sign_in(request: gr.Request | Request) -> str:
    """Gradio leaves the token in a cookie. Taken out, it is held in memory alone, as keys are."""
    signed_in = request.scope.get("session", {}).pop("oauth_info", {})
    return str(signed_in.get("access_token", ""))
