"""The rules of the crossing. Whether a move is legal is decided by `Walker.play` alone."""

from collections.abc import Iterable, Iterator

from solvers.desert.model import (
    CANTEEN,
    TILE_CAPACITY,
    Desert,
    Edge,
    Move,
    Position,
    Tile,
    beside,
    direction_of,
)
from solvers.language import tr

Step = tuple[Tile, int]  # the tile walked to, and the load carried on setting out for it


class IllegalMove(Exception):
    """A move that the rules forbid. Its text names the rule."""


class Walker:
    """A traveller on a map, from the start or from a given position."""

    def __init__(self, desert: Desert, position: Position | None = None) -> None:
        self.desert = desert
        self.moves = position.moves if position else 0
        self.tile = position.tile if position else desert.start
        self.carried = position.carried if position else CANTEEN
        self.water: dict[Tile, int] = dict(position.water) if position else {}
        self.crossings: dict[Edge, int] = dict(position.crossings) if position else {}

    @property
    def won(self) -> bool:
        return self.tile == self.desert.end

    @property
    def dead(self) -> bool:
        return self.carried == 0 and not self.won

    def position(self) -> Position:
        return Position(self.moves, self.tile, self.carried, dict(self.water), dict(self.crossings))

    def water_on(self, tile: Tile) -> int:
        units = self.water.get(tile)
        return self.desert.water(tile) if units is None else units

    def amounts(self, direction: str) -> range:
        """What may be picked up (or dropped) after a step that way; empty if it leaves the map."""
        tile, left = beside(self.tile, direction), self.carried - 1
        if tile not in self.desert:
            return range(0)
        if tile == self.desert.start:
            return range(-left, CANTEEN - left + 1)
        there = self.water_on(tile)
        return range(-min(left, TILE_CAPACITY - there), min(there, CANTEEN - left) + 1)

    def play(self, move: Move) -> None:
        """Make the move, or raise `IllegalMove` and change nothing."""
        desert, (direction, amount) = self.desert, move
        if self.carried == 0 or self.tile == desert.end:
            raise IllegalMove(tr("the crossing is already over"))
        tile, carried = beside(self.tile, direction), self.carried - 1 + amount
        if tile not in self.water and tile not in desert:
            raise IllegalMove(tr("it leaves the map"))
        if not 0 <= carried <= CANTEEN:
            raise IllegalMove(_canteen_fault(self.carried - 1, amount))
        if tile != desert.start:
            there = self.water_on(tile)
            if not 0 <= there - amount <= TILE_CAPACITY:
                raise IllegalMove(_tile_fault(there, amount))
            self.water[tile] = there - amount
        edge = self.tile, tile
        self.crossings[edge] = self.crossings.get(edge, 0) + 1
        self.tile, self.carried = tile, carried
        self.moves += 1

    def play_all(self, moves: Iterable[Move]) -> "Walker":
        for move in moves:
            self.play(move)
        return self

    def take_back(self, move: Move) -> None:
        """Undo `move`, which must be the last one played."""
        tile = self.tile
        down, right = beside((0, 0), move.direction)
        self.tile = tile[0] - down, tile[1] - right
        self.carried += 1 - move.amount
        self.moves -= 1
        self.crossings[self.tile, tile] -= 1
        if not self.crossings[self.tile, tile]:
            del self.crossings[self.tile, tile]
        if tile != self.desert.start:
            self.water[tile] += move.amount
            if not any((beside(tile, way), tile) in self.crossings for way in "UDLR"):
                del self.water[tile]


def _canteen_fault(left: int, amount: int) -> str:
    if amount < 0:
        return tr("it drops {n}, but the canteen holds {left} after drinking", n=-amount, left=left)
    return tr("it makes {n} in a canteen that holds {most}", n=left + amount, most=CANTEEN)


def _tile_fault(there: int, amount: int) -> str:
    if amount > 0:
        return tr("it picks up {n} from a tile that holds {there}", n=amount, there=there)
    return tr("it makes {n} on a tile that holds {most}", n=there - amount, most=TILE_CAPACITY)


def moves_for(origin: Tile, steps: Iterable[Step]) -> Iterator[Move]:
    """The moves that walk these steps: each picks up or drops what makes the next step's load."""
    direction, left = "", 0
    for tile, load in steps:
        if direction:
            yield Move(direction, load - left)
        direction, left, origin = direction_of(origin, tile), load - 1, tile
    if direction:
        yield Move(direction, 0)
