"""A file's bytes become plain text. Nothing in a file is followed, fetched or run."""

import logging
import warnings
from collections.abc import Callable
from io import BytesIO
from json import detect_encoding
from pathlib import PurePath
from typing import Annotated
from zipfile import ZipFile

from pydantic import Field

from mirosociety.errors import BadInput
from mirosociety.llm.text import one_line, printable
from mirosociety.world.scenario import Part

MOST_BYTES = 20_000_000
MOST_UNPACKED = 60_000_000  # bytes of a Word file or a spreadsheet
MOST_CHARACTERS = 2_000_000  # of all documents together: about 1,000 pages
MOST_PAGES = 2000
FEWEST_LETTERS_A_PAGE = 20  # a scan may still carry its page numbers as text
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapper of any Office file with a password


class Document(Part):
    name: Annotated[str, Field(max_length=80)]
    text: str


class Unreadable(Exception):
    """What is wrong with a file, as the rest of a sentence about it."""


def read_document(name: str, data: bytes) -> Document:
    name = one_line(PurePath(name).name)[-80:]
    return document(name, PurePath(name).suffix.lower(), data)


def document(name: str, suffix: str, data: bytes) -> Document:
    try:
        check_size(data)
        if suffix not in READERS:
            raise Unreadable("is not a PDF, DOCX, HTML, Markdown or text file; save it as one")
        text = printable("\n".join(READERS[suffix](data).splitlines())).strip()
        if not any(map(str.isalpha, text)):
            raise Unreadable("has no text in it")
        if len(text) > MOST_CHARACTERS:
            raise Unreadable(f"has more than {MOST_CHARACTERS:,} characters; give a part of it")
    except Unreadable as why:
        raise BadInput(f"“{name}” {why}.") from None
    except Exception:  # parsers raise whatever a broken file leads them to
        raise BadInput(f"“{name}” is damaged, or is not what its name says.") from None
    return Document(name=name, text=text)


def check_size(data: bytes) -> None:
    if not data:
        raise Unreadable("is empty")
    if len(data) > MOST_BYTES:
        raise Unreadable(f"is larger than {MOST_BYTES // 10**6} MB; give a part of it")


def decoded(data: bytes) -> str:
    """UTF-8, or what a byte-order mark says. A guess at anything else can garble names unnoticed."""
    try:
        return data.decode(detect_encoding(data))
    except UnicodeError:
        raise Unreadable("is not in UTF-8; save it again as UTF-8") from None


def office_file(data: bytes) -> BytesIO:
    if data.startswith(OLD_OFFICE):
        raise Unreadable("is encrypted or in an old format; save a new copy with no password")
    if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > MOST_UNPACKED:
        raise Unreadable(f"unpacks to more than {MOST_UNPACKED // 10**6} MB; give a part of it")
    return BytesIO(data)


def _pdf(data: bytes) -> str:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it logs each flaw that it repairs
    try:
        pdf = PdfReader(BytesIO(data))
        locked = pdf.is_encrypted and not pdf.decrypt("")
    except DependencyError:
        locked = True
    if locked:
        raise Unreadable("is encrypted; save a copy with no password")
    if len(pdf.pages) > MOST_PAGES:
        raise Unreadable(f"has more than {MOST_PAGES:,} pages; give a part of it")
    text = ""
    for page in pdf.pages:
        if len(text := f"{text}{page.extract_text()}\n") > MOST_CHARACTERS:
            break
    sparse = sum(map(str.isalpha, text)) < FEWEST_LETTERS_A_PAGE * len(pdf.pages)
    if sparse and any(len(page.images) for page in pdf.pages):
        raise Unreadable("is a scan, with pictures of text; run it through OCR first")
    return text


def _docx(data: bytes) -> str:
    import mammoth

    return str(mammoth.extract_raw_text(office_file(data)).value)


def _html(data: bytes) -> str:
    with warnings.catch_warnings(action="ignore"):  # of SOCKS proxies, which it is not to use
        import trafilatura

    return (trafilatura.extract(data, include_comments=False) or "").replace("\n", "\n\n")


READERS: dict[str, Callable[[bytes], str]] = {
    ".pdf": _pdf, ".docx": _docx, ".html": _html, ".htm": _html, ".md": decoded,
    ".markdown": decoded, ".txt": decoded, "": decoded,
}  # fmt: skip
