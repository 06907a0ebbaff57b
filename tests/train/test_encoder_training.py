"""Trains a tiny BERT for real, so that the tests need no download."""

import json
import random

import numpy as np
import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from tokenizers import Tokenizer, models  # noqa: E402

from kbp.cli import main  # noqa: E402
from kbp.core.schema import TAC  # noqa: E402
from kbp.documents.text import Text  # noqa: E402
from kbp.extraction.encoder.encoder import Encoder  # noqa: E402
from kbp.extraction.encoder.graphs import OnnxGraphs  # noqa: E402
from kbp.extraction.encoder.windows import Windower  # noqa: E402
from kbp.extraction.model import SHIPPED, load_model  # noqa: E402
from kbp.train import encoder as training  # noqa: E402
from kbp.train.augment import Variant  # noqa: E402
from kbp.train.bases import load_base  # noqa: E402
from kbp.train.batches import batches  # noqa: E402
from kbp.train.graphs import TorchGraphs  # noqa: E402
from kbp.train.network import Inputs  # noqa: E402
from kbp.train.samples import Sampler  # noqa: E402
from kbp.train.sources.passages import read_passages  # noqa: E402

BORN = "[Orla Venn|per1] was born in [Leeds|city1]. || per1 place_of_birth city1"
LIVES = "[Tom Hale|per1] lives in [York|city1] now. || per1 places_of_residence city1"
FACTS = [("Orla Venn", "per:place_of_birth", "Leeds"), ("Tom Hale", "per:places_of_residence", "York")]
RAW = "Orla Venn was born in Leeds.", "Tom Hale lives in York now."
SCHEDULE = (
    "rounds = 130\nleast_examples = 0\nrate = 3e-3\nhead_rate = 3e-3\nbatch = 100\ndropout = 0\nembeddings = true\n"
)


def train(work, *arguments):
    assert main(["train", *map(str, arguments), "--out", str(work / "model"), "--mix", str(work / "mix.toml")]) == 0


def facts(graphs, string):
    reading = Encoder(graphs, TAC).read(Text.of(string), [])
    return [(c.subject.name, c.relation, c.object.name) for c, score in reading.candidates if score > 0]


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """A teacher that has learned two passages and labelled raw text, and a student that has seen only that."""
    work = tmp_path_factory.mktemp("work")
    torch.set_num_threads(1)
    torch.manual_seed(0)
    special = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}
    words = [*special.values(), *sorted({word for string in RAW for word in Text.of(string).words})]
    vocabulary = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "[UNK]"))
    transformers.PreTrainedTokenizerFast(tokenizer_object=vocabulary, **special).save_pretrained(work / "base")
    sizes = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 4, "intermediate_size": 64}
    transformers.BertModel(transformers.BertConfig(vocab_size=len(words), **sizes)).save_pretrained(work / "base")
    shape = "shape = { layers = 2, heads = 3, units = 48, piece_layers = 1 }"
    sources = "[sources]\nraw = { passes = 2 }\npassages = { passes = 2, calibration = 0, test = 0 }"
    (work / "mix.toml").write_text(f"[teacher]\n{SCHEDULE}[student]\n{SCHEDULE}{shape}\n{sources}")
    (work / "a.txt").write_text(f"@\n{BORN}\n@\n{LIVES}\n")
    (work / "raw").mkdir()
    for number, string in enumerate(RAW):
        (work / "raw" / f"{number}.txt").write_text(string)
    train(work, work / "a.txt", "--teacher", work / "base", "--steps", "teacher")
    train(work, "--raw", work / "raw", "--steps", "silver")
    train(work, "--raw", work / "raw", "--base", work / "base", "--steps", "encoder")
    return work


def test_the_teacher_labels_raw_text_with_what_it_learned(work):
    rows = [json.loads(line) for line in (work / "model/checkpoints/silver.jsonl").read_text().splitlines()]
    assert [row["text"] for row in rows] == list(RAW)
    likely = [[label for label, pairs in row["pairs"].items() if pairs[0][2] > 50 and ":" in label] for row in rows]
    assert likely == [[relation] for _, relation, _ in FACTS]


def test_the_pruned_and_exported_student_has_learned_from_silver_alone(work):
    graphs = OnnxGraphs(load_model(work / "model"))
    assert [fact for string in RAW for fact in facts(graphs, string)] == FACTS
    assert load_base(work / "model").network.shape[2:7] == (2, 3, 8, 48, 1)


def test_the_graphs_agree_with_the_network(work):
    exported = OnnxGraphs(load_model(work / "model"))
    trained = TorchGraphs(training.load_trained(work / "model/checkpoints/student.pt"))
    text = Text.of(RAW[0])
    (window,) = Windower(exported.tokenizer, exported.manifest).windows(text.words, text.bounds)
    for ours, theirs in zip(exported.encode(window), trained.encode(window), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=0.15)


def test_finished_steps_are_not_done_again(work, monkeypatch):
    before = (work / "model/encoder.onnx").read_bytes()
    monkeypatch.setattr(training, "losses", lambda *_: pytest.fail("it trained again"))
    monkeypatch.setattr(Encoder, "read", lambda *_: pytest.fail("it labelled again"))
    train(work, work / "a.txt", "--teacher", work / "base", "--steps", "teacher")
    train(work, "--raw", work / "raw", "--base", work / "base", "--steps", "silver", "encoder")
    assert (work / "model/encoder.onnx").read_bytes() == before


def test_a_stopped_run_goes_on_to_the_same_weights(work, tmp_path, monkeypatch):
    def run(folder):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / "mix.toml").write_text((work / "mix.toml").read_text())
        train(tmp_path / folder, work / "a.txt", "--base", work / "model", "--rounds", 12)
        return (tmp_path / folder / "model/encoder.onnx").read_bytes()

    calls, losses = [], training.losses
    monkeypatch.setattr(training, "_CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(training, "losses", lambda *given: calls.append(1) or losses(*given))
    whole, steps = run("whole"), len(calls)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(training, "losses", lambda *given: calls.append(1 / (len(calls) - steps - 4)) or losses(*given))
        run("stopped")
    assert run("stopped") == whole != (work / "model/encoder.onnx").read_bytes()
    assert len(calls) == 2 * steps


def test_two_windows_in_a_row_read_as_each_does_alone(work):
    base = load_base(work / "model")
    (work / "long.txt").write_text("@\n" + f"{BORN}\n" * 40)
    (example,) = read_passages([work / "long.txt"])
    graphs, rng = TorchGraphs(base), random.Random(1)
    windower, words = Windower(graphs.tokenizer, graphs.manifest), example.text.words
    sample, *_ = Sampler(windower, graphs.manifest).samples(example, Variant(words, list(range(len(words) + 1))), rng)
    count = (sample.words[:, 2] == 1).sum()
    assert count < len(sample.words) and (sample.targets[:, -1] == 1).any()
    (window,) = windower.windows(words[: count - 2], [0, count - 2])
    together = base.network(Inputs(*batches([sample], 1000, rng)[0][:5]))[0, :count]
    np.testing.assert_allclose(together.detach().numpy(), graphs.encode(window).states, atol=1e-4)


def test_the_shipped_model_can_be_trained_on():
    string = "Maren Holloway, a chemist, is married to Daniel Reyes."
    assert facts(TorchGraphs(load_base(SHIPPED)), string) == facts(OnnxGraphs(load_model()), string) != []
