"""Remakes the manual's pictures from the real window."""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.application import TABS, prepare
from gui.desert.tab import DesertTab
from gui.ladder.tab import LadderTab
from gui.network.tab import NetworkTab
from gui.shell.window import MainWindow

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def settle(window: MainWindow) -> None:
    QTest.qWait(200)
    while not window.idle:
        QTest.qWait(50)


def photograph(window: MainWindow, name: str, theme: str) -> None:
    window.choose_theme(theme)
    settle(window)
    window.grab().save(str(IMAGES / f"{name}.png"))


def take_all(window: MainWindow) -> None:
    desert, network, ladder = (document.tab for document in window.documents)
    assert isinstance(desert, DesertTab)
    assert isinstance(network, NetworkTab)
    assert isinstance(ladder, LadderTab)
    settle(window)
    desert.playback.player.seek(163)
    photograph(window, "desert", "light")
    desert.picker.method_box.setCurrentText("explore")
    photograph(window, "deaths", "dark")
    window.bring_forward(window.documents[1])
    network.playback.player.seek(5 * 10**12)
    photograph(window, "network", "light")
    window.bring_forward(window.documents[2])
    ladder.english_action.trigger()
    settle(window)
    ladder.ends.ask("chaos", "order")
    photograph(window, "ladder", "dark")


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["DUNEWALK_HOME"] = home
        prepare(QApplication([]))
        window = MainWindow(TABS)
        window.start()
        window.show()
        window.resize(1280, 720)
        take_all(window)
        window.close()


if __name__ == "__main__":
    main()
