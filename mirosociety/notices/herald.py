"""Where runs say what has happened. It is written down at once, and sent from other threads."""

import atexit
import json
import logging
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime

from mirosociety.errors import BadInput
from mirosociety.notices import payloads
from mirosociety.notices.courier import Courier
from mirosociety.notices.outbox import FILE, Delivery, Message, Outbox
from mirosociety.notices.payloads import Data
from mirosociety.notices.receiver import Outcome, Receiver
from mirosociety.settings import Settings
from mirosociety.store.summary import Summary

log = logging.getLogger(__name__)


class Herald:
    """With no receiver set, it opens no file, starts no thread and imports nothing more."""

    def __init__(self, settings: Settings, is_private: Callable[[str], bool]) -> None:
        self._settings, self._is_private = settings, is_private
        self._couriers: list[Courier] = []
        if receivers := {it.key: it for it in _receivers(settings)}:
            try:
                self._outbox = Outbox(settings.database_dir)
                self._outbox.reopen()
            except sqlite3.Error as error:
                raise BadInput(f"{FILE} in DATABASE_DIR cannot be used ({error}).") from None
            self._couriers = [Courier(self._outbox, it) for it in receivers.values()]
            atexit.register(self.close)  # a script need not close its Game

    def tell(self, event: str, summary: Summary, *occurrences: Data) -> None:
        """It never raises: a run matters more than the news of it."""
        if not (couriers := [it for it in self._couriers if event in it.receiver.events]):
            return
        try:
            site, private = self._settings.site_url, self._is_private(summary.id)
            messages = [
                _message(event, summary.id, payloads.about(summary, site, private, details))
                for details in occurrences
            ]
            self._outbox.add(
                (it.receiver.key, it.receiver.label, message)
                for message in messages
                for it in couriers
            )
        except (OSError, sqlite3.Error, BadInput) as error:
            log.warning("The %s of run %s will not be announced (%s).", event, summary.id, error)
        for courier in couriers:
            courier.wake.set()

    def test(self) -> list[tuple[str, Outcome]]:
        """One try at each receiver, whatever its filter, with each one's label."""
        if not (receivers := _receivers(self._settings)):
            raise BadInput("Set WEBHOOK_URL or NOTIFY_URLS first; see docs/webhooks.md.")
        message, outcomes = _message("test", "", {}), []
        for receiver in receivers:
            with closing(receiver):
                outcomes.append((receiver.label, outcome := receiver.attempt(message)))
            self._outbox.note(message, receiver.label, outcome.delivered, outcome.words)
        return outcomes

    def deliveries(self, most: int, run: str | None) -> list[Delivery]:
        if not (self._settings.database_dir / FILE).exists():
            return []
        with closing(Outbox(self._settings.database_dir)) as outbox:
            return outbox.log(most, run)

    def close(self) -> None:
        """Sends what can be sent within a bounded wait. The rest is left for the next process."""
        couriers, self._couriers = self._couriers, []
        if couriers:
            atexit.unregister(self.close)
            for courier in couriers:
                courier.hurry()
            for courier in couriers:
                courier.join()
            self._outbox.close()


def _message(event: str, run: str, data: Data) -> Message:
    payload = {
        "type": f"run.{event}" if run else event,
        "timestamp": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "data": data,
    }
    return Message(f"msg_{secrets.token_hex(12)}", run, event, json.dumps(payload))


def _receivers(settings: Settings) -> list[Receiver]:
    receivers: list[Receiver] = []
    if settings.notify_urls:
        from mirosociety.notices.chat import Chat

        receivers += (Chat(url, position) for position, url in enumerate(settings.notify_urls, 1))
    if settings.webhook_urls:
        from mirosociety.notices.webhook import Webhook

        secret, events = settings.webhook_secret, settings.webhook_events
        receivers += (Webhook(url, secret, events) for url in settings.webhook_urls)
    return receivers
