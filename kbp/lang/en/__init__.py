"""English."""

from kbp.lang.base import Language
from kbp.lang.en.dates import EnglishDates
from kbp.lang.en.doubt import find_doubt
from kbp.lang.en.numbers import NUMBER, NUMBER_WORDS, number_value
from kbp.lang.en.sentences import english_starts

_POSSESSIVES = frozenset(["his", "its", "my", "our", "their", "whose"])
_AFTER_OBJECT_HER = frozenset("a an and as at by for from in of on the to with".split())


class English(Language):
    number, number_openers = NUMBER, NUMBER_WORDS
    date_grammar = EnglishDates
    sentence_starts = staticmethod(english_starts)
    number_value = staticmethod(number_value)
    doubt = staticmethod(find_doubt)

    def is_possessive(self, pronoun: str, following: str) -> bool:
        is_before_noun = following.isalnum() and following not in _AFTER_OBJECT_HER
        return pronoun in _POSSESSIVES or (pronoun == "her" and is_before_noun)


LANGUAGE = English
