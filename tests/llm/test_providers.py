"""Refusals and endings in the very shapes that providers give them."""

import asyncio
import os
from datetime import UTC, datetime, timedelta

import genai_prices
import pytest

from mirosociety.llm import faults
from mirosociety.llm.prices import listed_price
from tests.llm.mock import (
    AYE,
    YES,
    Ballot,
    error,
    halt_of,
    prompt,
    raw,
    says,
    streams,
    until,
)

pytestmark = pytest.mark.anyio


def gemini(message, quota="", delay=""):
    details = [{"violations": [{"quotaId": quota}]}, {"retryDelay": delay}] if quota else []
    body = {"code": 429, "message": message, "status": "RESOURCE_EXHAUSTED", "details": details}
    return raw(429, [{"error": body}])


def groq(written):
    body = {"message": "Failed to generate JSON.", "code": "json_validate_failed"}
    return raw(400, {"error": body | {"failed_generation": written}})


def openrouter(status, message, **metadata):
    return raw(status, {"error": {"message": message, "code": status, "metadata": metadata}})


EXCEEDED = "You exceeded your current quota, please check your plan and billing details."
LASTING = {
    "Anthropic's spending limit": (
        error(400, "You have reached your specified workspace API usage limits."),
        "quota",
    ),
    "Gemini's day": (gemini(EXCEEDED, "GenerateRequestsPerDayPerProjectPerModel", "9s"), "quota"),
    "OpenRouter's day": (openrouter(429, "Rate limit exceeded: free-models-per-day."), "quota"),
    "OpenAI's project": (error(403, "No access to `gpt-5`", "model_not_found"), "model"),
    "the Hub's router": (error(400, "Not supported.", "model_not_supported"), "model"),
    "Groq's old model": (error(400, "No longer supported.", "model_decommissioned"), "model"),
}


@pytest.mark.parametrize("name", LASTING)
async def test_a_lasting_refusal_in_mid_run_halts_at_once_and_stores_nothing(mock, connect, name):
    refusal, cause = LASTING[name]
    server = mock(says(YES), refusal, says(YES))
    client = connect(server)
    await client.ask(prompt(), Ballot)
    assert (await halt_of(client.ask(prompt(1), Ballot))).cause == cause
    assert await client.ask(prompt(1), Ballot) == AYE
    assert server.requests[1] == server.requests[2]


@pytest.mark.parametrize(
    "refusal",
    [
        gemini("Resource has been exhausted (e.g. check quota)."),
        error(503, "Loading model", 503),
        error(529, "Overloaded"),
    ],
)
async def test_a_busy_endpoint_gets_the_longest_patience_and_fewer_calls(mock, connect, refusal):
    client = connect(mock(*[refusal] * 8, says(YES)))
    assert await client.ask(prompt(), Ballot) == AYE
    assert client.endpoint.slots.width == 2


async def test_a_wait_that_is_named_only_in_the_body_is_kept_to(mock, connect):
    client = connect(mock(gemini(EXCEEDED, "GenerateRequestsPerMinutePerProject", "45s")))
    waiting = asyncio.create_task(client.ask(prompt(), Ballot))
    await until(lambda: client.notice or waiting.done())
    assert 20 < int(client.notice.split()[-2]) <= 45
    waiting.cancel()
    await asyncio.wait([waiting])


def test_a_short_retry_after_does_not_use_up_the_retries_in_seconds(monkeypatch):
    monkeypatch.setattr(faults, "FIRST_WAIT", 0.5)
    fault = faults.Fault(faults.Kind.BUSY, "", retry_after=1)
    assert [fault.wait(n) for n in range(1, 10)] == [1, 1, 2, 4, 8, 16, 30, 30, None]


@pytest.mark.parametrize(
    "refusal",
    [
        error(429, "Request too large for gpt-4o on tokens per min (TPM): Limit 4000."),
        error(400, "Please reduce the length of the messages or completion."),
        error(400, "Input length 5000 exceeds the maximum allowed input length."),
        error(400, "request (3031 tokens) exceeds the available context size (1024 tokens)", 400),
    ],
)
async def test_a_request_that_can_never_fit_is_made_smaller(mock, connect, refusal):
    server = mock(says("", "length"), refusal, says(YES))
    assert await connect(server).ask(prompt(), Ballot) == AYE
    assert server.requests[2]["max_tokens"] < server.requests[1]["max_tokens"]


