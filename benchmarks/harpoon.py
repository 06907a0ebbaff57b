"""Measures `kbp complete` and `kbp learn`. A set is a folder with corpus/, facts.tsv, ask.tsv and gold.tsv."""

import random
import re
import time
import unicodedata
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kbp.complete.completion import Completer
from kbp.complete.facts import Question, Triple, read_facts, read_questions
from kbp.complete.index import Index
from kbp.complete.model import CompletionModel
from kbp.complete.scoring import Grader, Outcome, report, score
from kbp.complete.settings import harpoon_settings
from kbp.complete.training import train
from kbp.core.own_schema import bare_name
from kbp.core.settings import choose_settings
from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.pipeline import Pipeline
from kbp.train.own import learn
from kbp.train.sources.archives import read_jsonl

SWEEPS: dict[str, Sequence[object]] = {
    "snippets": (10, 20, 40, 50),
    "k": (1, 2, 4, 5),
    "keywords": (0, 5, 15, 20),
    "relation_name": (False,),
}
# Letters for a to z, with vowels as combining marks, and what goes between words.
SCRIPTS = {"Devanagari": ("ाबचदेफगहिजकलमनोपखरसतुवभषयझ", " "), "Thai": ("าบจดเฟกหิชคลมนโปขรสตุวภษยซ", "")}
OWN = {"P177": "crosses", "P931": "serves"}
OWN_SCHEMA = "crosses\tFAC\tLOC FAC\tcrossed_by\tlist\nserves\tFAC ORG\tGPE FAC\tserved_by\tlist\n"
Row = dict[str, Any]


def trial(
    index: Index, facts: list[Triple], questions: list[Question], gold: list[Triple], preset: str, /, **changes: object
) -> tuple[CompletionModel, list[Outcome]]:
    started, judge = time.process_time(), Grader(gold)
    model = train(facts, index, harpoon_settings(preset, **changes))
    trained = time.process_time()
    for completion in Completer(model, index).complete(questions):
        judge.add(completion)
    rate, scores = len(questions) / (time.process_time() - trained), score(judge.outcomes)
    figures = " ".join(f"{name} {value:.3f}" for name, value in list(scores._asdict().items())[1:])
    print(f"{preset} {changes}: {figures}; training {trained - started:.1f} CPU s; {rate:.0f} subjects/s", flush=True)
    return model, judge.outcomes


def load(
    folder: Path, work: Path, corpus: Path | None = None
) -> tuple[Index, list[Triple], list[Question], list[Triple]]:
    started, index = time.process_time(), Index.of_corpus(corpus or folder / "corpus", work)
    print(f"indexing {time.process_time() - started:.1f} CPU s")
    facts = read_facts(folder / "facts.tsv")
    questions = read_questions(folder / "ask.tsv", {fact.relation for fact in facts})
    return index, facts, questions, read_facts(folder / "gold.tsv")


def presets(folder: Path, work: Path) -> None:
    """Both presets, with the paper's tables 2 and 5 and figures 2 and 3."""
    data = load(folder, work)
    for preset in "paper", "default":
        model, outcomes = trial(*data, preset)
        print(report(outcomes))
        for tenth in range(1, 10):
            scores = score(outcomes, tenth / 10)
            print(f"threshold {tenth / 10}: P@1 {scores.precision_at_1:.3f}, answered {scores.answered:.3f}")
        for name, relation in model.description.relations.items():
            print(f"{name}: {relation.generated:,} patterns, {len(model.patterns[name].weights):,} after pruning")


def sweeps(folder: Path, work: Path) -> None:
    """The paper's table 4, and both presets without a segmenter."""
    data = load(folder, work)
    for name, values in SWEEPS.items():
        for value in values:
            trial(*data, "paper", **{name: value})
    trial(*data, "paper", segmenter="none", object_words=3)
    trial(*data, "default", segmenter="none")


def scale(folder: Path, work: Path) -> None:
    """Ten copies of the text, each marked so that it is no duplicate: every subject is found ten times as often."""
    text = "\n\n".join(path.read_text(encoding="utf-8") for path in sorted((folder / "corpus").iterdir()))
    (work / "corpus").mkdir()
    for copy in range(10):
        (work / "corpus" / f"{copy}.txt").write_text(text.replace("\n\n", f" {copy}\n\n"), encoding="utf-8")
    trial(*load(folder, work, work / "corpus"), "default")


