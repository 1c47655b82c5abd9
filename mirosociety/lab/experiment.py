"""An experiment, from a notebook or the command line."""

from pathlib import Path
from typing import Any, Self

from mirosociety.errors import BadInput
from mirosociety.game import Game
from mirosociety.game.budgets import with_limits
from mirosociety.genesis.order import whole_number
from mirosociety.lab import workers as hire
from mirosociety.lab.conducting import OnProgress, conduct, finish
from mirosociety.lab.costing import Cost, cost
from mirosociety.lab.design import Design, read_design
from mirosociety.lab.doubting import doubt
from mirosociety.lab.journal import journal_path, open_journal
from mirosociety.lab.plan import Plan
from mirosociety.lab.result import Result
from mirosociety.llm import Budget, Client, Endpoint
from mirosociety.settings import Settings

MOST_WORKERS = 256


class Experiment:
    """Takes the fields of an experiment file. Nothing is played or spent until `run`."""

    def __init__(self, plan: Plan | None = None, /, **fields: Any) -> None:
        self.plan = plan or Design.of(fields).plan()
        self.plan.unfelt()  # refuses arms that cannot be told apart

    @classmethod
    def read(cls, path: str | Path, **fields: Any) -> Self:
        """From a file, with `fields` in place of its own."""
        return cls(**read_design(Path(path)) | fields)

    @classmethod
    def on(cls, game: Game, id: str, rule: int | None = None, **fields: Any) -> Self:
        """Whether a run's rule matters; with none named, a fork's change or else all the rules."""
        return cls(doubt(game, id, rule, **fields))

    def cost(
        self,
        *,
        workers: int | None = None,
        max_dollars: float | None = None,
        max_tokens: int | None = None,
    ) -> Cost:
        """Of all its runs, whether or not some are finished."""
        budget = with_limits(Budget(), max_dollars, max_tokens)
        return cost(self.plan, self._endpoint(Settings.load()), budget, self._cores(workers))

    def run(
        self,
        *,
        workers: int | None = None,
        scheduler: str | None = None,
        max_dollars: float | None = None,
        max_tokens: int | None = None,
        fresh: bool = False,
        on_progress: OnProgress = lambda done, runs: None,
    ) -> Result:
        """Runs that an earlier call finished are not played again, unless `fresh`."""
        plan, settings = self.plan, Settings.load()
        budget, cores = with_limits(Budget(), max_dollars, max_tokens), self._cores(workers)
        endpoint = self._endpoint(settings)
        if endpoint and scheduler:
            raise BadInput(
                "Runs with a model stay on this machine, with its key; leave out the scheduler."
            )

        async def run() -> Result:
            try:
                with open_journal(await journal_path(settings, plan, endpoint), fresh) as journal:
                    if endpoint:
                        crew = hire.model(plan, Client(endpoint, journal.replies, budget), journal)
                    else:
                        crew = hire.cluster(scheduler) if scheduler else hire.cores(cores)
                    return await conduct(plan, journal, crew, on_progress, endpoint)
            finally:
                if endpoint:
                    await endpoint.close()

        return finish(run())

    def _endpoint(self, settings: Settings) -> Endpoint | None:
        return Endpoint.from_settings(settings) if self.plan.mind == "model" else None

    def _cores(self, workers: int | None) -> int:
        if workers is not None:
            return whole_number("The number of workers", workers, 1, MOST_WORKERS)
        return min(hire.all_cores(), self.plan.runs)
