"""Measures coreference and clustering: GAP's pronouns, our namesakes and variants, and a million mentions."""

import csv
import gc
import random
import re
import resource
import time
from argparse import ArgumentParser
from collections import Counter
from itertools import accumulate
from pathlib import Path

from kbp.assemble.assembler import Assembler
from kbp.core.files import resource_rows
from kbp.core.records import Extraction, LocalEntity, Mention, Statement
from kbp.core.schema import TAC
from kbp.core.settings import PRESETS
from kbp.documents.document import Document
from kbp.extraction.pipeline import Pipeline
from kbp.train.sources.archives import read_lines


def entity_at(extraction: Extraction, start: int, end: int) -> int | None:
    return next(
        (m.entity for m in reversed(extraction.mentions) if m.start < end and start < m.end and m.entity >= 0), None
    )


def gap(path: Path) -> None:
    """End to end: the pipeline must find the pronoun and the names itself."""
    pipeline, counts = Pipeline.of(PRESETS["default"]), Counter[str]()
    for row in csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE):
        extraction = pipeline.extract(Document(row["ID"], row["Text"]))
        pronoun, *names = (
            entity_at(extraction, at := int(row[f"{k}-offset"]), at + len(row[k])) for k in ("Pronoun", "A", "B")
        )
        said = [pronoun is not None and pronoun == name for name in names]
        truth = [row[f"{key}-coref"] == "TRUE" for key in "AB"]
        both = sum(a and b for a, b in zip(said, truth, strict=True))
        counts.update(pronouns=1, right=said == truth, said=sum(said), true=sum(truth), both=both)
    f1 = 2 * counts["both"] / (counts["said"] + counts["true"])
    print(f"GAP: accuracy {counts['right'] / counts['pronouns']:.3f}, F1 {f1:.3f}, {counts['pronouns']} pronouns")


def namesakes() -> None:
    cases = [
        block.strip().split("\n") for block in (Path(__file__).parent / "namesakes.txt").read_text().split("\n\n")[1:]
    ]
    for preset, settings in PRESETS.items():
        pipeline, assembler, wrong = Pipeline.of(settings), Assembler(settings, TAC), []
        for title, *lines in cases:
            kb = assembler.assemble(
                pipeline.extract(Document(str(n), re.sub("[{}]", "", line))) for n, line in enumerate(lines)
            )
            holder = {member[:2]: entity.id for entity in kb.entities.values() for member in entity.members}
            local = (
                entity_at(each, line.index("{"), line.index("}") - 1)
                for each, line in zip(kb.extractions, lines, strict=True)
            )
            found = {holder.get((doc, entity), doc) for doc, entity in enumerate(local)}
            if len(found) != (1 if title.startswith("same") else len(lines)):
                wrong.append(title)
        for kind, fault in (("same", "variants wrongly split"), ("different", "namesakes wrongly merged")):
            failed = [title for title in wrong if title.startswith(kind)]
            print(f"{preset}: {len(failed)} of {sum(case[0].startswith(kind) for case in cases)} {fault} {failed}")


def synthetic(mentions: int, rng: random.Random) -> list[Extraction]:
    """Documents about entities of Zipfian fame, whose names have real frequencies and so many namesakes."""
    listed = {name.title(): float(share) for name, share in resource_rows("gazetteers/name-frequencies.tsv")}
    syllables = [a + b for a in "bdfgklmnprstvz" for b in ("a", "el", "in", "or", "u")]
    invented = ["".join(rng.choices(syllables, k=3)).title() for _ in range(30_000)]
    parts = rng.choices([*listed, *invented], [*listed.values(), *[2e-5] * len(invented)], k=400_000)
    kinds = ("Bank", "Group", "University", "Inc.", "Council")
    world = [
        ("PER", f"{a} {b}", b) if rng.random() < 0.6 else ("ORG", f"{a} {b} {rng.choice(kinds)}", f"{a} {b}")
        for a, b in zip(parts[::2], parts[1::2], strict=True)
    ]
    fame, extractions = list(accumulate(1 / (rank + 3) for rank in range(len(world)))), []
    while mentions > 0:
        topics = tuple(f"topic{int(rng.paretovariate(0.3)) % 9000}" for _ in range(24))
        extraction = Extraction(f"doc{len(extractions):06}", 9999, 0, [], [], [], tuple(dict.fromkeys(topics)))
        for kind, full, short in dict.fromkeys(rng.choices(world, cum_weights=fame, k=14)):
            names = [full if rng.random() < 0.9 else short, *[short] * rng.choice((0, 0, 0, 1, 2, 5))]
            extraction.entities.append(LocalEntity(kind, names[0], len(extraction.mentions)))
            for name in names:
                at, entity = 40 * len(extraction.mentions), len(extraction.entities) - 1
                extraction.mentions.append(
                    Mention(at, at + len(name), name, name, kind, first=at, last=at + 1, entity=entity)
                )
        for a, b in zip(extraction.entities, extraction.entities[1:], strict=False):
            if (a.type, b.type) == ("PER", "ORG"):
                extraction.statements.append(
                    Statement("per:employee_or_member_of", a.canonical, b.canonical, "", (0, 99), 0.9, {})
                )
        extractions.append(extraction)
        mentions -= len(extraction.mentions)
    return extractions


def scale(mentions: int) -> None:
    gc.disable()  # As in a run.
    extractions, results = synthetic(mentions, rng := random.Random(0)), []
    for _ in range(2):
        rng.shuffle(extractions)
        started = time.perf_counter()
        kb = Assembler(PRESETS["default"], TAC).assemble(extractions)
        seconds, gigabytes = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
        print(f"{mentions:,} mentions: {len(kb.entities):,} entities in {seconds:.1f} s; peak {gigabytes:.2f} GB")
        results.append(hash(tuple((entity.id, *entity.members) for entity in kb.entities.values())))
        del kb
    print("Two orders give the same entities:", results[0] == results[1])


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--gap", type=Path, help="gap-test.tsv.xz")
    parser.add_argument("--namesakes", action="store_true")
    parser.add_argument("--mentions", type=int, help="cluster this many synthetic mentions")
    args = parser.parse_args()
    if args.gap:
        gap(args.gap)
    if args.namesakes:
        namesakes()
    if args.mentions:
        scale(args.mentions)
