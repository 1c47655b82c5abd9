"""A receiver of JSON, signed as the Standard Webhooks specification says."""

import logging
import time
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

import httpx
import standardwebhooks

from mirosociety.notices.outbox import Message
from mirosociety.notices.receiver import TIMEOUT, Outcome, Receiver


class Webhook(Receiver):
    def __init__(self, url: str, secret: str, events: Collection[str]) -> None:
        parts = urlsplit(url)
        super().__init__(url, f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", events)
        self._url, self._signer = httpx.URL(url), standardwebhooks.Webhook(secret)
        self._client = httpx.Client(timeout=TIMEOUT, follow_redirects=False)
        logging.getLogger("httpx").addFilter(self._is_anothers)

    def _send(self, message: Message) -> Outcome:
        now, deadline = datetime.now(UTC), time.monotonic() + TIMEOUT
        headers = {
            "content-type": "application/json",
            "user-agent": "MiroSociety",
            "webhook-id": message.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(message.id, now, message.body),
        }
        try:
            with (
                self._client.stream(
                    "POST", self._url, content=message.body, headers=headers
                ) as reply,
                suppress(httpx.HTTPError),  # the status is the answer, whatever follows it
            ):
                for _ in reply.iter_raw():  # read only so that the connection can be used again
                    if time.monotonic() > deadline:
                        break
        except httpx.TimeoutException:
            return Outcome("No answer in time.")
        except httpx.HTTPError as error:
            return Outcome(f"Not reached ({type(error).__name__}).")
        return Outcome.of_status(reply.status_code, _seconds(reply.headers.get("retry-after", "")))

    def close(self) -> None:
        self._client.close()
        logging.getLogger("httpx").removeFilter(self._is_anothers)

    def _is_anothers(self, line: logging.LogRecord) -> bool:
        """httpx logs the whole address of each request."""
        return self._url not in (line.args or ())


def _seconds(retry_after: str) -> float | None:
    """The header holds a number of seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except ValueError:
        return None
