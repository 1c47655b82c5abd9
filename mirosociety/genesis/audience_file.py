"""A table of people or segments, as a spreadsheet saves it."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from io import StringIO
from itertools import islice
from pathlib import PurePath

from mirosociety.errors import BadInput
from mirosociety.genesis.audience import OLDEST, YOUNGEST, Segment
from mirosociety.knowledge.files import OLD_OFFICE, Unreadable, check_size, decoded, office_file
from mirosociety.llm.text import one_line
from mirosociety.world.scenario import BigFive, shorten

MOST_ROWS, MOST_COLUMNS = 10_000, 50
# A heading is known by its words: "Job title" is work, but "Job satisfaction" and "Child count" are
# only details. Words of SURE settle it whatever stands beside them.
COLUMNS = {
    "share": "weight count n size number population people respondents 人数",
    "age": "age ages edad 年龄 年龄段",
    "work": "work job occupation profession role trabajo 职业",
} | {trait: trait for trait in BigFive.model_fields}
SURE = {
    "share": "share shares percent percentage pct % proportion 比例 占比",
    "private": "surname id email mail phone address 姓名",  # nobody is copied into the town
}
NAMED = "segment group region city town district country area party"
FILLERS = (
    "of the in s group range band bracket category type title main current average mean median years"
    " score big five 0 1 total sample survey segment respondent person"
)
BLANKS = ("", "-", "–", "—", "n/a", "na", "#n/a", "null", "nan")
TOTAL = re.compile(r"(grand |sub)?totals?:?|sum|合计|总计", re.IGNORECASE)
Row = tuple[int, list[str]]  # its line, and its cells


def read_audience(name: str, data: bytes) -> list[Segment]:
    try:
        check_size(data)
        return _segments(_sheet(data) if data.startswith((b"PK\3", OLD_OFFICE)) else _csv(data))
    except Unreadable as why:
        raise BadInput(f"“{one_line(PurePath(name).name)[-80:]}” {why}.") from None


def _rows(table: Iterable[Iterable[object]]) -> list[Row]:
    rows = [
        (
            line,
            [one_line(unicodedata.normalize("NFKC", f"{'' if c is None else c}")) for c in cells],
        )
        for line, cells in enumerate(islice(table, 2 * MOST_ROWS), 1)
    ]
    return [(line, cells) for line, cells in rows if any(cells) and not cells[0].startswith("# ")]


def _sheet(data: bytes) -> list[Row]:
    """The first sheet that has a table on it."""
    from openpyxl import load_workbook

    try:
        book = load_workbook(office_file(data), read_only=True, data_only=True)
        sheets = [_rows(it.iter_rows(max_col=MOST_COLUMNS, values_only=True)) for it in book]
    except Unreadable:
        raise
    except Exception:  # parsers raise whatever a broken file leads them to
        raise Unreadable("is damaged or is not an XLSX file; save it as CSV") from None
    return next((rows for rows in sheets if any(_filled(row) > 1 for row in rows)), sheets[0])


def _csv(data: bytes) -> list[Row]:
    """With the separator that splits the most lines into as many cells as the heading."""
    text = re.sub(r"\Asep=.\s*?\n", "\n", decoded(data))
    try:
        tables = [
            _rows(csv.reader(StringIO(text, newline=""), delimiter=mark, skipinitialspace=True))
            for mark in ",;\t|"
        ]
    except csv.Error:
        raise Unreadable("has a quotation mark that is never closed") from None

    def fit(rows: list[Row]) -> int:
        width = len(rows[_heading(rows)][1]) if rows else 0
        return sum(len(cells) == width > 1 for _, cells in rows)

    return max(tables, key=fit)


def _filled(row: Row) -> int:
    return sum(map(bool, row[1]))


def _heading(rows: list[Row]) -> int:
    """Below any titles: the first row that is more than half as full as the fullest."""
    widest = max(map(_filled, rows))
    return next(at for at, row in enumerate(rows) if 2 * _filled(row) > widest)


def _meaning(heading: str) -> str:
    words = set(re.findall(r"[^\W_]+|%", heading.casefold()))
    for column, names in SURE.items():
        if words & {*names.split()}:
            return column
    if words & {"name", "names"}:  # of a person, unless it says otherwise
        return "private" * words.isdisjoint(NAMED.split())
    words -= {*FILLERS.split()}
    return next((it for it, names in COLUMNS.items() if words and words <= {*names.split()}), "")


def _segments(rows: list[Row]) -> list[Segment]:
    if not rows:
        raise Unreadable("is empty")
    (_, headings), *body = rows[_heading(rows) :]
    if len(body) > MOST_ROWS:
        raise Unreadable(f"has more than {MOST_ROWS:,} rows; group people into segments")
    meanings = [*map(_meaning, headings)]
    if any(re.fullmatch(r"[\d\s.,+–-]+%?", heading) for heading in headings):
        raise Unreadable("needs a row of headings, such as age, work and share, above its figures")
    for meaning in COLUMNS:
        if len(twins := [h for h, m in zip(headings, meanings, strict=True) if m == meaning]) > 1:
            raise Unreadable(
                f"has more than one column for {meaning} ({', '.join(twins)}); keep one"
            )
    segments, shares, percents = [], [], set()
    for line, cells in body:
        note = _filled((line, cells)) == 1 and sum(map(bool, headings)) > 2 and "share" in meanings
        first = next(filter(None, cells))
        if cells == headings or TOTAL.fullmatch(first) or (note and not first[0].isdigit()):
            continue
        if any(cells[len(headings) :]):
            raise Unreadable(f"has more cells than headings on line {line}; quote any with a comma")
        given = [
            (heading, meaning, cell)
            for heading, meaning, cell in zip(headings, meanings, cells, strict=False)
            if heading and meaning != "private" and cell.casefold() not in BLANKS
        ]
        if not given:
            continue
        known = {meaning: cell for _, meaning, cell in given}
        percents.add("%" in known.get("share", ""))
        details = " ".join(
            f"{h.capitalize()}: {cell}." for h, meaning, cell in sorted(given) if not meaning
        )
        try:
            share = _number(known.get("share", "")) if "share" in meanings else 1
            ages, five = _ages(known["age"]) if "age" in known else None, _big_five(known)
        except ValueError as why:
            raise Unreadable(f"has {why} on line {line}") from None
        shares.append(share)
        segments.append(
            Segment(
                share=1, ages=ages, work=known.get("work", "")[:80] or None,
                traits=five.traits if five else None, details=shorten(details, 280),
            )
        )  # fmt: skip
    if len(percents) > 1:
        raise Unreadable("gives only some shares with a % sign; write them all alike")
    if not (total := sum(shares)):
        raise Unreadable(
            "has nobody in it: put a row for each person or segment under the headings"
        )
    scaled = zip(segments, (round(share / total, 9) for share in shares), strict=True)
    return [segment.model_copy(update={"share": share}) for segment, share in scaled if share]


def _number(cell: str) -> float:
    if not cell:
        raise ValueError("no share")
    digits = re.sub(r"[\s%'’]", "", cell)
    if re.fullmatch(r"[1-9]\d{0,2}([.,]\d{3})+", digits) and "%" not in cell:
        raise ValueError(f"“{cell}”, which could be thousands or a decimal,")
    if not re.fullmatch(r"\+?(\d{1,12}|\d{0,12}[.,]\d+)([eE][+-]?\d\d?)?", digits):
        raise ValueError(f"“{cell[:40]}” where a number of 0 or more belongs")
    return float(digits.replace(",", "."))


def _ages(cell: str) -> tuple[int, int]:
    """Citizens are 18 to 75, so the old count as 75."""
    text = re.sub(r"[.,]0+\b|\s*(years?( old)?|岁)", "", cell.casefold()).lstrip("'")
    if span := re.fullmatch(r"(\d{1,3})(?: ?(?:[-–—~]|to) ?(\d{1,3}))?", text):
        low, high = int(span[1]), int(span[2] or span[1])
    elif over := re.fullmatch(
        r"(?:over |>=? ?|≥ ?)?(\d\d) ?(?:\+|(?:and|or) (?:over|older)|以上)?", text
    ):
        low, high = int(over[1]), 120
    elif under := re.fullmatch(r"(?:under |< ?)(\d\d)", text):
        low, high = 0, int(under[1]) - 1
    else:
        raise ValueError(f"“{cell[:40]}” where an age such as 34, 18-24 or 65+ belongs")
    if high < max(low, YOUNGEST):
        raise ValueError(f"the age “{cell}”, which no adult has,")
    return min(max(low, YOUNGEST), OLDEST), min(high, OLDEST)


def _big_five(known: dict[str, str]) -> BigFive | None:
    scores = {trait: _number(known[trait]) for trait in BigFive.model_fields if trait in known}
    if any(score > 1 for score in scores.values()):
        raise ValueError("a Big Five score that is not from 0 to 1")
    return BigFive(**dict.fromkeys(BigFive.model_fields, 0.5) | scores) if scores else None
