"""Trains a tiny BERT for real, so that the test needs no download."""

from pathlib import Path

import numpy as np
import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

import onnxruntime  # noqa: E402

from kbp.core.files import RESOURCES  # noqa: E402
from kbp.core.schema import TAC  # noqa: E402
from kbp.documents.text import Text  # noqa: E402
from kbp.extraction.encoder.model import Encoder  # noqa: E402
from kbp.extraction.encoder.windows import Windower  # noqa: E402
from kbp.extraction.model import load_model  # noqa: E402
from kbp.train import encoder as training  # noqa: E402
from kbp.train.export import export_network  # noqa: E402
from kbp.train.sources.corpus import Corpus  # noqa: E402
from kbp.train.sources.passages import read_passages  # noqa: E402

PHASES = [training.Phase("main", 60, share=1, rate=2e-3)]
TEXT = Text.of("Orla Venn was born in Leeds.")


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    work: Path = tmp_path_factory.mktemp("work")
    torch.set_num_threads(1)
    config = transformers.BertConfig(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=64)
    transformers.BertModel(config).save_pretrained(work / "base")
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(RESOURCES / "model" / "tokenizer.json"))
    tokenizer.save_pretrained(work / "base")
    (work / "a.txt").write_text("@\n[Orla Venn|per1] was born in [Leeds|city1]. || per1 place_of_birth city1\n" * 4)
    corpus = Corpus({"passages": read_passages([work / "a.txt"])})
    network = training.train_encoder(corpus, PHASES, work, str(work / "base"))
    export_network(network, work / "tokenizer.json", work / "model")
    return work, corpus, network


def test_the_exported_model_has_learned_its_example(trained):
    reading = Encoder(load_model(trained[0] / "model"), TAC, {"name"}, True).read(TEXT, [])
    found = [(c.subject.name, c.relation, c.object.name) for c, score in reading.candidates if score > 0]
    assert found == [("Orla Venn", "per:place_of_birth", "Leeds")]


def test_the_exported_encoder_agrees_with_the_network(trained):
    work, _, network = trained
    (window,) = Windower(work / "tokenizer.json", load_model(work / "model").manifest).windows(TEXT.words, TEXT.bounds)
    inputs = {"pieces": window.pieces[None], "cases": window.cases[None], "positions": window.positions}
    (states,) = onnxruntime.InferenceSession(work / "model" / "encoder.onnx").run(["states"], inputs)
    expected = network.encoder(torch.as_tensor(inputs["pieces"]), torch.as_tensor(inputs["cases"]))[0]
    np.testing.assert_allclose(states, expected.detach().numpy(), atol=0.15)


def test_finished_rounds_are_not_run_again(trained, monkeypatch):
    work, corpus, network = trained
    monkeypatch.setattr(training, "_train_round", lambda *_: pytest.fail("a round ran again"))
    resumed = training.train_encoder(corpus, PHASES, work, str(work / "base"))
    assert torch.equal(resumed.pairs.output.weight, network.pairs.output.weight)
