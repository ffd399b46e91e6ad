"""Round trips from a track to a well beside it, which come back with more than they took."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solvers.desert.model import CANTEEN, Desert, Edge, Tile, neighbours
from solvers.desert.rules import Step

_LEAST_WORTH_FETCHING = 3  # two units are drunk on the way there and back


@dataclass(frozen=True)
class SideTrip:
    """Steps that leave a track's tile and end on it again."""

    steps: tuple[Step, ...]

    @property
    def home(self) -> Tile:
        return self.steps[-1][0]

    @property
    def outlay(self) -> int:
        return self.steps[0][1]

    @property
    def gain(self) -> int:
        return self.steps[-1][1] - 1 - self.outlay

    @property
    def tiles(self) -> set[Tile]:
        return {tile for tile, _ in self.steps[:-1]}

    def legs(self) -> Iterator[tuple[Edge, int]]:
        """Each edge walked, with the load carried along it."""
        for (origin, _), (target, load) in pairwise((self.steps[-1], *self.steps)):
            yield (origin, target), load


def side_trips_from(desert: Desert, home: Tile) -> Iterator[tuple[SideTrip, ...]]:
    """Each way to draw on one well from `home`, as one side trip or two.

    A well three or more dry tiles away never pays for the walk.
    """
    for near in neighbours(desert, home):
        if near in (desert.start, desert.end):
            continue
        if water := desert.water(near):
            trips = [SideTrip(((near, 1), (home, load))) for load in _loads(water)]
            yield from (tuple(trips[:count]) for count in range(1, len(trips) + 1))
            continue
        for well in neighbours(desert, near):
            water = desert.water(well)
            if well != home and water >= CANTEEN:
                there = (near, 2), (well, 1), (near, CANTEEN)
                yield (SideTrip((*there, (home, 4))),)
                if water >= CANTEEN + _LEAST_WORTH_FETCHING:
                    again = (well, 1), (near, _LEAST_WORTH_FETCHING)
                    yield (SideTrip((*there, *again, (home, CANTEEN))),)


def _loads(water: int) -> list[int]:
    loads = min(water, CANTEEN), water - CANTEEN
    return [load for load in loads if load >= _LEAST_WORTH_FETCHING]
