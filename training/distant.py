"""Prepares distant supervision from the public sets: `python training/distant.py DATA OUT`.

OUT/facts.tsv gets the facts of the sets that were drawn from Wikidata, and OUT/raw.jsonl the English raw passages that
name both sides of one.
"""

import csv
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from kbp.core.schema import TAC
from kbp.train.mix import read_mix
from kbp.train.sources.archives import read_jsonl
from kbp.train.sources.candidates import labelled_candidates
from kbp.train.sources.corpus import load_corpus
from kbp.train.sources.passages import article_ids

Fact = tuple[str, str, str]


def known_facts(public: Path) -> Iterator[Fact]:
    """Only those between two names, of which the subject's is long enough to be no one else's."""
    sources = {name: each for name, each in read_mix().sources.items() if each.reader in ("docred", "redocred")}
    for examples in load_corpus(sources, [], public).labelled().values():
        for example in examples:
            _, candidates, labels = labelled_candidates(example)
            for (relation, subject, filler), label in zip(candidates, labels, strict=True):
                slot = TAC.slot_for(relation, filler.level.replace("nationality", "country"))
                if label and slot and not slot.is_string and " " in subject.name:
                    yield subject.name, slot.name, filler.name


def passages(public: Path, facts: list[Fact]) -> Iterator[dict[str, str]]:
    fillers = defaultdict(set)
    for subject, _, filler in facts:
        fillers[subject].add(filler)
    labelled = article_ids(Path(__file__).parent.glob("articles/*.jsonl"))  # Some are kept for calibration.
    rows = (row for path in sorted(public.glob("silver/en*.jsonl.xz")) for row in read_jsonl(path))
    for number, row in enumerate(rows):
        names = {row["text"][start:end] for start, end, *_ in row["mentions"]}
        if str(row["id"]) not in labelled and any(names & fillers[name] for name in names & fillers.keys()):
            yield {"id": str(number), "text": row["text"]}


def main(public: Path, out: Path) -> None:
    facts = sorted(set(known_facts(public)))
    out.mkdir(parents=True, exist_ok=True)
    with (out / "facts.tsv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, "excel-tab").writerows([("subject", "relation", "object"), *facts])
    with (out / "raw.jsonl").open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(passage) + "\n" for passage in passages(public, facts))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
