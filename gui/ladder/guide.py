"""What the Ladder tab tells a newcomer: the rules, the gestures and the ready-made lists."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from gui.shell.tab import Sample, bundled_samples
from solvers.ladder import english
from solvers.ladder.dictionaries import system_lists
from solvers.text.files import read_text

translate = QCoreApplication.translate


def rules() -> str:
    return translate(
        "Ladder",
        "Turn one word into another, one letter at a time: cold, cord, card, ward, warm. Every "
        "step must be a word of the list. Any two words that can be joined have a shortest "
        "ladder; Dunewalk finds the pair whose shortest ladder is longest. Fill in From and To "
        "for a pair of your own, or just From for the word farthest from it.",
    )


def gestures() -> list[tuple[str, str]]:
    return [
        (translate("Ladder", "Point at a word"), translate("Ladder", "Show its neighbours")),
        (
            translate("Ladder", "Right-click, Menu key"),
            translate("Ladder", "From, to, farthest or ban"),
        ),
        (translate("Ladder", "Drag, arrows"), translate("Ladder", "Pan")),
    ]


def english_sample(*, common: bool) -> Sample:
    title = (
        translate("Ladder", "English, common words") if common else translate("Ladder", "English")
    )
    return Sample(title, lambda: "\n".join(english(common=common)))


def samples() -> list[Sample]:
    titles = {
        "four-letter-words": translate("Ladder", "Four-letter words"),
        "first-steps": translate("Ladder", "First steps"),
        "korean": translate("Ladder", "Korean"),
        "four-digit-primes": translate("Ladder", "Four-digit primes"),
    }
    installed = translate("Ladder", "{name} (on this computer)")
    return [
        *bundled_samples("ladder", titles),
        english_sample(common=False),
        english_sample(common=True),
        *(
            Sample(installed.format(name=name), partial(_text_of, path))
            for name, path in system_lists()
        ),
    ]


def _text_of(path: Path) -> str:
    return read_text(path).text
