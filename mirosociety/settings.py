"""What the user has configured, from the environment or from `.env` in the working directory."""

import base64
import math
import os
import re
import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from dotenv import dotenv_values

from mirosociety.errors import BadInput

LOCAL_MODEL = "unsloth/Qwen3-4B-Instruct-2507-GGUF/Qwen3-4B-Instruct-2507-Q4_K_M.gguf"
REASONING = ("off", "on", "low", "medium", "high")
MOST_CALLS = 1000
EVENTS = ("start", "round", "fork", "pause", "stop", "completion", "report")  # of webhooks


@dataclass(frozen=True)
class Limits:
    """What visitors may use in public mode. PUBLIC_ and a field's name in capitals sets it."""

    visitor_dollars: float = 0.25  # of the host's key, in a day
    visitor_tokens: int = 1_000_000  # the same, for models whose price is unknown
    daily_dollars: float = 2.0  # for all visitors together
    daily_tokens: int = 8_000_000
    runs_at_once: int = 10
    runs_per_visitor: int = 20
    population: int = 100
    days: int = 365
    starts_per_hour: int = 20
    questions_per_hour: int = 60
    reading_seconds: float = 120.0  # of work on exports, reports and comparisons, in an hour
    upload_mb: float = 20.0
    disk_mb: float = 5000.0

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not 0 <= value < math.inf:
                raise _refusal(f"PUBLIC_{name.upper()}")


@dataclass(frozen=True)
class ToolSettings:
    """The host's MCP server, and which of its tools citizens may be given."""

    url: str | None = None
    token: str = field(default="", repr=False)
    command: tuple[str, ...] = field(default=(), repr=False)
    allowed: tuple[str, ...] = ()
    timeout: float = 20.0
    public: bool = False

    def __post_init__(self) -> None:
        sound = {
            "TOOLS_URL": self.url is None or _is_address(self.url),
            "TOOLS_TOKEN": re.fullmatch("[!-~]*", self.token),
            "TOOLS_TIMEOUT": 0 < self.timeout < math.inf,
        }
        for name, is_sound in sound.items():
            if not is_sound:
                raise _refusal(name)
        if self.url and self.command:
            raise BadInput("Set TOOLS_URL or TOOLS_COMMAND, not both.")
        if self.allowed and not (self.url or self.command):
            raise BadInput("TOOLS_ALLOWED is set, so set TOOLS_URL or TOOLS_COMMAND.")


