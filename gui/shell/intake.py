"""The one way in for files, drops, pastes and samples: read off the UI thread, in the right tab."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QObject, Signal

from gui.shell.document import Document
from gui.shell.jobs import Job
from gui.shell.origin import Origin, stamp_of
from gui.shell.tab import Loaded, Sample
from gui.widgets.notice import Offer
from solvers import Control, InputError
from solvers.language import quoted
from solvers.text.decoding import Decoded
from solvers.text.files import read_text

_LONGEST_MENDABLE = 5_000_000


@dataclass(frozen=True)
class _Arrival:
    document: Document
    decoded: Decoded
    outcome: Loaded[Any] | InputError


class Intake(QObject):
    arrived = Signal(object)  # the document whose tab should come to the front
    encoding_wanted = Signal(object)  # the path to open again

    def __init__(self, documents: Sequence[Document], parent: QObject) -> None:
        super().__init__(parent)
        self._documents = documents

    def open_sample(self, document: Document, sample: Sample) -> None:
        def work(job: Job) -> Loaded[Any]:
            return tab.load(sample.text(), job.control)

        tab = document.tab
        tab.loading.start(self.tr("Reading"), work, partial(self.begin, document, sample.title))

    def open_sample_now(self, document: Document, sample: Sample) -> None:
        """For the small first samples, so that the very first paint is not empty."""
        self.begin(document, sample.title, document.tab.load(sample.text(), Control()))

    def new(self, document: Document) -> None:
        if blank := document.tab.blank():
            document.tab.loading.cancel()
            self.begin(document, self.tr("Untitled"), blank)

    def begin(self, document: Document, name: str, loaded: Loaded[Any]) -> None:
        """Start a document that has no file."""
        if self._may_replace(document):
            document.tab.adopt(loaded, undoable=False)
            document.become(Origin(name))
            if loaded.notes:
                document.tab.notice.say("info", " ".join(loaded.notes))

    def open_files(self, here: Document, paths: Sequence[Path]) -> None:
        if paths:
            self.open_file(here, paths[0], then=partial(self.open_files, here, paths[1:]))

    def open_file(
        self,
        here: Document,
        path: Path,
        encoding: str | None = None,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        def read(job: Job) -> tuple[_Arrival, str]:
            stamp = stamp_of(path)
            return self._read(here, read_text(path, encoding), job), stamp

        def arrive(result: tuple[_Arrival, str]) -> None:
            arrival, stamp = result
            origin = Origin(path.name, path.absolute(), arrival.decoded.encoding, stamp=stamp)
            self._open(arrival, origin)
            then()

        def fail(error: Exception) -> None:
            here.tab.warn(self._refusal(path.name, here.tab.loading.explain(error)))
            then()

        here.tab.loading.start(
            self.tr("Reading {name}").format(name=path.name),
            read,
            arrive,
            on_failure=fail,
        )

    def take(self, here: Document, data: QMimeData) -> None:
        """Open the files of a drop or a paste, or make its text the input."""
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_files(here, paths)
        elif data.text().strip():
            decoded = Decoded(data.text(), "utf-8")
            work = partial(self._read, here, decoded)
            here.tab.loading.start(self.tr("Reading"), work, self._paste)
        else:
            here.tab.warn(self.tr("There is no text or file to take in."))

    def _read(self, here: Document, decoded: Decoded, job: Job) -> _Arrival:
        text = decoded.text
        document = max(self._documents, key=lambda each: (each.tab.recognise(text), each is here))
        try:
            return _Arrival(document, decoded, document.tab.load(text, job.control))
        except InputError as error:
            return _Arrival(document, decoded, error)
        finally:
            job.control.check()

    def _open(self, arrival: _Arrival, origin: Origin) -> None:
        document, tab, outcome = arrival.document, arrival.document.tab, arrival.outcome
        self.arrived.emit(document)
        if isinstance(outcome, InputError):
            tab.notice.say(
                "warning", self._refusal(origin.name, str(outcome)), self._mending(arrival, origin)
            )
        elif not outcome.is_input:
            self._paste(arrival)
        elif self._may_replace(document):
            offer = self.tr("Change Encoding…"), partial(self.encoding_wanted.emit, origin.path)
            if notes := arrival.decoded.notes + outcome.notes:
                tab.notice.say("info", " ".join(notes), offer if arrival.decoded.notes else None)
            tab.adopt(outcome, undoable=False)
            document.become(replace(origin, losses=outcome.losses))

    def _paste(self, arrival: _Arrival) -> None:
        tab, outcome = arrival.document.tab, arrival.outcome
        self.arrived.emit(arrival.document)
        if isinstance(outcome, InputError):
            tab.warn(self.tr("The text was not taken in. {cause}").format(cause=outcome))
            return
        tab.notice.hide()
        if outcome.notes:
            tab.notice.say("info", " ".join(outcome.notes))
        tab.adopt(outcome, undoable=True)

    def _mending(self, arrival: _Arrival, origin: Origin) -> Offer | None:
        document, decoded = arrival.document, arrival.decoded

        def open_anyway() -> None:
            if self._may_replace(document):
                document.tab.adopt_unreadable(decoded.text)
                document.become(origin)

        if document.tab.mends_text and len(decoded.text) <= _LONGEST_MENDABLE:
            return self.tr("Open to Mend"), open_anyway
        return None

    def _may_replace(self, document: Document) -> bool:
        if document.at_risk:
            self.arrived.emit(document)
        if not document.may_discard():
            return False
        document.tab.notice.hide()
        return True

    def _refusal(self, name: str, cause: str) -> str:
        return self.tr("{name} was not opened. {cause}").format(name=quoted(name, 80), cause=cause)
