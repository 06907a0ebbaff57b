from datetime import date

import pytest

PAGE = """---
date: 2015-03-02
tags: [Hidden]
---
# The board #
**Ann Lee**'s firm, _Pike_ &amp; [Rowe](https://example.org/Bob_(Smith) "Title"), hired Tom
Hale.[^1] ![A photo](al.png)<!-- Unseen -->
* [x] 3 * 4 \\* snake_case
2. See <https://example.org/_a_> or [`this`][1]

> Quoted <b>text</b>

| Name | Post |
|:-----|-----:|
| Eva Fox | pilot |
```python
Code = 1
```
Last words
==========
[1]: https://example.org/Hidden
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_marks_are_kept_from_the_models(read, sentences, line_end):
    (document,) = read("a.md", content := PAGE.replace("\n", line_end))
    assert (document.raw, document.date) == (content, date(2015, 3, 2))
    assert sentences(document) == [
        "The board",
        "Ann Lee's firm, Pike & Rowe, hired Tom Hale.",
        "The board — 3 * 4 * snake_case",
        "The board — See https://example.org/_a_ or this",
        "Quoted text",
        "The board — Quoted text — Name: Eva Fox; Post: pilot",
        "Last words",
    ]


def test_a_rule_at_the_top_is_no_front_matter(read, sentences):
    assert sentences(read("a.md", "---\nAnn flies.\n\n---\nSo does Tom.")[0]) == ["Ann flies.", "So does Tom."]
