"""Reads a model that is a file of plain arrays."""

from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from kbp.core.errors import KbpError


def read_arrays(path: Path, *names: str) -> list[np.ndarray]:
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            return [arrays[name] for name in names]
    except OSError as error:
        raise KbpError(f"{path}: {error.strerror}; `kbp train` makes this file") from error
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise KbpError(f"{path}: not a model with the arrays {', '.join(names)}; `kbp train` makes one") from error
