"""A stand-in that sends given responses before its own, and a question to ask it."""

import asyncio
import json
import threading
from collections import deque
from typing import Annotated, Literal

import pytest

from mirosociety.errors import Halt
from mirosociety.llm import Contract, Prompt, Words
from tests.standin import Handler, StandIn


class Ballot(Contract):
    vote: Literal["yes", "no"]
    say: Annotated[str, Words(80)] = ""


YES = '{"vote": "yes", "say": "Aye."}'
AYE = Ballot(vote="yes", say="Aye.")


def prompt(number=0, max_tokens=300, **changes):
    fields = {"kind": "vote", "system": "You are a baker.", "user": f"Vote on motion {number}."}
    return Prompt(max_tokens=max_tokens, **fields | changes)


async def ask_many(client, count, start=0, **changes):
    asks = (client.ask(prompt(start + n, **changes), Ballot) for n in range(count))
    return await asyncio.gather(*asks, return_exceptions=True)


async def halt_of(call):
    with pytest.raises(Halt) as caught:
        await call
    return caught.value


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.002)


class Mock(StandIn):
    def __init__(self, responses, **options):
        super().__init__(speedup=0, **options)
        self.RequestHandlerClass = MockHandler
        self.responses = deque(responses)
        self.headers = []
        self.models = ["standin"]
        self.released = threading.Event()

    def stop(self):
        self.released.set()
        super().stop()


class MockHandler(Handler):
    def do_GET(self):
        self.server.headers.append(self.headers)
        self.send(200, {"data": [{"id": name} for name in self.server.models]})

    def answer(self, request):
        self.server.headers.append(self.headers)
        try:
            respond = self.server.responses.popleft()
        except IndexError:
            super().answer(request)
        else:
            respond(self)


def raw(status, body, content_type="application/json", **headers):
    def respond(handler):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        handler.send_response(status)
        for name, value in {
            "Content_Type": content_type,
            "Content_Length": len(data),
            **headers,
        }.items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(data)

    return respond


def error(status, message, code=None, **headers):
    return raw(status, {"error": {"message": message, "code": code}}, **headers)


def says(content, finish="stop", usage=None, **more):
    choice = {"message": {"content": content, **more}, "finish_reason": finish}
    return raw(200, {"choices": [choice], "usage": usage})


def streams(*pieces, finish="stop", closes=True):
    """Each piece in an HTTP chunk of its own. With no finish, the stream just ends."""

    def respond(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", "text/event-stream")
        handler.send_header("Transfer-Encoding", "chunked")
        handler.end_headers()
        # As llama.cpp does: a null first, and a last chunk with no choices.
        events = [
            {"choices": [{"delta": {"content": p}}]} if isinstance(p, str | None) else p
            for p in (None, *pieces)
        ]
        if finish:
            events += [{"choices": [{"delta": {}, "finish_reason": finish}]}, {"choices": []}]
        lines = [": keep-alive", *(f"data: {json.dumps(e, ensure_ascii=False)}" for e in events)]
        for line in lines + ["data: [DONE]"] * bool(finish):
            data = f"{line}\n\n".encode()
            handler.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        handler.wfile.write(b"0\r\n\r\n" * closes)

    return respond


def held(respond):
    def later(handler):
        handler.server.released.wait()
        respond(handler)

    return later


def hangs_up(handler):
    handler.close_connection = True


def trickles(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "1000000")
    handler.end_headers()
    while not handler.server.released.wait(0.01):
        handler.wfile.write(b" ")
