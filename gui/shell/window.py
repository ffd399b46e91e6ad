"""The main window. It knows one tab interface, and no puzzle by name."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFrame, QMainWindow, QMenu, QStackedWidget, QTabBar, QToolButton

from gui.shell import dialogs
from gui.shell.document import Document
from gui.shell.drafts import Drafts
from gui.shell.encodings import ask_for_encoding
from gui.shell.exporter import Exporter
from gui.shell.field_keys import MenusFirst
from gui.shell.intake import Intake
from gui.shell.jobs import JobRunner
from gui.shell.menus import Menus
from gui.shell.settings import Settings
from gui.shell.tab import PuzzleTab
from gui.widgets.actions import plain_title, tool_button
from gui.widgets.building import column, described, fixed_height, frame, label, row
from gui.widgets.icons import icon, refresh_icons, set_icon
from gui.widgets.theme import apply_theme

_FIRST_SIZE = QSize(1280, 720)


class MainWindow(QMainWindow):
    def __init__(self, kinds: Sequence[Callable[[JobRunner], PuzzleTab]]) -> None:
        super().__init__()
        self.settings = Settings(self)
        apply_theme(self.theme_mode)
        self.runner = JobRunner(self)
        self.documents = [Document(kind(self.runner), self.settings) for kind in kinds]
        self.intake = Intake(self.documents, self)
        self.drafts = Drafts(self.documents, self)
        self.exporter = Exporter(self.settings, self)
        self.tab_bar = QTabBar(expanding=False, usesScrollButtons=False)
        self.tab_bar.setObjectName("puzzles")
        self.tab_bar.setAccessibleName(self.tr("Puzzles"))
        self._pages, self._activities = QStackedWidget(), QStackedWidget()
        self._pointed = label(role="muted", wrap=False)
        for document in self.documents:
            self._add(document)
        self.menus = Menus(self)
        self.setCentralWidget(frame(column(self._header(), self._pages, spacing=0)))
        self._pointed.setContentsMargins(8, 0, 0, 0)
        self._pointed.setMinimumWidth(1)
        self._activities.setFixedHeight(self.fontMetrics().height() + 8)
        self.statusBar().addWidget(self._pointed, 1)
        self.statusBar().addPermanentWidget(self._activities)
        self.statusBar().setSizeGripEnabled(False)
        self.setAcceptDrops(True)
        MenusFirst(self)
        self.tab_bar.currentChanged.connect(self._tab_changed)
        self.intake.arrived.connect(self.bring_forward)
        self.intake.encoding_wanted.connect(self._open_with_encoding)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self._restore()

    @property
    def document(self) -> Document:
        """The document of the tab in front."""
        return self.documents[self.tab_bar.currentIndex()]

    @property
    def theme_mode(self) -> str:
        mode = self.settings.text("theme")
        return mode if mode in ("light", "dark") else "system"

    @property
    def idle(self) -> bool:
        """Whether no job runs, and none is about to."""
        return self.runner.idle and not any(each.tab.solve_pending for each in self.documents)

    def start(self, paths: Sequence[Path] = ()) -> None:
        """Fill each tab with its first sample, bring back unsaved work, and open the files."""
        for document in self.documents:
            self.intake.open_sample_now(document, document.tab.samples[0])
        self.drafts.restore(then=lambda: self.open_files(paths))

    def welcome(self) -> None:
        """On the very first start, each tab begins with its rules."""
        if self.settings.state("window").isEmpty():
            for document in self.documents:
                document.tab.notice.say("info", document.tab.rules)

    def bring_forward(self, document: Document) -> None:
        self.tab_bar.setCurrentIndex(self.documents.index(document))

    def new(self) -> None:
        self.intake.new(self.document)

    def open(self) -> None:
        kinds = self.document.tab.file_filter
        if path := dialogs.file_to_open(self, self.tr("Open"), self.settings.folder, kinds):
            self.open_files([path])

    def open_files(self, paths: Sequence[Path]) -> None:
        self.intake.open_files(self.document, paths)

    def reopen(self) -> None:
        if self.document.origin.path:
            self._open_with_encoding(self.document.origin.path)

    def export_solution(self) -> None:
        self.exporter.export(self.document, self.document.tab.exports()[0])

    def show_rules(self) -> None:
        self.document.tab.notice.say("info", self.document.tab.rules)

    def choose_theme(self, mode: str) -> None:
        self.settings.put("theme", mode)
        self._apply_theme()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.intake.take(self.document, event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if any(document.tab.writing.busy for document in self.documents):
            question, detail = (
                self.tr("An export is still being written."),
                self.tr("Closing stops it, and leaves no file."),
            )
            if dialogs.ask(self, question, detail, [self.tr("&Close Anyway")]) is None:
                event.ignore()
                return
        for document in self.documents:
            if document.at_risk:
                self.bring_forward(document)
            if not document.may_discard():
                event.ignore()
                return
        self._remember()
        self.hide()
        self.runner.close()
        self.drafts.close()

    def _add(self, document: Document) -> None:
        tab = document.tab
        tab.refresh_history()
        self._pages.addWidget(tab)
        self._activities.addWidget(frame(row(None, tab.activity)))
        self.tab_bar.addTab(icon(tab.key), tab.title)
        tab.canvas.pointed.connect(self._pointed.setText)
        tab.handed_over.connect(lambda data: self.intake.take(document, data))
        tab.sample_wanted.connect(lambda sample: self.intake.open_sample(document, sample))
        document.restored.connect(lambda: self.bring_forward(document))
        document.changed.connect(self._show_titles)

    def _header(self) -> QFrame:
        menus = self.menus
        samples = self._menu_button(menus.samples, "dice", self.tr("Open a sample puzzle"))
        exports = self._menu_button(menus.exports, "export", self.tr("Save the answer as a file"))
        rules = tool_button(menus.rules, text=True)
        menus.rules.setIconText(self.tr("Rules"))
        files = (tool_button(entry, text=True) for entry in (menus.new, menus.open, menus.save))
        layout = row(self.tab_bar, None, samples, *files, exports, rules)
        layout.setContentsMargins(4, 0, 8, 0)
        return fixed_height(frame(layout, "header"))

    def _menu_button(self, menu: QMenu, icon_name: str, tip: str) -> QToolButton:
        button = described(QToolButton(), plain_title(menu.menuAction()), tip)
        button.setText(button.accessibleName())
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setIconSize(QSize(18, 18))
        button.setMenu(menu)
        # The menu takes the event that says the pointer has left, and the button would stay lit.
        menu.aboutToHide.connect(
            lambda: button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        )
        set_icon(button, icon_name)
        return button

    def _tab_changed(self) -> None:
        for document in self.documents:
            document.tab.playback.player.pause()
        self._pages.setCurrentIndex(self.tab_bar.currentIndex())
        self._activities.setCurrentIndex(self.tab_bar.currentIndex())
        self._pointed.clear()
        self.menus.refresh()
        self._show_titles()
        if not self.tab_bar.hasFocus():
            self.document.tab.canvas.setFocus()

    def _show_titles(self) -> None:
        document = self.document
        self.setWindowTitle(f"{document.origin.name.replace('[*]', '[*][*]')}[*] — Dunewalk")
        self.setWindowModified(document.tab.modified)
        for index, each in enumerate(self.documents):
            self.tab_bar.setTabText(index, each.tab.title + (" •" if each.tab.modified else ""))
            self.tab_bar.setTabToolTip(index, each.tab.rules.partition(". ")[0] + ".")

    def _open_with_encoding(self, path: Path) -> None:
        if encoding := ask_for_encoding(self, self.document.origin.encoding):
            self.intake.open_file(self.document, path, encoding)

    def _apply_theme(self) -> None:
        apply_theme(self.theme_mode)
        refresh_icons(self)
        for index, document in enumerate(self.documents):
            self.tab_bar.setTabIcon(index, icon(document.tab.key))

    def _restore(self) -> None:
        if not self.restoreGeometry(self.settings.state("window")):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        for document in self.documents:
            document.tab.splitter.restoreState(self.settings.state(f"panes/{document.tab.key}"))
            if self.settings.text("tab") == document.tab.key:
                self.bring_forward(document)
        self._tab_changed()

    def _remember(self) -> None:
        self.settings.put("window", self.saveGeometry())
        self.settings.put("tab", self.document.tab.key)
        for document in self.documents:
            self.settings.put(f"panes/{document.tab.key}", document.tab.splitter.saveState())
        self.settings.flush()
