"""Real processes, and a real Dask scheduler on loopback."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from mirosociety import Experiment
from mirosociety.errors import BadInput, Halt
from mirosociety.lab import trial, workers
from tests.conftest import need
from tests.lab.conftest import SMALL
from tests.towns import command, summary_of

STUDY = SMALL | {"seeds": 6, "days": 6}
REAL_CORES = workers.cores


@pytest.fixture
def expected(played, monkeypatch):
    """The table when played in this process."""
    table = Experiment(**STUDY).run().table
    monkeypatch.setattr(workers, "cores", REAL_CORES)
    return table


def test_a_killed_core_loses_nothing(expected, monkeypatch):
    pools, hire = [], workers.loky.ProcessPoolExecutor

    def noted(*arguments, **options):
        pools.append(hire(*arguments, **options))
        return pools[-1]

    def kill(done, runs):
        if done == 2:
            os.kill(next(iter(pools[0]._processes)), signal.SIGTERM)

    monkeypatch.setattr(workers.loky, "ProcessPoolExecutor", noted)
    assert Experiment(**STUDY).run(workers=2, fresh=True, on_progress=kill).table.equals(expected)
    assert len(pools) == 2


def test_a_cluster_gives_the_same_table_though_a_worker_is_killed(expected, tmp_path, monkeypatch):
    try:
        from distributed import Client, LocalCluster
    except ImportError:
        need("Dask is not installed.")

    with LocalCluster(
        n_workers=0, host="127.0.0.1", processes=True, dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster, Client(cluster, set_as_default=False) as client:  # fmt: skip
        address = cluster.scheduler_address
        with pytest.raises(BadInput, match="has no workers"):
            Experiment(**STUDY).run(scheduler=address, fresh=True)
        (elsewhere := tmp_path / "elsewhere").mkdir()
        line = f"-m distributed.cli.dask_worker {address} --host 127.0.0.1 --nthreads 1 --no-nanny"
        line += " --no-dashboard --dashboard-address 127.0.0.1:0"
        env = os.environ | {"DATABASE_DIR": str(elsewhere)}
        crew = [
            subprocess.Popen([sys.executable, *line.split()], cwd=elsewhere, env=env)
            for _ in range(2)
        ]
        try:
            client.wait_for_workers(2, timeout=120)
            result = Experiment(**STUDY).run(
                scheduler=address, on_progress=lambda done, _: done == 1 and crew[0].kill()
            )
            assert result.table.equals(expected) and len(client.nthreads()) == 1
            assert not list(elsewhere.iterdir())

            monkeypatch.setattr(workers, "DESERTED_SECONDS", 0.1)
            with pytest.raises(Halt, match=r"all its workers did\. \d+ of"):
                Experiment(**STUDY | {"seeds": 40}).run(
                    scheduler=address, fresh=True, on_progress=lambda n, _: n and crew[1].kill()
                )
        finally:
            for worker in crew:
                worker.kill()
                worker.wait()


@pytest.mark.parametrize(
    "error", [ModuleNotFoundError(), RuntimeError("Error during deserialization of the task graph")]
)
def test_a_cluster_without_mirosociety_gets_a_sentence(error, monkeypatch):
    try:
        from distributed import LocalCluster
    except ImportError:
        need("Dask is not installed.")

    def fail(*_):
        raise error

    monkeypatch.setattr(workers, "work", fail)
    with LocalCluster(
        n_workers=1, host="127.0.0.1", processes=False, protocol="tcp://", dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster, pytest.raises(BadInput, match="Install MiroSociety"):  # fmt: skip
        Experiment(**STUDY).run(scheduler=cluster.scheduler_address)


def test_a_worker_of_another_version_refuses():
    with pytest.raises(BadInput, match="another version"):
        trial.work("{}", "0")


def test_the_command_shows_the_cost_first_and_writes_the_tables():
    arms = {"none": {"rules": []}, "some": {"without": [1]}, "all": {}}
    Path("study.yaml").write_text(json.dumps(SMALL | {"arms": arms}), encoding="utf-8")
    process = command("experiment", "study.yaml", "--out", "tables", "--json", "--control", "all")
    assert process.stderr.readline().startswith("9 runs on instinct: free")
    summary = summary_of(process)
    assert (summary["control"], summary["model"]) == ("all", None)
    kept = json.loads(Path("tables/experiment.json").read_bytes())
    assert kept["code"] == trial.version() and list(kept.pop("plan")["arms"]) == [
        "all",
        "none",
        "some",
    ]
    assert kept == summary
    effects = pd.read_csv("tables/effects.csv")
    assert list(effects.effect) == pytest.approx([row["effect"] for row in summary["effects"]])
    assert list(pd.read_csv("tables/table.csv")) == ["arm", "seed", "day", "outcome", "value"]
