# ruff: noqa: E501
import re

import pytest

from kbp.core.schema import TAC
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.candidates import Candidate
from kbp.extraction.coreference.entities import Resolver
from kbp.extraction.coreference.weights import LinkWeights
from kbp.extraction.mentions.places import load_places
from kbp.extraction.mentions.posters import find_posters
from kbp.extraction.model import SHIPPED
from kbp.extraction.reading import Reading


def chains(extraction):
    found = {}
    for mention in extraction.mentions:
        if mention.entity >= 0:
            entity = extraction.entities[mention.entity]
            found.setdefault((entity.type, entity.name), []).append(mention.name)
    return found


@pytest.mark.parametrize(
    ("text", "entity", "mentions"),
    [
        ("Senator William Tarrow spoke. Bill Tarrow is 60. Mr. Tarrow said he would run.", ("PER", "William Tarrow"), ["William Tarrow", "Bill Tarrow", "Tarrow", "he"]),
        ("Tom Hale and his wife, Orla Hale, arrived. Mrs. Hale said she was tired.", ("PER", "Orla Hale"), ["wife", "Orla Hale", "Hale", "she"]),
        ("Michael Jordan flew to Jordan and Egypt on Monday.", ("GPE", "Jordan"), ["Jordan"]),
        ("The World Seed Organization met in Rome. The WSO wants more money.", ("ORG", "World Seed Organization"), ["World Seed Organization", "WSO"]),
        ("Tessel Robotics Inc. lost money. The company said Tessel would cut its costs.", ("ORG", "Tessel Robotics Inc."), ["Tessel Robotics Inc.", "company", "Tessel", "its"]),
        ("The French team flew home to France.", ("GPE", "France"), ["French", "France"]),
        ('<doc><post author="mo_r">I like my job.</post><post author="kes">I do not.</post></doc>', ("PER", "mo_r"), ["mo_r", "I", "my"]),
    ],
)  # fmt: skip
def test_chains(read, text, entity, mentions):
    assert chains(read(text)).get(entity) == mentions


def test_a_pronoun_without_antecedent_has_statements_but_no_facts(read, assemble):
    extraction = read("She was born in Leeds in 1970.")
    assert {statement.slot for statement in extraction.statements} == {"per:city_of_birth", "per:date_of_birth"}
    assert not assemble(extraction).facts


def tagged(marked, pairs=(), relation="alternate_names"):
    """The chains of a text whose names are marked as [PER Ann Roe], with no help from the model but related `pairs`."""
    text = Text(Document("doc", re.sub(r"\[[A-Z]+ |\]", "", marked), markup=marked.startswith("<")))
    names = []
    for match in re.finditer(r"\[([A-Z]+) (.+?)\]", marked):
        start = len(re.sub(r"\[[A-Z]+ |\]", "", marked[: match.start()]))
        inside = [n for n in range(len(text.words)) if start <= text.span(n, n + 1)[0] < start + len(match[2])]
        names.append(text.mention(inside[0], inside[-1] + 1, match[1]))
    scored = [(Candidate(f"{names[a].type.lower()}:{relation}", names[a], names[b]), 4.0) for a, b in pairs]
    mentions = sorted([*names, *find_posters(text)], key=lambda mention: mention.start)
    same = [(c.object, c.subject, 4.0) for c, _ in scored if relation == "alternate_names"]
    reading = Reading(text, names, same, candidates=scored, window_starts=[(m.first, m.first) for m in names])
    entities = Resolver(TAC, load_places(()), LinkWeights.of(SHIPPED)).resolve(reading, mentions)
    return {entity.name: [m.name for m in mentions if m.entity == n] for n, entity in enumerate(entities)}


@pytest.mark.parametrize(
    ("marked", "name", "mentions"),
    [
        ("[PER Karl] and [PER Erna Brandt] left. [PER Karl] paid.", "Karl Brandt", ["Karl", "Karl"]),
        ("[PER Karl Weber] met [PER Karl] and [PER Erna Brandt]. [PER Karl Brandt] paid.", "Karl Brandt", ["Karl", "Karl Brandt"]),
        ("[PER Vennstrom] and [PER Erna Brandt] left.", "Vennstrom", ["Vennstrom"]),
        ("[PER Tom Hale Jr] met his father, [PER Tom Hale]. [PER Tom Hale] died.", "Tom Hale", ["Tom Hale", "Tom Hale"]),
        ("[PER Tom Hale Jr] met [PER Tom Hale Sr] there. The elder [PER Hale] paid.", "Tom Hale Sr", ["Tom Hale Sr", "Hale"]),
        ("[PER Elizabeth II] met [PER Elizabeth Warren].", "Elizabeth II", ["Elizabeth II"]),
        ("[PER Robert Griffin III] ran. [PER Griffin III] won.", "Robert Griffin III", ["Robert Griffin III", "Griffin III"]),
        ("[PER Ban Ki-moon] met [PER Moon Jae-in]. [PER Moon] spoke.", "Moon Jae-in", ["Moon Jae-in", "Moon"]),
        ("[PER Omar bin Said] met [PER Said bin Omar]. [PER Said] spoke.", "Said bin Omar", ["Said bin Omar", "Said"]),
        ("[PER Omar bin Tarrow] hid. They sought [PER bin Tarrow].", "Omar bin Tarrow", ["Omar bin Tarrow", "bin Tarrow"]),
        ('<doc><post author="Tom">[PER Tom Hale] is wrong. [PER Tom] lives here.</post></doc>', "Tom Hale", ["Tom Hale", "Tom"]),
        ('<doc><post author="mr.kes">It is.</post><post author="kes">It is not.</post></doc>', "kes", ["kes"]),
    ],
)  # fmt: skip
def test_people_by_rule(marked, name, mentions):
    assert tagged(marked).get(name) == mentions


def test_an_acronym_does_not_join_two_bodies_with_its_initials():
    marked = "The [ORG Acme Bar Association] met the [ORG Acme Bankers Association] ([ORG ABA])."
    found = tagged(marked, [(0, 2), (1, 2)])
    assert list(found.values()) == [["Acme Bar Association"], ["Acme Bankers Association", "ABA"]]


def test_an_alias_joins_names_only_within_a_sentence():
    assert len(tagged("[PER Orla Venn] is known as [PER Otti Quill].", [(0, 1)])) == 1
    assert len(tagged("[PER Orla Venn] sang. Tom is known as [PER Otti Quill].", [(0, 1)])) == 2


def test_the_first_of_a_couple_is_found_in_other_documents(read, assemble):
    texts = "Karl and Erna Brackwater founded Tessel Tools in 1950.", "Karl Brackwater was born in Leeds."
    kb = assemble(*map(read, texts, "ab"))
    assert [len(entity.members) for entity in kb.entities.values() if entity.name == "Karl Brackwater"] == [2]


def test_a_generation_after_a_comma_belongs_to_the_name(read):
    extraction = read("Tom Hale, Jr., was born in York. Tom Hale, Sr., was born in Leeds.")
    assert [name for kind, name in chains(extraction) if kind == "PER"] == ["Tom Hale, Jr.", "Tom Hale, Sr."]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("lol cant believe what happened in london today, so mad right now", ["london"]),
        ("Happy birthday!!! See you in Miami soon", ["Miami"]),
        ("Sales in Japan fell.", ["Japan"]),
    ],
)
def test_text_in_the_style_of_a_partly_labelled_source_gets_no_stray_names(read, text, names):
    assert chains(read(text)) == {("GPE", name): [name] for name in names}
