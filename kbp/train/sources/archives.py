"""Reads the files of data sets, most of which are packed with xz."""

import json
import lzma
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kbp.core.files import RESOURCES
from kbp.lang import load_language
from kbp.lang.base import Language


def language_of(path: Path) -> Language:
    """English, unless the file's name starts with another's code: es-news.txt."""
    code = re.split(r"[-_.]", path.name.lower())[0]
    return load_language(code if len(code) == 2 and (RESOURCES / "lang" / code).is_dir() else "en")


def read_json(path: Path) -> Any:
    return json.loads(lzma.decompress(path.read_bytes()))


def read_lines(path: Path) -> list[str]:
    data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    return [line for line in data.decode().split("\n") if line]


def read_jsonl(path: Path) -> list[Any]:
    return [json.loads(line) for line in read_lines(path)]


def read_members(path: Path) -> Iterator[tuple[str, str]]:
    """The name and text of each file in a tar archive."""
    with tarfile.open(path) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                yield member.name, file.read().decode(errors="replace")
