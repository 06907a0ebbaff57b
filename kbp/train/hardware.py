"""Where training runs."""

import os

import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Processes that make batches. One core keeps up with a CPU's training, but not with a GPU's.
LOADERS = max(0, (os.cpu_count() or 1) - 2) if DEVICE == "cuda" else 0

torch.backends.cuda.enable_cudnn_sdp(False)  # It plans anew for each shape, which is five times slower.


def mixed_precision(on_cpu: bool = True) -> torch.autocast:
    """bfloat16 where the hardware has it; elsewhere it is slower than float32."""
    native = torch.cuda.is_bf16_supported() if DEVICE == "cuda" else on_cpu and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE, torch.bfloat16, enabled=native)
