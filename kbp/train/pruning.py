"""Makes a network smaller, keeping the heads and units that its loss most depends on."""

from collections.abc import Iterable

import torch

from kbp.train.batches import Batch, losses
from kbp.train.network import Network, Shape


def pruned(network: Network, shape: Shape, batches: Iterable[Batch]) -> Network:
    """It keeps the lowest layers. A weight times its gradient is what the loss would change by without it."""
    layers, size = network.layers[: shape.layers], network.shape.head_width
    heads, units = ([torch.tensor(0.0) for _ in layers] for _ in range(2))
    for batch in batches:
        losses(network, batch).sum().backward()
        for number, layer in enumerate(layers):
            by_head, by_unit = _saliency(layer.gather), _saliency(layer.contract)
            heads[number] = heads[number] + by_head.view(-1, size).sum(1).abs()
            units[number] = units[number] + by_unit.abs()
        network.zero_grad()
    weights = network.state_dict()
    for number in range(shape.layers):
        columns = (heads[number].topk(shape.heads).indices[:, None].cpu() * size + torch.arange(size)).flatten()
        rows = torch.cat([columns + part * network.shape.heads * size for part in range(3)])
        kept = units[number].topk(shape.units).indices.cpu()
        for part, index in {"attend": rows, "expand": kept}.items():
            for name in (f"layers.{number}.{part}.weight", f"layers.{number}.{part}.bias"):
                weights[name] = weights[name][index]
        for part, index in {"gather": columns, "contract": kept}.items():
            weights[f"layers.{number}.{part}.weight"] = weights[f"layers.{number}.{part}.weight"][:, index]
    smaller = Network(shape, network.manifest)
    smaller.load_state_dict({name: weights[name] for name in smaller.state_dict()})
    return smaller


def _saliency(linear: torch.nn.Linear) -> torch.Tensor:
    """Of each input."""
    assert linear.weight.grad is not None
    return (linear.weight.detach() * linear.weight.grad).sum(0)
