"""The solver's side of the tab: it runs a method, and shows its routes and deaths as they come."""

from functools import partial

from PySide6.QtCore import QObject

from gui.desert.answer_panel import AnswerPanel
from gui.desert.best_known import BestKnown
from gui.desert.drawing.canvas import MapCanvas
from gui.desert.film import Film
from gui.desert.searching import search
from gui.shell.jobs import Lane
from solvers import Stopped
from solvers.desert import Desert, Solution
from solvers.desert.deaths import DeathLog
from solvers.desert.relay import News
from solvers.desert.routes.listed import ListedRoute


class Watching(QObject):
    """While not `in_front`, it goes on collecting but leaves the canvas and the panel alone."""

    def __init__(
        self,
        canvas: MapCanvas,
        film: Film,
        answer: AnswerPanel,
        best: BestKnown,
        lanes: tuple[Lane, Lane],
    ) -> None:
        super().__init__(canvas)
        self._canvas, self._film, self._answer, self._best = canvas, film, answer, best
        self._solving, self._replaying = lanes
        self.solution: Solution | None = None
        self.log: DeathLog | None = None
        self.in_front, self._prompt = True, ""
        answer.deaths.row_chosen.connect(self._replay_death)

    def clear(self, prompt: str) -> None:
        self.solution, self.log, self._prompt = None, None, prompt
        self._answer.list_deaths(None)
        self.come_forward()

    def solve(self, desert: Desert, method: str, time_limit: float | None) -> None:
        self.solution, self.log = None, DeathLog(desert) if method == "explore" else None
        self._solving.start(
            self.tr("Solving"),
            partial(search, desert, method, self._hear),
            partial(self._finish, method),
            time_limit=time_limit,
            on_failure=self._fail,
        )
        self._answer.list_deaths(self.log)
        self._answer.lists.setTabVisible(1, self.in_front and self.log is not None)
        self.come_forward()

    def come_forward(self) -> None:
        self._replaying.cancel()
        if self.in_front:
            self._answer.deaths.clearSelection()
            self._film.show(self.solution.route if self.solution else None)
            self._show()

    def _hear(self, news: News) -> None:
        self._best.offer(news)
        if isinstance(news, Solution):
            before, self.solution = self.solution, news
            if before and before.moves == news.moves:  # the film goes on undisturbed
                self.solution = Solution(before.route, max(before.lower_bound, news.lower_bound))
            elif self.in_front and not self._answer.deaths.selected_rows():
                self._film.show(news.route)
        elif self.log:
            for death in news:
                self.log.add(death)
            self._answer.count_deaths(len(self.log.deaths))
        self._show()

    def _finish(self, method: str, _result: None) -> None:
        self._best.searched |= method == "shortest"
        self._show()

    def _fail(self, error: Exception) -> None:
        self._show()
        if not (isinstance(error, Stopped) and self.log and not str(error)):
            self._solving.report(error)

    def _show(self) -> None:
        if not self.in_front:
            return
        searching = self._solving.busy
        self._canvas.display(deaths=self.log.by_tile if self.log else {})
        if self._answer.deaths.selected_rows():
            return
        if self.solution:
            self._answer.show_solution(self.solution, searching=searching)
        elif self.log:
            self._answer.show_death_count(len(self.log.deaths), searching=searching)
        else:
            self._answer.say("", "", "" if searching else self._prompt)

    def _replay_death(self, index: int) -> None:
        def play(route: ListedRoute) -> None:
            self._film.show(route)
            self._answer.show_checked(route, None, index + 1)
            self._film.replay()

        if (log := self.log) and self.in_front:
            self._replaying.start(
                self.tr("Replaying"),
                lambda job: ListedRoute(log.desert, log.packed(index), job.control),
                play,
            )
