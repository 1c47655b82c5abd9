"""Commands for whoever sets the app up."""

import asyncio
import sys
from contextlib import closing
from typing import Annotated

import typer

from mirosociety.cli.console import (
    Id,
    app,
    out,
    printable,
)
from mirosociety.game import Game
from mirosociety.settings import LOCAL_MODEL, Settings, ToolSettings, configured
from mirosociety.tools.declaring import Unfit
from mirosociety.tools.server import Server, Unanswered


@app.command()
def doctor() -> None:
    """Say what the model endpoint supports and how fast it is, and list the server's tools."""
    from mirosociety.llm import Endpoint
    from mirosociety.llm.doctor import examine

    async def findings(endpoint: Endpoint) -> list[tuple[str, str]]:
        try:
            return await examine(endpoint)
        finally:
            await endpoint.close()

    settings = Settings.load()
    if settings.tools.url or settings.tools.command:
        _list_tools(settings.tools)
    with closing(Game()) as game:
        if not game.model and game.settings.local_model == LOCAL_MODEL:
            return out.print(
                f"No endpoint is set (LLM_BASE_URL), so presets play on instinct. {game.local_model_note}"
            )
    for role, model in {"": settings, **settings.roles}.items():
        if role:
            out.print(f"\nLLM_{role}")
        for label, finding in asyncio.run(
            findings(Endpoint(model, None, role=role) if role else Endpoint.from_settings(model))
        ):
            out.print(f"{label + ':':<24}{printable(finding)}")


def _list_tools(settings: ToolSettings) -> None:
    try:
        tools = asyncio.run(Server(settings, log=sys.stderr).tools())
    except Unanswered as silence:
        return out.print(printable(f"Tools: {silence}. {silence.detail}\n"))
    for name, tool in tools.items():
        if isinstance(tool, Unfit):
            finding = f"cannot be offered: {tool}"
        else:
            takes = ", ".join(parameter.field for parameter in tool.parameters)
            standing = "allowed" if name in settings.allowed else "not in TOOLS_ALLOWED"
            finding = f"{standing}; the action {tool.action}({takes})"
        out.print(printable(f"{f'Tool {name}:':<23} {finding}"))
    out.print("" if tools else "The server has no tools.\n")


@app.command()
def serve(
    share: Annotated[bool, typer.Option("--share", help="Also make a public link.")] = False,
) -> None:
    """Serve the page, the API and MCP, at port 7860 or GRADIO_SERVER_PORT."""
    from mirosociety import ui

    ui.serve(share)


@app.command()
def mcp() -> None:
    """Serve MCP tools over standard input and output."""
    from mirosociety.api.mcp_server import over_stdio

    with closing(Game()) as game:
        over_stdio(game)


@app.command()
def deploy(
    space: Annotated[str, typer.Argument(help="The Space, as USER/NAME.")],
    free: Annotated[
        bool, typer.Option("--free", help="Use ZeroGPU, which needs no paid plan.")
    ] = False,
    keep: Annotated[
        bool, typer.Option("--keep", help="Keep runs across restarts, in a private bucket.")
    ] = False,
    private: Annotated[bool, typer.Option("--private", help="Only you can open it.")] = False,
    model: Annotated[
        bool, typer.Option(help="Let visitors use the model and key that are set here.")
    ] = True,
) -> None:
    """Create or update a Hugging Face Space."""
    from mirosociety.hosting.space import Space

    for done in Space(space).deploy(
        configured(), free=free, private=private, keep=keep, model=model
    ):
        out.print(done)
    if {"WEBHOOK_URL", "NOTIFY_URLS"} & configured().keys():
        out.print("Webhooks and notices were not copied; to have them there, add them as secrets.")


@app.command()
def remove(
    id: Id,
    space: Annotated[
        str | None, typer.Option(help="On this Space (USER/NAME), which restarts.")
    ] = None,
) -> None:
    """Take a run out of the gallery for good."""
    if space:
        from mirosociety.hosting.space import Space

        Space(space).remove(id)
    else:
        with closing(Game()) as game:
            game.remove(id)
    out.print(f"Run {id} is out of the gallery{' once the Space has restarted' * bool(space)}.")


@app.command()
def delete(id: Id) -> None:
    """Delete a run. Its forks stay."""
    with closing(Game()) as game:
        game.delete(id)
    out.print(f"Run {id} is deleted.")


@app.command()
def prune(
    days: Annotated[float, typer.Option(help="Only those begun at least so long ago.")],
) -> None:
    """Delete visitors' unpublished runs, to make room on a public site."""
    with closing(Game()) as game:
        out.print(f"Deleted {len(game.prune(days)):,} runs.")
