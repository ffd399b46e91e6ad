"""What the Desert tab tells a newcomer: the rules, the gestures and the samples."""

from PySide6.QtCore import QCoreApplication

from gui.shell.tab import Sample, bundled_samples

translate = QCoreApplication.translate


def rules() -> str:
    return translate(
        "Desert",
        "Walk from S to E without dying of thirst. You carry up to 5 units of water and drink 1 "
        "with every step. After a step you may pick water up or drop it; a tile holds up to 9, and "
        "S never runs out. End a step with nothing, anywhere but on E, and you die. To go far, lay "
        "caches and come back for more.",
    )


def gestures() -> list[tuple[str, str]]:
    return [
        (translate("Desert", "Drag"), translate("Desert", "Paint, or move S, E or a well")),
        (translate("Desert", "Right-drag, Delete"), translate("Desert", "Erase")),
        (translate("Desert", "1 to 9"), translate("Desert", "Put a well under the cursor")),
        (translate("Desert", "Arrows"), translate("Desert", "Move the cursor; in play, walk")),
        (
            translate("Desert", "Enter, Shift+arrows"),
            translate("Desert", "Click, or drag, by keys"),
        ),
        (
            translate("Desert", "1 to 5, + and −"),
            translate("Desert", "In play, choose what to carry"),
        ),
        (translate("Desert", "Ctrl+arrows"), translate("Desert", "Pan")),
    ]


def samples() -> list[Sample]:
    titles = {
        "non-trivial": translate("Desert", "Non-trivial example"),
        "one-well": translate("Desert", "One well"),
        "bare": translate("Desert", "Bare 9 × 4"),
        "great-desert": translate("Desert", "Great desert"),
        "side-trip": translate("Desert", "Side trip"),
        "long-way-round": translate("Desert", "The long way round"),
        "two-lanes": translate("Desert", "Two lanes"),
        "empty-quarter": translate("Desert", "Empty Quarter"),
    }
    return bundled_samples("desert", titles)
