"""The real app on loopback: one local and one public, which all of these tests share."""

import threading
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from itertools import count

import httpx2

from mirosociety import ui
from mirosociety.game import Game
from mirosociety.settings import Settings
from tests.standin import StandIn

SMALL = {"preset": "no-lies", "population": 4, "days": 1, "seed": 1, "instinct": True}
_tokens = count()


class Gate:
    """A stand-in's script that holds back every reply in prose while it is shut."""

    def __init__(self):
        self.open, self.waiting, self.prose = threading.Event(), threading.Semaphore(0), None
        self.open.set()

    def __call__(self, request, default):
        if isinstance(default, str):
            if not self.open.is_set():
                self.waiting.release()
            self.open.wait(60)
            return self.prose

    @contextmanager
    def shut(self):
        self.open.clear()
        try:
            yield
        finally:
            self.open.set()


class Client(httpx2.Client):
    def begin(self, **options):
        """The path of a new run."""
        reply = self.post("/api/simulate", json=SMALL | options)
        assert reply.status_code == 201, reply.text
        return path_of(reply)

    def rested(self, run):
        return self.get(f"{run}/state", params={"wait": 50}).json()

    def played(self, **options):
        self.rested(run := self.begin(**options))
        return run


@dataclass
class Served:
    game: Game
    blocks: object
    model: StandIn
    gate: Gate
    stack: ExitStack

    @property
    def url(self):
        return self.blocks.local_url

    def client(self, **headers):
        made = Client(base_url=self.url, headers=headers, timeout=60)
        self.stack.callback(made.close)
        return made

    def visitor(self):
        return self.client(authorization=f"Bearer a-token-for-tests-{next(_tokens)}")


@contextmanager
def served(folder, **settings):
    with ExitStack() as stack:
        model = StandIn(0, 0, script=(gate := Gate())).start()
        stack.callback(model.stop)
        settings = Settings(model.url, model="standin", database_dir=folder, **settings)
        game = stack.enter_context(closing(Game(settings, reading_speed=1e-6)))
        blocks = ui.launch(game, prevent_thread_lock=True, quiet=True, server_name="127.0.0.1")
        stack.callback(blocks.close, verbose=False)
        yield Served(game, blocks, model, gate, stack)


def path_of(begun):
    return f"/api/simulation/{begun.json()['id']}"


def id_of(run):
    return run.rpartition("/")[2]


def refused(reply, status):
    assert (reply.status_code, [*reply.json()]) == (status, ["error"]), reply.text
    return reply.json()["error"]
