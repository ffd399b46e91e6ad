"""A dialog for typing or pasting a longer text."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from gui.widgets.building import column, described, label
from gui.widgets.theme import fixed_font


def ask_for_text(parent: QWidget, title: str, remark: str, text: str, verb: str) -> str | None:
    dialog, field = QDialog(parent), described(QPlainTextEdit(text), title)
    dialog.setWindowTitle(title)
    field.setFont(fixed_font())
    field.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    field.setTabChangesFocus(True)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setShortcut("Ctrl+Return")
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(label(remark, "muted"), field, buttons, spacing=10, margin=14))
    dialog.resize(520, 420)
    typed = field.toPlainText() if dialog.exec() else None
    dialog.deleteLater()
    return typed
