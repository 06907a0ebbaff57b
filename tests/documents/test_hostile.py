"""Runs of one piece take linear time. At this size a quadratic expression takes many seconds."""

from time import process_time

import pytest

from kbp.documents.document import Document
from kbp.documents.text import Text, strip
from kbp.extraction.mentions.literals import find_literals

SIZE = 40_000
PIECES = [
    *'<&".1 \n[*_`|-a(',
    "<a ",
    "<!--",
    "&lt;a ",
    "\\v ",
    "a.",
    "1,",
    "[a](",
    "![",
    "www.",
    ".co",
    "one ",
    "From: a\n",
    "To: a\n",
    "On 1\n",
    "A\n",
    "a\t",
    "a    b\n",
    "A: b\n",
    "A (",
    '"\n',
    '",\n"a',
]
FRAMES = {
    "a.xml": '<doc><AUTHOR>{0}</AUTHOR><post author="{0}" {0}>{0}',
    "a.rss": "<rss><link>{0}",
    "a.txt": "A {0} b",
    "a.md": "A\n{0} b",
    "a.eml": "From: {0}\nSubject: x\n\nA\n{0} b",
    "a.rtf": "{{\\rtf1 {0}}}",
    "a.html": '<p class="{0}">{0}',
    "a.csv": "id,text\n{0}",
    "unknown": "{0}",
}


@pytest.mark.parametrize("name", FRAMES)
def test_runs(read, name):
    for piece in PIECES:
        started = process_time()
        for item in read(name, FRAMES[name].format(piece * (SIZE // len(piece)))):
            if isinstance(item, Document):
                strip(item)
                if name == "a.txt":
                    find_literals(Text(item))
        assert process_time() - started < 2, piece


def test_nested_quotes(read):
    (document,) = read("a.xml", f"<doc><post>Before {'<quote>no ' * 20_000}{'</quote>' * 20_000} after</post></doc>")
    assert Text(document).words == ["Before", "after"]
