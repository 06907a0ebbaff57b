from pathlib import Path

import pytest

from kbp.cli import main
from kbp.core.errors import KbpError
from kbp.core.settings import choose_settings
from kbp.documents.document import Document
from kbp.extraction.model import SHIPPED
from kbp.extraction.pipeline import Pipeline
from kbp.train.mix import read_mix

PASSAGES = Path(__file__).parents[2] / "training" / "passages"
PEOPLE = ["Orla Venn", "Tom Hale", "Ines Duarte", "Omar Haddad", "Mei Chan", "Ivan Petrov", "Ann Roe", "Luis Ortega"]
CITIES = ["Leeds", "Boston", "Lisbon", "Cairo", "Toronto", "Moscow", "Dublin", "Madrid"]


def slots(model, text, **changes):
    pipeline = Pipeline.of(choose_settings(model=str(model), **changes))
    return {statement.slot for statement in pipeline.extract(Document("doc", text)).statements}


def test_labelled_passages_train_a_whole_model_folder(tmp_path):
    files = [str(file) for file in sorted(PASSAGES.glob("obituary-*.txt"))[:4]]
    assert (
        main(["train", *files, "--out", str(tmp_path), "--steps", "svm", "raw-patterns", "harpoon", "combination"]) == 0
    )
    for name in ("svm.npz", "raw-patterns.tsv", "harpoon.tsv", "combination.json"):
        assert (tmp_path / name).read_bytes() != (SHIPPED / name).read_bytes()
    assert (tmp_path / "encoder.onnx").read_bytes() == (SHIPPED / "encoder.onnx").read_bytes()
    assert "per:city_of_death" in slots(tmp_path, "Kay Lund died on Monday in Oslo, her family said.")


def test_distant_supervision_learns_a_wording_from_known_facts(tmp_path):
    (raw := tmp_path / "raw").mkdir()
    facts = []
    for number, (person, city) in enumerate(zip(PEOPLE, CITIES, strict=True)):
        text = f"{person} first saw the light in {city}. {person} gave a talk in {CITIES[number - 1]}."
        (raw / f"{number}.txt").write_text(text)
        facts.append(f"{person}\tper:city_of_birth\t{city}\n")
    (tmp_path / "facts.tsv").write_text("".join(facts))
    model, known = tmp_path / "model", ["--facts", str(tmp_path / "facts.tsv"), "--raw", str(raw)]
    assert main(["train", *known, "--out", str(model), "--steps", "svm", "raw-patterns"]) == 0
    for scorer in ("svm", "fuzzy"):
        changes = {"preset": "paper", "validators": (scorer,)}
        assert slots(model, "Kay Lund first saw the light in Oslo.", **changes) == {"per:city_of_birth"}
        assert not slots(model, "Kay Lund gave a talk in Oslo.", **changes)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to train on"),
        (["--facts", "facts.tsv"], "--raw"),
        (["missing.txt", "--steps", "svm"], "missing.txt"),
        (["a.txt", "--steps", "teacher"], "--teacher"),
        (["a.txt", "--steps", "silver"], "--raw"),
        (["a.txt", "--rounds", "0"], "--rounds"),
    ],
)
def test_what_is_missing_is_named(arguments, message, tmp_path, capsys):
    assert main(["train", *arguments, "--out", str(tmp_path)]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("content", "message"), [("[student", "line 1|end of"), ("[student]\nround = 2", "round")])
def test_a_bad_mix_is_named(tmp_path, content, message):
    (tmp_path / "mine.toml").write_text(content)
    with pytest.raises(KbpError, match=f"mine.toml.*({message})"):
        read_mix(tmp_path / "mine.toml")


def test_a_mix_holds_only_what_differs(tmp_path):
    (tmp_path / "mine.toml").write_text("[sources]\npassages = { passes = 9 }\n", encoding="utf-16")
    mine, shipped = read_mix(tmp_path / "mine.toml"), read_mix()
    assert (mine.sources["passages"].passes, mine.sources["gap"]) == (9, shipped.sources["gap"])
