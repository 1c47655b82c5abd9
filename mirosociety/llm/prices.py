"""What a call costs: as reported, as estimated, and at the very most."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache

from mirosociety.llm.answer import Answer
from mirosociety.llm.schema import Json, compact
from mirosociety.store.replies import Usage

TEMPLATE_TOKENS = 128  # what a chat template may add, beyond the marks around each message


@dataclass(frozen=True, slots=True)
class Price:
    """Dollars per million tokens."""

    input: float
    output: float
    cache_read: float
    cache_write: float


@cache
def listed_price(url: str, model: str) -> Price | None:
    """The provider's price; behind an unknown host, such as a proxy, the maker's."""
    import genai_prices

    for provider in (url, None):
        with suppress(LookupError):
            found = genai_prices.calc_price(genai_prices.Usage(), model, provider_api_url=provider)
            break
    else:
        return None
    # It is kept for hours, so a price that follows the clock counts at its dearest.
    now = datetime.now(UTC)
    hourly = [found.model.get_prices(now + timedelta(hours=hour)) for hour in range(24)]

    def dearest(**tokens: int) -> float:
        sample = genai_prices.Usage(**tokens)
        return float(max(it.calc_price(sample)["total_price"] for it in hourly) * 1000)

    return Price(
        dearest(input_tokens=1000),
        dearest(output_tokens=1000),
        dearest(input_tokens=1000, cache_read_tokens=1000),
        dearest(input_tokens=1000, cache_write_tokens=1000),
    )


def greatest_cost(request: Json, limit: int, price: Price | None) -> Usage:
    """No token is shorter than a byte, in any script."""
    sent = len(compact([request["messages"], request.get("response_format")]).encode())
    sent += TEMPLATE_TOKENS
    dearer_to_cache = price and price.cache_write > price.input
    return _usage(price, sent, limit, written=sent if dearer_to_cache else 0)


def cost(request: Json, limit: int, price: Price | None, answer: Answer | None) -> Usage:
    """A call that left no answer is taken to have written up to its limit."""
    sent = answer.count("prompt_tokens") if answer else 0
    if answer and sent and (answer.completion_tokens or not answer.content):
        details = "prompt_tokens_details"
        read = answer.count(details, "cached_tokens") or answer.count("prompt_cache_hit_tokens")
        written = answer.count(details, "cache_write_tokens")
        return _usage(price, sent, answer.completion_tokens, read, written)
    sent = _estimate(compact([request["messages"], request.get("response_format")]))
    received = limit
    if answer and answer.finish != "length":
        received = min(limit, _estimate(answer.reasoning + answer.content))
    return _usage(price, sent, received, estimated=True)


def _estimate(text: str) -> int:
    """Four letters to a token in English, and a token to a character in other scripts."""
    plain = len(text.encode("ascii", "ignore"))
    return (plain + 3) // 4 + len(text) - plain


def _usage(
    price: Price | None,
    sent: int,
    received: int,
    read: int = 0,
    written: int = 0,
    estimated: bool = False,
) -> Usage:
    if price is None:
        return Usage(1, sent, received, 0.0, sent + received, int(estimated))
    fresh = max(0, sent - read - written) * price.input
    cached = read * price.cache_read + written * price.cache_write
    dollars = (fresh + cached + received * price.output) / 1e6
    return Usage(1, sent, received, dollars, 0, int(estimated))
