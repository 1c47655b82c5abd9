"""A stand-in OpenAI-compatible endpoint on loopback: the ruler for cost and speed figures.

It knows nothing of what is asked. It fills whatever JSON schema a request carries (in
`response_format`, or else in the prompt) with random content, and answers other requests with
prose. It says nothing about the quality of a real model's answers.

Time:    0.4 s + completion tokens / 80 per second, divided by --speedup (0: no waiting).
Tokens:  characters / 4. The schema counts as prompt, as providers bill it.
Lengths: a string is one sentence of 12 to 18 words, cut at maxLength; with maxLength of 400 or
         more it is 60% of that. Prose is 210 tokens, cut at the request's token limit.
Cache:   a prefix seen before is counted in blocks of 128 tokens; GET /stats gives the totals.
Quirks:  --quirk NAME (repeatable) behaves as some real providers do; see QUIRKS.
Script:  `script(request, default)` sees the content about to be sent (a dict, or prose) and returns
         other content, or None to leave it; it may also raise a Refusal.

Usage: python -m tests.standin [--port N] [--speedup X] [--quirk NAME]
"""

import argparse
import json
import os
import random
import re
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

QUIRKS = {
    "think": "a <think> block, with braces in it, comes before the answer",
    "fenced": "JSON comes in a Markdown fence, between two polite sentences",
    "no-schema": "json_schema is refused with 400; json_object works",
    "no-format": "any response_format is refused with 400",
    "reasoning": "max_tokens and temperature are refused with 400, as by reasoning models",
    "no-usage": "replies carry no usage",
    "flaky": "one request in five fails: 429, 500, null content, or a reply cut short",
    "jitter": "replies take up to 50 ms longer, so that they arrive in another order",
    "bad-key": "every request gets 401",
}
WORDS = (
    "bread market council winter rumour neighbour debt harvest promise lantern river quarrel "
    "vote secret grain mill trust fear hope tonight tomorrow never again because they we must "
    "the a of and to in with should will our their keep share build watch speak owe"
).split()
BLOCK_CHARS = 512
Json = dict[str, Any]
Script = Callable[[Json, Json | str], Json | str | None]


def sentence(rng: random.Random) -> str:
    return " ".join(rng.choices(WORDS, k=rng.randint(12, 18))).capitalize() + "."


