"""Imports run one way along the pipeline, in the order of docs/architecture.md."""

import ast
from pathlib import Path

import kbp

LAYERS = """
    errors files logistic schema own_schema records kb settings stopwatch names documents preprocess candidates encoder
    coreference harpoon validate statements pipeline postprocess tac store workers run query export api viewer train
    commands cli __init__ __main__
""".split()


def test_no_module_imports_a_later_layer():
    package, backwards = Path(kbp.__file__).parent, []
    for path in package.rglob("*.py"):
        own = path.relative_to(package).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if own != "resources" else ():
            if isinstance(node, ast.ImportFrom) and node.module.startswith("kbp."):
                backwards += [(path.name, node.module)] * (LAYERS.index(node.module.split(".")[1]) > LAYERS.index(own))
    assert not backwards