def _folder(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def _list(text: str) -> tuple[str, ...]:
    return _words(text.replace(",", " "))


def _yes(text: str) -> bool:
    return bool(("no", "yes").index(text.lower()))


# Variable: the field that it sets, how its text is read, and what it has to be.
Variables = dict[str, tuple[str, Callable[[str], Any], str]]
OF_A_MODEL: Variables = {
    "LLM_BASE_URL": (
        "base_url",
        lambda text: text.rstrip("/"),
        "an address such as https://api.openai.com/v1, with no password or query in it",
    ),
    "LLM_API_KEY": ("api_key", str, "the key alone, with no spaces or accented letters"),
    "LLM_MODEL": ("model", str, "the name of a model"),
    "LLM_REASONING": ("reasoning", str.lower, f"one of {', '.join(REASONING)}"),
    "LLM_INPUT_PRICE": ("input_price", float, "dollars per million tokens, 0 or more"),
    "LLM_OUTPUT_PRICE": ("output_price", float, "dollars per million tokens, 0 or more"),
}
OF_THE_APP: Variables = {
    "LLM_TIMEOUT": ("timeout", float, "a number of seconds above 0"),
    "MAX_CONCURRENT_LLM_CALLS": ("concurrency", int, f"a whole number from 1 to {MOST_CALLS}"),
    "DATABASE_DIR": ("database_dir", _folder, "a folder"),
    "KEEP_DIR": ("keep_dir", _folder, "a folder that exists, apart from DATABASE_DIR"),
    "LOCAL_MODEL": ("local_model", str, "a path or owner/repo/file.gguf"),
    "EMBEDDING_MODEL": ("embedding_model", str, "the name of an embedding model, or off"),
    "MASTODON_URL": ("mastodon_url", lambda text: text.rstrip("/"), "your server's address"),
    "MASTODON_TOKENS": ("mastodon_tokens", str, "access tokens, as in “TOKEN 3=TOKEN 7=TOKEN”"),
    "MASTODON_LIVE": (
        "mastodon_live",
        _yes,
        "yes or no; yes needs MASTODON_URL and MASTODON_TOKENS",
    ),
    "MASTODON_WIPE": ("mastodon_wipe", _yes, "yes or no"),
    "PUBLIC_MODE": ("public_mode", str.lower, "auto, on or off"),
    "GALLERY_REMOVED": ("removed", _list, "run ids"),
    "SITE_URL": (
        "site_url",
        lambda text: text.rstrip("/"),
        "the address at which people open this site, such as https://towns.example.org",
    ),
    "WEBHOOK_URL": ("webhook_urls", _words, "http or https addresses, with spaces between them"),
    "WEBHOOK_SECRET": (
        "webhook_secret",
        str,
        "set for WEBHOOK_URL, to whsec_ and then 24 to 64 bytes in base64, as from"
        " `openssl rand -base64 32`",
    ),
    "WEBHOOK_EVENTS": (
        "webhook_events",
        lambda text: tuple(event.removeprefix("run.") for event in _list(text.lower())),
        f"some of {', '.join(EVENTS)}",
    ),
    "NOTIFY_URLS": ("notify_urls", _words, "Apprise's addresses, with spaces between them"),
}
OF_TOOLS: Variables = {
    "TOOLS_URL": ("url", str, "an address such as http://localhost:8000/mcp, with no query in it"),
    "TOOLS_TOKEN": ("token", str, "the token alone, with no spaces or accented letters"),
    "TOOLS_COMMAND": ("command", lambda text: tuple(shlex.split(text)), "a command line"),
    "TOOLS_ALLOWED": ("allowed", _list, "the names of tools"),
    "TOOLS_TIMEOUT": ("timeout", float, "a number of seconds above 0"),
    "TOOLS_PUBLIC": ("public", _yes, "yes or no"),
}
OF_LIMITS: Variables = {
    f"PUBLIC_{limit.name.upper()}": (
        limit.name,
        type(limit.default),
        f"a {'whole ' * (limit.type is int)}number, 0 or more",
    )
    for limit in fields(Limits)
}
VARIABLES = OF_A_MODEL | OF_THE_APP | OF_TOOLS | OF_LIMITS
# These describe one endpoint. Used with another, they would leak a key or defeat the budget.
OF_ONE_ENDPOINT = ("LLM_API_KEY", "LLM_INPUT_PRICE", "LLM_OUTPUT_PRICE")
# LLM_DESIGN_MODEL is LLM_MODEL for the role DESIGN, and so on.
OF_A_ROLE = re.compile(
    rf"LLM_(DESIGN|SEARCH|CITIZEN|CITIZEN_[1-9]\d*)_({'|'.join(name[4:] for name in OF_A_MODEL)})"
)


@dataclass(frozen=True)
class Settings:
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    model: str | None = None
    timeout: float = 120.0
    concurrency: int = 10
    database_dir: Path = field(default_factory=lambda: Path.home() / ".mirosociety")
    local_model: str = LOCAL_MODEL
    embedding_model: str | None = None
    reasoning: str = "off"
    input_price: float | None = None
    output_price: float | None = None
    roles: Mapping[str, "Settings"] = field(default_factory=dict)  # DESIGN, CITIZEN, CITIZEN_7
    keep_dir: Path | None = None
    mastodon_url: str | None = None
    mastodon_tokens: str = field(default="", repr=False)
    mastodon_live: bool = False
    mastodon_wipe: bool = False
    public_mode: str = "auto"
    on_space: bool = False
    removed: tuple[str, ...] = ()  # from the gallery, by a host who has no command line there
    site_url: str | None = None
    webhook_urls: tuple[str, ...] = field(default=(), repr=False)
    webhook_secret: str = field(default="", repr=False)
    webhook_events: tuple[str, ...] = EVENTS
    notify_urls: tuple[str, ...] = field(default=(), repr=False)
    limits: Limits = field(default_factory=Limits)
    tools: ToolSettings = field(default_factory=ToolSettings)

    def __post_init__(self) -> None:
        kept = self.keep_dir
        sound = {
            "LLM_BASE_URL": self.base_url is None or _is_address(self.base_url),
            "LLM_API_KEY": re.fullmatch("[!-~]*", self.api_key or ""),
            "LLM_TIMEOUT": 0 < self.timeout < math.inf,
            "LLM_REASONING": self.reasoning in REASONING,
            "LLM_INPUT_PRICE": 0 <= (self.input_price or 0) < math.inf,
            "LLM_OUTPUT_PRICE": 0 <= (self.output_price or 0) < math.inf,
            "MAX_CONCURRENT_LLM_CALLS": 1 <= self.concurrency <= MOST_CALLS,
            "DATABASE_DIR": not self.database_dir.is_file(),
            "KEEP_DIR": not kept
            or (kept.is_dir() and kept.resolve() != self.database_dir.resolve()),
            "MASTODON_URL": self.mastodon_url is None or _is_address(self.mastodon_url),
            "MASTODON_TOKENS": all(
                re.fullmatch(r"(\d{1,6}=)?[\w-]+", it, re.ASCII)
                for it in self.mastodon_tokens.split()
            ),
            "MASTODON_LIVE": not self.mastodon_live or (self.mastodon_url and self.mastodon_tokens),
            "PUBLIC_MODE": self.public_mode in ("auto", "on", "off"),
            "SITE_URL": self.site_url is None or _is_address(self.site_url),
            "WEBHOOK_URL": all(_is_address(_bare(url)) for url in self.webhook_urls),
            "WEBHOOK_SECRET": not (self.webhook_urls or self.webhook_secret)
            or _is_secret(self.webhook_secret),
            "WEBHOOK_EVENTS": self.webhook_events and set(self.webhook_events) <= set(EVENTS),
        }
        for name, is_sound in sound.items():
            if not is_sound:
                raise _refusal(name)
        if self.api_key and not self.base_url:
            raise BadInput("LLM_API_KEY is set, so set LLM_BASE_URL to the endpoint it is for.")
        if (self.input_price is None) != (self.output_price is None):
            raise BadInput("Set both LLM_INPUT_PRICE and LLM_OUTPUT_PRICE, or neither.")

    @classmethod
    def load(cls) -> Self:
        return cls.of(configured())

    @classmethod
    def of(cls, texts: Mapping[str, str]) -> Self:
        """From variables and their values."""
        if host := os.environ.get("SPACE_HOST", "").partition(",")[0].strip():
            texts = {"SITE_URL": f"https://{host}", **texts}
        main = cls(
            **_values(texts, OF_A_MODEL | OF_THE_APP),
            limits=Limits(**_values(texts, OF_LIMITS)),
            tools=ToolSettings(**_values(texts, OF_TOOLS)),
            on_space=bool(os.environ.get("SPACE_ID")),
        )
        roles: dict[str, Settings] = {}
        for role in sorted({match[1] for name in texts if (match := OF_A_ROLE.fullmatch(name))}):
            if not main.base_url:
                raise BadInput(f"A model is set for LLM_{role}, so set LLM_BASE_URL too.")
            elder = roles.get(role.partition("_")[0], main)
            own = {name: texts.get(f"LLM_{role}_{name[4:]}", "") for name in OF_A_MODEL}
            try:
                roles[role] = elder.with_model(**_values(own, OF_A_MODEL))
            except BadInput as error:
                raise BadInput(str(error).replace("LLM_", f"LLM_{role}_")) from None
        return replace(main, roles=roles)

    def with_model(self, **changes: Any) -> Self:
        """A key stays with its address, and a price with its model."""
        moved = changes.get("base_url", self.base_url) != self.base_url
        dropped: dict[str, Any] = {"roles": {}}
        if moved:
            dropped |= {"api_key": None, "model": None}
        if moved or changes.get("model", self.model) != self.model:
            dropped |= {"input_price": None, "output_price": None}
        return replace(self, **dropped | changes)


def configured() -> dict[str, str]:
    """The variables that are set. The environment wins over `.env`, even with an empty value."""
    try:
        file = dotenv_values(".env", encoding="utf-8-sig")
    except (OSError, UnicodeError):
        raise BadInput("The file .env cannot be read; save it as UTF-8 text.") from None
    saved, given = _known(file), _known(os.environ)
    for name in [name for name in given if name.endswith("_BASE_URL")]:
        url = saved.get(name) or saved.get("LLM_BASE_URL")
        if url and given[name].rstrip("/") != url.rstrip("/"):
            prefix = name.removesuffix("BASE_URL")
            for other in list(saved):
                own = other.replace(prefix, "LLM_")
                # So do the roles that would inherit the address.
                if other.startswith(prefix) and (own in OF_ONE_ENDPOINT or own not in VARIABLES):
                    del saved[other]
    if saved.get("TOOLS_URL") and given.get("TOOLS_URL", saved["TOOLS_URL"]) != saved["TOOLS_URL"]:
        saved.pop("TOOLS_TOKEN", None)  # a token stays with its address
    return {name: text for name, text in (saved | given).items() if text}


def _known(texts: Mapping[str, str | None]) -> dict[str, str]:
    return {
        name: (text or "").strip()
        for name, text in texts.items()
        if name in VARIABLES or OF_A_ROLE.fullmatch(name)
    }


def _values(texts: Mapping[str, str], variables: Variables) -> dict[str, Any]:
    values = {}
    for name, (attribute, read, _) in variables.items():
        try:
            if texts.get(name):
                values[attribute] = read(texts[name])
        except (ValueError, RuntimeError):
            raise _refusal(name) from None
    return values


def _refusal(name: str) -> BadInput:
    """The value is left out, since it may be a key pasted on the wrong line."""
    return BadInput(f"{name} must be {VARIABLES[name][2]}.")


def _bare(url: str) -> str:
    """Without a password or a query, which a webhook's address may have."""
    return re.sub(r"(?<=://)[^/]*@", "", url.partition("?")[0], count=1)


def _is_secret(secret: str) -> bool:
    """As Standard Webhooks defines it. Its library would take a typing error as another key."""
    text = secret.removeprefix("whsec_")
    try:
        size = len(base64.b64decode(text + "=" * (-len(text) % 4), validate=True))
    except ValueError:
        return False
    return text != secret and 24 <= size <= 64


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        plain = url.isprintable() and not re.search(r"[ ?#]", url) and "@" not in parts.netloc
        return (
            plain and parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        )
    except ValueError:
        return False
