"""Keeps unsaved work on disk, and brings it back after the process was killed.

Each running window has a folder of its own, which it holds locked. A folder whose lock can be
taken was left by a window that did not close.
"""

import logging
import shutil
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer

from gui.shell.document import Document
from gui.shell.draft_files import SUFFIX, Draft, LaterFormat, read_draft, write_draft
from gui.shell.jobs import Job
from gui.shell.settings import home_folder
from gui.shell.tab import Loaded
from solvers import InputError
from solvers.language import quoted
from solvers.text.files import reason_for

_DELAY_MS = 700
log = logging.getLogger(__name__)


def _lock_on(folder: Path) -> QLockFile | None:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # stale only when its process is gone, however old it is
    return lock if lock.tryLock(0) else None


class Drafts(QObject):
    def __init__(self, documents: Sequence[Document], parent: QObject) -> None:
        super().__init__(parent)
        self._folder = home_folder() / "drafts" / uuid.uuid4().hex
        with suppress(OSError):  # the first draft that cannot be kept says so
            self._folder.mkdir(parents=True)
        self._lock = _lock_on(self._folder)
        self._keepers = [_Keeper(document, self._folder) for document in documents]

    def restore(self, then: Callable[[], None]) -> None:
        """Bring back the newest orphaned draft of each tab. Any others wait for the next start."""
        found = dict.fromkeys(self._keepers, False)
        for folder in self._orphaned_folders():
            for keeper, taken in found.items():
                with suppress(OSError):
                    found[keeper] = taken or keeper.take_over(folder)
        self._restore_next([keeper for keeper, taken in found.items() if taken], then)

    def close(self) -> None:
        """The user has saved or let go of everything. Call this once no job runs."""
        for keeper in self._keepers:
            keeper.close()
        if self._lock:
            self._lock.unlock()
        _remove_unless_it_has_drafts(self._folder)

    def _orphaned_folders(self) -> Iterator[Path]:
        with suppress(OSError):
            folders = [each for each in self._folder.parent.iterdir() if each != self._folder]
            for folder in sorted(folders, key=lambda each: -each.stat().st_mtime):
                if lock := _lock_on(folder):
                    yield folder
                    lock.unlock()
                    _remove_unless_it_has_drafts(folder)

    def _restore_next(self, keepers: list["_Keeper"], then: Callable[[], None]) -> None:
        if keepers:
            keepers[0].restore(partial(self._restore_next, keepers[1:], then))
        else:
            then()


def _remove_unless_it_has_drafts(folder: Path) -> None:
    if not any(folder.glob(f"*{SUFFIX}")):
        shutil.rmtree(folder, ignore_errors=True)


class _Keeper(QObject):
    """One tab's draft."""

    def __init__(self, document: Document, folder: Path) -> None:
        super().__init__(document)
        self._document, self._tab = document, document.tab
        self._file = folder / f"{self._tab.key}{SUFFIX}"
        self._lane, self._writing = self._tab.add_lane(watched=False), threading.Lock()
        self._restoring = self._warned = self._has_file = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep)
        document.changed.connect(self._changed)

    def take_over(self, folder: Path) -> bool:
        orphan = folder / self._file.name
        if orphan.exists():
            orphan.replace(self._file)
            self._restoring = self._has_file = True
        return self._restoring

    def restore(self, then: Callable[[], None]) -> None:
        def work(job: Job) -> tuple[Draft, Loaded[Any] | None]:
            draft = read_draft(self._file)
            try:
                return draft, self._tab.load(draft.text, job.control)
            except InputError:
                if self._tab.mends_text or not draft.text:
                    return draft, None
                raise

        def end(outcome: tuple[Draft, Loaded[Any] | None] | Exception) -> None:
            if isinstance(outcome, Exception) or self._tab.modified:
                self._set_aside(outcome if isinstance(outcome, Exception) else LaterFormat())
            else:
                self._adopt(*outcome)
            self._restoring = False
            self._changed()
            then()

        self._lane.start(self.tr("Restoring"), work, end, on_failure=end)

    def close(self) -> None:
        self._timer.stop()
        if not self._restoring:
            with suppress(OSError):
                self._file.unlink(missing_ok=True)

    def _adopt(self, draft: Draft, loaded: Loaded[Any] | None) -> None:
        tab = self._tab
        if loaded:
            tab.adopt(loaded, undoable=False)
        elif tab.mends_text:
            tab.adopt_unreadable(draft.text)
        else:
            return  # an empty list, so there is nothing to bring back
        tab.hold_solving()
        tab.clear_answer()
        self._document.become(draft.origin, modified=True)
        told = self.tr("Dunewalk did not close properly. Your unsaved work on {name} is back.")
        tab.notice.say("good", told.format(name=quoted(draft.origin.name, 80)))
        self._document.restored.emit()

    def _set_aside(self, reason: Exception) -> None:
        """A sound draft waits in a folder of its own for another start; a damaged one is kept."""
        drafts, unique = self._file.parent.parent, uuid.uuid4().hex
        with suppress(OSError):
            if isinstance(reason, LaterFormat):
                (drafts / unique).mkdir()
                self._file.replace(drafts / unique / self._file.name)
                return
            kept = self._file.replace(drafts.parent / f"damaged-{self._tab.key}-{unique[:8]}.txt")
            log.warning("Could not restore %s: %r", kept, reason)
            told = self.tr(
                "Unsaved work was found, but is damaged. What is left of it is in {file}"
            )
            self._tab.warn(told.format(file=kept))

    def _changed(self) -> None:
        if self._restoring or self._timer.isActive():
            return
        if self._tab.modified:
            self._timer.start(_DELAY_MS)
        elif self._has_file:
            self._timer.start(0)

    def _keep(self) -> None:
        origin = self._document.origin
        text = self._tab.snapshot() if self._tab.modified else None

        def work(job: Job) -> None:
            with self._writing:
                if job.control.stopped:
                    return  # a later version is on its way
                if text:
                    write_draft(self._file, Draft(origin, text()))
                else:
                    self._file.unlink(missing_ok=True)

        if not self._restoring:
            self._has_file = text is not None
            self._lane.start("", work, lambda _: None, on_failure=self._could_not_keep)

    def _could_not_keep(self, error: Exception) -> None:
        if self._tab.modified and not self._warned:
            self._warned = True
            reason = reason_for(error) if isinstance(error, OSError) else repr(error)
            told = self.tr(
                "No recovery copy of your changes can be kept: {reason}. Save them soon."
            )
            self._tab.notice.say("info", told.format(reason=reason))
