"""A run's feed on the user's own Mastodon server. Mastodon.py is imported only to go live."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from html import unescape
from typing import Any, Literal

from mirosociety.errors import BadInput, Halt
from mirosociety.llm.text import one_line
from mirosociety.settings import Settings
from mirosociety.world.events import Event
from mirosociety.world.scenario import shorten
from mirosociety.world.state import State

MOST_CHARACTERS = 500
MOST_INBOUND = 100  # statuses in one round; the rest wait for the next
PAGE = 40
SHARED = 0  # the account that speaks for every citizen who has none
TIMEOUT = 30

Verb = Literal["post", "reply", "boost", "like"]
VERBS: dict[str, Verb] = {
    "post": "post", "quote": "post", "reply": "reply", "repost": "boost", "like": "like",
}  # fmt: skip

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Errand:
    """One turn on the feed, as it would go to the server."""

    event: str
    verb: Verb
    account: int
    by: str
    text: str
    post: int  # the one written; 0 for a boost or a like
    about: int  # the one answered, boosted or liked


@dataclass(frozen=True, slots=True)
class Status:
    id: str
    author: str
    text: str


def tokens(settings: Settings) -> dict[int, str]:
    """By citizen. A token with no `id=` before it is the shared account's."""
    pairs = (entry.rpartition("=") for entry in settings.mastodon_tokens.split())
    return {int(citizen or SHARED): token for citizen, _, token in pairs}


def errand(event: Event, state: State, accounts: dict[int, str]) -> Errand | None:
    details = event.details
    if details.get("board") != "feed" or event.kind not in VERBS or not event.actor:
        return None
    by = str(details.get("byline") or state.name(event.actor))
    account = event.actor if event.actor in accounts and "byline" not in details else SHARED
    text = event.words and f"{by}: " * (account == SHARED) + event.words
    if quoted := details.get("quoted"):
        text += f"\n\n“{quoted}”"
    # A citizen's words must not summon a real person.
    text = shorten(text.replace("@", "＠"), MOST_CHARACTERS)
    about = details.get("post") or (details["parent"] if event.kind == "reply" else 0)
    post = int(details.get("wrote", 0))
    return Errand(event.id, VERBS[event.kind], account, by, text, post, int(about))


class Server:
    """Every account is marked as a bot before anything else is done. A rate limit is waited out."""

    def __init__(self, settings: Settings) -> None:
        try:
            import mastodon
        except ImportError:
            raise BadInput(
                "Live posting needs the `mastodon` extra: pip install Mastodon.py"
            ) from None
        self._library = mastodon
        self._clients: dict[int, Any] = {
            account: mastodon.Mastodon(
                api_base_url=settings.mastodon_url, access_token=token, request_timeout=TIMEOUT,
                ratelimit_method="wait", version_check_mode="none",
            )
            for account, token in tokens(settings).items()
        }  # fmt: skip
        for client in (clients := self._clients.values()):
            client.session.max_redirects = 0  # a redirected POST becomes a GET, and posts nothing
            client.session.hooks["response"].append(_tell_of_a_wait)
        with self._calling():
            self._ours = {str(client.account_update_credentials(bot=True).id) for client in clients}

    def run(self, errand: Errand, about: str | None, key: str) -> str | None:
        """The id of the status made; "" for a boost or a like; None if it can never be done.

        With `key`, the server ignores a second try for an hour.
        """
        if not (client := self._clients.get(errand.account)) or not (errand.post or about):
            return None
        with self._calling():
            try:
                if errand.post:
                    status = client.status_post(
                        errand.text, about, visibility="unlisted", idempotency_key=key
                    )
                    return str(status.id)
                if errand.verb == "boost":
                    client.status_reblog(about, visibility="unlisted")
                else:
                    client.status_favourite(about)
                return ""
            except self._library.MastodonAPIError as error:
                code, said = _refusal(error)
                # The text is refused, or the status that it is about is deleted or out of bounds.
                if not (code == 422 or (about and (code == 404 or "not allowed" in said))):
                    raise
                log.warning("Mastodon refused a %s by %s: %s", errand.verb, errand.by, said)
                return None

    def delete(self, account: int, id: str) -> None:
        if account not in self._clients:
            raise BadInput("MASTODON_TOKENS lacks an account that this run posted from.")
        with self._calling(), suppress(self._library.MastodonNotFoundError):
            self._clients[account].status_delete(id)

    def timeline(self, since: str | None) -> tuple[list[Status], str | None]:
        """What others have posted in public on the first account's home timeline, oldest first,
        and where to go on from. The first call takes only the latest page."""
        client, found = next(iter(self._clients.values())), list[Any]()
        with self._calling():
            # Our own are on it too. They do not count, or a talkative town would never catch up.
            while (room := MOST_INBOUND - len(found)) > 0:
                page = client.timeline_home(min_id=since, limit=min(PAGE, room))
                if not page or str(page[0].id) == since:
                    break
                since = str(page[0].id)
                found += [it.reblog or it for it in reversed(page) if self._is_news(it)]
        statuses = {
            str(it.id): Status(str(it.id), f"@{it.account.acct}", _plain(it.content))
            for it in found
        }
        return [status for status in statuses.values() if status.text], since

    def _is_news(self, status: Any) -> bool:
        return all(
            str(it.account.id) not in self._ours
            and it.visibility in ("public", "unlisted")  # a run can be published
            for it in (status, status.reblog or status)
        )

    @contextmanager
    def _calling(self) -> Iterator[None]:
        try:
            yield
        except self._library.MastodonError as error:
            code, said = _refusal(error)
            if code in (401, 403, 422):
                why = f"Mastodon refused a token ({said}); check MASTODON_TOKENS."
                raise Halt("bad-key", why) from None
            raise Halt(
                "unreachable",
                f"The Mastodon server failed ({said}). Check MASTODON_URL, or try again.",
            ) from None


def _refusal(error: Exception) -> tuple[int, str]:
    """The HTTP status, if there was one, and what was said."""
    match error.args:
        case (_, int(code), reason, said):
            return code, shorten(one_line(f"HTTP {code}: {said or reason}"), 200)
    return 0, shorten(one_line(str(error)), 200)


def _tell_of_a_wait(response: Any, **_: Any) -> None:
    """Mastodon.py sleeps in silence, and the limit on statuses lasts up to three hours."""
    if response.status_code == 429:
        until = one_line(response.headers.get("X-RateLimit-Reset", "it ends"))
        log.warning("Mastodon's rate limit is reached; waiting until %s.", until)


def _plain(html: str) -> str:
    text = re.sub(r"<[^>]*>", "", re.sub(r"</p>|<br\s*/?>", " ", html))
    return shorten(" ".join(unescape(text).split()), MOST_CHARACTERS)
