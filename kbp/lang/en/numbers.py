"""Numbers, in digits and in words."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())} | {w: 20 + 10 * n for n, w in enumerate(_TENS.split())}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}

NUMBER_WORDS = frozenset(_VALUES | _SCALES)
_SCALE = f"(?:{'|'.join(_SCALES)})"
_UNITS = "|".join(_SMALL.split()[1:10])
_BELOW_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:(?:-|\s++)(?:{_UNITS})\b)?|(?:{_SMALL.replace(' ', '|')})\b)"
_DIGITS = r"\d{1,3}(?:,\d{3}){1,4}|\d{1,15}(?:\.\d{1,6})?"
NUMBER = rf"(?:{_DIGITS}|{_BELOW_100}|a(?=\s++{_SCALE}))(?:\s++{_SCALE}(?:\s++(?:and\s++)?{_BELOW_100})?){{0,8}}\b"


def number_value(string: str) -> float | None:
    """The value of "2,400", "1.5 million" or "two hundred and six"; None for anything else."""
    if not re.fullmatch(NUMBER, string, re.IGNORECASE):
        return None
    total = group = 0.0
    for word in re.findall(r"[\d.]+|[a-z]+", string.lower().replace(",", "")):
        if word in _SCALES:
            group = (group or 1) * _SCALES[word]
            if _SCALES[word] > 100:
                total, group = total + group, 0
        else:
            group += float(word) if word[0].isdigit() else _VALUES.get(word, 0)
    return total + group
