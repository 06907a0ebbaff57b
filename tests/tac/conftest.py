import pytest


@pytest.fixture
def write_kb(tmp_path):
    """Write a KB whose fields are separated by `|`."""

    def write(*lines, name="kb.tac"):
        path = tmp_path / name
        path.write_text("\n".join(["run1", *lines, ""]).replace("|", "\t"), encoding="utf-8")
        return path

    return write
