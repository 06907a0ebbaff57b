"""Learns a user's own relations from example facts and plain text.

A sentence that names both sides of a fact is a positive. The facts are only examples, so all else is unlabelled.
"""

import logging
import shutil
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict

from kbp.assemble.values import agree
from kbp.complete.facts import read_facts
from kbp.complete.patterns import PatternSet, write_patterns
from kbp.core.errors import KbpError
from kbp.core.own_schema import HAND_FILE, LEARNED_FILE, SCHEMA_FILE, bare_name, read_own_schema
from kbp.core.records import Mention
from kbp.core.schema import Schema
from kbp.core.settings import choose_settings
from kbp.documents.corpus import read_corpus
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.candidates import all_pairs, distance
from kbp.extraction.claims import group_claims
from kbp.extraction.pipeline import Pipeline
from kbp.extraction.scorers.learned import vectors
from kbp.extraction.scorers.patterns import read_rules
from kbp.lang import load_language

ENGLISH = load_language("en")

LEAST_FACTS = 5  # That the text states, of each relation.
_LEAST_WEIGHT = 0.01

log = logging.getLogger(__name__)
Key = tuple[str, ...]
Known = dict[str, dict[Key, set[str]]]  # The objects of each relation and subject.


class _Pair(NamedTuple):
    vector: dict[str, float]
    stated: bool  # Whether it is a known fact.
    subject: Key
    sentence: tuple[str, int]


def learn(
    schema_file: Path, out: Path, corpus: Path | None, facts: Path | None, patterns: Path | None
) -> dict[str, int]:
    """Write the folder that the setting `relations` names. Gives the number of positives of each learned relation."""
    schema = read_own_schema(schema_file)
    by_hand = (
        {bare_name(rule.relation) for rule in read_rules([patterns], schema, shipped=False)} if patterns else set()
    )
    known = _read_known(facts, schema) if facts else {}
    if missing := sorted(set(map(bare_name, schema.relations)) - by_hand - known.keys()):
        raise KbpError(f"{schema_file}: '{missing[0]}' has neither example facts nor hand patterns")
    instances = _instances(corpus, schema, known) if corpus else {}
    for relation in known:
        if (found := len({each.subject for each in instances[relation] if each.stated})) < LEAST_FACTS:
            raise KbpError(
                f"{facts}: too few facts for '{relation}': a sentence names both sides, with the schema's types,"
                f" for {found} of its {len(known[relation])} subjects, and {LEAST_FACTS} are needed."
                " Add facts or text, allow more types, and check that the columns are subject, relation, object"
            )
    learned = {relation: _fit(each) for relation, each in instances.items()}
    out.mkdir(parents=True, exist_ok=True)
    for source, name in (schema_file, SCHEMA_FILE), (patterns, HAND_FILE):
        if not source:
            (out / name).unlink(missing_ok=True)
        elif source.resolve() != (out / name).resolve():
            shutil.copyfile(source, out / name)
    write_patterns(out / LEARNED_FILE, learned)
    return {relation: sum(instance.stated for instance in each) for relation, each in instances.items()}


def _read_known(path: Path, schema: Schema) -> Known:
    names = {bare_name(slot.name) for slot in schema.base.values()}
    inverses = {slot.inverse: bare_name(slot.name) for slot in schema.base.values() if slot.inverse}
    known: Known = defaultdict(lambda: defaultdict(set))
    for subject, relation, filler in read_facts(path):
        if (name := bare_name(relation)) in names:
            known[name][ENGLISH.bodies.key(subject)].add(filler)
        if name in inverses:
            known[inverses[name]][ENGLISH.bodies.key(filler)].add(subject)
        elif name not in names:
            raise KbpError(
                f"{path}: '{relation}', in a row for {subject}, is not in the schema: {', '.join(sorted(names))}"
            )
    return dict(known)


def _instances(corpus: Path, schema: Schema, known: Known) -> dict[str, list[_Pair]]:
    pipeline = Pipeline.of(choose_settings(validators=("neural",)))
    instances: dict[str, list[_Pair]] = {relation: [] for relation in known}
    for item in read_corpus(corpus):
        if not isinstance(item, Document):
            log.warning("Skipped %s: %s", item.source, item.cause)
            continue
        text = Text(item)
        reading = pipeline.analyse(text).reading
        names = defaultdict(set)  # "Hale" and "he" go by every name of their entity.
        for mention in reading.mentions:
            if mention.form == "name" and mention.entity >= 0:
                names[mention.entity].add(ENGLISH.bodies.key(mention.name))
        ranked = ((candidate, -distance(candidate)) for candidate in all_pairs(reading.mentions, schema))
        candidates = [claim.candidates[0] for claim in group_claims(reading, ranked, schema)]
        for (slot, subject, filler), vector in zip(candidates, vectors(reading, candidates), strict=True):
            if (relation := bare_name(slot)) in known and (keys := names[subject.entity]):
                objects = [each for key in keys for each in known[relation].get(key, ())]
                stated = any(_agrees(text, filler, names[filler.entity], each) for each in objects)
                instances[relation].append(_Pair(vector, stated, max(keys), (item.id, subject.sentence)))
    return instances


def _agrees(text: Text, filler: Mention, names: Iterable[Key], value: str) -> bool:
    if filler.type != "DATE":
        return ENGLISH.bodies.key(value) in (ENGLISH.bodies.key(filler.name), *names)
    given, found = ENGLISH.date_value(value, None), ENGLISH.date_value(filler.name, text.date_at(filler.start))
    return "XXXX" not in given + found and agree("date", given, found, ENGLISH)


def _fit(instances: Sequence[_Pair]) -> PatternSet:
    """Held-out positives show which unlabelled pairs look like them. Those are left out, and the rest are negatives.

    The other pairs in the sentence of a known fact are always negatives: they teach which of its names are meant.
    """
    # Some empty negatives keep the fit defined when every pair is a known fact.
    instances = [*instances, *(_Pair({}, False, ("", str(n)), ("", n)) for n in range(2 * LEAST_FACTS))]
    vectorizer, labels = DictVectorizer(), np.array([each.stated for each in instances])
    matrix = vectorizer.fit_transform([each.vector for each in instances])
    folds = StratifiedGroupKFold(LEAST_FACTS).split(matrix, labels, [" ".join(each.subject) for each in instances])
    model = LogisticRegression(C=3, class_weight="balanced", max_iter=300)
    margins = cross_val_predict(model, matrix, labels, cv=folds, method="decision_function")
    stating = {each.sentence for each in instances if each.stated}
    kept = (margins < np.median(margins[labels])) | [each.sentence in stating for each in instances]
    model.fit(matrix[kept], labels[kept])
    weights = dict(zip(vectorizer.feature_names_, model.coef_[0].round(4).tolist(), strict=True))
    return PatternSet(weights, round(float(model.intercept_[0]), 4)).pruned(_LEAST_WEIGHT)
