"""Measures the pattern, SVM and fuzzy scorers on held-out labelled text, or rescores the hand patterns."""

import gc
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

from kbp.core.files import RESOURCES
from kbp.extraction.claims import Claim, Vote
from kbp.extraction.scorers.fuzzy import FuzzyScorer
from kbp.extraction.scorers.patterns import DEFAULT_SCORE, SHIPPED, PatternScorer
from kbp.extraction.scorers.scorer import Scorer
from kbp.extraction.scorers.svm import SvmScorer
from kbp.extraction.scorers.vectors import Vectors
from kbp.lang import load_language
from kbp.train.mix import read_mix
from kbp.train.sources.candidates import Labelled, claim_key, labelled_candidates
from kbp.train.sources.corpus import load_corpus
from kbp.train.sources.example import Example

KINSHIP = ("per:spouse", "per:children", "per:siblings", "per:other_family")
PRIOR_MATCHES = 4  # A pattern's precision is smoothed as if it had this many more matches at the default score.

Claims = set[tuple[int, str, Hashable]]


def claims(texts: Sequence[Labelled], chosen: Sequence[Sequence[bool]]) -> Claims:
    return {
        (number, candidate.relation, claim_key(candidate))
        for number, (text, flags) in enumerate(zip(texts, chosen, strict=True))
        for candidate, flag in zip(text.candidates, flags, strict=True)
        if flag
    }


def vote_on_each(scorer: Scorer, text: Labelled) -> list[Vote | None]:
    known = [candidate for candidate in text.candidates if candidate.relation in scorer.relations]
    votes = iter(scorer.vote(text.reading, [Claim([candidate]) for candidate in known]))
    return [next(votes) if candidate.relation in scorer.relations else None for candidate in text.candidates]


def measure(source: str, examples: Sequence[Example], model: Path) -> None:
    texts = [labelled_candidates(example) for example in examples]
    true, count = claims(texts, [text.labels for text in texts]), sum(len(text.candidates) for text in texts)
    gc.freeze()  # Or a collection that walks the whole corpus would be timed too.
    print(f"\n{source}: {len(true)} statements, {count} candidates")

    def report(name: str, said: Claims, more: str = "") -> None:
        right = len(said & true)
        precision, recall, f1 = right / max(1, len(said)), right / len(true), 2 * right / (len(said) + len(true))
        print(f"  {name:14} P {precision:.3f}  R {recall:.3f}  F1 {f1:.3f}  {more}")

    loaders: dict[str, Callable[[], Scorer]] = {
        "patterns": PatternScorer,
        "svm": lambda: SvmScorer(model / "svm.npz"),
        "raw, exact": lambda: FuzzyScorer(model / "raw-patterns.tsv", None),
        "raw, fuzzy": lambda: FuzzyScorer(model / "raw-patterns.tsv", Vectors(model / "vectors.npz", load_language())),
    }
    said = {}
    for name, load in loaders.items():
        start = time.process_time()
        scorer = load()
        loaded = time.process_time()
        votes = [vote_on_each(scorer, text) for text in texts]
        speed = f"loads in {loaded - start:.3f} s, {(time.process_time() - loaded) / count * 1e6:.0f} µs a candidate"
        said[name] = claims(texts, [[bool(vote and vote.score >= 0.5) for vote in each] for each in votes])
        report(name, said[name], speed)
    report("all, exact", said["patterns"] | said["svm"] | said["raw, exact"])
    report("all, fuzzy", said["patterns"] | said["svm"] | said["raw, fuzzy"])
    added = said["raw, fuzzy"] - said["raw, exact"]
    kin = {claim for claim in added if claim[1] in KINSHIP}
    print(f"  fuzzy matching adds {len(added)}, {len(added & true)} right; kinship {len(kin)}, {len(kin & true)} right")


def rescore(examples: Sequence[Example]) -> None:
    scorer, right, matched = PatternScorer(), Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for reading, candidates, labels in map(labelled_candidates, examples):
        for candidate, label, rules in zip(candidates, labels, scorer.matches(reading, candidates), strict=True):
            keys = [(rule.relation, rule.vote.pattern) for rule in rules if not reading.doubt(candidate)]
            matched.update(keys)
            right.update(keys * label)
    rows = [line.split("\t") for line in SHIPPED.read_text(encoding="utf-8").split("\n")]
    for row in (row for row in rows if len(row) > 2):
        key = row[0], row[1]
        row[3:] = [f"{min(0.99, (right[key] + PRIOR_MATCHES * DEFAULT_SCORE) / (matched[key] + PRIOR_MATCHES)):.2f}"]
    SHIPPED.write_text("\n".join(map("\t".join, rows)), encoding="utf-8")
    print(f"{len(matched)} patterns matched {matched.total()} times, {right.total()} of them rightly")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--labelled", type=Path, default=Path("training"))
    parser.add_argument("--public", type=Path, help="the public data sets, which hold the labelled articles' text")
    parser.add_argument("--model", type=Path, default=RESOURCES / "model")
    parser.add_argument("--rescore", action="store_true", help="set the scores in resources/patterns.tsv")
    args = parser.parse_args()
    sources = {name: source for name, source in read_mix().sources.items() if source.labelled}
    corpus = load_corpus(sources, [args.labelled], args.public)
    for part in (corpus.train, corpus.calibration):
        part.update({name: [each for each in part[name] if each.text.language.code == "en"] for name in part})
    if args.rescore:
        rescore([example for examples in corpus.train.values() for example in examples])
    else:
        for source, examples in corpus.calibration.items():
            measure(source, examples, args.model)


if __name__ == "__main__":
    main()
