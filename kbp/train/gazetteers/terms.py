"""Builds the gazetteers of titles, charges, causes of death, beliefs, ethnicities and parties."""

import re
from collections.abc import Iterator
from itertools import product

from wordfreq import zipf_frequency

from kbp.train.gazetteers.sources import WordNet, items, list_lines, list_sections

LISTS = {
    "TITLE": "titles",
    "CHARGE": "charges",
    "CAUSE": "causes",
    "BELIEF": "beliefs",
    "ETHNICITY": "ethnicities",
    "ORG": "parties",
}
COMMON = 3.7  # The Zipf frequency above which a word is taken only from our own lists.


def build_terms(wordnet: WordNet) -> list[str]:
    """Rows of term, type and condition. Where two types claim a term, the earlier keeps it."""
    rows: dict[str, str] = {}
    lists = {type: list_sections(f"{name}.txt") for type, name in LISTS.items()}
    ours = [row for type, sections in lists.items() for row in _our_terms(type, sections)]
    for type, row in _equivalents():
        ours += [(term.lower() if type == "BELIEF" else term, type, "") for term in row if term[0] != "~"]
    taken = [(term, type, "") for type, sections in lists.items() for term in _wordnet_terms(wordnet, sections)]
    for term, type, condition in ours + taken:
        rows.setdefault(term, f"{term}\t{type}\t{condition}".rstrip())
    return sorted(rows.values())


def build_equivalents() -> list[str]:
    return ["\t".join(term.removeprefix("~") for term in row) for _, row in _equivalents()]


def expand(pattern: str) -> list[str]:
    """Every choice among a pattern's braces, as a shell would make them."""
    parts = re.split(r"\{(.*?)\}", pattern)
    return ["".join(choice) for choice in product(*(p.split(",") if i % 2 else [p] for i, p in enumerate(parts)))]


def _our_terms(type: str, sections: dict[str, list[str]]) -> Iterator[tuple[str, str, str]]:
    for section, kind, condition in (
        ("terms", type, ""),
        ("name", type, "name"),
        ("of", type, "of"),
        ("blocks", "-", ""),
    ):
        for term in (term for pattern in sections.get(section, ()) for term in expand(pattern)):
            yield term, kind, condition
            if kind == "ETHNICITY" and not term.endswith(("s", "sh", "ch", "ese", "ic", "x")):
                yield term + "s", kind, condition


def _equivalents() -> Iterator[tuple[str, list[str]]]:
    for heading, line in list_lines("equivalents.txt"):
        yield heading, items(line)
    for portfolio, office in product(list_sections("titles.txt")["portfolios"], ("minister", "secretary")):
        names = portfolio.split("/")
        before = [f"{name} {office}" for name in names if not name.startswith("the ")]
        yield "TITLE", before + [f"{office} {word} {name}" for name in names for word in ("of", "for")]


def _wordnet_terms(wordnet: WordNet, sections: dict[str, list[str]]) -> Iterator[str]:
    """The lower-case words whose main sense lies below one of the section's roots."""
    left_out = sections.get("not wordnet", [])
    synsets = {offset for root in sections.get("wordnet", ()) for offset in wordnet.below(root)}
    synsets -= {offset for root in left_out if root.startswith("all ") for offset in wordnet.below(root[4:])}
    for term in sorted({lemma for offset in synsets for lemma in wordnet.synsets[offset].lemmas} - set(left_out)):
        if not term.islower() or len(term) < 4 or wordnet.senses[term][0] not in synsets:
            continue
        if " " in term or "-" in term or (term not in wordnet.other_words and zipf_frequency(term, "en") < COMMON):
            yield term
