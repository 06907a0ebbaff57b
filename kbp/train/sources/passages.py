"""Exhaustively labelled text: passages in the format of docs/labelling.md, and stand-off labels on raw articles."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from kbp.core.errors import KbpError
from kbp.core.files import read_text
from kbp.core.records import PAST, POST_AT, Span
from kbp.core.schema import TAC
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.encoder.pairing import DATINGS
from kbp.extraction.model import Kind
from kbp.lang import load_language
from kbp.lang.base import Language
from kbp.train.labels import KINDS, PAIR_LABELS
from kbp.train.sources.archives import language_of, read_jsonl
from kbp.train.sources.example import ANY, OUTSIDE, UNKNOWN, Example, kinds

ENGLISH = load_language("en")

_ID_KINDS = {
    name.lower(): Kind(name) for name in (*TAC.entity_types, "TITLE", "CHARGE", "CAUSE", "BELIEF", "DATE", "URL")
} | {
    "city": Kind("GPE", level="city"),
    "state": Kind("GPE", level="province"),
    "country": Kind("GPE", level="country"),
    "ethnic": Kind("ETHNICITY"),
    "num": Kind("NUMBER"),
}
_FACT = re.compile(rf"\S+ \S+ \S+(?: (?:{'|'.join(DATINGS)}) date\d+)*(?: {PAST})?")
_MENTION = re.compile(r"\[([^\[\]|]+)\|([^\[\]|]+)\]")
_ID = re.compile(rf"({'|'.join(_ID_KINDS)})\d+[*~]?")


class PassageFact(NamedTuple):
    """A fact of a sentence, by ids. Its relation may end in `?`."""

    sentence: int
    subject: str
    relation: str
    object: str
    qualifiers: tuple[str, ...] = ()  # As written: ("from", "date1", "past").


@dataclass(slots=True)
class Passage:
    text: str = ""
    sentences: list[Span] = field(default_factory=list)
    mentions: list[tuple[int, int, str]] = field(default_factory=list)
    facts: list[PassageFact] = field(default_factory=list)


def read_passages(paths: Iterable[Path]) -> list[Example]:
    """Read labelled files, and the `.txt` files of folders."""
    files = (file for path in paths for file in (sorted(path.rglob("*.txt")) if path.is_dir() else [path]))
    return [example for file in files for example in _examples(list(_parse(file)), language_of(file))]


def article_ids(paths: Iterable[Path]) -> set[str]:
    return {row["doc"] for path in paths for row in _article_rows(path)}


def read_articles(paths: Iterable[Path], texts: Mapping[str, str]) -> list[Example]:
    """Join stand-off labels to the texts that they describe."""
    examples = []
    for path in paths:
        passages = [_article(row, texts[row["doc"]]) for row in _article_rows(path) if row["doc"] in texts]
        examples += _examples(passages, language_of(path))
    return examples


def _article_rows(path: Path) -> list[Any]:
    try:
        return [row for row in read_jsonl(path) if row["doc"] and row["sentences"]]
    except (ValueError, KeyError, TypeError) as error:
        raise KbpError(f"{path}: it holds no stand-off labels; give passages as .txt files") from error


def _article(row: dict[str, Any], raw: str) -> Passage:
    """Its sentences, in the order in which the row lists them."""
    passage = Passage(facts=[PassageFact(n, a, name, b, tuple(rest)) for n, a, name, b, *rest in row["facts"]])
    for start, end in row["sentences"]:
        shift = len(passage.text) - start
        passage.sentences.append((start + shift, end + shift))
        passage.mentions += [(a + shift, b + shift, label) for a, b, label in row["mentions"] if start <= a < end]
        passage.text += raw[start:end] + "\n"
    return passage


def _examples(passages: list[Passage], language: Language) -> list[Example]:
    """A file that never gives a kind of qualifier, or an unnamed person, is taken not to label it."""
    facts = [fact for passage in passages for fact in passage.facts]
    labelled = [*DATINGS, PAST] * any(fact.qualifiers for fact in facts)
    labelled += [POST_AT] * any(fact.relation == POST_AT for fact in facts)
    examples = [_example(passage, language, labelled) for passage in passages if passage.sentences]
    for example in examples if sum(map(_unnamed, passages)) < 0.15 * len(passages) else ():
        example.allow_unnamed()
    return examples


def _unnamed(passage: Passage) -> bool:
    """Whether it marks a noun for someone who has no name."""
    labels = [(label, passage.text[start].isupper()) for start, end, label in passage.mentions if end - start > 3]
    named = {label.rstrip("~") for label, is_capital in labels if is_capital}
    return any(label.startswith("per") and label.endswith("*") and label[:-1] not in named for label, _ in labels)


def _parse(path: Path) -> Iterator[Passage]:
    passage = Passage()
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.lstrip().startswith("@"):
            yield passage
            passage = Passage()
        elif line.strip():
            try:
                _add_sentence(passage, line.strip())
            except ValueError as error:
                raise KbpError(f"{path}, line {number}: {error}") from error
    yield passage


def _add_sentence(passage: Passage, line: str) -> None:
    sentence, _, facts = line.partition("||")
    start = len(passage.text)
    parts = _MENTION.split(sentence.rstrip())
    for before, string, label in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        label = label.strip().lower()
        if not _ID.fullmatch(label):
            raise ValueError(f"'{label}' is no mention id; write a type and a number, such as per1")
        passage.text += before + string
        passage.mentions.append((len(passage.text) - len(string), len(passage.text), label))
    passage.text += parts[-1] + "\n"
    if re.search(r"[\[\]|]", passage.text[start:]):
        raise ValueError("a bracket or bar stands outside a mention; write [text|id]")
    ids = {label.rstrip("*~") for _, _, label in passage.mentions}
    for fact in filter(str.strip, facts.lower().split(";")):
        if not _FACT.fullmatch(" ".join(words := fact.split())) or not {words[0], *words[2::2]} <= ids:
            raise ValueError(f"'{fact.strip()}' is no fact; write 'subject relation object' with ids used so far")
        if words[1].rstrip("?") != POST_AT:
            _relation(*words[:3])
        passage.facts.append(PassageFact(len(passage.sentences), words[0], words[1], words[2], tuple(words[3:])))
    passage.sentences.append((start, len(passage.text) - 1))


def _kind(label: str) -> Kind:
    return _ID_KINDS[label.rstrip("0123456789*~")]


def _relation(subject: str, name: str, filler: str) -> tuple[str, str, str]:
    """The fact in the direction that is scored."""
    relation = f"{_kind(subject).type.lower()}:{name.rstrip('?')}"
    if relation in TAC.base and not TAC.base[relation].relation:
        subject, relation, filler = filler, TAC.base[relation].inverse_for(_kind(filler).type), subject
    if relation not in TAC.between.get((_kind(subject).type, _kind(filler).type), ()):
        raise ValueError(f"there is no relation '{name}' from {subject} to {filler}")
    return subject, relation, filler


def _example(passage: Passage, language: Language, qualifiers: list[str]) -> Example:
    example = Example(Text(Document("passage", passage.text), passage.sentences, language))
    aliases = []
    for start, end, label in passage.mentions:
        kind, string = _kind(label), passage.text[start:end]
        if kind.type in TAC.entity_types and language.is_pronoun(string):
            kind = _pronoun(kind.type)
        elif label.endswith("*") and Kind(kind.type, "nominal") in KINDS:
            kind = Kind(kind.type, "nominal")
        index = example.mark((start, end), frozenset([kind]), label.rstrip("*~"))
        aliases += [index] if label.endswith("~") and index is not None else []
    example.mark_literals()
    if language is ENGLISH:
        _mark_other_pronouns(example, passage)
    sure = [i for i, mention in enumerate(example.close().mentions) if OUTSIDE not in mention.kinds]
    columns = [PAIR_LABELS[label] for label in (*TAC.relations, *qualifiers) if label != PAST]
    example.labels[np.ix_(sure, sure, columns)] = 0
    _label_facts(example, [fact for fact in passage.facts if fact.relation.rstrip("?") != POST_AT])
    _label_qualifiers(example, passage.facts if qualifiers else [])
    _label_aliases(example, aliases)
    return example


def _pronoun(entity_type: str) -> Kind:
    return Kind(entity_type if entity_type in ("PER", "ORG") else "GPE", "pronoun")


def _mark_other_pronouns(example: Example, passage: Passage) -> None:
    """The format leaves relative pronouns out, but one that follows a mention stands for it."""
    holders = {title: holder for _, holder, relation, title, _ in passage.facts if relation == "title"}
    takes = {"who": "PER", "whom": "PER", "whose": "PER ORG", "which": "ORG", "where": "GPE"}
    words = example.text.lower
    for index, word in enumerate(words):
        if word in ENGLISH.personal_pronouns:
            example.mark_words(index, index + 1, kinds("PER", "pronoun") | {OUTSIDE})
        elif word in ENGLISH.lexicon.relative and index > 1:
            before = example.owner(index - 1 - (words[index - 1] == ","))
            entity = holders.get(before.entity, before.entity) if before else ""
            if entity and _kind(entity).type in takes.get(word, "").split():
                example.mark_words(index, index + 1, frozenset([_pronoun(_kind(entity).type)]), entity)
            elif word != "that" or (before is None and words[index - 1] in ("company", "firm", "group", "band")):
                example.mark_words(index, index + 1, frozenset(k for k in ANY if k.form == "pronoun") | {OUTSIDE})


def _mentions_of(example: Example, entity: str, sentence: int | None = None) -> list[int]:
    """All of an entity's mentions; or those in a sentence, and failing that the last one before it."""
    found = sorted((m.first, i) for i, m in enumerate(example.mentions) if m.entity == entity)
    if sentence is None:
        return [i for _, i in found]
    first, last = example.text.bounds[sentence : sentence + 2]
    return [i for at, i in found if first <= at < last] or [i for at, i in found if at < first][-1:]


