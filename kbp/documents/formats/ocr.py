"""Reads the text in pictures of pages, with the extra `ocr`. Its models come with it, so nothing is fetched."""

import math
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any

from kbp.core.errors import DocumentError
from kbp.documents.formats.pages import Page
from kbp.documents.formats.regions import Piece

if TYPE_CHECKING:
    from PIL.Image import Image

ADVICE = "to read it, run `pip install '.[ocr]'` in kbp's folder"
LONGEST_SIDE = 2000  # In pixels: 170 to the inch on A4.
_MODELS = {"Det": "PP-OCRv6_det_small", "Cls": "ch_ppocr_mobile_v2.0_cls_mobile", "Rec": "PP-OCRv6_rec_small"}
_SURE = 0.9
_LETTERS = 0.85  # The share of a box's height that they take.


def has_ocr() -> bool:
    return find_spec("rapidocr") is not None


def recognise(image: "Image") -> Page:
    """The text of a page that may have been scanned on its side or upside down."""
    best = _attempt(image)
    if sum(math.dist(box[0], box[3]) > 1.5 * math.dist(box[0], box[1]) for box, _, _ in best) > len(best) / 2:
        image = image.rotate(90, expand=True)
        best = _attempt(image)
    if best and _sureness(best) < _SURE and _sureness(turned := _attempt(image.rotate(180))) > _sureness(best):
        best = turned
    legible = [(box, text.strip()) for box, text, score in best if score >= 0.5 and text.strip()]
    return Page(_pieces(legible, image.height) if legible else [], image.height)


def _attempt(image: "Image") -> list[tuple[Any, str, float]]:
    found = _engine()(image)
    return list(zip(found.boxes, found.txts, found.scores, strict=True)) if getattr(found, "txts", None) else []


def _sureness(found: list[tuple[Any, str, float]]) -> float:
    return sum(score for _, _, score in found) / max(1, len(found))


def _pieces(found: list[tuple[Any, str]], page_height: int) -> list[Piece]:
    """The page may lie askew. A box fits its letters loosely, so only a clear difference is one of type size."""
    wide = sorted((box for box, _ in found), key=lambda box: box[0][0] - box[1][0])[: 1 + len(found) // 3]
    slope = median((box[1][1] - box[0][1]) / max(1, box[1][0] - box[0][0]) for box in wide)
    usual = median(math.dist(box[0], box[3]) for box, _ in found)
    pieces = []
    for box, text in found:
        xs, middle = [float(x + slope * y) for x, y in box], page_height - float(sum(y - slope * x for x, y in box)) / 4
        height = math.dist(box[0], box[3])
        half = _LETTERS * (usual if 0.7 < height / usual < 1.4 else height) / 2
        pieces.append(Piece(text, min(xs), middle - half, max(xs), middle + half))
    return pieces


@cache
def _engine() -> Any:
    import rapidocr

    folder = Path(rapidocr.__file__).parent / "models"
    paths = {f"{step}.model_path": str(folder / f"{name}.onnx") for step, name in _MODELS.items()}
    if not all(Path(path).is_file() for path in paths.values()):
        raise DocumentError(f"this version of rapidocr lacks the models; {ADVICE}")
    threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
    # Whole pages are turned instead of single lines, or an upside-down page would be read from its foot.
    options = {"Global.log_level": "critical", "Global.use_cls": False, "Global.text_score": 0.0}
    return rapidocr.RapidOCR(params=paths | threads | options)
