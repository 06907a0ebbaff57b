"""The mix: what the encoder is trained on, and for how long. resources/mix.toml explains each field."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from kbp.core.errors import KbpError
from kbp.core.files import RESOURCES, read_text

Count = Annotated[int, Meta(ge=1)]
Amount = Annotated[float, Meta(ge=0)]
Percentage = Annotated[int, Meta(ge=0, le=100)]


class Resizing(Struct, forbid_unknown_fields=True):
    layers: Count | None = None
    heads: Count | None = None
    units: Count | None = None
    piece_layers: Count | None = None


class Schedule(Struct, forbid_unknown_fields=True):
    rounds: Annotated[float, Meta(gt=0)]
    rate: Amount
    head_rate: Amount
    batch: Annotated[int, Meta(ge=100)]
    dropout: Annotated[float, Meta(ge=0, lt=1)]
    embeddings: bool
    least_examples: Amount = 0.0
    minutes: Amount = 0.0
    shape: Resizing = msgspec.field(default_factory=Resizing)


class DataSource(Struct, forbid_unknown_fields=True):
    reader: str
    passes: Amount
    public: str = ""
    labelled: str = ""
    calibration: Percentage = 0
    test: Percentage = 0


class Mix(Struct, forbid_unknown_fields=True):
    teacher: Schedule
    student: Schedule
    sources: dict[str, DataSource]


def read_mix(path: Path | None = None) -> Mix:
    """A user's file need hold only what differs from the shipped one."""
    fields = _read(RESOURCES / "mix.toml")
    try:
        return msgspec.convert(_merged(fields, _read(path)) if path else fields, Mix)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise KbpError(f"{path}: {error}") from error


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(read_text(path))


def _merged(old: Any, new: Any) -> Any:
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    return old | {name: _merged(old.get(name), value) for name, value in new.items()}
