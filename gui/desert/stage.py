"""What the canvas and the answer panel show: the solver's work, a game, or checked moves."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from gui.desert.answer_panel import AnswerPanel
from gui.desert.best_known import BestKnown
from gui.desert.drawing.canvas import MapCanvas
from gui.desert.film import Film
from gui.desert.playing.game import Game
from gui.desert.playing.panel import PlayPanel
from gui.desert.watching import Watching
from gui.shell.tab import PuzzleTab
from solvers.desert import Desert, Route
from solvers.desert.deaths import DeathLog


class Stage(QObject):
    def __init__(self, tab: PuzzleTab, canvas: MapCanvas, desert: Callable[[], Desert]) -> None:
        super().__init__(tab)
        self._tab, self._canvas, self._desert = tab, canvas, desert
        self.film = film = Film(canvas, tab.playback, tab.add_lane(watched=False))
        self.answer = AnswerPanel(film.move_list)
        replaying, thinking = tab.add_lane(), tab.add_lane()
        self._best = BestKnown(tab.add_lane())
        self.watching = Watching(canvas, film, self.answer, self._best, (tab.solving, replaying))
        self.game = Game(film, desert())
        self.play_panel = PlayPanel(self.game, canvas, self._best, thinking)
        self.playing = False
        self._checked: Route | None = None
        film.moved.connect(self._game_moved)
        self._best.changed.connect(self._show_standing)

    def exhibit(self) -> tuple[Route | None, DeathLog | None]:
        """The route that an export is of, and the deaths that came before it."""
        if self.watching.in_front:
            solution = self.watching.solution
            return solution.route if solution else None, self.watching.log
        route = self.game.route if self.playing else self._checked
        return route if route and route.length else None, None

    def forget_map(self) -> None:
        self._best.forget()
        self.play_panel.forget_map()
        self._canvas.display(desert=self._desert(), route=None, position=None, deaths={})

    def forget_answer(self) -> None:
        self._checked, self.watching.in_front = None, not self.playing
        self.watching.clear(self._tab.prompt)

    def show_solver(self) -> None:
        self._change_scene(solver=True)
        self.watching.come_forward()

    def show_game(self, packed: bytes | None = None) -> None:
        """Go on with the last game on this map, unless given other moves to begin with."""
        self._change_scene(playing=True)
        if packed is None and self.game.route.desert == self._desert():
            self.game.resume()
        else:
            self.game.begin(self._desert(), packed or b"")
        self._want_best()

    def show_checked(self, route: Route) -> None:
        self._change_scene(checked=route)
        self.film.show(route)
        self.film.replay()
        self._want_best()
        self._show_standing()

    def _change_scene(
        self, *, solver: bool = False, playing: bool = False, checked: Route | None = None
    ) -> None:
        self.watching.in_front, self.playing, self._checked = solver, playing, checked
        self.answer.lists.setTabVisible(1, solver and self.watching.log is not None)
        self.play_panel.drop_advice()
        self._canvas.display(deaths={})

    def _want_best(self) -> None:
        tab = self._tab
        if not ((tab.solving.busy or tab.solve_pending) and tab.picker.method == "shortest"):
            self._best.look_for(self._desert())

    def _game_moved(self) -> None:
        if self.playing and self.film.route is self.game.route:
            self.game.step = self.film.player.step
            self.play_panel.refresh()
            self._tab.refresh_history()
            self._show_standing()

    def _show_standing(self) -> None:
        if self.playing and self.film.route is self.game.route:
            moves = self.film.player.step
            self.answer.say(moves, self.answer.moves_unit(moves), *self.play_panel.standing())
        elif self._checked:
            self.answer.show_checked(self._checked, self._best.solution)
