"""How many of a file's words each reader keeps, against a reference reader, and how fast it reads.

    python benchmarks/readers.py FOLDER [--trafilatura]

Files are grouped by suffix. PDF needs `pdftotext`, and office files LibreOffice's `soffice`.
"""

import argparse
import csv
import email.policy
import json
import mailbox
import re
import subprocess
import tempfile
import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

import lxml.html
import olefile

from kbp.documents.corpus import corpus_files, read_file
from kbp.documents.document import Document
from kbp.documents.text import Text


def pdftotext(path: Path) -> str:
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True, check=True).stdout


def libreoffice(path: Path, target: str = "txt:Text (encoded):UTF8") -> str:
    with tempfile.TemporaryDirectory() as folder:
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        convert = ["--headless", "--convert-to", target, "--outdir", folder]
        subprocess.run(["soffice", profile, *convert, str(path)], capture_output=True, check=True)
        saved = Path(folder, f"{path.stem}.{target[:3]}")
        return pdftotext(saved) if target == "pdf" else saved.read_text(encoding="utf-8")


def mail_bodies(path: Path) -> str:
    """With the quoted text, and the headers and attributions in it."""
    parse = partial(email.message_from_binary_file, policy=email.policy.default)
    bodies = (message.get_body(["plain"]) for message in mailbox.mbox(path, parse, create=False))
    return " ".join(body.get_payload(decode=True).decode("latin-1") for body in bodies if body)


def outlook_body(path: Path) -> str:
    with olefile.OleFileIO(path) as file:
        return file.openstream("__substg1.0_1000001F").read().decode("utf-16-le")


def chapters(path: Path) -> str:
    with zipfile.ZipFile(path) as book:
        pages = [lxml.html.fromstring(book.read(name)) for name in book.namelist() if name.endswith("html")]
    return " ".join(text for page in pages for text in page.xpath("//body//text()[not(ancestor::nav)]"))


def scanned_text(path: Path) -> str:
    """What the picture is known to say, from a text file beside it."""
    return path.with_suffix(".txt").read_text(encoding="utf-8")


def page_content(path: Path) -> str:
    """All that a page shows, or that it marks as its main content."""
    root = lxml.html.fromstring(path.read_bytes())
    content = [*root.xpath("//main | //*[@role='main']"), root][0]
    unseen = "ancestor::head or ancestor::script or ancestor::style or ancestor::nav"
    return " ".join(content.xpath(f".//text()[not({unseen})]"))


def csv_cells(path: Path) -> str:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return " ".join(cell for row in list(csv.reader(file))[1:] for cell in row)


def json_values(path: Path) -> str:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return " ".join(str(value) for row in rows for value in row.values())


REFERENCES: dict[str, Callable[[Path], str]] = {
    ".csv": csv_cells,
    ".docx": libreoffice,
    ".html": page_content,
    ".jsonl": json_values,
    ".pdf": pdftotext,
    ".mbox": mail_bodies,
    ".msg": outlook_body,
    ".epub": chapters,
    ".png": scanned_text,
    **dict.fromkeys([".odt", ".rtf"], libreoffice),
    **dict.fromkeys([".odp", ".pptx"], partial(libreoffice, target="pdf")),
    **dict.fromkeys([".ods", ".xlsx"], partial(libreoffice, target="csv:Text - txt - csv (StarCalc):44,34,76")),
}


def words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[^\W\d_]{2,}", text.lower()))


def read(path: Path) -> tuple[str, int]:
    """What the models see, and how many pages, rows or messages that is."""
    documents = [item for item in read_file(path, path.name) if isinstance(item, Document)]
    return " ".join(Text(each).plain for each in documents), sum(len(each.pages) or 1 for each in documents)


def read_with_trafilatura(path: Path) -> tuple[str, int]:
    import trafilatura

    return trafilatura.extract(path.read_bytes(), favor_recall=True, include_tables=True) or "", 1


def measure(name: str, paths: list[Path], reader: Callable[[Path], tuple[str, int]]) -> None:
    reader(paths[0])  # Imports are not timed.
    started = process_time()
    texts, units = zip(*map(reader, paths), strict=True)
    seconds = process_time() - started
    references = [words(REFERENCES[path.suffix](path)) for path in paths]
    counts = [((words(text) & wanted).total(), wanted.total()) for text, wanted in zip(texts, references, strict=True)]
    kept, total = map(sum, zip(*counts, strict=True))
    rate = sum(units) / seconds
    worst = min(found / wanted for found, wanted in counts if wanted)
    print(f"| {name} | {len(paths)} | {kept / total:.3f} | {worst:.3f} | {rate:,.{0 if rate > 10 else 2}f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--trafilatura", action="store_true", help="also read web pages with it; install it first")
    arguments = parser.parse_args()
    groups = defaultdict(list)
    for path in corpus_files(arguments.folder):
        groups[path.suffix].append(path)
    print("| Format | Files | Words kept | In the worst file | Pages, rows or files a second |\n|---|---|---|---|---|")
    for suffix in sorted(groups.keys() & REFERENCES.keys()):
        measure(suffix, groups[suffix], read)
    if arguments.trafilatura:
        measure(".html, trafilatura", groups[".html"], read_with_trafilatura)


if __name__ == "__main__":
    main()
