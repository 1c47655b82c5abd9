"""Text made safe for each language that an export is written in."""

import html
import re
import unicodedata
from collections.abc import Iterable

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
# In case a file is put on a site that fills in templates or sets mathematics.
_TEMPLATES = str.maketrans({c: f"&#{ord(c)};" for c in "{}$"})
_TEX_NAMES = {
    "\\": "backslash", "{": "braceleft", "}": "braceright", "~": "asciitilde", "^": "asciicircum",
    "<": "less", ">": "greater", "|": "bar", '"': "quotedbl",
}  # fmt: skip
_TEX = str.maketrans(
    {c: f"\\{c}" for c in "&%$#_"}
    | {c: f"\\text{name}{{}}" for c, name in _TEX_NAMES.items()}
    | {"@": "\\symbol{64}"}
)


class Markup(str):
    """HTML or XML that is ready to write. Any other string is text, and is escaped."""


Child = str | int | None | Iterable["Child"]


def flat(text: str) -> str:
    """On one line, without what XML forbids or what could drive a terminal."""
    return _UNPRINTABLE.sub(" ", text)


def _escaped(child: Child) -> str:
    if isinstance(child, Markup):
        return child
    if isinstance(child, str | int):
        return html.escape(flat(str(child))).translate(_TEMPLATES)
    return "".join(map(_escaped, child or ()))


def tag(name: str, /, *children: Child, **attributes: str | float) -> Markup:
    """`tag("p.note", text, font_size=3)` has the class "note" and the attribute "font-size"."""
    name, *classes = name.split(".")
    attributes |= {"class": " ".join(classes)} if classes else {}
    written = "".join(f' {k.replace("_", "-")}="{_escaped(str(v))}"' for k, v in attributes.items())
    return Markup(f"<{name}{written}>{_escaped(children)}</{name}>")


def markdown(text: str) -> str:
    """A backslash is not enough for "<", "{" and "$", which some sites act on before Markdown."""
    text = re.sub(r"[\\`*_\[\]#|~!@]|:(?=\S)|(?<=www)\.|^[-+=]", r"\\\g<0>", flat(text).strip())
    text = re.sub(r"^(\d+)([.)])(?!\d)", r"\1\\\2", text)
    return html.escape(text, quote=False).translate(_TEMPLATES)


def cell(text: str) -> str:
    """A spreadsheet reads a cell that begins with an apostrophe as text."""
    formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{flat(text)}" if formula else flat(text)


def tex(text: str) -> str:
    return flat(text).translate(_TEX)


def width(text: str) -> int:
    """In Latin letters: a Chinese character or an emoji takes the room of two."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def wrap(text: str, room: int, most: int = 1) -> list[str]:
    """At most `most` lines of that width; what does not fit ends in an ellipsis."""
    lines = [""]
    for piece in re.findall(rf"[!-\u2e7f]{{1,{room - 1}}} *|.", flat(text)):
        if width(lines[-1] + piece.rstrip()) > room:
            lines.append("")
        lines[-1] += piece
    if len(lines) > most:
        last = lines[most - 1].rstrip()
        lines[most - 1 :] = [(last if width(last) < room else last[:-1]) + "…"]
    return [line.strip() for line in lines]
