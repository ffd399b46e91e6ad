"""Asks for a map's size, along with any other fields."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QSpinBox, QWidget

from gui.widgets.building import column, described, form, label
from solvers.desert.model import MAX_SIDE


class SizeDialog(QDialog):
    def __init__(
        self, parent: QWidget, title: str, remark: str, size: tuple[int, int], *more: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.height_box, self.width_box = (
            described(QSpinBox(minimum=1, maximum=MAX_SIDE, value=value), name)
            for value, name in zip(size, (self.tr("Height"), self.tr("Width")), strict=True)
        )
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._ok = buttons.button(standard.Ok)
        for box in self.height_box, self.width_box:
            box.valueChanged.connect(self._check_room)
        fields = form(self.width_box, self.height_box, *more)
        self.setLayout(column(label(remark, "muted"), fields, buttons, spacing=12, margin=14))
        self.setMinimumWidth(360)
        self.width_box.setFocus()
        self.width_box.selectAll()

    def ask(self) -> tuple[int, int] | None:
        """The height and width, unless the user cancels."""
        accepted = self.exec()
        self.deleteLater()
        return (self.height_box.value(), self.width_box.value()) if accepted else None

    def _check_room(self) -> None:
        self._ok.setEnabled(self.height_box.value() * self.width_box.value() > 1)  # for S and E
