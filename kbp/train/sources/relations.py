"""The public relation data sets, mapped to TAC's relations. Each labels only what it really knows."""

import re
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from typing import Any

from kbp.core.schema import TAC
from kbp.documents.text import Text
from kbp.extraction.model import COREFERENCE
from kbp.lang import load_language
from kbp.train.sources.archives import read_json, read_jsonl
from kbp.train.sources.example import ANY, NAMES, NOT_NAMES, OUTSIDE, PLACES, UNKNOWN, Example, Kinds, Tokenised, kinds
from kbp.train.sources.names import NameFinder

ENGLISH = load_language("en")

EMPLOYEE = "per:employee_or_member_of"
TOP = "org:top_members_employees"

# A leading "~" reverses the arguments.
_KNOWLEDGENET = {
    "CEO": TOP, "CHILD_OF": "~per:children", "DATE_FOUNDED": "org:date_founded", "DATE_OF_BIRTH": "per:date_of_birth",
    "DATE_OF_DEATH": "per:date_of_death", "EDUCATED_AT": "per:schools_attended", "EMPLOYEE_OR_MEMBER_OF": EMPLOYEE,
    "FOUNDED_BY": "org:founded_by", "HEADQUARTERS": "org:place_of_headquarters", "NATIONALITY": "per:origin",
    "PLACE_OF_BIRTH": "per:place_of_birth", "PLACE_OF_RESIDENCE": "per:places_of_residence",
    "POLITICAL_AFFILIATION": EMPLOYEE, "SPOUSE": "per:spouse", "SUBSIDIARY_OF": "org:parents",
}  # fmt: skip
# The first relation that fits the arguments' types applies.
_WIKIDATA = {
    "P6": f"~{EMPLOYEE}", "P19": "per:place_of_birth", "P20": "per:place_of_death", "P22": "~per:children",
    "P25": "~per:children", "P26": "per:spouse", "P35": f"~{EMPLOYEE}", "P39": "per:title", "P40": "per:children",
    "P54": EMPLOYEE, "P69": "per:schools_attended", "P102": EMPLOYEE, "P106": "per:title", "P108": EMPLOYEE,
    "P112": "org:founded_by", "P118": "~org:members", "P140": "per:religion org:political_religious_affiliation",
    "P159": "org:place_of_headquarters", "P241": EMPLOYEE, "P355": "~org:parents", "P410": "per:title",
    "P463": f"{EMPLOYEE} ~org:members", "P488": TOP, "P551": "per:places_of_residence", "P569": "per:date_of_birth",
    "P570": "per:date_of_death", "P571": "org:date_founded", "P576": "org:date_dissolved", "P749": "org:parents",
    "P3373": "per:siblings",
}  # fmt: skip
# Re-DocRED has all of these. Its other relations are narrower than TAC's, so a missing one is no negative.
_COMPLETE_IN_REDOCRED = (
    "per:place_of_birth per:place_of_death per:children per:spouse per:siblings per:schools_attended org:founded_by "
    "per:date_of_birth per:date_of_death org:date_founded org:date_dissolved"
)
_UNRELATED_IN_FEWREL = "P57 P58 P84 P86 P175 P413 P674 P710 P991 P1344 P1346 P1411 P1877 P1923 P449 P750 P800 P921"
_DOCRED_KINDS = {"PER": kinds("PER"), "ORG": kinds("ORG FAC"), "LOC": PLACES | kinds("ETHNICITY ORG"), "MISC": ANY}
_PARTY = re.compile(r"(?i)part(y|i)|democrat|republican|labou?r|liberal|conservative|socialist|congress|\b[A-Z]{2,5}\b")
_OTHER_LEADER = re.compile(r"(?i)president|chair|director|head|leader|editor|secretary|founder|owner|partner")


def _directed(relation: str, subject: Any, filler: Any) -> tuple[Any, str, Any]:
    return (filler, relation[1:], subject) if relation[0] == "~" else (subject, relation, filler)


def _argument_kinds(relation: str) -> tuple[Kinds, Kinds]:
    slot = TAC.relations[relation.lstrip("~")]
    objects = " ".join(slot.objects) + (" LOC FAC" if slot.level else "")
    subject, _, filler = _directed(relation, kinds(slot.subject), kinds(objects))
    return subject, filler


def _fitting(example: Example, relations: str, subject: int, filler: int) -> str | None:
    for relation in relations.split():
        wanted = _argument_kinds(relation)
        if example.mentions[subject].kinds & wanted[0] and example.mentions[filler].kinds & wanted[1]:
            return relation
    return None


