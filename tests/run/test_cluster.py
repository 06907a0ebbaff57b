"""The test on a real cluster is slow: it runs with KBP_TEST_RAY=1."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from kbp.core.errors import KbpError
from kbp.core.settings import Settings
from kbp.run.workers.cluster import RemoteWorker, pack, run_on_ray
from kbp.run.workers.jobs import Failure, make_job
from kbp.store.keys import pipeline_key


def ask(worker, *texts):
    jobs = [make_job(number, text, 1) for number, text in enumerate(texts)]
    return pickle.loads(worker({"jobs": pickle.dumps(jobs)})["outcomes"])


def test_the_users_files_travel_to_the_node(tmp_path, standins):
    files = [tmp_path / folder / "own.txt" for folder in "ab"]
    for file in files:
        file.parent.mkdir()
        file.write_text(file.parent.name)
    settings = Settings(model=str(tmp_path / "a"), pattern_files=tuple(map(str, files)), reference="stays-here.csv")
    arguments = *pack(settings), pipeline_key(settings)
    for file in files:
        file.unlink()
    crash, (_, report), _ = ask(RemoteWorker(standins.load_reporter, *arguments), "CRASH", "fine")
    assert crash == (0, Failure("it crashed its worker (Killed)"))
    assert report[-1] == ["a", "b"]


def test_a_node_with_another_version_is_refused(standins):
    error = ask(RemoteWorker(standins.load_reporter, Settings(), {}, b"another key"), "fine")
    assert isinstance(error, KbpError)
    assert "other versions" in str(error)


def test_map_gets_only_the_arguments_that_ray_names(monkeypatch, standins):
    """Ray 2.64 drops the open-ended `**ray_remote_args`."""
    ray = MagicMock()
    monkeypatch.setitem(sys.modules, "ray", ray)
    monkeypatch.setitem(sys.modules, "ray.data", ray.data)
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    list(run_on_ray(standins.load_reporter, Settings(), [make_job(0, "fine", 1)], "auto", 1))
    assert ray.data.from_items().map.call_args.kwargs.keys() == {"fn_constructor_args", "compute", "num_cpus"}


@pytest.mark.skipif(not os.environ.get("KBP_TEST_RAY"), reason="slow; set KBP_TEST_RAY=1")
def test_two_nodes_of_which_one_is_killed(tmp_path):
    result = subprocess.run([sys.executable, Path(__file__).with_name("two_nodes.py"), tmp_path], timeout=900)
    assert result.returncode == 0
