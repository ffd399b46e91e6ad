"""Bytes to text, in whatever encoding they were saved."""

import codecs
import re
from dataclasses import dataclass

from solvers.errors import InputError
from solvers.language import quoted, tr
from solvers.text.guessing import guess_old_encoding, guess_utf16

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PICTURES = (b"\x89PNG\r\n", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 65_536


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    notes: tuple[str, ...] = ()


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """The text in `data`. Without an `encoding` one is detected, and a guess is noted."""
    _refuse_known_formats(data)
    decoded = Decoded(_decode_as(data, encoding), encoding) if encoding else _detect(data)
    text = decoded.text
    if control := _BINARY.search(text, 0, _SAMPLE) or ("\0" in text and _BINARY.search(text)):
        cause = tr("This is not a text file: it holds the byte {byte}.", byte=quoted(control[0]))
        raise InputError(cause, text.count("\n", 0, control.start()) + 1)
    return Decoded(text.removeprefix("\ufeff"), decoded.encoding, decoded.notes)


def _refuse_known_formats(data: bytes) -> None:
    if data.startswith(_PICTURES):
        raise InputError(tr("This is a picture, not a text file."))
    if data.startswith(_DOCUMENTS):
        raise InputError(
            tr("This is a document or an archive, not a text file. Save it as plain text or CSV.")
        )


def _detect(data: bytes) -> Decoded:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return Decoded(_decode_as(data, encoding), encoding)
    guess = guess_utf16(data[:_SAMPLE])
    if guess is None:
        try:
            return Decoded(data.decode("utf-8"), "utf-8")
        except UnicodeDecodeError as error:
            guess = guess_old_encoding(data, error.start)
    if guess is None:
        raise InputError(tr("This is not a text file in any encoding that Dunewalk can detect."))
    note = tr("The file is not UTF-8; guessed that its encoding is {name}.", name=guess)
    return Decoded(_decode_as(data, guess), guess, (note,))


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(tr("This is not valid {name} text.", name=encoding), line) from None
    except (LookupError, ValueError):
        raise InputError(tr("There is no text encoding {name}.", name=quoted(encoding))) from None
    return text
