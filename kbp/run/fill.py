"""Fills the empty slots of a built knowledge base from its own documents."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from msgspec import structs

from kbp.assemble.assembler import Assembler
from kbp.assemble.inverses import with_inverses
from kbp.complete.completion import LIKELY, Answer, Completer
from kbp.complete.facts import Question, Triple
from kbp.complete.index import Index
from kbp.complete.settings import HarpoonSettings
from kbp.complete.training import LEAST_SUBJECTS, train
from kbp.core.errors import KbpError
from kbp.core.kb import KnowledgeBase
from kbp.core.records import Extraction, Statement
from kbp.core.schema import Schema
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate, all_pairs
from kbp.extraction.claims import Claim, Vote
from kbp.extraction.reading import Reading
from kbp.extraction.statements import make_statements
from kbp.run.build import corrections_file
from kbp.run.outputs import staged_outputs
from kbp.store.database import open_store
from kbp.store.read import read_document, read_entries, read_schema, read_summary
from kbp.store.results import load_extraction
from kbp.store.write import save


def fill_kb(source: Path, out: Path, settings: HarpoonSettings, extra: Sequence[Triple] = ()) -> int:
    """Write the filled KB to another folder, and count the slots filled. `extra` are more facts to learn from."""
    with closing(open_store(source)) as db:
        summary, schema, entries = read_summary(db), read_schema(db), read_entries(db)
        extractions = {entry.header.id: load_extraction(db, entry) for entry in entries}
        documents = {entry.header.id: read_document(db, number) for number, entry in enumerate(entries)}
    if (corrections := corrections_file(source, summary.settings)).exists():
        summary.settings = structs.replace(summary.settings, corrections=str(corrections.absolute()))
    assembler = Assembler(summary.settings, schema)
    kb = assembler.assemble(extractions.values())
    for doc, statement in _fillers(kb, documents, settings, extra):
        extractions[doc] = structs.replace(extractions[doc], statements=[*extractions[doc].statements, statement])
    filled = assembler.assemble(extractions.values())
    out.mkdir(parents=True, exist_ok=True)
    with staged_outputs(filled, summary.settings, out):
        save(out, filled, documents.values(), summary)
    return len(_slots_in_use(filled) - _slots_in_use(kb))


def _slots_in_use(kb: KnowledgeBase) -> set[tuple[str, str]]:
    return {(fact.subject, fact.slot) for fact in kb.facts if fact.status == "kept"}


def _fillers(
    kb: KnowledgeBase, documents: dict[str, Document], settings: HarpoonSettings, extra: Sequence[Triple]
) -> Iterator[tuple[str, Statement]]:
    if unknown := [fact.relation for fact in extra if fact.relation not in kb.schema.base]:
        raise KbpError(f"'{unknown[0]}', in the facts, is no slot of the KB; write one such as per:spouse")
    facts = [*_known(kb), *extra]
    counts = Counter(relation for _, relation in {fact[:2] for fact in facts})
    if not (facts := [fact for fact in facts if counts[fact.relation] >= LEAST_SUBJECTS]):
        raise KbpError(f"too few facts to learn from: no slot has values for {LEAST_SUBJECTS} entities; add --facts")
    openings, index = _openings(kb, {fact.relation for fact in facts}), Index.of_documents(documents.values())
    extractions = {extraction.doc: extraction for extraction in kb.extractions}
    # Most empty slots have no answer. Each half of them teaches that to the model that is asked about the other.
    half = {subject: number % 2 for number, subject in enumerate(sorted({subject for subject, _ in openings}))}
    halves = [[question for question in openings if half[question.subject] == number] for number in (0, 1)]
    given = {fact[:2] for fact in facts}
    for asked, others in halves, halves[::-1]:
        model = train(facts, index, settings, unanswered=[question for question in others if question not in given])
        for harvest, answers in Completer(model, index).complete(asked):
            for answer in (answer for answer in answers if answer.probability >= LIKELY and answer.patterns):
                doc = answer.support.source
                for statement in _state(
                    answer, openings[harvest.question][doc], Text(documents[doc]), extractions[doc], kb.schema
                ):
                    if statement.slot == harvest.question.relation:
                        yield doc, statement


def _known(kb: KnowledgeBase) -> Iterator[Triple]:
    """The facts in the words of their evidence, as that is what a search finds."""
    for fact in kb.facts:
        for doc, statement in fact.evidence if fact.status == "kept" else ():
            subject, filler = (_name(kb.extractions[doc], number) for number in (statement.subject, statement.object))
            yield Triple(subject, fact.slot, filler)
            if kb.schema.slots[fact.slot].symmetric:
                yield Triple(filler, fact.slot, subject)


def _name(extraction: Extraction, number: int) -> str:
    mention = extraction.mentions[number]
    return mention.name if mention.form == "name" or mention.entity < 0 else extraction.entities[mention.entity].name


def _openings(kb: KnowledgeBase, slots: set[str]) -> dict[Question, dict[str, list[Candidate]]]:
    """For each empty slot, the pairs of names in each document that have the types to fill it."""
    taken = {(fact.subject, fact.slot) for fact in with_inverses(kb.facts, kb)}
    holder = {member[:2]: entity.id for entity in kb.entities.values() for member in entity.members}
    openings: dict[Question, dict[str, list[Candidate]]] = defaultdict(lambda: defaultdict(list))
    for doc, extraction in enumerate(kb.extractions):
        for candidate in all_pairs((mention for mention in extraction.mentions if mention.form == "name"), kb.schema):
            relation, subject, filler = candidate
            slot = kb.schema.slot_for(relation, extraction.entities[filler.entity].level if filler.entity >= 0 else "")
            if slot and slot.name in slots and (holder.get((doc, subject.entity)), slot.name) not in taken:
                openings[Question(subject.name, slot.name)][extraction.doc].append(candidate)
    return openings


def _state(
    answer: Answer, candidates: Sequence[Candidate], text: Text, extraction: Extraction, schema: Schema
) -> list[Statement]:
    """An answer counts where it is one of the candidates, so it has the right types and is not about a namesake."""
    start, reading = answer.support.start, Reading(text, [m for m in extraction.mentions if not m.is_poster])
    spans = [text.stripped.raw_span(start + a, start + b) for a, b in (answer.subject_span, answer.object_span)]
    found = [c for c in candidates if [(m.start, m.end) for m in c[1:]] == spans and not reading.doubt(c)]
    votes = {"completion": Vote(answer.probability, next(iter(answer.patterns)))}
    accepted = [(Claim([candidate], votes=votes), answer.probability) for candidate in found]
    return make_statements(reading, extraction.mentions, extraction.entities, accepted, schema)
