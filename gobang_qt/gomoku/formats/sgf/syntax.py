"""SGF's brackets and escapes, with no knowledge of any game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import chain

from gobang_qt.core.encodings import decode, half_width, head

Properties = list[tuple[str, str]]
"""A node's names and values in the file's order, which matters where one node holds many moves."""


class Bracket(Enum):
    OPEN = "("
    CLOSE = ")"
    MISSING = ""  # the text ended before the game did


Event = Bracket | Properties | str
"""The edge of a variation, a node, or stray text that was skipped."""

# Every repeat is possessive or bounded, which keeps the time linear whatever the input.
_GAME = re.compile(r"\(\s*+(?:;[\s;(]{0,99}+[A-Za-z0-9]{1,32}+|GM|FF|SZ)\s*+\[|\A\s*+\(\s*+;")
_TOKEN = re.compile(
    r"""(?P<mark>[();])
      | (?P<name>[A-Za-z0-9]*+) \s*+ \[ (?P<value>(?:[^\\\]]++|\\.?)*+) (?P<end>\]?)
      | (?P<junk>[A-Za-z0-9]++|[^\s();\[A-Za-z0-9]++)
      | \s++""",
    re.VERBOSE | re.DOTALL,
)
_LOST_NODE = re.compile(r";\s*+[A-Za-z]{1,2}\[[^\]]{0,20}\]?")
_CHARSET = re.compile(r"CA\s*+\[\s*+([\w-]{1,32})", re.IGNORECASE)
_ESCAPE = re.compile(r"\\(?:\r\n?|\n\r?|(.))", re.DOTALL)
_BARE_LINE_FEED = re.compile(r"(?<!\r)\n")
_NAME = re.compile(r"[A-Z0-9]+")


def recognises(data: bytes) -> bool:
    return _GAME.search(half_width(head(data))) is not None


def parse(data: bytes) -> Iterator[Iterator[Event]]:
    """Each game's events, without its outer brackets. Prose between games is passed over.

    Nothing is built up, so a large file costs no more memory than its records.
    """
    text = _text(data)
    offset = 0

    def tokens() -> Iterator[re.Match[str]]:
        nonlocal offset
        for token in _TOKEN.finditer(text, offset):
            offset = token.end()
            yield token

    def lost_nodes() -> Iterator[str]:
        """A bracket too many or too few leaves nodes outside any game."""
        following = _GAME.search(text, offset)
        if lost := _LOST_NODE.search(text, offset, following.start() if following else len(text)):
            yield lost[0]

    before = list(lost_nodes())
    while start := _GAME.search(text, offset):
        offset = text.index("(", start.start()) + 1
        events = chain(before, _events(tokens()), lost_nodes())
        yield events
        before = []
        for _ in events:  # what the caller left unread
            pass


def node_text(properties: Mapping[str, Sequence[str]]) -> str:
    return ";" + "".join(
        name + "".join("[" + value.replace("\\", "\\\\").replace("]", "\\]") + "]" for value in values)
        for name, values in properties.items()
        if values and _NAME.fullmatch(name)
    )


def _text(data: bytes) -> str:
    declared = _CHARSET.search(head(data))
    text = decode(data, declared[1] if declared else None)
    if not _GAME.search(text):
        text = half_width(text)
    # Where lines end in a bare line feed, as ours do, a carriage return is part of someone's words.
    return text if _BARE_LINE_FEED.search(text) else text.replace("\r\n", "\n").replace("\r", "\n")


def _events(tokens: Iterator[re.Match[str]]) -> Iterator[Event]:
    depth, name = 1, ""
    node: Properties | None = None
    for token in tokens:
        mark, written_name, value, end, junk = token.groups()
        if mark:
            if node is not None:
                yield node
            node, name = ([] if mark == ";" else None), ""
            if mark != ";":
                depth += 1 if mark == "(" else -1
                if depth == 0:
                    return
                yield Bracket(mark)
        elif end and (name := _name(written_name) if written_name else name):
            node = node or []
            node.append((name, _ESCAPE.sub(r"\1", value) if "\\" in value else value))
        elif junk or end:
            yield token[0]
    if node is not None:
        yield node
    yield Bracket.MISSING


def _name(written: str) -> str:
    """Old files spell names out, as in `AddBlack`; typed ones may be all in lower case."""
    if written.isupper() or written.islower() or len(written) <= 2:
        return written.upper()
    return "".join(letter for letter in written if not letter.islower())
