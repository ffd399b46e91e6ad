"""Guesses at the encoding of text that is not UTF-8 and has no byte order mark.

Word lists are short and are not prose, which misleads charset-normalizer's statistics. So the
alphabets get the first say, and it decides what they leave open.
"""

import re

_SAMPLE = 32_768
_ODD_RUN = re.compile(rb"([A-Za-z]?)([\x80-\xff]+)(?=([A-Za-z]?))")
_PUNCTUATION = "\u00a0‘’“”„–—…«»•°×©"
_LATIN_ALPHABETS = {
    "cp1252": (
        "àâæçèéêëîïôœùûüÿ",
        "äöüß",
        "áéíñóúü¡¿",
        "àáâãçéêíóôõú",
        "àèéìòóù",
        "åäæéöø",
        "áæðéíóöúýþ",
    ),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäĺľôŕ", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "iso8859-2": ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäĺľôŕ", "čćđšž"),
    "cp1254": ("âçğıİîöşûü",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž"),
    "mac-roman": ("àâæçèéêëîïôœùûüÿ", "äöüß", "áéíñóúü"),
    "cp850": ("àâçèéêëîïôùûü", "äöüß", "áéíñóúü"),
}
# The commonest letters, which make up about 70% of a text in each script.
_COMMON_LETTERS = {
    "cp1251": "оеаинтсрвлк",
    "koi8-r": "оеаинтсрвлк",
    "cp866": "оеаинтсрвлк",
    "cp1253": "αάοόιίεέτνσςηρκ",
    "cp1255": "יוהלמארתבשם",
    "cp1256": "اليمونرتبةع",
}


def guess_utf16(sample: bytes) -> str | None:
    """UTF-16 shows as zeros in every second byte, at least beside line ends and spaces."""
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 20 < len(sample) or min(even, odd) * 4 >= max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def guess_old_encoding(data: bytes, first_odd_byte: int) -> str | None:
    """The likeliest encoding, judged on the lines from the first byte that is not UTF-8.

    That is "utf-8" itself if the text is mostly sound UTF-8, and so is damaged rather than old.
    """
    start = max(data.rfind(b"\n", 0, first_odd_byte) + 1, first_odd_byte - _SAMPLE // 2)
    sample = data[start : start + _SAMPLE]
    if len(sample) == _SAMPLE:
        sample = sample.rpartition(b"\n")[0] or sample
    around = _beyond_ascii(data[max(0, start - _SAMPLE) : start + _SAMPLE].decode(errors="replace"))
    if len(around) > 1 and _fits_utf8(around):
        return "utf-8"
    return _as_korean(sample) or _by_alphabet(sample) or _by_statistics(sample)


def _fits_utf8(letters: str) -> bool:
    """Old double-byte text decodes in part by chance, but never to so few faults."""
    return letters.count("\ufffd") <= max(1, len(letters) // 10)


def _beyond_ascii(text: str) -> str:
    return "".join(letter for letter in text if not letter.isascii())


def _letters(sample: bytes, encoding: str) -> str:
    """The letters beyond ASCII, or nothing if the sample is not valid in the encoding."""
    try:
        return _beyond_ascii(sample.decode(encoding))
    except UnicodeDecodeError:
        return ""


def _share(letters: str, alphabet: str) -> float:
    return sum(x in alphabet or x.lower() in alphabet for x in letters) / max(1, len(letters))


def _as_korean(sample: bytes) -> str | None:
    """Nearly all Korean uses the 2,350 syllables that have their own rows in cp949."""
    letters = _letters(sample, "cp949")
    usual = sum("가" <= x <= "힣" and len(x.encode("euc-kr")) == 2 for x in letters)
    jamo = sum("ㄱ" <= x <= "ㅣ" for x in letters)
    return "cp949" if usual > 1 and usual + jamo >= 0.9 * len(letters) else None


def _by_alphabet(sample: bytes) -> str | None:
    runs = _ODD_RUN.findall(sample)
    in_latin_words = sum(
        len(run) for before, run, after in runs if before or after or len(run) == 1
    )
    if 2 * in_latin_words >= sum(len(run) for _, run, _ in runs):
        scores = {
            encoding: max(_share(_letters(sample, encoding), x + _PUNCTUATION) for x in alphabets)
            for encoding, alphabets in _LATIN_ALPHABETS.items()
        }
        scores["cp1252"] += 0.02  # by far the commonest, and it holds loan words from everywhere
        least = 0.7
    else:
        scores = {}
        for encoding, common in _COMMON_LETTERS.items():
            letters = _letters(sample, encoding)
            one_case = max(sum(map(str.isupper, letters)), sum(not x.isupper() for x in letters))
            cased = 1 - 0.2 * letters.isupper()  # a wrong Cyrillic table swaps the case
            scores[encoding] = _share(letters, common) * cased * one_case / max(1, len(letters))
        least = 0.5
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= least else None


def _by_statistics(sample: bytes) -> str | None:
    from charset_normalizer import from_bytes

    likely = ["cp1252", "cp932", "euc_jp", "gb18030", "cp950", "cp949", "cp874", *_COMMON_LETTERS]
    best = from_bytes(sample, cp_isolation=likely).best()
    if best:
        return best.encoding.replace("_", "-")
    return "cp1252" if _letters(sample, "cp1252") else None
