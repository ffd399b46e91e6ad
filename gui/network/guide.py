"""What the Network tab tells a newcomer: the rules, the gestures and the samples."""

from PySide6.QtCore import QCoreApplication

from gui.shell.tab import Sample, bundled_samples

translate = QCoreApplication.translate


def rules() -> str:
    return translate(
        "Network",
        "Follow a line of left and right turns, over and over, through a network. Each node has "
        "two exits: AAA = (BBB, CCC) goes left to BBB and right to CCC. Part 1 counts the steps "
        "from AAA to ZZZ. In part 2 a ghost starts on every node that ends in A, and all step "
        "together. When do they all stand on nodes that end in Z?",
    )


def gestures() -> list[tuple[str, str]]:
    return [
        (translate("Network", "Point at a node"), translate("Network", "Show its neighbours")),
        (translate("Network", "Click a node"), translate("Network", "Find its line")),
        (translate("Network", "Drag, arrows"), translate("Network", "Pan")),
    ]


def samples() -> list[Sample]:
    titles = {
        "personal": translate("Network", "Personal-style input"),
        "first-steps": translate("Network", "First steps"),
        "defeats-lcm": translate("Network", "Where LCM goes wrong"),
        "never": translate("Network", "Ghosts that never meet"),
    }
    return bundled_samples("network", titles)
