"""The shape of the package, as docs/architecture.md gives it."""

import ast
import re
from collections import Counter
from pathlib import Path

import kbp

LAYERS = """
    core names lang documents complete extraction assemble tac store run query export api viewer train
    commands cli __init__ __main__
""".split()
PACKAGE = Path(kbp.__file__).parent
MODULES = {
    path.relative_to(PACKAGE): ast.parse(path.read_text(encoding="utf-8"))
    for path in PACKAGE.rglob("*.py")
    if path.relative_to(PACKAGE).parts[0] != "resources"
}


def nodes(kind):
    return [(path, node) for path, tree in MODULES.items() for node in ast.walk(tree) if isinstance(node, kind)]


def test_no_module_imports_a_later_layer():
    imports = [(path, node.module) for path, node in nodes(ast.ImportFrom) if node.module.startswith("kbp.")]
    assert not [
        (path, module)
        for path, module in imports
        if LAYERS.index(module.split(".")[1]) > LAYERS.index(path.parts[0].removesuffix(".py"))
    ]


def test_no_two_public_classes_share_a_name():
    counts = Counter(node.name for _, node in nodes(ast.ClassDef) if not node.name.startswith("_"))
    assert not [name for name, count in counts.items() if count > 1]


def test_only_the_readers_of_outside_formats_name_a_slot():
    naming = [path for path, node in nodes(ast.Constant) if re.fullmatch(r"(per|org|gpe):\w+", str(node.value))]
    assert not [path for path in naming if path.parts[0] != "tac" and path.parts[:2] != ("train", "sources")]


def test_neither_phase_imports_a_language():
    imports = [path for path, node in nodes(ast.ImportFrom) if re.match(r"kbp\.lang\.\w\w\b", node.module)]
    assert not [path for path in imports if path.parts[0] in ("extraction", "assemble")]
