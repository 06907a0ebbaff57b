"""Reads what several builders share: our own lists, WordNet and the 1990 US census names."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.files import read_text

LISTS = Path(__file__).parent / "lists"


def list_rows(name: str, columns: int) -> list[list[str]]:
    """The rows of one of our tab-separated lists, padded to `columns`."""
    rows = (line.split("\t") for line in read_text(LISTS / name).splitlines() if line and not line.startswith("#"))
    return [row + [""] * (columns - len(row)) for row in rows]


def items(cell: str) -> list[str]:
    return [item.strip() for item in cell.split(";") if item.strip()]


def list_lines(name: str) -> Iterator[tuple[str, str]]:
    """Each line of one of our lists, after the `[heading]` that it stands under."""
    heading = ""
    for (line,) in list_rows(name, 1):
        if line.startswith("["):
            heading = line.strip("[]")
        else:
            yield heading, line


def list_sections(name: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = defaultdict(list)
    for heading, line in list_lines(name):
        sections[heading] += items(line)
    return dict(sections)


@cache
def census(name: str) -> dict[str, float]:
    """The share of Americans with each name in `all.last`, or of one sex in `male.first` and `female.first`."""
    rows = (line.split() for line in (files("names") / f"dist.{name}").read_text().splitlines())
    return {row[0].lower(): float(row[1]) / 100 for row in rows if float(row[1])}


class Synset(NamedTuple):
    lemmas: list[str]
    hyponyms: list[str]
    is_place: bool  # A named instance in the lexicographer file noun.location.


class WordNet:
    """The nouns of a WordNet 3 database (see wndb(5)), and which words are other parts of speech."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "data.noun").is_file():
            raise KbpError(
                f"{folder}: no WordNet database. Install Debian's wordnet-base, or name its folder with --wordnet."
            )
        self.folder = folder
        self.synsets = {row[0]: _synset(row) for row in self._rows("data.noun")}
        self.senses = {row[0].replace("_", " "): row[-int(row[2]) :] for row in self._rows("index.noun")}
        self.other_words = {row[0] for part in ("verb", "adj", "adv") for row in self._rows(f"index.{part}")}

    def _rows(self, name: str) -> Iterator[list[str]]:
        return (line.partition("|")[0].split() for line in read_text(self.folder / name).splitlines() if line[0] != " ")

    def first_sense(self, word: str) -> Synset | None:
        return self.synsets[self.senses[word][0]] if word in self.senses else None

    def below(self, sense: str) -> set[str]:
        """The synsets at and below a sense, which is written "lemma" or "lemma 2"."""
        lemma, number = (sense[:-2], int(sense[-1])) if sense[-1].isdigit() else (sense, 1)
        found, waiting = set(), [self.senses[lemma][number - 1]]
        while waiting:
            found.add(offset := waiting.pop())
            waiting.extend(self.synsets[offset].hyponyms)
        return found


def _synset(row: list[str]) -> Synset:
    end = 4 + 2 * int(row[3], 16)
    pointers = list(zip(row[end + 1 :: 4], row[end + 2 :: 4], strict=True))
    lemmas = [lemma.replace("_", " ") for lemma in row[4:end:2]]
    hyponyms = [offset for symbol, offset in pointers if symbol == "~"]
    return Synset(lemmas, hyponyms, row[1] == "15" and any(symbol == "@i" for symbol, _ in pointers))
