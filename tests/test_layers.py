"""Imports go one way: from the tabs to the shell and widgets, and from `gui` to `solvers`."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.puzzles import PUZZLES

ROOT = Path(__file__).parent.parent


def imports_under(folder):
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((file, f"{node.module}.{alias.name}") for alias in node.names)


def others(package, puzzle=None):
    return [f"{package}.{name}" for name in PUZZLES if name != puzzle]


FORBIDDEN = {
    "solvers": ["gui", "PySide6", "shiboken6"],
    "gui/shell": [*others("gui"), *others("solvers")],
    "gui/widgets": ["gui.shell", *others("gui"), *others("solvers")],
    **{f"gui/{name}": [*others("gui", name), *others("solvers", name)] for name in PUZZLES},
    **{f"solvers/{name}": [*others("solvers", name), "solvers.cli"] for name in PUZZLES},
}


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports_go_one_way(folder):
    banned = tuple(f"{name}." for name in FORBIDDEN[folder])
    assert [pair for pair in imports_under(folder) if f"{pair[1]}.".startswith(banned)] == []


def test_importing_every_solver_module_loads_no_qt():
    script = """
import importlib, pkgutil, sys, solvers
for module in pkgutil.walk_packages(solvers.__path__, "solvers."):
    importlib.import_module(module.name)
print([name for name in sys.modules if name.split(".")[0] in ("gui", "PySide6", "shiboken6")])
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"[]"
