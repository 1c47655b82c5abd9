"""How often the right passage is in the top five, and how long a book takes to index.

python -m benchmarks.retrieval --story FILE --policy FILE --replies FILE [--book FILE] [--half NAME]

The texts are those named in retrieval_questions.yaml. The model in LLM_BASE_URL takes notes and picks
among hits, and --replies keeps its answers for the next time. With the `vectors` extra, vectors are
measured too.
"""

import argparse
import asyncio
import time
from collections import Counter
from functools import partial
from pathlib import Path

import yaml

from mirosociety.knowledge import extraction, vectors
from mirosociety.knowledge.canon import Canon, Passage, When
from mirosociety.knowledge.files import read_document
from mirosociety.knowledge.index import NOW, Index
from mirosociety.knowledge.inquiry import inquire
from mirosociety.knowledge.merging import absorb
from mirosociety.knowledge.passages import cut
from mirosociety.llm import Budget, Client, Endpoint
from mirosociety.llm.together import together
from mirosociety.settings import Settings
from mirosociety.store.record import Record

QUESTIONS = yaml.safe_load(Path(__file__).with_name("retrieval_questions.yaml").read_text("utf-8"))


def passages_of(path: Path) -> list[Passage]:
    return cut(read_document(path.name, path.read_bytes()))


def holding(passages: list[Passage], phrases: list[str]) -> list[int]:
    texts = (" ".join(passage.text.split()) for passage in passages)
    if not (found := [id for id, text in enumerate(texts) if any(it in text for it in phrases)]):
        raise SystemExit(f"No passage holds {phrases}: is it the right text?")
    return found


async def marked(index: Index, question: dict, client: Client | None) -> tuple[str, bool]:
    """The kind of question, and whether the right passage is in the top five."""
    passages, when = (
        index.canon.passages,
        When(date=question["date"]) if "date" in question else NOW,
    )
    if "before" in question:
        when = When(passage=holding(passages, [question["before"]])[0] - 1)
    search = partial(index.search, as_of=when)
    hits = (
        await inquire(client, index.canon, question["ask"], search)
        if client
        else search(question["ask"])
    )
    kind = "two-hop" if "hops" in question else "plain" if when is NOW else "as of"
    return kind, bool({hit.id for hit in hits} & {*holding(passages, question["in"])})


async def score(
    label: str, index: Index, questions: list[dict], client: Client | None = None
) -> None:
    marks = await together(marked(index, question, client) for question in questions)
    asked, found = (
        Counter(kind for kind, _ in marks),
        Counter(kind for kind, right in marks if right),
    )
    kinds = ", ".join(f"{kind} {found[kind]}/{count}" for kind, count in asked.items())
    print(f"{label}: {found.total()}/{asked.total()} ({kinds})", flush=True)


async def measure(
    name: str, path: Path, half: str, client: Client, ranker: vectors.Ranker | None
) -> None:
    passages, questions = passages_of(path), QUESTIONS[name][half]
    label, canon = f"{name}, {len(passages)} passages", Canon(passages)
    await score(f"{label}, text alone", Index(Canon(passages)), questions)
    absorb(canon, await extraction.read(client, passages, lambda *_: None))
    await score(f"{label}, with notes", Index(canon), questions)
    if ranker:
        await score(f"{label}, with notes and vectors", Index(canon, ranker), questions)
    await score(f"{label}, with notes, and the model picking", Index(canon), questions, client)


def time_book(path: Path) -> None:
    began = time.perf_counter()
    index = Index(Canon(passages_of(path)))
    indexed = time.perf_counter()
    index.search(QUESTIONS["story"]["tuning"][0]["ask"])
    print(
        f"{path.name}: {len(index.canon.passages)} passages read and indexed in"
        f" {indexed - began:.1f} s; a search takes {1000 * (time.perf_counter() - indexed):.0f} ms"
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("story", "policy", "book", "replies"):
        parser.add_argument(f"--{name}", type=Path, required=name == "replies")
    parser.add_argument("--half", choices=("tuning", "held out"), default="held out")
    given, settings = vars(parser.parse_args()), Settings.load()
    endpoint = Endpoint.from_settings(settings) if settings.base_url else None
    client = Client(endpoint, Record(given["replies"]).replies, Budget())
    ranker = vectors.ranker(settings.embedding_model)
    await together(
        measure(name, given[name], given["half"], client, ranker)
        for name in QUESTIONS
        if given[name]
    )
    if given["book"]:
        time_book(given["book"])


if __name__ == "__main__":
    asyncio.run(main())
