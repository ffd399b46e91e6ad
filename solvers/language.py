"""Sentences for people. The window plugs Qt's translator in here, so `solvers` needs no Qt."""

from collections.abc import Callable, Sequence

_READABLE = 10**40

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """The template in the user's language, with its `{fields}` filled in."""
    text = _translate(template)
    return text.format(**values) if values else text


def counted(number: int, one: str, many: str) -> str:
    """A number with its noun, such as "1 move" or "6,621,265 moves"."""
    return f"{number:,} {tr(one if number == 1 else many)}"


def digits(number: int) -> str:
    """All digits of a number, even more than `str` allows."""
    if number < _READABLE:
        return str(number)
    from decimal import Decimal

    return f"{Decimal(number):f}"


def scientific(numeral: str, decimals: int) -> str:
    """Digits as "4.876 × 10²¹": cut, not rounded, so that a lower bound stays one."""
    power = str(len(numeral) - 1).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{numeral[0]}.{numeral[1 : decimals + 1]} × 10{power}"


def in_prose(number: int) -> str:
    """A number for a sentence: "12,169", or "about 1.23 × 10⁵⁰"."""
    if number < _READABLE:
        return f"{number:,}"
    text = digits(number)
    return tr("about {number}", number=scientific(text, 2))


def listed(items: Sequence[str], most: int = 5) -> str:
    """The items as prose, cut short after `most`: "a, b and 7 more"."""
    if len(items) > most:
        items = [*items[:most], tr("{count:,} more", count=len(items) - most)]
    if len(items) < 2:
        return "".join(items)
    return tr("{first} and {last}", first=", ".join(items[:-1]), last=items[-1])


def quoted(text: str, most: int = 40) -> str:
    """A user's text in quotes, shortened, with control characters made visible."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:most])
    return f"“{shown}{'…' if len(text) > most else ''}”"


def byte_size(size: int) -> str:
    """A size such as "26.5 MB", in powers of 1,000."""
    if size < 1000:
        return counted(size, "byte", "bytes")
    for power, unit in enumerate(("kB", "MB", "GB", "TB", "PB", "EB"), 1):
        if size < 1000 ** (power + 1):
            return f"{size / 1000**power:.1f} {unit}"
    text = digits(size)
    return tr("{number} bytes", number=scientific(text, 1))
