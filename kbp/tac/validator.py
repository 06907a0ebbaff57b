"""Validates a KB file as the official tools of 2016 and 2017 do, and makes the same repairs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from kbp.core.errors import KbpError
from kbp.core.files import read_text
from kbp.core.schema import TAC
from kbp.tac.collection import read_lengths, read_texts
from kbp.tac.kb import Assertion, TacKb
from kbp.tac.predicates import NODE_TYPES, find_predicate
from kbp.tac.problems import FatalProblem, Log, Problem
from kbp.tac.reader import TASKS, KbReader
from kbp.tac.spans import DocSpan

_OF_2017 = re.compile(r"\t *(?:type *\t *(?i:STRING)\b|pronominal_mention *\t)")


def validate(
    path: Path | str, year: int = 2016, documents: Path | str | Mapping[str, int] | None = None, task: str = "CSKB"
) -> list[Problem]:
    """The problems of a KB file, by line. It is valid if none has the severity `error`.

    `documents` is a corpus folder, a document list, or the length of each document.
    """
    if year not in NODE_TYPES or task not in TASKS:
        raise KbpError(f"no format for the task {task} of {year}: there are {' and '.join(TASKS)}, of 2016 and 2017")
    collection = Path(documents) if isinstance(documents, str) else documents
    validator = _Validator(year, task, read_lengths(collection) if isinstance(collection, Path) else collection)
    text = read_text(Path(path))
    with suppress(FatalProblem):
        validator.run(text, Path(path))
        if isinstance(collection, Path) and validator.quoted:
            validator.compare_strings(read_texts(collection))
    return sorted(validator.log.problems)


def year_of(text: str) -> int:
    """The format that a KB's text looks like."""
    return 2017 if _OF_2017.search(text) else 2016


def read_kb(path: Path) -> TacKb:
    """A valid KB of either year, with its warnings repaired."""
    text = read_text(path)
    validator = _Validator(year_of(text), "CSKB", None)
    validator.run(text, path)
    if errors := validator.log.errors:
        more = f" (and {len(errors) - 1} more, which `kbp validate` lists)" if len(errors) > 1 else ""
        raise KbpError(f"{path}, {errors[0]}{more}")
    return validator.repaired()


