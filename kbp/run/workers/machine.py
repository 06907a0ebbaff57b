"""What this machine can run at once."""

import math
import os
from contextlib import suppress
from pathlib import Path

# Documents run in parallel, so libraries must not. They read these when they are first imported.
ONE_THREAD = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "BLIS_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "RAYON_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
_WORKER_BYTES = 2**30


def capacity(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """How many workers fit the cores and the memory that this process, or its container, may use."""
    limits = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    with suppress(AttributeError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // _WORKER_BYTES)
    with suppress(OSError, ValueError):  # With no limit, these files say "max".
        quota, period = map(int, (cgroup / "cpu.max").read_text().split())
        limits.append(math.ceil(quota / period))
    with suppress(OSError, ValueError):
        limits.append(int((cgroup / "memory.max").read_text()) // _WORKER_BYTES)
    return max(1, min(limits))
