"""Writes a trained network as two ONNX graphs, in int8: the encoder and the pair scorer."""

import shutil
import tempfile
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

from kbp.extraction.model import write_manifest
from kbp.train.labels import NEW_MANIFEST
from kbp.train.network import Network, Transformer

_OPSET = 17
_FUSED = "com.microsoft"


def export_network(network: Network, tokenizer_file: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_manifest(NEW_MANIFEST, folder)
    shutil.copyfile(tokenizer_file, folder / "tokenizer.json")
    width = network.encoder.bert.config.hidden_size
    sample = (
        torch.zeros(9, width),
        torch.tensor([[1, 2, 0], [4, 4, 0], [6, 7, 1]]),
        torch.tensor([[0, 1], [2, 0]] * 2),
    )
    names = ["states", "mentions", "pairs"]
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        onnx.save(_encoder_graph(network.encoder), Path(scratch) / "encoder.onnx")
        torch.onnx.export(
            network.pairs,
            sample,
            Path(scratch) / "pairs.onnx",
            input_names=names,
            output_names=["scores"],
            dynamic_axes={name: {0: name} for name in [*names, "scores"]},
            opset_version=_OPSET,
            dynamo=False,
        )
        for name in ("encoder.onnx", "pairs.onnx"):
            # Seven-bit weights cannot overflow on processors without VNNI.
            quantize_dynamic(
                Path(scratch) / name,
                folder / name,
                op_types_to_quantize=["Attention", "MatMul"],
                per_channel=True,
                reduce_range=True,
                extra_options={"DefaultTensorType": TensorProto.FLOAT},
            )


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | torch.Tensor | np.ndarray, output: str = "", **attributes: Any) -> str:
        output = output or f"{operator}_{len(self.nodes)}"
        names = [value if isinstance(value, str) else self._weight(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [output], name=f"to_{output}", **attributes))
        return output

    def _weight(self, value: torch.Tensor | np.ndarray) -> str:
        array = value.detach().numpy() if isinstance(value, torch.Tensor) else value
        self.weights.append(numpy_helper.from_array(array, f"weight_{len(self.weights)}"))
        return self.weights[-1].name


def _encoder_graph(encoder: Transformer) -> onnx.ModelProto:
    """BERT for one unpadded window, with ONNX Runtime's fused attention, which a traced export does not use."""
    graph, config, embeddings = _Graph(), encoder.bert.config, encoder.bert.embeddings

    def add_and_normalise(value: str, skip: str, norm: Any) -> str:
        total = graph.add("Add", value, skip)
        return graph.add("LayerNormalization", total, norm.weight, norm.bias, epsilon=config.layer_norm_eps)

    def linear(value: str, dense: Any) -> str:
        return graph.add("Add", graph.add("MatMul", value, dense.weight.T), dense.bias)

    table = embeddings.word_embeddings.weight
    scales = table.abs().amax(1, keepdim=True) / 127
    rows = graph.add("Gather", (table / scales).round().to(torch.int8), "pieces")
    words = graph.add("Mul", graph.add("Cast", rows, to=TensorProto.FLOAT), graph.add("Gather", scales, "pieces"))
    positions = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
    positions = graph.add("Slice", positions[None], np.array([0, 0]), graph.add("Shape", "pieces"))
    cased = graph.add("Add", words, graph.add("Gather", encoder.cases.weight, "cases"))
    state = add_and_normalise(cased, positions, embeddings.LayerNorm)
    for layer in encoder.bert.encoder.layer:
        parts = layer.attention.self.query, layer.attention.self.key, layer.attention.self.value
        weight, bias = torch.cat([part.weight for part in parts]).T, torch.cat([part.bias for part in parts])
        attended = graph.add("Attention", state, weight, bias, num_heads=config.num_attention_heads, domain=_FUSED)
        state = add_and_normalise(
            linear(attended, layer.attention.output.dense), state, layer.attention.output.LayerNorm
        )
        wide = graph.add("Gelu", linear(state, layer.intermediate.dense), domain=_FUSED)
        state = add_and_normalise(linear(wide, layer.output.dense), state, layer.output.LayerNorm)
    states = graph.add("Squeeze", state, np.array([0]), output="states")
    logits = graph.add(
        "Gemm", graph.add("Gather", states, "positions"), encoder.tagger.weight, encoder.tagger.bias, transB=1
    )
    graph.add("Softmax", logits, output="tags")

    shapes: dict[str, list[int | str]] = {"pieces": [1, "pieces"], "cases": [1, "pieces"], "positions": ["words"]}
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, shape) for name, shape in shapes.items()]
    outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None]) for name in ("tags", "states")]
    opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, 1)]
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", inputs, outputs, graph.weights), opset_imports=opsets, ir_version=8
    )
