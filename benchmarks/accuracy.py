"""Measures accuracy: the benchmark sets, the paper's three runs, what each scorer adds, and calibration."""

import json
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from importlib import import_module
from pathlib import Path

import numpy as np

from kbp.core.schema import TAC
from kbp.core.settings import PRESETS, choose_settings
from kbp.documents.corpus import read_corpus
from kbp.extraction.pipeline import Pipeline
from kbp.run.build import build
from kbp.train.judge import count_by_slot
from kbp.train.mix import read_mix
from kbp.train.sources.corpus import load_corpus
from kbp.train.sources.passages import read_passages

OTHERS = [name for name in PRESETS["default"].validators if name != "neural"]
LILIAN = {"lilian1": {}, "lilian2": {"fuzzy_threshold": 0.8, "t3": 0.3}, "lilian3": {"fuzzy_threshold": 1.0}}


def score(bench: Path, name: str, preset: str = "default", **changes: object) -> dict:
    with tempfile.TemporaryDirectory() as out:
        build(bench / name / "corpus", Path(out), choose_settings(preset, **changes))
        command = [sys.executable, bench / "score.py", bench / name, out, "--json"]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def show(label: str, row: dict) -> None:
    print(
        f"| {label} |",
        " | ".join(f"{v:.3f}" if isinstance(v, float) else str(v) for v in row.values()),
        "|",
        flush=True,
    )


def sets(bench: Path) -> None:
    for name in ("news", "lives", "records", "knowledgenet", "redocred", "faults", "traps", "files"):
        for measure, row in score(bench, name).items():
            if not measure.startswith(" ") or (name == "news" and row["gold"] >= 10):
                show(f"{name}, {measure.strip()}", row)


def paper(bench: Path) -> None:
    for run, changes in (LILIAN | {"lilian1, spaCy's names": {"names": "spacy:en_core_web_md"}}).items():
        result = score(bench, "news", "paper", **changes)
        show(
            run,
            result["facts"]
            | {measure: result[measure]["F1"] for measure in ("strong_typed_mention_match", "mention_ceaf")},
        )


def scorers(bench: Path) -> None:
    for chosen in (["neural"], *(["neural", name] for name in OTHERS), ["neural", *OTHERS]):
        news, statements = score(bench, "news", validators=chosen), score(bench, "knowledgenet", validators=chosen)
        show(" + ".join(chosen), news["facts"] | {"knowledgenet": statements["statements"]["F1"]})


def judged_statements(bench: Path) -> np.ndarray:
    """The confidence of each statement about named entities in the news set, and whether gold has its fact."""
    sys.path.insert(0, str(bench))
    scorer = import_module("score")
    documents = {document["doc"]: document for document in scorer.read_jsonl(bench / "news" / "gold.jsonl")}
    gold, optional = (scorer.answer_index(documents.values(), field) for field in ("facts", "optional"))
    pipeline, rows = Pipeline.of(choose_settings(threshold=0.05)), []
    for extraction in map(pipeline.extract, read_corpus(bench / "news" / "corpus")):
        document = documents[extraction.doc]
        names = {
            (m.start, m.end): (m.entity, m.name) for m in extraction.mentions if m.entity >= 0 and m.form == "name"
        }
        aligned = scorer.align(document, names)
        for statement in extraction.statements:
            subject, filler = extraction.mentions[statement.subject], extraction.mentions[statement.object]
            if not all(extraction.entities[m.entity].name for m in (subject, filler) if m.entity >= 0):
                continue
            owner, slot = aligned.get(subject.entity, "?"), statement.slot
            keys = [scorer.canonical(owner, slot, aligned.get(filler.entity, "?"))]
            if statement.value:
                stated = (
                    f for f in document["facts"] + document["optional"] if (f["subject"], f["slot"]) == (owner, slot)
                )
                here = (
                    f for f in stated if any(scorer.overlap((filler.start, filler.end), s) for s in f.get("spans", ()))
                )
                keys = [
                    (owner, slot, scorer.plain(string))
                    for string in (statement.value, *(f["strings"][0] for f in here))
                ]
            if (right := any(key in gold for key in keys)) or not any(key in optional for key in keys):
                rows.append((statement.confidence, right))
    return np.array(rows)


def calibration(bench: Path, plot: Path) -> None:
    import matplotlib.pyplot as plt

    rows = judged_statements(bench)
    for label, chosen in (("accepted", rows[rows[:, 0] >= PRESETS["default"].threshold]), ("above 0.05", rows)):
        numbers = np.minimum(chosen[:, 0] * 10, 9).astype(int)
        bins = [chosen[numbers == number] for number in np.unique(numbers)]
        error = sum(abs(np.subtract(*each.sum(0))) for each in bins) / len(chosen)
        show(f"statements {label}", {"count": len(chosen), "error": float(error)})
    figure, axes = plt.subplots(figsize=(4.6, 4.2), layout="constrained")
    axes.plot([0, 1], [0, 1], color="0.75", linestyle="--")
    axes.plot(*np.array([each.mean(0) for each in bins]).T, marker="o")
    for each in bins:
        axes.annotate(str(len(each)), each.mean(0), xytext=(5, -11), textcoords="offset points", fontsize=8)
    axes.set(xlabel="Confidence", ylabel="Share that is right", title="News statements (count beside each bin)")
    figure.savefig(plot, dpi=110)


def held_out() -> None:
    tested = load_corpus(read_mix().sources, [Path(__file__).parents[1] / "training" / "passages"], None).test
    examples = [example for example in tested["passages"] if example.text.language.code == "en"]
    examples += read_passages([Path(__file__).parent / "held-out.txt"])  # More cases for the rarer slots.
    counts = count_by_slot(Pipeline.of(PRESETS["default"]), examples)
    counts["all"] = sum(counts.values(), Counter[str]())
    for name in [*(slot.name for slot in TAC.base.values() if slot.relation), "all"]:
        right, wrong, gold = (counts[name][key] for key in ("right", "wrong", "gold"))
        show(name, {"F1": 2 * right / max(1, right + wrong + gold), "gold": gold})


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("bench", type=Path, help="the folder with the benchmark sets and score.py")
    parts = {
        "sets": lambda: sets(args.bench),
        "paper": lambda: paper(args.bench),
        "scorers": lambda: scorers(args.bench),
        "calibration": lambda: calibration(args.bench, args.plot),
        "held-out": held_out,
    }
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--plot", type=Path, default=Path("docs/images/reliability.png"))
    args = parser.parse_args()
    for part in args.parts:
        print(f"\n{part}")
        parts[part]()
