"""A draft on disk: one line of JSON that describes it, then the text."""

import json
from dataclasses import dataclass
from pathlib import Path

from gui.shell.origin import Origin
from solvers.text.files import replacing

FORMAT = 1
SUFFIX = ".draft"


class LaterFormat(Exception):
    """A later release wrote this draft, which is left for that release to restore."""


@dataclass(frozen=True)
class Draft:
    origin: Origin
    text: str


def write_draft(file: Path, draft: Draft) -> None:
    origin, text = draft.origin, draft.text.encode(errors="replace")
    header = {
        "format": FORMAT,
        "name": origin.name,
        "path": str(origin.path or ""),
        "encoding": origin.encoding,
        "losses": origin.losses,
        "stamp": origin.stamp,
        "bytes": len(text),
    }
    with replacing(file) as stream:
        stream.writelines((json.dumps(header).encode(), b"\n", text))


def read_draft(file: Path) -> Draft:
    """Raises `ValueError` if the draft is damaged."""
    line, _, text = file.read_bytes().partition(b"\n")
    match json.loads(line):
        case {"format": int(version)} if version > FORMAT:
            raise LaterFormat
        case {
            "format": 1,
            "name": str(name),
            "path": str(path),
            "encoding": str(encoding),
            "losses": list(losses),
            "stamp": str(stamp),
            "bytes": int(size),
        } if size == len(text):
            own = Path(path) if path else None
            return Draft(Origin(name, own, encoding, tuple(map(str, losses)), stamp), text.decode())
    raise ValueError("not a whole draft")
