import contextlib
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.documents.text import Text
from kbp.extraction.reading import Reading
from kbp.extraction.scorers.matching import Sentence
from kbp.extraction.scorers.syntax import Parser

# Each unit of a sentence is one letter to the regular expression: a word, or P for a name of one to three words.
ATOMS = st.sampled_from(
    [("a", "a"), ("b", "b"), ("PER", "P"), ("WORD", "[ab]"), ("ANY", "[abPSO]"), ("ANY!a", "[bPSO]")]
)


def compound(parts):
    counts = st.sampled_from([("*", "*"), ("+", "+"), ("{2}", "{0,2}")])
    return st.one_of(
        st.builds(lambda a, b: (f"{a[0]} {b[0]}", a[1] + b[1]), parts, parts),
        st.builds(lambda a, b: (f"({a[0]} | {b[0]})", f"(?:{a[1]}|{b[1]})"), parts, parts),
        st.builds(lambda a: (f"[{a[0]}]", f"(?:{a[1]})?"), parts),
        st.builds(lambda a, count: (f"({a[0]}){count[0]}", f"(?:{a[1]}){count[1]}"), parts, counts),
    )


PARTS = st.recursive(ATOMS, compound, max_leaves=4) | st.just(("", ""))
UNITS = st.text("abP", max_size=3)


@settings(max_examples=400)
@given(st.tuples(PARTS, PARTS, PARTS), st.tuples(UNITS, UNITS, UNITS), st.integers(1, 3))
def test_matching_agrees_with_regular_expressions(parts, units, width):
    letters = f"{units[0]}S{units[1]}O{units[2]}"
    pieces = [[letter] if letter.islower() else ["Name"] * width for letter in letters]
    text = Text.of(" ".join(word for piece in pieces for word in piece))
    starts = [sum(map(len, pieces[:i])) for i in range(len(pieces))]
    mentions = {i: text.mention(starts[i], starts[i] + width, "PER") for i, c in enumerate(letters) if c.isupper()}
    sentence = Sentence(Reading(text, list(mentions.values())), 0)
    pattern = Parser(["PER"]).pattern("{} $S {} $O {}".format(*(source for source, _ in parts)))
    matches = pattern.matches(sentence, *(sentence.at(starts[letters.index(role)]) for role in "SO"))
    assert matches == bool(re.search("{}S{}O{}".format(*(expression for _, expression in parts)), letters))
    assert not matches or not pattern.cue().isdisjoint(sentence.masks)


@given(st.lists(st.sampled_from([*"()[]|*+:!{}\\@a", "{2}", "PER", "$S", "$O", " ", "\u200b"]), max_size=8))
def test_any_source_parses_or_gives_its_cause(tokens):
    with contextlib.suppress(ValueError):
        assert Parser(["PER"]).pattern(f"$S {''.join(tokens)} $O").subject_first
