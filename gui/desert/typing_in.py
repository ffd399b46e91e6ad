"""Maps and moves typed into a dialog. It comes back for as long as the text has a fault."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from gui.desert import intake
from gui.shell.tab import Loaded, PuzzleTab
from gui.widgets.actions import action
from gui.widgets.text_dialog import Prompt, ask_for_text
from solvers import Control, InputError
from solvers.desert import Desert

Load = Callable[[str, Desert, Control], Loaded[intake.Content]]


class TypingIn(QObject):
    def __init__(self, tab: PuzzleTab, desert: Callable[[], Desert]) -> None:
        super().__init__(tab)
        self._tab, self._desert = tab, desert
        self._moves = ""
        self.moves_action = action(
            tab, self.tr("Check &Moves…"), self._ask_for_moves, "Ctrl+K", icon="good"
        )
        self.map_action = action(tab, self.tr("Edit as Te&xt…"), self._ask_for_map, "Ctrl+T")

    def _ask_for_moves(self) -> None:
        remark = self.tr(
            "Moves for this map, like D+0 L+5 U-1, or in compact notation, like RXL RRXLL."
        )
        self._ask(
            Prompt(self.tr("Check Moves"), remark, self.tr("Check")), intake.load_moves, self._moves
        )

    def _ask_for_map(self) -> None:
        remark = self.tr("A row a line: . is dry, 1 to 9 are wells, S is the start and E the end.")
        self._ask(
            Prompt(self.tr("Edit as Text"), remark, self.tr("Use")),
            intake.load,
            str(self._desert()),
        )

    def _ask(self, prompt: Prompt, load: Load, draft: str, fault: InputError | None = None) -> None:
        def failed(error: Exception) -> None:
            if isinstance(error, InputError):
                self._ask(prompt, load, text, error)
            else:
                self._tab.loading.report(error)

        typed = ask_for_text(self._tab, prompt, draft, fault)
        if typed is not None:
            text, desert = typed, self._desert()
            self._moves = text if load is intake.load_moves else self._moves
            self._tab.notice.hide()
            self._tab.loading.start(
                self.tr("Reading"),
                lambda job: load(text, desert, job.control),
                self._taken,
                on_failure=failed,
            )

    def _taken(self, loaded: Loaded[intake.Content]) -> None:
        if loaded.notes:
            self._tab.notice.say("info", " ".join(loaded.notes))
        self._tab.adopt(loaded, undoable=True)
