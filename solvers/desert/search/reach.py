"""How much the wells can be worth to lanes that run towards S from given tiles.

A lane that only ever nears S stays in the rectangle between its tile and S: its cone. A well that
is k tiles from every cone must send its water in by round trips of its own, and each tile of the
way leaves `relayed` of it: 9, 5, 3, 1, 0.
"""

from functools import cache

from solvers.desert.model import Desert, Tile, distance, wells_of
from solvers.desert.routes.plan import trips_for

Nearness = int  # for each well, a bit for "within k tiles of a cone", for k = 0 to 3

_FARTHEST = 4


@cache
def relayed(units: int) -> int:
    """The most that round trips can gain from a pool one tile away."""
    return (
        max(min(3 * trips, units - 2 * trips) for trips in range(units // 5 + 2))
        if units > 0
        else 0
    )


class Reach:
    def __init__(self, desert: Desert) -> None:
        self._desert = desert
        self.wells = wells_of(desert)
        self.moves_within = cache(self._moves_within)
        self.nearness = cache(self._nearness)
        self._credits_within = cache(self._credits)
        self._of_wells_within = cache(self._nearness_of_wells_within)

    def _moves_within(self, outermost: int, debt: int, lanes: Nearness, goal: int) -> int:
        """The fewest moves inside a ring that owes `debt`. `goal` is 1 + its ring, if inside."""
        credits, moves = self._credits_within(outermost, lanes), 0
        for ring in range(outermost, 0, -1):
            debt += (ring + 1 == goal) - credits.get(ring, 0)
            if goal and ring >= goal:
                crossings = 2 * max(0, -(-debt // 3))
                debt = debt + crossings if debt >= 0 else -relayed(-debt)
            else:
                crossings = 2 * trips_for(debt) - 1
                debt = max(0, debt) + crossings
            moves += crossings
        return moves

    def _nearness(self, tile: Tile) -> Nearness:
        spans = zip(tile, self._desert.start, strict=True)
        (top, bottom), (left, right) = (sorted(span) for span in spans)
        bits = 0
        for index, (row, column) in enumerate(self.wells):
            gap = max(0, top - row, row - bottom) + max(0, left - column, column - right)
            if gap < _FARTHEST:
                bits |= (1 << _FARTHEST) - (1 << gap) << _FARTHEST * index
        return bits

    def _nearness_of_wells_within(self, ring: int) -> Nearness:
        """A lane can also begin on another well, whose cone then counts too."""
        bits = 0
        for index, well in enumerate(self.wells):
            if distance(well, self._desert.start) <= ring:
                bits |= self.nearness(well) & ~((1 << _FARTHEST) - 1 << _FARTHEST * index)
        return bits

    def _credits(self, ring: int, lanes: Nearness) -> dict[int, int]:
        """The water that the wells up to `ring` can add, by distance from S."""
        bits, credits = lanes | self._of_wells_within(ring), dict[int, int]()
        for index, well in enumerate(self.wells):
            place, units = distance(well, self._desert.start), self._desert.water(well)
            if place <= ring:
                for _ in range(_FARTHEST - (bits >> _FARTHEST * index & 15).bit_count()):
                    place, units = place - 1, relayed(units)
                credits[place] = credits.get(place, 0) + units
        return credits
