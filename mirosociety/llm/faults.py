"""The ways in which a call fails, told apart by what will cure them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from mirosociety.errors import Halt
from mirosociety.llm.answer import Answer


class Kind(Enum):
    REQUEST = auto()  # something in the request was refused; another dialect may pass
    TOO_LONG = auto()
    CONTENT = auto()  # this one prompt, or its answer, was refused
    BUSY = auto()
    OVERLOADED = auto()  # or still loading its model
    BROKEN = auto()
    SILENT = auto()
    NO_CONNECTION = auto()
    KEY = auto()
    QUOTA = auto()
    MODEL = auto()
    ADDRESS = auto()


RETRIES = {Kind.BUSY: 8, Kind.OVERLOADED: 8, Kind.BROKEN: 5, Kind.SILENT: 2, Kind.NO_CONNECTION: 2}
FIRST_WAIT = 0.5  # seconds; it doubles
LONGEST_WAIT = 300  # an endpoint that asks for more has a quota, not a rate limit

_EASE_OFF = "Resume later, or lower MAX_CONCURRENT_LLM_CALLS."
# Kind: the cause of the halt, what happened, and the remedy.
_WORDING = {
    Kind.BUSY: ("quota", "Rate limited by {}", _EASE_OFF),
    Kind.OVERLOADED: ("unreachable", "Errors from {}", _EASE_OFF),
    Kind.BROKEN: ("unreachable", "Errors from {}", "Check LLM_BASE_URL, or resume later."),
    Kind.SILENT: ("unreachable", "No answer from {}", "Check the endpoint, or raise LLM_TIMEOUT."),
    Kind.NO_CONNECTION: (
        "unreachable",
        "Cannot connect to {}",
        "Check LLM_BASE_URL, and that the endpoint is running.",
    ),
    Kind.KEY: ("bad-key", "The key was refused by {}", "Set LLM_API_KEY to a key for it."),
    Kind.QUOTA: ("quota", "The quota at {} is spent", "Add credit or change LLM_API_KEY."),
    Kind.MODEL: ("model", "The model cannot be used at {}", "Check LLM_MODEL."),
    Kind.ADDRESS: (
        "unreachable",
        "There is no chat endpoint at {}",
        "Check LLM_BASE_URL, which usually ends in /v1.",
    ),
}

_SPENT = re.compile(
    r"insufficient.(quota|balance|credit|funds)|credit balance|key limit exceeded"
    r"|api usage limit|spend(ing)?.(limit|cap)"
)
_BAD_KEY = re.compile(r"(invalid|incorrect|valid).api.key|api.key.(not.valid|invalid|expired)")
_TOO_LONG = re.compile(
    r"context.(length|size|window)|(prompt|input|request|message)s? (is |are )?too (long|large)"
    r"|too many tokens|token count|max_\w*tokens.*(too large|less than|at most|range|maximum)"
    r"|reduce the length|maximum (allowed )?(prompt|input) length"
)
_CONTENT = re.compile(r"content.{0,12}(filter|policy|risk)|moderation|flagged|safety|inappropriate")
_NO_MODEL = re.compile(
    r"model_(not_found|not_supported|decommissioned)|(invalid|unknown|valid) model"
    r"|model.*not (exist|found)"
)


@dataclass(eq=False)
class Fault(Exception):
    kind: Kind
    message: str  # fit to show: short, and without the key
    clues: str = ""  # all that the endpoint said, in lower case; never shown
    retry_after: float | None = None
    billed: bool = False  # the model may have done the work
    answer: Answer | None = None  # a cut or invalid reply, which some endpoints send as an error

    def wait(self, failures: int) -> float | None:
        """Seconds until the next try, or None if there is to be none."""
        if failures > RETRIES.get(self.kind, 0) or (self.retry_after or 0) > LONGEST_WAIT:
            return None
        return max(self.retry_after or 0, min(FIRST_WAIT * 2.0 ** (failures - 1), 30))

    def headline(self, host: str) -> str:
        return self._wording[1].format(host)

    def halt(self, host: str, reword: Callable[[str], str]) -> Halt:
        cause, _, remedy = self._wording
        return Halt(cause, f"{self.headline(host)} ({self.message.rstrip('.')}). {reword(remedy)}")

    @property
    def _wording(self) -> tuple[str, str, str]:
        return _WORDING.get(self.kind, _WORDING[Kind.MODEL])


def classify(status: int, clues: str, retry_after: float | None) -> Kind:
    """Providers agree on little, so the words count as much as the status."""
    if status == 402 or _SPENT.search(clues):
        return Kind.QUOTA
    if status == 429:
        if "request too large" in clues:  # for a minute's tokens, however long one waits
            return Kind.TOO_LONG
        passing = retry_after is not None or re.search("retry|try again|minute|check quota", clues)
        for_today = retry_after is None and re.search("per.?day", clues)
        return Kind.QUOTA if for_today or ("quota" in clues and not passing) else Kind.BUSY
    if status == 401 or _BAD_KEY.search(clues):
        return Kind.KEY
    if status == 413 or (status <= 500 and _TOO_LONG.search(clues)):
        return Kind.TOO_LONG
    if status in (500, 501) and re.search("response_format|json_schema|grammar", clues):
        return Kind.REQUEST
    if status <= 500 and _CONTENT.search(clues):
        return Kind.CONTENT
    if status in (503, 529):
        return Kind.OVERLOADED
    if status >= 500 or status in (408, 409):
        return Kind.BROKEN
    if _NO_MODEL.search(clues) or (status == 404 and "model" in clues):
        return Kind.MODEL
    if status == 403:
        return Kind.KEY
    return Kind.REQUEST if status in (400, 422) else Kind.ADDRESS
