"""A tab's input as a file: its name, saving it, and asking before it is lost."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gui.shell import dialogs
from gui.shell.origin import Origin, stamp_of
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
        self.origin = Origin("")
        tab.edited.connect(self.changed)

    @property
    def stem(self) -> str:
        """A start for the names of new files."""
        path = self.origin.path
        return path.stem if path else "-".join(self.origin.name.lower().split())

    def become(self, origin: Origin, *, modified: bool = False) -> None:
        self.origin = origin
        self.tab.set_modified(modified)
        if origin.path:
            self._settings.remember_file(origin.path)
        self.changed.emit()

    @property
    def at_risk(self) -> bool:
        return self.tab.modified or self.tab.unfinished() is not None

    def may_discard(self) -> bool:
        """Whether the input may go: it is saved, or the user has just saved or let go of it."""
        unfinished = self.tab.unfinished()
        if unfinished and dialogs.ask(self.tab, *unfinished, [self.tr("&Leave It")]) is None:
            return False
        if not self.tab.modified:
            return True
        choice = dialogs.ask(
            self.tab,
            self.tr("Save the changes to {name}?").format(name=quoted(self.origin.name, 80)),
            self.tr("If you do not, they will be lost."),
            [self.tr("&Save"), self.tr("&Discard")],
        )
        return self.save() if choice == 0 else choice == 1

    def save(self) -> bool:
        return self._write(self.origin.path) if self.origin.path else self.save_as()

    def save_as(self) -> bool:
        own, stem = self.origin.path, self.stem
        if own and self._objection(own):
            stem += "-plain" if self.origin.losses else "-copy"
        folder = own.parent if own else self._settings.folder
        path = dialogs.file_to_write(self.tab, self.tr("Save As"), folder / f"{stem}.txt")
        return path is not None and self._write(path)

    def _objection(self, path: Path) -> tuple[str, str] | None:
        """What would be lost by writing over this file, if it is the document's own."""
        origin, name = self.origin, quoted(path.name, 80)
        if not origin.path or path.resolve() != origin.path.resolve():
            return None
        if stamp_of(path) not in ("", origin.stamp):
            return (
                self.tr("{name} has changed on disk since Dunewalk read it.").format(name=name),
                self.tr("Replacing it drops those changes."),
            )
        if origin.losses:
            return (
                self.tr("{name} holds more than Dunewalk would write back.").format(name=name),
                self.tr("Replacing it drops {losses}.").format(losses="; ".join(origin.losses)),
            )
        return None

    def _write(self, path: Path) -> bool:
        if objection := self._objection(path):
            choices = self.tr("Save a &Copy…"), self.tr("&Replace It")
            if (choice := dialogs.ask(self.tab, *objection, choices)) != 1:
                return choice == 0 and self.save_as()
        data, encoding = self._encoded(
            self.origin.encoding if path == self.origin.path else "utf-8"
        )
        try:
            with replacing(path) as file:
                file.write(data)
        except OSError as error:
            message = self.tr("{name} was not saved: {reason}. Nothing on disk has changed.")
            self.tab.warn(message.format(name=quoted(path.name, 80), reason=reason_for(error)))
            return False
        self.tab.notice.hide()
        self.become(Origin(path.name, path, encoding, stamp=stamp_of(path)))
        return True

    def _encoded(self, encoding: str) -> tuple[bytes, str]:
        """A file keeps its encoding, unless the text has outgrown it."""
        text = self.tab.text()
        try:
            return text.encode(encoding), encoding
        except (UnicodeError, LookupError):
            return text.encode(errors="replace"), "utf-8"
