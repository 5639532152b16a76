"""Proofs from Python: here, and on a real Dask cluster on loopback."""

import json
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import boggle
import boggle.cluster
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

    def start(module, *arguments):
        command = [
            sys.executable,
            "-m",
            f"distributed.cli.{module}",
            "--host=127.0.0.1",
            "--no-dashboard",
            "--dashboard-address=127.0.0.1:0",
        ]
        started.append(
            subprocess.Popen([*command, *arguments], cwd=tmp_path, stderr=subprocess.DEVNULL)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_a_worker_is_killed_in_mid_proof(solver, expected, start, tmp_path):
    file = tmp_path / "scheduler.json"
    start("dask_scheduler", "--port=0", f"--scheduler-file={file}")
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
        boggle.cluster.prove(
            solver, address, state=state, timeout=100, on_progress=on_progress, **QUESTION
        )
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


def test_a_stopped_proof_goes_on(solver, expected, tmp_path):
    with pytest.raises(boggle.Incomplete):
        solver.prove(state=tmp_path, timeout=0.2, **QUESTION)
    with pytest.raises(boggle.Error, match="different proof"):
        solver.prove(state=tmp_path, size=3, at_least=1)
    assert solver.prove(state=tmp_path, **QUESTION) == expected
    hours, low, high, sampled = solver.estimate_proof(size=2)
    assert 0 < low <= hours <= high and sampled > 0
