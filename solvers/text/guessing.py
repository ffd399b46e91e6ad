"""Guesses at the encoding of text that is not UTF-8 and has no byte order mark."""

_SAMPLE = 32_768


def guess_utf16(sample: bytes) -> str | None:
    """UTF-16 shows as zeros in every second byte, at least beside line ends and spaces."""
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 20 < len(sample) or min(even, odd) * 4 >= max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def guess_old_encoding(data: bytes, first_odd_byte: int) -> str | None:
    """The likeliest old encoding, judged on the lines from the first byte that is not UTF-8."""
    from charset_normalizer import from_bytes

    start = data.rfind(b"\n", 0, first_odd_byte) + 1
    sample = data[start : start + _SAMPLE]
    if len(sample) == _SAMPLE:
        sample = sample.rpartition(b"\n")[0] or sample
    best = from_bytes(sample).best()
    return best.encoding if best else None