def _label_facts(example: Example, facts: list[PassageFact]) -> None:
    directed = []
    for sentence, subject, name, filler, _ in facts:
        subject, relation, filler = _relation(subject, name, filler)
        directed.append((sentence, subject, relation, filler, name.endswith("?")))
        for slot, is_backwards in TAC.implied(TAC.relations[relation], _kind(filler).type):
            a, b = (filler, subject) if is_backwards else (subject, filler)
            directed.append((sentence, a, slot.relation, b, name.endswith("?")))
    # Only the sentence that states a fact makes a positive. The pair is unknown in other sentences, and a negative
    # across sentences, unless the fact itself reaches back: else the model would learn to guess from the topic.
    numbers = example.sentence_numbers()
    for sentence, subject, relation, filler, _ in directed:
        subjects, fillers = _mentions_of(example, subject), _mentions_of(example, filler)
        if sentence not in numbers[subjects] or sentence not in numbers[fillers]:
            example.label(subjects, relation, fillers, UNKNOWN)
        for shared in set(numbers[subjects]) & set(numbers[fillers]):
            example.label(
                _mentions_of(example, subject, shared), relation, _mentions_of(example, filler, shared), UNKNOWN
            )
    for sentence, subject, relation, filler, doubtful in directed:
        if not doubtful:
            example.label(
                _mentions_of(example, subject, sentence), relation, _mentions_of(example, filler, sentence), 1
            )