@pytest.mark.parametrize(
    "written", ["", "max completion tokens reached before generating a valid document"]
)
async def test_groq_running_out_of_room_gets_more_and_is_charged(mock, connect, replies, written):
    client = connect(mock(groq(written), says(YES)))
    assert await client.ask(prompt(), Ballot) == AYE
    assert client.endpoint.room == 4096 and replies.usage().completion_tokens > 300


async def test_json_that_groq_finds_invalid_is_read_like_any_other(mock, connect):
    server = mock(groq("{'vote': 'no', 'say': 'Insufficient funds.'}"))
    ballot = await connect(server).ask(prompt(), Ballot)
    assert ballot == Ballot(vote="no", say="Insufficient funds.")


async def test_a_prompt_that_is_quoted_back_is_no_clue(mock, connect):
    flagged = openrouter(403, "Your input was flagged.", flagged_input="Insufficient funds!")
    assert await connect(mock(flagged, flagged)).ask(prompt(), Ballot) is None


async def test_the_words_of_the_provider_behind_a_router_are_shown(mock, connect):
    refusal = openrouter(402, "Provider returned error", raw="Top up at the provider.")
    assert "Top up" in str(await halt_of(connect(mock(refusal)).ask(prompt(), Ballot)))


@pytest.mark.parametrize(
    ("allowed", "then"), [("`low`, `medium`, or `high`", "low"), ("the following", None)]
)
async def test_the_least_effort_that_a_refusal_lists_is_taken(mock, connect, allowed, then):
    server = mock(error(400, f"`reasoning_effort` must be one of {allowed}"))
    await connect(server).ask(prompt(), Ballot)
    assert [request.get("reasoning_effort") for request in server.requests] == ["none", then]


@pytest.mark.parametrize(
    "finish",
    ["content_filter: RECITATION", "model_length", "insufficient_system_resource", "abort"],
)
async def test_prose_that_was_stopped_is_not_taken_as_whole(mock, connect, finish):
    server = mock(streams("Rain fell on", finish=finish), streams("Snow."))
    assert await connect(server).write(prompt()) == "Snow."


async def test_a_filter_is_not_mistaken_for_hidden_reasoning(mock, connect):
    client = connect(mock(says(None, "content_filter: PROHIBITED_CONTENT")))
    assert await client.ask(prompt(), Ballot) and not client.endpoint.room


async def test_a_filter_in_mid_stream_refuses_that_prompt_alone(mock, connect):
    stopped = streams("Rain", {"error": {"message": "Output may contain inappropriate content."}})
    server = mock(*[stopped] * 9)
    assert await connect(server).write(prompt()) is None and len(server.requests) == 2


@pytest.mark.parametrize("after", ["stays open", "drops"])
async def test_a_stream_is_whole_once_it_says_so(mock, connect, after):
    def respond(handler):
        streams("Rain.", closes=False)(handler)
        handler.close_connection = after == "drops" or handler.server.released.wait()

    server = mock(respond, streams("Snow."))
    assert await connect(server, timeout=5).write(prompt()) == "Rain."


async def test_models_may_be_listed_bare(mock, connect):
    server = mock()
    server.RequestHandlerClass = type(
        "Bare", (server.RequestHandlerClass,), {"do_GET": raw(200, [{"id": "only"}])}
    )
    await connect(server, model=None).ask(prompt(), Ballot)
    assert server.requests[0]["model"] == "only"


async def test_a_proxy_setting_that_cannot_be_used_is_a_halt(mock, connect, monkeypatch):
    server = mock()
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ALL_PROXY", f"socks://127.0.0.1:{server.server_port}")
    # The same server, spelt so that it does not count as this machine.
    client = connect(server, base_url=server.url.replace("127.0.0.1", "127.1"))
    halt = await halt_of(client.ask(prompt(), Ballot))
    assert halt.cause == "unreachable" and "proxy" in str(halt)


def test_a_price_that_changes_with_the_hour_counts_at_its_dearest():
    url, model, now = "https://api.deepseek.com/v1", "deepseek-v4-pro", datetime.now(UTC)
    hourly = {
        genai_prices.calc_price(
            genai_prices.Usage(output_tokens=1000),
            model,
            provider_api_url=url,
            genai_request_timestamp=now + timedelta(hours=hour),
        ).total_price
        for hour in range(24)
    }
    assert listed_price(url, model).output == float(max(hourly) * 1000)
