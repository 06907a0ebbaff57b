"""The pronouns that can stand for one entity."""

GENDERS = dict.fromkeys(["he", "him", "his", "himself"], "m") | dict.fromkeys(["she", "her", "hers", "herself"], "f")
FIRST_PERSON = frozenset(["i", "me", "my", "mine", "myself"])
RELATIVE = frozenset(["who", "whom", "whose", "which", "that", "where"])
IMPERSONAL = frozenset(["it", "its", "itself", "we", "our", "us", "they", "their", "them"])
PERSONAL = FIRST_PERSON | GENDERS.keys()
PRONOUNS = PERSONAL | RELATIVE | IMPERSONAL


def is_pronoun(word: str) -> bool:
    return word.lower() in PRONOUNS and word not in ("US", "WHO")
