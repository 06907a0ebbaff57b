"""The words that a language builds names with."""

from msgspec import Struct

Words = frozenset[str]


class NameWords(Struct, frozen=True):
    """All in lower case. A language may leave any class empty."""

    articles: Words = frozenset()  # Definite ones, which a name may start with.
    conjunctions: Words = frozenset()
    genitives: Words = frozenset()  # "Gulf of Aden"
    possessive_endings: Words = frozenset()

    honorifics: dict[str, str] = {}  # To the gender that each shows, if any.
    suffixes: dict[str, str] = {}  # To "jr" or "sr".
    particles: Words = frozenset()  # Left out of a surname: "van".
    child_of: Words = frozenset()  # Particles before a parent's name: "bin".
    also_given_names: Words = frozenset()  # Honorifics and particles that can be given names.
    two_surnames: Words = frozenset()  # Given names whose bearers go by the first of two surnames.

    legal: Words = frozenset()  # Endings such as "Ltd",
    legal_forms: dict[str, str] = {}  # and the form of each that has several spellings, or is none.
    linking: Words = frozenset()  # An acronym may skip them,
    acronym_skips: Words = frozenset()  # and these at the start.
    droppable: Words = frozenset()  # A short form leaves them out without becoming another body.
    distinctive: Words = frozenset()  # Droppable words that tell a body from another with the same core.
    generic: Words = frozenset()  # A name of only these, such as Supreme Court, has a bearer in many countries.
    territories: Words = frozenset()  # After a firm's name, they make it that of a unit: "Quillon North America".
    offices: Words = frozenset()  # "Ministry of Health" is also "Health Ministry",
    office_links: Words = frozenset()  # if one of these follows.
    spellings: dict[str, str] = {}  # To one spelling of a word.
    forms: dict[str, str] = {}  # To the name that they stand for: "Tories".

    regions: Words = frozenset()  # Places that have no government, whatever a tagger says.
    landforms: Words = frozenset()  # Head words of a LOC,
    landform_openers: Words = frozenset()  # and those that come first.
    structures: Words = frozenset()  # Head words of a FAC.
