"""Living in a run as one of its citizens, a turn at a time."""

from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter, ValidationError

from mirosociety.arenas.playbill import playbill
from mirosociety.engine.round import Engine
from mirosociety.errors import BadInput, Halt
from mirosociety.game.budgets import stored_budget
from mirosociety.game.directing import Directing
from mirosociety.game.watching import citizen_of
from mirosociety.knowledge.index import index_of
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.llm.text import one_line
from mirosociety.minds import intent
from mirosociety.minds.lore import informed
from mirosociety.runner.run import Run
from mirosociety.story import visit
from mirosociety.story.ledger import Ledger, Player
from mirosociety.story.visit import Outcome, Sight
from mirosociety.world.clock import days
from mirosociety.world.inputs import Act, Arrival, Intervention
from mirosociety.world.phrases import say

MOST_TYPED = 500  # characters
MOST_KEPT = 50  # turns


@dataclass(slots=True)
class Visit:
    citizen: int
    name: str
    turns: list[Outcome] = field(default_factory=list)


VISIT = TypeAdapter(Visit)


class Inside(Directing):
    def join(self, id: str, name: str = "", role: str = "", citizen: int | None = None) -> Sight:
        """Arrive as a newcomer, or take over a `citizen`. The run then waits for each turn."""
        run = self._at_rest(id)
        state = self._next(run).state
        if citizen is None:
            if playbill(state.staging).by_turns:
                raise BadInput(
                    "This game has no seat for a newcomer; take over one of its citizens."
                )
            name, role = one_line(name), one_line(role) or visit.trades(state)[0]
            if any(name.casefold() == other.name.casefold() for other in state.residents):
                raise BadInput(f"{name} already lives here; choose another name.")
            makes = {it.name.casefold(): it.makes for it in state.town.roles}
            try:
                arrival = Arrival(name=name, role=role, makes=makes.get(role.casefold(), "money"))
            except ValidationError:
                raise BadInput(
                    "Give a name, and a role if you like, of up to 80 characters."
                ) from None
            text = say(state.town.language, "{name} has come to live here.").format(name=name)
            self._submit(run, state, Intervention(text=text, effects=[arrival]), None)
            citizen = max(state.citizens) + 1
        elif citizen_of(state, citizen).gone:
            raise BadInput("That citizen has left the town.")
        else:
            name = state.name(citizen)
        _keep(run, Visit(citizen, name))
        return self.look(id)

    def visit(self, id: str) -> Visit | None:
        """Whom the caller plays in this run, with their latest turns."""
        return _visit(self._owned(id))

    def look(self, id: str) -> Sight:
        run = self._at_rest(id)
        index, brief = index_of(run.record), run.order.brief
        premise = index and brief and brief.outlook and index.canon.premises[brief.outlook].text
        return visit.sight(self._view(run), premise or "")

    def act(self, id: str, words: str) -> Outcome:
        """Play one round. After a slash, or with no model, the words are an order from the menu."""
        if not 0 < len(typed := one_line(words)) <= MOST_TYPED:
            raise BadInput(f"Type what you do, in up to {MOST_TYPED} characters.")
        run = self._at_rest(id)
        view, with_model = self._view(run), run.order.played_by_model
        if with_model and not typed.startswith("/"):
            minded = informed(view, index_of(run.record), typed)
            choice = self._asking(run, lambda client: intent.read(client, minded, typed))
        else:
            choice = intent.parse(view, typed.removeprefix("/"))

        async def take() -> None:
            if run.active or run.summary.rounds + 1 != view.round:
                raise BadInput("The town has moved on since you looked; try again.")
            # Nothing plays until this coroutine ends, so a refused step leaves no act behind.
            await self._go(run, stored_budget(run), paced=True, step=True)
            run.reader.skip_to = view.round + 1  # so scenes, which a player does not see, are few
            try:
                run.submit(Act(citizen=view.me.id, typed=typed, choice=choice))
            except BadInput:
                run.pause()
                raise

        self._await(take())
        self._await(run.idle.wait())
        if run.summary.rounds < view.round:
            raise BadInput(f"The run paused before your turn was played. {run.summary.message}")
        return self._told(run, view, typed)

    def _told(self, run: Run, view: View, typed: str) -> Outcome:
        state, stay = self._snapshot(run.record, view.round), _visit(run)
        assert stay
        ((_, events),) = run.record.events(view.round, view.round)
        turn = visit.outcome(Stage(state), view.me.id, typed, events)
        if run.order.played_by_model:
            before = stay.turns[-1].narration if stay.turns else ""
            prompt, client = visit.narration_prompt(view, turn, before), self._connect(run)
            ledger, player = Ledger.of(run.record), Player(view.me.id, view.me.name)
            try:
                text = self._await(
                    ledger.tell(client, prompt, turn.round, player)
                    if ledger
                    else client.write(prompt)
                )
            except Halt:  # the turn stands, and the next one will meet the same fault
                text = None
            turn = replace(turn, narration=text or "")
        _keep(run, replace(stay, turns=[*stay.turns, turn][-MOST_KEPT:]))
        return turn

    def _at_rest(self, id: str) -> Run:
        """Paused, with the reader brought up to where the engine is."""
        run, _ = self._unfinished(id)

        async def rest() -> None:
            run.pause()
            await run.idle.wait()
            run.reader.round = run.summary.rounds

        self._await(rest())
        run.check_unfinished()
        return run

    def _next(self, run: Run) -> Stage:
        """The coming round's opening, played on a spare state: the engine will come to the same."""
        state = run.record.state(run.summary.rounds)
        assert state
        return Engine(state, None, days(run.summary.days)).begin(run.record.inputs(state.round + 1))

    def _view(self, run: Run) -> View:
        if not (stay := _visit(run)):
            raise BadInput("Join this town first.")
        stage = self._next(run)
        if (me := citizen_of(stage.state, stay.citizen)).gone:
            raise BadInput(f"{me.name} has left the town; join as someone else.")
        return informed(playbill(stage.state.staging).eyes(stage).view(me), index_of(run.record))


def _visit(run: Run) -> Visit | None:
    return VISIT.validate_json(stored) if (stored := run.record.fact("visit")) else None


def _keep(run: Run, stay: Visit) -> None:
    run.record.set_fact("visit", VISIT.dump_json(stay).decode())
