from pathlib import Path

import pytest

from kbp.cli import main


def complete(options):
    return main(["complete", *options.split()])


def test_a_saved_model_gives_the_same_answers(files):
    assert complete("corpus.txt --facts facts.tsv --ask ask.tsv --out a.tsv --save model") == 0
    assert complete("corpus.txt --model model --ask ask.tsv --out b.tsv") == 0
    assert Path("a.tsv").read_bytes() == Path("b.tsv").read_bytes()
    *fact, probability, entity, source, sentence, patterns = Path("a.tsv").read_text("utf-8").split("\n")[0].split("\t")
    assert tuple(fact) == files.gold[0] and float(probability) > 0.5
    assert entity.startswith("new:") and source == "corpus" and sentence in files.sentences
    assert patterns.partition(" ×")[0] in Path("model/patterns.tsv").read_text("utf-8")


def test_a_relation_without_facts_is_reported_and_the_rest_answered(files, capsys):
    Path("ask.tsv").write_text(f"{files.gold[0].subject}\twife\n{files.gold[0].subject}\tboss\nNobody\twife\n")
    assert complete("corpus.txt --facts facts.tsv --ask ask.tsv --out a.tsv") == 0
    printed = capsys.readouterr()
    assert "no known facts for 'boss'" in printed.err and "1 of 3 questions" in printed.out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("corpus.txt --ask ask.tsv --out a.tsv", "--facts"),
        ("corpus.txt --facts facts.tsv --ask ask.tsv", "--out"),
        ("corpus.txt --facts facts.tsv --ask ask.tsv --out facts.tsv", "it is an input"),
        ("corpus.txt --facts facts.tsv --ask ask.tsv --out a.tsv --set k=0", "bad setting"),
        ("corpus.txt --facts facts.tsv --ask ask.tsv --out a.tsv --gold facts.tsv", "answers none"),
        ("corpus.txt --model nowhere --ask ask.tsv --out a.tsv", "not a model"),
        ("nowhere --facts facts.tsv --ask ask.tsv --out a.tsv", "no such file"),
        ("--kb nowhere --out filled", "holds no knowledge base"),
    ],
)
def test_mistakes_are_explained(files, capsys, options, message):
    assert complete(options) == 1
    assert message in capsys.readouterr().err
