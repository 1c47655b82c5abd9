"""The API over loopback: `python -m benchmarks.api`. It serves the real `app.py`.

Runs play on instinct, so no figure includes a model's time. The server's processor time is read
from /proc, so it needs Linux.
"""

import asyncio
import os
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import httpx2

from benchmarks.viewers import served

SIZES = {"25 citizens, 30 days": (25, 30), "100 citizens, 75 days": (100, 75)}
LISTENERS, IDLE_SECONDS, REPEATS = 100, 10, 5
READS = (
    "state", "frame/50", "frame/50?all=true", "story", "metrics", "rules", "agents", "agents?day=7",
    "agent/3", "report", "stream", "export/metrics", "export/html", "export/events", "export/zip",
)  # fmt: skip
SITE = ("/health", "/api/presets", "/api/simulations", "/api/gallery", "/api/stats", "/api/model")


def order(population: int, days: int, **more: Any) -> dict[str, Any]:
    return {"preset": "direct-democracy", "population": population, "days": days, "seed": 7, **more}


def routes(api: httpx2.Client, population: int, days: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {}

    def timed(name: str, method: str, path: str, **options: Any) -> httpx2.Response:
        began = time.perf_counter()
        reply = api.request(method, path, **options).raise_for_status()
        times.setdefault(name, []).append(1000 * (time.perf_counter() - began))
        return reply

    def path(begun: httpx2.Response) -> str:
        return f"/api/simulation/{begun.json()['id']}"

    def tool(name: str, **arguments: Any) -> None:
        call = {"name": name, "arguments": arguments}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
        reply = timed(f"MCP {name}", "POST", "/mcp", json=message)
        assert not reply.json()["result"]["isError"], reply.text

    timed("estimate", "POST", "/api/estimate", json=order(population, days))
    run = path(timed("simulate", "POST", "/api/simulate", json=order(population, days)))
    played = timed("state?wait, to the end", "GET", f"{run}/state?wait=50").json()["run"]
    assert played["status"] == "completed"
    for _ in range(REPEATS):
        for read in READS:
            timed(read, "GET", f"{run}/{read}")
        timed("interview", "POST", f"{run}/agent/3/interview", json={"question": "Why?"})
        timed("publish", "POST", f"{run}/publish")
        for page in SITE:
            timed(page, "GET", page)
        for name in ("status", "frame", "report"):
            tool(name, id=played["id"])
    timed("POST report", "POST", f"{run}/report")
    copy = path(
        timed("import", "POST", "/api/import", content=api.get(f"{run}/export/zip").content)
    )
    fork = path(timed("fork", "POST", f"{run}/fork", json={"day": days - 5, "held": True}))
    api.get(f"{fork}/state?wait=50")
    timed("inject", "POST", f"{fork}/inject", json={"shock": "drought"})
    timed("speed", "POST", f"{fork}/speed", json={"speed": "fast"})
    timed("resume", "POST", f"{fork}/resume", json={"paced": True})
    timed("pause", "POST", f"{fork}/pause")
    timed("stop", "POST", f"{fork}/stop")
    timed("compare", "GET", f"{fork}/compare/{played['id']}")
    timed("delete", "DELETE", copy)
    return times


def server_seconds() -> float:
    """Of this process's only child."""
    (child,) = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    fields = Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def crowd(url: str, listeners: int, population: int, days: int) -> str:
    limits = httpx2.Limits(max_connections=None)
    async with httpx2.AsyncClient(base_url=url, timeout=120, limits=limits) as api:
        begun = await api.post("/api/simulate", json=order(population, days, held=True))
        run = f"/api/simulation/{begun.json()['id']}"
        await api.get(f"{run}/state?wait=50")

        async def listen() -> None:
            async with api.stream("GET", f"{run}/stream") as reply:
                ids = [line[4:] async for line in reply.aiter_lines() if line.startswith("id: ")]
            assert ids == [*map(str, range(1, 3 * days + 1)), "end"]

        listening = asyncio.gather(*(listen() for _ in range(listeners)))
        await asyncio.sleep(2)
        before = server_seconds()
        await asyncio.sleep(IDLE_SECONDS)
        idle, began = server_seconds(), time.perf_counter()
        await api.post(f"{run}/resume")
        await listening
        return (
            f"{listeners} listening: {(idle - before) / IDLE_SECONDS:.1%} of a core while paused;"
            f" all had every round after {time.perf_counter() - began:.1f} s,"
            f" with {server_seconds() - idle:.1f} s of the server's processor"
        )


def main() -> None:
    headers = {"Accept": "application/json, text/event-stream"}
    with (
        tempfile.TemporaryDirectory() as folder,
        served(folder) as url,
        httpx2.Client(base_url=url, timeout=120, headers=headers) as api,
    ):
        for first in (api.build_request("GET", "/health"), api.build_request("POST", "/mcp")):
            print(f"The first {first.url.path}: {api.send(first).elapsed.total_seconds():.2f} s")
        columns = [routes(api, *size) for size in SIZES.values()]
        print(f"\n| Milliseconds: first (median) | {' | '.join(SIZES)} |\n|---|---|---|")
        for name in columns[0]:
            cells = (f"{times[name][0]:,.0f} ({median(times[name]):,.0f})" for times in columns)
            print(f"| {name} | {' | '.join(cells)} |")
        for label, size in SIZES.items():
            for listeners in (1, LISTENERS):
                print(f"{label}; {asyncio.run(crowd(url, listeners, *size))}")


if __name__ == "__main__":
    main()
