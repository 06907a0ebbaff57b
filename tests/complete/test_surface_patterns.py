import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbp.complete.patterns import PatternSet, Surroundings, read_patterns, weigh_patterns, write_patterns
from kbp.core.errors import KbpError

WORDS = st.lists(st.sampled_from("ab"), max_size=4)
CONTEXTS = st.builds(Surroundings.of, WORDS, WORDS, WORDS, st.booleans(), st.just(3))


def test_the_papers_example():
    patterns = Surroundings.of([], ["'s", "wife"], ["be", "sight", "sport", "a"], True, 3).patterns()
    tails = ["", " be", " be sight", " be sight sport"]
    assert patterns == [f"{start}S 's wife O{tail}" for start in ("B ", "") for tail in tails]


@given(st.lists(CONTEXTS), CONTEXTS)
def test_the_index_finds_what_a_scan_does_longest_first(sources, context):
    patterns = {pattern for source in sources for pattern in source.patterns()}
    found = PatternSet(dict.fromkeys(patterns, 0.0)).match(context)
    whole = " ".join(["", *context.before, context.core, *context.after, ""])
    assert set(found) == {pattern for pattern in patterns if f" {pattern} " in whole}
    assert [len(p.split()) for p in found] == sorted((len(p.split()) for p in found), reverse=True)


def test_weights_survive_as_text(tmp_path):
    patterns = weigh_patterns([{'S " 妻 O': 2}, {"S , O": 1}] * 5, [True, False] * 5)
    assert patterns.probability({'S " 妻 O': 1}) > 0.5 > patterns.probability({"S , O": 1})
    write_patterns(tmp_path / "p.tsv", {"wife": patterns})
    assert read_patterns(tmp_path / "p.tsv") == {"wife": patterns}


@pytest.mark.parametrize("line", ["wife\t1\tS wed", "wife\tmuch\tS wed O", "wife\tnan\tS wed O", "wife S wed O"])
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "p.tsv").write_text(f"# comment\n{line}\n")
    with pytest.raises(KbpError, match=r"p\.tsv, line 2"):
        read_patterns(tmp_path / "p.tsv")
