"""The models that can be called: the host's, and those that visitors have brought."""

import time

from mirosociety.errors import TooMany
from mirosociety.game.visitors import Visitor
from mirosociety.llm import Endpoint
from mirosociety.llm.treasury import Allowance, Treasury
from mirosociety.settings import Settings
from mirosociety.store.register import Cap, Register

KEY_SECONDS = 8 * 3600.0  # as long as a Hugging Face sign-in lasts
MOST_KEYS = 2000


class Keyring:
    """Visitors' keys are held here, in memory, and nowhere else. Only the loop changes it."""

    def __init__(self, settings: Settings, register: Register) -> None:
        self._limits, self._treasury = settings.limits, Treasury(register)
        self.hosted = Endpoint.from_settings(settings) if settings.base_url else None
        self.local = Endpoint.from_settings(settings.with_model(base_url=None))
        self._brought: dict[str, tuple[Endpoint, float]] = {}  # and since when

    def own(self, visitor: Visitor | None) -> Endpoint | None:
        held = self._brought.get(visitor.id) if visitor else None
        return held[0] if held else None

    def allowance(self, guest: Visitor) -> Allowance:
        limits = self._limits
        each = (limits.visitor_dollars, limits.visitor_tokens)
        caps = [Cap(account, "Your share for today", *each) for account in guest.accounts]
        everyone = Cap("all", "Today's allowance", limits.daily_dollars, limits.daily_tokens)
        return Allowance(self._treasury, (*caps, everyone))

    async def bring(self, owner: str, settings: Settings) -> None:
        if owner not in self._brought and len(self._brought) >= MOST_KEYS:
            raise TooMany("This site cannot hold another key just now; try again later.")
        before = self._brought.get(owner)
        self._brought[owner] = (Endpoint(settings, None, brought=True), time.monotonic())
        if before:
            await before[0].retire()

    async def forget(self, owner: str) -> None:
        if held := self._brought.pop(owner, None):
            await held[0].retire()

    async def tidy(self) -> None:
        for owner, held in list(self._brought.items()):
            if time.monotonic() - held[1] > KEY_SECONDS and self._brought.get(owner) is held:
                await self.forget(owner)

    async def close(self) -> None:
        for owner in list(self._brought):
            await self.forget(owner)
        for endpoint in filter(None, (self.hosted, self.local)):
            await endpoint.close()
