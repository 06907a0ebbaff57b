import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from kbp.cli import main
from kbp.complete.index import Index
from kbp.complete.web import WebSearch
from kbp.core.errors import KbpError
from kbp.documents.document import Document


def texts(snippets):
    return [snippet.text for snippet in snippets]


def test_the_index_finds_short_chinese_names_and_words_with_marks():
    index = Index.of_documents([Document("doc", '曹操之子\n\n曹丕操劳\n\nराम आया\n\nरोम आया\n\nO\'Neil OR "x"')])
    assert texts(index.search(["曹操"], 9)) == ["曹操之子"]
    assert texts(index.search(["राम"], 9)) == ["राम आया"]
    assert texts(index.search(["o'neil or \"x", "NEAR("], 1)) == ['O\'Neil OR "x"']
    assert index.search(["?!"], 9) == []


def test_snippets_with_more_terms_come_first():
    index = Index.of_documents([Document("doc", "Tom ran\n\nTom's wife\n\nTom wed a wife\n\nBob wed a wife")])
    assert texts(index.search(["Tom", "wife", "wed"], 2)) == ["Tom wed a wife", "Tom's wife"]


def test_the_best_snippets_are_taken_and_not_the_first():
    passing = [f"On day {n} of the long and rainy fair, a crowd that held Tom went home" for n in range(5)]
    index = Index.of_documents([Document("doc", "\n\n".join([*passing, "Tom ran", "Tom is Tom", *["Bob"] * 20]))])
    assert texts(index.search(["Tom"], 2)) == ["Tom is Tom", "Tom ran"]


def test_the_index_is_reused_until_the_corpus_changes_or_it_is_damaged(tmp_path):
    corpus, cache = tmp_path / "a.txt", tmp_path / "cache"
    corpus.write_text("Tom ran")
    Index.of_corpus(corpus, cache)
    (file,) = cache.iterdir()
    built = file.stat().st_mtime_ns
    assert Index.of_corpus(corpus, cache).search(["Tom"], 1) and file.stat().st_mtime_ns == built
    corpus.write_text("Bob walked")
    assert not Index.of_corpus(corpus, cache).search(["Tom"], 1)
    file.write_bytes(b"junk" * 100)
    assert Index.of_corpus(corpus, cache).search(["Bob"], 1)


class SearxngHandler(BaseHTTPRequestHandler):
    """Follows SearXNG's search API, with two results a page. The server's `faults` are served first."""

    def do_GET(self):
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        self.server.queries.append(query)
        fault = self.server.faults.pop(0) if self.server.faults else None
        if fault == "slow":
            return time.sleep(0.3)
        status = 404 if url.path != "/search" else 403 if query.get("format") != "json" else 200
        subject, page = query["q"].strip('"').split('"')[0], int(query.get("pageno", 1))
        results = [{"url": f"page:{n}", "title": "A page", "content": s} for n, s in enumerate(self.server.texts)]
        results = [result for result in results if subject in result["content"]][2 * page - 2 : 2 * page]
        reply = (
            {"results": [], "unresponsive_engines": [["x", "timeout"]]} if fault == "outage" else {"results": results}
        )
        self.send_response(fault if isinstance(fault, int) else status)
        self.end_headers()
        self.wfile.write(b"<html>" if fault == "html" else json.dumps(reply).encode())
        return None

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), SearxngHandler) as server:
        server.queries, server.faults, server.texts = [], [], [f"Tom {n}" for n in range(5)]
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_pages_are_fetched_at_the_rate_and_cached(server, tmp_path):
    started = time.monotonic()
    found = WebSearch(server.address, tmp_path, rate=10).search(["Tom", "!wife"], 3)
    assert time.monotonic() - started >= 0.1
    assert [(s.text, s.source) for s in found if s.text != "A page"] == [(f"Tom {n}", f"page:{n}") for n in range(3)]
    assert server.queries == [{"q": '"Tom" wife', "format": "json", "pageno": page, "language": "all"} for page in "12"]
    assert WebSearch(server.address + "/search", tmp_path).search(["Tom", "wife"], 3) == found
    assert len(server.queries) == 2


def test_each_language_has_its_own_results(server, tmp_path):
    for language in "all", "pt-BR", "pt-BR":
        WebSearch(server.address, tmp_path, language=language).search(["Tom"], 1)
    assert [query["language"] for query in server.queries] == ["all", "pt-BR"]
    with pytest.raises(KbpError, match="no language"):
        WebSearch(server.address, tmp_path, language="Portuguese")


def test_passing_faults_are_retried_and_an_outage_is_told_and_not_cached(server, tmp_path, caplog):
    server.faults += [429, "slow", 503, "outage"]
    server.texts.append("In 2020")
    search = WebSearch(server.address, tmp_path, rate=1000, timeout=0.2)
    assert search.search(["Tom"], 1) == []
    assert "some engines do not answer ('x: timeout')" in caplog.text
    assert "Tom 0" in texts(search.search(["Tom"], 1))


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ([403], "search.formats"),
        ([500] * 4, "search failed"),
        (["html"], "not SearXNG's JSON"),
        ([429] * 4, "instance of your own"),
        (["outage"] * 2, "engines do not answer.*x: timeout"),
    ],
)
def test_lasting_faults_are_explained(server, tmp_path, faults, message):
    server.faults += faults
    with pytest.raises(KbpError, match=message):
        WebSearch(server.address, tmp_path, rate=1000).search(["Tom"], 1)


def test_completion_from_the_web(server, files, capsys):
    server.texts = files.sentences
    options = (
        "--rate 10000 --set keywords=0 --set snippets=2 --facts facts.tsv --ask ask.tsv --out out.tsv --gold gold.tsv"
    )
    assert main(["complete", "--searxng", server.address, *options.split()]) == 0
    assert float(capsys.readouterr().out.splitlines()[-1].split()[1]) > 0.85
