"""A text is cut into passages at its paragraphs and sentences."""

import re
from collections.abc import Iterator

from mirosociety.knowledge.canon import Passage
from mirosociety.knowledge.files import Document

PASSAGE_BYTES = 1000  # bytes follow tokens in any script better than characters do
HEADING = re.compile(
    r"#+ .{1,100}|[^a-z\"“'‘\u3040-\u9fff]{3,80}|[^\"“'‘][^,]{1,60}(?<![.,;:!?\"”'’。！？」-])"
)
SUBHEADING = re.compile(r"##|§|[0-9]|Section ")
SENTENCE_END = re.compile(
    r"(?<=[.!?;] )(?<!\bMr\. )(?<!\bMrs\. )(?<!\b[DS][rt]\. )|(?<=[.!?][\"”'’] )|(?<=[。！？；])(?![”」])"
)


def cut(document: Document) -> list[Passage]:
    passages: list[Passage] = []
    chapter = heading = text = ""
    headings: dict[str, None] = {}  # that the text so far stands under

    def close() -> None:
        passages.append(Passage(document.name, "; ".join(filter(None, headings)), text.strip()))
        headings.clear()

    for block in re.split(r"\n\s*\n", document.text):
        paragraph = " ".join(block.split())
        if titled := bool(HEADING.fullmatch(paragraph)):
            title, minor = paragraph.lstrip("# "), SUBHEADING.match(paragraph) and chapter
            chapter, heading = (chapter, f"{chapter}, {title}") if minor else (title, title)
        for piece in _pieces(paragraph):
            size = len(text.encode())
            if size + len(piece.encode()) > PASSAGE_BYTES or (titled and size > PASSAGE_BYTES / 5):
                close()
                text = ""
            text += piece
            headings |= {} if titled else {heading: None}
        text += "\n"
    close()
    return [passage for passage in passages if passage.text]


def _pieces(paragraph: str) -> Iterator[str]:
    if len(paragraph.encode()) <= PASSAGE_BYTES:
        yield paragraph
        return
    for sentence in SENTENCE_END.split(paragraph):
        long = len(sentence.encode()) > PASSAGE_BYTES
        yield from re.findall(r".{1,240}(?: |$)|.{1,240}", sentence) if long else [sentence]
