"""From the line and column that an error names to a place in a text field."""

from PySide6.QtGui import QTextCursor, QTextDocument


def cursor_at(document: QTextDocument, line: int, column: int | None) -> QTextCursor | None:
    """Both count from 1. None if there is no such line; past its end means at its end."""
    block = document.findBlockByNumber(line - 1)
    if not block.isValid():
        return None
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + min(block.length(), column or 1) - 1)
    return cursor