def knowledgenet(path: Path, finder: NameFinder) -> list[Example]:
    documents = read_jsonl(path)
    examples = [Example(Text.of(document["text"])) for document in documents]
    for example, document in zip(examples, documents, strict=True):
        for fact in (fact for passage in document["passages"] for fact in passage["facts"]):
            for role, allowed in zip(
                ("subject", "object"), _argument_kinds(_KNOWLEDGENET[fact["property"]]), strict=True
            ):
                if document["text"][slice(*fact[role])].lower() in ENGLISH.pronouns - {"us"}:
                    allowed = kinds(" ".join(kind.type for kind in allowed), "pronoun") or ANY
                example.mark(fact[role], allowed)
    finder.mark(examples)
    for example, document in zip(examples, documents, strict=True):
        example.mark_literals()
        for index, word in enumerate(example.text.lower):
            if word in ENGLISH.personal_pronouns or word in ("who", "it", "its"):
                sure = word in ENGLISH.personal_pronouns - {"i"}
                allowed = kinds("ORG GPE" if word in ("it", "its") else "PER", "pronoun")
                example.mark_words(index, index + 1, allowed if sure else allowed | {OUTSIDE})
        example.close()
        for passage in document["passages"]:
            _label_knowledgenet(example, passage)
    return examples


def _label_knowledgenet(example: Example, passage: dict[str, Any]) -> None:
    first, last = example.text.words_in(*passage["span"])
    inside = [i for i, mention in enumerate(example.mentions) if first <= mention.first < last]
    roles = defaultdict(set)
    for fact in passage["facts"]:
        subject, filler = (example.mark(fact[role], ANY) for role in ("subject", "object"))
        example.label(*_directed(_KNOWLEDGENET[fact["property"]], [subject], [filler]), 1)
        if fact["property"] == "CEO":
            example.label([filler], EMPLOYEE, [subject], 1)
        roles[subject].add((fact["property"], filler, 0))
        roles[filler].add((fact["property"], subject, 1))
    for name in passage["properties"]:
        objects = inside
        if _KNOWLEDGENET[name] == EMPLOYEE:  # Two properties share it: one for parties, one for other organisations.
            bodies = [(i, m) for i in inside if "ORG" in (m := example.mentions[i]).types]
            is_party = name == "POLITICAL_AFFILIATION"
            objects = [i for i, m in bodies if bool(_PARTY.search(example.text.string(m.first, m.last))) == is_party]
        if name != "CEO" or not _OTHER_LEADER.search(example.text.plain, *passage["span"]):
            example.deny(inside, _KNOWLEDGENET[name].lstrip("~"), objects)
    # Every mention of an entity has all its facts, which shows whom a pronoun stands for.
    for a, b in combinations([i for i in roles if i is not None], 2):
        pair = example.mentions[a], example.mentions[b]
        if pair[0].types & pair[1].types and any(example.text.lower[m.first] in ENGLISH.pronouns for m in pair):
            example.label([a], COREFERENCE, [b], roles[a] == roles[b])


def docred(path: Path, complete: bool = False) -> list[Example]:
    """DocRED, or with `complete` Re-DocRED. Its facts hold between entities, so those of two sentences stay unknown."""
    examples = []
    for document in read_json(path):
        tokens = Tokenised(document["sents"])
        example = Example(tokens.text, NOT_NAMES)
        entities = []
        for number, mentions in enumerate(document["vertexSet"]):
            named = [m for m in mentions if m["type"] in _DOCRED_KINDS or m["type"] == "TIME"]
            marked = (
                example.mark(
                    tokens.span(m["pos"][0], m["pos"][1], m["sent_id"]),
                    _DOCRED_KINDS.get(m["type"], kinds("DATE")),
                    "" if m["type"] == "MISC" else str(number),
                )
                for m in named
            )
            entities.append([i for i in marked if i is not None])
        examples.append(example.close())
        _label_docred(example, entities, document.get("labels", ()), complete)
    return examples


