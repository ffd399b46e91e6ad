import random

import pytest

from solvers import InputError, desert, ladder, network
from solvers.text.decoding import decode

OLD = [
    ("cp1252", "été ôté ôte ave"),
    ("cp1252", "café"),
    ("cp1252", "Bär für grün Maß Tür"),
    ("cp1252", "año niño sueño más"),
    ("cp1252", "S....\u00a0 ....E"),
    ("cp1250", "łąka żaba ręka mąka źle"),
    ("cp1250", "řeka čaj děti kůň žena"),
    ("cp1254", "ağaç kış şeker ışık"),
    ("cp1251", "мама рама рана роза коза кора"),
    ("koi8-r", "мама рама рана роза коза кора"),
    ("cp1253", "νερό καιρός τόνος σήκω ώρα"),
    ("cp949", "사과 사자 의자 의사 회사 바다"),
    ("cp949", "사과 사자"),
    ("cp932", "さくら さかな たから ちから こころ からだ あたま"),
    ("gb18030", "中国 中心 开心 开始 学生 学校 我们 他们 时间 工作 问题"),
    ("utf-16-le", "cat cot dog"),
    ("utf-16-be", "사과 사자 의자"),
]


@pytest.mark.parametrize(("encoding", "words"), OLD)
def test_a_short_list_in_an_old_encoding_is_detected_and_named(encoding, words):
    text = words.replace(" ", "\r\n") + "\r\n"
    decoded = decode(text.encode(encoding))
    assert (decoded.text, decoded.encoding) == (text, encoding)
    assert encoding in decoded.notes[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_needs_no_guess(encoding):
    decoded = decode("été\n사과\n".encode(encoding))
    assert (decoded.text, decoded.notes) == ("été\n사과\n", ())


def test_a_given_encoding_wins():
    assert decode("łąka".encode("cp1250"), "cp1252").text == "³¹ka"


@pytest.mark.parametrize(
    ("data", "encoding", "said"),
    [
        ("été\nôté\n".encode() + b"\xe9t\n", None, "Line 3: This is not valid utf-8"),
        (b"cat\n\xe9", "utf-8", "Line 2: This is not valid utf-8"),
        (b"cat", "klingon", "no text encoding “klingon”"),
        (b"cat", "hex", "no text encoding"),
        (b"\x89PNG\r\n\x1a\n", None, "a picture"),
        (b"PK\x03\x04", None, "Save it as plain text or CSV"),
        (b"cat\n\x7fELF\x02\x01", None, "Line 2: This is not a text file"),
    ],
)
def test_what_cannot_be_text_is_named(data, encoding, said):
    with pytest.raises(InputError, match=said):
        decode(data, encoding)


SEEDS = [
    b"Title\n\n.....S.\n.......\nE...8..\n",
    b",,S,\n,3,,\nE,,,\n",
    b"D+0\nR-1\nR+0\nS..\n#1E\n",
    b"Dunewalk plan, format 1\nS..E\n.5..\n\nR 1\nR 1\nR 1\n",
    b"LR\n\nAAA = (BBB, ZZZ)\nBBB = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)\n",
    b'["cat", "cot"]\n',
    b"word,count\ncat,1\ncot,2\n",
    "3\n사과/A\n사자/B\nété\n".encode(),
]
SCRAPS = [
    *(bytes([n]) for n in b"\n\r\t ,;|\"'#`=()[]/+-.09SEUDLRXe\x00\xff\xe9"),
    b"```\n",
    b"\xe2\x80\xa6",
]


def mangled(rng):
    if rng.random() < 0.1:
        return rng.randbytes(rng.randrange(40))
    data = bytearray(rng.choice(SEEDS))
    for _ in range(rng.randrange(5)):
        at = rng.randrange(len(data) + 1)
        data[at : at + rng.choice((0, 0, 1, 1, 7))] = b"".join(
            rng.choices(SCRAPS, k=rng.randrange(3))
        )
    return bytes(data)


@pytest.mark.parametrize("puzzle", [desert, network, ladder])
def test_any_bytes_give_a_puzzle_or_an_input_error(puzzle):
    rng, outcomes = random.Random(1), set()
    for _ in range(2500):
        try:
            outcomes.add(type(puzzle.read(decode(mangled(rng)).text).puzzle))
        except InputError:
            outcomes.add(InputError)
    assert len(outcomes) == 2
