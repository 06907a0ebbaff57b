import textwrap

import pytest

from kbp.documents.text import Text
from kbp.lang.sentences import MAX_SENTENCE_WORDS

PROSE = [
    "Dr. Ann Lee of Pike Inc. told The Daily Post that President Tom Hale and Secretary of State Eva Fox were 45.",
    'Thomas "T. J." Hale was born in 1950.',
    "The firm moved to the U.S. in 1999, said J. R. Roy - its founder.",
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "expected",
    [
        ["Background", "Lee was born in Oslo and grew up there."],
        ["Board of Directors", "Ann Lee chairs the board of Pike and of its parent."],
        ["ACME NAMES CHIEF", "Lee will lead the firm from its new head office."],
        ["Acme names a new chief", "Lee will lead the firm from its new head office in Oslo."],
        ["Acme hires Ann Lee", "Tom Hale, who chairs the board of Acme, said so on Monday."],
        ["A headline that is longer than its story", "The firm grew."],
        ["Ann Lee, chief of Acme", "Tom Hale, head of Bolt", "Eva Fox, owner of Crux"],
    ],
)
def test_layout_ends_sentences(sentences, expected, line_end):
    assert sentences(line_end.join(expected)) == [" ".join(line.split()) for line in expected]


@pytest.mark.parametrize("case", [str, str.upper])
def test_wrapping_changes_nothing(sentences, case):
    prose = case(" ".join(PROSE).replace(" - ", ", "))
    for width in range(30, 100):
        assert sentences(textwrap.fill(prose, width)) == sentences(prose), width


def test_abbreviations_end_no_sentence(sentences):
    assert sentences(" ".join(PROSE)) == PROSE


@pytest.mark.parametrize(
    "text",
    [
        "Maria\nGonzalez founded Acme in Denver in the spring of 1998.",
        "Acme was founded by Maria\nGonzalez in Denver, Colorado, in the spring of 1998, when she was young.",
        "- Acme, which was founded by Maria\n  Gonzalez",
    ],
)
def test_a_name_stays_whole_across_a_line_break(sentences, text):
    assert sentences(text) == [" ".join(text.removeprefix("-").split())]


def test_long_runs_are_cut_and_nothing_is_lost():
    text = Text.of("Ann Lee, " * 1000)
    assert all(0 < last - first <= MAX_SENTENCE_WORDS and text.words[last - 1] == "," for first, last in text.sentences)
    assert text.bounds[-1] == 3000
