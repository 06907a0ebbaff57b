import pytest

from kbp.documents.document import Document
from kbp.documents.text import Text
from kbp.extraction.mentions.posters import find_posters


@pytest.mark.parametrize(
    ("raw", "names"),
    [
        ("<AUTHOR>By Ann Lee, Tom Hale and Eva Anders</AUTHOR>", ["Ann Lee", "Tom Hale", "Eva Anders"]),
        ('😀<post id="author=x" author=" Mo R "><quote orig_author="al"></quote></post>', ["Mo R"]),
        ("<post author='a'></post><POST AUTHOR=b9>", ["a", "b9"]),
        ('<post author=""><post author="&#32;"><post>', []),
        (f'<post author="{"a" * 151}">', []),
        ('<post author="Tom &amp; Al">', ["Tom & Al"]),
    ],
)
def test_posters(raw, names):
    posters = find_posters(Text(Document("d", raw, markup=True)))
    assert [poster.name for poster in posters] == names
    assert all(poster.type == "PER" and raw[poster.start : poster.end] == poster.text for poster in posters)
