from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.documents.dates import header_date, parse_date

SPELLINGS = (
    "%Y-%m-%dT23:59:00-08:00|%Y/%m/%d|%Y%m%d|D:%Y%m%d093000Z|%d.%m.%Y|%d.%m.%y|%d-%b-%y|%d%b%Y|%B %d, %Y|%b. %d %Y 9:00"
)


@pytest.mark.parametrize(
    "spelling", [*SPELLINGS.split("|"), "%d of %B of %Y", "%a, %d %b %Y 10:11:12 +0100", "%a %b %d 10:11:12 +0000 %Y"]
)
@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.dates(date(1950, 1, 1), date(2026, 1, 1)))
def test_usual_spellings(spelling, day):
    assert parse_date(day.strftime(spelling)) == day


@pytest.mark.parametrize(
    "text", ["", "today", "March 2015", "2015", "March 2", "01/02/2024", "2015-02-30", "0001-01-01"]
)
def test_nothing_is_guessed(text):
    assert parse_date(text) is None


@pytest.mark.parametrize(
    "top", ["Memo\nDate: 2 March 2015", "**Published:** 2015-03-02", "Acme\n\nMonday, March 2nd, 2015"]
)
def test_a_date_line_dates_the_document(top):
    assert header_date(f"{top}\nText.") == date(2015, 3, 2)


@pytest.mark.parametrize(
    "top", ["Born: 2 March 2015", "Ann was born on\n2 March 2015", "2 March 2015 was wet.", "Date of birth: 2015-03-02"]
)
def test_other_dates_do_not(top):
    assert header_date(f"{top}\nText.") is None


@pytest.mark.parametrize(
    "lines",
    [
        "Date of Report (Date of earliest event reported): March 2, 2015",
        "DATE OF REPORT (Date of earliest\nevent reported)\n\nMarch 2, 2015 (February 27, 2015)",
        "March 2, 2015\n\nDate of Report (Date of earliest event reported)\n\nAcme Inc.",
    ],
)
def test_a_cover_gives_the_date_of_its_report(lines):
    assert header_date("Commission\n" * 12 + lines) == date(2015, 3, 2)
