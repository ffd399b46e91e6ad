"""Runs a desert method for the window: a first answer at once, then a search in a child."""

import time
from collections.abc import Callable
from functools import partial

from gui.shell.jobs import Job
from solvers import Stopped
from solvers.desert import Desert, Solution, solve
from solvers.desert.relay import News, run_method
from solvers.isolation import run_isolated

_FIRST_ANSWER_SECONDS = 0.02
_PAUSE_SECONDS = 0.15  # a stroke that goes on cancels the job before it costs a process


def search(desert: Desert, method: str, on_news: Callable[[News], None], job: Job) -> None:
    """The work of a job. All that it finds goes to `on_news`, on the UI thread."""
    best: Solution | None = None

    def relay(news: News) -> None:
        nonlocal best
        if isinstance(news, Solution):
            if best and news.moves > best.moves:
                return  # the child has yet to catch up with the first answer
            best = news
        job.post(on_news, news)

    if method != "explore":
        quick = "doubling" if method == "doubling" else "track"
        relay(solve(desert, method=quick, control=job.control.within(_FIRST_ANSWER_SECONDS)))
        if method == "doubling" or (best and best.proved):
            return
    time.sleep(_PAUSE_SECONDS)
    if not job.control.stopped:
        run_isolated(partial(run_method, desert, method), job.control, relay)
    if best is None:
        raise Stopped
