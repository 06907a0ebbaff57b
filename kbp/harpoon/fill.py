"""Fills the empty slots of a built knowledge base from its own documents."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from msgspec import structs

from kbp.build import corrections_file
from kbp.candidates import Candidate
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.errors import KbpError
from kbp.harpoon.completion import LIKELY, Answer, Completer
from kbp.harpoon.facts import Fact, Question
from kbp.harpoon.index import Index
from kbp.harpoon.settings import HarpoonSettings
from kbp.harpoon.training import LEAST_SUBJECTS, train
from kbp.kb import Entity, KnowledgeBase
from kbp.outputs import staged_outputs
from kbp.postprocess.assemble import Assembler
from kbp.postprocess.inverses import with_inverses
from kbp.records import Extraction, Mention, Span, Statement
from kbp.schema import Slot
from kbp.statements import make_statements
from kbp.store.database import open_store
from kbp.store.read import read_document, read_entries, read_schema, read_summary
from kbp.store.results import load_extraction
from kbp.store.write import save
from kbp.validate.claims import group_claims
from kbp.validate.doubt import is_doubted
from kbp.validate.validator import Vote

_NAMES = 2  # Of an entity, by which it is searched for.


def fill_kb(source: Path, out: Path, settings: HarpoonSettings, extra: Sequence[Fact] = ()) -> int:
    """Write the filled KB to another folder, and say how many slots were filled. `extra` are more facts to learn from."""
    with closing(open_store(source)) as db:
        summary, schema, entries = read_summary(db), read_schema(db), read_entries(db)
        extractions = {entry.header.id: load_extraction(db, entry) for entry in entries}
        documents = {entry.header.id: read_document(db, number) for number, entry in enumerate(entries)}
    if (corrections := corrections_file(source, summary.settings)).exists():
        summary.settings = structs.replace(summary.settings, corrections=str(corrections.absolute()))
    assembler = Assembler(summary.settings, schema)
    kb = assembler.assemble(extractions.values())
    for doc, statement in _Filler(kb, documents).statements(settings, extra):
        extractions[doc] = structs.replace(extractions[doc], statements=[*extractions[doc].statements, statement])
    filled = assembler.assemble(extractions.values())
    out.mkdir(parents=True, exist_ok=True)
    with staged_outputs(filled, summary.settings, out):
        save(out, filled, documents.values(), summary)
    return len(_slots_in_use(filled) - _slots_in_use(kb))


def _slots_in_use(kb: KnowledgeBase) -> set[tuple[str, str]]:
    return {(fact.subject, fact.slot) for fact in kb.facts if fact.status == "kept"}


class _Filler:
    def __init__(self, kb: KnowledgeBase, documents: dict[str, Document]) -> None:
        self._kb, self._documents = kb, documents
        self._numbers = {extraction.doc: number for number, extraction in enumerate(kb.extractions)}

    def statements(self, settings: HarpoonSettings, extra: Sequence[Fact]) -> Iterator[tuple[str, Statement]]:
        facts = [*self._known(), *extra]
        counts = Counter(relation for _, relation in {fact[:2] for fact in facts})
        slots = [
            slot for slot in self._kb.schema.base.values() if slot.relation and counts[slot.name] >= LEAST_SUBJECTS
        ]
        if not slots:
            raise KbpError(
                f"too few facts to learn from: no slot has values for {LEAST_SUBJECTS} entities; add some with --facts"
            )
        facts = [fact for fact in facts if any(fact.relation == slot.name for slot in slots)]
        empty, index = self._empty(slots), Index.of_documents(self._documents.values())
        # Most empty slots have no answer. Each half of them teaches that to the model that is asked about the other.
        subjects = {subject: number % 2 for number, subject in enumerate(sorted({q.subject for q in empty}))}
        halves = [[question for question in empty if subjects[question.subject] == half] for half in (0, 1)]
        for asked, unanswered in halves, halves[::-1]:
            model = train(facts, index, settings, unanswered=unanswered)
            for harvest, answers in Completer(model, index).complete(asked):
                slot = self._kb.schema.base[harvest.question.relation]
                for answer in (
                    answer
                    for answer in answers
                    if answer.probability >= float(__import__("os").environ.get("TH", LIKELY))
                ):
                    for statement in self._state(empty[harvest.question], slot, answer):
                        yield answer.support.source, statement

    def _known(self) -> Iterator[Fact]:
        """The facts in the words of their evidence, as that is what a search finds."""
        for fact in self._kb.facts:
            for doc, statement in fact.evidence if fact.status == "kept" else ():
                extraction = self._kb.extractions[doc]
                subject, filler = (
                    _name(extraction, extraction.mentions[n]) for n in (statement.subject, statement.object)
                )
                yield Fact(subject, fact.slot, filler)
                if self._kb.schema.slots[fact.slot].symmetric:
                    yield Fact(filler, fact.slot, subject)

    def _empty(self, slots: Sequence[Slot]) -> dict[Question, list[Entity]]:
        taken = {(fact.subject, fact.slot) for fact in with_inverses(self._kb.facts, self._kb)}
        empty = defaultdict(list)
        for entity in self._kb.entities.values():
            for slot in slots:
                if slot.subject == entity.type and (entity.id, slot.name) not in taken:
                    for name in entity.names[:_NAMES]:
                        empty[Question(name, slot.name)].append(entity)
        return empty

    def _state(self, entities: Sequence[Entity], slot: Slot, answer: Answer) -> list[Statement]:
        """An answer counts if its subject is a mention of the entity, not of a namesake, and its object fits the slot."""
        doc = self._numbers[answer.support.source]
        extraction, text = self._kb.extractions[doc], Text(self._documents[answer.support.source])
        mentions = [mention for mention in extraction.mentions if mention.first >= 0]

        def mention_at(span: Span) -> Mention | None:
            first, last = text.words_in(*(answer.support.start + offset for offset in span))
            return next((m for m in mentions if (m.first, m.last) == (first, last) and m.form == "name"), None)

        subject, filler = mention_at(answer.subject_span), mention_at(answer.object_span)
        members = {member[:2] for entity in entities for member in entity.members}
        if not (subject and filler and (doc, subject.entity) in members):
            return []
        candidate = Candidate(slot.relation, subject, filler)
        if subject.sentence == filler.sentence and is_doubted(text, mentions, candidate):
            return []
        claims = group_claims(text, [(candidate, 0.0)], mentions, self._kb.schema)
        for claim in claims:
            claim.votes["completion"] = Vote(answer.probability, next(iter(answer.patterns), ""))
        accepted = [(claim, answer.probability) for claim in claims]
        statements = make_statements(text, extraction.mentions, extraction.entities, accepted, self._kb.schema)
        return [statement for statement in statements if statement.slot == slot.name]


def _name(extraction: Extraction, mention: Mention) -> str:
    return mention.name if mention.form == "name" or mention.entity < 0 else extraction.entities[mention.entity].name
