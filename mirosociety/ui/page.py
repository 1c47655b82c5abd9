"""The Gradio app: one component that the scripts draw in, and a timer that feeds it."""

import json
import os
import signal
import sys
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import gradio as gr
from anyio import CapacityLimiter, to_thread
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from mirosociety.api import mounting, published
from mirosociety.api.service import Service
from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.genesis.scenario_file import MOST_BYTES
from mirosociety.hosting.downloads import Download, most_upload_bytes
from mirosociety.hosting.serving import CLOSED, prepare
from mirosociety.settings import Settings
from mirosociety.ui.desk import TRANSFERS, Desk

STATIC = Path(__file__).parent / "static"
PLOTLY = str(files("plotly") / "package_data" / "plotly.min.js")
POLL_SECONDS = 1.0
MOST_ASKING = 200

# The template never changes and names no value: both of Gradio's template syntaxes would run text.
TEMPLATE = '<div id="miro"></div>'
BOOT = """
import(new URL("page/js/main.js", document.baseURI)).then(({ mount }) =>
    mount({ element, props, server, watch, retime: () => trigger("retime") }));
"""


def build(game: Game, share: bool = False) -> gr.Blocks:
    """The page. It needs the routes that `launch` adds."""
    desk = Desk(game, share)
    # Threads of their own: a question may wait minutes for a model, and polls must not wait too.
    asking = CapacityLimiter(MOST_ASKING)

    async def ask(message: Any, request: gr.Request) -> dict[str, Any]:
        return await to_thread.run_sync(desk.answer, message, request, limiter=asking)

    def poll(message: str, request: gr.Request) -> str:
        asked = _parsed(message) | {"op": "frame"}
        serial = asked.pop("serial", 0)  # sent back, so that an overtaken reply can be dropped
        reply = desk.answer(asked, request)
        if reply == {"value": None}:
            return "{}"  # `gr.skip()` would build the component anew, at twice the cost
        # Gradio warns of every value that holds a script tag, even as text.
        text = json.dumps(reply | {"serial": serial}, separators=(",", ":"))
        return text.replace("<", r"\u003c")

    sheets = sorted(sheet.name for sheet in STATIC.glob("css/*.css"))
    with gr.Blocks(title="MiroSociety", analytics_enabled=False, fill_height=True) as blocks:
        page = gr.HTML(
            html_template=TEMPLATE,
            js_on_load=BOOT,
            head="".join(f'<link rel="stylesheet" href="page/css/{name}">' for name in sheets),
            apply_default_css=False,
            server_functions=[ask],
        )
        timer = gr.Timer(POLL_SECONDS, active=False)
        timer.tick(
            poll,
            page,
            page,
            js="() => miro.cursor()",
            queue=False,
            show_progress="hidden",
            api_visibility="private",
        )
        page.retime(None, None, timer, js="() => miro.timer()", api_visibility="private")
        if game.settings.on_space and os.environ.get("OAUTH_CLIENT_ID"):
            gr.LoginButton(visible=False)  # Gradio adds its sign-in routes only if there is one
    app: gr.Blocks = blocks
    return app


def _parsed(message: str | None) -> dict[str, Any]:
    try:
        return dict(json.loads(message or ""))
    except (ValueError, TypeError):
        return {}


def _transfers(desk: Desk, most_bytes: int) -> Route:
    """A file goes in either body and the message in a header, so no address opens a run."""

    async def carry(request: Request) -> Response:
        message = _parsed(request.headers.get("x-message"))
        if file := await request.body():
            message["file"] = file
        reply = await to_thread.run_sync(desk.answer, message, request, TRANSFERS)
        value = reply.get("value")
        return value.response() if isinstance(value, Download) else JSONResponse(reply)

    return Route("/page/transfer", carry, methods=["POST"], max_body_size=most_bytes)


class Revalidated(StaticFiles):
    """Or a browser could mix the scripts of two releases."""

    def file_response(self, *args: Any, **options: Any) -> Any:
        response = super().file_response(*args, **options)
        response.headers["Cache-Control"] = "no-cache"
        return response


def _closing(blocks: gr.Blocks) -> bool:
    """The server waits for open responses before it tells the app, so a stream has to ask."""
    return hasattr(blocks, "server") and blocks.server.should_exit


def launch(game: Game, share: bool = False, **gradio_options: Any) -> gr.Blocks:
    """Serves the page, and blocks unless `prevent_thread_lock` is among the options."""
    local_only = prepare(game, share, gradio_options.get("server_name"))
    routes = [
        *CLOSED,
        _transfers(Desk(game, share), most_upload_bytes(game)),
        Route("/page/plotly.min.js", lambda _: FileResponse(PLOTLY)),
        Mount("/page", Revalidated(directory=STATIC)),
        *published.routes(game, STATIC / "fonts"),
        *mounting.routes(Service(game, share, lambda: _closing(blocks))),
    ]
    # A file comes as base64 inside a message, which `max_file_size` does not cover.
    limit = Middleware(RequestBodyLimitMiddleware, max_body_size=2 * MOST_BYTES)
    previews = Middleware(published.Previews, game=game)
    theme = gr.themes.Base(font=["system-ui", "sans-serif"], font_mono=["monospace"]).set(
        body_background_fill="#f5f1e8", body_background_fill_dark="#16171b"
    )
    options: dict[str, Any] = {
        "app_kwargs": {"routes": routes, "middleware": [local_only, limit, previews]},
        "theme": theme,
        "favicon_path": STATIC / "mark.svg",
        "footer_links": [],
        "blocked_paths": [str(game.settings.database_dir)],
        "max_file_size": MOST_BYTES,
        "run_history": False,
        "enable_monitoring": False,
        "ssr_mode": False,
        "pwa": False,
    }
    blocks = build(game, share)
    blocks.launch(share=share, **options | gradio_options)
    return blocks


def serve(share: bool = False) -> None:
    # Gradio stops in good order only for Ctrl-C, and a container is stopped with SIGTERM.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        game = Game(Settings.load())
    except BadInput as error:
        print(error, file=sys.stderr)
        raise SystemExit(2) from None
    with closing(game), suppress(KeyboardInterrupt):
        game.exhibit()
        launch(game, share)
