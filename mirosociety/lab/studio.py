"""The experiments that a page has asked for. They run in the background, and guests take turns."""

import asyncio
import logging
import threading
from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from mirosociety.errors import BadInput, Halt
from mirosociety.game import Game
from mirosociety.game.lending import Means
from mirosociety.lab import workers
from mirosociety.lab.conducting import conduct
from mirosociety.lab.costing import Cost, cost
from mirosociety.lab.doubting import doubt
from mirosociety.lab.journal import FORMAT, Journal, journal_path, open_journal
from mirosociety.lab.plan import Plan
from mirosociety.lab.result import Result
from mirosociety.llm import Budget, Client
from mirosociety.settings import Settings
from mirosociety.store.database import Database

MOST_WAITING, MOST_KEPT = 6, 40
FEWEST_SEEDS = 5
GUEST_CITIZEN_DAYS = 30_000  # 20 seeds of two towns of 25, for 30 days
GUEST_SECONDS = {"instinct": 180, "model": 900}

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Size:
    seeds: int
    days: int  # at most


SIZES = {"instinct": Size(20, 90), "model": Size(6, 3)}


@dataclass
class Inquiry:
    plan: Plan
    rule: int | None
    accounts: set[str]  # of the guest who asked
    # A guest's journal takes none of the site's disk, and lasts for another try at the same plan.
    journal: Journal | None
    job: Future[None] = field(default_factory=Future)
    done: int | None = None  # runs; none while it waits its turn
    result: Result | None = None
    failure: str = ""

    @property
    def busy(self) -> bool:
        return not self.job.done()


class Studio:
    """For one Game. Each method takes the caller's view of it, which does the checking."""

    def __init__(self) -> None:
        self._inquiries: dict[tuple[str, str], Inquiry] = {}  # by guest and run
        self._lock = threading.Lock()
        self._lanes = {mind: asyncio.Lock() for mind in SIZES}

    def cost(self, game: Game, id: str, rule: int | None, mind: str) -> tuple[Plan, Cost]:
        plan, means = _prepare(game, id, rule, mind)
        return plan, cost(plan, means.endpoint, Budget(), _cores(means))

    def begin(self, game: Game, id: str, rule: int | None, mind: str) -> None:
        plan, means = _prepare(game, id, rule, mind)
        key, accounts = _key(means, id), set(means.guest.accounts if means.guest else ())
        with self._lock:
            busy = [it for it in self._inquiries.values() if it.busy]
            before = self._inquiries.get(key)
            if (before and before.busy) or any(it.accounts & accounts for it in busy):
                raise BadInput("An experiment of yours is under way; wait for it, or stop it.")
            if len(busy) >= MOST_WAITING:
                raise BadInput("Too many experiments are waiting; try again in a few minutes.")
            journal = before.journal if before and before.plan == plan else None
            if means.guest and not journal:
                journal = Journal(Database(Path(":memory:"), FORMAT))
            inquiry = Inquiry(plan, rule, accounts, journal)
            inquiry.job = game.send(self._pursue(inquiry, means, game.settings))
            self._inquiries.pop(key, None)
            self._inquiries[key] = inquiry
            for old in [key for key, it in self._inquiries.items() if not it.busy][:-MOST_KEPT]:
                del self._inquiries[old]

    def latest(self, game: Game, id: str) -> Inquiry | None:
        return self._inquiries.get(_key(game.means(id, False), id))

    def stop(self, game: Game, id: str) -> None:
        if inquiry := self.latest(game, id):
            inquiry.job.cancel()

    async def _pursue(self, inquiry: Inquiry, means: Means, settings: Settings) -> None:
        mind = inquiry.plan.mind
        try:
            async with (
                self._lanes[mind],
                asyncio.timeout(GUEST_SECONDS[mind] if means.guest else None),
            ):
                inquiry.result = await _conduct(inquiry, means, settings)
        except (BadInput, Halt) as stop:
            inquiry.failure = str(stop)
        except TimeoutError:
            inquiry.failure = "It took longer than this site allows. Ask again to go on with it."
        except Exception as error:
            log.exception("An experiment failed")
            inquiry.failure = f"It stopped on an internal error ({type(error).__name__})."


async def _conduct(inquiry: Inquiry, means: Means, settings: Settings) -> Result:
    plan, endpoint = inquiry.plan, means.endpoint

    def advance(done: int, _: int) -> None:
        inquiry.done = done

    with (
        nullcontext(inquiry.journal)
        if inquiry.journal
        else open_journal(await journal_path(settings, plan, endpoint))
    ) as journal:
        payer = Client(endpoint, journal.replies, Budget())
        payer.allowance = means.allowance
        crew = workers.model(plan, payer, journal) if endpoint else workers.cores(_cores(means))
        return await conduct(plan, journal, crew, advance, endpoint)


def _prepare(game: Game, id: str, rule: int | None, mind: str) -> tuple[Plan, Means]:
    """The run's own length, within the size for this mind. A guest's may lose seeds, then days."""
    if mind not in SIZES:
        raise BadInput("The mind must be instinct or model.")
    means, whole = game.means(id, mind == "model"), doubt(game, id, rule, seeds=FEWEST_SEEDS)
    seeds, length = SIZES[mind].seeds, min(whole.length, SIZES[mind].days)
    if means.guest:
        room = GUEST_CITIZEN_DAYS * whole.seeds // whole.citizens  # in seeds times days
        seeds = max(FEWEST_SEEDS, min(seeds, room // length))
        length = max(1, min(length, room // seeds))
    plan = whole.model_copy(update={"seeds": seeds, "days": whole.first_day + length, "mind": mind})
    plan.unfelt()  # refuses arms that cannot be told apart
    return plan, means


def _cores(means: Means) -> int:
    return 1 if means.guest else workers.all_cores()


def _key(means: Means, id: str) -> tuple[str, str]:
    return means.guest.id if means.guest else "", id
