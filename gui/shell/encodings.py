"""Asks for the encoding in which to read a file."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QInputDialog, QWidget

from solvers.language import tr

_COMMON = {
    "utf-8": "Unicode",
    "utf-16": "Unicode",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "koi8-r": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp874": "Thai",
    "cp949": "Korean",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "iso8859-2": "Central European",
    "mac-roman": "Western European",
}


def ask_for_encoding(parent: QWidget, current: str) -> str | None:
    names = [*_COMMON] if current in _COMMON else [current, *_COMMON]
    entries = [f"{name} ({tr(_COMMON[name])})" if name in _COMMON else name for name in names]
    entry, accepted = QInputDialog.getItem(
        parent,
        QCoreApplication.translate("Encodings", "Reopen with Encoding"),
        QCoreApplication.translate("Encodings", "Choose an encoding, or type its name:"),
        entries,
        names.index(current),
    )
    return entry.split()[0] if accepted and entry.strip() else None
