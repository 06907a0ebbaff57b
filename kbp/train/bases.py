"""What training starts from: a model folder of ours, or a BERT or RoBERTa of the Hugging Face hub."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec
import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor

from kbp.core.errors import KbpError
from kbp.extraction.encoder.windows import MAX_PIECES
from kbp.extraction.model import SpecialPieces, load_model
from kbp.train.labels import NEW_MANIFEST
from kbp.train.network import Network, Shape

_BERT_NAMES = {
    r"embeddings\.word_embeddings": "pieces",
    r"embeddings\.LayerNorm": "norm",
    r"encoder\.layer": "layers",
    r"attention\.output\.dense": "gather",
    r"attention\.output\.LayerNorm": "first_norm",
    r"intermediate\.dense": "expand",
    r"output\.dense": "contract",
    r"output\.LayerNorm": "second_norm",
}


class Base(NamedTuple):
    network: Network
    tokenizer: str  # As tokenizer.json has it.


def load_base(name: str | Path) -> Base:
    return _from_folder(Path(name)) if Path(name, "encoder.onnx").is_file() else _from_hub(str(name))


def _from_folder(folder: Path) -> Base:
    """The graphs name their weights as the network does, so no second copy of them need be shipped."""
    graphs = {"": onnx.load(folder / "encoder.onnx"), "pairs.": onnx.load(folder / "pairs.onnx")}
    if not (shape := {each.key: each.value for each in graphs[""].metadata_props}.get("shape")):
        raise KbpError(f"{folder}: kbp 0.1 wrote it, and training cannot go on from it; leave out --base")
    stored = {
        prefix + each.name.replace("_Transposed", ""): torch.tensor(to_array(each))
        for prefix, graph in graphs.items()
        for each in graph.graph.initializer
    }
    network = Network(msgspec.json.decode(shape, type=Shape), load_model(folder).manifest)
    network.load_state_dict({name: _restored(stored, name, like) for name, like in network.state_dict().items()})
    return Base(network, (folder / "tokenizer.json").read_text(encoding="utf-8"))


def _restored(stored: Mapping[str, Tensor], name: str, like: Tensor) -> Tensor:
    if name in stored:
        return stored[name].reshape(like.shape)
    values = stored[f"{name}_quantized"] * stored[f"{name}_scale"]
    return values if name == "pieces.weight" else values.T


def _from_hub(name: str) -> Base:
    from transformers import AutoModel, AutoTokenizer

    try:
        bert = AutoModel.from_pretrained(name, add_pooling_layer=False)
        tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
    except (OSError, TypeError, ValueError) as error:
        raise KbpError(
            f"{name}: it is neither a kbp model nor a BERT or RoBERTa that can be loaded ({error})"
        ) from error
    config, heads, layers = bert.config, bert.config.num_attention_heads, bert.config.num_hidden_layers
    sizes = config.hidden_size, layers, heads, config.hidden_size // heads, config.intermediate_size
    special = tokenizer.pad_token_id, tokenizer.unk_token_id, tokenizer.cls_token_id, tokenizer.sep_token_id
    manifest = msgspec.structs.replace(NEW_MANIFEST, pieces=SpecialPieces(*special))
    network = Network(Shape(config.vocab_size, *sizes, layers, config.layer_norm_eps), manifest)
    network.load_state_dict(bert_weights(bert.state_dict()), strict=False)
    return Base(network, tokenizer.backend_tokenizer.to_str())


def bert_weights(state: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Under the network's names. RoBERTa's positions start at 2."""
    positions = state["embeddings.position_embeddings.weight"][-MAX_PIECES:]
    weights = {"positions.weight": positions + state["embeddings.token_type_embeddings.weight"][0]}
    for name, value in state.items():
        if ".query." in name:
            value = torch.cat([state[name.replace("query", part)] for part in ("query", "key", "value")])
        for pattern, ours in (_BERT_NAMES | {r"attention\.self\.query": "attend"}).items():
            name = re.sub(pattern, ours, name)
        weights[name] = value
    return weights
