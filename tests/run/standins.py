"""Handlers that worker processes can import, and that go wrong on request."""

import ctypes
import os
import re
import signal
import time
from pathlib import Path

from kbp.core.errors import DocumentError, KbpError
from kbp.core.records import Extraction, LocalEntity, Mention, Statement


def misbehave(text):
    if "CRASH" in text:
        os.kill(os.getpid(), signal.SIGKILL)
    if "STALL IN C" in text:
        ctypes.PyDLL(None).sleep(60)  # Keeps the interpreter's lock.
    while "STALL" in text:
        try:  # noqa: SIM105
            time.sleep(1)
        except Exception:
            pass
    if "SLOW" in text:
        time.sleep(0.25)
    if "NOISE" in text:
        os.write(1, b"noise\n")
    if "REFUSE" in text:
        raise DocumentError("it is refused")
    if "BUG" in text:
        raise IndexError("out of range")
    if "FATAL" in text:
        raise KbpError("the model is missing")


def load_splitter(settings=None):
    def split(text):
        for part in text.split("|"):
            misbehave(part)
            yield part.lower()

    return split


def load_reporter(settings):
    """Answers with its process, its thread limit and the text of the user's pattern files."""
    patterns = [Path(file).read_text() for file in settings.pattern_files]

    def report(text):
        misbehave(text)
        yield os.getpid(), os.environ.get("OMP_NUM_THREADS"), patterns

    return report


def load_nothing():
    raise KbpError("the model is missing")


def load_fatally():
    os._exit(3)


def load_extractor(settings):
    """Reads "Ann Roe wed Bob Poe"."""

    def extract(document):
        misbehave(document.raw)
        found = Extraction(document.id, len(document.raw), len(document.raw.split()), [], [], [])
        for match in re.finditer(r"(\w+ \w+) wed (\w+ \w+)", document.raw):
            first = len(found.mentions)
            for number, name in enumerate(match.groups(), first):
                span = match.span(number - first + 1)
                found.mentions.append(Mention(*span, name, name, "PER", sentence=first, entity=number))
                found.entities.append(LocalEntity("PER", name, number))
            found.statements.append(
                Statement("per:spouse", first, first + 1, "", match.span(), 0.9, {"svm": 0.7}, ("wed",))
            )
        return found

    return lambda documents: [(list(map(extract, documents)), {"standin": 0.001})]
