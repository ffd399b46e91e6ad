import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication, QDialog

from gui.application import TABS, prepare
from gui.shell.window import MainWindow
from tests.gui.driving import App


@pytest.fixture(scope="session")
def application(qapp):
    prepare(qapp)
    return qapp


@pytest.fixture
def launch(application, qtbot, tmp_path, monkeypatch):
    """Opens windows that share one home folder, and fails a test that leaves a dialog open."""
    monkeypatch.setenv("DUNEWALK_HOME", str(tmp_path / "home"))
    folder, windows = tmp_path / "files", []
    folder.mkdir()

    def open_window(*paths):
        windows.append(window := MainWindow(TABS))
        window.start(paths)
        for document in window.documents:
            document.tab.hold_solving()  # the tests that want the samples solved press Solve
        window.show()
        window.resize(1280, 720)
        app = App(window, qtbot, folder)
        app.keys()
        app.settle()
        return app

    yield open_window
    leaked = [w for w in QApplication.topLevelWidgets() if isinstance(w, QDialog) and w.isVisible()]
    for window in windows:
        for document in window.documents:
            document.tab.set_modified(False)
        window.close()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.clipboard().clear()
    gc.collect(1)
    assert leaked == []


@pytest.fixture
def app(launch):
    return launch()
