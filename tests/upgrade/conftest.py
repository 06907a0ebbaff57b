import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def released(tmp_path, monkeypatch):
    """Works in a copy of the folders that the first release wrote, since opening a store migrates it."""
    shutil.copytree(Path(__file__).with_name("0.1.0"), tmp_path / "released")
    monkeypatch.chdir(tmp_path / "released")
