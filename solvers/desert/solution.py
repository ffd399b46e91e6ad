"""What a method returns, and what it tells while it works."""

from dataclasses import dataclass

from solvers.desert.routes.route import Route


@dataclass(frozen=True)
class Solution:
    """A winning route, and a number of moves that no winning route on its map goes below."""

    route: Route
    lower_bound: int

    @property
    def moves(self) -> int:
        return self.route.length

    @property
    def proved(self) -> bool:
        """Whether the route is known to be a shortest one."""
        return self.moves == self.lower_bound
