"""The Network tab."""

from collections.abc import Sequence
from typing import Any

from gui.network.editor import NetworkEditor
from gui.network.scene import drawing_of, scene_of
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
from solvers.network import Solution, read, report, solve
from solvers.network.explaining import explanation
from solvers.network.methods import METHODS
from solvers.network.reading import looks_like
from solvers.text.reading import with_plain_line_ends


class NetworkTab(PuzzleTab):
    key = "network"
    canvas: GraphView
    live_delay_ms = 250

    def __init__(self, runner: JobRunner) -> None:
        super().__init__(runner)
        self.title = self.tr("Network")
        self.rules = self.tr("Follow the instructions until every ghost stands on a Z.")
        self.file_filter = self.tr("Networks (*.txt *.in *.md)")
        self.samples = bundled_samples(self.key, {"personal": self.tr("Personal-style input")})
        self.solution: Solution | None = None
        self.editor = NetworkEditor()
        self.canvas = GraphView(self.tr("Network graph"))
        self.playback = PlaybackBar(self.tr("Step"))
        self.picker = MethodPicker(METHODS, 30)
        self.figures = Figure(self.tr("Part 1")), Figure(self.tr("Part 2"))
        self.explanation = label()
        right = column(*self.figures, self.explanation, None)
        self.arrange(column(self.editor, self.solve_section()), [self.canvas], right, 270, 330)
        self.editor.edited.connect(self.question_changed)
        self.editor.edited.connect(self.edited)
        self.editor.modificationChanged.connect(self.edited)
        self.editor.undoAvailable.connect(self.refresh_history)
        self.editor.redoAvailable.connect(self.refresh_history)
        self.editor.handed_over.connect(self.handed_over)

    @property
    def modified(self) -> bool:
        return self.editor.document().isModified()

    def set_modified(self, modified: bool) -> None:
        self.editor.document().setModified(modified)

    def undo(self) -> None:
        self.editor.undo()

    def redo(self) -> None:
        self.editor.redo()

    def can_undo_and_redo(self) -> tuple[bool, bool]:
        document = self.editor.document()
        return document.isUndoAvailable(), document.isRedoAvailable()

    def recognise(self, text: str) -> Likeness:
        return Likeness.CLEAR if looks_like(text) else Likeness.NONE

    def load(self, text: str, control: Control) -> Loaded[Any]:
        return Loaded(with_plain_line_ends(text), read(text).notes)

    def adopt(self, loaded: Loaded[Any], *, undoable: bool) -> None:
        (self.editor.replace_all if undoable else self.editor.load)(loaded.content)

    def blank(self) -> Loaded[Any]:
        return Loaded("")

    def text(self) -> str:
        return self.editor.text()

    def solve(self) -> None:
        text, method, ends = self.text(), self.picker.method, ("AAA", "ZZZ")

        def work(job: Job) -> tuple[Solution, Scene, str]:
            network = read(text).puzzle
            solution = solve(network, method=method, control=job.control)
            drawing = drawing_of(network, ends, Control())
            return (
                solution,
                scene_of(network, drawing, ends, solution.part1.steps),
                explanation(solution),
            )

        self.solving.start(
            self.tr("Solving"), work, self._solved, time_limit=self.picker.time_limit
        )

    def clear_answer(self) -> None:
        self.solution = None
        for figure in self.figures:
            figure.set_value("")
        self.explanation.clear()
        self.canvas.show_scene(Scene())

    def exports(self) -> Sequence[Export]:
        solution = self.solution
        prepare = (lambda: Payload(lambda _control: report(solution))) if solution else None
        return [Export(self.tr("&Answers…"), "-answers.txt", prepare)]

    def _solved(self, result: tuple[Solution, Scene, str]) -> None:
        self.solution, scene, text = result
        for figure, answer in zip(
            self.figures, (self.solution.part1, self.solution.part2), strict=True
        ):
            figure.set_value(answer.status if answer.steps is None else answer.steps)
        self.explanation.setText(text)
        self.canvas.show_scene(scene)
