"""Serves the page and its data on loopback, to that page alone."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from inspect import signature
from pathlib import Path
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl

import msgspec

from kbp.api.kb import KB
from kbp.core.errors import KbpError
from kbp.viewer import STATIC, security_policy, views
from kbp.viewer.editor import Editor

Reply = tuple[HTTPStatus, str, bytes]
_MAX_BODY = 10_000
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)  # Any port: a tunnel may change it.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_FILES = {f"/{path.name}": path for path in STATIC.iterdir() if path.suffix in _TYPES} | {"/": STATIC / "index.html"}
_VIEWS: dict[str, Callable[..., object]] = {
    f"/api/{name}": getattr(views, name)
    for name in ("summary", "entities", "search", "entity", "facts", "members", "evidence")
}
_EDITS = {f"/api/{name}": name for name in ("merge", "split", "reject", "undo")}
_HEADERS = {
    "Content-Security-Policy": security_policy("'self'", "'self'") + "; connect-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Viewer(ThreadingTCPServer):
    """Not an `HTTPServer`, which asks DNS for its own name."""

    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # On Windows it would let another program take over the port.
    request_queue_size = 64

    def __init__(self, folder: Path, port: int) -> None:
        KB(folder).close()  # A folder without a KB is refused at once.
        self.folder, self.editor = folder, Editor(folder)
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"


class _Handler(BaseHTTPRequestHandler):
    server: Viewer
    timeout = 30
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._reply(self._read)

    def do_POST(self) -> None:
        self._reply(self._edit)

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page has moved on.
            super().handle()

    def end_headers(self) -> None:
        for header in _HEADERS.items():
            self.send_header(*header)
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests hold the names that are searched for, so none is logged."""

    def _reply(self, answer: Callable[[], Reply]) -> None:
        try:
            status, kind, body = self._refusal() or answer()
        except (KbpError, msgspec.DecodeError, UnicodeError) as error:
            status, kind, body = _error(HTTPStatus.BAD_REQUEST, str(error))
        except OSError as error:
            status, kind, body = _error(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _refusal(self) -> Reply | None:
        """A site that points its own name at loopback still sends that name. Any other is told by its origin."""
        host = self.headers.get("Host", "")
        own = f"http://{host}"
        origin = self.headers.get("Origin", own if self.command == "GET" else None)
        site = self.headers.get("Sec-Fetch-Site", "none")
        if _LOOPBACK.fullmatch(host) and origin == own and site in ("none", "same-origin"):
            return None
        return _error(HTTPStatus.FORBIDDEN, f"only the viewer's own page is answered; type in {self.server.url}")

    def _read(self) -> Reply:
        path, _, query = self.path.partition("?")
        if file := _FILES.get(path):
            return HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes()
        if view := _VIEWS.get(path):
            with KB(self.server.folder) as kb:  # For each request, so that it sees the latest run.
                return _call(partial(view, kb), dict(parse_qsl(query, keep_blank_values=True)))
        if path == "/api/corrections":
            return _call(self.server.editor.corrections, {})
        return _error(HTTPStatus.NOT_FOUND, "there is no such page")

    def _edit(self) -> Reply:
        length = msgspec.convert(self.headers.get("Content-Length", "0"), int, strict=False)
        if not 0 <= length <= _MAX_BODY:
            return _error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"a request has at most {_MAX_BODY:,} bytes")
        body = self.rfile.read(length)
        if self.headers.get_content_type() != "application/json":  # Which no form can send.
            return _error(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "a correction is sent as JSON")
        if self.path not in _EDITS:
            return _error(HTTPStatus.NOT_FOUND, "there is no such correction")
        return _call(getattr(self.server.editor, _EDITS[self.path]), msgspec.json.decode(body, type=dict[str, str]))


def _call(function: Callable[..., object], texts: Mapping[str, str]) -> Reply:
    """Call a function with arguments that are checked against its annotations."""
    takes = signature(function)
    try:
        takes.bind(**texts)
    except TypeError as error:
        raise KbpError(str(error)) from error
    values = {
        name: msgspec.convert(text, takes.parameters[name].annotation, strict=False) for name, text in texts.items()
    }
    return HTTPStatus.OK, "application/json", msgspec.json.encode(function(**values))


def _error(status: HTTPStatus, message: str) -> Reply:
    return status, "application/json", msgspec.json.encode({"error": message})
