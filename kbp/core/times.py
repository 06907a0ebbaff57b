"""Dates as TAC writes them, with an X for each unknown digit, and how they compare."""

import re

from kbp.core.errors import KbpError

_GIVEN = re.compile(r"(\d{4})(?:-(0?[1-9]|1[012]|XX)(?:-(0?[1-9]|[12]\d|3[01]|XX))?)?")


def first_day(date: str) -> str:
    """No day within the date sorts before this."""
    return date.replace("X", "0")


def last_day(date: str) -> str:
    return date.replace("X", "9")


def is_before(a: str, b: str) -> bool:
    """Whether all of one date is before all of another. An empty date is before and after nothing."""
    return bool(a and b) and last_day(a) < first_day(b)


def brief(date: str) -> str:
    """Without the unknown parts at its end."""
    return date.removesuffix("-XX").removesuffix("-XX")


def given_date(string: str) -> str:
    """A year, month or day, as a user writes it."""
    if not (match := _GIVEN.fullmatch(string.strip().upper())):
        raise KbpError(f"{string!r} is no date; write a year, a month or a day, as in 2015, 2015-03 or 2015-03-04")
    return "-".join((part or "XX").zfill(2) for part in match.groups())