def _label_docred(example: Example, entities: list[list[int]], facts: list[dict[str, Any]], complete: bool) -> None:
    typed = [i for i, mention in enumerate(example.mentions) if mention.kinds != ANY]
    sentences, found = example.sentence_numbers(), []
    for fact in facts:
        heads, tails = ([i for i in entities[fact[role]] if i in typed] for role in "ht")
        if heads and tails and (relation := _fitting(example, _WIKIDATA.get(fact["r"], ""), heads[0], tails[0])):
            found.append((*_directed(relation, heads, tails), fact["evidence"]))
    for relation in _COMPLETE_IN_REDOCRED.split():
        # DocRED misses many facts, but seldom only some of one subject's values.
        subjects = typed if complete else [i for each, name, _, _ in found if name == relation for i in each]
        example.deny(subjects, relation, typed)
    for subjects, relation, objects, evidence in found:
        example.label(subjects, relation, objects, UNKNOWN)
        for sentence in evidence if len(evidence) <= 2 else ():
            here = ([i for i in side if sentences[i] == sentence] for side in (subjects, objects))
            example.label(next(here), relation, next(here), 1)


def _label_one_pair(example: Example, subject: int, relation: str, filler: int, rivals: str) -> None:
    """The pair has this relation, if any, and none of its rivals in either direction."""
    for rival in rivals.split():
        example.deny([subject, filler], rival, [subject, filler])
    if relation:
        example.label(*_directed(relation, [subject], [filler]), 1)


def fewrel(path: Path, finder: NameFinder) -> list[Example]:
    rows = read_jsonl(path)
    rows = [row for row in rows if row["pid"] in _WIKIDATA or row["pid"] in _UNRELATED_IN_FEWREL.split()]
    examples, pairs = [], []
    for row in rows:
        tokens = Tokenised([row["token"]])
        examples.append(Example(tokens.text))
        pairs.append([examples[-1].mark(tokens.span(*row[role]["pos"]), ANY) for role in "ht"])
    finder.mark(examples)
    kin = "per:spouse per:children per:siblings per:other_family"
    for example, (head, tail), row in zip(examples, pairs, rows, strict=True):
        example.close()
        if head is None or tail is None or head == tail:
            continue
        if row["pid"] not in _WIKIDATA:
            if example.mentions[head].kinds <= NAMES >= example.mentions[tail].kinds:
                _label_one_pair(example, head, "", tail, f"{kin} org:parents org:founded_by per:schools_attended")
        elif relation := _fitting(example, _WIKIDATA[row["pid"]], head, tail):
            _label_one_pair(example, head, relation, tail, f"{kin} org:parents org:members per:schools_attended")
    return examples


def core(path: Path) -> list[Example]:
    # Its takeovers may be only planned, and its brands and mergers may or may not be subsidiaries.
    relations = {"subsidiary_of": "org:parents", "shareholder_of": "~org:shareholders"}
    relations |= dict.fromkeys(["collaboration", "client_of", "traded_on", "competitor_of", "regulated_by"], "")
    examples = []
    for row in read_json(path):
        tokens = Tokenised([row["context"]])
        example = Example(tokens.text, ANY)
        pair = [example.mark(tokens.span(row[f"{e}_start"], row[f"{e}_end"] + 1), ANY) for e in ("e1", "e2")]
        first, second = pair[::-1] if row["invert_relation"] else pair
        if row["relation"] in relations and first is not None and second is not None and first != second:
            relation = relations[row["relation"]]
            rivals = f"org:members {relation.lstrip('~') or 'org:parents org:shareholders org:founded_by'}"
            _label_one_pair(example.close(), first, relation, second, rivals)
            examples.append(example)
    return examples


def fire(path: Path) -> list[Example]:
    known = {"Company": kinds("ORG"), "Person": kinds("PER"), "Designation": kinds("TITLE")}
    relations = {"Designation": "per:title", "Employeeof": EMPLOYEE, "Subsidiaryof": "org:parents"}
    examples = []
    for row in read_json(path):
        tokens = Tokenised([row["tokens"]])
        example = Example(tokens.text, ANY)
        marked = {
            number: example.mark(tokens.span(entity["start"], entity["end"]), known[entity["type"]] | {OUTSIDE})
            for number, entity in enumerate(row["entities"])
            if entity["type"] in known
        }
        if len(example.mentions) < 2:
            continue
        everyone = range(len(example.close().mentions))
        for relation in relations.values():
            # It links a buyer to its purchase with a relation of its own.
            if relation != "org:parents" or not any(fact["type"].startswith("Action") for fact in row["relations"]):
                example.deny(everyone, relation, everyone)
        for fact in row["relations"]:
            if fact["type"] in relations:
                example.label([marked.get(fact["head"])], relations[fact["type"]], [marked.get(fact["tail"])], 1)
        examples.append(example)
    return examples
