"""A lower bound from any position: pool all water by its distance from the goal.

Every move changes that distance by 1, so a route on the map is also a route on a line of pools,
and on a line the shuttle's recurrence is the best possible. Where a pool covers all that is owed,
the argument starts afresh for the moves up to the first arrival there.
"""

from collections.abc import Sequence

import numpy as np

from solvers.desert.model import Desert, Position, Tile, distance, distance_grid, water_grid


def pools_around(desert: Desert, goal: Tile) -> list[int]:
    """The map's water at each distance from `goal`."""
    pooled = np.bincount(distance_grid(desert, goal).ravel(), water_grid(desert).ravel())
    return [int(units) for units in pooled.tolist()]


def pools_at(desert: Desert, position: Position, goal: Tile) -> list[int]:
    """The water at each distance from `goal` in a position, with the canteen's poured in."""
    pools = pools_around(desert, goal)
    for tile, units in position.water.items():
        pools[distance(tile, goal)] += units - desert.water(tile)
    if position.tile != desert.start:
        pools[distance(position.tile, goal)] += position.carried
    return pools


def moves_on_line(pools: Sequence[int], traveller: int, source: int | None) -> int | None:
    """The fewest moves to index 0 of a line, or None if its water cannot be enough.

    The traveller's pool includes the canteen. `source` is the index of endless water, if any.
    """
    moves = owed = 0
    for index in range(1, len(pools)):
        if index <= traveller:
            crossings = 2 * ((owed + 1) // 3) - 1 if owed > 4 else 1
        elif owed:
            crossings = 2 * ((owed + 2) // 3)  # behind the traveller, every trip is a round trip
        else:
            break
        moves += crossings
        owed += crossings - pools[index]
        if owed < 0 or index == source:
            owed = 0
    return None if owed else moves


def bare_moves(span: int) -> int:
    """The fewest moves to a tile so far from S, with no wells."""
    return moves_on_line([0] * (span + 1), span, span) or 0


def pooled_bound(desert: Desert) -> int:
    """No crossing has fewer moves. It is exact on a bare map."""
    span = distance(desert.start, desert.end)
    moves = moves_on_line(pools_around(desert, desert.end), span, span)
    assert moves is not None  # S is on the line, and endless
    return moves
