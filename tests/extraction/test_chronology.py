from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.documents.text import Text
from kbp.extraction.chronology import Chronology
from kbp.extraction.mentions.literals import find_literals

WRITTEN = date(2015, 3, 4)


def values(string, written=WRITTEN):
    text = Text.of(string, written)
    dates = [mention for mention in find_literals(text) if mention.type == "DATE"]
    chronology = Chronology(text, dates)
    return [chronology.value(each).replace("-XX", "") for each in reversed(dates)][::-1]


@pytest.mark.parametrize(
    ("string", "last"),
    [
        ("The mill burned in April 1931 and closed in August of that year.", "1931-08"),
        ("The mill burned in 1931. It closed on 9 June the same year.", "1931-06-09"),
        ("The mill burned in 1931. It closed on June 9 of the following year.", "1932-06-09"),
        ("The mill burned in November 1931. It closed the following March.", "1932-03"),
        ("The mill burned in January 1931. It closed the following March.", "1931-03"),
        ("The mill burned in January 1931. It had been sold the previous July.", "1930-07"),
        ("The mill burned in 1931. It closed two years later.", "1933"),
        ("The mill burned in 1931. It had opened a decade earlier.", "1921"),
        ("The mill burned in 1931. It closed the year after.", "1932"),
        ("The mill burned in 1931. It closed the next year.", "1932"),
        ("The mill burned in 1931. It closed later that year.", "1931"),
        ("The mill burned in October 1931 and closed five months later.", "1932-03"),
        ("The mill burned in October 1931 and closed the following spring.", "1932"),
        ("The mill burned on 31 December 1931. Its owner died the next day.", "1932-01-01"),
        ("The mill burned on 2 May 1931. Its owner died three days later.", "1931-05-05"),
        ("The mill burned on 2 May 1931. Its owner died that night.", "1931-05-02"),
        ("The mill burned in 1931. Two years later, on 3 May, it closed.", "1933-05-03"),
        ("The mill burned in 1931. Many years later, on 3 May, it closed.", "XXXX-05-03"),
        ("In 1931 he met Ann, who was born in 1910. They married the following year.", "1932"),
        ("In 1931 he made a film with Ann Roe (1890–1960). He retired a year later.", "1932"),
        ("It closed the following March.", "XXXX-03"),
        ("It closed two years later.", "XXXX"),
        ("In 1915 he was sent to the front. He was killed on 3 May.", "1915-05-03"),
        ("He enlisted in November 1915. He trained in Kent. He was killed on 3 February.", "1916-02-03"),
        ("He died in March 1915. He had been wounded in October.", "1914-10"),
        ("He was born in 1880. He died on 3 May.", "XXXX-05-03"),
        ("Hale, who joined the firm in 1970, died on 3 January.", "2015-01-03"),
        ("Hale ran the firm until 1990. He died on 27 February.", "2015-02-27"),
        ("Hale ran the firm until 1990. He died on Tuesday.", "2015-03-03"),
        ("Hale ran the firm until 1990, it said yesterday. He died in December.", "2014-12"),
        ("Hale resigned on Monday. His deputy left two days later.", "2015-03-04"),
        ("Hale will step down on April 28.", "2015-04-28"),
        ("Hale has led the firm since May.", "2014-05"),
        ("Ann Roe (1901–87) wrote it.", "1987"),
        ("He played in the 1999-00 season.", "2000"),
        ("The report is for 2015-03.", "XXXX"),
    ],
)
def test_the_last_date(string, last):
    assert values(string)[-1] == last


def test_a_range_lends_its_year_to_its_start():
    assert values("He served from November to June 1962.") == ["1961-11", "1962-06"]


def test_a_story_needs_no_date_of_writing():
    assert values("On March 6, 2023, he resigned, effective April 28.", None) == ["2023-03-06", "2023-04-28"]


def test_a_long_chain_of_dates():
    assert values("It began in 1000. " + "It grew a year later. " * 2000)[-1] == "3000"


WORDS = "the that following same 3 31 May February 1931 '58 - / two years day later before of , . ( Monday last ago eve"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=14))
def test_any_words_give_possible_dates(words):
    for value in values(" ".join(words)) + values("".join(words), None):
        year, month, day = [*value.replace("XXXX", "2000").split("-"), "1", "1"][:3]
        assert date(int(year), int(month), int(day))
