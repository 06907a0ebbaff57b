"""The keys of cached work. Whatever could change a result changes its key."""

import hashlib
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from msgspec import json, structs

from kbp.core.errors import KbpError
from kbp.core.files import RESOURCES
from kbp.core.settings import Settings
from kbp.documents.document import Document

# Any other setting, also one that is added later, is taken to bear on the first phase.
_SECOND_PHASE = ("clustering", "value_limits", "t3", "reference", "corrections", "tac_year", "run_id")
_PATHS = [field.name for field in structs.fields(Settings) if field.type in (str, tuple[str, ...])]


def map_paths(settings: Settings, change: Callable[[Path], object], root: Path = Path()) -> Settings:
    """The settings with a change made to each file or folder that they name, relative to `root`."""
    changes: dict[str, str | tuple[str, ...]] = {}
    for name in _PATHS:
        if value := getattr(settings, name):
            is_one = isinstance(value, str)
            changes[name] = str(change(Path(value))) if is_one else tuple(str(change(Path(each))) for each in value)
    backend, _, argument = settings.names.partition(":")
    if argument and (root / argument).exists():  # Else it is an installed package.
        changes["names"] = f"{backend}:{change(Path(argument))}"
    return structs.replace(settings, **changes)


def first_phase(settings: Settings) -> Settings:
    return structs.replace(settings, **{name: getattr(Settings(), name) for name in _SECOND_PHASE})


def pipeline_key(settings: Settings) -> bytes:
    """Covers the first phase's settings, the files that they name, and the package. It holds no path."""
    tagger = _version(settings.names.removeprefix("spacy:")) if settings.names.startswith("spacy:") else ""
    return _digest([map_paths(first_phase(settings), _named_key), tagger, _package_key()])


def file_key(pipeline: bytes, path: Path) -> bytes | None:
    """None for what is not a readable file. Times and sizes are not trusted, since an edit can keep both."""
    with suppress(OSError):
        if path.is_file():
            return _digest([pipeline, _version("rapidocr"), _content_key(path)])  # With it, a scan has text.
    return None


def result_key(pipeline: bytes, content: Document) -> bytes:
    return _digest([pipeline, content])


def _named_key(path: Path) -> str:
    try:
        return f"{path.name} {_tree_key(path, path.rglob('*')) if path.is_dir() else _content_key(path)}"
    except OSError as error:
        raise KbpError(f"{error.filename}: {error.strerror}") from error


@cache
def _package_key() -> list[str]:
    """The code, the shipped models and resources, and the versions of Python and of the libraries."""
    code, libraries = Path(__file__).parents[1], []
    with suppress(metadata.PackageNotFoundError):
        libraries = [re.split(r"[^\w.-]", line)[0] for line in metadata.requires("kbp") or () if "extra ==" not in line]
    sources = (path for path in code.rglob("*.py") if RESOURCES not in path.parents)
    trees = _tree_key(code, sources), _tree_key(RESOURCES, RESOURCES.rglob("*"))
    return [*trees, str(sys.version_info[:2]), *map(_version, sorted(libraries))]


@cache
def _version(library: str) -> str:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version(library)
    return ""


def _tree_key(root: Path, paths: Iterable[Path]) -> str:
    files = (path for path in paths if path.is_file() and path.suffix != ".pyc")
    return _digest(sorted((ascii(path.relative_to(root).as_posix()), _content_key(path)) for path in files)).hex()


def _content_key(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(value: object) -> bytes:
    return hashlib.sha256(json.encode(value)).digest()[:16]
