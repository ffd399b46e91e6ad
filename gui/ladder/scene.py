"""A ladder and the words around it, as a scene for the graph view."""

from collections.abc import Collection, Sequence

import numpy as np
from PySide6.QtCore import QCoreApplication

from gui.widgets.graph.scene import EdgeStyle, NodeStyle, Scene
from solvers import Control
from solvers.graphs.layout import Adjacency, Points, spread_out, untangle
from solvers.ladder import WordList
from solvers.ladder.excerpts import around

_MOST_WORDS, _MOST_JOINS = 12_000, 45_000
_SLANT = np.exp(1j * np.radians(50))  # the ladder runs from top left to bottom right


def scene_of(
    words: WordList, path: Sequence[str], banned: Collection[str], whole: bool, control: Control
) -> Scene:
    """The ladder in its whole group, or with just the words one step from it."""
    excerpt = around(
        words,
        path,
        radius=None if whole else 1,
        banned=banned,
        most_words=_MOST_WORDS,
        most_joins=_MOST_JOINS,
        control=control,
    )
    count, rungs, edges = len(excerpt.words), len(path), excerpt.edges.astype(np.int64)
    graph = Adjacency(count, edges)
    on_ladder = edges.max(axis=1, initial=0) < rungs
    beside = np.arange(count) >= rungs
    near = beside & (graph.steps_from(range(rungs)) == 1)
    opacity = min(0.4, max(0.07, 9 / max(1, len(edges)) ** 0.5))
    caption = QCoreApplication.translate(
        "Ladder", "Too many to draw: these are the {shown:,} of {total:,} words nearest the ladder."
    )
    return Scene(
        points=_lay_out(graph, rungs, control),
        labels=excerpt.words,
        edges=edges,
        node_styles=[
            (NodeStyle("faint"), np.flatnonzero(beside & ~near)),
            (NodeStyle("water"), np.flatnonzero(near)),
            (NodeStyle("accent", "ring"), np.arange(1, rungs - 1)),
            (NodeStyle("accent", "square"), np.array([0])),
            (NodeStyle("accent", "diamond"), np.arange(max(1, rungs - 1), rungs)),
        ],
        edge_styles=[
            (EdgeStyle("water", opacity), np.flatnonzero(~on_ladder)),
            (EdgeStyle("accent", 1, 3), np.flatnonzero(on_ladder)),
        ],
        caption=caption.format(shown=count, total=excerpt.total) if excerpt.cut else "",
    )


def _lay_out(graph: Adjacency, rungs: int, control: Control) -> Points:
    points = spread_out(graph, control, [0, rungs - 1, *range(1, rungs - 1)][:rungs])
    if graph.count > 2:
        points = untangle(points, min(0.55, 9 / graph.count**0.5))
    if abs(span := points[rungs - 1] - points[0]):
        points = points * (_SLANT * abs(span) / span)
    return points
