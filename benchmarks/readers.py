"""How many of a file's words each reader keeps, against a reference reader, and how fast it reads.

    python benchmarks/readers.py FOLDER [--trafilatura]

Files are grouped by suffix. PDF needs `pdftotext`, and office files LibreOffice's `soffice`.
"""

import argparse
import csv
import json
import re
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from time import process_time

import lxml.html

from kbp.documents.corpus import corpus_files, read_file
from kbp.documents.document import Document
from kbp.documents.text import Text


def pdftotext(path: Path) -> str:
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True, check=True).stdout


def libreoffice(path: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        convert = ["--headless", "--convert-to", "txt:Text (encoded):UTF8", "--outdir", folder]
        subprocess.run(["soffice", profile, *convert, str(path)], capture_output=True, check=True)
        return Path(folder, f"{path.stem}.txt").read_text(encoding="utf-8")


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
    worst = min(found / wanted for found, wanted in counts if wanted)
    print(f"| {name} | {len(paths)} | {kept / total:.3f} | {worst:.3f} | {sum(units) / seconds:,.0f} |")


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
