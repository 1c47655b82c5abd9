"""Whoever is told, and how one try went."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from mirosociety.notices.outbox import Message

TIMEOUT = 10.0  # seconds for one try


@dataclass(frozen=True, slots=True)
class Outcome:
    words: str  # for the log: never an address, nor anything that the receiver wrote
    delivered: bool = False
    final: bool = False  # another try would go the same way
    retry_after: float | None = None

    @classmethod
    def of_status(cls, status: int, retry_after: float | None = None) -> Self:
        passing = status >= 500 or status in (408, 425, 429)
        return cls(f"HTTP {status}", 200 <= status < 300, not passing, retry_after)


class Receiver(ABC):
    most_tries = math.inf  # within the deadline

    def __init__(self, url: str, label: str, events: Collection[str]) -> None:
        self.key = sha256(url.encode()).hexdigest()[:12]
        self.label, self.events = label, events

    def attempt(self, message: Message) -> Outcome:
        try:
            return self._send(message)
        except Exception as error:  # a courier must outlive it, and its text may hold the address
            return Outcome(f"Not sent ({type(error).__name__}).", final=True)

    @abstractmethod
    def _send(self, message: Message) -> Outcome: ...

    def close(self) -> None:  # noqa: B027  (not every receiver holds a connection)
        pass
