"""Bringing documents and audiences, looking into what was read, and talking to one character."""

import re
from typing import Any

from pydantic import TypeAdapter

from mirosociety.arenas.playbill import playbill
from mirosociety.errors import BadInput, Conflict
from mirosociety.game.budgets import stored_budget
from mirosociety.game.equipping import Equipping
from mirosociety.game.inside import Inside
from mirosociety.game.watching import citizen_of
from mirosociety.genesis import audience_file
from mirosociety.genesis.audience import Segment
from mirosociety.genesis.grounding import check_outlook, make_brief
from mirosociety.genesis.order import whole_number
from mirosociety.knowledge import files, inquiry, web
from mirosociety.knowledge.canon import Canon, Outlook, Passage, When
from mirosociety.knowledge.files import Document
from mirosociety.knowledge.index import Hit, index_of
from mirosociety.law.stage import Stage
from mirosociety.story import interview
from mirosociety.story.ledger import Ledger
from mirosociety.story.parley import Parley, Response
from mirosociety.world.clock import day_of

PARLEY = TypeAdapter(Parley)


class Documents(Inside, Equipping):
    brief = staticmethod(make_brief)

    def read_document(self, name: str, data: bytes) -> Document:
        self._take_upload(data)
        return files.read_document(name, data)

    def read_audience(self, name: str, data: bytes) -> list[Segment]:
        self._take_upload(data)
        return audience_file.read_audience(name, data)

    def fetch_document(self, url: str, item: int | None = None) -> Document:
        self._door.ration(self._visitor, "questions")
        return web.fetch(url, item, public_only=self.public)

    def choose(self, id: str, outlook: str, paced: bool = False, held: bool = False) -> None:
        """Go on from one of the scenarios that the run's status offers; see `start` for the rest."""
        run, chosen = self._owned(id), check_outlook(outlook)

        async def go() -> None:
            if not run.choosing:
                raise Conflict("This run is not waiting for a scenario to be chosen.")
            # Nothing is founded until this coroutine ends, so a refused start leaves no choice.
            await self._go(run, stored_budget(run), paced, held=held)
            run.choose(chosen)

        self._await(go())

    def like(self, id: str, outlook: str | None = None) -> dict[str, Any]:
        """The arguments of `start` for another of a run's scenarios, with no second reading."""
        canon, run = self.canon(id), self._run(id)
        order, summary = run.order, run.summary
        question = order.brief.question if order.brief else ""
        return {
            "brief": make_brief(question=question, outlook=outlook, canon=canon),
            "rules": order.text or None,
            "audience": order.audience,
            "arenas": [venue.name for venue in order.arenas],
            "tools": bool(run.record.fact("tools") and self.tools),
            "population": order.population,
            "days": summary.days,
            "seed": order.seed,
            "speed": summary.speed,
            "pressure": order.pressure,
            "long_memory": order.long_memory,
            "instinct": not order.played_by_model,
        }

    def grounded(self, id: str) -> bool:
        return self._run(id).order.brief is not None

    def outlook(self, id: str) -> Outlook | None:
        """Which of its scenarios the run started from."""
        return brief.outlook if (brief := self._run(id).order.brief) else None

    def canon(self, id: str) -> Canon:
        """What the run's documents hold. It is shared: do not change it."""
        if not self.grounded(id):
            raise BadInput("This run was not made from documents.")
        if not (index := index_of(self._run(id).record)):
            raise Conflict("This run's documents have not been read yet.")
        return index.canon

    def sources(self, id: str, citizen: int) -> list[Passage]:
        """The passages that name a citizen who was drawn from the documents."""
        canon = self.canon(id)
        if (entity := canon.entity_of(citizen)) < 0:
            return []
        return [canon.passages[passage] for passage in canon.entities[entity].passages]

    def search(
        self,
        id: str,
        query: str,
        as_of: int | str | None = None,
        known_to: int | None = None,
        quick: bool = False,
    ) -> list[Hit]:
        """The documents and the story so far. `as_of` is a day of the run, or a date in the text.

        For the run's owner, unless it is to be `quick`, an endpoint's model picks among the hits.
        """
        self.canon(id)
        run, query = self._run(id), interview.checked(query)
        self._door.ration(self._visitor, "questions")
        ledger, today = Ledger.of(run.record), day_of(run.shown)
        assert ledger
        if isinstance(as_of, str) and not re.fullmatch(r"[0-9]{4}(-[0-9]{2}){0,2}", as_of):
            raise BadInput("Write a date as 1920, 1920-01 or 1920-01-16.")
        when = (
            When(date=as_of)
            if isinstance(as_of, str)
            else When(today if as_of is None else whole_number("The day", as_of, 0, today))
        )
        if known_to is not None:
            known_to = ledger.index.canon.entity_of(citizen_of(self.state(id), known_to).id)
        index = ledger.index

        def find(words: str, most: int) -> list[Hit]:
            return index.search(words, most, when, known_to)

        if quick or not (self._endpoint and self._door.owns(self._visitor, id)):
            return find(query, inquiry.MOST)
        index.warm()
        return self._asking(run, lambda client: inquiry.inquire(client, index.canon, query, find))

    def parley(self, id: str, citizen: int) -> Parley:
        stored = self._owned(id).record.fact(f"parley {citizen}")
        return (
            PARLEY.validate_json(stored)
            if stored
            else Parley(citizen_of(self.state(id), citizen).mood)
        )

    def talk(self, id: str, citizen: int, words: str) -> Parley:
        """The character's answer is the last of its exchanges. The town is not changed."""
        run, state, parley = self._owned(id), self.state(id), self.parley(id, citizen)
        words = interview.checked(words)
        view = playbill(state.staging).eyes(Stage(state)).view(citizen_of(state, citizen))
        prompt = parley.prompt(view, words, index_of(run.record))
        if not (response := self._asking(run, lambda client: client.ask(prompt, Response))):
            raise BadInput("The model gave no answer; try other words.")
        parley.take(words, response)
        run.record.set_fact(f"parley {citizen}", PARLEY.dump_json(parley).decode())
        return parley

    def _take_upload(self, data: bytes) -> None:
        self._door.let_upload(self._visitor, data)
        self._door.ration(self._visitor, "questions")