def scripts(fewrel: Path, _: Path) -> None:
    """FewRel respelled in scripts without capitals: one sentence a fact, long answers and English relation names."""
    relations = list(_by_relation(fewrel).values())[::3]
    for name, (letters, space) in SCRIPTS.items():
        table = str.maketrans("abcdefghijklmnopqrstuvwxyz", letters)

        def spell(tokens: Iterable[str], table: dict[int, int] = table, space: str = space) -> str:
            words = unicodedata.normalize("NFD", " ".join(tokens).lower()).encode("ascii", "ignore").decode().split()
            return space.join(re.sub(r"\b(?=[aeiou])", "h", word).translate(table) for word in words)

        rows = [row for each in relations for row in each[:120]]
        ends = ((spell(row["token"][slice(*row[role]["pos"])]) for role in "ht") for row in rows)
        facts = [Triple(a, row["relation"], b) for row, (a, b) in zip(rows, ends, strict=True) if a and b]
        unseen = set(sorted({fact.subject for fact in facts})[::4])
        gold = [fact for fact in facts if fact.subject in unseen]
        index = Index.of_documents(Document(str(number), spell(row["token"])) for number, row in enumerate(rows))
        questions = list(dict.fromkeys(Question(*fact[:2]) for fact in gold))
        print(f"{name}: {len(relations)} relations, {len(facts) - len(gold)} facts, {len(questions)} questions")
        trial(index, [fact for fact in facts if fact.subject not in unseen], questions, gold, "default")


def own(fewrel: Path, work: Path) -> None:
    """Learn two relations from 50 facts each, and extract them from unseen sentences, most about other things."""
    relations = _by_relation(fewrel)
    seen = [row for pid, rows in relations.items() for row in rows[: 80 if pid in OWN else 10]]
    subjects = {row["h"]["id"] for row in seen}
    unseen = [row for pid, rows in relations.items() for row in rows[-80 if pid in OWN else -10 :]]
    unseen = [row for row in unseen if row["h"]["id"] not in subjects]
    (work / "corpus").mkdir()
    for number, row in enumerate(seen):
        (work / "corpus" / f"{number}.txt").write_text(" ".join(row["token"]), encoding="utf-8")
    (work / "schema.tsv").write_text(OWN_SCHEMA, encoding="utf-8")
    examples = [(name, row) for pid, name in OWN.items() for row in relations[pid][:50]]
    ends = ((name, *(" ".join(row["token"][slice(*row[role]["pos"])]) for role in "ht")) for name, row in examples)
    (work / "facts.tsv").write_text("".join(f"{a}\t{name}\t{b}\n" for name, a, b in ends), encoding="utf-8")
    print(
        learn(work / "schema.tsv", work / "own", work / "corpus", work / "facts.tsv", None), f"in {len(seen)} sentences"
    )

    pipeline, counts = Pipeline.of(choose_settings(relations=str(work / "own"))), Counter[tuple[str, str]]()
    for row in unseen:
        extraction = pipeline.extract_texts([Text.of(" ".join(row["token"]))])[0]
        starts = [0, *accumulate(len(token) + 1 for token in row["token"])]
        spans = ([starts[at] for at in row[role]["pos"]] for role in "ht")
        gold = [{m.entity for m in extraction.mentions if m.start < end and start < m.end} for start, end in spans]
        for name in OWN.values():
            pairs = {(s.subject, s.object) for s in extraction.statements if bare_name(s.slot) == name}
            entities = {tuple(extraction.mentions[number].entity for number in pair) for pair in pairs}
            is_stated = OWN.get(row["pid"]) == name
            counts[name, "right"] += is_stated and any(a in gold[0] and b in gold[1] for a, b in entities)
            counts[name, "gold"] += is_stated
            counts[name, "found"] += len(entities)
            counts[name, "elsewhere"] += 0 if is_stated else len(entities)
    for name in OWN.values():
        right, labelled, found, elsewhere = (counts[name, key] for key in ("right", "gold", "found", "elsewhere"))
        print(
            f"{name}: {right} of {labelled} found; {found} statements, {elsewhere} in other sentences of {len(unseen)}"
        )


def _by_relation(fewrel: Path) -> dict[str, list[Row]]:
    relations = defaultdict(list)
    for row in read_jsonl(fewrel):
        relations[row["pid"]].append(row)
    return {pid: random.Random(0).sample(rows, len(rows)) for pid, rows in sorted(relations.items())}


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (presets, sweeps, scale, scripts, own)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("data", type=Path, help="a set; for scripts and own, FewRel's merged.jsonl.xz")
    args = parser.parse_args()
    with TemporaryDirectory() as temporary:
        measures[args.measure](args.data, Path(temporary))