def prose(rng: random.Random, chars: int) -> str:
    return " ".join(sentence(rng) for _ in range(chars // 50 + 1))[:chars]


def instance(schema: Json, root: Json, rng: random.Random) -> Any:
    """A random value that fits `schema`."""
    if "$ref" in schema:
        target = root
        for part in schema["$ref"].split("/")[1:]:
            target = target[part]
        return instance(target, root, rng)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return instance(rng.choice(options), root, rng)
    kind = schema.get("type", "object")
    match rng.choice(kind) if isinstance(kind, list) else kind:
        case "object":
            return {k: instance(v, root, rng) for k, v in schema.get("properties", {}).items()}
        case "array":
            least = schema.get("minItems", 0)
            count = rng.randint(least, min(schema.get("maxItems", least + 2), least + 2))
            return [instance(schema.get("items", {}), root, rng) for _ in range(count)]
        case "string":
            most = schema.get("maxLength", 399)
            return prose(rng, int(most * 0.6)) if most >= 400 else sentence(rng)[:most]
        case "integer":
            least = int(schema.get("minimum", 1))
            return rng.randint(least, int(schema.get("maximum", least + 4)))
        case "number":
            least = schema.get("minimum", 0)
            return round(rng.uniform(least, schema.get("maximum", least + 1)), 2)
        case "boolean":
            return rng.random() < 0.5
    return None


def schema_in(prompt: str) -> Json | None:
    """The first JSON schema that is spelled out in a prompt."""
    for opening in re.finditer(r'\{\s*"', prompt):
        try:
            value, _ = json.JSONDecoder().raw_decode(prompt, opening.start())
        except ValueError:
            continue
        if value.keys() & {"properties", "anyOf"}:
            return value
    return None


class Refusal(Exception):
    """An HTTP error reply."""

    def __init__(
        self, status: int, message: str, param: str | None = None, code: str | None = None
    ) -> None:
        super().__init__(status, message, param, code)


class StandIn(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 1024

    def __init__(
        self,
        port: int = 0,
        speedup: float = 1,
        quirks: tuple[str, ...] = (),
        script: Script | None = None,
    ) -> None:
        if unknown := set(quirks) - QUIRKS.keys():
            raise ValueError(f"No such quirk: {unknown}")
        super().__init__(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.speedup, self.quirks, self.script = speedup, quirks, script
        self.requests: list[Json] = []
        self.stats: Counter[str] = Counter()
        self.prefixes: set[int] = set()
        self.lock = threading.Lock()
        self.luck = random.Random(0)

    def start(self) -> "StandIn":
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def settings(self, **changes: Any) -> Any:
        """Settings that point here, with the DATABASE_DIR of the environment."""
        from mirosociety.settings import Settings  # the script runs without the package

        folder = Path(os.environ["DATABASE_DIR"])
        usual = {"base_url": self.url, "model": "standin", "embedding_model": "off"}
        return Settings(**usual | {"database_dir": folder} | changes)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client that hangs up is no news, but a broken script is."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)

    def check(self, request: Json) -> None:
        form = (request.get("response_format") or {}).get("type")
        if "bad-key" in self.quirks:
            raise Refusal(401, "Incorrect API key provided.", None, "invalid_api_key")
        if (form and "no-format" in self.quirks) or (
            form == "json_schema" and "no-schema" in self.quirks
        ):
            raise Refusal(400, f"response_format {form} is unavailable.", "response_format", None)
        for name in ("max_tokens", "temperature") if "reasoning" in self.quirks else ():
            if name in request:
                raise Refusal(
                    400, f"Unsupported parameter: '{name}'.", name, "unsupported_parameter"
                )

    def dress(self, text: str, is_json: bool) -> tuple[str | None, str]:
        """The content as this provider would send it, and the finish reason."""
        if "fenced" in self.quirks and is_json:
            text = f"Here is my answer:\n```json\n{text}\n```\nI hope that helps."
        if "think" in self.quirks:
            text = f'<think>Perhaps {{"a": 1}} would do. No.</think>\n\n{text}'
        if "flaky" in self.quirks:
            match self.luck.randrange(20):
                case 0:
                    raise Refusal(429, "Rate limit reached.", None, "rate_limit_exceeded")
                case 1:
                    raise Refusal(500, "The server had an error.", None, None)
                case 2:
                    return None, "stop"
                case 3:
                    return text[: len(text) // 2], "length"
        return text, "stop"

    def account(self, prompt: str, content: str) -> Json:
        ends = range(BLOCK_CHARS, len(prompt) + 1, BLOCK_CHARS)
        prefixes = {hash(prompt[:end]) for end in ends}
        usage = {"prompt_tokens": len(prompt) // 4, "completion_tokens": len(content) // 4}
        with self.lock:
            cached = len(prefixes & self.prefixes) * BLOCK_CHARS // 4
            self.prefixes |= prefixes
            self.stats.update(usage, calls=1, cached_tokens=cached)
        details = {"cached_tokens": cached}
        return {**usage, "total_tokens": sum(usage.values()), "prompt_tokens_details": details}

    def complete(self, request: Json) -> tuple[str | None, str, Json | None]:
        self.check(request)
        schema = (request.get("response_format") or {}).get("json_schema", {}).get("schema")
        said = "\n".join(str(message["content"]) for message in request["messages"])
        prompt = (json.dumps(schema, separators=(",", ":")) if schema else "") + said
        schema = schema or schema_in(said)
        rng = random.Random(prompt)
        value = instance(schema, schema, rng) if schema else prose(rng, 840)
        if self.script and (scripted := self.script(request, value)) is not None:
            value = scripted
        text = value if isinstance(value, str) else json.dumps(value)
        content, finish = self.dress(text, bool(schema))
        limit = request.get("max_completion_tokens") or request.get("max_tokens")
        if content and limit and len(content) > limit * 4:
            content, finish = content[: limit * 4], "length" if schema else "stop"
        usage = self.account(prompt, content or "")
        return content, finish, None if "no-usage" in self.quirks else usage

    def wait(self, seconds: float) -> None:
        jitter = self.luck.random() / 20 if "jitter" in self.quirks else 0
        time.sleep((seconds / self.speedup if self.speedup else 0) + jitter)


class Handler(BaseHTTPRequestHandler):
    server: StandIn
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_: Any) -> None:
        """Stay quiet."""

    def send(self, status: int, body: Json) -> None:
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(data)

    def stream(self, head: Json, content: str, finish: str, usage: Json | None) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Connection", "close")
        self.end_headers()

        def emit(delta: Json, **more: Any) -> None:
            choice = {"index": 0, "delta": delta, "finish_reason": more.pop("finish", None)}
            chunk = {**head, "object": "chat.completion.chunk", "choices": [choice], **more}
            self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

        for start in range(0, len(content), 64):
            piece = content[start : start + 64]
            self.server.wait(len(piece) / 4 / 80)
            emit({"role": "assistant", "content": piece})
        emit({}, finish=finish, usage=usage)
        self.wfile.write(b"data: [DONE]\n\n")

    def do_GET(self) -> None:
        models = {"object": "list", "data": [{"id": "standin", "object": "model"}]}
        self.send(200, self.server.stats if self.path == "/stats" else models)

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.answer(request)

    def answer(self, request: Json) -> None:
        try:
            content, finish, usage = self.server.complete(request)
        except Refusal as refusal:
            status, message, param, code = refusal.args
            with self.server.lock:
                self.server.stats["refused"] += 1
            self.send(status, {"error": {"message": message, "param": param, "code": code}})
            return
        head = {"id": "standin", "created": int(time.time()), "model": request["model"]}
        self.server.wait(0.4)
        if request.get("stream"):
            self.stream(head, content or "", finish, usage)
            return
        self.server.wait(len(content or "") / 4 / 80)
        message = {"role": "assistant", "content": content}
        choice = {"index": 0, "message": message, "finish_reason": finish}
        self.send(200, {**head, "object": "chat.completion", "choices": [choice], "usage": usage})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--port", type=int, default=8011)
    parser.add_argument("--speedup", type=float, default=1)
    parser.add_argument("--quirk", action="append", default=[], choices=QUIRKS)
    args = parser.parse_args()
    endpoint = StandIn(args.port, args.speedup, tuple(args.quirk))
    print(f"LLM_BASE_URL={endpoint.url}", flush=True)
    endpoint.serve_forever()
