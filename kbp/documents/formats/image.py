"""Photographs and scans of text. Each frame of a TIFF file is a page."""

import io
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import structs

from kbp.core.errors import DocumentError
from kbp.documents.dates import header_date
from kbp.documents.document import Document
from kbp.documents.file import File
from kbp.documents.formats.ocr import ADVICE, LONGEST_SIDE, has_ocr, recognise
from kbp.documents.formats.pages import lay_out

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 80_000_000  # A4 at 900 dots to the inch.


def read(file: File) -> Iterator[Document]:
    if not has_ocr():
        raise DocumentError(f"it is an image; {ADVICE}")
    pages = list(map(recognise, _frames(file)))
    raw, starts = lay_out(pages) if any(page.pieces for page in pages) else ("", ())
    yield structs.replace(file.document(raw, header_date(raw)), pages=starts if len(pages) > 1 else ())


def _frames(file: File) -> Iterator["Image"]:
    from PIL import Image, ImageSequence

    try:
        with warnings.catch_warnings(action="ignore"):  # Of its size, which is checked here.
            image = Image.open(io.BytesIO(file.read()), formats=["PNG", "JPEG", "TIFF", "BMP", "GIF", "WEBP"])
        for frame in ImageSequence.Iterator(image) if image.format == "TIFF" else [image]:
            if frame.width * frame.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield _on_paper(frame)
    except Image.DecompressionBombError as error:
        raise DocumentError(f"it is over the limit of {MAX_PIXELS:,} pixels; scale it down") from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise DocumentError("it is damaged, or not an image") from error


def _on_paper(frame: "Image") -> "Image":
    """Upright, on white, and with square pixels, which a fax lacks."""
    from PIL import Image, ImageOps

    across, down = map(float, frame.info.get("dpi", (1, 1)))
    height = frame.height * (across / down if 0 < down < across < 3 * down else 1)
    scale = min(1, LONGEST_SIDE / max(frame.width, height))
    frame = frame.point(lambda value: value / 256) if frame.mode.startswith("I;16") else frame
    scaled = frame.convert("RGBA").resize((max(1, round(frame.width * scale)), max(1, round(height * scale))))
    upright = ImageOps.exif_transpose(scaled)
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
