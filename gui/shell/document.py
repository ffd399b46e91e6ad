"""A tab's input as a file: its name, saving it, and asking before it is lost."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gui.shell import dialogs
from gui.shell.settings import Settings
from gui.shell.tab import PuzzleTab
from solvers.language import quoted
from solvers.text.files import reason_for, replacing


class Document(QObject):
    changed = Signal()
    restored = Signal()

    def __init__(self, tab: PuzzleTab, settings: Settings) -> None:
        super().__init__(tab)
        self.tab, self._settings = tab, settings
        self.name = ""
        self.path: Path | None = None
        self.encoding = "utf-8"
        self.lossy = False
        tab.edited.connect(self.changed)

    @property
    def stem(self) -> str:
        """A start for the names of new files."""
        return self.path.stem if self.path else "-".join(self.name.lower().split())

    def become(
        self, name: str, path: Path | None = None, encoding: str = "utf-8", *, lossy: bool = False
    ) -> None:
        self.name, self.path, self.encoding, self.lossy = name, path, encoding, lossy
        if path:
            self._settings.remember_file(path)
        self.changed.emit()

    def may_discard(self) -> bool:
        """Whether the input may go: it is saved, or the user has just saved or let go of it."""
        if not self.tab.modified:
            return True
        choice = dialogs.ask(
            self.tab,
            self.tr("Save the changes to {name}?").format(name=quoted(self.name, 80)),
            self.tr("If you do not, they will be lost."),
            [self.tr("&Save"), self.tr("&Discard")],
        )
        return self.save() if choice == 0 else choice == 1

    def save(self) -> bool:
        return self._write(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        stem = f"{self.stem}-plain" if self.lossy and self.path else self.stem
        folder = self.path.parent if self.path else self._settings.folder
        path = dialogs.file_to_write(self.tab, self.tr("Save As"), folder / f"{stem}.txt")
        return path is not None and self._write(path)

    def _write(self, path: Path) -> bool:
        name = quoted(path.name, 80)
        if self.lossy and self.path and path.resolve() == self.path.resolve():
            choice = dialogs.ask(
                self.tab,
                self.tr("{name} holds more than Dunewalk would write back.").format(name=name),
                self.tr(
                    "Replacing it keeps only the puzzle, and drops the rest: titles, comments, "
                    "other columns, flags, moves or layout."
                ),
                [self.tr("Save a &Copy…"), self.tr("&Replace It")],
            )
            if choice != 1:
                return choice == 0 and self.save_as()
        data, encoding = self._encoded(self.encoding if path == self.path else "utf-8")
        try:
            with replacing(path) as file:
                file.write(data)
        except OSError as error:
            message = self.tr("{name} was not saved: {reason}. Nothing on disk has changed.")
            self.tab.warn(message.format(name=name, reason=reason_for(error)))
            return False
        self.tab.set_modified(False)
        self.tab.notice.hide()
        self.become(path.name, path, encoding)
        return True

    def _encoded(self, encoding: str) -> tuple[bytes, str]:
        """A file keeps its encoding, unless the text has outgrown it."""
        text = self.tab.text()
        try:
            return text.encode(encoding), encoding
        except (UnicodeError, LookupError):
            return text.encode(errors="replace"), "utf-8"
