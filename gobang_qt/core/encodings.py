"""Turns a text file's bytes into text, whichever encoding it was saved in."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial

_SAMPLE = 1 << 16
_DECODED_SAMPLE = 1 << 15
_PIECE = 1 << 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UNMARKED_UTF16 = (
    (re.compile(rb"(?:[\t-~]\0){4}"), "utf-16-le"),
    (re.compile(rb"(?:\0[\t-~]){4}"), "utf-16-be"),
)
_NOT_ASCII = re.compile(rb"[\x80-\xff]")

# Python also has codecs that are not character sets, such as punycode; a file may not name those.
_CHARSETS = ("gb", "big5", "shift_jis", "euc", "cp", "iso8859", "koi8")
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "shift_jis": "cp932"}

# The ranges that hold each standard's punctuation and everyday characters.
_EVERYDAY = {
    "gb2312": ((0xA1A1, 0xA1FE), (0xA3A1, 0xA3FE), (0xB0A1, 0xD7F9)),
    "big5": ((0xA140, 0xA2FE), (0xA440, 0xC67E)),
    "shift_jis": ((0x8140, 0x8396), (0x889F, 0x9872)),
}
_GAME_WORDS = frozenset("黑黒白红紅棋胜勝负負和先手局五子连連珠车車马馬炮兵卒进進退平的是了不")
_WESTERN = re.compile(r"(?<=[A-Za-z])[À-ÿ]{1,2}(?![^\0-\x7f])|(?<![^\0-\x7f])[À-ÿ](?=[A-Za-z])")
_RUSSIAN = re.compile(r"\b[А-Я]?[а-яё]{3,}\b")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: ord(" ")}


def decode(data: bytes, declared: str | None = None) -> str:
    """Go by a byte-order mark, then strict UTF-8, then the `declared` charset, then by what reads as sense.

    It never fails: a byte that fits nowhere becomes U+FFFD.
    """
    return "".join(_decoded(data, encoding_of(data, declared), "replace"))


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """The encoding that `decode` uses, for a binary file whose texts are to be read alike."""
    if marked := _marked(data):
        return marked
    for encoding in filter(None, ("utf-8", _charset(declared))):
        with suppress(UnicodeDecodeError):
            for _ in _decoded(data, encoding, "strict"):
                pass
            return encoding
    return _likeliest(data)


def head(data: bytes) -> str:
    """The start of a file, with at least its ASCII right: enough to tell its format, and cheap."""
    return data[:_SAMPLE].decode(_marked(data) or "utf-8", "replace")


def sample_text(data: bytes) -> str:
    """A shorter start than `head`, but in half-width characters whatever its encoding."""
    return _narrow_text(data[:_DECODED_SAMPLE])


def half_width(text: str) -> str:
    """`text` with ASCII in place of the full-width forms that an input method types."""
    if text.isascii():
        return text
    return "".join(text[at : at + _SAMPLE].translate(_FULL_WIDTH) for at in range(0, len(text), _SAMPLE))


@lru_cache(maxsize=1)  # each format asks in turn
def _narrow_text(sample: bytes) -> str:
    return half_width(decode(sample))


def _decoded(data: bytes, encoding: str, errors: str) -> Iterator[str]:
    """In pieces, between which other threads can run."""
    if len(data) <= _PIECE:
        return iter([data.decode(encoding, errors)])
    return codecs.iterdecode((data[at : at + _PIECE] for at in range(0, len(data), _PIECE)), encoding, errors)


def _marked(data: bytes) -> str | None:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    return marked or next((encoding for pattern, encoding in _UNMARKED_UTF16 if pattern.match(data)), None)


def _charset(declared: str | None) -> str | None:
    try:
        name = codecs.lookup(declared or "").name
    except (LookupError, ValueError):
        return None
    return _SUPERSETS.get(name, name) if name.startswith(_CHARSETS) else None


def _likeliest(data: bytes) -> str:
    first = _NOT_ASCII.search(data)
    start = max(first.start() - 1, 0) if first else 0
    sample = data[start : start + _SAMPLE]

    def sense(encoding: str) -> int:
        text = sample.decode(encoding, "replace")
        return _SENSE[encoding](text) - 2 * text.count("\ufffd")

    return max(_SENSE, key=sense)


@cache
def _everyday(standard: str) -> frozenset[str]:
    codes = (code for first, last in _EVERYDAY[standard] for code in range(first, last + 1))
    decoded = (code.to_bytes(2).decode(standard, "replace") for code in codes)
    return frozenset(text for text in decoded if len(text) == 1) - {"\ufffd"}


def _east_asian_sense(standard: str, text: str) -> int:
    everyday = _everyday(standard)
    return sum(
        3 if character in _GAME_WORDS else 2 if character in everyday else -1
        for character in text
        if not character.isascii()
    )


def _word_sense(words: re.Pattern[str], text: str) -> int:
    return sum(map(len, words.findall(text)))


def _utf8_sense(text: str) -> int:
    """Other encodings seldom form three-byte sequences by chance, but often two-byte ones."""
    return 4 * sum("\u0800" <= character < "\ufffd" for character in text)


# Each scores about a point for a byte that reads as language. The first wins a tie.
_SENSE: dict[str, Callable[[str], int]] = {
    "gb18030": partial(_east_asian_sense, "gb2312"),
    "cp950": partial(_east_asian_sense, "big5"),
    "cp932": partial(_east_asian_sense, "shift_jis"),
    "utf-8": _utf8_sense,  # cut short, or with a stray byte
    "cp1252": partial(_word_sense, _WESTERN),
    "cp1251": partial(_word_sense, _RUSSIAN),
}
