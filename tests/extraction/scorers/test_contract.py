"""What the pattern, SVM and fuzzy scorers have in common."""

import shutil
import subprocess
import sys

import pytest

from kbp.core.errors import KbpError
from kbp.core.files import RESOURCES
from kbp.core.schema import TAC
from kbp.core.settings import Settings
from kbp.documents.text import Text
from kbp.extraction.model import load_model
from kbp.extraction.reading import Reading
from kbp.extraction.scorers.registry import find_loader
from kbp.lang import load_language

NAMES = ["patterns", "svm", "fuzzy"]
BIRTH = " || per1 place_of_birth city1"
JOB = " || per1 employee_or_member_of org1"


@pytest.fixture(scope="module", params=NAMES)
def scorer(request):
    return find_loader(request.param)(Settings(), load_language(), TAC, load_model())


@pytest.mark.parametrize(
    "line",
    [
        "[Ann Roe|per1] was born in [Leeds|city1]." + BIRTH,
        "If it matters, [she|per1] was born in [Leeds|city1]." + BIRTH,
        "[Ann Roe|per1] joined [Acme|org1] in May." + JOB,
        "[Ann Roe|per1] died of [cancer|cause1]. || per1 cause_of_death cause1",
        "Will [Prime Minister|title1] [Ann Roe|per1] resign? || per1 title title1",
        "They denied that [her|per1] [brother|per2*] had left. || per1 siblings per2",
    ],
)
def test_a_stated_fact_is_supported(scorer, vote, line):
    assert 0.5 <= vote(scorer, line).score <= 1


@pytest.mark.parametrize(
    "line",
    [
        "[Ann Roe|per1] was not born in [Leeds|city1]." + BIRTH,
        "[Ann Roe|per1] wasn’t born in [Leeds|city1]." + BIRTH,
        "[Ann Roe|per1] died in [Leeds|city1]." + BIRTH,
        "Was [Ann Roe|per1] born in [Leeds|city1]?" + BIRTH,
        "It is not true that [Ann Roe|per1] was born in [Leeds|city1]." + BIRTH,
        "They denied that [Ann Roe|per1] was born in [Leeds|city1]." + BIRTH,
        "[Ann Roe|per1] has never worked for [Acme|org1]." + JOB,
        "[Ann Roe|per1] plans to work for [Acme|org1]." + JOB,
        "[Ann Roe|per1] will join [Acme|org1]." + JOB,
        "If [Ann Roe|per1] joined [Acme|org1], it would grow." + JOB,
        "Had [Ann Roe|per1] joined [Acme|org1], it would have grown." + JOB,
        "[Ann Roe|per1]'s father [Tom|per2] came. || per1 children per2",
    ],
)
def test_a_denied_planned_supposed_or_other_fact_is_not(scorer, vote, line):
    best = vote(scorer, line)
    assert best is None or best.score < 0.5


def test_no_candidates_give_no_votes(scorer):
    assert scorer.score(Reading(Text.of("")), []) == []


def test_a_vote_does_not_depend_on_the_other_candidates(scorer, labelled):
    line = (
        "[Acme|org1] [chairman|title1] [Ann Roe|per1], [52|num1], lives in [Leeds|city1] with [her|per1] [son|per2*]."
    )
    reading, candidates, _ = labelled(f"{line}\n{line}")
    candidates = [candidate for candidate in candidates if candidate.relation in scorer.relations]
    assert scorer.score(reading, candidates) == [scorer.score(reading, [c])[0] for c in candidates]


@pytest.mark.parametrize(("name", "file"), [("svm", "svm.npz"), ("fuzzy", "raw-patterns.tsv")])
@pytest.mark.parametrize("content", [None, b"not a model"])
def test_a_missing_or_damaged_model_is_named(tmp_path, name, file, content):
    shutil.copy(RESOURCES / "model" / "vectors.npz", tmp_path)
    if content:
        (tmp_path / file).write_bytes(content)
    with pytest.raises(KbpError, match=file):
        find_loader(name)(Settings(), load_language(), TAC, load_model(tmp_path))


def test_they_import_no_heavy_library():
    modules = ", ".join(f"kbp.extraction.scorers.{name}" for name in NAMES)
    code = f"import sys, {modules}; sys.exit(any(m in sys.modules for m in ('sklearn', 'scipy', 'spacy', 'torch')))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
