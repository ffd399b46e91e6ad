"""The Ladder tab's input: a word list, and what reading it left behind."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from solvers import Control
from solvers.ladder import WordList
from solvers.ladder.editing import changed
from solvers.ladder.reading import WordReading, describe, write
from solvers.ladder.spelling import fold


@dataclass(frozen=True, eq=False)
class Lexicon:
    """`odd` entries hold more than letters. They are among the words only if `keeps_odd`."""

    words: WordList
    repeats: int = 0
    odd: tuple[str, ...] = ()
    keeps_odd: bool = False

    @classmethod
    def of(cls, reading: WordReading) -> "Lexicon":
        return cls(reading.puzzle, reading.repeats, reading.set_aside)

    def summary(self) -> str:
        return describe(
            WordReading(self.words, (), self.repeats, () if self.keeps_odd else self.odd)
        )

    def text(self) -> str:
        return write(self.words)

    def text_with_odd(self) -> str:
        return write(changed(self.words, self.odd, (), Control()) if self.odd else self.words)

    def edited(self, added: Iterable[str], removed: Collection[str], control: Control) -> "Lexicon":
        gone = set(removed)
        odd = tuple(entry for entry in self.odd if not gone or fold(entry) not in gone)
        return replace(self, words=changed(self.words, added, gone, control), odd=odd)

    def keeping_odd(self, keep: bool, control: Control) -> "Lexicon":
        added, removed = (self.odd, ()) if keep else ((), self.odd)
        return replace(self, words=changed(self.words, added, removed, control), keeps_odd=keep)
