"""Where the shipped resources lie, and how users' text files are read."""

from pathlib import Path

from kbp.core.errors import KbpError

_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, and beside it in a clone.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def decode(data: bytes) -> str:
    """Decode by byte-order mark, else as UTF-8, else as Windows-1252. Line ends stay as they are."""
    from bs4.dammit import UnicodeDammit

    return (data and UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup) or ""


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise KbpError(f"{path}: {error.strerror}") from error


def resource_lines(name: str) -> list[tuple[int, list[str]]]:
    """The line number and cells of each row of a shipped tab-separated file, without its comments."""
    lines = enumerate((RESOURCES / name).read_text(encoding="utf-8").split("\n"), 1)
    return [(number, line.split("\t")) for number, line in lines if line and not line.startswith("#")]


def resource_rows(name: str) -> list[list[str]]:
    return [cells for _, cells in resource_lines(name)]
