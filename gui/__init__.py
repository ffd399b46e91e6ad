"""Dunewalk's window. Its only public name is `main`."""

import multiprocessing
import os
import sys

__all__ = ["main"]


def main() -> int:
    """Open the window, with the files named on the command line."""
    # A packaged app starts its search process through this same entry, before any Qt is loaded.
    multiprocessing.freeze_support()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from gui.application import run

    return run(sys.argv)
