"""Fits the combination of validators, on examples that none of them was trained on."""

import json
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from kbp.core.errors import KbpError
from kbp.core.settings import Settings
from kbp.extraction.claims import Claim
from kbp.extraction.combination import FILE, combination_key, features
from kbp.extraction.pipeline import Pipeline
from kbp.train.judge import Judge
from kbp.train.sources.example import UNKNOWN, Example


def judged_claims(pipeline: Pipeline, examples: Iterable[Example]) -> Iterator[tuple[Claim, int]]:
    for example in examples:
        _, mentions, entities, claims = pipeline.analyse(example.text)
        judge = Judge(example, mentions, entities)
        labels = (judge.is_stated(claim.candidates) for claim in claims)
        yield from ((claim, label) for claim, label in zip(claims, labels, strict=True) if label != UNKNOWN)


def train_combination(examples: Iterable[Example], folder: Path) -> None:
    settings = Settings(model=str(folder))
    judged = list(judged_claims(Pipeline.of(settings), examples))
    if len({label for _, label in judged}) < 2:
        raise KbpError("there is too little labelled text to calibrate on; give some hundreds of passages")
    others = [name for name in settings.validators if name != "neural"]
    weights = {}
    for chosen in (each for size in range(len(others) + 1) for each in combinations(others, size)):
        validators, vectoriser = ("neural", *chosen), DictVectorizer()
        table = vectoriser.fit_transform([features(claim, validators) for claim, _ in judged])
        model = LogisticRegression(C=2.0, fit_intercept=False, max_iter=1000).fit(table, [label for _, label in judged])
        weights[combination_key(validators)] = dict(
            zip(vectoriser.feature_names_, model.coef_[0].round(3), strict=True)
        )
    lines = (f"{json.dumps(key)}: {json.dumps(row)}" for key, row in weights.items())
    (folder / FILE).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
