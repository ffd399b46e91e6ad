"""The menu bar. Its entries are the window's own, and those of the tab in front."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QPlainTextEdit

from gui.shell import help_dialogs
from gui.widgets.actions import action

if TYPE_CHECKING:
    from gui.shell.window import MainWindow

Entries = Sequence[QAction | QMenu | None]  # None is a separator
Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        act = partial(action, window)
        self.new = act(self.tr("&New"), window.new, Key.New, icon="new")
        self.open = act(self.tr("&Open…"), window.open, Key.Open, icon="open")
        self.save = act(self.tr("&Save"), lambda: window.document.save(), Key.Save, icon="save")
        self.export_solution = act(self.tr("Export the Answer…"), window.export_solution, "Ctrl+E")
        self.rules = act(self.tr("&Rules of This Puzzle"), window.show_rules, "F1", icon="help")
        self.recent = self._filled_on_show(self.tr("Open &Recent"), self._fill_recent)
        self.samples = self._filled_on_show(self.tr("&Samples"), self._fill_samples)
        self.exports = self._filled_on_show(self.tr("&Export"), self._fill_exports)
        self.exports.setToolTipsVisible(True)  # they say why an entry is greyed
        self._reopen = act(self.tr("Reopen with En&coding…"), window.reopen)
        self._clipboard = [
            act(self.tr("Cu&t"), self._cut, Key.Cut),
            act(self.tr("&Copy"), self._copy, Key.Copy, icon="copy"),
            act(self.tr("&Paste"), self._paste, Key.Paste),
        ]
        self._file: Entries = [
            *(self.new, self.open, self.recent, self._reopen, None, self.save),
            act(self.tr("Save &As…"), lambda: window.document.save_as(), "Ctrl+Shift+S"),
            *(self.exports, None),
            act(self.tr("&Quit"), window.close, "Ctrl+Q"),
        ]
        self._tabs = [
            act(document.tab.title, partial(window.bring_forward, document), f"Ctrl+{number}")
            for number, document in enumerate(window.documents, 1)
        ]
        self._themes = self._theme_menu()
        self._help = [
            self.rules,
            act(self.tr("&Keyboard Shortcuts"), self._show_shortcuts, "Ctrl+/"),
            act(self.tr("&About Dunewalk"), partial(help_dialogs.show_about, window)),
        ]
        self._menus = [QMenu(window) for _ in self._layout()]
        for menu in self._menus:
            window.menuBar().addMenu(menu)
        window.menuBar().insertMenu(self._menus[-1].menuAction(), self.samples)
        self._menus[0].aboutToShow.connect(self._refresh_file_menu)

    def refresh(self) -> None:
        for menu, (title, entries) in zip(self._menus, self._layout(), strict=True):
            menu.setTitle(title)
            menu.clear()
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                else:
                    menu.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)

    def _layout(self) -> list[tuple[str, Entries]]:
        tab = self._window.document.tab
        solving = tab.solve_action, tab.activity.stop_action, None, *tab.puzzle_entries()
        return [
            (self.tr("&File"), self._file),
            (self.tr("&Edit"), [*tab.history, None, *self._clipboard, None, *tab.edit_entries()]),
            (self.tr("&Puzzle"), solving),
            (self.tr("Play&back"), tab.playback.menu_actions),
            (self.tr("&View"), [*self._tabs, None, *tab.canvas.view_actions, None, self._themes]),
            (self.tr("&Help"), self._help),
        ]

    def _filled_on_show(self, title: str, fill: Callable[[], None]) -> QMenu:
        menu = QMenu(title, self._window)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(fill)
        return menu

    def _refresh_file_menu(self) -> None:
        self._reopen.setEnabled(self._window.document.origin.path is not None)
        self.recent.setEnabled(bool(self._window.settings.recent_files()))

    def _fill_recent(self) -> None:
        window = self._window
        for path in window.settings.recent_files():
            title = f"{path.name}  —  {path.parent}".replace("&", "&&")
            action(self.recent, title, partial(window.open_files, [path]))
        self.recent.addSeparator()
        action(self.recent, self.tr("&Clear the List"), window.settings.forget_files)

    def _fill_samples(self) -> None:
        window = self._window
        for sample in window.document.tab.samples:
            opening = partial(window.intake.open_sample, window.document, sample)
            action(self.samples, sample.title, opening)

    def _fill_exports(self) -> None:
        document = self._window.document
        keys = self.export_solution.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        for index, export in enumerate(document.tab.exports()):
            title = export.title if index else f"{export.title}\t{keys}"
            run = partial(self._window.exporter.export, document, export)
            entry = action(self.exports, title, run)
            entry.setToolTip(export.tip)
            entry.setEnabled(export.prepare is not None)

    def _theme_menu(self) -> QMenu:
        menu, group = QMenu(self.tr("&Theme"), self._window), QActionGroup(self)
        titles = {
            "system": self.tr("&System"),
            "light": self.tr("&Light"),
            "dark": self.tr("&Dark"),
        }
        for mode, title in titles.items():
            choose = partial(self._window.choose_theme, mode)
            group.addAction(action(menu, title, choose, checked=mode == self._window.theme_mode))
        return menu

    def _show_shortcuts(self) -> None:
        layout = [*self._layout()]
        layout[0] = layout[0][0], [*layout[0][1], self.export_solution]
        sections = [
            (title, [entry for entry in entries if isinstance(entry, QAction)])
            for title, entries in layout
        ]
        help_dialogs.show_shortcuts(self._window, sections, self._window.document.tab.gestures)

    def _cut(self) -> None:
        if field := _focused_text_field():
            field.cut()

    def _copy(self) -> None:
        if field := _focused_text_field():
            field.copy()
        else:
            QGuiApplication.clipboard().setText(self._window.document.tab.text())
            self._window.statusBar().showMessage(self.tr("Copied the puzzle as text."), 3000)

    def _paste(self) -> None:
        if field := _focused_text_field():
            field.paste()
        elif data := QGuiApplication.clipboard().mimeData():
            self._window.intake.take(self._window.document, data)


def _focused_text_field() -> QLineEdit | QPlainTextEdit | None:
    focused = QApplication.focusWidget()
    if isinstance(focused, QLineEdit | QPlainTextEdit) and not focused.isReadOnly():
        return focused
    return None
