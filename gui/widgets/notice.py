"""A message in place, above the canvas: an error, a note on what was read, or a success."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtWidgets import QFrame, QPushButton, QToolButton

from gui.widgets.actions import action, tool_button
from gui.widgets.building import label, restyle, row
from gui.widgets.icons import set_icon

Kind = Literal["info", "warning", "good"]
Offer = tuple[str, Callable[[], object]]  # a button's text, and what it does

_COLOURS = {"info": "accent", "warning": "bad", "good": "good"}


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._symbol = QToolButton()
        self._symbol.setStyleSheet("background: transparent; border: none")
        self._symbol.setFocusPolicy(self.focusPolicy())
        self._message = label()
        self._offer: Offer | None = None
        self.offer_button = QPushButton()
        self.offer_button.clicked.connect(self._take_offer)
        dismiss = tool_button(action(self, self.tr("Dismiss"), self.hide, icon="close"))
        layout = row(self._symbol, self._message, self.offer_button, dismiss, margin=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.hide()

    def text(self) -> str:
        """The message that shows, if any."""
        return "" if self.isHidden() else self._message.text()

    def say(self, kind: Kind, message: str, offer: Offer | None = None) -> None:
        restyle(self, "kind", kind)
        set_icon(self._symbol, kind, _COLOURS[kind])
        self._message.setText(message)
        self.setAccessibleName(message)
        self._offer = offer
        self.offer_button.setVisible(offer is not None)
        if offer:
            self.offer_button.setText(offer[0])
        self.show()

    def outdate(self) -> None:
        """Errors and successes are about what was; notes on the input stay."""
        if self.property("kind") != "info":
            self.hide()

    def _take_offer(self) -> None:
        self.hide()
        if self._offer:
            self._offer[1]()
