"""Undo for an immutable value: each step keeps the value before and the value after."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QUndoCommand

Value = TypeVar("Value")


class Replacement(QUndoCommand, Generic[Value]):
    def __init__(self, before: Value, after: Value, apply: Callable[[Value], None]) -> None:
        super().__init__()
        self._before, self._after, self._apply = before, after, apply

    def undo(self) -> None:
        self._apply(self._before)

    def redo(self) -> None:
        self._apply(self._after)
