"""The `track` and `shortest` methods: a plan at once, then better routes and better bounds."""

import math

from solvers.control import Control
from solvers.desert.model import Desert, count_wells
from solvers.desert.routes.listed import ListedRoute
from solvers.desert.routes.route import Route
from solvers.desert.rules import Walker
from solvers.desert.search.exact import LONGEST_SEARCHED, ExactSearch
from solvers.desert.search.lanes import MOST_WELLS, LaneSearch
from solvers.desert.search.planner import plan_track
from solvers.desert.search.pooling import pooled_bound
from solvers.desert.search.space import MEMORY_CAP
from solvers.desert.solution import Listener, Solution
from solvers.language import tr

_SEARCH_SHARE = 0.42  # of the memory cap for each of two searches; the rest is Python and the map


class _Best:
    """The best route and the best bound so far. The listener hears of every gain."""

    solution: Solution

    def __init__(self, desert: Desert, listener: Listener) -> None:
        self.floor, self._listener = pooled_bound(desert), listener
        self._route: Route | None = None

    def offer(self, route: Route | None = None, floor: int = 0) -> None:
        shorter = route is not None and (self._route is None or route.length < self._route.length)
        if shorter or floor > self.floor:
            self._route, self.floor = route if shorter else self._route, max(floor, self.floor)
            assert self._route is not None
            self.solution = Solution(self._route, self.floor)
            self._listener(self.solution)


def track(desert: Desert, control: Control, listener: Listener) -> Solution:
    best = _Best(desert, listener)
    plan_track(desert, control, floor=best.floor, on_plan=best.offer)
    return best.solution


def shortest(
    desert: Desert, control: Control, listener: Listener, memory: int = MEMORY_CAP
) -> Solution:
    """Ends when route and bound meet, when `control` stops, or when no search can go further."""
    best = _Best(desert, listener)
    half = control.within(control.remaining / 2)
    plan = plan_track(desert, half, floor=best.floor, on_plan=best.offer)
    plan_track(desert, control, floor=best.floor, to_beat=plan, side_trips=True, on_plan=best.offer)
    if best.solution.proved or control.stopped:
        return best.solution
    searches: list[ExactSearch | LaneSearch] = []
    share, seconds = int(memory * _SEARCH_SHARE), control.remaining
    if best.solution.moves <= LONGEST_SEARCHED:
        searches.append(ExactSearch(desert, Walker(desert).position(), best.solution.moves, share))
    if count_wells(desert) <= MOST_WELLS:
        searches.append(LaneSearch(desert, best.solution.moves, share))
    while searches and not (best.solution.proved or control.stopped):
        spent = 1 - control.remaining / seconds if math.isfinite(seconds) else None
        control.report(tr("Searching for a shorter route, or a proof"), spent)
        search = searches.pop(0)
        search.ceiling = best.solution.moves
        search.advance(control)
        found = search.steps if search.ceiling < best.solution.moves else None
        best.offer(ListedRoute.walking(desert, found) if found else None, search.floor)
        if not search.finished:
            searches.append(search)
    return best.solution
