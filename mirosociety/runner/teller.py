"""Scenes are written one after another, each in sight of the last, beside the engine's work."""

from collections.abc import Callable

from mirosociety.llm import Client
from mirosociety.store.record import Record
from mirosociety.story.ledger import Ledger
from mirosociety.story.narrator import deserves_scene, scene_prompt
from mirosociety.world.events import Event
from mirosociety.world.state import State


class Teller:
    def __init__(
        self, record: Record, client: Client, last_round: int, on_first_word: Callable[[], None]
    ) -> None:
        self._record, self._client, self._last_round = record, client, last_round
        self._on_first_word = on_first_word
        told, self._scene = record.last_scene()
        self._ledger = Ledger.of(record)
        self._untold: list[list[Event]] = []
        self.told = told  # every round up to this has its scene, or needs none
        self.draft = (0, "")  # the round being written, and its words so far

    async def tell_next(self, state: State, fast: bool) -> None:
        round = self.told + 1
        untold = [*self._untold, *(events for _, events in self._record.events(round, round))]
        since = [event for events in untold for event in events]
        last = state.round if state.ending else self._last_round
        # In a game, some rounds are nobody's turn.
        acted = any(event.choice for event in untold[-1])
        if round in (1, last) or (acted and deserves_scene(fast, since, len(untold))):

            def hear(text: str) -> None:
                self.draft = (round, text)
                self._on_first_word()

            prompt = scene_prompt(state, round, untold, self._scene)
            if self._ledger:
                # Not streamed: no word of it is story until it has been checked.
                if scene := await self._ledger.tell(self._client, prompt, round):
                    hear(scene)
            else:
                scene = await self._client.write(prompt, hear)
            self._record.add_scene(round, scene or "")
            self._scene, untold = scene or self._scene, []
        self._untold, self.told = untold, round
