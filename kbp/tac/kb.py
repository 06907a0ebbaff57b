"""A KB file in memory."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from kbp.core.files import read_text
from kbp.core.schema import TAC
from kbp.tac.spans import DocSpan, SpanIndex

_KB_LINE = re.compile(r"(?:^|\r) *:?[^\s:]+\s+(?:type|mention)\s|\A\S+\s*\Z", re.MULTILINE)


def kb_file(path: Path) -> Path:
    """The output folder of a run stands for its KB."""
    return path / "kb.tac" if path.is_dir() else path


def is_kb(path: Path) -> bool:
    """Whether a file has a line of a KB, or is a bare run id. TAC's other files have neither."""
    return bool(_KB_LINE.search(read_text(path)))


class Assertion(Struct, gc=False):
    """A line of the file. Its object is a node's id, or a string without its quotes and escapes."""

    line: int
    subject: str
    predicate: str
    object: str
    spans: tuple[DocSpan, ...]
    confidence: float


@dataclass
class TacKb:
    """A KB as the official validator leaves it: with inverses and canonical mentions added, and conflicts settled."""

    run_id: str = ""
    types: dict[str, str] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    mentions: dict[tuple[str, DocSpan], Assertion] = field(default_factory=dict)  # Named and nominal, by node and span.
    canonical: dict[tuple[str, str], Assertion] = field(default_factory=dict)  # By node and document.
    normalized: dict[tuple[str, DocSpan], Assertion] = field(default_factory=dict)
    facts: dict[str, list[Assertion]] = field(default_factory=dict)  # By subject.
    string_nodes: bool = False  # As in 2017.

    @property
    def documents(self) -> set[str]:
        return {span.doc for _, span in self.mentions}

    def index(self, named_only: bool) -> SpanIndex[str]:
        """The entities at each span."""
        return SpanIndex(
            (span, node)
            for (node, span), mention in self.mentions.items()
            if self.types[node] != "STRING" and (mention.predicate == "mention" or not named_only)
        )

    def answers(self, node: str) -> dict[str, list[Assertion]]:
        """The filled slots of a node, with one fact for each value: of 2017's alternatives, the most confident."""
        slots: dict[str, dict[str, Assertion]] = {}
        for fact in self.facts.get(node, ()):
            best = slots.setdefault(fact.predicate, {})
            key = "" if TAC.slots[fact.predicate].single else fact.object
            if key not in best or fact.confidence > best[key].confidence:
                best[key] = fact
        return {slot: list(best.values()) for slot, best in slots.items()}

    def filler(self, fact: Assertion, doc: str) -> tuple[str, DocSpan] | None:
        """The string and span that stand for a fact's object. For a node, they are its canonical mention in `doc`."""
        if TAC.slots[fact.predicate].is_string and not self.string_nodes:
            return fact.object, fact.spans[0]
        mention = self.canonical.get((fact.object, doc))
        return (mention.object, mention.spans[0]) if mention else None
