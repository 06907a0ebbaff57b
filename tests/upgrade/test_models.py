from pathlib import Path

import kbp
from kbp.cli import main


def facts(text, **settings):
    return {(each.subject, each.slot, each.object) for each in kbp.extract(text, **settings)}


def test_learned_relations_and_hand_patterns_are_extracted():
    text = "Ann Roe was trained by Tom Hale. Kay Lund founded Osric Capital in 2001."
    wanted = {("Ann Roe", "per:mentor", "Tom Hale"), ("Osric Capital", "org:date_launched", "2001-XX-XX")}
    assert facts(text, relations="relations") >= wanted


def test_a_completion_model_answers():
    Path("wedding.txt").write_text("Tom Hale married Ann Roe in front of Kay Lund.\n")
    Path("ask.tsv").write_text("Tom Hale\twife\n")
    assert main("complete wedding.txt --model completion --ask ask.tsv --out answers.tsv --cache cache".split()) == 0
    *fact, probability = Path("answers.tsv").read_text("utf-8").split("\t")[:4]
    assert fact == ["Tom Hale", "wife", "Ann Roe"] and float(probability) > 0.99


def test_a_model_with_no_manifest_keeps_its_labels():
    text = "Orla Venn was born in Leeds. Tom Hale married Ann Roe. Kay Lund is the brother of Carl Day."
    found = facts(text, model="model")
    assert ("Orla Venn", "per:city_of_birth", "Leeds") in found
    assert {slot for _, slot, _ in found} == {"per:city_of_birth", "per:spouse", "per:siblings"}
