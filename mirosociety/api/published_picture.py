"""A run's link preview, as a PNG: the sites that show previews take no SVG."""

import io
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from mirosociety.api.published_site import CAVEAT, NAME
from mirosociety.exports.markup import wrap
from mirosociety.exports.pictures import ACCENT, COLOURS, INK, MUTED, PAPER, RULE, SURFACE, smoothed

WIDE, HIGH = 1200, 630
MARGIN = 68
SCALE = 2  # drawn larger and then reduced, since Pillow's lines have hard edges
SERIF, ITALIC = "literata-latin-400-normal.woff2", "literata-latin-400-italic.woff2"
SANS, BOLD = "ibm-plex-sans-latin-400-normal.woff2", "ibm-plex-sans-latin-600-normal.woff2"
# The page's own faces are Latin only. Pillow looks for these among the system's: file, and index.
OTHER_FACES = (
    ("DejaVuSerif.ttf", 0),
    ("NotoSerifCJK-Regular.ttc", 2),
    ("NotoSansCJK-Regular.ttc", 2),
    ("Songti.ttc", 0),
    ("msyh.ttc", 0),
)

Font = ImageFont.FreeTypeFont
Curve = tuple[str, tuple[float, ...]]  # a metric's name, and its value on each day


@lru_cache(maxsize=128)  # by all that it shows, so that none is ever stale
def picture(fonts: Path, title: str, rules: str, extent: str, curves: tuple[Curve, ...]) -> bytes:
    """Words that no font here can write are left out."""
    sheet = _Sheet(fonts)
    sheet.draw.rectangle((_scaled(0, 0), _scaled(WIDE, 10)), ACCENT)
    sheet.text(MARGIN, 84, extent, BOLD, 25, ACCENT)
    heading = sheet.lines(title, SERIF, 72, 1) or sheet.lines("A simulated town", SERIF, 72, 1)
    lines = sheet.lines(rules, ITALIC, 33, 3)
    top = 172 + 20 * (3 - len(lines))
    for line, font in heading:
        sheet.draw.text(_scaled(MARGIN, top), line, INK, font, "ls")
    for index, (line, font) in enumerate(lines):
        sheet.draw.text(_scaled(MARGIN, top + 66 + 47 * index), line, MUTED, font, "ls")
    for index, (name, values) in enumerate(curves):
        sheet.tile(MARGIN + 216 * index, name, values)
    sheet.text(MARGIN, 596, NAME, BOLD, 23, INK)
    sheet.text(WIDE - MARGIN, 596, CAVEAT, SANS, 20, MUTED, "rs")
    sheet.image.reduce(SCALE).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


class _Sheet:
    def __init__(self, fonts: Path) -> None:
        self._fonts = fonts
        self.image = Image.new("RGB", (WIDE * SCALE, HIGH * SCALE), PAPER)
        self.draw = ImageDraw.Draw(self.image, "RGBA")

    def text(
        self, x: float, y: float, text: str, face: str, size: int, fill: str, anchor: str = "ls"
    ) -> None:
        self.draw.text(_scaled(x, y), text, fill, next(self._faces(face, size)), anchor)

    def lines(self, text: str, face: str, size: int, most: int) -> list[tuple[str, Font]]:
        # Emoji and the marks that join them are in none of the faces, and the words do without.
        kept = (it for it in text if unicodedata.category(it) not in ("So", "Sk", "Cf"))
        text = " ".join("".join(kept).replace("\ufe0f", "").split())
        if not (font := next((it for it in self._faces(face, size) if _writes(it, text)), None)):
            return []
        for room in range(2 * WIDE // size + 8, 8, -2):
            lines = wrap(text, room, most)
            if max(map(font.getlength, lines)) <= (WIDE - 2 * MARGIN) * SCALE:
                return [(line, font) for line in lines if line]
        return []

    def tile(self, left: int, name: str, values: Sequence[float]) -> None:
        colour = COLOURS[name]
        box = (_scaled(left, 376), _scaled(left + 200, 548))
        self.draw.rounded_rectangle(box, 10 * SCALE, SURFACE, RULE, SCALE)
        self.text(left + 16, 408, name.capitalize(), BOLD, 21, colour)
        self.text(left + 16, 452, f"{values[-1]:.2f}", SERIF, 40, INK)
        self.text(left + 184, 452, f"from {values[0]:.2f}", SANS, 16, MUTED, "rs")
        shown = smoothed(list(values)) if len(values) > 1 else [*values, *values]
        points = [
            _scaled(left + 16 + 168 * index / (len(shown) - 1), 534 - 68 * min(1, max(0, value)))
            for index, value in enumerate(shown)
        ]
        floor = [_scaled(left + 184, 534), _scaled(left + 16, 534)]
        self.draw.polygon(points + floor, f"{colour}20")
        self.draw.line(points, colour, 3 * SCALE, "curve")
        self.draw.circle(points[-1], 4.5 * SCALE, colour)

    def _faces(self, face: str, size: int) -> Iterator[Font]:
        for file, index in ((str(self._fonts / face), 0), *OTHER_FACES):
            with suppress(OSError):
                yield ImageFont.truetype(file, size * SCALE, index)


def _scaled(x: float, y: float) -> tuple[float, float]:
    return x * SCALE, y * SCALE


def _writes(font: Font, text: str) -> bool:
    """A font draws the same box for every character that it lacks."""

    def drawn(character: str) -> bytes:
        return bytes(font.getmask(character))

    box = drawn("\uffff")
    return all(drawn(character) != box for character in set(text) - {" "})
