"""Hand patterns (Wu 2016, section 2.3.2): those of resources/patterns.tsv and of users' files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kbp.core.errors import KbpError
from kbp.core.files import RESOURCES, resource_lines
from kbp.core.schema import TAC, Schema
from kbp.core.settings import Settings
from kbp.core.tables import Column, Line, read_table
from kbp.extraction.candidates import Candidate
from kbp.extraction.claims import Vote
from kbp.extraction.model import Model
from kbp.extraction.reading import Reading
from kbp.extraction.scorers.matching import Sentence
from kbp.extraction.scorers.scorer import SentenceScorer
from kbp.extraction.scorers.syntax import Parser, Pattern
from kbp.lang.base import Language

SHIPPED = RESOURCES / "patterns.tsv"
DEFAULT_SCORE = 0.9
_COLUMNS = (
    Column("relation", "slot"),
    Column("pattern"),
    Column("example", required=False),
    Column("score", "confidence", required=False),
)


class Rule(NamedTuple):
    relation: str
    pattern: Pattern
    vote: Vote
    example: str


def read_rules(files: Sequence[Path] = (), schema: Schema = TAC, shipped: bool = True) -> list[Rule]:
    """The shipped rules for the schema's relations, then those of the files, which may use the shipped classes."""
    parser = Parser(schema.types)
    ours = _rules(SHIPPED, resource_lines(SHIPPED.name), parser, TAC)
    rules = [rule for rule in ours if shipped and rule.relation in schema.relations]
    for path in files:
        if not (own := list(_rules(path, read_table(path, _COLUMNS, _is_rule).rows, parser, schema))):
            raise KbpError(f"{path}: no patterns; each row needs a relation and a pattern with $S and $O")
        rules += own
    return rules


def _is_rule(row: list[str]) -> bool:
    """Whether a row shows any sign of a relation, a class or an argument."""
    return bool(re.search(r"^@|^\w+:\w+$", "".join(row[:1]))) or "$" in "".join(row)


def _rules(path: Path, rows: Iterable[Line], parser: Parser, schema: Schema) -> Iterator[Rule]:
    relations = {relation.lower(): relation for relation in schema.relations}
    for line, row in rows:
        name, source, example, score = [*row, "", "", ""][:4]
        try:
            if not source or len(row) > 4:
                raise ValueError(
                    "write a relation, a pattern and, if you like, an example and a score, with tabs between"
                )
            if name.startswith("@"):
                parser.define(name, source)
            elif name.lower() in relations:
                yield Rule(relations[name.lower()], parser.pattern(source), Vote(_score(score), source), example)
            else:
                raise ValueError(f"there is no relation '{name}'; choose from {', '.join(schema.relations)}")
        except ValueError as error:
            raise KbpError(f"{path}, line {line}: {error}") from error


def _score(cell: str) -> float:
    with suppress(ValueError):
        if 0 <= (score := float(cell.replace(",", ".") or DEFAULT_SCORE)) <= 1:
            return score
    raise ValueError(f"the score '{cell}' is no number from 0 to 1")


class PatternScorer(SentenceScorer):
    """Votes with the best-scored pattern that matches."""

    name = "patterns"

    def __init__(self, files: Sequence[Path] = (), schema: Schema = TAC, shipped: bool = True) -> None:
        self._symmetric = {relation for relation, slot in schema.relations.items() if slot.symmetric}
        self._rules: dict[tuple[str, bool], list[Rule]] = defaultdict(list)
        for rule in sorted(read_rules(files, schema, shipped), key=lambda rule: -rule.vote.score):
            either = rule.relation in self._symmetric
            for subject_first in (True, False) if either else (rule.pattern.subject_first,):
                self._rules[rule.relation, subject_first].append(rule)
        self.relations = {relation for relation, _ in self._rules}
        self._cues = cache(self._index)

    def _index(self, relation: str, subject_first: bool) -> dict[str, list[int]]:
        """For each symbol, the rules that are worth trying on a sentence that holds it."""
        index = defaultdict(list)
        for number, rule in enumerate(self._rules[relation, subject_first]):
            for symbol in rule.pattern.cue():
                index[symbol].append(number)
        return index

    def score(self, reading: Reading, candidates: Sequence[Candidate]) -> list[Vote | None]:
        return [next((rule.vote for rule in rules), None) for rules in self.matches(reading, candidates)]

    def matches(self, reading: Reading, candidates: Sequence[Candidate]) -> list[Iterator[Rule]]:
        """The rules that support each candidate, the best first."""
        sentences = {n: Sentence(reading, n) for n in {candidate.subject.sentence for candidate in candidates}}
        return [self._matches(sentences[c.subject.sentence], c) for c in candidates]

    def _matches(self, sentence: Sentence, candidate: Candidate) -> Iterator[Rule]:
        relation, subject, filler = candidate
        key = relation, subject.first < filler.first
        first, second = sorted((sentence.at(subject.first), sentence.at(filler.first)))
        rules, cues = self._rules[key], self._cues(*key)
        for number in sorted({number for symbol in cues.keys() & sentence.masks.keys() for number in cues[symbol]}):
            if rules[number].pattern.matches(sentence, first, second):
                yield rules[number]


def load(settings: Settings, language: Language, schema: Schema, model: Model) -> PatternScorer:
    return PatternScorer([Path(file) for file in settings.pattern_files], schema)
