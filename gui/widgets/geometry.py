"""From numpy's complex points, x + iy, to Qt's geometry."""

from PySide6.QtCore import QLineF, QPointF

from solvers.graphs.layout import Points


def point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def lines(starts: Points, ends: Points) -> list[QLineF]:
    columns = starts.real, starts.imag, ends.real, ends.imag
    return list(map(QLineF, *(column.tolist() for column in columns)))
