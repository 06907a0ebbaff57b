"""Lists and tables, from the text to the evidence."""

import pytest

import kbp
from kbp.core.records import LocalEntity, Mention, Statement
from kbp.documents.text import Text
from kbp.extraction.analogy import by_analogy
from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Claim
from kbp.extraction.reading import Reading
from kbp.extraction.repeats import without_repeats
from kbp.tac.validator import validate

FILLER = "The year was a quiet one, and little changed. " * 6
REPORT = f"""# Wrenfield Cement Corporation

{FILLER}

## Executive officers

| Name | Age | Position |
|---|---|---|
| Gordon Thirlby | 58 | President |
| Naomi Estcourt | 47 | Chief Financial Officer |
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    (folder / "report.md").write_text(REPORT)
    with kbp.build(folder / "report.md", folder / "out", workers=1) as kb:
        yield kb, folder / "out"


def test_evidence_shows_the_heading_and_the_header(built):
    kb, _ = built
    (fact,) = (fact for fact in kb.facts("Naomi Estcourt", "per:title") if fact.object == "Chief Financial Officer")
    (evidence,) = kb.evidence(fact)
    assert evidence.quote.text == (
        "Wrenfield Cement Corporation — Executive officers — "
        "Name: Naomi Estcourt; Age: 47; Position: Chief Financial Officer"
    )
    assert evidence.quote.text[slice(*evidence.quote.object)] == "Chief Financial Officer"
    assert REPORT[slice(*evidence.sentence)] == "Naomi Estcourt | 47 | Chief Financial Officer"


def test_provenance_is_valid_and_cites_the_header(built):
    _, out = built
    lines = [line.split("\t") for line in (out / "kb.tac").read_text().splitlines()]
    mentions = [line[3] for line in lines if line[1:2] == ["mention"]]
    assert len(mentions) == len(set(mentions))
    (spans,) = (line[3] for line in lines if line[1:3] == ["per:title", '"President"'])
    offsets = [span.partition(":")[2].split("-") for span in spans.split(",")]
    cited = [REPORT[int(first) : int(last) + 1] for first, last in offsets]
    assert cited == ["President", "Gordon Thirlby | 58 | President", "Position", "Executive officers"]
    assert not [
        each for each in validate(out / "kb.tac", documents={"report": len(REPORT)}) if each.severity == "error"
    ]


def test_the_copies_of_a_heading_are_one_mention_as_most_of_them_read():
    def mention(start, name, entity, kind="ORG"):
        return Mention(start, start + len(name), name, name, kind, entity=entity)

    mentions = [mention(0, "Pike", 0), mention(0, "Pike Ltd", 1), mention(0, "Pike Ltd", 1), mention(20, "Bolt", 2)]
    entities = [LocalEntity("ORG", "Pike", 0), LocalEntity("ORG", "Pike Ltd", 2), LocalEntity("ORG", "Bolt", 3)]
    statements = [Statement("org:parents", 3, copy, "", (20, 24), p, {}) for copy, p in ((0, 0.9), (2, 0.6))]
    mentions, entities, statements = without_repeats(mentions, entities, statements)
    assert [(each.name, each.entity) for each in mentions] == [("Pike Ltd", 0), ("Bolt", 1)]
    assert [mentions[each.canonical].name for each in entities] == ["Pike Ltd", "Bolt"]
    assert [(each.subject, each.object, each.confidence) for each in statements] == [(1, 0, 0.9)]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ([0.9, 0.8, 0.7, 0.3, 0.05], [0.9, 0.8, 0.7, 0.7, 0.05]),
        ([0.9, 0.8, 0.3, 0.3, 0.3], [0.9, 0.8, 0.3, 0.3, 0.3]),
    ],
)
def test_a_doubtful_item_follows_most_of_its_list(given, expected):
    text = Text.of("Pike owns:\n- Bolt\n- Crux\n- Dart\n- Echo\n- Fern")
    pairs = [(text.mention(b - 1, b, "ORG"), text.mention(a, a + 1, "ORG")) for a, b in text.sentences[1:]]
    reading = Reading(text, [mention for pair in pairs for mention in pair[::-1]])
    judged = [(Claim([Candidate("org:parents", *pair)]), p) for pair, p in zip(pairs, given, strict=True)]
    assert [p for _, p in by_analogy(reading, judged, 0.5)] == expected


def test_a_post_that_labels_a_name_is_its_title():
    findings = kbp.extract(
        "Committee of the Dunmore Rowing Club\n\nChairman: Ian Pell\nSecretary: Ruth Adler\nVenue: Leeds"
    )
    titles = {(each.subject, each.object) for each in findings if each.slot == "per:title"}
    assert titles == {("Ian Pell", "Chairman"), ("Ruth Adler", "Secretary")}
