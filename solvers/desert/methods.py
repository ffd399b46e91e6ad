"""The table of methods."""

from collections.abc import Callable

from solvers.control import Control
from solvers.desert.model import Desert
from solvers.desert.search.planner import plan_track
from solvers.desert.search.pooling import pooled_bound
from solvers.desert.solution import Solution
from solvers.methods import Method, choose

DEFAULT_SECONDS = 5.0


def _track(desert: Desert, control: Control) -> Solution:
    bound = pooled_bound(desert)
    return Solution(plan_track(desert, control, floor=bound), bound)


METHODS: dict[str, Method[Callable[[Desert, Control], Solution]]] = {
    "track": Method("Shuttle along one track, leaving the straight line for wells.", _track),
}


def solve(desert: Desert, *, method: str = "track", control: Control | None = None) -> Solution:
    return choose(METHODS, method)(desert, control or Control(DEFAULT_SECONDS))
