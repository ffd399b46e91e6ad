"""The progress bar and Stop button for a tab's jobs."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from gui.shell.jobs import Lane
from gui.widgets.actions import action, push_button
from gui.widgets.building import described, label, row
from solvers import Progress

_NOTCHES = 1000
_DELAY_MS = 150  # work that ends sooner would only make the bar flicker


class Activity(QWidget):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._lanes: list[Lane] = []
        self.stop_action = action(
            owner,
            self.tr("S&top"),
            self._stop,
            "Esc",
            icon="stop",
            tip=self.tr("Stop, and keep the best answer so far"),
        )
        self.stop_action.setEnabled(False)
        self._stage = label(role="muted", wrap=False)
        self.bar = described(QProgressBar(textVisible=False), self.tr("Progress"))
        self.bar.setFixedWidth(160)
        stop = push_button(self.stop_action)
        stop.setStyleSheet("padding: 1px 8px")
        self.setLayout(row(self._stage, self.bar, stop, spacing=8))
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self.show)
        self.hide()

    @property
    def busy(self) -> bool:
        return any(lane.busy for lane in self._lanes)

    def watch(self, lane: Lane) -> None:
        self._lanes.append(lane)
        lane.busy_changed.connect(self._refresh)
        lane.progressed.connect(partial(self._show_progress, lane))

    def _foremost(self) -> Lane | None:
        """Lanes watched first come first, so Stop ends an export before the search behind it."""
        return next((lane for lane in self._lanes if lane.busy), None)

    def _stop(self) -> None:
        if lane := self._foremost():
            lane.stop()

    def _refresh(self) -> None:
        self.stop_action.setEnabled(self.busy)
        if not self.busy:
            self._delay.stop()
            self.hide()
        elif not self._delay.isActive():
            self._delay.start()

    def _show_progress(self, lane: Lane, progress: Progress) -> None:
        if lane is self._foremost():
            self._stage.setText(progress.stage)
            self.bar.setRange(0, 0 if progress.fraction is None else _NOTCHES)
            self.bar.setValue(round(min(1.0, progress.fraction or 0) * _NOTCHES))
