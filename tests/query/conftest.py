import datetime
from collections import defaultdict

import pytest

from kbp import KB
from kbp.core.kb import KbEntity, KbFact, KnowledgeBase, Membership, Support
from kbp.core.records import Extraction, LocalEntity, Mention, Statement
from kbp.core.schema import TAC
from kbp.documents.document import Document
from kbp.store.write import save

ENTITIES = {
    "ada": ("PER", "Ada Lovelace", "Countess of Lovelace"),
    "william": ("PER", "William King"),
    "byron": ("PER", "Byron King-Noel"),
    "charles": ("PER", "Charles Babbage"),
    "zoe": ("PER", "Zoë Ørsted"),
    "engines": ("ORG", "Analytical Engines Ltd"),
    "london": ("GPE", "London"),
    "georgia": ("GPE", "Georgia"),
    "singer": ("PER", "Georgia"),
    "bank": ("ORG", "中国银行"),
    "odd": ("ORG", '=Odd\x1b[2J "Corp"\u202e'),
}
FACTS = [
    ("ada", "per:spouse", "william", 0.9),
    ("ada", "per:spouse", "william", 0.7),
    ("charles", "per:spouse", "ada", 0.95, "rejected"),
    ("ada", "per:children", "byron", 0.8),
    ("ada", "per:title", "mathematician", 0.9),
    ("ada", "per:title", "writer", 0.5),
    ("ada", "per:date_of_birth", "1815-12-10", 0.9),
    ("ada", "per:date_of_birth", "1816-XX-XX", 0.6, "outvoted"),
    ("ada", "per:employee_or_member_of", "engines", 0.6),
    ("charles", "per:employee_or_member_of", "engines", 0.9),
    ("ada", "per:city_of_birth", "london", 0.9),
    ("charles", "per:cities_of_residence", "london", 0.8),
    ("singer", "per:employee_or_member_of", "odd", 0.8),
]


def _store(out, entities, claims):
    """Each entity is named in a document of its own, and so is each statement."""
    documents, extractions, made, evidence = [], [], {}, defaultdict(list)

    def add(raw, mentions, local, statements):
        doc = f"d{len(documents):03}"
        documents.append(Document(doc, raw, date=datetime.date(1843, 7, 1), source=f"{doc}.pdf", pages=(0, 5)))
        extractions.append(Extraction(doc, len(raw), 5, mentions, local, statements))
        return len(documents) - 1

    for key, (kind, *names) in entities.items():
        members = []
        for name in names:
            doc = add(name, [Mention(0, len(name), name, name, kind, entity=0)], [LocalEntity(kind, name, 0)], [])
            members.append(Membership(doc, 0, "an alias" if members else ""))
        made[key] = KbEntity(key, kind, names[0], names, members, links=("Wikidata:Q84",) * (key == "london"))
    for subject, slot, filler, confidence, *status in claims:
        a, b = (made[end].name if end in made else end for end in (subject, filler))
        raw = f"News.\n{a} goes\n  with {b}. More."
        mentions = [Mention(at, at + len(name), name, name, "PER") for at, name in ((6, a), (raw.rindex(b), b))]
        statement = Statement(slot, 0, 1, "", (6, len(raw) - 6), confidence, {"svm": 0.75}, ("$ARG1 with $ARG2",))
        evidence[subject, slot, filler, *status].append(Support(add(raw, mentions, [], [statement]), statement))
    facts = [KbFact(*key[:3], each[0].statement.confidence, each, *key[3:]) for key, each in evidence.items()]
    save(out, KnowledgeBase(extractions, made, facts, TAC), documents)
    return out


@pytest.fixture(scope="session")
def store():
    """Stores entities and claims, written as ENTITIES and FACTS are, in a folder."""
    return _store


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return _store(tmp_path_factory.mktemp("kb"), ENTITIES, FACTS)


@pytest.fixture
def kb(folder):
    with KB(folder) as opened:
        yield opened
