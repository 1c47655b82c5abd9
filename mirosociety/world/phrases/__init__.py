"""The engine's own sentences, written in English beside their actions, in a town's language."""

import re
from functools import cache
from importlib import import_module
from string import Formatter

from mirosociety.world.events import Line

TRANSLATED = ("es", "zh")
SINGULARS = (
    ("(loa|hal|cal|lea|shea|shel)ves", r"\1f"), ("(kni|li)ves", r"\1fe"), ("pence", "penny"),
    (r"(\w\w[^aeiouk])ies", r"\1y"), ("(ch|sh|ss|x|ato)es", r"\1"), ("([^su])s", r"\1"),
)  # fmt: skip


@cache
def _book(language: str) -> dict[str, str]:
    return import_module(f"{__name__}.{language}").PHRASES if language in TRANSLATED else {}


def say(language: str, phrase: str) -> str:
    return _book(language).get(phrase, phrase)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return text[:1].upper() + text[1:]


@cache
def _parts(language: str, template: str) -> list[tuple[str, str | None]]:
    return [(text, name) for text, name, _, _ in Formatter().parse(say(language, template))]


def line(language: str, template: str, **fields: str | int | Line | None) -> Line:
    """Fill a template. A field that is an int is a citizen; pass other numbers as text."""
    made: Line = []
    for text, name in _parts(language, template):
        value = fields[name] if name else None
        for part in (text, *value) if isinstance(value, list) else (text, value):
            if made and isinstance(part, str) and isinstance(made[-1], str):
                made[-1] += part
            elif part:
                made.append(part)
    if isinstance(made[0], str):
        made[0] = capitalised(made[0])
    return made


def singular(name: str) -> str:
    """Of an English name for goods, such as "sacks of oats". A mass noun stays as it is."""
    head, of, rest = name.partition(" of ")
    for plural, one in SINGULARS:
        if (changed := re.sub(f"{plural}$", one, head)) != head:
            return changed + of + rest
    return name
