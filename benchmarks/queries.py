"""Times searches, entity pages, the viewer, `kbp query` and each export, on a synthetic KB that is made once."""

import gc
import random
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter, process_time
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from entities import synthetic
from msgspec import structs

from kbp import KB, Entity
from kbp.assemble.assembler import Assembler
from kbp.core.records import Extraction, LocalEntity, Mention, Statement
from kbp.core.schema import TAC
from kbp.core.settings import Settings
from kbp.documents.document import Document
from kbp.export.formats import FORMATS
from kbp.store.write import save
from kbp.viewer.server import Viewer

COUNTRY = "United States"
_PADDING = "according to two people who were briefed on the matter and who asked not to be named"
# Prints the wall seconds, CPU seconds and peak megabytes of a command, which would inherit the peak of a large parent.
_TIMER = """import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)"""
_OPEN_PAGE = """id => new Promise(resolve => {
  const started = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    page.offsetHeight;  // Forces the layout.
    resolve(performance.now() - started);
  }).observe(page, { childList: true });
  location.hash = `id=${id}`;
})"""


def claims(people: list[LocalEntity], rng: random.Random) -> Iterator[tuple[int, str, int | str]]:
    """Facts among a document's entities, of which the last is the country."""
    for (a, first), (b, second) in pairwise(enumerate(people[:-1])):
        if first.type == "PER":
            yield a, "per:employee_or_member_of" if second.type == "ORG" else "per:other_family", b
    for a in rng.sample(range(len(people) - 1), 3):
        yield (
            a,
            "per:countries_of_residence" if people[a].type == "PER" else "org:country_of_headquarters",
            len(people) - 1,
        )
        if people[a].type == "PER":
            yield a, "per:title", rng.choice(("chemist", "president", "director", "judge", "spokesman"))


def written_out(extraction: Extraction, rng: random.Random) -> tuple[Document, Extraction]:
    """A document of LDC markup with a sentence for each fact, and one for each entity."""
    entities = [*extraction.entities, LocalEntity("GPE", COUNTRY, 0, "country")]
    raw, mentions, statements = "<DOC><TEXT>\n", list[Mention](), []

    def mention(name: str, entity: int, after: str) -> int:
        nonlocal raw
        kind, at = entities[entity].type if entity >= 0 else "TITLE", len(raw)
        mentions.append(Mention(at, at + len(name), name, name, kind, first=at, last=at + 1, entity=entity))
        raw += name + after
        return len(mentions) - 1

    entities = [structs.replace(e, canonical=mention(e.name, n, " was there.\n")) for n, e in enumerate(entities)]
    for each in extraction.mentions:
        if each.name != entities[each.entity].name:
            mention(each.name, each.entity, " declined to comment.\n")
    for a, slot, b in claims(entities, rng):
        start, subject = len(raw), mention(entities[a].name, a, " is &quot;closely&quot; tied to ")
        name, entity = (b, -1) if isinstance(b, str) else (entities[b].name, b)
        filler, score = mention(name, entity, f",\n{_PADDING}.\n"), round(rng.uniform(0.5, 1), 3)
        value = name if TAC.slots[slot].is_string else ""
        statements.append(Statement(slot, subject, filler, value, (start, len(raw) - 1), score, {"neural": score}))
    document = Document(extraction.doc, raw + "</TEXT></DOC>", markup=True, source=f"{extraction.doc}.xml")
    parts = {"length": len(document.raw), "words": len(raw.split()), "sketch": (rng.getrandbits(32),)}
    return document, structs.replace(extraction, mentions=mentions, entities=entities, statements=statements, **parts)


def make(out: Path, size: int) -> None:
    gc.disable()  # As in a run.
    rng = random.Random(0)
    documents, extractions = zip(*(written_out(each, rng) for each in synthetic(33 * size, rng)[:size]), strict=True)
    save(out, Assembler(Settings(), TAC).assemble(extractions), documents)


def page(kb: KB, entity: Entity | str) -> None:
    """All that an entity page shows."""
    kb.names(entity)
    kb.members(entity, limit=20)
    kb.neighbourhood(entity)
    for slot in kb.slots(entity):
        for fact in kb.facts(entity, slot, limit=20):
            kb.evidence(fact, limit=1)