def _label_qualifiers(example: Example, facts: list[PassageFact]) -> None:
    for sentence, subject, name, filler, written in sorted(facts, key=lambda fact: not fact.relation.endswith("?")):
        value = UNKNOWN if name.endswith("?") else 1
        subjects, fillers = (_mentions_of(example, each, sentence) for each in (subject, filler))
        if name.rstrip("?") == POST_AT:
            example.label(subjects, POST_AT, fillers, value)
        elif TAC.relations[_relation(subject, name, filler)[1]].timed:
            example.label(subjects, PAST, fillers, PAST in written)
            example.label(fillers, PAST, subjects, PAST in written)
            for label, date in zip(written[::2], written[1::2], strict=False):
                example.label(subjects + fillers, label, _mentions_of(example, date, sentence), value)


def _label_aliases(example: Example, aliases: list[int]) -> None:
    sentences = example.sentence_numbers()
    strings = [example.text.string(m.first, m.last) for m in example.mentions]
    for alias in aliases:
        mention = example.mentions[alias]
        relation = f"{min(mention.types).lower()}:alternate_names"
        if relation in PAIR_LABELS:
            everyone = _mentions_of(example, mention.entity)
            same = [i for i in everyone if strings[i] == strings[alias]]
            others = [i for i in everyone if i not in same]
            here = [i for i in others if sentences[i] == sentences[alias] and i not in aliases]
            example.label(others, relation, same, UNKNOWN)
            example.label(here or [i for i in others if sentences[i] < sentences[alias]][-1:], relation, [alias], 1)
