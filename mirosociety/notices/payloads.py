"""What each event says. Receivers depend on these names, which docs/webhooks.md lists."""

from typing import Any

from mirosociety.report.shape import Report
from mirosociety.store.summary import Summary
from mirosociety.world.clock import ROUNDS_A_DAY, day_of
from mirosociety.world.events import Round

Data = dict[str, Any]
# What a user or a model wrote, and the address: null for a visitor's unpublished run.
WORDS = ("title", "model", "rules", "change", "ending", "headline", "writer", "url")


def about(summary: Summary, site: str | None, private: bool, details: Data) -> Data:
    run = {
        "id": summary.id,
        "url": site and f"{site}/?run={summary.id}",
        "private": private,
        "title": summary.title,
        "model": summary.model,
        "population": summary.population,
        "days": summary.days,
        "seed": summary.seed,
        "parent": summary.parent,
    }

    def told(data: Data) -> Data:
        return {name: None if private and name in WORDS else value for name, value in data.items()}

    return {"run": told(run), **told(details)}


def of_start(summary: Summary) -> Data:
    return {"rules": summary.rules}


def of_fork(summary: Summary, words: str) -> Data:
    return {"day": summary.fork_day, "change": [*summary.change, *filter(None, [words])]}


def of_round(round: Round) -> Data:
    return {"round": round.number, "day": day_of(round.number), "metrics": round.metrics}


def of_rest(summary: Summary) -> Data:
    """A pause, a stop or the completion."""
    usage = summary.usage
    return {
        "round": summary.rounds,
        "day": summary.rounds // ROUNDS_A_DAY,
        "rules": summary.rules,
        "cause": summary.cause,
        "ending": summary.ending,
        "digest": summary.digest,
        "metrics": summary.metrics,
        "decisions": summary.decisions,
        "usage": {
            "calls": usage.calls,
            "prompt_tokens": usage.prompt_tokens,
            "completion_tokens": usage.completion_tokens,
            "dollars": None if usage.unpriced_tokens else usage.dollars,
        },
    }


def of_report(report: Report) -> Data:
    return {
        "round": report.round,
        "day": report.day,
        "headline": report.title.text,
        "writer": report.writer,
    }
