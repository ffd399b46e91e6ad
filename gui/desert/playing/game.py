"""A crossing that the user walks. Its moves are a film, so undoing is stepping back in it."""

from PySide6.QtCore import QObject, Qt

from gui.desert.film import Film
from solvers.desert import Desert, Move, Position
from solvers.desert.model import CANTEEN, Tile, direction_of, distance, neighbours
from solvers.desert.routes.listed import ListedRoute
from solvers.desert.rules import Walker
from solvers.desert.text.notation import pack

LONGEST_GAME = 20_000  # moves that can be taken over from a pasted list
_MOVES_WORTH_KEEPING = 20


class Game(QObject):
    """A step fills the canteen as far as it can; the player may then carry less, or more again."""

    def __init__(self, film: Film, desert: Desert) -> None:
        super().__init__(film)
        self._film = film
        self.route = ListedRoute(desert, b"")
        self.step = 0  # where the player stands, which is kept while the film shows other routes

    @property
    def position(self) -> Position:
        return self.route.position_after(self._film.player.step)

    def begin(self, desert: Desert, packed: bytes = b"") -> None:
        self.route = ListedRoute(desert, packed)
        self.step = self.route.length
        self.resume()

    def resume(self) -> None:
        self._film.show(self.route, self.step, ahead=False)

    def is_worth_keeping(self) -> bool:
        last = self.route.position_after(self.route.length)
        return last.moves >= _MOVES_WORTH_KEEPING and last.tile != self.route.desert.end

    def play(self, move: Move) -> None:
        self._continue(self._film.player.step, move)

    def walk(self, direction: str) -> None:
        walker = Walker(self.route.desert, self.position)
        if not (walker.dead or walker.won) and (amounts := walker.amounts(direction)):
            self.play(Move(direction, amounts[-1]))

    def possible_loads(self) -> range:
        """What the canteen could hold after the last step, short of pouring it all away."""
        step = self._film.player.step
        if not step or self.position.tile == self.route.desert.end:
            return range(0)
        before = Walker(self.route.desert, self.route.position_after(step - 1))
        amounts, left = before.amounts(self.last_move().direction), before.carried - 1
        return range(max(1, left + amounts.start), left + amounts.stop)

    def carry(self, load: int) -> None:
        if load in self.possible_loads():
            direction, amount = self.last_move()
            changed = Move(direction, amount + load - self.position.carried)
            self._continue(self._film.player.step - 1, changed)

    def last_move(self) -> Move:
        return next(self.route.moves(self._film.player.step - 1))

    def _continue(self, kept: int, move: Move) -> None:
        self.begin(self.route.desert, self.route.packed[:kept] + pack([move]))

    def press(self, tile: Tile, secondary: bool) -> None:
        """A click walks one step towards the tile; on the traveller's own, it drops a unit."""
        here = self.position
        if tile == here.tile or secondary:
            self.carry(here.carried + (1 if secondary else -1))
            return
        near = neighbours(self.route.desert, here.tile)
        nearest = min(
            near,
            key=lambda way: (
                distance(way, tile),
                abs(way[0] - tile[0]) ** 2 + abs(way[1] - tile[1]) ** 2,
            ),
        )
        self.walk(direction_of(here.tile, nearest))

    def drag(self, tile: Tile) -> None:
        """Only a press walks, so that a slip of the mouse cannot kill."""

    def release(self) -> None:
        """A game has no strokes to end."""

    def arrow(self, direction: str, shift: bool) -> None:
        self.walk(direction)

    def key(self, key: Qt.Key, text: str) -> bool:
        carried = self.position.carried
        loads = {str(load): load for load in range(1, CANTEEN + 1)}
        loads |= {"+": carried + 1, "=": carried + 1, "-": carried - 1}
        if text in loads:
            self.carry(loads[text])
        return text in loads
