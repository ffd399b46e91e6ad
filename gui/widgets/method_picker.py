"""The choice of method and time limit."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from gui.widgets.building import described, form
from solvers.language import tr
from solvers.methods import Method


class MethodPicker(QWidget):
    changed = Signal()

    def __init__(self, methods: Mapping[str, Method[Any]], seconds: float) -> None:
        super().__init__()
        self.method_box = described(QComboBox(), self.tr("Method"))
        for index, (name, method) in enumerate(methods.items()):
            self.method_box.addItem(name)
            self.method_box.setItemData(index, tr(method.summary), Qt.ItemDataRole.ToolTipRole)
        tip = self.tr("When time is up, you get the best answer found so far")
        self.limit_box = described(QComboBox(), self.tr("Time limit"), tip)
        for limit in sorted({1.0, 5.0, 30.0, seconds}):
            self.limit_box.addItem(self.tr("{count:g} s").format(count=limit), limit)
        for minutes in 2, 10:
            self.limit_box.addItem(self.tr("{count} min").format(count=minutes), minutes * 60.0)
        self.limit_box.addItem(self.tr("none"), None)
        self.limit_box.setCurrentIndex(self.limit_box.findData(seconds))
        self.setLayout(form(self.method_box, self.limit_box))
        self.method_box.currentIndexChanged.connect(self._method_changed)
        self.method_box.setToolTip(self.method_box.currentData(Qt.ItemDataRole.ToolTipRole))

    @property
    def method(self) -> str:
        return self.method_box.currentText()

    @property
    def time_limit(self) -> float | None:
        limit: float | None = self.limit_box.currentData()
        return limit

    def _method_changed(self) -> None:
        self.method_box.setToolTip(self.method_box.currentData(Qt.ItemDataRole.ToolTipRole))
        self.changed.emit()
