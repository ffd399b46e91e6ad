"""The Desert tab."""

from collections.abc import Sequence
from typing import Any

from gui.desert.drawing.canvas import MapCanvas
from gui.desert.drawing.trail import Trail
from gui.desert.editing.editor import MapEditor
from gui.desert.editing.panel import ToolPanel
from gui.desert.editing.size_dialog import SizeDialog
from gui.shell.exports import Export, Payload
from gui.shell.jobs import JobRunner
from gui.shell.tab import Likeness, Loaded, PuzzleTab, bundled_samples
from gui.widgets.building import column, label
from gui.widgets.figure import Figure
from gui.widgets.method_picker import MethodPicker
from gui.widgets.playback_bar import PlaybackBar
from solvers import Control
from solvers.desert import Solution, read, report, solve
from solvers.desert.editing import blank
from solvers.desert.methods import DEFAULT_SECONDS, METHODS
from solvers.desert.text.reading import looks_like
from solvers.desert.text.report import attempt_bytes, verdict


class DesertTab(PuzzleTab):
    key = "desert"
    canvas: MapCanvas

    def __init__(self, runner: JobRunner) -> None:
        super().__init__(runner)
        self.title = self.tr("Desert")
        self.rules = self.tr("Walk from S to E on cached water.")
        self.file_filter = self.tr("Maps (*.txt *.csv *.tsv *.md)")
        self.samples = bundled_samples(self.key, {"non-trivial": self.tr("Non-trivial example")})
        self.solution: Solution | None = None
        self.editor = MapEditor(self.undo_stack)
        self.canvas = MapCanvas(self.editor.desert)
        self.playback = PlaybackBar(self.tr("Move"))
        self.tools = ToolPanel(self.editor, self.canvas)
        self.canvas.input = self.tools.input
        self.picker = MethodPicker(METHODS, DEFAULT_SECONDS)
        self.figure, self.verdict = Figure(self.tr("Moves")), label()
        left = column(self.tools, self.solve_section(), None)
        self.arrange(left, [self.canvas], column(self.figure, self.verdict, None), 250)
        self.editor.changed.connect(self._map_changed)
        self.playback.player.moved.connect(self._show_position)

    def recognise(self, text: str) -> Likeness:
        return Likeness.CLEAR if looks_like(text) else Likeness.NONE

    def load(self, text: str, control: Control) -> Loaded[Any]:
        reading = read(text)
        return Loaded(reading.puzzle, reading.notes, text.split() != list(reading.puzzle.rows))

    def adopt(self, loaded: Loaded[Any], *, undoable: bool) -> None:
        (self.editor.commit if undoable else self.editor.reset)(loaded.content)

    def blank(self) -> Loaded[Any] | None:
        size = SizeDialog(self, self.tr("New Map"), "", (9, 14)).ask()
        return Loaded(blank(*size)) if size else None

    def text(self) -> str:
        return str(self.editor.desert)

    def solve(self) -> None:
        desert, method = self.editor.desert, self.picker.method
        self.solving.start(
            self.tr("Solving"),
            lambda job: solve(desert, method=method, control=job.control),
            self._solved,
            time_limit=self.picker.time_limit,
        )

    def exports(self) -> Sequence[Export]:
        solution = self.solution

        def prepare() -> Payload:
            assert solution
            size = attempt_bytes(solution.route.desert, solution.moves)
            return Payload(lambda _control: report(solution), size)

        return [Export(self.tr("&Solution…"), "-solution.txt", prepare if solution else None)]

    def _map_changed(self) -> None:
        self.canvas.display(desert=self.editor.desert)
        self.question_changed()
        self.edited.emit()

    def clear_answer(self) -> None:
        self.solution = None
        self.figure.set_value("")
        self.verdict.clear()
        self.playback.player.load(0)
        self.canvas.display(route=None, position=None)

    def _solved(self, solution: Solution) -> None:
        self.solution = solution
        self.figure.set_value(solution.moves, self.tr("moves"))
        self.verdict.setText(verdict(solution))
        self.canvas.display(route=Trail.of(solution.route.position_after(solution.moves).crossings))
        self.playback.player.load(solution.moves)

    def _show_position(self) -> None:
        if self.solution:
            self.canvas.display(
                position=self.solution.route.position_after(self.playback.player.step)
            )
