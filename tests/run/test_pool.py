import os
import subprocess
import sys
import time
from collections import defaultdict
from functools import partial
from itertools import count, islice
from pathlib import Path

import psutil
import pytest

from kbp.core.errors import KbpError
from kbp.core.settings import Settings
from kbp.run.workers.choice import WORTH_A_WORKER, Workers
from kbp.run.workers.inline import run_inline
from kbp.run.workers.jobs import Done, Failure, Job
from kbp.run.workers.machine import capacity
from kbp.run.workers.pool import run_pool

RUNNERS = pytest.mark.parametrize("run", [run_inline, partial(run_pool, size=1), partial(run_pool, size=3)])


def jobs(*texts, seconds=30):
    return [Job(number, text, len(text), seconds) for number, text in enumerate(texts)]


def gather(outcomes):
    by_job = defaultdict(list)
    for number, outcome in outcomes:
        by_job[number].append("." if isinstance(outcome, Done) else outcome)
    return [by_job[number] for number in sorted(by_job)]


@RUNNERS
def test_each_job_gives_its_results_in_order_and_then_ends(run, standins):
    texts = [f"A{n}|NOISE" for n in range(60)]
    assert gather(run(standins.load_splitter, jobs(*texts))) == [[f"a{n}", "noise", "."] for n in range(60)]


@RUNNERS
def test_an_error_or_a_stall_ends_only_its_job(run, standins):
    assert gather(run(standins.load_splitter, jobs("A|REFUSE|B", "BUG", "STALL", "C", seconds=1))) == [
        ["a", Failure("it is refused", is_lasting=True)],
        [Failure("it met a fault in kbp (IndexError: out of range)")],
        [Failure("it stalled, and was stopped after 1 s")],
        ["c", "."],
    ]


def test_a_crashed_or_frozen_worker_is_replaced(standins):
    assert gather(run_pool(standins.load_splitter, jobs("A|CRASH", "B", "STALL IN C", "C", seconds=1), 1)) == [
        ["a", Failure("it crashed its worker (Killed)")],
        ["b", "."],
        [Failure("it stalled, and was stopped after 1 s")],
        ["c", "."],
    ]


def test_a_worker_killed_from_outside_loses_no_job(standins):
    before = set(psutil.Process().children())
    outcomes = run_pool(standins.load_splitter, jobs("A", "SLOW", "SLOW"), 1)
    first = next(outcomes)
    (worker,) = set(psutil.Process().children()) - before
    time.sleep(0.05)
    worker.kill()
    assert gather([first, *outcomes]) == [["a", "."], ["slow", "."], ["slow", "."]]


@RUNNERS
def test_the_time_limit_is_for_each_result(run, standins):
    assert gather(run(standins.load_splitter, jobs("|".join(["SLOW"] * 5), seconds=1))) == [["slow"] * 5 + ["."]]


@RUNNERS
def test_a_fault_of_the_settings_ends_the_run(run, standins):
    for task in (standins.load_nothing, standins.load_splitter):
        with pytest.raises(KbpError, match="the model is missing"):
            list(run(task, jobs("A", "FATAL", "B")))


def test_a_worker_that_cannot_start_is_not_blamed_on_a_document(standins):
    with pytest.raises(KbpError, match=r"could not start \(exit status 3\)"):
        list(run_pool(standins.load_fatally, jobs("A"), 2))


def test_jobs_are_drawn_as_needed_and_closing_ends_the_workers(standins):
    before, numbers = set(psutil.Process().children()), count()
    outcomes = run_pool(standins.load_splitter, (Job(n, "STALL" if n == 30 else "A", 1, 60) for n in numbers), 2)
    assert len(list(islice(outcomes, 200))) == 200
    outcomes.close()
    assert next(numbers) < 130
    assert set(psutil.Process().children()) <= before


def test_workers_end_when_their_parent_is_killed():
    script = """
import standins, time
from kbp.run.workers.jobs import Job
from kbp.run.workers.pool import run_pool
for _ in run_pool(standins.load_splitter, [Job(0, "A", 1, 1), Job(1, "B|STALL", 1, 1)], 2):
    print(flush=True)
    time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=Path(__file__).parent, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        workers = psutil.Process(parent.pid).children()
        parent.kill()
    assert workers
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(workers, timeout=5)[1])


@pytest.mark.parametrize(
    ("workers", "cores", "size", "is_inline"),
    [(None, 8, 10, True), (None, 1, WORTH_A_WORKER, True), (None, 2, WORTH_A_WORKER, False), (1, 8, 10, False)],
)
def test_processes_start_only_when_they_pay_or_are_asked_for(standins, monkeypatch, workers, cores, size, is_inline):
    monkeypatch.setattr("kbp.run.workers.choice.capacity", lambda: cores)
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    for (process, threads, _), _ in gather(
        Workers(workers).run(standins.load_reporter, Settings(), jobs(*"abc"), [size] * 3)
    ):
        assert (process == os.getpid(), threads) == (is_inline, "8" if is_inline else "1")


@pytest.mark.parametrize(
    ("cpu", "memory", "expected"),
    [("max 100000", "max", 3), ("150000 100000", "max", 2), ("max 100000", "1500000000", 1)],
)
def test_capacity_heeds_affinity_and_the_containers_limits(tmp_path, monkeypatch, cpu, memory, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 4, 5}, raising=False)
    (tmp_path / "cpu.max").write_text(cpu)
    (tmp_path / "memory.max").write_text(memory)
    assert capacity(tmp_path) == expected
