from importlib import import_module
from pathlib import Path

import pytest


@pytest.fixture
def standins(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    return import_module("standins")


@pytest.fixture
def quick(monkeypatch, standins):
    """Builds with the stand-in for the model."""
    monkeypatch.setattr("kbp.run.update.load_extractor", standins.load_extractor)
