"""The answer drawn as a ladder, with the changed letter marked on each rung."""

import unicodedata
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea

from gui.widgets.building import described
from gui.widgets.player import Player
from gui.widgets.theme import blend, pixel_font, theme

_RUNG = 34  # pixels from one to the next
_WIDEST_TILE, _NARROWEST_TILE = 29, 15
_SIDE = 52  # room for a rail and the step's number


def tiles_of(word: str, before: str) -> list[tuple[str, bool]]:
    """A word's letters as they are seen, marks and all, and which changed from the word before."""
    tiles: list[tuple[str, bool]] = []
    for letter, old in zip(word, before, strict=True):
        if tiles and unicodedata.category(letter).startswith("M"):
            tiles[-1] = tiles[-1][0] + letter, tiles[-1][1] or letter != old
        else:
            tiles.append((letter, letter != old))
    return tiles[::-1] if unicodedata.bidirectional(word[0]) in ("R", "AL") else tiles


class Rungs(QAbstractScrollArea):
    word_menu_wanted = Signal(str, QPoint)

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.setObjectName("list")
        described(
            self, self.tr("Ladder"), self.tr("Click a rung to stand on it; right-click for more")
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(120)
        self.verticalScrollBar().setSingleStep(_RUNG)
        self._player = player
        self.path: Sequence[str] = ()
        player.moved.connect(self._follow)

    def show_path(self, path: Sequence[str]) -> None:
        self.path = path
        self.setAccessibleDescription(", ".join(path[:200]))
        self._fit_scroll_bars()

    def rung_centre(self, step: int) -> QPointF:
        x = max(self._width(), self.viewport().width()) / 2 - self.horizontalScrollBar().value()
        return QPointF(x, (step + 0.75) * _RUNG - self.verticalScrollBar().value())

    def _tile(self) -> int:
        letters = len(self.path[0]) if self.path else 1
        return max(
            _NARROWEST_TILE, min(_WIDEST_TILE, (self.viewport().width() - 2 * _SIDE) // letters)
        )

    def _width(self) -> int:
        return self._tile() * len(self.path[0]) + 2 * _SIDE if self.path else 0

    def _fit_scroll_bars(self) -> None:
        room, height = self.viewport().size(), len(self.path) * _RUNG + _RUNG // 2
        self.verticalScrollBar().setRange(0, max(0, height - room.height()))
        self.verticalScrollBar().setPageStep(room.height())
        self.horizontalScrollBar().setRange(0, max(0, self._width() - room.width()))
        self.viewport().update()

    def _follow(self) -> None:
        bar, y = (
            self.verticalScrollBar(),
            (self._player.step + self._player.fraction + 0.75) * _RUNG,
        )
        bar.setValue(round(min(y - _RUNG, max(bar.value(), y + _RUNG - self.viewport().height()))))
        self.viewport().update()

    def _step_at(self, y: float) -> int:
        return int((y + self.verticalScrollBar().value()) / _RUNG - 0.25)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.path:
            return
        colours, half = theme(), self._width() / 2 - _SIDE + 14
        wood = blend(colours.base, colours.accent, 0.42)
        steps = range(len(self.path))[
            self._step_at(0) : self._step_at(self.viewport().height()) + 2
        ]
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            top, bottom = self.rung_centre(steps[0]), self.rung_centre(steps[-1])
            for step in steps:
                centre, standing = self.rung_centre(step), step == self._player.step
                if standing:
                    painter.fillRect(
                        QRectF(0, centre.y() - _RUNG / 2, self.width(), _RUNG),
                        QColor(colours.chosen),
                    )
                painter.setPen(QPen(wood, 5))
                painter.drawLine(centre - QPointF(half, 0), centre + QPointF(half, 0))
                painter.setFont(pixel_font(11, bold=standing))
                painter.setPen(QColor(colours.text if standing else colours.muted))
                number = QRectF(centre.x() - half - 48, centre.y() - 10, 38, 20)
                painter.drawText(
                    number, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, str(step)
                )
                self._paint_word(painter, step, centre)
            painter.setPen(QPen(wood, 6, c=Qt.PenCapStyle.RoundCap))
            for x in top.x() - half, top.x() + half:
                painter.drawLine(QLineF(x, top.y() - _RUNG / 2, x, bottom.y() + _RUNG / 2))

    def _paint_word(self, painter: QPainter, step: int, centre: QPointF) -> None:
        colours, size = theme(), self._tile()
        tiles = tiles_of(self.path[step], self.path[max(0, step - 1)])
        for place, (letter, changed) in enumerate(tiles):
            box = QRectF(
                centre.x() + (place - len(tiles) / 2) * size + 1, centre.y() - 13, size - 2, 26
            )
            painter.setPen(QPen(QColor(colours.accent if changed else colours.border), 1))
            painter.setBrush(QColor(colours.accent if changed else colours.panel))
            painter.drawRoundedRect(box, 5, 5)
            painter.setFont(pixel_font(min(17, size * 0.72), bold=changed))
            painter.setPen(QColor(colours.on_accent if changed else colours.text))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, letter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bars()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._player.stop_at(self._step_at(event.position().y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if jump := {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key())):
            self._player.stop_at(self._player.step + jump)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.path:
            place = self.viewport().mapToGlobal(self.rung_centre(self._player.step).toPoint())
            self.word_menu_wanted.emit(self.path[self._player.step], place)
