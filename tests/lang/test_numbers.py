import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbp.lang.en.numbers import number_value

SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def spell(n):
    for scale, word in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if n >= scale:
            rest = n % scale
            return f"{spell(n // scale)} {word}" + (f" {'and ' * (rest < 100)}{spell(rest)}" if rest else "")
    if n < 20:
        return [*SMALL.split(), "eighteen", "nineteen"][n]
    return TENS.split()[n // 10 - 2] + (f"-{spell(n % 10)}" if n % 10 else "")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, 10**12 - 1))
def test_digits_and_words_agree(n):
    assert number_value(spell(n)) == number_value(f"{n:,}") == number_value(str(n)) == n


@pytest.mark.parametrize(
    ("string", "value"), [("1.5 million", 1.5e6), ("A dozen", 12), ("Sixty Five", 65), ("two\r\nhundred", 200)]
)
def test_values(string, value):
    assert number_value(string) == value


@pytest.mark.parametrize("string", ["", "a", "many", "1,23", "1.2.3", "tent", "9" * 400])
def test_other_strings(string):
    assert number_value(string) is None
