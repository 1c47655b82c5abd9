import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from mirosociety.game import Game
from tests.api.serving import SMALL, id_of

TOOLS = ["start", "status", "frame", "interview", "inject", "resume", "fork", "report"]


class Tools(ClientSession):
    async def use(self, name, refused=False, **arguments):
        result = await self.call_tool(name, arguments)
        (content,) = result.content
        assert result.isError == refused, content.text
        return content.text

    async def begun(self, name, **arguments):
        id = re.search("[0-9a-f]{12}", await self.use(name, **arguments))[0]
        await self.use("status", id=id, wait=50)
        return id


@asynccontextmanager
async def over_http(app, **headers):
    async with (
        httpx.AsyncClient(headers=headers, timeout=60) as http,
        streamable_http_client(f"{app.url}mcp", http_client=http) as (reads, writes, _),
        Tools(reads, writes) as tools,
    ):
        await tools.initialize()
        yield tools


async def what_if(tools, **options):
    """A whole piece of work, with every tool."""
    listed = (await tools.list_tools()).tools
    assert [tool.name for tool in listed] == TOOLS
    id = await tools.begun("start", **SMALL | {"days": 2} | options)
    assert "completed, 2 of 2 days" in await tools.use("status", id=id)
    story = await tools.use("frame", id=id, count=2)
    assert re.findall(r"^Round (\d)", story, re.M) == ["5", "6"]
    citizen, name = re.search(r"by id: (\d+) ([^(]+) \(", story).groups()
    said = await tools.use("interview", id=id, citizen=int(citizen), question="Why?")
    assert said.startswith(f"{name}, on day 2: ")
    assert "reached its end" in await tools.use("inject", True, id=id, shock="drought")
    fork = await tools.begun("fork", id=id, day=1, held=True)
    assert "(round 4): A drought" in await tools.use("inject", id=fork, shock="drought")
    assert "completed" in await tools.use("status", id=fork, wait=50)
    assert "differ, day 2: A drought" in await tools.use("report", id=fork, against=id)
    assert "not a forecast" in await tools.use("report", id=id, with_model=True)
    assert re.findall(r"^Run (\w+)", await tools.use("status"), re.M)[:2] == [fork, id]
    return id


def test_over_http(local):
    async def work():
        async with over_http(local) as tools:
            id = await what_if(tools, instinct=False)
            scene = local.game.chapters(id, 1, 1)[0].scene
            assert scene and scene in await tools.use("frame", id=id, round=1)
            assert await tools.use("start", True, dayz=1) == "In dayz: there is no such field."
            assert "6 can be read" in await tools.use("frame", True, id=id, round=7)
            assert "50" in await tools.use("status", True, id=id, wait=600)
            assert "choose from start" in await tools.use("delete", True, id=id)
            poor = await tools.begun("start", **SMALL | {"instinct": False, "max_tokens": 100})
            assert "Paused (budget)" in await tools.use("status", id=poor)
            await tools.begun("resume", id=poor, max_tokens=10**6)
            assert "completed" in await tools.use("status", id=poor)
            written = await tools.begun(
                "start", scenario="rules: [No hats.]", days=1, instinct=True
            )
            assert local.game.status(written).summary.rules == "No hats."
            assert "No tools are set" in await tools.use("start", True, **SMALL, tools=True)
            crowd = await tools.begun("start", **SMALL | {"population": 200})
            for name in ("status", "frame", "report"):
                assert len(await tools.use(name, id=crowd)) < 4000

    asyncio.run(work())


def test_over_standard_input_and_output():
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "mirosociety", "mcp"],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
    )

    async def work():
        async with stdio_client(command, sys.__stderr__) as pipes, Tools(*pipes) as tools:
            await tools.initialize()
            return await what_if(tools)

    id, game = asyncio.run(work()), Game()
    assert game.status(id).summary.status == "completed"
    game.close()


def test_a_public_site_checks_each_caller(public):
    ann = public.visitor()
    run = ann.played()
    calls = {
        "status": {}, "frame": {}, "report": {}, "fork": {"day": 0}, "inject": {"shock": "fever"},
        "interview": {"citizen": 1, "question": "Why?"},
    }  # fmt: skip

    async def work(id):
        async with over_http(public, authorization=ann.headers["authorization"]) as hers:
            assert id in await hers.use("status")
        async with over_http(public, authorization="Bearer the-token-of-a-stranger") as his:
            for name, arguments in calls.items():
                assert "no run" in await his.use(name, True, id=id, **arguments)
        link = ann.post(f"{run}/links").json()["link"]
        async with over_http(public, **{"x-link": link}) as nobodys:
            assert "Round 3" in await nobodys.use("frame", id=id)
            assert "Only this run's owner" in await nobodys.use("inject", True, id=id, shock="x")
            assert "Authorization: Bearer" in await nobodys.use("start", True, **SMALL)

    asyncio.run(work(id_of(run)))
