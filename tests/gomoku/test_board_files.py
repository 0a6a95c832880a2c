import pytest

from gobang_qt.core.errors import FileError
from gobang_qt.core.outcome import Side
from gobang_qt.core.record import Record
from gobang_qt.gomoku.formats.board_dump import BOARD_DUMP
from gobang_qt.gomoku.formats.wb import WB
from gobang_qt.gomoku.position import GomokuPosition

# Black on A14 and White on B15: the second point of the first column, and the first of the second.
DIGITS = ["0", "1", *"0" * 13, "2", *"0" * 209, "2"]


def start(format, data):
    assert format.recognises(data)
    [record] = format.read(data)
    assert record.main_line() == []
    return record.start


@pytest.mark.parametrize("line_end", ["\r\n", "\n", "\r", " \n\n"])
@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_wb_goes_column_by_column(line_end, encoding):
    position = start(WB, line_end.join(DIGITS).encode(encoding))
    assert (position.stones(), position.to_move) == ({(0, 1): Side.BLACK, (1, 0): Side.WHITE}, Side.WHITE)


def test_wb_saves_the_end_of_the_main_line():
    record = Record(GomokuPosition(to_move=Side.WHITE))
    record.root.add("b15").add("a14")
    record.root.add("h8")
    assert WB.write([record]).decode() == "\r\n".join(DIGITS) + "\r\n"


@pytest.mark.parametrize(
    ("digits", "reason"),
    [
        (DIGITS[:100], "has 100"),
        ([*DIGITS[:-1], "0"], "side to move"),
        ([*DIGITS[:-2], "7", "1"], "Number 225"),
    ],
)
def test_a_damaged_wb_is_told_its_fault(digits, reason):
    with pytest.raises(FileError, match=reason):
        start(WB, "\n".join(digits).encode())


def test_wb_holds_only_the_usual_board():
    with pytest.raises(FileError, match="15×15"):
        WB.write([Record(GomokuPosition(size=19))])


@pytest.mark.parametrize("size", range(10, 20))
@pytest.mark.parametrize("tail", ["", "\r\n"])
def test_a_dump_goes_row_by_row_and_is_not_trimmed(size, tail):
    position = start(BOARD_DUMP, ((" @".ljust(size) + "O").ljust(size**2) + tail).encode())
    assert (position.size, position.stones()) == (size, {(1, 0): Side.BLACK, (0, 1): Side.WHITE})


@pytest.mark.parametrize(("stones", "side"), [("", "black"), ("@", "white"), ("@O", "black"), ("O", "black")])
def test_black_is_to_move_in_a_dump_unless_it_has_more_stones(stones, side):
    assert start(BOARD_DUMP, stones.ljust(100).encode()).to_move == side


def test_a_trimmed_dump_is_refused():
    with pytest.raises(FileError, match="Spaces may have been lost"):
        start(BOARD_DUMP, b"@O".rjust(113))
