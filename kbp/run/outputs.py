"""The text files that a run writes."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import msgspec

from kbp.core.errors import KbpError
from kbp.core.kb import KnowledgeBase
from kbp.core.records import Extraction, Mention
from kbp.core.schema import Schema
from kbp.core.settings import Settings
from kbp.tac.write import TacWriter


@contextmanager
def staged_outputs(kb: KnowledgeBase, settings: Settings, folder: Path) -> Iterator[None]:
    """Write every file under a hidden name, and put them all in place if the block ends well."""
    tac = TacWriter(kb, settings.run_id)
    contents = {
        "kb.tac": tac.kb_lines(settings.tac_year),
        "qualifiers.tsv": tac.qualifier_lines(),
        "edl.tab": tac.edl_lines(),
        "statements.jsonl": (line for each in kb.extractions for line in statement_lines(each, kb.schema)),
    }
    partials = {name: folder / f".{name}.partial" for name in contents}
    try:
        for name, lines in contents.items():
            try:
                _write(partials[name], lines)
            except OSError as error:
                raise KbpError(f"{folder / name}: {error.strerror}") from error
        yield
        for name, partial in partials.items():
            partial.replace(folder / name)
    finally:
        for partial in partials.values():
            partial.unlink(missing_ok=True)


def _write(path: Path, lines: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(line + "\n" for line in lines)
        file.flush()
        os.fsync(file.fileno())


def statement_lines(extraction: Extraction, schema: Schema) -> Iterator[str]:
    """A line for each statement and each name or pronoun that its entities have in that sentence."""
    alike = defaultdict(list)
    for mention in extraction.mentions:
        if (
            mention.entity >= 0
            and not mention.is_poster
            and mention.form != "nominal"
            and mention.level != "nationality"
        ):
            alike[mention.entity, mention.sentence].append(mention)
    for statement in extraction.statements:
        subject, filler = extraction.mentions[statement.subject], extraction.mentions[statement.object]
        subjects = alike.get((subject.entity, subject.sentence), [subject])
        fillers = (
            [filler]
            if schema.slots[statement.slot].is_string or filler.level == "nationality"
            else alike.get((filler.entity, filler.sentence), [filler])
        )
        for a, b in product(subjects, fillers):
            if a is not b:
                row = {"doc": extraction.doc, "slot": statement.slot, "subject": _argument(a), "object": _argument(b)}
                extra = {
                    "value": statement.value or None,
                    "validators": statement.scores,
                    "patterns": statement.patterns,
                }
                yield msgspec.json.encode({**row, "confidence": statement.confidence, **extra}).decode()


def _argument(mention: Mention) -> dict[str, int | str]:
    return {"start": mention.start, "end": mention.end, "text": mention.text}
