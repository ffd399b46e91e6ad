"""A dialog for typing or pasting a longer text."""

from typing import NamedTuple

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from gui.widgets.building import column, described, label
from gui.widgets.text_places import cursor_at
from gui.widgets.theme import fixed_font
from solvers import InputError


class Prompt(NamedTuple):
    title: str
    remark: str
    verb: str  # on the button that accepts


def ask_for_text(
    parent: QWidget, prompt: Prompt, text: str, fault: InputError | None
) -> str | None:
    title, remark, verb = prompt
    dialog, field = QDialog(parent), described(QPlainTextEdit(text), title)
    dialog.setWindowTitle(title)
    field.setFont(fixed_font())
    field.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    field.setTabChangesFocus(True)
    message = label(str(fault or ""), "bad")
    if fault and (cursor := cursor_at(field.document(), fault.line or 1, fault.column)):
        field.setTextCursor(cursor)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setShortcut("Ctrl+Return")
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(label(remark, "muted"), field, message, buttons, spacing=10, margin=14))
    dialog.resize(520, 420)
    typed = field.toPlainText() if dialog.exec() else None
    dialog.deleteLater()
    return typed
