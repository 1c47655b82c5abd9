"""HTTP through the openai client: one request, no retries, and every failure a Fault."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx2
import openai

from mirosociety.llm.answer import Answer, dig
from mirosociety.llm.faults import Fault, Kind, classify
from mirosociety.llm.schema import Json, compact
from mirosociety.llm.text import clip, one_line

KEY_PART = 8  # characters; a word that shares so many in a row with the key gives some of it away
FAILED = ("error", "abort", "insufficient_system_resource")  # as reasons to finish
QUOTED_BACK = ("failed_generation", "flagged_input")  # a town's words, which say nothing of a fault


class _OpenAI(openai.AsyncOpenAI):
    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        """The library's own would carry OPENAI_* variables, secrets among them, to any host."""
        json_type = "application/json"
        return {"Accept": json_type, "Content-Type": json_type, "User-Agent": "mirosociety"}


class Wire:
    def __init__(self, url: str, key: str | None, timeout: float | None) -> None:
        self._key, self._timeout = key, timeout
        try:
            on_this_machine = httpx2.URL(url).host in ("127.0.0.1", "::1", "localhost")
            http = openai.DefaultAsyncHttpxClient(
                follow_redirects=False, trust_env=not on_this_machine
            )
        except (httpx2.InvalidURL, ImportError, OSError, ValueError) as error:
            # The address, or what the environment says of proxies and certificates.
            raise Fault(Kind.NO_CONNECTION, self._shown(str(error))) from None
        self._openai = _OpenAI(
            base_url=url,
            api_key=key or "none",  # given no key, the library would send OPENAI_API_KEY
            admin_api_key="",
            max_retries=0,
            timeout=openai.Timeout(None, connect=10),
            http_client=http,
        )

    async def close(self) -> None:
        await self._openai.close()

    async def models(self) -> list[str]:
        async with self._guarded():
            response = await self._openai.get("/models", cast_to=httpx2.Response)
        listed = self._parsed(response.text).get("data")
        rows = listed if isinstance(listed, list) else []
        return [name for row in rows if isinstance(name := dig(row, "id"), str)]

    async def complete(self, request: Json, on_content: Callable[[str], None] | None) -> Answer:
        try:
            listener = on_content and (lambda content: on_content(self._unkeyed(content)))
            answer = await self._complete(request, listener)
        except Fault as fault:
            if not fault.answer:
                raise
            answer = fault.answer
        answer.content, answer.reasoning = map(self._unkeyed, (answer.content, answer.reasoning))
        return answer

    async def _complete(self, request: Json, on_content: Callable[[str], None] | None) -> Answer:
        # Plain JSON in and out: the typed resources cost CPU, and trust the reply's shape.
        answer = Answer()
        async with self._guarded():
            stream = await self._openai.post(
                "/chat/completions",
                body=request,
                cast_to=object,
                stream=True,
                stream_cls=openai.AsyncStream[object],
            )
            async with stream:
                response = stream.response
                if "event-stream" in response.headers.get("content-type", ""):
                    await self._follow(response, answer, on_content)
                    return answer
                await response.aread()
        whole = self._parsed(response.text)
        if not dig(whole, "choices", 0):
            raise Fault(Kind.BROKEN, "the reply held no completion")
        answer.add(whole)
        return answer

    async def _follow(
        self, response: httpx2.Response, answer: Answer, on_content: Callable[[str], None] | None
    ) -> None:
        """The library's own iterator cannot tell a stream that ended from one that broke off."""
        done, rest = False, ""
        async for piece in response.aiter_text():
            *lines, rest = (rest + piece).split("\n")  # aiter_lines also splits at U+2028
            for data in (line[5:].strip() for line in lines if line.startswith("data:")):
                if data == "[DONE]":
                    done = True
                elif data:
                    answer.add(self._parsed(data, billed=True))
            if on_content:
                on_content(answer.content)
            if done:  # whatever becomes of the connection now
                return
        if not answer.finish:
            raise Fault(Kind.BROKEN, "the stream broke off", billed=True)

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[None]:
        try:
            # The library's time-out is for each read, so a trickle would never meet it.
            async with asyncio.timeout(self._timeout):
                yield
        except TimeoutError:
            raise Fault(Kind.SILENT, f"waited {self._timeout:g} s", billed=True) from None
        except openai.APIStatusError as error:
            response = error.response
            raise self._fault(response.status_code, error.body, _retry_after(response)) from None
        except (openai.APIConnectionError, httpx2.HTTPError, OSError) as error:
            reason = error.__cause__ if isinstance(error, openai.APIConnectionError) else error
            message = self._shown(str(reason) or type(reason).__name__)
            if isinstance(reason, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                raise Fault(Kind.NO_CONNECTION, message) from None
            raise Fault(Kind.BROKEN, message, billed=True) from None

    def _parsed(self, text: str, billed: bool = False) -> Json:
        """The body of an HTTP 200, which may still be an error or a web page."""
        try:
            body = json.loads(text)
        except ValueError:
            body = None
        if isinstance(body, list):  # as Together lists its models
            body = {"data": body}
        if not isinstance(body, dict):
            raise Fault(Kind.BROKEN, "the reply was not JSON", billed=billed)
        choice = dig(body, "choices", 0)
        error = body.get("error") or dig(choice, "error")
        if error or dig(choice, "finish_reason") in FAILED:
            code = str(dig(error, "code"))
            status = int(code) if re.fullmatch(r"[45]\d\d", code) else 500
            fault = self._fault(status, error or "the model failed part-way", None)
            fault.billed = billed
            raise fault
        return body

    def _fault(self, status: int, error: Any, retry_after: float | None) -> Fault:
        error = dig(error, 0, "error") or error  # Gemini's comes in a list
        said = dig(error, "metadata", "raw") or dig(error, "message") or dig(error, "detail")
        message = str(said or error or "")
        if not message or message.lstrip().startswith("<") or status < 400:
            error = message = f"HTTP {status}"
        clues = self._unkeyed(compact(_unquoted(error))).lower()
        kind = classify(status, clues, retry_after)
        if delay := re.search(r'"retrydelay":"(\d+)', clues):  # Gemini sends no header
            retry_after = retry_after or float(delay[1])
        return Fault(kind, self._shown(message), clues, retry_after, answer=_answer_in(error))

    def _shown(self, message: str) -> str:
        """Endpoints quote the key that they refuse: whole, cut short or starred in the middle."""
        key = self._key or ""
        if len(key) >= KEY_PART:
            parts = {key[at : at + KEY_PART] for at in range(len(key) - KEY_PART + 1)}

            def hide(word: re.Match[str]) -> str:
                return "[key]" if any(part in word[0] for part in parts) else word[0]

            message = re.sub(r"\S+", hide, self._unkeyed(message)[:2000])
        elif key:  # a short placeholder, such as "x", is also a part of ordinary words
            message = re.sub(rf"\b{re.escape(key)}\b", "[key]", message)
        return clip(one_line(message), 300)

    def _unkeyed(self, text: str) -> str:
        """A key short enough to be a word, such as "lm-studio", is no secret."""
        secret = self._key and len(self._key) >= 2 * KEY_PART
        return text.replace(self._key or "", "[key]") if secret else text


def _unquoted(error: Any) -> Any:
    if not isinstance(error, dict):
        return error
    return {key: _unquoted(value) for key, value in error.items() if key not in QUOTED_BACK}


def _answer_in(error: Any) -> Answer | None:
    """OpenAI may send a cut reply as an error, and Groq does so with all JSON that is not valid."""
    if dig(error, "code") == "json_validate_failed":
        written = str(dig(error, "failed_generation") or "")
        if written and not written.startswith("max completion tokens reached"):
            return Answer(content=written)
    elif "output limit was reached" not in str(error):
        return None
    return Answer(finish="length")


def _retry_after(response: httpx2.Response) -> float | None:
    value = response.headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(value))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    return None
