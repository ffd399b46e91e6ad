"""The network's text, with line numbers, colouring, and an error marked where it is."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QMimeData, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextOption,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from gui.widgets.building import described
from gui.widgets.text_places import cursor_at
from gui.widgets.theme import fixed_font, theme
from solvers import InputError

_SLICE = 60_000  # characters laid out at a time, so that a large file stalls nothing
_LONGEST_SHOWN = 40_000_000
# Brackets stay plain: of two coloured spans that touch, Qt draws only the first.
_TOKENS = re.compile(
    r"(?P<faint>(?:#|//).*)|(?P<accent>^\s*[LRlr]+\s*$)|(?P<good>\w*[Aa]\b)|(?P<water>\w*[Zz]\b)|\w+"
)
_LONGEST_COLOURED = 2000


class NetworkEditor(QPlainTextEdit):
    edited = Signal()
    handed_over = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.error: InputError | None = None
        self._source: str | None = ""  # the text, for as long as it has not been edited
        self._shown = 0
        self._filling = False
        self._found_line: int | None = None
        self._gutter = _Gutter(self)
        self._filler = QTimer(self, interval=1)
        self._filler.timeout.connect(self._fill)
        tip = self.tr("A line of L and R, then nodes such as AAA = (BBB, CCC)")
        described(self, self.tr("Network text"), tip)
        self.setPlaceholderText("LR\n\nAAA = (BBB, ZZZ)\nBBB = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)")
        self.setFont(fixed_font())
        self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._text_changed)
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(lambda *_: self._gutter.update())
        self.verticalScrollBar().valueChanged.connect(self._colour)

    def text(self) -> str:
        return self.toPlainText() if self._source is None else self._source

    def load(self, text: str) -> None:
        """Begin afresh with this text. A long one appears in slices, and is locked till then."""
        self._filling = True
        self.setUndoRedoEnabled(False)
        self.clear()
        self._source, self._shown, self.error, self._found_line = text, 0, None, None
        self.document().setModified(False)
        self._fill()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.edited.emit()

    def replace_all(self, text: str) -> None:
        """One edit that can be undone, unless the text is so long that it must load in slices."""
        if self.isReadOnly() or len(text) > 10 * _SLICE:
            self.load(text)
            self.document().setModified(True)
            return
        cursor = QTextCursor(self.document())
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def mark_error(self, error: InputError | None) -> None:
        self.error = error
        self._colour()

    def show_line(self, line: int, column: int | None = None) -> None:
        if cursor := cursor_at(self.document(), line, column):
            self.setTextCursor(cursor)
            self.centerCursor()
            self._found_line = line
            self._colour()

    def visible_blocks(self) -> Iterator[tuple[QTextBlock, QRectF]]:
        block = self.firstVisibleBlock()
        while block.isValid():
            box = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if box.top() > self.viewport().height():
                return
            yield block, box
            block = block.next()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasUrls() or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if any(url.isLocalFile() for url in source.urls()) or len(source.text()) > 10 * _SLICE:
            self.handed_over.emit(source)
        else:
            super().insertFromMimeData(source)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gutter()
        if self.hasFocus():  # an error's message below takes room from the line being typed
            self.ensureCursorVisible()
        self._colour()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._colour()

    def _fill(self) -> None:
        source, modified = self._source or "", self.document().isModified()
        self._filling = True
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertText(source[self._shown : self._shown + _SLICE])
        self._shown += _SLICE
        whole = self._shown >= len(source)
        self.setReadOnly(not whole)
        self.setUndoRedoEnabled(whole)
        self.document().setModified(modified)
        self._filling = False
        if whole or self._shown >= _LONGEST_SHOWN:
            self._filler.stop()
            self._colour()
        else:
            self._filler.start()

    def _text_changed(self) -> None:
        if not self._filling:
            self._source, self.error, self._found_line = None, None, None
            self._colour()
            self.edited.emit()

    def _place_gutter(self) -> None:
        width = (
            self.fontMetrics().horizontalAdvance("9" * len(str(max(99, self.blockCount())))) + 12
        )
        self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(1, 1, width, self.viewport().height())

    def _colour(self) -> None:
        """Only the lines that show are coloured, so the cost does not grow with the file."""
        marks = []
        for block, _ in self.visible_blocks():
            number, text = block.blockNumber() + 1, block.text()
            faulty = self.error is not None and self.error.line == number
            if faulty or number == self._found_line:
                look = QTextCharFormat()
                look.setBackground(QColor(theme().bad_wash if faulty else theme().chosen))
                look.setProperty(QTextFormat.Property.FullWidthSelection, True)
                marks.append(_mark(block, 0, 0, look))
            if self.error and faulty:
                look = QTextCharFormat()
                look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
                look.setUnderlineColor(QColor(theme().bad))
                start = min((self.error.column or 1) - 1, max(0, len(text) - 1))
                marks.append(_mark(block, start, len(text), look))
            for token in _TOKENS.finditer(text) if len(text) < _LONGEST_COLOURED else ():
                if token.lastgroup:
                    look = QTextCharFormat()
                    look.setForeground(QColor(getattr(theme(), token.lastgroup)))
                    marks.append(_mark(block, *token.span(), look))
        self.setExtraSelections(marks)


def _mark(
    block: QTextBlock, start: int, end: int, look: QTextCharFormat
) -> QTextEdit.ExtraSelection:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(block.position() + end, QTextCursor.MoveMode.KeepAnchor)
    mark = QTextEdit.ExtraSelection()
    mark.cursor, mark.format = cursor, look
    return mark


class _Gutter(QWidget):
    def __init__(self, editor: NetworkEditor) -> None:
        super().__init__(editor)
        self._editor = editor

    def paintEvent(self, event: QPaintEvent) -> None:
        error = self._editor.error
        with QPainter(self) as painter:
            painter.setFont(self._editor.font())
            for block, box in self._editor.visible_blocks():
                number = block.blockNumber() + 1
                line = QRectF(0, box.top(), self.width() - 5, self.fontMetrics().height() + 2)
                faulty = error is not None and error.line == number
                if faulty:
                    painter.fillRect(line.adjusted(0, 0, 3, -2), QColor(theme().bad))
                painter.setPen(QColor(theme().base if faulty else theme().faint))
                painter.drawText(line, Qt.AlignmentFlag.AlignRight, str(number))