class _Validator:
    def __init__(self, year: int, task: str, lengths: Mapping[str, int] | None) -> None:
        self.log = Log()
        self.quoted: dict[str, list[Assertion]] = defaultdict(list)  # In 2017, the lines that quote each document.
        self._report = self.log.report
        self._year, self._task = year, task
        self._reader = KbReader(self.log, year, task, lengths)
        self._kb = TacKb(string_nodes=year == 2017)
        self._strings: dict[DocSpan, Assertion] = {}
        self._facts: dict[tuple, Assertion] = {}  # The losers of single-valued slots too: they count as inverses.
        self._winners: dict[tuple[str, str], Assertion] = {}

    def run(self, text: str, path: Path) -> None:
        try:
            for assertion in self._reader.read(text):
                self._add(assertion)
        except KbpError as error:
            raise KbpError(f"{path}, {error}") from error
        self._check_types()
        self._check_mentions()
        for fact in list(self._facts.values()):
            self._check_fact(fact)

    def repaired(self) -> TacKb:
        kb = self._kb
        kb.run_id = self._reader.run_id
        kb.types = {name: node.type for name, node in self._reader.nodes.items()}
        for fact in filter(self._is_kept, self._facts.values()):
            kb.facts.setdefault(fact.subject, []).append(fact)
        return kb

    def compare_strings(self, texts: Iterable[tuple[str, str]]) -> None:
        for doc, raw in texts:
            for mention in self.quoted.get(doc, ()):
                span = mention.spans[0]
                if (found := raw[span.start : span.end + 1]).split() != mention.object.split():
                    detail = f"{span} is {found!r}, not {mention.object!r}"
                    self._report("INACCURACTE_MENTION_STRING", detail, mention.line)

    def _add(self, assertion: Assertion) -> None:
        predicate = assertion.predicate
        if ":" in predicate:
            self._add_fact(assertion)
        elif predicate == "link":
            self._kb.links.setdefault(assertion.subject, assertion.object.partition(":")[2])
        elif predicate == "normalized_mention":
            self._kb.normalized[assertion.subject, assertion.spans[0]] = assertion
        else:
            if self._year == 2017:
                self.quoted[assertion.spans[0].doc].append(assertion)
            if predicate == "canonical_mention":
                self._add_canonical(assertion)
            elif predicate != "pronominal_mention":
                self._add_mention(assertion)

    def _add_mention(self, mention: Assertion) -> None:
        key = mention.subject, (span := mention.spans[0])
        if self._kb.mentions.setdefault(key, mention).predicate == "nominal_mention":
            self._kb.mentions[key] = mention  # Of the two, only a name can be an entry point.
        if self._year == 2017 and (first := self._strings.setdefault(span, mention)).object != mention.object:
            self._report("MULTIPLE_STRINGS_FOR_PROV", f"line {first.line} has {first.object!r} at {span}")

    def _add_canonical(self, mention: Assertion) -> None:
        span = mention.spans[0]
        first = self._kb.canonical.setdefault((mention.subject, span.doc), mention)
        if first.spans[0] != span:
            self._report("MULTIPLE_CANONICAL", f"line {first.line} gives {mention.subject} another in {span.doc}")

    def _key(self, subject: str, slot: str, filler: str, spans: tuple[DocSpan, ...]) -> tuple:
        """What may be asserted once: in 2016 a triple, in 2017 each of its justifications."""
        return (subject, slot, filler) if self._year == 2016 else (subject, slot, filler, spans)

    def _add_fact(self, fact: Assertion) -> None:
        key = self._key(fact.subject, fact.predicate, fact.object, fact.spans)
        earlier = self._facts.setdefault(key, fact)
        if earlier is not fact:
            if sorted(earlier.spans) == sorted(fact.spans):
                return
            self._report("DUPLICATE_ASSERTION", f"line {earlier.line} asserts the same", fact.line)
            if fact.confidence > earlier.confidence:
                self._facts[key] = fact
        if self._year == 2016 and TAC.slots[fact.predicate].single:
            rival = self._winners.setdefault((fact.subject, fact.predicate), fact)
            if rival.object != fact.object:
                detail = f"{fact.predicate} takes one value, and line {rival.line} gives {fact.subject} another"
                self._report("MULTIPLE_FILLS_ENTITY", detail, fact.line)
            if fact.confidence > rival.confidence:
                self._winners[fact.subject, fact.predicate] = fact

    def _is_kept(self, fact: Assertion) -> bool:
        return self._winners.get((fact.subject, fact.predicate), fact).object == fact.object

    def _check_types(self) -> None:
        for name, node in self._reader.nodes.items():
            if not node.types:
                self._report("UNKNOWN_TYPE", f"{name} has no type", node.line)
            elif not node.type:
                self._report("MULTITYPED_ENTITY", f"{name} is used as {' and as '.join(node.types)}", node.line)
            for kind, stated in node.types.items():
                if not stated:
                    self._report("MISSING_TYPEDEF", f"{name} is used as a {kind}, but no type line says so", node.line)

    def _check_mentions(self) -> None:
        """Afterwards, a node has a canonical mention in just the documents that mention it."""
        kb = self._kb
        for (node, _), mention in kb.canonical.items():
            if (key := (node, mention.spans[0])) not in kb.mentions:
                self._report("UNASSERTED_MENTION", f"{node} has no mention at {key[1]}", mention.line)
                kb.mentions[key] = structs.replace(mention, predicate="mention")
        lacking = defaultdict(list)
        for (node, span), mention in kb.mentions.items():
            if (node, span.doc) not in kb.canonical:
                lacking[node, span.doc].append(mention)
        for (node, doc), (first, *others) in lacking.items():
            kb.canonical[node, doc] = first
            if self._task == "CSKB":
                code = "MULTIPLE_MENTIONS_NO_CANONICAL" if others else "MISSING_CANONICAL"
                self._report(code, f"{node} has no canonical mention in {doc}", first.line)
        for node in self._reader.nodes.keys() - {node for node, _ in kb.canonical}:
            self._report("NO_MENTIONS", f"{node} has no mention", self._reader.nodes[node].line)
        for (node, span), mention in kb.normalized.items():
            self._check_is_mention(node, span, mention.line)

    def _check_is_mention(self, node: str, span: DocSpan, line: int) -> None:
        if (node, span) not in self._kb.mentions:
            self._report("MISSING_MENTION_E", f"{span} is not a mention of {node}", line)

    def _check_fact(self, fact: Assertion) -> None:
        slot = TAC.slots[fact.predicate]
        for node in (fact.subject,) if slot.is_string else (fact.subject, fact.object):
            if not any((node, span.doc) in self._kb.canonical for span in fact.spans):
                self._report("UNATTESTED_RELATION_ENTITY", f"{node} has no mention in a cited document", fact.line)
        if not slot.is_string:
            self._check_inverse(fact, slot.inverse)
        elif self._year == 2017:
            self._check_is_mention(fact.object, fact.spans[0], fact.line)

    def _check_inverse(self, fact: Assertion, inverse: str) -> None:
        node = self._reader.nodes[fact.object]
        kinds = node.types or TAC.slots[fact.predicate].objects
        for kind in kinds:
            if self._key(node.id, f"{kind.lower()}:{inverse}", fact.subject, fact.spans) in self._facts:
                return
        self._report("MISSING_INVERSE", f"there is no line {node.id} {inverse} {fact.subject}", fact.line)
        name, _, problem = find_predicate(inverse, node.type, self._year)
        if problem:
            self._report(problem[0], f"in the inverse, {problem[1]}", fact.line)
        if name and self._is_kept(fact):
            self._add_fact(structs.replace(fact, subject=node.id, predicate=name, object=fact.subject))
