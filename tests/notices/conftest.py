"""A receiver on loopback, and Games that are set to tell it."""

import base64
import io
import json
import logging
import threading
from contextlib import ExitStack, closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from mirosociety.game import Game
from mirosociety.notices import courier

SECRET = "whsec_" + base64.b64encode(b"planted secret, 32 bytes long...").decode()


class Inbox(ThreadingHTTPServer):
    """`answer(payload)` gives a status, or a status and headers. It may take its time."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []  # path, headers, body
        self.answer = lambda payload: 204

    @property
    def payloads(self):
        return [json.loads(body) for _, _, body in self.requests]

    @property
    def events(self):
        return [payload["type"].removeprefix("run.") for payload in self.payloads]

    @property
    def ids(self):
        return [headers["webhook-id"] for _, headers, _ in self.requests]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.requests.append((self.path, dict(self.headers), body))
        answer = self.server.answer(json.loads(body))
        status, headers = answer if isinstance(answer, tuple) else (answer, {})
        self.send_response(status)
        for name, value in {"content-length": "0", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def inbox():
    with Inbox() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def logged(caplog, monkeypatch):
    """What a host who has turned logging on would read."""
    caplog.set_level(logging.INFO)
    text = io.StringIO()
    monkeypatch.setattr(logging.root, "handlers", [logging.StreamHandler(text)])
    return text


@pytest.fixture
def opened(inbox, monkeypatch):
    """`opened(**variables)` is a Game whose webhook goes to the inbox."""
    monkeypatch.setattr(courier, "FIRST_WAIT", 0.001)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))  # for child processes

    def open_game(**variables):
        for name, text in (
            {"WEBHOOK_URL": inbox.url, "WEBHOOK_SECRET": SECRET} | variables
        ).items():
            monkeypatch.setenv(name, text)
        return stack.enter_context(closing(Game(reading_speed=1e-6)))

    with ExitStack() as stack:
        yield open_game
