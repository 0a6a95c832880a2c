"""The limits, progress, and files of many games."""

import pytest

from gobang_qt.core.reading import MOST_MOVES, MOST_NESTING, Cancelled, OverLimit
from gobang_qt.storage import files
from gomoku.libraries import HEADER, LEAF, SIBLING, node

TOO_MANY = {
    "lib": lambda: HEADER + node("h8", SIBLING | LEAF, b"a", b"b") + node("h8", SIBLING | LEAF) * MOST_MOVES,
    "sgf": lambda: b"(;SZ[15]" + b"(;B[hh];W[ii])" * (MOST_MOVES // 2) + b"(;B[aa]))",
    "psq": lambda: b"Piskvorky 15x15, 0:0, 0\n" + b"1,1,0\n" * (MOST_MOVES + 1),
    "competition": lambda: b"{[C5]" + b";B(H,8)" * (MOST_MOVES + 1),
    "list": lambda: b"h8\n" * (MOST_MOVES + 1),
}


@pytest.mark.parametrize("kind", TOO_MANY)
def test_too_many_moves(kind):
    with pytest.raises(OverLimit, match="2,000,000 moves"):
        files.read(TOO_MANY[kind]())


@pytest.mark.parametrize(
    "nested",
    [lambda n: HEADER + node("h8", SIBLING) * n, lambda n: b"(;SZ[15]" + b"(;C[x]" * n + b")" * (n + 1)],
)
def test_nesting(nested):
    assert len(files.read(nested(MOST_NESTING)).records) == 1
    with pytest.raises(OverLimit, match="nested"):
        files.read(nested(MOST_NESTING + 1))


@pytest.mark.parametrize(
    "data",
    [
        HEADER + node("h8", SIBLING | LEAF) * 20_000,
        b"(;SZ[15]" + b"(;B[hh])" * 20_000 + b")",
        b"(;B[hh])" * 2000,
        b"h8i9j10\n" * 2000,
    ],
    ids=["lib", "sgf", "games", "lists"],
)
def test_a_load_reports_progress_and_can_be_cancelled(data):
    seen = []

    def watch(fraction):
        seen.append(fraction)
        if fraction > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        files.read(data, watch)
    assert len(set(seen)) > 3
    assert seen == sorted(seen)


def test_games_are_listed_and_saved_without_being_replayed():
    game = "(;CA[gbk]PB[黑方]PW[b]RE[W+R]GN[t]EV[e]DT[d];B[hh]C[(\\])];W[hh])\n"
    document = files.read(("(;B[aa])" + game * 2).encode("gbk"))
    assert document.summaries()[2] == (("黑方", "b"), "0-1", "t", "e", "d")
    assert files.encode(document.records, document.format).decode().endswith(game.replace("gbk", "UTF-8"))
    assert len(document.records.opened()) == 1
    assert "Move 2" in str(document.records[2].warnings[0])
