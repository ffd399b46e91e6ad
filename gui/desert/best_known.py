"""The best route known for the map, by whatever method, against which players are scored."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from gui.desert.searching import search
from gui.shell.jobs import Lane
from solvers.desert import Desert, Solution
from solvers.desert.methods import DEFAULT_SECONDS
from solvers.desert.relay import News


class BestKnown(QObject):
    changed = Signal()

    def __init__(self, lane: Lane) -> None:
        super().__init__(lane)
        self._lane = lane
        self.solution: Solution | None = None
        self.searched = False  # whether `shortest` has had, or is having, its turn

    def forget(self) -> None:
        self._lane.cancel()
        self.solution, self.searched = None, False

    def offer(self, news: News) -> None:
        if isinstance(news, Solution):
            known = self.solution or news
            route = min(known.route, news.route, key=lambda route: route.length)
            self.solution = Solution(route, max(known.lower_bound, news.lower_bound))
            self.changed.emit()

    def look_for(self, desert: Desert) -> None:
        if not (self.searched or (self.solution and self.solution.proved)):
            self.searched = True
            work = partial(search, desert, "shortest", self.offer)
            stage = self.tr("Looking for the best route")
            self._lane.start(stage, work, lambda _: None, time_limit=DEFAULT_SECONDS)
