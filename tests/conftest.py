import re

import pytest
from hypothesis import settings

from kbp.assemble.assembler import Assembler
from kbp.core.records import Extraction, LocalEntity, Mention, Qualifier, Statement
from kbp.core.schema import TAC
from kbp.core.settings import Settings, choose_settings
from kbp.core.times import given_date
from kbp.documents.document import Document
from kbp.extraction.pipeline import Pipeline
from kbp.store.write import save

settings.register_profile("seeded", derandomize=True, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def pipeline():
    return Pipeline.of(Settings())


@pytest.fixture(scope="session")
def read(pipeline):
    """Runs the shipped model on a string."""
    return lambda raw, doc="doc": pipeline.extract(Document(doc, raw, markup=raw.startswith("<")))


def _record(doc, *lines, sketch=None):
    extraction = Extraction(doc, 10_000, 0, [], [], [], (), sketch or (int.from_bytes(doc.encode()[-4:]),))

    def mention(name, kind):
        number = len(extraction.mentions)
        known = [entity.name for entity in extraction.entities]
        if kind in TAC.entity_types and name not in known:
            extraction.entities.append(LocalEntity(kind, name, number))
            known.append(name)
        entity = known.index(name) if kind in TAC.entity_types else -1
        start = 50 * number
        extraction.mentions.append(
            Mention(start, start + len(name), name, name, kind, "name", start, start + 1, 0, "", entity)
        )
        return number

    def qualifier(name, value):
        number = mention(value, "ORG" if name == "post_at" else "DATE") if value else -1
        return Qualifier(name, given_date(value) if value[:4].isdigit() else value, 0.9, number)

    for line in lines:
        if fact := re.fullmatch(r"(.+) (\w+:\w+) (.+?)(?: (0\.\d+))?(?: \{(.+)\})?", line):
            slot = TAC.slots[fact[2]]
            ends = mention(fact[1], slot.subject), mention(fact[3], slot.objects[0])
            span = (50 * ends[0], 50 * ends[1] + 49)
            qualifiers = tuple(qualifier(*each.partition("=")[::2]) for each in fact[5].split(", ")) if fact[5] else ()
            extraction.statements.append(
                Statement(slot.name, *ends, fact[3] * slot.is_string, span, float(fact[4] or 0.8), {}, (), qualifiers)
            )
        else:
            mention(line[4:], line[:3])
    return extraction


@pytest.fixture(scope="session")
def record():
    """Makes an extraction without the model, from lines such as "PER Ann Roe" and "Ann Roe per:title chemist 0.9".

    Qualifiers follow in braces: "{post_at=Acme, from=2001, past}".
    """
    return _record


@pytest.fixture(scope="session")
def assemble():
    return lambda *extractions, preset="default", **changes: Assembler(
        choose_settings(preset, **changes), TAC
    ).assemble(extractions)


@pytest.fixture(scope="session")
def store_story(assemble):
    """Stores a document whose facts rest on "She" and "the Company", far from where these were named."""
    opening = "A start. Dr. Anna Weber, a 🙂 lawyer, is new. Quillon Works Ltd (<b>) thrives. Weber ran. Weber sat.\n\n"
    raw = opening + "Some filler.\n\n" * 4000 + "She joined the Company. She is called Annie."

    def mention(words, entity, link=1.0, reason="", form="name", find=raw.index):
        kind = ("PER", "ORG", "TITLE")[entity]
        return Mention(
            at := find(words), at + len(words), words, words, kind, form, entity=entity, link=link, reason=reason
        )

    mentions = [
        mention("Anna Weber", 0),
        mention("lawyer", -1),
        mention("Quillon Works Ltd", 1),
        mention("Weber", 0, 0.9, "surname", find=lambda _: raw.index("Weber ran")),
        mention("Weber", 0, 0.8, "surname", find=raw.rindex),
        mention("She", 0, 0.93, "context", "pronoun"),
        mention("Company", 1, 0.97, "defined term", "nominal"),
        mention("She", 0, 0.93, "context", "pronoun", raw.rindex),
        mention("Annie", 0, 0.6, "nickname"),
    ]
    statements = [
        Statement(slot, a, b, value, (mentions[a].start, mentions[b].end + 1), 0.8, {"neural": 0.9})
        for slot, a, b, value in [
            ("per:title", 0, 1, "lawyer"),
            ("per:employee_or_member_of", 5, 6, ""),
            ("per:alternate_names", 7, 8, "Annie"),
        ]
    ]
    entities = [LocalEntity("PER", "Anna Weber", 0), LocalEntity("ORG", "Quillon Works Ltd", 2)]

    def store(folder):
        kb = assemble(Extraction("story", len(raw), 8000, mentions, entities, statements))
        save(folder, kb, [Document("story", raw, source="story.pdf", pages=(0, len(opening)))])
        return folder

    return store
