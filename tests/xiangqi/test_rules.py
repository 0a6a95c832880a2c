import re
from itertools import pairwise
from random import Random

import pytest

from gobang_qt.api import IllegalMove, Kind, MalformedMove, Outcome, Piece, Side, XiangqiPosition
from gobang_qt.core.errors import GobangError
from gobang_qt.core.outcome import Ending, result_text
from gobang_qt.xiangqi.fen import START
from xiangqi.cases import REPETITIONS, after, random_game, reference, repeated

SHUFFLE = "b0c2 b9c7 c2b0 c7b9 "


def test_perft():
    for case in reference("perft"):
        position = XiangqiPosition(case["fen"])
        assert position.encode() == case["fen"]
        assert sorted(position.legal_moves()) == case["legal"]
        assert sum(len(position.play(move).legal_moves()) for move in case["legal"]) == case["perft"][1]


@pytest.mark.parametrize("seed", range(3))
def test_random_games_agree_with_pyffish(seed):
    pyffish = pytest.importorskip("pyffish")  # the newest Python may have no wheel yet
    for position in random_game(Random(seed), 150):
        theirs = pyffish.legal_moves("xiangqi", position.encode(), [])
        from_zero = [re.sub("[0-9]+", lambda rank: str(int(rank[0]) - 1), move) for move in theirs]
        assert sorted(position.legal_moves()) == sorted(from_zero), position.encode()


@pytest.mark.parametrize(
    ("fen", "move", "reason"),
    [
        (START, "e4e5", "no piece on E4"),
        (START, "a9a8", "not your piece"),
        (START, "a0b0", "own piece"),
        (START, "a0a0", "along a line"),
        (START, "a0a5", "cannot jump"),
        (START, "b0d1", "leg is blocked"),
        (START, "b0b1", "then one diagonally"),
        (START, "b2b7", "screen"),
        (START, "b2b8", "only to capture"),
        (START, "a3b3", "crossed the river"),
        (START, "a3a2", "cannot move back"),
        (START, "d0c1", "palace"),
        ("3k5/9/9/9/9/9/9/9/3N5/2B1K4 w", "c0e2", "eye is blocked"),
        ("3k5/9/9/9/9/2B6/9/9/9/R3K4 w", "c4e6", "cross the river"),
        ("3k5/9/9/9/9/9/9/9/9/R3K4 w", "e0d0", "face each other"),
        ("3kr4/9/9/9/9/9/9/9/4R4/4K4 w", "e1a1", "would be in check"),
        ("3kr4/9/9/9/9/9/9/9/9/R3K4 w", "a0a1", "still be in check"),
    ],
)
def test_a_refusal_says_why(fen, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        XiangqiPosition(fen).play(move)


@pytest.mark.parametrize("move", ["", "pass", "h2", "j2e2", "h2e22"])
def test_text_that_is_no_move(move):
    with pytest.raises(MalformedMove):
        XiangqiPosition().play(move)


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("", "10 ranks"),
        (START.replace("1c5c1", "1c5c2"), "10 points"),
        (START.replace("1c5c1", "1q5c1"), "“q”"),
        (START.replace(" w ", " x "), "w or b"),
        (START.replace("0 1", "-3 1"), "“-3”"),
        (START.replace("k", "1"), "no black general"),
        (START.replace("1C5C1", "1C2C2C1"), "red cannon appears 3 times"),
        ("3k5/9/9/9/9/9/9/9/9/K8", "red general can never reach A0"),
        ("3k5/9/9/9/9/9/9/9/3A5/4K4", "red advisor"),
        ("3k5/9/9/9/9/9/9/9/9/B3K4", "red elephant"),
        ("3k5/9/9/1p7/9/9/9/9/9/4K4", "black soldier"),
        ("4k4/9/9/9/9/9/9/9/9/4K4", "face each other"),
        ("R2k5/9/9/9/9/9/9/9/9/4K4 w", "not to move is in check"),
    ],
)
def test_an_impossible_fen_names_the_cause(fen, reason):
    with pytest.raises(ValueError, match=reason) as caught:
        XiangqiPosition(fen)
    assert isinstance(caught.value, GobangError)


def test_what_a_position_tells():
    position = after("h2e2 h9g7 e2e6")
    assert position.piece(4, 3) == Piece(Side.RED, Kind.CANNON)
    assert position.piece(9, 0) is None
    assert (position.captured, position.quiet_plies) == (Piece(Side.BLACK, Kind.SOLDIER), 0)
    assert position.move_between(*position.points("g7e6")) == "g7e6"
    assert position.targets((0, 3)) == [(0, 4)]
    assert position.encode().endswith(" b - - 0 2")
    assert XiangqiPosition.arranged(position.pieces(), Side.BLACK).legal_moves() == position.legal_moves()


