"""`dunewalk-cli`: the only part of `solvers` that prints."""

from solvers.cli.main import main

__all__ = ["main"]
