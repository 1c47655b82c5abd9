"""Who is asking, and how often they have asked."""

import threading
import time
from collections import deque
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import IPv6Address, ip_address
from typing import Self

HOUR = 3600.0


def fingerprint(secret: str) -> str:
    return sha256(secret.encode(errors="surrogatepass")).hexdigest()[:32] if secret else ""


@dataclass(frozen=True, slots=True)
class Visitor:
    """One browser, by fingerprints alone. With no id, it can read but never own."""

    id: str
    address: str
    link: str

    @classmethod
    def of(cls, token: str, address: str, link: str) -> Self:
        return cls(fingerprint(token), fingerprint(_network(address)), fingerprint(link))

    @property
    def accounts(self) -> list[str]:
        """Tokens are free to mint, so whatever is counted is counted by address too."""
        known = {"visitor": self.id, "address": self.address}
        return [f"{kind} {name}" for kind, name in known.items() if name]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _network(address: str) -> str:
    """A household has a whole block of IPv6 addresses to choose from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
    return str(parsed)


class Ration:
    """So many in any hour."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._taken: dict[str, deque[float]] = {}
        self._lock = threading.Lock()

    def take(self, visitor: Visitor) -> bool:
        now = time.monotonic()
        with self._lock:
            for account in visitor.accounts:
                if sum(then > now - HOUR for then in self._taken.get(account, ())) >= self.most:
                    return False
            for account in visitor.accounts:
                self._taken.setdefault(account, deque(maxlen=self.most)).append(now)
        return True

    def tidy(self) -> None:
        since = time.monotonic() - HOUR
        with self._lock:
            self._taken = {who: times for who, times in self._taken.items() if times[-1] > since}
