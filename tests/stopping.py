from solvers import Control


class StopsAfter(Control):
    """A control that runs out after so many looks at it, so that no test depends on a clock."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    @property
    def stopped(self):
        self.looks -= 1
        return self.looks < 0

    def within(self, seconds):
        return self
