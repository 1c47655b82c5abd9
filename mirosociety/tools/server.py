"""The host's MCP server. Each errand has a connection of its own, so a fault spoils only one."""

import asyncio
import json
import logging
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TextIO, TypeVar

from mirosociety.arenas.tools import MOST_ANSWER, Answer, Call, Tool
from mirosociety.llm.text import clip, one_line
from mirosociety.settings import ToolSettings
from mirosociety.tools.declaring import Unfit, declare

if TYPE_CHECKING:  # the SDK is slow to import, and most runs have no tools
    from mcp import ClientSession
    from mcp.types import CallToolResult

T = TypeVar("T")
AT_ONCE = 4  # connections, or processes, for all runs together

# A failure is told in the run and by `doctor`, so the SDK need not print its tracebacks too.
logging.getLogger("mcp").addHandler(logging.NullHandler())


class Unanswered(Exception):
    """Its message is fit for anyone to read. `detail` may name the server, and is for the host."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail


class Server:
    def __init__(self, settings: ToolSettings, log: TextIO | None = None) -> None:
        """`log` gets what a command writes to its standard error."""
        self._settings, self._log = settings, log
        self._room = asyncio.Semaphore(AT_ONCE)

    def allows(self, tool: str) -> bool:
        return tool in self._settings.allowed

    async def tools(self) -> dict[str, Tool | Unfit]:
        """All that it has, and any that the host allows and it lacks. Raises Unanswered."""
        from mcp.types import PaginatedRequestParams

        async def listing(session: "ClientSession") -> dict[str, Tool | Unfit]:
            found: dict[str, Tool | Unfit] = {
                name: Unfit("the server has no such tool") for name in self._settings.allowed
            }
            params = None
            while True:
                page = await session.list_tools(params=params)
                for it in page.tools:
                    try:
                        found[it.name] = declare(it.name, it.description or "", it.inputSchema)
                    except Unfit as unfit:
                        found[it.name] = unfit
                if not page.nextCursor:
                    return found
                params = PaginatedRequestParams(cursor=page.nextCursor)

        return await self._errand(listing)

    async def call(self, call: Call) -> Answer:
        from mcp import McpError
        from mcp.types import CONNECTION_CLOSED

        async def asking(session: "ClientSession") -> Answer:
            try:
                result = await session.call_tool(call.tool, call.arguments)
            except McpError as refusal:  # some servers turn down bad arguments in this way
                if refusal.error.code == CONNECTION_CLOSED:
                    raise
                return _answer(refusal.error.message, failed=True)
            return _answer(_text(result), result.isError)

        try:
            return await self._errand(asking)
        except Unanswered as silence:
            return Answer(text=str(silence), failed=True)

    async def _errand(self, work: Callable[["ClientSession"], Awaitable[T]]) -> T:
        done: list[T] = []
        try:
            # The deadline is innermost, so that a command is still shut down in good order.
            async with self._room, self._session() as session:
                async with asyncio.timeout(self._settings.timeout):
                    await session.initialize()
                    done.append(await work(session))
        except Exception as error:  # whatever a server, a pipe or a socket can make the SDK raise
            if not done:  # a fault in hanging up does not spoil an answer
                raise _unanswered(error) from None
        return done[0]

    @asynccontextmanager
    async def _session(self) -> AsyncIterator["ClientSession"]:
        import httpx
        from mcp import ClientSession, StdioServerParameters, stdio_client
        from mcp.client.streamable_http import streamable_http_client

        settings = self._settings
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            if settings.url:
                headers = {"Authorization": f"Bearer {settings.token}"} if settings.token else {}
                http = await enter(httpx.AsyncClient(headers=headers, timeout=settings.timeout + 1))
                read, write, _ = await enter(streamable_http_client(settings.url, http_client=http))
            else:
                # With no `env`, the SDK passes on only HOME, PATH and the like: no key.
                program, *arguments = settings.command
                log = self._log or stack.enter_context(Path(os.devnull).open("w"))  # noqa: SIM115
                child = StdioServerParameters(command=program, args=arguments)
                read, write = await enter(stdio_client(child, log))
            yield await enter(ClientSession(read, write))


def _unanswered(error: BaseException) -> Unanswered:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return Unanswered("the server did not answer in time")
    detail = f"{type(error).__name__}: {error}".splitlines()[0]
    return Unanswered("the server could not be reached, or broke off", detail)


def _text(result: "CallToolResult") -> str:
    parts = [
        getattr(getattr(part, "resource", part), "text", None) or f"[{part.type}]"
        for part in result.content
        if getattr(part, "text", None) != ""
    ]
    whole = result.structuredContent
    return " ".join(parts) or (json.dumps(whole, ensure_ascii=False) if whole else "")


def _answer(text: str, failed: bool) -> Answer:
    line = re.sub("[“”]", '"', one_line(text)) or "(nothing)"  # a prompt quotes it with those
    if len(line) > MOST_ANSWER:
        line = clip(line, MOST_ANSWER - len(" [cut]")) + " [cut]"
    return Answer(text=line, failed=failed)