@pytest.mark.parametrize(
    ("fen", "move", "outcome"),
    [
        ("3k5/9/9/9/9/9/9/9/9/R3K4 w - - 119 90", "a0d0", Outcome(Side.RED, Ending.CHECKMATE)),
        ("3k5/9/9/9/9/9/9/9/9/R3K4 w", "a0a8", Outcome(Side.RED, Ending.STALEMATE)),
        ("3k5/9/9/9/9/9/9/9/9/R3K4 w - - 118 90", "a0a1", None),
        ("3k5/9/9/9/9/9/9/9/9/R3K4 w - - 119 90", "a0a1", Outcome(None, Ending.NO_CAPTURE)),
        ("3k5/9/9/9/9/9/9/9/4p4/3AK4 w", "d0e1", Outcome(None, Ending.NO_ATTACKERS)),
    ],
)
def test_endings(fen, move, outcome):
    position = after(move, fen)
    assert position.outcome == outcome
    assert bool(position.legal_moves()) == (outcome is None)


@pytest.mark.parametrize("case", reference("repetition"), ids=lambda case: case["why"])
def test_repetition_is_judged_after_a_warning(case):
    position = after(" ".join(case["moves"]), case["fen"])
    assert result_text(position.outcome, position.sides) == case["result"]
    if position.outcome:
        warning = {"1-0": "Black loses", "0-1": "Red loses", "1/2-1/2": "drawn"}[case["result"]]
        assert warning in str(after(" ".join(case["moves"][:-4]), case["fen"]).caution)
        assert after(" ".join(case["moves"][:-5]), case["fen"]).caution is None
        assert position.caution is None


@pytest.mark.parametrize(("fen", "cycle", "result", "victims"), REPETITIONS.values(), ids=REPETITIONS)
def test_each_kind_of_repetition(fen, cycle, result, victims):
    position = repeated(XiangqiPosition(fen), cycle)
    assert result_text(position.outcome, position.sides) == result
    assert position.outcome.ending in (Ending.REPETITION, Ending.PERPETUAL_CHECK, Ending.PERPETUAL_CHASE)
    assert " ".join(position.blame.victims if position.blame else ()) == victims


def test_the_blame_follows_the_pieces_from_the_first_repetition():
    fen, cycle, *_ = REPETITIONS["chase"]
    assert after(cycle, fen).previous.blame is None
    for more, victim, attacker in (("", "b7", "a3"), ("a3b3", "b7", "b3"), ("a3b3 b7a7", "a7", "b3")):
        blame = after(f"{cycle} {more}", fen).blame
        assert blame.outcome == Outcome(Side.BLACK, Ending.PERPETUAL_CHASE)
        assert (blame.victims, blame.attackers) == ((victim,), (attacker,))
        assert list(map(str, blame.reasons)) == ["Red keeps chasing the black cannon."]
    assert after(f"{cycle} d0d1", fen).blame is None


def test_only_ten_checks_count_toward_the_draw():
    position = XiangqiPosition("4k4/R8/9/9/9/9/8p/9/9/3K5 w - - 84 90")
    counts = []
    for (file, next_file), (soldier, beside) in zip(pairwise("abcbabc"), pairwise("ihgfedc"), strict=True):
        checks = f"{file}8{file}9 e9e8 {file}9{file}8 e8e9"
        for move in f"{checks} {file}8{next_file}8 {soldier}3{beside}3".split():
            position = position.play(move)
        counts.append(position.no_capture_count.plies)
    assert counts == [90, 96, 102, 108, 114, 116]  # the last two checks and their replies are left out
    assert (position.quiet_plies, position.encode().split()[4]) == (120, "116")
    for move in ("c8c7", "c3b3", "c7b7"):
        position = position.play(move)
    assert position.play("b3a3").outcome == Outcome(None, Ending.NO_CAPTURE)
    assert position.previous.play("c7c9").no_capture_count.plies == 118


def test_a_capture_begins_the_count_of_checks_again():
    position = after("a8a9 e9e8 a9a8 e8e9 a8a3", "4k4/R8/9/9/9/9/p7p/9/9/3K5 w")
    assert position.previous.no_capture_count[:3] == (4, 0, 2)
    assert position.no_capture_count[:3] == (0, 0, 0)


def test_a_record_goes_on_past_a_repetition_but_not_past_mate():
    drawn = after(SHUFFLE * 2)
    with pytest.raises(IllegalMove, match="over"):
        drawn.play("h2e2")
    assert drawn.replay("h2e2").outcome is None
    with pytest.raises(IllegalMove, match="over"):
        after("a0d0", "3k5/9/9/9/9/9/9/9/9/R3K4 w").replay("d9d8")
