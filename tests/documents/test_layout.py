from textwrap import dedent, fill

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.documents.blocks import Heading, Item, Paragraph, Table, outline
from kbp.documents.text import Text

# A text, and some of the lines that the models must see for it.
LAYOUTS = {
    "lead-in": ("Pike Ltd owns two firms:\n- Bolt\n- Crux", ["Pike Ltd owns two firms — Crux"]),
    "lead-in to names": (
        "These were elected to the board of Pike:\n\nAnn Lee\n\nTom Hale",
        ["These were elected to the board of Pike — Tom Hale"],
    ),
    "numbered": ("Members\n1) Ann Lee of Acme\n2) Tom Hale of Bolt", ["Members — Tom Hale of Bolt"]),
    "nested": ("Career:\n* Pike Ltd\n  * Clerk\n* Bolt", ["Career — Pike Ltd — Clerk", "Career — Bolt"]),
    "records": (
        "Name: Ann Lee\nBorn: Leeds\nAge: 40\nSpouse: Al Roy\n\nName: Tom Hale\nBorn: Oslo",
        ["Name: Ann Lee — Born: Leeds; Age: 40", "Name: Ann Lee — Spouse: Al Roy", "Name: Tom Hale — Born: Oslo"],
    ),
    "roster": (
        "Senior Analyst - North\n\nAnn Lee, Sales\nTom Hale, Tax\n\nPartner\n\nEva Fox, Law\nAl Roy, Law",
        ["Senior Analyst: Tom Hale, Tax", "Partner: Eva Fox, Law"],
    ),
    "posts above names": ("President\nEva Fox\nTreasurer\nAl Roy", ["President ¶ Eva Fox", "Treasurer ¶ Al Roy"]),
    "names above posts": ("Eva Fox\n\nPresident\n\nAl Roy\n\nClerk", ["Eva Fox ¶ President", "Al Roy ¶ Clerk"]),
    "signature": ("It is sent.\n\nBest wishes,\nAnn Lee\nClerk\nPike", ["Best wishes, ¶ Ann Lee ¶ Clerk ¶ Pike"]),
    "signed for a firm": ("PIKE LTD\n\nBy: /s/ Ann Lee\n\nTitle: Clerk", ["PIKE LTD ¶ By: /s/ Ann Lee ¶ Title: Clerk"]),
    "cv": (
        """\
        OTTOLINE BRASKE

        WORK EXPERIENCE
        Senior Accountant
        Norbeck Foods, Leeds

        EDUCATION
        2008 BA, Durham
        """,
        [
            "OTTOLINE BRASKE — WORK EXPERIENCE — Senior Accountant ¶ Norbeck Foods, Leeds",
            "OTTOLINE BRASKE — EDUCATION — 2008 BA, Durham",
        ],
    ),
    "directors": (
        """\
        Pike Ltd

        Ann B. Lee

        Age: 61

        Former chief of Bolt.

        Other boards:

        - Crux

        Tom C. Hale

        Other boards:

        - Dart
        """,
        [
            "Pike Ltd — Ann B. Lee — Age: 61",
            "Ann B. Lee — Former chief of Bolt.",
            "Ann B. Lee — Other boards — Crux",
            "Tom C. Hale — Other boards — Dart",
        ],
    ),
    "filing": (
        """\
        ANNUAL REPORT

        Wrenfield Cement
        (Exact name of registrant as specified in its charter)

        4 Mill Road, Dayton, Ohio
        (Address of principal executive offices)

        Executive Officers

                                Officer
        Name              Age   Since      Position
        - ----            ---   -------    --------
        Ann Lee........   58    1990       Chairman and
                                           Treasurer

        Tom Hale.......   47               Secretary
        """,
        [
            "Wrenfield Cement — Address of principal executive offices: 4 Mill Road, Dayton, Ohio",
            "Wrenfield Cement — Executive Officers — Name: Ann Lee; Age: 58; Officer Since: 1990; "
            "Position: Chairman and Treasurer",
            "Wrenfield Cement — Executive Officers — Name: Tom Hale; Age: 47; Position: Secretary",
        ],
    ),
    "firm that looks like a person": (
        "# Larch Mills, Inc. Report\n\n## Directors\n\nAnn B. Lee\n\nBoards:\n\n- Crux",
        ["Ann B. Lee — Boards — Crux"],
    ),
    "boxes of a form": (
        "Pike Ltd\n(Name of Issuer)\n\n1. NAME OF HOLDER\n\n   Bolt LLC\n\n2. PERCENT OF CLASS\n\n   8.2%",
        ["Pike Ltd — NAME OF HOLDER: Bolt LLC — PERCENT OF CLASS: 8.2%"],
    ),
    "heading in two paragraphs": (
        "Subsidiaries of\n\nPike Inc.\n\nBolt Ltd\n\nCrux LLC",
        ["Subsidiaries of Pike Inc. — Crux LLC"],
    ),
    "defined owner": (
        'Pike Ltd (the "Company") makes valves.\n\nOfficers\n\nName\tAge\nAnn Lee\t40',
        ["Pike Ltd — Officers — Name: Ann Lee; Age: 40"],
    ),
    "no header": ("Ann Lee | Acme\nTom Hale | Bolt", ["Ann Lee; Acme", "Tom Hale; Bolt"]),
    "header of unknown words": ("Navn\tAlder\nAnn Lee\t40\nTom Hale\t50", ["Navn: Tom Hale; Alder: 50"]),
    "table of fields": ("# Ann Lee\n\nBorn\tLeeds\nSpouse\tAl Roy", ["Ann Lee — Spouse: Al Roy"]),
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", LAYOUTS)
def test_each_item_is_led_by_what_governs_it(sentences, name, line_end):
    text, expected = LAYOUTS[name]
    found = sentences(dedent(text).replace("\n", line_end))
    assert [line for line in found if line in expected] == expected, found


def test_prose_stays_as_it_is():
    story = (
        "Ann Lee, who chairs Pike Ltd, said: the firm will grow.  Tom Hale of Bolt Inc. did not agree with her. " * 3
    )
    raw = f"Pike hires a new chief\n\nBy Eva Fox\n\n{fill(story, 60)}\n\nLEE: I was born in Leeds.\n\n{story}"
    assert Text.of(raw).plain == raw


def test_a_person_governs_no_list_once_the_text_has_moved_on(sentences):
    other = "The board met nine times in the year, and its committees met more often than that. " * 3
    raw = f"Directors\n\nAnn B. Lee\n\nAge: 61\n\n{other}\n\n- Bolt Inc."
    assert "Ann" not in sentences(raw)[-1]


def test_nothing_governs_across_posts(read, sentences):
    (document,) = read("a.xml", "<doc><post>Pike owns these:\n- Bolt</post><post>- Crux</post></doc>")
    assert sentences(document)[-2:] == ["Pike owns these — Bolt", "Crux"]


def test_a_mention_ends_with_its_part():
    text = Text.of("Yours,\nAnn Lee\nPike Ltd")
    assert text.trimmed_mention(text.words.index("Ann"), len(text.words), "PER").text == "Ann Lee"


PHRASES = st.sampled_from(
    [
        *(
            "Ann Lee",
            "Zoë 𝒜b",
            "Pike Ltd",
            "Director",
            "Officers",
            "Name",
            "Age: 40",
            "Boards:",
            "Regards,",
            "/s/ Al Roy",
        ),
        *(
            "(Name of issuer)",
            "4 Mill Road",
            "Ohio 45402",
            "She flies.",
            "See the table.",
            "Head of",
            "12",
            "",
            "---",
            ":",
        ),
    ]
)
BLOCKS = st.one_of(
    st.builds(Heading, PHRASES, st.integers(1, 3)),
    st.builds(Paragraph, st.lists(PHRASES, max_size=4).map("\n".join)),
    st.builds(
        Paragraph, st.lists(st.lists(PHRASES, max_size=3).map("    ".join), max_size=3).map("\n".join), st.just(True)
    ),
    st.builds(Item, PHRASES, st.integers(0, 2)),
    st.builds(Table, st.lists(st.lists(PHRASES, min_size=1, max_size=3), max_size=4), st.integers(0, 1)),
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(BLOCKS, max_size=8))
def test_every_word_is_read_and_points_at_itself(blocks):
    text = Text.of(raw := outline(blocks))
    spans = {text.span(n, n + 1): word for n, word in enumerate(text.words) if word.isalnum()}
    assert spans == {match.span(): match[0] for match in text.language.word.finditer(raw) if match[0].isalnum()}
    for number in range(len(text.sentences)):
        (start, end), parts = text.passage(number, number + 1)
        assert 0 <= start < end <= len(raw)
        assert (
            not parts
            or "".join(mark + raw[a:b] for mark, a, b in parts).split() == text.string(*text.sentences[number]).split()
        )
