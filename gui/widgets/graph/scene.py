"""What a graph view shows. A scene holds no Qt objects, so a worker thread can make it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from gui.widgets.theme import theme
from solvers.graphs.layout import Adjacency, Indices, Points

Ink = str | int  # a field of the theme, or a place in its series


def colour_of(ink: Ink) -> str:
    colours = theme()
    return (
        colours.series[ink % len(colours.series)] if isinstance(ink, int) else getattr(colours, ink)
    )


@dataclass(frozen=True)
class NodeStyle:
    ink: Ink
    shape: Literal["dot", "ring", "square", "diamond"] = "dot"  # all but dots are always labelled
    legend: str = ""


@dataclass(frozen=True)
class EdgeStyle:
    ink: Ink
    opacity: float = 1.0
    width: float = 1.0
    dashed: bool = False
    legend: str = ""


@dataclass(frozen=True)
class Marker:
    """A traveller, `fraction` of the way from one node to the next."""

    node: int
    towards: int
    fraction: float
    ink: Ink
    ghostly: bool = False


@dataclass(frozen=True, eq=False)
class Scene:
    """Joined nodes stand about one unit apart. Later styles are drawn over earlier ones."""

    points: Points = field(default_factory=lambda: np.zeros(0, complex))
    labels: Sequence[str] = ()
    edges: Indices = field(default_factory=lambda: np.zeros((0, 2), np.int64))
    node_styles: Sequence[tuple[NodeStyle, Indices]] = ()  # each style, with its nodes
    edge_styles: Sequence[tuple[EdgeStyle, Indices]] = ()  # each style, with its rows of `edges`
    directed: bool = False
    remarks: Sequence[tuple[complex, str]] = ()
    caption: str = ""
    adjacency: Adjacency = field(init=False)
    places: dict[str, int] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "adjacency", Adjacency(len(self.points), self.edges))
        object.__setattr__(self, "places", {label: i for i, label in enumerate(self.labels)})

    def neighbours(self, node: int) -> list[int]:
        return [int(other) for other in np.unique(self.adjacency.beside(np.array([node])))]
