"""Where runs are played: on this machine's cores, on a Dask cluster, or against a model."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import loky

from mirosociety.errors import BadInput, Halt
from mirosociety.lab.costing import runs_at_once
from mirosociety.lab.journal import Journal
from mirosociety.lab.plan import Plan
from mirosociety.lab.trial import Outcome, Trial, play, version, work
from mirosociety.llm import Client

LIVES = 3  # of one run, whose worker may be killed under it
IDLE_SECONDS = 10  # then a worker leaves, even one whose parent was killed
CONNECT_SECONDS = 10
DESERTED_SECONDS = 60.0  # without any worker; Dask itself would wait for ever
CLUSTER_QUEUE = 1000
DYING = "Workers keep dying under one run; check their memory."


@dataclass(frozen=True)
class Crew:
    play: Callable[[Trial], Awaitable[Outcome]]
    at_once: int


def all_cores() -> int:
    """Those that this process may use, which in a container can be fewer than it sees."""
    return int(loky.cpu_count())


@asynccontextmanager
async def cores(count: int) -> AsyncIterator[Crew]:
    """Loky's workers, unlike the standard library's, do not run the caller's script again."""

    def hire() -> loky.ProcessPoolExecutor:
        deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
        return loky.ProcessPoolExecutor(
            count, timeout=IDLE_SECONDS, initializer=signal.signal, initargs=deaf
        )

    pool = hire()

    async def on_a_core(trial: Trial) -> Outcome:
        nonlocal pool
        for _ in range(LIVES):
            used = pool
            try:
                job = asyncio.wrap_future(used.submit(work, trial.model_dump_json(), version()))
                # Left alone on an interruption: loky ends its own jobs when it shuts down.
                job.add_done_callback(lambda job: job.exception())
                return Outcome.model_validate_json(await asyncio.shield(job))
            except loky.BrokenProcessPool:
                pool = hire() if pool is used else pool
        raise Halt("worker", DYING)

    try:
        yield Crew(on_a_core, count)
    finally:
        await asyncio.to_thread(pool.shutdown, kill_workers=True)


@asynccontextmanager
async def cluster(address: str) -> AsyncIterator[Crew]:
    """The scheduler gives the runs of a killed worker to another."""
    try:
        import distributed
    except ImportError:
        raise BadInput("A cluster needs Dask: pip install distributed") from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # it logs tracebacks
    try:
        client = await distributed.Client(  # type: ignore[no-untyped-call]
            address, asynchronous=True, set_as_default=False, timeout=CONNECT_SECONDS
        )
    except (OSError, ValueError):
        raise BadInput(f"No Dask scheduler answers at {address[:80]}.") from None

    async def on_a_worker(trial: Trial) -> Outcome:
        try:
            job = client.submit(work, trial.model_dump_json(), version(), key=f"run-{trial.key}")
            return Outcome.model_validate_json(await job)
        except distributed.KilledWorker:
            raise Halt("worker", DYING) from None
        except (distributed.client.FutureCancelledError, distributed.client.ClosedClientError):
            raise Halt("worker", "The Dask scheduler went away, or all its workers did.") from None
        except (ImportError, RuntimeError) as error:  # on a worker, and on the scheduler
            if not (isinstance(error, ImportError) or "deserialization" in str(error)):
                raise
            raise BadInput("Install MiroSociety on the Dask scheduler and every worker.") from None

    async def leave_if_deserted() -> None:
        empty = 0
        with suppress(OSError, RuntimeError):  # the runs hear of a lost scheduler themselves
            while empty < 10:
                await asyncio.sleep(DESERTED_SECONDS / 10)
                empty = 0 if await client.nthreads() else empty + 1
            await client.close()

    watch = asyncio.create_task(leave_if_deserted())
    try:
        if not await client.nthreads():
            raise BadInput(f"The Dask scheduler at {address[:80]} has no workers.")
        yield Crew(on_a_worker, CLUSTER_QUEUE)
    finally:
        watch.cancel()
        await client.close()


@asynccontextmanager
async def model(plan: Plan, payer: Client, journal: Journal) -> AsyncIterator[Crew]:
    """These runs wait on the endpoint and not on a core, so they share this process.

    No key thus leaves it, and every call is reserved from one purse.
    """
    assert payer.endpoint
    clients: dict[int, Client] = {}

    async def with_the_model(trial: Trial) -> Outcome:
        if trial.seed not in clients:
            clients[trial.seed] = payer.beside(journal.replies_of(trial.seed))
        return await play(trial, clients[trial.seed])

    yield Crew(with_the_model, runs_at_once(plan, payer.endpoint))
