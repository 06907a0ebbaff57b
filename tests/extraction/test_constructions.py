import re

import pytest

from kbp.core.schema import TAC
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate
from kbp.extraction.constructions import as_construed
from kbp.extraction.reading import Reading


def construed(marked, pairs):
    """What becomes of pairs of mentions, each written as its type and a letter."""
    text = Text(Document("doc", re.sub(r"[A-Z]+:", "", marked)))
    types = {name: kind for kind, name in re.findall(r"([A-Z]+):(\w+)", marked)}
    mentions = {word: text.mention(at, at + 1, types[word]) for at, word in enumerate(text.words) if word in types}
    ranked = [(Candidate("relation", mentions[f"{a}x"], mentions[f"{b}x"]), 3.0) for a, b in pairs.split()]
    kept = as_construed(Reading(text, list(mentions.values())), ranked, TAC)
    return " ".join(sorted({candidate.subject.name[0] + candidate.object.name[0] for candidate, _ in kept}))


@pytest.mark.parametrize(
    ("marked", "pairs", "kept"),
    [
        ("PER:Ax and PER:Bx live in GPE:Cx and in GPE:Dx, respectively.", "AC AD BC BD", "AC BD"),
        ("PER:Ax and PER:Bx live in GPE:Cx and GPE:Dx.", "AC AD BC BD", "AC AD BC BD"),
        ("PER:Ax and PER:Bx joined ORG:Cx in May and June, respectively.", "AC BC", "AC BC"),
        ("ORG:Ax is run by PER:Bx, and ORG:Cx by PER:Dx.", "AB AC AD", "AB CD"),
        ("PER:Ax was born in GPE:Bx and PER:Cx in GPE:Dx.", "AB AD CB", "AB CD"),
        ("PER:Ax lived in GPE:Bx and GPE:Cx in GPE:Dx.", "AB AC AD", "AB AC AD"),
        ("PER:Ax is the wife of PER:Bx's driver.", "AB", ""),
        ("PER:Ax was married to PER:Bx's niece.", "AB", ""),
        ("PER:Ax's doctor's daughter, PER:Bx, sang.", "AB", ""),
        ("PER:Ax is one of PER:Bx's sons.", "AB", "AB"),
        ("PER:Ax is a child of PER:Bx's second marriage.", "AB", "AB"),
        ("ORG:Ax was founded by two engineers from ORG:Bx.", "AB", ""),
        ("Three ORG:Ax researchers founded ORG:Bx.", "BA", ""),
        ("PER:Ax and PER:Bx are employees of ORG:Cx.", "AC BC", "AC BC"),
        ("PER:Ax died on a farm ten miles from GPE:Bx, in GPE:Cx.", "AB AC", "AC"),
        ("PER:Ax admitted CHARGE:Bx and selling stolen goods.", "AB", ""),
        ("PER:Ax admitted CHARGE:Bx a child.", "AB", "AB"),
        ("PER:Ax grew up near GPE:Bx.", "AB", ""),
        ("PER:Ax grew up in the north of GPE:Bx.", "AB", "AB"),
    ],
)
def test_grammar_decides(marked, pairs, kept):
    assert construed(marked, pairs) == kept


@pytest.mark.parametrize(
    ("text", "slot", "values"),
    [
        (
            "Norvik Merger Corp., a Delaware corporation, is based in Ohio.",
            "org:stateorprovince_of_headquarters",
            ["Ohio"],
        ),
        ("Carl Venn was charged with kidnapping and two robberies.", "per:charges", ["kidnapping", "robberies"]),
        ("Ivo Dunlop and Tom Dunlop are twins. Al Roe played for the Dunlops.", "per:employee_or_member_of", []),
        ("Carl Venn was cited for gallantry at Salem.", "per:charges", []),
        ("Carl Venn did things for which he could have been charged with a crime, including arson.", "per:charges", []),
    ],
)
def test_with_the_shipped_model(read, text, slot, values):
    found = read(text)
    assert sorted(found.mentions[each.object].text for each in found.statements if each.slot == slot) == values
