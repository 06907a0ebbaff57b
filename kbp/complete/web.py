"""Searches the web through a SearXNG instance that the user names."""

import hashlib
import logging
import re
import time
from collections.abc import Sequence
from pathlib import Path

import msgspec
import requests
from msgspec import Struct
from requests.adapters import HTTPAdapter, Retry

from kbp.complete.snippets import Snippet, cut_snippets
from kbp.core.errors import KbpError

_MOST_PAGES = 10
_OPERATOR = re.compile(r'"|(?<!\S)[!:<]+')  # SearXNG reads these as a choice of engine, language or time-out.
_CONTROL_QUERY = "2020"  # Any engine that works finds this, in any language.

log = logging.getLogger(__name__)


class _Result(Struct):
    url: str = ""
    title: str | None = None
    content: str | None = None


class _Page(Struct):
    results: list[_Result]
    unresponsive_engines: list[list[str] | str] = []  # Each one's name and fault.

    @property
    def is_doubtful(self) -> bool:
        """Whether it may be empty only because engines are down."""
        return not self.results and bool(self.unresponsive_engines)

    @property
    def faults(self) -> str:
        return ", ".join(
            ascii(each if isinstance(each, str) else ": ".join(each)) for each in self.unresponsive_engines
        )


class WebSearch:
    """Sends at most `rate` queries a second, and none whose answer is in the `cache` folder."""

    def __init__(
        self, address: str, cache: Path, rate: float = 1, timeout: float = 20, retries: int = 3, language: str = "all"
    ) -> None:
        if not re.match(r"https?://[^/]", address):
            raise KbpError(f"'{address}' is no web address; write one that starts with http:// or https://")
        if not (rate > 0 and timeout > 0):
            raise KbpError("the rate and the time-out must be above 0")
        if not re.fullmatch(r"[a-z]{2,3}(-[a-zA-Z]{2})?", language):
            raise KbpError(f"'{language}' is no language for SearXNG; write a code such as de or pt-BR, or all")
        self._language, self._has_warned = language, False
        self._url = address.rstrip("/").removesuffix("/search") + "/search"
        self._cache, self._interval, self._timeout, self._next = cache / "web", 1 / rate, timeout, 0.0
        retry = Retry(
            retries, backoff_factor=self._interval, status_forcelist=(429, 500, 502, 503, 504), raise_on_status=False
        )
        self._session = requests.Session()
        self._session.mount(self._url, HTTPAdapter(max_retries=retry))

    def search(self, terms: Sequence[str], limit: int) -> list[Snippet]:
        subject, *others = (_OPERATOR.sub("", term) for term in terms)
        query, results = " ".join([f'"{subject}"', *others]), dict[str, _Result]()
        for number in range(1, _MOST_PAGES + 1):
            new = {result.url: result for result in self._page(query, number).results if result.url not in results}
            results |= new
            if not new or len(results) >= limit:
                break
        texts = [
            (text or "", url) for url, result in [*results.items()][:limit] for text in (result.title, result.content)
        ]
        return [snippet for text, url in texts for snippet in cut_snippets(" ".join(text.split()), url)]

    def background(self) -> list[str]:
        return []

    def _page(self, query: str, number: int) -> _Page:
        key = ascii((self._url, query, number, self._language))
        path = self._cache / f"{hashlib.sha256(key.encode()).hexdigest()}.json"
        try:
            return msgspec.json.decode(path.read_bytes(), type=_Page)
        except (FileNotFoundError, msgspec.DecodeError):
            page = self._fetch(query, number)
        if not page.is_doubtful:  # An outage is not worth remembering.
            self._cache.mkdir(parents=True, exist_ok=True)
            path.write_bytes(msgspec.json.encode(page))
        elif number == 1 and not self._fetch(_CONTROL_QUERY, 1).results:  # One engine is often down while others work.
            raise KbpError(
                f"{self._url}: its engines do not answer ({page.faults}); try later, with a lower --rate."
                " The results so far are cached"
            )
        if page.unresponsive_engines and not self._has_warned:
            log.warning("%s: some engines do not answer (%s), so answers may be missed", self._url, page.faults)
            self._has_warned = True
        return page

    def _fetch(self, query: str, number: int) -> _Page:
        time.sleep(max(0, self._next - time.monotonic()))
        self._next = time.monotonic() + self._interval
        # Without a language, SearXNG uses its own default or guesses one, and filters the results by it.
        parameters = {"q": query, "format": "json", "pageno": str(number), "language": self._language}
        try:
            response = self._session.get(self._url, params=parameters, timeout=self._timeout)
            if response.status_code == 429:
                raise KbpError(
                    f"{self._url}: its limiter refuses the queries (429), as public instances do to programs;"
                    " use an instance of your own, with server.limiter set to false in its settings.yml"
                )
            if response.status_code == 403:
                raise KbpError(f"{self._url}: it refuses JSON; add json to search.formats in its settings.yml")
            response.raise_for_status()
            return msgspec.json.decode(response.content, type=_Page)
        except requests.RequestException as error:
            raise KbpError(f"{self._url}: the search failed ({error}); the results so far are cached") from error
        except msgspec.DecodeError as error:
            raise KbpError(f"{self._url}: the reply is not SearXNG's JSON ({error})") from error
