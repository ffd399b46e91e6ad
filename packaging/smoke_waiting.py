"""How the smoke test waits, and how it fails."""

import time
from collections.abc import Callable

PATIENCE_SECONDS = 120  # catches a hang, and measures no speed


class SmokeFailure(Exception):
    """The packaged app did not do what a user would expect."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise SmokeFailure(complaint)


def happens(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


def wait_for(what: str, condition: Callable[[], object]) -> None:
    require(happens(condition, PATIENCE_SECONDS), f"Waited in vain for {what}.")
