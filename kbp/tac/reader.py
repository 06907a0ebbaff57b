"""Reads the lines of a KB file, and makes the checks that need no later line."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from kbp.core.errors import KbpError
from kbp.core.schema import Slot
from kbp.tac.kb import Assertion
from kbp.tac.predicates import NODE_TYPES, STRING, find_predicate
from kbp.tac.problems import Log
from kbp.tac.provenance import ProvenanceReader
from kbp.tac.spans import DocSpan

TASKS = ("CSKB", "CSEDL")  # A full KB, or entity discovery alone.
_EDL_PREDICATES = ("type", "mention", "nominal_mention", "link")
_SENTIMENT = ("likes", "dislikes", "is_liked_by", "is_disliked_by")

_QUOTED = r'"(?:[^"\\]++|\\.)*+"'
_STRING = re.compile(_QUOTED)
_ESCAPE = re.compile(r"\\(.)")
_BEFORE_COMMENT = re.compile(rf'(?:[^"#]++|{_QUOTED})*+(?=#)')
_RUN_ID = re.compile(r"[^\s:]\S*")
_NODE_ID = {2016: re.compile(r":\w+"), 2017: re.compile(r":(?:Entity|String|Event)[^-]+")}
_DECIMAL = r"[0-9]+\.[0-9]+(?:[eE][-+]?[0-9]+)?"
_CONFIDENCE = {2016: re.compile(_DECIMAL), 2017: re.compile(f"{_DECIMAL}|[0-9]+")}


class Node(Struct, gc=False):
    id: str
    line: int  # Where it first appears.
    types: dict[str, bool]  # Each type that it is given, and whether by a type line rather than by a slot.
    type: str = ""  # Its only type; empty if it has none or several.

    def give_type(self, name: str, stated: bool = False) -> None:
        if stated or name not in self.types:
            self.types[name] = stated
            self.type = name if len(self.types) == 1 else ""


def _lines(text: str, block: int = 1 << 20) -> Iterator[str]:
    """Split a block at a time: a list of all the lines would double the memory that the text takes."""
    start = 0
    while (end := text.find("\n", start + block)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
    yield from text[start:].split("\n")


class KbReader:
    def __init__(self, log: Log, year: int, task: str, lengths: Mapping[str, int] | None) -> None:
        self.run_id = ""
        self.nodes: dict[str, Node] = {}
        self._log, self._report = log, log.report
        self._year, self._task = year, task
        self._provenance = ProvenanceReader(log, year, lengths)
        self._is_confidence = _CONFIDENCE[year].fullmatch

    def read(self, text: str) -> Iterator[Assertion]:
        """The usable lines, but for the `type` lines, which go to `nodes`."""
        for number, line in enumerate(_lines(text), 1):
            self._log.line = number
            if "#" in line and (code := _BEFORE_COMMENT.match(line)):
                line = code[0]
            line = line.strip()
            if number == 1:
                if _RUN_ID.fullmatch(line):
                    self.run_id = line
                    continue
                self._report("MISSING_RUNID", "the first line must be a run id: one word, with no leading ':'")
            if line and (assertion := self._assertion(list(map(str.strip, line.split("\t"))))):
                yield assertion

    def _assertion(self, fields: list[str]) -> Assertion | None:
        confidence = self._confidence(fields.pop()) if len(fields) > 3 and self._is_confidence(fields[-1]) else 1.0
        expected = 3 if len(fields) > 1 and fields[1] in ("type", "link") else 4
        if len(fields) != expected:
            detail = f"{len(fields)} tab-separated fields, not {expected} and an optional confidence such as 1.0"
            self._report("WRONG_NUM_ENTRIES", detail)
            return None
        written, value = fields[1], fields[2]
        if self._year == 2017:
            self._refuse_uncovered(*fields[:3])
        spans = self._spans(fields[3], written, value) if expected == 4 else ()
        if not (subject := self._node(fields[0])):
            return None
        name, slot, problem = find_predicate(written, subject.type, self._year)
        if problem:
            self._report(*problem)
        if not name:
            return None
        if self._task == "CSEDL" and name not in _EDL_PREDICATES:
            self._report("OFF_TASK_SLOT", f"{name} is no part of entity discovery")
            return None
        if name == "type":
            self._state_type(subject, value.upper())
            return None
        filler = self._filler(subject, slot, value) if slot else self._string(value)
        if name == "link" and ":" not in value:
            self._report("ILLEGAL_LINK_SPECIFICATION", f'{value} is not of the form "KBNAME:id"')
            return None
        if filler is None or (expected == 4 and not spans):
            return None
        return Assertion(self._log.line, subject.id, name, filler, spans, confidence)

    def _confidence(self, text: str) -> float:
        confidence = float(text)
        if "." not in text:
            self._report("MISSING_DECIMAL_POINT", f"the confidence {text} has no decimal point")
        elif "e" in text or "E" in text:
            self._report("IMPROPER_CONFIDENCE_VALUE", f"the confidence {text} is in scientific notation")
        if not 0 < confidence <= 1:
            self._report("ILLEGAL_CONFIDENCE_VALUE", f"the confidence {text} is not above 0 and at most 1")
        return confidence

    def _refuse_uncovered(self, subject: str, predicate: str, value: str) -> None:
        """No verdict is better than a false one."""
        is_event = predicate == "type" and subject.startswith(":Event") and "." in value
        if is_event or predicate.rpartition(":")[2] in _SENTIMENT:
            raise KbpError(f"line {self._log.line}: the events and sentiment of 2017 are not supported")

    def _spans(self, text: str, predicate: str, value: str) -> tuple[DocSpan, ...]:
        if self._year == 2016:
            return self._provenance.read(text)
        is_mention = predicate.endswith(("mention", "mentions"))
        return self._provenance.read_groups(text, is_mention, value.startswith((":String", "String")))

    def _node(self, text: str) -> Node | None:
        if node := self.nodes.get(text):
            return node
        if text.startswith('"'):
            self._report("STRING_USED_FOR_ENTITY", f"{text} stands where the id of a node is needed")
            return None
        name = text if text.startswith(":") else f":{text}"
        if not _NODE_ID[self._year].fullmatch(name):
            if self._year == 2016:
                self._report("ILLEGAL_ENTITY_NAME", f"{text} must be ':' and then letters, digits and '_'")
            else:
                self._report("ILLEGAL_NODE_NAME", f"{text} must start with :Entity or :String and hold no '-'")
            return None
        if name != text:
            self._report("COLON_OMITTED", f"{text} should be {name}")
        return self.nodes.setdefault(name, Node(name, self._log.line, {}))

    def _state_type(self, node: Node, name: str) -> None:
        if name not in NODE_TYPES[self._year]:
            code = "ILLEGAL_ENTITY_TYPE" if self._year == 2016 else "ILLEGAL_NODE_TYPE"
            hint = "; string nodes belong to the 2017 format" if name == STRING else ""
            self._report(code, f"{name} is not one of {', '.join(NODE_TYPES[self._year])}{hint}")
        elif self._year == 2017 and not node.id.startswith(":String" if name == STRING else ":Entity"):
            self._report("INCOMPATIBLE_NODE_NAME", f"{node.id} cannot name a node of type {name}")
        else:
            node.give_type(name, stated=True)

    def _filler(self, subject: Node, slot: Slot, text: str) -> str | None:
        """The object of a slot. The slot implies the type of its subject, and of an object that can have only one."""
        subject.give_type(slot.subject)
        if slot.is_string and self._year == 2016:
            return self._string(text)
        if not (node := self._node(text)):
            return None
        if slot.is_string or len(slot.objects) == 1:
            node.give_type(STRING if slot.is_string else slot.objects[0])
        return node.id

    def _string(self, text: str) -> str:
        if not _STRING.fullmatch(text):
            self._report("UNQUOTED_STRING", f"{text} is not a well-formed string in double quotes")
            return text
        return _ESCAPE.sub(r"\1", text[1:-1]) if "\\" in text else text[1:-1]
