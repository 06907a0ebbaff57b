import json
import re
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from kbp.cli import main


def ask(port, path, headers=None, body=None):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


@pytest.fixture
def port(viewer):
    return viewer.server_address[1]


@pytest.fixture
def own(viewer):
    return {"Origin": viewer.url.rstrip("/"), "Content-Type": "application/json"}


def test_it_listens_on_loopback_under_a_strict_policy(viewer, port):
    assert viewer.server_address[0] == "127.0.0.1"
    for path in ("/", "/app.js", "/api/summary", "/missing"):
        policy = ask(port, path)[2]["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize("host", ["localhost:9000", "127.0.0.1", "LOCALHOST"])
def test_loopback_is_answered_under_any_port(port, host):
    assert ask(port, "/api/summary", {"Host": host})[0] == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.test"},
        {"Host": "rebound.test", "Origin": "http://rebound.test", "Sec-Fetch-Site": "same-origin"},
        {"Host": "localhost.rebound.test"},
        {"Host": "127.0.0.1:80@rebound.test"},
        {"Host": ""},
        {"Origin": "http://other.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_and_hosts_can_neither_read_nor_write(port, own, folder, ids, headers):
    assert ask(port, "/", headers)[0] == ask(port, "/api/summary", headers)[0] == 403
    body = json.dumps({"id": ids["Ann Roe"], "other": ids["Tobias Wren"]})
    assert ask(port, "/api/merge", own | headers, body)[0] == 403
    assert not (folder / "corrections.tsv").exists()


def test_a_correction_needs_a_post_of_json_with_an_origin(port, own, folder, ids):
    details = {"id": ids["Ann Roe"], "other": ids["Tobias Wren"]}
    assert ask(port, f"/api/merge?{urlencode(details)}", own)[0] == 404
    assert ask(port, "/api/merge", {"Content-Type": "application/json"}, json.dumps(details))[0] == 403
    assert ask(port, "/api/merge", own | {"Content-Type": "text/plain"}, json.dumps(details))[0] == 415
    assert ask(port, "/api/merge", own | {"Content-Length": "99999999"}, "")[0] == 413
    assert not (folder / "corrections.tsv").exists()


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/kb.sqlite", "/api/find_fact", "/api/_clip"])
def test_nothing_but_the_page_is_served(port, path):
    assert ask(port, path)[0] == 404


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/api/search?limit=5", None, "missing a required argument: 'name'"),
        ("/api/search?name=a&limit=5&kb=x", None, "unexpected keyword argument 'kb'"),
        ("/api/search?name=a&limit=99999", None, "<= 1000"),
        (f"/api/search?name={'a' * 500}&limit=5", None, "at most 150 characters"),
        ("/api/entities?limit=5&offset=-1", None, "offset must be"),
        ("/api/entities?limit=5&type=CAT", None, "no type 'CAT'"),
        ("/api/entity?id=Ann+Roe&limit=5&neighbours=5", None, "not in the knowledge base"),
        ("/api/entity?id=%00%ff&limit=5&neighbours=5", None, "not in the knowledge base"),
        ("/api/entity?id=ANN&limit=5&neighbours=5&least=nan", None, "from 0 to 1"),
        ("/api/evidence?id=ANN&slot=per:title&value=pilot", None, "not in the knowledge base"),
        ("/api/evidence?id=ANN&slot=per:shoe&value=1", None, "no slot"),
        ("/api/merge", "{", "truncated"),
        ("/api/merge", '{"id": 1}', "Expected `str`"),
        ("/api/undo", "{}", "no correction to undo"),
    ],
)
def test_a_bad_request_gets_its_cause(port, own, ids, path, body, cause):
    status, text, _ = ask(port, path.replace("ANN", ids["Ann Roe"]), own, body)
    assert status == 400 and cause in json.loads(text)["error"]


def test_the_command_serves_until_it_is_interrupted(folder):
    command = [sys.executable, "-m", "kbp", "serve", "--kb", folder, "--port", "0"]
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731  A background job inherits "ignore".
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=heed
    ) as server:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            assert json.loads(ask(port, "/api/summary")[1])["documents"] == 5
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.stderr.read(), server.wait()) == ("", 0)


def test_the_command_explains_a_missing_kb_and_a_taken_port(folder, port, tmp_path, capsys):
    assert main(["serve", "--kb", str(tmp_path / "nothing")]) == 1
    assert "holds no knowledge base" in capsys.readouterr().err
    assert main(["serve", "--kb", str(folder), "--port", str(port)]) == 1
    assert f"cannot listen on port {port}" in capsys.readouterr().err
