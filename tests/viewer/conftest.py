import re
import shutil
from threading import Thread

import pytest
from msgspec import structs

from kbp import KB
from kbp.documents.corpus import Skipped
from kbp.documents.document import Document
from kbp.store.summary import Summary
from kbp.store.write import save
from kbp.viewer.server import Viewer

MARKUP = '<img src=x onerror="document.title=1"></script><!--<script>'
DOCUMENTS = {
    "lab": [
        "Ann Roe per:title chemist 0.9 {post_at=Quillon Works, from=1990, to=1998-03, past}",
        "Ann Roe per:employee_or_member_of Quillon Works 0.95",
        "Ann Roe per:spouse Zoë Kestrel 0.6",
        "Ann Roe per:date_of_birth 1962-XX-XX 0.9",
        "Ann Roe per:date_of_birth 1970-XX-XX 0.5",
        "Zoë Kestrel per:employee_or_member_of Quillon Works 0.7",
    ],
    "news": ["Ann Roe per:employee_or_member_of Quillon Works 0.8"],
    "odd": [f"Tobias Wren per:title {MARKUP} 0.9", f"Tobias Wren per:schools_attended {MARKUP} 0.8"],
    "staff": [f"Worker{a}{b} Hand{b}{a} per:employee_or_member_of Vast Mills" for a in "abcdefg" for b in "klmnopqrst"],
    "wedding": ["Annabel Marsh per:title violinist 0.85", "PER Hidden Bystander"],
}


def _written_out(extraction):
    """A text with a sentence for each statement. Characters outside the BMP come before every name."""
    raw, mentions, statements = "A private 🙂 preamble.\n\n" + "Some filler.\n\n" * 60, list(extraction.mentions), []
    for statement in extraction.statements:
        start = len(raw)
        for number, before in ((statement.subject, "𝔖o 🙂 "), (statement.object, " goes 🎻 with ")):
            raw += before + (name := mentions[number].name)
            mentions[number] = structs.replace(mentions[number], start=len(raw) - len(name), end=len(raw))
        votes = {"scores": {"neural": statement.confidence, "patterns": 0.5}, "patterns": ("$S goes with $O",)}
        statements.append(structs.replace(statement, span=(start, len(raw) + 1), **votes))
        raw += ". An aside. "
    document = Document(extraction.doc, raw, source=f"reports/{extraction.doc}.txt")
    return document, structs.replace(extraction, mentions=mentions, statements=statements)


@pytest.fixture(scope="session")
def markup():
    """A name, and a title, that would run if it were taken for HTML."""
    return MARKUP


@pytest.fixture(scope="session")
def original(tmp_path_factory, record, assemble):
    """An output folder that no test changes."""
    folder = tmp_path_factory.mktemp("original")
    documents, extractions = zip(*(_written_out(record(doc, *lines)) for doc, lines in DOCUMENTS.items()), strict=True)
    summary = Summary("/home/someone/case files", skipped=[Skipped("scan.pdf", "it has no text")])
    save(folder, assemble(*extractions), documents, summary)
    return folder


@pytest.fixture(scope="session")
def ids(original):
    with KB(original) as kb:
        return {entity.name: entity.id for entity in kb.entities()}


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "output")


@pytest.fixture
def viewer(folder):
    with Viewer(folder, 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on PATH")
    playwright.expect.set_options(timeout=20_000)  # A correction starts a process.
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser):
    """Fails its test if a script throws, or breaks the content security policy."""
    faults = []
    with browser.new_context(viewport={"width": 1300, "height": 800}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: re.search("Security Policy|Trusted", line.text) and faults.append(line.text))
        yield page
    assert not faults
