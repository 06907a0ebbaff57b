import numpy as np
import pytest

from kbp.core.errors import KbpError
from kbp.documents.text import Text
from kbp.extraction.scorers.fuzzy import read_raw_patterns
from kbp.extraction.scorers.svm import SvmScorer
from kbp.extraction.scorers.vectors import Vectors
from kbp.lang import load_language
from kbp.train.distant import distant_examples
from kbp.train.raw_patterns import train_raw_patterns
from kbp.train.sources.candidates import labelled_candidates
from kbp.train.sources.example import ANY, PLACES, Example, kinds
from kbp.train.sources.passages import read_passages
from kbp.train.svm import train_svm
from kbp.train.vectors import write_vectors

WED = "[Ann|per1] eloped with [Tom|per2] today. || per1 spouse per2"
MET = "[Ann|per1] argued with [Tom|per2] today."


@pytest.fixture
def read(tmp_path):
    def examples(*lines):
        (tmp_path / "passages.txt").write_text("\n@\n".join(lines), encoding="utf-8")
        return read_passages([tmp_path / "passages.txt"])

    return examples


def labels_of(example, **options):
    _, candidates, labels = labelled_candidates(example, **options)
    return {(r, s.name, o.name): label for (r, s, o), label in zip(candidates, labels, strict=True)}


def test_training_keeps_only_the_nearest_pair_of_a_fact(read):
    (example,) = read("[Ann|per1] said [she|per1] left [Acme|org1]. || per1 employee_or_member_of org1")
    far, near = (("per:employee_or_member_of", name, "Acme") for name in ("Ann", "she"))
    assert labels_of(example)[far] and labels_of(example, nearest=True)[near]
    assert far not in labels_of(example, nearest=True)


def test_a_partly_labelled_example_gives_only_what_it_knows():
    example = Example(Text.of("She left Acme for Leeds in 1990"))
    she, acme = example.mark_words(0, 1, ANY), example.mark_words(2, 3, ANY)
    example.mark_words(4, 5, PLACES | kinds("ORG"))
    example.close().label([she], "per:schools_attended", [acme], 1)
    assert labels_of(example) == {("per:schools_attended", "She", "Acme"): True}
    found = [(mention.type, mention.form) for mention in labelled_candidates(example).reading.mentions]
    assert found == [("PER", "pronoun"), ("ORG", "name"), ("GPE", "name"), ("DATE", "name")]


@pytest.mark.parametrize("copies", [3, 60])  # Too few to calibrate on, and enough.
def test_the_svm_learns_a_wording_and_declines_other_relations(read, tmp_path, copies):
    train_svm(read(*[WED, MET] * copies), tmp_path)
    scorer = SvmScorer(tmp_path / "svm.npz")
    for example in read(WED.replace("today", "in secret"), MET.replace("today", "in secret")):
        reading, candidates, labels = labelled_candidates(example)
        asked = {
            c.subject.first: (c, label)
            for c, label in zip(candidates, labels, strict=True)
            if c.relation == "per:spouse"
        }
        assert asked and list(scorer.relations) == ["per:spouse"]
        assert all((scorer.score(reading, [c])[0].score > 0.5) == label for c, label in asked.values())


def test_the_svm_needs_both_labels(read, tmp_path):
    with pytest.raises(KbpError, match="nothing to learn"):
        train_svm(read(MET), tmp_path)


def test_raw_patterns_are_those_that_recur_and_hold(read, tmp_path):
    def fact(words, stated=True):
        return f"[Ann|per1] {words} [Acme|org1]." + " || org1 founded_by per1" * stated

    lines = [fact("built")] * 24 + [fact("built", False), fact("dreamt up"), fact("ran"), fact("ran", False)]
    train_raw_patterns(read(*lines, *[fact("founded")] * 2, fact("established", False)), tmp_path)
    patterns = [(p.tokens[1], p.score, p.support, p.fuzzy) for p in read_raw_patterns(tmp_path / "raw-patterns.tsv")]
    assert patterns == [("built", 0.96, 25, True), ("founded", 1, 2, False)]


def test_stored_vectors_keep_their_similarities(tmp_path):
    embeddings = np.random.default_rng(0).normal(size=(5, 30))
    write_vectors("abcde", embeddings, tmp_path / "vectors.npz")
    stored = np.array([Vectors(tmp_path / "vectors.npz", load_language()).embed((word,)) for word in "abcde"])
    unit = embeddings / np.linalg.norm(embeddings, axis=1, keepdims=True)
    assert np.allclose(stored @ stored.T, unit @ unit.T, atol=0.02)


@pytest.fixture
def distant(read, tmp_path):
    def labels(facts, line):
        (tmp_path / "facts.tsv").write_text(facts, encoding="utf-8")
        examples = distant_examples(tmp_path / "facts.tsv", [labelled_candidates(e).reading for e in read(line)])
        return {key: label for example in examples for key, label in labels_of(example).items()}

    return labels


def test_known_facts_give_positives_and_other_values_negatives(distant):
    facts = "Ann Roe\tper:date_of_birth\t1961-05-04\nLeeds\tgpe:births_in_city\tANN ROE\n"
    line = "[Ann Roe|per1] won.\n[She|per1] was born in [1961|date1] in [Leeds|city1], [England|country1], "
    assert distant(facts, line + "and saw [York|city2] in [1970|date2].") == {
        ("per:date_of_birth", "She", "1961"): True,
        ("per:date_of_birth", "She", "1970"): False,
        ("per:place_of_birth", "She", "Leeds"): True,
        ("per:place_of_birth", "She", "York"): False,
    }


def test_an_inverse_slot_labels_its_relation(distant):
    line = "[Tom|per1] is the son of [Ann|per2]."
    assert distant("Tom\tper:parents\tAnn\n", line) == {("per:children", "Ann", "Tom"): True}
    assert distant("Kim\tper:parents\tRaj\n", line) == {}


@pytest.mark.parametrize(("row", "cause"), [("Tom\twife\tAnn", "no slot"), ("Tom\tper:date_of_birth\tsoon", "no date")])
def test_a_bad_fact_is_reported(distant, row, cause):
    with pytest.raises(KbpError, match=f"facts.tsv: .* Tom, is {cause}"):
        distant(row, MET)
