"""Writes every table of resources/gazetteers/."""

from pathlib import Path

from kbp.train.gazetteers import people, terms
from kbp.train.gazetteers.places import build_places
from kbp.train.gazetteers.sources import WordNet

_NOTE = "# Written by `kbp gazetteers build`. Sources and licences: CREDITS.md."


def build(wordnet_folder: Path, out: Path) -> dict[str, int]:
    """Return the number of rows of each file."""
    wordnet, bearers = WordNet(wordnet_folder), people.count_bearers()
    places, names = build_places(wordnet)
    tables = {
        "places.tsv": ("id, name, level, country, province, GeoNames id, Wikidata id", places),
        "place-names.tsv": ("key, place, prior, flags (a: adjective; d: doubtful without context)", names),
        "terms.tsv": (
            'term, type (- blocks a false match), what must follow (name; of: also "of" and a name)',
            terms.build_terms(wordnet),
        ),
        "equivalents.tsv": ("strings that are one answer, the preferred first", terms.build_equivalents()),
        "given-names.tsv": ("name, f or m", ["\t".join(row) for row in people.genders(bearers).items()]),
        "name-frequencies.tsv": ("name part, rough share of the world's people", people.build_frequencies(bearers)),
        "nicknames.tsv": ("formal name, then nicknames and spellings", people.build_nicknames(bearers)),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name, (columns, rows) in tables.items():
        (out / name).write_text("\n".join([_NOTE, f"# Columns: {columns}", *rows, ""]), encoding="utf-8", newline="\n")
    return {name: len(rows) for name, (_, rows) in tables.items()}
