"""The questions that the shell asks."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget


def ask(parent: QWidget, question: str, detail: str, choices: Sequence[str]) -> int | None:
    """The index of the user's choice, of which the first is the default; None for Cancel."""
    box = QMessageBox(parent)
    box.setWindowTitle("Dunewalk")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{question}\n\n{detail}")
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    chosen = next((i for i, button in enumerate(buttons) if button is box.clickedButton()), None)
    box.deleteLater()
    return chosen


def file_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    everything = QCoreApplication.translate("Dialogs", "All files (*)")
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), f"{everything};;{kinds}")
    return Path(name) if name else None


def file_to_write(parent: QWidget, title: str, suggestion: Path) -> Path | None:
    """The dialog itself adds a missing suffix, so that it asks before replacing that file."""
    dialog = QFileDialog(parent, title, str(suggestion))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix.removeprefix("."))
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
