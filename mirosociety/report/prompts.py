"""What the writer is asked. Sizes are in bytes, and leave room to answer in 4,096 tokens."""

from collections.abc import Sequence
from typing import Annotated

from mirosociety.llm import Contract, Prompt, Rows, Words
from mirosociety.minds.briefing import paragraphs, size
from mirosociety.report.chronicle import Chronicle
from mirosociety.report.lookups import Lookup
from mirosociety.report.tongues import Tongue
from mirosociety.world.events import Line

KIND = "report"
RULE_BYTES, LINE_BYTES, CAST_BYTES = 500, 6000, 300
NO_BRACES = str.maketrans("{}\n", "() ")  # so that nobody's words can pose as a person or a line


class Draft(Contract):
    cites: Annotated[list[str], Rows(1, 6)]
    text: Annotated[str, Words(260)]


class Summary(Contract):
    claims: Annotated[list[Draft], Rows(2, 4)]


class Inquiry(Contract):
    lookups: Annotated[list[Lookup], Rows(0, 3)]


class Article(Contract):
    story: Annotated[list[Draft], Rows(3, 5)]
    moments: Annotated[list[Draft], Rows(3, 5)]
    surprise: Draft
    title: Draft


SUMMARISE = (
    "Sum up days {first} to {last}, from their start to their end, in 3 claims: who did what, and"
    " what came of it."
)
TRENDS = (
    "In 3 or 4 claims, say what changed over days {first} to {last} and what kept recurring."
    " Do not retell single events."
)
INQUIRE = (
    "The run has {last} days. Before you write its report, ask for up to 3 look-ups that would"
    " explain it better: the events of some days or of one person, one person's beliefs, or prices."
    " Give a person as a bare number."
)
WRITE = (
    "Write the report on all {last} days. story: 4 or 5 claims that read on as one account of what"
    " life under these rules was like. moments: the 3 to 5 turning points, one sentence each; their"
    " day is shown beside them. surprise: what the author of the rules would least expect. title:"
    " under 10 words, in sentence case, with no figure."
)
REVISE = "This claim was refused, because {why}\n{text}\nWrite it again without that fault."

Entry = tuple[str, Line]  # the ids to cite, and what they show


def cut(text: str, most: int) -> str:
    return text if size(text) <= most else text.encode()[: most - 3].decode(errors="ignore") + "…"


def prompt(
    run: Chronicle, tongue: Tongue, edition: int, task: str, entries: Sequence[Entry], reply: int
) -> Prompt:
    rules = " ".join(statute.rule.text for statute in run.start.statutes.values())
    system = paragraphs(
        f"You are the historian of {run.end.town.name}, a simulated town. Its founding rules:"
        f" {cut(rules, RULE_BYTES).translate(NO_BRACES) or 'none'}",
        f"Write in {tongue.name}, in the past tense, plainly and concretely. A claim is one or two"
        " sentences, under 40 words. Its `cites` lists the ids, in square brackets below, of every"
        " line that it draws on. Code checks each claim against those lines, and drops it unless:",
        "- People are written only as {7}, which becomes their name. Never write a name, he or she.",
        "- Each person, group, day and figure is in a cited line. Use digits. Do no counting or"
        " arithmetic of your own, even in words (twice, half, three times).",
        "- Quotation marks hold only words copied exactly, untranslated, from a cited quotation.",
        f"- Capitals are only for places and groups, spelt as given. {tongue.advice}",
        "Measures run from 0 to 1. Claim no cause that the lines do not show.",
        f"This is edition {edition}: find a fresh angle." * (edition > 1),
    )
    lines = [f"[{ids}] {_numbered(line)}" for ids, line in entries]
    width = next(
        w for w in range(420, 0, -4) if sum(min(size(x), w) + 1 for x in lines) <= LINE_BYTES
    )
    people = dict.fromkeys(part for _, line in entries for part in line if isinstance(part, int))
    cast = ", ".join(f"{{{id}}} {run.end.citizens[id].role}" for id in people)
    user = paragraphs(*(cut(line, width) for line in lines), cut(cast, CAST_BYTES), "", task)
    return Prompt(KIND, system, user, reply)


def _numbered(line: Line) -> str:
    return "".join(p.translate(NO_BRACES) if isinstance(p, str) else f"{{{p}}}" for p in line)
