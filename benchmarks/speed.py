"""Measures speed and memory: every figure of docs/scale.md. Run it on an idle Linux machine with two cores or more."""

import filecmp
import json
import random
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from corpora import Corpora, hostile, plain, write_corpus
from processes import CORES, MB, Measure, measure

from kbp.store.database import FILE, open_store
from kbp.store.read import read_summary
from kbp.store.summary import Summary

PARTS = ("stages", "spacy", "workers", "one", "scale", "update", "kills", "limits")
OUTPUTS = ("kb.tac", "edl.tab", "statements.jsonl")
SAME = "the same bytes"
# The baseline gets the text without markup, from one file, in about 26 batches, and writes nothing.
# spaCy would spend seconds importing torch if it is installed, though it has no use for it.
ANNOTATE = """
import json, sys
sys.modules["torch"] = None
import spacy
nlp, texts = spacy.load("en_core_web_md"), json.load(open(sys.argv[1]))
nlp.max_length = 10**8
for doc in nlp.pipe(texts, batch_size=len(texts) // 26 + 1):
    pass
"""


class Benchmark:
    def __init__(self, args: Namespace, work: Path) -> None:
        self.args, self.work, self.corpora, self.numbers = args, work, Corpora(args.raw_text), count()
        self.clean_build = cache(self._clean_build)

    def stages(self) -> None:
        corpus = self.corpus(self.corpora.mixed(self.args.words))
        for preset in self.args.presets:
            self.run(corpus, out := self.folder(), "--preset", preset, cores=CORES[:1])
            summary = summary_of(out)
            print(f"{preset}, {summary.words:,} words, one core")
            for stage, seconds in summary.stages.items():
                print(f"  {stage:16}{seconds:8.2f} s{summary.words / seconds:13,.0f} words/s")

    def spacy(self) -> None:
        """Whole processes on one core, taking turns."""
        for kind in ("mixed", "tiny", "book", "forum"):
            texts = getattr(self.corpora, kind)(self.args.words)
            corpus, bare = self.corpus(texts), self.folder()
            bare.write_text(json.dumps(list(map(plain, texts))))
            times: dict[str, list[float]] = {name: [] for name in ("spaCy", *self.args.presets)}
            for _ in range(self.args.repeats):
                times["spaCy"].append(measure([sys.executable, "-c", ANNOTATE, bare], CORES[:1]).seconds)
                for preset in self.args.presets:
                    times[preset].append(
                        self.run(corpus, out := self.folder(), "--preset", preset, cores=CORES[:1]).seconds
                    )
            summary, baseline = summary_of(out), median(times["spaCy"])
            print(f"{kind}: {summary.documents:,} documents, {summary.words:,} words, {len(summary.skipped)} skipped")
            for name, seconds in times.items():
                print(f"  {name:8}{spread(seconds)}, {baseline / median(seconds):.2f} times spaCy's speed")

    def workers(self) -> None:
        corpus = self.corpus(self.corpora.mixed(self.args.words))
        ones, twos, pairs = [], [], []
        for _ in range(self.args.repeats):
            ones.append(self.run(corpus, first := self.folder(), "--workers", 1, cores=CORES[:2]).seconds)
            twos.append(self.run(corpus, second := self.folder(), "--workers", 2, cores=CORES[:2]))
            with ThreadPoolExecutor(2) as pool:
                runs = [pool.submit(self.run, corpus, self.folder(), "--workers", 1, cores=CORES[:2]) for _ in range(2)]
            pairs.append(max(run.result().seconds for run in runs))
        both = [each.seconds for each in twos]
        print(
            f"one worker: {spread(ones)}\ntwo workers: {spread(both)}, {median(ones) / median(both):.2f} times as fast"
        )
        print(f"two independent runs at once: {spread(pairs)}, {2 * median(ones) / median(pairs):.2f} times the work")
        print(f"a worker's peak: {max(each.worker for each in twos)} MB; {compare(first, second)}")

    def one(self) -> None:
        corpus = self.corpus(self.corpora.one())
        print(f"one document: {spread([self.run(corpus, self.folder()).seconds for _ in range(5)])}")

    def scale(self) -> None:
        times = []
        for documents in (self.args.documents, 10 * self.args.documents):
            _, out, result = self.clean_build(documents)
            summary, size = summary_of(out), sum(path.stat().st_size for path in out.iterdir()) // MB
            times.append(result.seconds)
            print(f"{summary.documents:,} documents, {summary.words:,} words, {len(summary.skipped)} skipped")
            print(f"  {summary.entities:,} entities, {summary.facts:,} facts")
            print(f"  {result.seconds:.1f} s; peak {result.total} MB in all, {result.worker} MB a worker")
            print(f"  {size} MB on disk, the store {(out / FILE).stat().st_size // MB}\n  {stages_of(summary)}")
        print(f"ten times the documents took {times[1] / times[0]:.2f} times as long")

    def update(self) -> None:
        original, built, _ = self.clean_build(self.args.documents)
        corpus, out = shutil.copytree(original, self.folder()), shutil.copytree(built, self.folder())
        files = sorted(corpus.iterdir())
        for path in random.Random(0).sample(files, max(1, len(files) // 100)):
            with path.open("a", encoding="utf-8") as file:
                file.write("\nZelda Quarrie, a chemist, was born in Leeds.\n")
        update, summary = self.run(corpus, out).seconds, summary_of(out)
        clean = self.run(corpus, fresh := self.folder()).seconds
        print(f"{summary.extracted} of {summary.documents:,} documents edited: {update:.1f} s ({stages_of(summary)})")
        print(f"that is {update / clean:.1%} of a clean build's {clean:.1f} s; {compare(out, fresh)}")
        print(f"with nothing edited: {self.run(corpus, out).seconds:.1f} s")

    def kills(self) -> None:
        """Half the kills fall in the first phase. The rest fall in runs that have only the second phase left to do."""
        corpus, clean, result = self.clean_build(max(20, self.args.documents // 10))
        start_up = self.run(self.corpus(self.corpora.one()), self.folder()).seconds
        out, chance, killed = self.folder(), random.Random(0), 0
        while killed < 10:
            if self.run(corpus, out, kill_after=chance.uniform(0.05, start_up + result.seconds / 8)).status:
                killed += 1
            else:  # It finished, so no first phase is left to kill.
                out = self.folder()
        self.run(corpus, out)
        summary = summary_of(out)
        print(f"after 10 kills, {summary.extracted} of {summary.documents} documents were left; {compare(out, clean)}")
        seconds, spoiled = self.run(corpus, out).seconds, 0
        while killed < 20:
            killed += bool(self.run(corpus, out, kill_after=chance.uniform(0.05, seconds)).status)
            spoiled += compare(out, clean) != SAME or summary_of(out).facts != summary.facts
        self.run(corpus, out)
        print(f"of 10 more kills, {spoiled} spoiled an output; {compare(out, clean)}")

    def limits(self) -> None:
        """Each within 60 s and 4 GB of address space. Its last sentence shows whether it was read to the end."""
        for name, text in hostile().items():
            result = self.run(self.corpus([text]), out := self.folder(), kill_after=60, memory=4096 * MB)
            if result.status:
                outcome = f"status {result.status}: {' '.join(result.output.split())}"
            else:
                outcome = (
                    "read to the end" if "Quarrie" in (out / "kb.tac").read_text(encoding="utf-8") else "CUT SHORT"
                )
            print(f"{name}: {result.seconds:.1f} s, {result.total} MB, {outcome}")

    def _clean_build(self, documents: int) -> tuple[Path, Path, Measure]:
        corpus, out = self.corpus(self.corpora.large(documents)), self.folder()
        return corpus, out, self.run(corpus, out)

    def run(self, corpus: Path, out: Path, *options: object, **limits: Any) -> Measure:
        return measure([sys.executable, "-m", "kbp", "run", corpus, "--out", out, *options], **limits)

    def corpus(self, texts: Iterable[str]) -> Path:
        return write_corpus(self.folder(), texts)

    def folder(self) -> Path:
        return self.work / str(next(self.numbers))


def summary_of(out: Path) -> Summary:
    with closing(open_store(out)) as db:
        return read_summary(db)


def stages_of(summary: Summary) -> str:
    return ", ".join(f"{stage} {seconds:.1f}" for stage, seconds in summary.stages.items())


def spread(seconds: Sequence[float]) -> str:
    return f"{median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def compare(first: Path, second: Path) -> str:
    _, different, missing = filecmp.cmpfiles(first, second, OUTPUTS, shallow=False)
    return f"DIFFERENT: {', '.join(different + missing)}" if different or missing else SAME


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("raw_text", type=Path, help='a folder of .jsonl.xz files of {"doc", "text"}')
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--words", type=int, default=130_000, help="for stages, spacy and workers")
    parser.add_argument(
        "--documents", type=int, default=3000, help="for update; scale adds ten times as many; kills takes a tenth"
    )
    parser.add_argument("--presets", nargs="+", default=("default", "paper"), help="for stages and spacy")
    parser.add_argument("--repeats", type=int, default=3, help="for spacy and workers; the median counts")
    parser.add_argument("--keep", type=Path, help="a new folder in which to keep the corpora and the outputs")
    args = parser.parse_args()
    with TemporaryDirectory() as temporary:
        benchmark = Benchmark(args, args.keep or Path(temporary))
        for part in args.parts:
            print(f"\n== {part}", flush=True)
            getattr(benchmark, part)()


if __name__ == "__main__":
    main()
