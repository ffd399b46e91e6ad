"""Writes a tab's exports: off the UI thread, with progress, and whole or not at all."""

import shutil
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from gui.shell import dialogs
from gui.shell.document import Document
from gui.shell.exports import Export, Payload
from gui.shell.jobs import Job
from gui.shell.settings import Settings
from solvers import InputError, Stopped
from solvers.language import byte_size, quoted
from solvers.text.files import reason_for, replacing

_LONG_EXPORT_BYTES = 10_000_000


class Exporter(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings

    def export(self, document: Document, export: Export) -> None:
        tab = document.tab
        if export.prepare is None:
            tab.notice.say("info", self.tr("There is no answer to export yet. Press Solve first."))
            return
        if tab.writing.busy:
            tab.notice.say("info", self.tr("Another export is still being written."))
            return
        payload = export.prepare()
        # What no disk could hold is refused before a place for it is asked.
        if (payload.size or 0) > 10**15 and self._refused(document, payload, Path.home()):
            return
        suggestion = self._settings.folder / f"{document.stem}{export.ending}"
        title = self.tr("Export {what}").format(what=export.title.replace("&", "").rstrip("…"))
        if payload.size is not None:
            title += f" ({byte_size(payload.size)})"
        path = dialogs.file_to_write(tab, title, suggestion)
        if path is None or self._refused(document, payload, path.parent):
            return
        if (payload.size or 0) >= _LONG_EXPORT_BYTES and not self._confirmed(document, payload):
            return
        self._settings.folder = path.parent
        tab.writing.start(
            self._stage(path),
            partial(self._write, payload, path),
            partial(self._done, document, path),
            on_failure=partial(self._failed, document, path),
        )

    def _refused(self, document: Document, payload: Payload, folder: Path) -> bool:
        free = shutil.disk_usage(folder).free if folder.is_dir() else None
        if payload.size is None or free is None or payload.size < free:
            return False
        message = self.tr("This export needs {size}, and the disk has {free} free.")
        message = message.format(size=byte_size(payload.size), free=byte_size(free))
        offer = None
        if smaller := payload.smaller:
            offer = smaller.title, partial(self.export, document, smaller)
            message += " " + self.tr("A compact form holds the same route in a few lines.")
        document.tab.notice.say("warning", message, offer)
        return True

    def _confirmed(self, document: Document, payload: Payload) -> bool:
        choice = dialogs.ask(
            document.tab,
            self.tr("This export is {size} long.").format(size=byte_size(payload.size or 0)),
            self.tr("You can go on working while it is written, and stop it at any time."),
            [self.tr("&Export")],
        )
        return choice == 0

    def _stage(self, path: Path) -> str:
        return self.tr("Writing {name}").format(name=path.name)

    def _write(self, payload: Payload, path: Path, job: Job) -> int:
        written, stage = 0, self._stage(path)
        with replacing(path) as file:
            for chunk in payload.chunks(job.control):
                job.control.check()
                written += file.write(chunk.encode() if isinstance(chunk, str) else chunk)
                job.control.report(stage, written / payload.size if payload.size else None)
            job.control.check()
        return written

    def _done(self, document: Document, path: Path, size: int) -> None:
        message = self.tr("Exported {name} ({size}).")
        document.tab.notice.say(
            "good", message.format(name=quoted(path.name, 80), size=byte_size(size))
        )

    def _failed(self, document: Document, path: Path, error: Exception) -> None:
        if isinstance(error, Stopped):
            cause = self.tr("You stopped it.")
        elif isinstance(error, OSError):
            cause = self.tr("The system says: {reason}.").format(reason=reason_for(error))
        else:
            cause = document.tab.writing.explain(error)
        message = self.tr("{name} was not exported. {cause} Nothing on disk has changed.")
        document.tab.notice.say(
            "info" if isinstance(error, Stopped | InputError) else "warning",
            message.format(name=quoted(path.name, 80), cause=cause),
        )
