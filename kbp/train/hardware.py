"""Where training runs."""

import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def mixed_precision() -> torch.autocast:
    """bfloat16 where the hardware has it; elsewhere it is slower than float32."""
    native = torch.cuda.is_bf16_supported() if DEVICE == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE, torch.bfloat16, enabled=native)
