"""The same situations for every model, put in the prompts of a real run and judged by the engine."""

import time
from contextlib import closing
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from mirosociety.arenas.playbill import offered, playbill, possible
from mirosociety.engine.round import Engine
from mirosociety.engine.turns import take_turn
from mirosociety.errors import BadInput, Halt
from mirosociety.game.budgets import with_limits
from mirosociety.genesis import scenario_file
from mirosociety.genesis.order import whole_number
from mirosociety.lab import labelled
from mirosociety.lab.conducting import OnProgress, finish
from mirosociety.lab.plan import Arm
from mirosociety.lab.scorecard import Marks, Scorecard
from mirosociety.lab.sense import Circumstances, echoes, likeness
from mirosociety.lab.trial import Trial
from mirosociety.law.stage import Stage
from mirosociety.law.view import View
from mirosociety.llm import Budget, Client, Endpoint
from mirosociety.minds import deliberation
from mirosociety.minds.reading import read_rules, sentences
from mirosociety.settings import Settings
from mirosociety.store.database import Database
from mirosociety.store.replies import Replies, Reply, Usage
from mirosociety.world.scenario import Scenario

SEED = 7_000_000  # far from the seeds that people play and train on
MOST_DECISIONS, MOST_POPULATION, MOST_PROMPT = 1000, 25, 20_000
USUAL = "{system}"
MARKET_EVERY = 3  # so that there are trades to judge


@dataclass(frozen=True)
class Situation:
    stage: Stage
    view: View


async def situation(scenario: Scenario, number: int) -> Situation:
    """One citizen about to choose, in a town that instinct has played for a few days."""
    small = {"population": min(scenario.usual_population, MOST_POPULATION)}
    arm = Arm(scenario=scenario.model_copy(update=small))
    state = await Trial(arm=arm, seed=SEED + number, days=scenario.days).opening()
    engine, bill = Engine(state, None, 0), playbill(state.staging)
    for _ in range(0 if bill.by_turns else 3 + number % 10):
        await engine.play()
    stage = engine.begin(())
    people = state.luck(0, "exam").shuffled(state.residents)

    def promise(view: View) -> tuple[bool, bool, bool]:
        for_sale = {item for face in view.company for item in face.looks.spares}
        tempted = bool(for_sale & {view.me.makes, *view.lacks}) and number % MARKET_EVERY == 0
        return len(offered(view, possible(view))) > 1, tempted, bool(view.company)

    return Situation(stage, max(map(bill.eyes(stage).view, people), key=promise))


class OneCall(Replies):
    """Every reply after the first is blank. A weak model's retries at a rule take minutes."""

    _answered = False

    def find(self, key: str) -> Reply | None:
        return Reply("") if self._answered else None

    def keep(self, key: str, kind: str, reply: Reply, usage: Usage) -> None:
        self._answered = True
        super().keep(key, kind, reply, usage)


class Examiner:
    """One call at a time, so that each can be timed and counted."""

    def __init__(self, endpoint: Endpoint, database: Database, budget: Budget) -> None:
        self._endpoint, self._database, self._budget = endpoint, database, budget
        self._replies = Replies(database)
        self._said = ""
        self.paper = sha256()  # of all that was asked, apart from the system prompt

    async def decide(self, at: Situation, prompt: str, source: str) -> Marks:
        view, known = at.view, Circumstances.of(at.view)
        pending = deliberation.question(view, view.round)
        self.paper.update(pending.user.encode())
        pending = replace(pending, system=prompt.replace(USUAL, pending.system))
        before, began = self._replies.usage(), time.perf_counter()
        decision = await deliberation.ask(
            self._client(self._replies), pending, playbill(view.staging)
        )
        after = self._replies.usage()
        marks: Marks = {
            "valid": decision is not None and after.calls - before.calls == 1,
            "seconds": time.perf_counter() - began,
            "tokens": _tokens(after) - _tokens(before),
        }
        if not after.unpriced_tokens:
            marks["dollars"] = 1000 * (after.dollars - before.dollars)
        if not decision:
            return marks | {"legal": False, "concrete": False}
        choice = deliberation.adopt(view, pending, decision)
        marks["contradictions"] = known.contradicts(choice)
        if (foolish := known.foolish(choice)) is not None:
            marks["foolish"] = foolish
        if text := f"{choice.thought} {choice.words}".strip():
            marks["repetition"] = echoes(choice, pending.system + pending.user + self._said)
            marks["style"] = likeness(text, source)
            self._said += f" {text}"
        turn = take_turn(at.stage, view, choice)
        return marks | {"legal": turn.kind != "refused", "concrete": known.concrete(turn)}

    async def read(self, case: labelled.Case) -> Marks:
        self.paper.update(case.text.encode())
        try:
            rules = await read_rules(self._client(OneCall(self._database)), sentences(case.text))
        except Halt as halt:
            if halt.cause != "model":
                raise
            return {"rules": False}
        return {"rules": labelled.is_correct(case, rules)}

    def _client(self, replies: Replies) -> Client:
        """A new one each time: many bad replies in a row are a score here, not a reason to halt."""
        return Client(self._endpoint, replies, self._budget)


def evaluate(
    *,
    model: str | None = None,
    prompt: str = USUAL,
    source: str | None = None,
    scenario: Scenario | None = None,
    decisions: int = 24,
    rules: int = 12,
    max_dollars: float | None = None,
    max_tokens: int | None = None,
    on_progress: OnProgress = lambda done, questions: None,
) -> Scorecard:
    """Score the configured endpoint, or another `model` at it.

    `prompt` replaces the system prompt of a decision; "{system}" in it stands for the usual one.
    """
    cases = labelled.load()
    decisions = whole_number("The number of decisions", decisions, 1, MOST_DECISIONS)
    rules = whole_number("The number of rules", rules, 0, len(cases))
    if len(prompt) > MOST_PROMPT:
        raise BadInput(f"A prompt may have at most {MOST_PROMPT:,} characters.")
    towns = [scenario] if scenario else [*map(scenario_file.preset, scenario_file.TOWNS)]
    source = source or " ".join(b for town in towns for p in town.cast for b in p.beliefs)
    budget, endpoint = with_limits(Budget(), max_dollars, max_tokens), _endpoint(model)
    texts = [cases[row * len(cases) // rules] for row in range(rules)]

    async def sit(database: Database) -> Scorecard:
        examiner, marks = Examiner(endpoint, database, budget), list[Marks]()
        examiner.paper.update(source.encode())
        try:
            for it in endpoint.all:  # or the first decision would be timed with the loading
                await it.open()
            for number in range(decisions):
                on_progress(len(marks), decisions + rules)
                at = await situation(towns[number % len(towns)], number)
                marks.append(await examiner.decide(at, prompt, source))
            for case in texts:
                on_progress(len(marks), decisions + rules)
                marks.append(await examiner.read(case))
        finally:
            await endpoint.close()
        name = " + ".join(dict.fromkeys(it.name for it in endpoint.all))
        return Scorecard(model=name, prompt=prompt, paper=examiner.paper.hexdigest(), marks=marks)

    with closing(Database(Path(":memory:"))) as database:
        return finish(sit(database))


def _endpoint(model: str | None) -> Endpoint:
    settings = Settings.load()
    if model:
        settings = settings.with_model(**{"model" if settings.base_url else "local_model": model})
    return Endpoint.from_settings(settings)


def _tokens(usage: Usage) -> int:
    return usage.prompt_tokens + usage.completion_tokens
