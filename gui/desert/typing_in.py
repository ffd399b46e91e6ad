"""Maps and moves typed into a dialog. A text stays in its dialog until it has been taken in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from gui.desert import intake
from gui.shell.tab import Loaded, PuzzleTab
from gui.widgets.actions import action
from gui.widgets.text_dialog import ask_for_text
from solvers import Control
from solvers.desert import Desert

Load = Callable[[str, Desert, Control], Loaded[intake.Content]]


class TypingIn(QObject):
    def __init__(self, tab: PuzzleTab, desert: Callable[[], Desert]) -> None:
        super().__init__(tab)
        self._tab, self._desert = tab, desert
        self._moves = self._faulty_map = ""
        self.moves_action = action(
            tab, self.tr("Check &Moves…"), self._ask_for_moves, "Ctrl+K", icon="good"
        )
        self.map_action = action(tab, self.tr("Edit as Te&xt…"), self._ask_for_map, "Ctrl+T")

    def _ask_for_moves(self) -> None:
        remark = self.tr(
            "Moves for this map, like D+0 L+5 U-1, or in compact notation, like RXL RRXLL."
        )
        text = ask_for_text(
            self._tab, self.tr("Check Moves"), remark, self._moves, self.tr("Check")
        )
        if text is not None:
            self._moves = text
            self._take(intake.load_moves, text)

    def _ask_for_map(self) -> None:
        remark = self.tr("A row a line: . is dry, 1 to 9 are wells, S is the start and E the end.")
        shown = self._faulty_map or str(self._desert())
        text = ask_for_text(self._tab, self.tr("Edit as Text"), remark, shown, self.tr("Use"))
        self._faulty_map = text or ""
        if text is not None:
            self._take(intake.load, text)

    def _take(self, load: Load, text: str) -> None:
        work = partial(load, text, self._desert())
        self._tab.notice.hide()
        self._tab.loading.start(self.tr("Reading"), lambda job: work(job.control), self._taken)

    def _taken(self, loaded: Loaded[intake.Content]) -> None:
        if loaded.is_input:
            self._faulty_map = ""
        if loaded.notes:
            self._tab.notice.say("info", " ".join(loaded.notes))
        self._tab.adopt(loaded, undoable=True)
