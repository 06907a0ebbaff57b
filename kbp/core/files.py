"""Where the shipped resources lie, and how users' text files are read."""

from pathlib import Path
from typing import Any

from kbp.core.errors import KbpError

_PACKAGE = Path(__file__).parents[1]
# Inside the package in a wheel, and beside it in a clone.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
_WESTERN = "windows-1252", "iso-8859-1"  # The first leaves five bytes undefined.


def decode(data: bytes, declared: str = "") -> str:
    """Decode by byte-order mark, else as UTF-8, else as `declared`, else as Windows-1252. Line ends stay."""
    from bs4.dammit import UnicodeDammit

    decoded = UnicodeDammit(data, user_encodings=["utf-8", *filter(None, [declared]), *_WESTERN])
    text = (data and decoded.unicode_markup) or ""
    return _mended(text) if decoded.original_encoding in _WESTERN else text


def _mended(text: str) -> str:
    """A UTF-8 file with a stray byte has been read as Western. ftfy restores its other characters."""
    import ftfy

    characters = "fix_latin_ligatures fix_character_width uncurl_quotes fix_line_breaks restore_byte_a0"
    marks = "unescape_html remove_terminal_escapes remove_control_chars"
    unwanted: dict[str, Any] = dict.fromkeys(f"{characters} {marks}".split(), False)
    return ftfy.fix_text(text, normalization=None, **unwanted)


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
