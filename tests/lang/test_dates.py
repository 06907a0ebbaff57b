from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.core.records import UNKNOWN_DATE
from kbp.documents.text import Text
from kbp.extraction.mentions.literals import find_literals
from kbp.lang import load_language

WEDNESDAY = date(2015, 3, 4)


def value(string, anchor):
    (mention,) = find_literals(Text.of(f"It was {string}, he said."))
    assert (mention.type, mention.name) == ("DATE", string)
    return load_language().date_value(string, anchor)


@pytest.mark.parametrize(
    "spelling", ["%B {}, %Y", "{} %b %Y", "%A, %b {} %Y", "%Y-%m-%d", "{}th of %B, %Y", "%d-%b-%Y"]
)
@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.dates(date(1000, 1, 1), date(2099, 1, 1)))
def test_whole_dates(spelling, day):
    assert value(day.strftime(spelling).format(day.day), WEDNESDAY) == day.isoformat()


@pytest.mark.parametrize(
    ("string", "expected"),
    [
        ("1970", "1970-XX-XX"),
        ("May 1970", "1970-05-XX"),
        ("May 4", "XXXX-05-04"),
        ("Sept. 4, 1970", "1970-09-04"),
        ("13/02/2024", "2024-02-13"),
        ("01/02/2024", "2024-XX-XX"),
        ("February 30, 2015", "2015-02-XX"),
        ("ninth of June, 1931", "1931-06-09"),
        ("twenty-first day of June 1931", "1931-06-21"),
        ("22nd day of June, 1931", "1931-06-22"),
        ("June the thirtieth, 1931", "1931-06-30"),
        ("June twenty second, 1931", "1931-06-22"),
        ("two days before 1 June 1931", "1931-05-30"),
        ("28 January 814", "0814-01-28"),
        ("6/1931", "1931-06-XX"),
        ("yesterday", UNKNOWN_DATE),
        ("two years ago", UNKNOWN_DATE),
    ],
)
def test_unknown_parts_stay_unknown(string, expected):
    assert value(string, None) == expected


@pytest.mark.parametrize(
    ("string", "expected"),
    [
        ("yesterday", "2015-03-03"),
        ("last night", "2015-03-03"),
        ("this morning", "2015-03-04"),
        ("Wednesday", "2015-03-04"),
        ("last Wednesday", "2015-02-25"),
        ("Friday", "2015-02-27"),
        ("three days ago", "2015-03-01"),
        ("two weeks before yesterday", "2015-02-17"),
        ("last month", "2015-02-XX"),
        ("earlier this year", "2015-XX-XX"),
        ("a decade ago", "2005-XX-XX"),
        ("a million years ago", UNKNOWN_DATE),
        ("9 billion days ago", UNKNOWN_DATE),
        ("March 1", "2015-03-01"),
        ("December 30", "2014-12-30"),
        ("February 29", "XXXX-02-29"),
        ("last March", "2014-03-XX"),
        ("January last year", "2014-01-XX"),
        ("May 4 last year", "2014-05-04"),
        ("May 4 this year", "2015-05-04"),
        ("next year", "2016-XX-XX"),
        ("next Friday", "2015-03-06"),
        ("next May", "2015-05-XX"),
        ("tomorrow", "2015-03-05"),
        ("the day before yesterday", "2015-03-02"),
        ("the day after tomorrow", "2015-03-06"),
        ("the night before last", "2015-03-02"),
        ("the year before last", "2013-XX-XX"),
        ("a week ago yesterday", "2015-02-24"),
        ("a fortnight ago", "2015-02-XX"),
        ("Monday last week", "2015-02-23"),
        ("last summer", "2014-XX-XX"),
        ("9 June '31", "1931-06-09"),
        ("June 9, ’09", "2009-06-09"),
        ("June '31", "1931-06-XX"),
        ("9 June 31", "1931-06-09"),
        ("9-Jun-31", "1931-06-09"),
        ("6/19/31", "1931-06-19"),
    ],
)
def test_relative_dates(string, expected):
    assert value(string, WEDNESDAY) == expected


@pytest.mark.parametrize(
    ("string", "found"),
    [
        ("On 3 May 20 people left.", ["3 May"]),
        ("They may first ask.", []),
        ("In March third parties sued.", ["March"]),
        ("He is 5'10 and left in '58.", ["'58"]),
        ("It closed two years after the war.", []),
    ],
)
def test_what_is_no_part_of_a_date(string, found):
    assert [each.name for each in find_literals(Text.of(string)) if each.type == "DATE"] == found
