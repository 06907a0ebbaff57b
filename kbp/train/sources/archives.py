"""Reads the xz-packed files of the public data sets."""

import json
import lzma
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def read_json(path: Path) -> Any:
    return json.loads(lzma.decompress(path.read_bytes()))


def read_lines(path: Path) -> list[str]:
    return [line for line in lzma.decompress(path.read_bytes()).decode().split("\n") if line]


def read_jsonl(path: Path) -> list[Any]:
    return [json.loads(line) for line in read_lines(path)]


def read_members(path: Path) -> Iterator[tuple[str, str]]:
    """The name and text of each file in a tar archive."""
    with tarfile.open(path) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                yield member.name, file.read().decode(errors="replace")
