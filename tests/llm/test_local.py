"""The built-in model, fetched from a Hub on loopback and really run."""

import asyncio
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import httpx2
import huggingface_hub.constants as hub
import pytest

from mirosociety.llm import Budget, Client, Endpoint
from mirosociety.settings import Settings
from tests.llm.mock import (
    Ballot,
    ask_many,
    prompt,
    until,
)
from tests.standin import Handler

pytestmark = pytest.mark.anyio


@pytest.fixture
def files(serve, monkeypatch, tmp_path):
    """What the Hub has, by file name. `files.seen` is called as each request arrives."""

    class Files(dict):
        def seen(self, method):
            pass

    class Hub(Handler):
        def do_HEAD(self):
            files.seen(self.command)
            data = files.get(self.path.removeprefix("/owner/repo/resolve/main/"), b"")
            self.send_response(200 if data else 404)
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", '"1"')
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data if self.command == "GET" else b"")

        do_GET = do_HEAD

    files, server = Files(), serve()
    server.RequestHandlerClass = Hub
    address = server.url.removesuffix("/v1")
    template = address + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(hub, "ENDPOINT", address)
    monkeypatch.setattr(hub, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(hub, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(hub, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    return files


def built_in(source, replies):
    # A deadline that no call could meet: it must not apply here.
    settings = Settings(local_model=str(source), timeout=0.001)
    return Client(Endpoint.from_settings(settings), replies, Budget())


async def test_it_is_fetched_once_with_its_size_stated_and_answers(files, tiny_model, replies):
    files["tiny.gguf"] = tiny_model.read_bytes()
    size = len(files["tiny.gguf"])
    client = built_in("owner/repo/tiny.gguf", replies)
    endpoint, seen, progress = client.endpoint, [], set()
    files.seen = lambda method: seen.append((method, client.notice, endpoint.download))
    assert (endpoint.local, endpoint.name, client.limits) == (True, "tiny", Budget(1))

    asks = asyncio.create_task(ask_many(client, 3))
    while not asks.done():
        progress.add(endpoint.download)
        await asyncio.sleep(0.001)
    assert all(isinstance(ballot, Ballot) for ballot in asks.result())
    [(notice, download)] = [rest for method, *rest in seen if method == "GET"]
    assert f"{size / 1e6:.0f} MB" in notice and download == (0, size)
    assert any(0 < done <= size for done, _ in filter(None, progress))
    assert (client.notice, endpoint.download) == ("", None)
    usage = replies.usage()
    assert usage.completion_tokens and not (usage.dollars or usage.unpriced_tokens)

    url = f"{endpoint._built_in.url}/chat/completions"
    assert url.startswith("http://127.0.0.1:")
    assert httpx2.post(url, json={}, trust_env=False).status_code == 401

    # After a crash it starts again, from the file that it already has.
    endpoint._built_in._server.kill()
    seen.clear()
    assert await client.ask(prompt(3), Ballot)
    assert seen == []
    await endpoint.close()


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("owner/repo/absent.gguf", "could not be downloaded"),
        ("owner/repo/damaged.gguf", "could not be loaded"),
        ("nowhere.gguf", "neither a file"),
    ],
)
async def test_a_model_that_cannot_be_had_says_why_and_what_works(files, replies, source, why):
    files["damaged.gguf"] = b"not a model"
    client = built_in(source, replies)
    for halt in await ask_many(client, 3):
        assert halt.cause == "local-model"
        assert why in str(halt) and "Presets" in str(halt) and "LLM_BASE_URL" in str(halt)
    assert (client.notice, client.endpoint.download) == ("", None)


async def test_what_an_abandoned_download_left_is_cleared_away(files, replies, tmp_path):
    files["damaged.gguf"] = b"not a model"
    (blobs := tmp_path / "hub/models--owner--repo/blobs").mkdir(parents=True)
    for etag in ("1", "another"):
        (blobs / f"{etag}.0a1b2c3d.incomplete").write_bytes(b"not")
    await ask_many(built_in("owner/repo/damaged.gguf", replies), 1)
    assert [part.name for part in blobs.glob("*.incomplete")] == ["another.0a1b2c3d.incomplete"]


async def test_the_server_takes_only_the_cores_that_it_may_use(files, replies, monkeypatch):
    files["damaged.gguf"] = b"not a model"
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # it counts as a container's quota does
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    commands, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda c, **o: commands.append(c) or start(c, **o))
    await ask_many(built_in("owner/repo/damaged.gguf", replies), 1)
    assert commands[-1][-1] == "1"


QUIT_WHILE_WRITING = """
import asyncio, pathlib, threading
from mirosociety.llm import Budget, Client, Endpoint, Prompt
from mirosociety.settings import Settings
from mirosociety.store.database import Database
from mirosociety.store.replies import Replies

replies = Replies(Database(pathlib.Path("run.sqlite")))
client = Client(Endpoint.from_settings(Settings.load()), replies, Budget())
heard = threading.Event()
story = client.write(Prompt("story", "", "Tell a long story.", 500), lambda _: heard.set())
threading.Thread(target=asyncio.run, args=(story,), daemon=True).start()
assert heard.wait(60)
print(client.endpoint._built_in.url, end="")
"""


async def test_quitting_in_mid_call_is_quiet_and_leaves_no_server(tiny_model):
    variables = {"LOCAL_MODEL": str(tiny_model), "PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, "-c", QUIT_WHILE_WRITING]
    done = subprocess.run(
        command, env=os.environ | variables, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    port = int(re.fullmatch(r"http://127.0.0.1:(\d+)/v1", done.stdout)[1])

    def gone():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port))

    await until(gone)
