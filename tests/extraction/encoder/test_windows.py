from itertools import accumulate, pairwise

from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from kbp.core.files import RESOURCES
from kbp.extraction.encoder.windows import Windower
from kbp.extraction.model import load_model
from kbp.lang.sentences import MAX_SENTENCE_WORDS

WINDOWER = Windower(Tokenizer.from_file(str(RESOURCES / "model" / "tokenizer.json")), load_model().manifest)
SENTENCE = st.builds(
    lambda word, n: [word] * n,
    st.sampled_from(["the", "Vennstrom", "xqzjv" * 9, "🎉"]),
    st.integers(1, MAX_SENTENCE_WORDS),
)


@given(st.lists(SENTENCE, min_size=1, max_size=12))
def test_windows_read_every_word_once_and_fit_the_model(sentences):
    words, bounds = [word for sentence in sentences for word in sentence], [0, *accumulate(map(len, sentences))]
    windows = list(WINDOWER.windows(words, bounds))
    assert (windows[0].fresh, windows[-1].last) == (0, len(words))
    assert all(before.last == after.fresh for before, after in pairwise(windows))
    for window in windows:
        assert {window.first, window.fresh, window.last} <= set(bounds)
        assert len(window.firsts) == window.last - window.first + 2
        assert window.lasts[-1] + 1 == len(window.pieces) == len(window.cases) <= 512
        assert window.pieces.dtype == window.cases.dtype == window.firsts.dtype == "int64"
