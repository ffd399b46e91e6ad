"""A canvas as a PNG or SVG picture: all of its content, whatever the zoom."""

from PySide6.QtCore import QBuffer, QIODevice, QRect, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from gui.widgets.canvas import Canvas, View, fitting

_LONGER_SIDE = 1400
_PIXEL_RATIO = 2


def image_of(canvas: Canvas) -> QImage:
    view = _whole_view(canvas)
    image = QImage((view.size * _PIXEL_RATIO).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PIXEL_RATIO)
    with QPainter(image) as painter:
        canvas.paint_picture(painter, view)
    return image


def png_of(image: QImage) -> bytes:
    """Encoding is the slow part, and may run on any thread."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def svg_of(canvas: Canvas) -> bytes:
    view, buffer, generator = _whole_view(canvas), QBuffer(), QSvgGenerator()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(view.size.toSize())
    generator.setViewBox(QRect(0, 0, *view.size.toSize().toTuple()))
    generator.setTitle(canvas.accessibleName())
    generator.setDescription("Dunewalk")
    with QPainter(generator) as painter:
        canvas.paint_picture(painter, view)
    return bytes(buffer.data().data())


def _whole_view(canvas: Canvas) -> View:
    content, margin = canvas.content(), canvas.margin
    scale = fitting(content, QSizeF(_LONGER_SIDE, _LONGER_SIDE), margin, canvas.largest_fit).scale
    size = content.size() * scale + QSizeF(2 * margin, 2 * margin)
    return fitting(content, QSizeF(size.toSize()), margin, canvas.largest_fit)
