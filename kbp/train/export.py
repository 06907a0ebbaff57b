"""Writes a trained network as two ONNX graphs, in int8: the encoder and the pair scorer."""

import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

from kbp.extraction.model import write_manifest
from kbp.train.bases import Base
from kbp.train.network import Network

_OPSET = 17
_FUSED = "com.microsoft"


def export_model(trained: Base, folder: Path) -> None:
    network = trained.network.eval()
    folder.mkdir(parents=True, exist_ok=True)
    mentions, pairs = torch.tensor([[1, 2, 0], [4, 4, 0], [6, 7, 1]]), torch.tensor([[0, 1], [2, 0]] * 2)
    names = ["states", "mentions", "pairs"]
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        onnx.save(_encoder_graph(network), Path(scratch) / "encoder.onnx")
        torch.onnx.export(
            network.pairs,
            (torch.zeros(9, network.shape.width), mentions, pairs),
            Path(scratch) / "pairs.onnx",
            input_names=names,
            output_names=["scores"],
            dynamic_axes={name: {0: name} for name in [*names, "scores"]},
            opset_version=_OPSET,
            dynamo=False,
            keep_initializers_as_inputs=True,  # Else equal weights are merged, and lose their names.
        )
        graph = onnx.load(Path(scratch) / "pairs.onnx")
        del graph.graph.input[len(names) :]
        onnx.save(graph, Path(scratch) / "pairs.onnx")
        logging.disable(logging.WARNING)  # It advises a preprocessing that these graphs have no use for.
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
        logging.disable(logging.NOTSET)
    (folder / "tokenizer.json").write_text(trained.tokenizer, encoding="utf-8")
    write_manifest(network.manifest, folder)


class _Graph:
    """An input that is the name of one of the network's weights stands for that weight."""

    def __init__(self, network: Network) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights = {name: value.numpy() for name, value in network.state_dict().items() if "pairs." not in name}
        self._epsilon = network.shape.epsilon

    def add(self, operator: str, *inputs: str | np.ndarray, output: str = "", **attributes: Any) -> str:
        output = output or f"{operator}_{len(self.nodes)}"
        names = [value if isinstance(value, str) else f"{output}_{at}" for at, value in enumerate(inputs)]
        self.weights |= {name: value for name, value in zip(names, inputs, strict=True) if not isinstance(value, str)}
        self.nodes.append(helper.make_node(operator, names, [output], name=f"to_{output}", **attributes))
        return output

    def transposed(self, module: str) -> str:
        self.weights[f"{module}.weight"] = self.weights[f"{module}.weight"].T
        return f"{module}.weight"

    def linear(self, value: str, module: str, output: str = "") -> str:
        return self.add("Add", self.add("MatMul", value, self.transposed(module)), f"{module}.bias", output=output)

    def normalised(self, value: str, skip: str, module: str) -> str:
        total = self.add("Add", value, skip)
        return self.add("LayerNormalization", total, f"{module}.weight", f"{module}.bias", epsilon=self._epsilon)


def _encoder_graph(network: Network) -> onnx.ModelProto:
    """For one unpadded window, with ONNX Runtime's fused attention, which a traced export does not use."""
    graph, shape = _Graph(network), network.shape
    table = graph.weights.pop("pieces.weight")
    scales = abs(table).max(1, keepdims=True) / 127 + 1e-12
    graph.weights |= {
        "pieces.weight_quantized": (table / scales).round().astype(np.int8),
        "pieces.weight_scale": scales,
    }
    graph.weights["positions.weight"] = graph.weights["positions.weight"][None]
    rows = graph.add("Cast", graph.add("Gather", "pieces.weight_quantized", "pieces"), to=TensorProto.FLOAT)
    pieces = graph.add("Mul", rows, graph.add("Gather", "pieces.weight_scale", "pieces"))
    positions = graph.add("Slice", "positions.weight", np.zeros(2, np.int64), graph.add("Shape", "pieces"))
    state = graph.normalised(graph.add("Add", pieces, graph.add("Gather", "cases.weight", "cases")), positions, "norm")

    def through(layers: range, state: str) -> str:
        for layer in (f"layers.{number}" for number in layers):
            weights = graph.transposed(f"{layer}.attend"), f"{layer}.attend.bias"
            attended = graph.add("Attention", state, *weights, domain=_FUSED, num_heads=shape.heads)
            state = graph.normalised(graph.linear(attended, f"{layer}.gather"), state, f"{layer}.first_norm")
            wide = graph.add("Gelu", graph.linear(state, f"{layer}.expand"), domain=_FUSED)
            state = graph.normalised(graph.linear(wide, f"{layer}.contract"), state, f"{layer}.second_norm")
        return state

    state = through(range(shape.piece_layers), state)
    ends = graph.add("Add", *(graph.add("Gather", state, name, axis=1) for name in ("firsts", "lasts")))
    state = through(range(shape.piece_layers, shape.layers), graph.add("Mul", ends, np.array(0.5, np.float32)))
    states = graph.add("Squeeze", state, np.zeros(1, np.int64), output="states")
    graph.add("Softmax", graph.linear(states, "tagger"), output="tags")
    graph.linear(states, "keys", output="keys")

    shapes: dict[str, list[int | str]] = {"pieces": [1, "pieces"], "cases": [1, "pieces"]}
    shapes |= {"firsts": ["words"], "lasts": ["words"]}
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, each) for name, each in shapes.items()]
    outputs = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None]) for name in ("tags", "keys", "states")
    ]
    weights = [numpy_helper.from_array(value, name) for name, value in graph.weights.items()]
    opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, 1)]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "encoder", inputs, outputs, weights), opset_imports=opsets, ir_version=8
    )
    helper.set_model_props(model, {"shape": msgspec.json.encode(shape).decode()})
    return model
