"""Word lists as people save them.

`forms` finds the entries in the text, whatever its form; `sifting` turns them into a list and an
account of what was read; `writing` goes the other way.
"""

from solvers.ladder.reading.sifting import WordReading, describe, read
from solvers.ladder.reading.writing import write

__all__ = ["WordReading", "describe", "read", "write"]
