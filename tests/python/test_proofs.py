"""Proofs from Python: here, and on a real Dask cluster on loopback."""

import json
import os
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import boggle
import boggle.cluster
import dask
import pytest

PROGRAM = Path(sysconfig.get_path("scripts")) / "boggle"
WORDS = Path(__file__).parent / "../releases/3efca51/words.txt"
QUESTION = {"size": (3, 3), "at_least": 235}
pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.fixture(scope="module")
def solver():
    return boggle.Solver(WORDS)


@pytest.fixture(scope="module")
def expected(solver):
    boards = solver.prove(**QUESTION)
    assert len(boards) > 1
    return boards


@pytest.fixture
def start(tmp_path):
    started = []

    def start(module, *arguments, env=None):
        command = [
            sys.executable,
            "-m",
            f"distributed.cli.{module}",
            "--host=127.0.0.1",
            "--no-dashboard",
            "--dashboard-address=127.0.0.1:0",
        ]
        started.append(
            subprocess.Popen(
                [*command, *arguments], cwd=tmp_path, env=env, stderr=subprocess.DEVNULL
            )
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def client():
    local = {"host": "tcp://127.0.0.1", "dashboard_address": None, "processes": False}
    with boggle.cluster.distributed.Client(
        n_workers=1, threads_per_worker=2, memory_limit="1GiB", **local
    ) as client:
        yield client


def test_a_worker_is_killed_and_the_scheduler_lacks_the_package(solver, expected, start, tmp_path):
    file = tmp_path / "scheduler.json"
    (tmp_path / "bare").mkdir()
    (tmp_path / "bare/boggle.py").write_text("raise ImportError")
    bare = {**os.environ, "PYTHONPATH": str(tmp_path / "bare")}
    start("dask_scheduler", "--port=0", f"--scheduler-file={file}", env=bare)
    while not file.exists() or not file.read_text().strip().endswith("}"):
        time.sleep(0.1)
    address = json.loads(file.read_text())["address"]
    workers = [start("dask_worker", address, "--nthreads=1", "--no-nanny") for _ in range(2)]
    with boggle.cluster.distributed.Client(address) as client:
        client.wait_for_workers(2, timeout=60)
    killed_at = []

    def on_progress(progress):
        if progress.share > 0.1 and not killed_at:
            killed_at.append(progress.share)
            workers[0].kill()

    state = tmp_path / "state"
    assert (
        boggle.cluster.prove(solver, address, state=state, on_progress=on_progress, **QUESTION)
        == expected
    )
    assert killed_at[0] < 0.9

    # The program finds nothing left to do, even with no time to do it in.
    command = [
        PROGRAM,
        "prove",
        "--size=3x3",
        "--at-least=235",
        "--dict",
        WORDS,
        "--state",
        state,
        "--timeout=1e-9",
    ]
    printed = subprocess.check_output(command, text=True)
    assert printed == "".join(f"{board}\t{points}\t{words}\n" for board, points, words in expected)


def test_a_local_cluster_by_default(solver):
    question = {"template": "s??/?[a|e]t", "goal": "words"}
    assert boggle.cluster.prove(solver, **question) == solver.prove(**question) != []


def fail_above(megabytes, monkeypatch):
    """Returns a list of the memory that each task is given. Those with too much fail."""
    given, proof_of = [], boggle.cluster._proof_of

    def failing(job, own):
        given.append(own)
        if own > megabytes:
            raise MemoryError
        return proof_of(job, own)

    monkeypatch.setattr("boggle.cluster._proof_of", failing)
    return given


def test_memory_follows_the_workers_and_shrinks_until_it_fits(solver, client, monkeypatch):
    given = fail_above(60, monkeypatch)
    assert boggle.cluster.prove(solver, client, size=2) == solver.prove(size=2)
    assert set(given) == {214, 107, 53}


def test_a_part_that_kills_its_worker_is_tried_again_with_less(solver):
    def die_above(megabytes):
        proof_of = boggle.cluster._proof_of
        boggle.cluster._proof_of = lambda job, own: (
            os._exit(1) if own > megabytes else proof_of(job, own)
        )

    class Fragile(boggle.cluster.distributed.WorkerPlugin):
        def setup(self, worker):
            die_above(50)

    local = {"host": "tcp://127.0.0.1", "dashboard_address": None, "n_workers": 1}
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        boggle.cluster.distributed.Client(threads_per_worker=1, **local) as client,
    ):
        client.register_plugin(Fragile())
        question = {"template": "c?/t?", "memory": 100}
        assert boggle.cluster.prove(solver, client, **question) == solver.prove(**question)


def test_a_cluster_that_gives_up_or_is_interrupted_has_a_partial(solver, client, monkeypatch):
    def interrupt(progress):
        if progress.share > 0:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as interrupted:
        boggle.cluster.prove(solver, client, size=2, at_least=0, on_progress=interrupt)
    assert interrupted.value.partial
    with pytest.raises(boggle.Incomplete, match="not complete"):
        boggle.cluster.prove(solver, client, size=2, timeout=1e-9)
    fail_above(0, monkeypatch)
    with pytest.raises(boggle.Incomplete) as raised:
        boggle.cluster.prove(solver, client, size=2)
    assert (raised.value.code, raised.value.partial) == ("workers-killed", [])


def test_shards_add_up(solver, client, tmp_path):
    assert solver.prove(size=2, state=tmp_path, shard="1/2") == []
    assert boggle.cluster.prove(solver, client, size=2, state=tmp_path, shard="2/2") == []
    assert solver.prove(size=2, state=tmp_path, timeout=1e-9) == solver.prove(size=2)


def test_a_stopped_proof_goes_on(solver, expected, tmp_path):
    solver.prove(state=tmp_path, shard="1/3", **QUESTION)
    with pytest.raises(boggle.Incomplete):
        solver.prove(state=tmp_path, timeout=1e-9, **QUESTION)
    with pytest.raises(boggle.Error, match="different proof"):
        solver.prove(state=tmp_path, size=3, at_least=1)
    assert solver.prove(state=tmp_path, **QUESTION) == expected
    hours, low, high, sampled = solver.estimate_proof(size=2)
    assert 0 < low <= hours <= high and sampled > 0
