"""The ways to serve one tile across its edges towards S, counted without regard to order.

An arrival from the inner side brings 0 to 4 units, and a return to it takes 1 to 5.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from solvers.desert.model import CANTEEN, Edge, Tile
from solvers.desert.search.ordering import Flow


class Need(NamedTuple):
    """What the tiles farther out ask of this one."""

    tile: Tile
    exits: int  # how many more times it is left for them than entered from them
    debt: int  # the water that goes to them, less what comes from them

    @property
    def fewest_arrivals(self) -> int:
        return max(0, self.exits, -((self.exits - self.debt) // 3))


class Traffic(NamedTuple):
    """All the moves between a tile and one of its inner neighbours."""

    inner: Tile
    outer: Tile
    arrivals: int
    returns: int
    received: int  # by the outer tile, net

    @property
    def need(self) -> Need:
        return Need(
            self.inner, self.arrivals - self.returns, self.received + self.arrivals + self.returns
        )


@cache
def least_service(exits: int, debt: int, arrivals: int) -> tuple[int, int]:
    """The fewest moves, and the least water asked of the inner ring, with `arrivals` or more."""
    more = range(arrivals, arrivals + max(0, -debt) // CANTEEN + 2)
    return 2 * arrivals - exits, min(max(debt + 2 * n - exits, 4 * exits - 3 * n) for n in more)


def by_one_edge(need: Need, arrivals: int, ways: Sequence[Tile]) -> Iterator[tuple[Traffic, ...]]:
    returns = arrivals - need.exits
    if not arrivals + returns:
        yield ()
        return
    for way in ways:
        yield (Traffic(way, need.tile, arrivals, returns, max(need.debt, -CANTEEN * returns)),)


def by_both_edges(need: Need, arrivals: int, ways: Sequence[Tile]) -> Iterator[tuple[Traffic, ...]]:
    returns = arrivals - need.exits
    received = max(need.debt, -CANTEEN * returns)
    for came in range(arrivals + 1):
        for went in range(returns + 1):
            other_came, other_went = arrivals - came, returns - went
            if came + went and other_came + other_went:
                least = max(-CANTEEN * went, received - 4 * other_came + other_went)
                most = min(4 * came - went, received + CANTEEN * other_went)
                for share in range(least, most + 1):
                    yield (
                        Traffic(ways[0], need.tile, came, went, share),
                        Traffic(ways[1], need.tile, other_came, other_went, received - share),
                    )


def flow_of(traffic: Iterable[Traffic]) -> Flow:
    """The moves and loads on each directed edge, with no more carried back than must be."""
    flow: dict[Edge, tuple[int, int]] = {}
    for inner, outer, arrivals, returns, received in traffic:
        back = max(returns, -received)
        if arrivals:
            flow[inner, outer] = arrivals, received + back + arrivals
        if returns:
            flow[outer, inner] = returns, back
    return flow
