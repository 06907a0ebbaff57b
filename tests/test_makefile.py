import shlex
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("make"), reason="there is no make on PATH")
def test_make_run_keeps_paths_whole_and_finds_the_home_folder():
    variables = ["HOME=/home/ann", "CORPUS=~/My files, 2024", "OUT=old~/kb: 1", "GOLD=~/gold.tac"]
    command = ["make", "--dry-run", "--no-print-directory", "run", *variables]
    lines = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True).splitlines()
    run, score = map(shlex.split, lines[-2:])
    assert run[1:5] == ["run", "/home/ann/My files, 2024", "--out", "old~/kb: 1"]
    assert score[1:] == ["score", "old~/kb: 1", "--gold", "/home/ann/gold.tac"]
