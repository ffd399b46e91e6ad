"""The Ladder tab."""

from collections.abc import Sequence
from typing import Any

from gui.ladder.lexicon import Lexicon
from gui.ladder.scene import scene_of
from gui.ladder.word_panel import WordPanel
from gui.shell.exports import Export, Payload
from gui.shell.jobs import Job, JobRunner
from gui.shell.tab import Likeness, Loaded, PuzzleTab, bundled_samples
from gui.widgets.building import column, label
from gui.widgets.figure import Figure
from gui.widgets.graph.scene import Scene
from gui.widgets.graph.view import GraphView
from gui.widgets.method_picker import MethodPicker
from gui.widgets.playback_bar import PlaybackBar
from solvers import Control
from solvers.ladder import Solution, WordList, read, report, solve
from solvers.ladder.methods import METHODS
from solvers.ladder.reports import summary


class LadderTab(PuzzleTab):
    key = "ladder"
    canvas: GraphView

    def __init__(self, runner: JobRunner) -> None:
        super().__init__(runner)
        self.title = self.tr("Ladder")
        self.rules = self.tr("Change one letter at a time.")
        self.file_filter = self.tr("Word lists (*.txt *.dic *.dat *.csv *.tsv *.json)")
        self.samples = bundled_samples(
            self.key, {"four-letter-words": self.tr("Four-letter words")}
        )
        self.solution: Solution | None = None
        self.words = WordPanel(self.undo_stack, self.add_lane(), self.add_lane(watched=False))
        self.canvas = GraphView(self.tr("Word graph"))
        self.playback = PlaybackBar(self.tr("Step"))
        self.picker = MethodPicker(METHODS, 30)
        self.figure, self.verdict = Figure(self.tr("Steps")), label()
        right = column(self.figure, self.verdict, None)
        self.arrange(column(self.words, self.solve_section()), [self.canvas], right, 250, 330)
        self.words.changed.connect(self.question_changed)
        self.words.changed.connect(self.edited)

    def recognise(self, text: str) -> Likeness:
        return Likeness.POSSIBLE if any(map(str.isalnum, text[:4096])) else Likeness.NONE

    def load(self, text: str, control: Control) -> Loaded[Any]:
        reading = read(text, control=control)
        return Loaded(Lexicon.of(reading), reading.notes, bool(reading.losses))

    def adopt(self, loaded: Loaded[Any], *, undoable: bool) -> None:
        (self.words.commit if undoable else self.words.reset)(loaded.content)

    def blank(self) -> Loaded[Any]:
        return Loaded(Lexicon(WordList()))

    def text(self) -> str:
        return self.words.lexicon.text()

    def solve(self) -> None:
        words, method = self.words.lexicon.words, self.picker.method

        def work(job: Job) -> tuple[Solution, Scene]:
            solution = solve(words, method=method, control=job.control)
            return solution, scene_of(words, solution.path, (), True, Control())

        self.solving.start(
            self.tr("Solving"), work, self._solved, time_limit=self.picker.time_limit
        )

    def clear_answer(self) -> None:
        self.solution = None
        self.figure.set_value("")
        self.verdict.clear()
        self.canvas.show_scene(Scene())

    def exports(self) -> Sequence[Export]:
        solution = self.solution
        prepare = (lambda: Payload(lambda _control: report(solution))) if solution else None
        return [Export(self.tr("&Ladder…"), "-ladder.txt", prepare)]

    def _solved(self, result: tuple[Solution, Scene]) -> None:
        self.solution, scene = result
        self.figure.set_value(self.solution.steps, self.tr("steps"))
        self.verdict.setText(summary(self.solution))
        self.canvas.show_scene(scene)
