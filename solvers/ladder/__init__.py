"""Word ladders: words of one length are joined when they differ in one letter.

words = read("bag bog dog").puzzle
solve(words).path                   # ("bag", "bog", "dog")
between(words, "dog", "bag").count  # 1
"""

from solvers.ladder.dictionaries import english
from solvers.ladder.longest import solve
from solvers.ladder.reading import read
from solvers.ladder.reports import report
from solvers.ladder.routes import Ladders, between, farthest
from solvers.ladder.solution import Solution
from solvers.ladder.words import WordList

__all__ = [
    "Ladders",
    "Solution",
    "WordList",
    "between",
    "english",
    "farthest",
    "read",
    "report",
    "solve",
]
