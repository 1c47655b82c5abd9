"""Looking at a run. Nothing here changes its town."""

from collections.abc import Callable
from dataclasses import replace

from mirosociety.arenas.playbill import playable, results
from mirosociety.engine.round import Engine
from mirosociety.errors import BadInput, NotFound
from mirosociety.game.driving import Driving
from mirosociety.genesis.order import whole_number
from mirosociety.knowledge.index import index_of
from mirosociety.law.stage import Stage, topics
from mirosociety.llm.together import together
from mirosociety.minds.lore import informed
from mirosociety.runner.replay import replay
from mirosociety.runner.run import Run
from mirosociety.store.summary import Summary
from mirosociety.story import interview
from mirosociety.story.comparison import moments
from mirosociety.story.narrator import OF_NOTE
from mirosociety.story.readings import readings
from mirosociety.story.ticker import ALWAYS, headlines
from mirosociety.views import Chapter, Dossier, Exchange, Moment, Reading, Status
from mirosociety.world.clock import day_of, days
from mirosociety.world.results import Result
from mirosociety.world.scenario import Scenario
from mirosociety.world.state import Citizen, State

TURNS_SHOWN = days(4)


class Watching(Driving):
    def runs(self, published: bool = False) -> list[Summary]:
        """The caller's own, newest first; with `published`, the gallery's too."""
        return self._summaries(published)

    def check_readable(self, id: str) -> None:
        """Refuses as any other call would, at less cost."""
        self._door.let_read(self._visitor, id)

    def status(self, id: str) -> Status:
        run = self._run(id)
        summary, client = self._discreet(run.summary), run.client
        if stored := run.record.summary():
            summary = replace(summary, usage=stored.usage, scenes=stored.scenes)
        activity = ""
        if client and run.active:  # a notice may quote the owner's provider
            activity = client.notice * self._door.owns(self._visitor, id) or run.founding.step
        if position := self._floor.position(id):
            activity = f"Waiting for a place: number {position} in the queue."
        download = client.endpoint.download if client and client.endpoint else None
        if summary.digest:
            return Status(summary, min(run.shown, summary.rounds), True, activity, download)
        founding = run.founding
        if run.active and not activity:
            activity = founding.activity(run.order)
        index = index_of(run.record) if run.choosing else None
        return Status(
            summary,
            round=0,
            founded=False,
            activity=activity,
            download=download,
            town=founding.town,
            arrivals=founding.arrivals,
            passages=founding.passages if run.active else None,
            scenarios=index.canon.premises if index else {},
        )

    def state(self, id: str, day: int | None = None) -> State:
        """At the end of a day, or else where the reader is. It is shared: do not change it."""
        run = self._founded(id)
        round = run.shown
        if day is not None:
            round = min(round, days(whole_number("The day", day, 0, day_of(round))))
        return self._snapshot(run.record, round)

    def names(self, id: str) -> dict[int, str]:
        """Of all who have lived in the town so far, even if the reader has not met them yet."""
        run = self._founded(id)
        state = self._snapshot(run.record, run.summary.rounds)
        return {citizen.id: citizen.name for citizen in state.citizens.values()}

    def scenario(self, id: str) -> Scenario:
        return Scenario.model_validate_json(self._founded(id).record.fact("scenario") or "")

    def chapters(self, id: str, first: int, last: int) -> list[Chapter]:
        run = self._run(id)
        first, last, teller = max(1, first), min(last, run.shown), run.teller
        # Read before the scenes, so that one finished in between is fetched again, not missed.
        told, (drafting, draft) = (teller.told, teller.draft) if teller else (last, (0, ""))
        scenes = run.record.scenes(first, last)
        if run.order.played_by_model and not teller and run.summary.status in ("running", "paused"):
            told = run.record.last_scene()[0]
        start = self._snapshot(run.record, 0) if run.founded else None
        paces = [(0, start.speed if start else ""), *run.record.paces()]

        def fast(round: int) -> bool:
            return [speed for since, speed in paces if since <= round][-1] == "fast"

        return [
            Chapter(
                round,
                events,
                headlines(events),
                scenes.get(round, draft * (round == drafting)),
                round > told,
                round <= told
                and not scenes.get(round)
                and fast(round)
                and all(e.weight < ALWAYS for e in events),
            )
            for round, events in run.record.events(first, last)
        ]

    def metrics(self, id: str, first: int = 0, last: int | None = None) -> list[dict[str, float]]:
        run = self._run(id)
        rows = run.record.metrics(first, run.shown if last is None else min(last, run.shown))
        return [{"round": round, "day": day_of(round), **row} for round, row in rows]

    def topics(self, id: str) -> list[str]:
        return topics(self.state(id))

    def readings(self, id: str, day: int | None = None) -> list[Reading]:
        return readings(self.state(id, day))

    def results(self, id: str) -> list[Result]:
        """What the run's arenas make of it, such as a game's outcome beside published figures."""
        return results(self.state(id)) if self._run(id).founded else []

    def marks(self, id: str) -> list[Moment]:
        """The days of note so far, each with its weightiest event."""
        run = self._run(id)
        return moments(run.record, run.shown, OF_NOTE)

    def dossier(self, id: str, citizen: int, day: int | None = None) -> Dossier:
        state, run = self.state(id, day), self._run(id)
        person = citizen_of(state, citizen)
        turns = [
            event
            for _, events in run.record.events(max(1, state.round - TURNS_SHOWN + 1), state.round)
            for event in events
            if event.actor == citizen and event.choice
        ]
        private = self._door.owns(self._visitor, id)
        return Dossier(
            person, turns[::-1], _exchanges(run, citizen, state.round) if private else []
        )

    def interview(self, id: str, citizen: int, question: str, day: int | None = None) -> Exchange:
        """It changes nothing in the town, and is paid from the run's budget."""
        run, state = self._owned(id), self.state(id, day)
        question, person = interview.checked(question), citizen_of(state, citizen)
        earlier = [(it.question, it.answer) for it in _exchanges(run, citizen, state.round)]
        (answer,) = self._answers(run, state, [person], question, earlier)
        if not answer:
            raise BadInput("The model gave no answer; try asking in other words.")
        run.record.add_exchange(citizen, state.round, question, answer)
        return Exchange(state.round, question, answer)

    def survey(
        self, id: str, question: str, faction: int | None = None, day: int | None = None
    ) -> dict[int, str]:
        """One question to a faction or to everyone; each answers alone. "" if no answer came."""
        run, state = self._owned(id), self.state(id, day)
        if faction is not None and faction not in state.factions:
            raise BadInput("There is no such faction on that day.")
        people = [c for c in state.residents if faction is None or c.faction == faction]
        answers = self._answers(run, state, people, interview.checked(question), [])
        return {person.id: answer for person, answer in zip(people, answers, strict=True)}

    def _answers(
        self,
        run: Run,
        state: State,
        people: list[Citizen],
        question: str,
        earlier: list[tuple[str, str]],
    ) -> list[str]:
        seen = map(playable(state.staging).eyes(Stage(state)).view, people)
        views = [informed(view, index_of(run.record), question) for view in seen]
        if not run.order.played_by_model:
            self._door.ration(self._visitor, "questions")
            return [interview.answer_by_instinct(view, question, earlier) for view in views]
        prompts = [interview.interview_prompt(view, question, earlier) for view in views]
        answers = self._asking(run, lambda client: together(map(client.write, prompts)))
        return [answer or "" for answer in answers]

    def replay(self, id: str, on_round: Callable[[int], None] = lambda _: None) -> str:
        """The digest that the run comes to when played again from its stored replies."""
        self._door.ration(self._visitor, "starts")
        run = self._founded(id)
        return self._await(
            replay(run.record, run.summary, Engine, lambda _, round: on_round(round.number))
        )


def _exchanges(run: Run, citizen: int, round: int) -> list[Exchange]:
    """Nobody remembers an interview from their future."""
    return [Exchange(*row) for row in run.record.interview(citizen) if row[0] <= round]


def citizen_of(state: State, id: int) -> Citizen:
    if id not in state.citizens:
        raise NotFound("There is no such citizen in this town.")
    return state.citizens[id]
