"""A receiver of a few lines of text: Discord, Slack, Telegram, email, or any service of Apprise's."""

import json
import logging
import re
from typing import Any

import apprise

from mirosociety.errors import BadInput
from mirosociety.llm.text import clip
from mirosociety.notices.outbox import Message
from mirosociety.notices.receiver import Outcome, Receiver

# Each service has markup of its own, and some find mentions and links even in plain text.
_ACTIVE = re.compile(r"[@<>&*_`~|\[\]{}\\#=]|:(?=\S)|(?<!\w)/|\.(?=[^\W\d])")
_FULL_WIDTH = 0xFEE0  # from an ASCII character to its wide twin, on which no service acts
_TWINS = {".": "\N{ONE DOT LEADER}"}

# It quotes the addresses that it cannot use, tokens and all.
logging.getLogger("apprise").propagate = False


class Chat(Receiver):
    most_tries = 6  # Apprise does not always say whether a failure will pass

    def __init__(self, url: str, position: int) -> None:
        # With no time limit and no threads of its own, it still works while Python exits.
        asset = apprise.AppriseAsset(
            app_id="MiroSociety", app_desc="MiroSociety", app_url="", image_url_mask="",
            image_url_logo="", async_mode=False, service_timeout=0, http_redirects=False,
        )  # fmt: skip
        self._apprise = apprise.Apprise(asset=asset)
        if not (service := apprise.Apprise.instantiate(url, asset)):
            raise BadInput(
                f"Apprise cannot use address {position} of NOTIFY_URLS; docs/webhooks.md shows their forms."
            )
        self._apprise.add(service)
        super().__init__(url, str(service.service_name), ("completion",))

    def _send(self, message: Message) -> Outcome:
        title, body = wording(json.loads(message.body))
        result = self._apprise.notify(body, title, body_format=apprise.NotifyFormat.TEXT)
        if result:
            return Outcome("Sent.", delivered=True)
        # Its own words may quote the address.
        if status := re.search(r"error=([345]\d\d)\b", " ".join(map(str, result.logs()))):
            return Outcome.of_status(int(status[1]))
        return Outcome("Apprise could not send it.")


def wording(payload: dict[str, Any]) -> tuple[str, str]:
    """A title and a body."""
    if payload["type"] == "test":
        return "A test from MiroSociety", "You will be told here when a run finishes."
    data, run = payload["data"], payload["data"]["run"]
    name = "A visitor's run" if run["private"] else inert(run["title"], 80) or "A run"
    lines = (
        data["rules"] and f"Rules: {inert(data['rules'], 300)}",
        f"Citizens: {run['population']:,}. Days: {data['day']:,}.",
        "" if run["private"] else f"Played by {inert(run['model'] or 'instinct', 80)}.",
        data["ending"] and f"Ending: {inert(data['ending'], 300)}",
        ", ".join(f"{inert(metric, 40)} {value:.2f}" for metric, value in data["metrics"].items()),
        run["url"] or f"Run {run['id']}",
    )
    return f"MiroSociety: {name} has finished", "\n".join(filter(None, lines))


def inert(text: str, most: int) -> str:
    """One line that reads the same, with no mention, link, markup or header in it."""
    line = " ".join("".join(it if it.isprintable() else " " for it in text).split())
    return _ACTIVE.sub(
        lambda it: _TWINS.get(it[0]) or chr(ord(it[0]) + _FULL_WIDTH), clip(line, most)
    )
