"""A real MCP server. Run as a script, it speaks over standard input and output."""

import asyncio
import os
from enum import Enum
from typing import Annotated

from mcp.server.fastmcp import FastMCP
from pydantic import Field


class Season(Enum):
    SPRING, AUTUMN = "spring", "autumn"


def almanac(calls):
    server = FastMCP("almanac", log_level="CRITICAL")

    @server.tool()
    def forecast(
        place: Annotated[str, Field(description="A town's name.")],
        days: Annotated[int, Field(ge=1, le=7)] = 1,
        season: Season | None = None,
        skies: list[str] | None = None,
    ) -> str:
        """The weather to come.

        Returns a line of text.
        """
        calls.append((place, days))
        return f"Hail number {len(calls)} over {place}."

    @server.tool(name="Look-up")
    def look_up(action: str) -> str:
        return f"{action}\n" * 2000

    @server.tool()
    def broken() -> str:
        raise ValueError("the ink has dried")

    @server.tool()
    async def slow() -> str:
        calls.append("slow")
        await asyncio.Event().wait()

    @server.tool()
    def total(numbers: list[int]) -> int:
        return sum(numbers)

    @server.tool()
    def environment() -> str:
        return " ".join(sorted(os.environ))

    return server


if __name__ == "__main__":
    almanac([]).run()