def timed(action: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds of wall time, and of this process's CPU."""
    wall, cpu = perf_counter(), process_time()
    action()
    return 1000 * (perf_counter() - wall), 1000 * (process_time() - cpu)


def report(title: str, out: Path, questions: Iterable[Callable[[KB], object]]) -> None:
    """Each question opens the KB anew, as a request to the viewer does."""

    def answer(ask: Callable[[KB], object]) -> None:
        with KB(out) as kb:
            ask(kb)

    print_times(title, [timed(partial(answer, ask)) for ask in questions])


def print_times(title: str, times: Iterable[tuple[float, float]]) -> None:
    walls, cpus = zip(*times, strict=True)
    print(f"{title}: median {median(walls):.0f} ms, worst {max(walls):.0f} (CPU {median(cpus):.0f}, {max(cpus):.0f})")


def mistyped(name: str, rng: random.Random) -> str:
    at, letter = rng.randrange(len(name) - 1), rng.choice("abcdefghijklmnopqrstuvwxyz")
    return name[:at] + rng.choice(("", letter, letter + name[at], name[at + 1] + name[at])) + name[at + 1 :]


def searches(sample: list[Entity], hubs: list[Entity]) -> dict[str, list[str]]:
    rng = random.Random(1)
    return {
        "Search by name": [entity.name for entity in sample],
        "Search with a typo": [mistyped(entity.name, rng) for entity in sample],
        "Search while typing": [entity.name[:end] for entity in sample[:20] + hubs for end in (1, 2, 3, 8, 12)],
    }


def questions(out: Path, sample: list[Entity], hubs: list[Entity]) -> None:
    typos = searches(sample, hubs)["Search with a typo"]
    with KB(out) as kb:
        found = sum(e.name in [m.name for m in kb.search(typo)] for e, typo in zip(sample, typos, strict=True))
    print(f"A name with one typo is among the first ten {found} times in {len(sample)}")
    for title, names in searches(sample, hubs).items():
        report(title, out, (partial(KB.search, name=name) for name in names))
    report("Entity page", out, (partial(page, entity=entity) for entity in sample))
    report("Page of the next best connected", out, (partial(page, entity=entity) for entity in hubs[1:]))
    report("Page of the country", out, [partial(page, entity=COUNTRY)] * 5)
    report("Paths", out, (partial(KB.paths, start=a, end=b) for a, b in pairwise(sample)))
    report("Paths to the country", out, (partial(KB.paths, start=a, end=COUNTRY) for a in sample + hubs[1:]))


def viewer(out: Path, sample: list[Entity], hubs: list[Entity]) -> None:
    """The page's own requests, over HTTP. The server runs in this process, so the CPU time includes the client's."""
    with KB(out) as kb:
        facts = [kb.facts(entity, limit=1)[0] for entity in sample + hubs]
    pages = {"Entity page": sample, "Page of the next best connected": hubs[1:], "Page of the country": hubs[:1] * 10}
    with Viewer(out, 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        opener = build_opener(ProxyHandler({}))

        def request(view: str, **query: object) -> tuple[float, float]:
            return timed(lambda: opener.open(f"{server.url}api/{view}?{urlencode(query)}").read())

        for title, names in searches(sample, hubs).items():
            print_times(f"{title}, served", [request("search", name=name, limit=10) for name in names])
        for title, entities in pages.items():
            print_times(f"{title}, served", [request("entity", id=e.id, limit=8, neighbours=14) for e in entities])
        keys = [{"id": f.subject.id, "slot": f.slot, "value": getattr(f.object, "id", f.object)} for f in facts]
        print_times("Evidence, served", [request("evidence", **key) for key in keys])
        if chromium := shutil.which("chromium"):
            times = list(drawn(chromium, server.url, [each for entity in sample[:10] for each in (entity, hubs[0])]))
            print_times("Entity page, in Chromium", times[::2])
            print_times("Page of the country, in Chromium", times[1::2])
        server.shutdown()


def drawn(chromium: str, url: str, entities: Iterable[Entity]) -> Iterator[tuple[float, float]]:
    """For each page: the milliseconds until it is laid out, and the CPU's for the browser's main thread."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        tab = browser.new_page(viewport={"width": 1360, "height": 860})
        tab.goto(url)
        tab.wait_for_selector(".entities a")
        session = tab.context.new_cdp_session(tab)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        for entity in entities:
            before, wall = busy(), tab.evaluate(_OPEN_PAGE, entity.id)
            tab.wait_for_timeout(200)  # For painting.
            yield wall, busy() - before


def process(*arguments: str, repeats: int = 1) -> None:
    command = [sys.executable, "-c", _TIMER, sys.executable, "-m", "kbp", *arguments]
    runs = [map(float, subprocess.check_output(command).split()) for _ in range(repeats)]
    wall, cpu, megabytes = map(median, zip(*runs, strict=True))
    print(f"kbp {' '.join(arguments[: arguments.index('--kb')])}: {wall:.2f} s (CPU {cpu:.2f}), {megabytes:.0f} MB")


def commands(out: Path, a: Entity, b: Entity) -> None:
    for question in (
        ("search", mistyped(a.name, random.Random(0))),
        ("entity", COUNTRY),
        ("facts", COUNTRY),
        ("around", COUNTRY),
        ("follow", a.id, "employee_or_member_of", "employees_or_members"),
        ("follow", COUNTRY, "headquarters_in_country", "employees_or_members"),
        ("paths", a.id, b.id),
        ("paths", a.id, COUNTRY),
    ):
        process("query", *question, "--kb", str(out), repeats=5)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder of the KB")
    parser.add_argument("--documents", type=int, default=30_000)
    parser.add_argument("--parts", nargs="+", choices=(parts := ("api", "viewer", "query", "export")), default=parts)
    args = parser.parse_args()
    if not args.out.exists():
        make(args.out, args.documents)
    with KB(args.out) as kb:
        entities, summary = kb.entities(), kb.summary
    print(f"{summary.documents:,} documents, {summary.entities:,} entities, {summary.facts:,} facts")
    print(f"{entities[0].name}: {entities[0].facts:,} facts")
    sample, hubs = random.Random(0).sample([entity for entity in entities if entity.facts], 100), entities[:10]
    del entities
    gc.enable()
    gc.collect()
    if "api" in args.parts:
        questions(args.out, sample, hubs)
    if "viewer" in args.parts:
        viewer(args.out, sample, hubs)
    if "query" in args.parts:
        commands(args.out, *[entity for entity in hubs if entity.type == "PER"][:1], sample[0])
    for name in FORMATS if "export" in args.parts else ():
        with TemporaryDirectory() as folder:
            process("export", name, "--kb", str(args.out), "--to", folder)


if __name__ == "__main__":
    main()
