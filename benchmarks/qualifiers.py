"""Measures each qualifier at several thresholds, on the labelled English text that training keeps for calibration."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from kbp.core.records import AT, FROM, PAST, POST_AT, TO, Mention
from kbp.core.schema import TAC
from kbp.core.settings import Settings
from kbp.extraction import qualifiers
from kbp.extraction.chronology import Chronology
from kbp.extraction.claims import Claim
from kbp.extraction.pipeline import Pipeline
from kbp.train.labels import PAIR_LABELS
from kbp.train.mix import read_mix
from kbp.train.sources.corpus import load_corpus
from kbp.train.sources.example import Example

SOURCES = ("contrasts", "documents", "real-passages")


class Case:
    """The rightly found timed claims of one example, with their labelled qualifiers."""

    def __init__(self, pipeline: Pipeline, example: Example) -> None:
        self.example, (self.reading, _, _, claims) = example, pipeline.analyse(example.text)
        self.at = {word: i for i, marked in enumerate(example.mentions) for word in range(marked.first, marked.last)}
        self.right = [each for each in claims if self.label(each.relation, *each.candidates[0][1:]) == 1]
        timed = (claim for claim in self.right if TAC.relations[claim.relation].timed)
        self.claims = [claim for claim in timed if self.label(PAST, *claim.candidates[0][1:]) >= 0]

    def label(self, name: str, a: Mention, b: Mention) -> int:
        cell = self.at.get(a.last - 1), self.at.get(b.last - 1), PAIR_LABELS[name]
        return -1 if None in cell else int(self.example.labels[cell])

    def gold(self, claim: Claim) -> Iterator[tuple[str, int]]:
        _, subject, filler = claim.candidates[0]
        a, b = self.at[subject.last - 1], self.at[filler.last - 1]
        for name in (FROM, TO, AT, POST_AT):
            rows = self.example.labels[[b] if name == POST_AT else [a, b], :, PAIR_LABELS[name]]
            yield from ((name, self.key(name, each)) for each in np.flatnonzero((rows == 1).all(0)))
        yield from [(PAST, -1)] * self.label(PAST, subject, filler)

    def key(self, name: str, marked: int) -> int:
        return hash(self.example.mentions[marked].entity) if name == POST_AT else int(marked)

    def count(self) -> Counter[tuple[str, str]]:
        chronology, counts = Chronology(self.reading.text, self.reading.mentions), Counter[tuple[str, str]]()
        finder = qualifiers.QualifierFinder(self.reading, chronology, TAC, self.right)
        for claim in self.claims:
            made = [each for each in finder.find(claim) if each.name in qualifiers.LEAST]
            places = (self.at.get(each.mention.last - 1, 0) if each.mention else -1 for each in made)
            found = {(each.name, self.key(each.name, at)) for each, at in zip(made, places, strict=True)}
            gold = set(self.gold(claim))
            for kind, side in (("found", found), ("gold", gold), ("right", found & gold)):
                counts.update((name, kind) for name, _ in side)
        return counts


def main(public: Path) -> None:
    sources = {name: source for name, source in read_mix().sources.items() if name in SOURCES}
    corpus, pipeline = load_corpus(sources, [Path(__file__).parents[1] / "training"], public), Pipeline.of(Settings())
    examples = (example for part in (corpus.calibration, corpus.test) for each in part.values() for example in each)
    cases = [Case(pipeline, example) for example in examples if example.text.language.code == "en"]
    shipped = dict(qualifiers.LEAST)
    print("| Logit |", " | ".join(f"`{name}` P, R" for name in shipped), "|")
    for least in (None, -2, -1.5, -1, -0.5, 0, 0.5, 1, 2):
        qualifiers.LEAST.update(shipped if least is None else dict.fromkeys(shipped, least))
        counts = sum((case.count() for case in cases), Counter[tuple[str, str]]())
        shares = (
            [counts[name, "right"] / max(1, counts[name, kind]) for kind in ("found", "gold")] for name in shipped
        )
        print("|", "shipped" if least is None else least, "|", " | ".join(f"{p:.2f}, {r:.2f}" for p, r in shares), "|")
    print("| labelled |", " | ".join(str(counts[name, "gold"]) for name in shipped), "|")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("public", type=Path, help="the folder of public data, as for `kbp train`")
    main(parser.parse_args().public)
