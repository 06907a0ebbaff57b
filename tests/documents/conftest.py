import pytest

from kbp.documents.corpus import read_file
from kbp.documents.text import Text


@pytest.fixture
def read(tmp_path):
    """All that a file of this name and content holds."""

    def read(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_file(tmp_path / name, name))

    return read


@pytest.fixture
def sentences():
    def sentences(document):
        text = Text.of(document) if isinstance(document, str) else Text(document)
        return [text.string(first, last) for first, last in text.sentences]

    return sentences
