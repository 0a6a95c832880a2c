"""The protocols, spoken to fake programs from this process."""

from contextlib import closing

import pytest

from ai.plugin_kit import TIMEOUT
from external import fakes
from gobang_external import detection, gobang_ais, gobang_identify
from gobang_qt.api import PASS, AIError, GomokuPosition, Line, Program, Search, XiangqiPosition

# The limits that a fake would overrun on a busy computer. A fake that answers never waits them out.
TIME_LIMITS = (
    "detection._GREETING_SECONDS",
    "detection._READY_SECONDS",
    "detection._TRIAL_OVERTIME",
    "gomocup._PROBE_SECONDS",
    "gomocup._RESTART_SECONDS",
    "gomocup._AFTER_ERROR",
    "pipe._EXIT_SECONDS",
    "pipe._POLL_SECONDS",
)


@pytest.fixture(autouse=True)
def generous_limits(monkeypatch):
    for name in TIME_LIMITS:
        monkeypatch.setattr(f"gobang_external.{name}", TIMEOUT)


def identify(path):
    return gobang_identify(Program(id="fake", name="fake", path=path))


def engine(path):
    [ai] = gobang_ais([identify(path)])
    path.with_name("log").unlink()
    return closing(ai)


def think(ai, position, **limits):
    lines = []
    return ai.choose(position, Search(report=lines.append, seconds=20, **limits)), lines


def test_a_gomocup_game_goes_on_by_turns_and_starts_again_after_an_undo(tmp_path):
    path = fakes.program(tmp_path, fakes.gomocup())
    first = GomokuPosition().play("h8")
    with engine(path) as ai:
        assert (ai.name, ai.sizes, ai.rules) == (
            "Fake",
            (15, 20),
            ("standard", "caro", "caro-exact", "freestyle"),
        )
        assert think(ai, first) == ("a15", [Line(moves=["a15"], depth=3, score=-4, nodes=48000)])
        assert think(ai, first.play("a15").play("b15"))[0] == "c15"
        assert think(ai, first)[0] == "a15"
    told = fakes.told(path)
    assert (told.count("BOARD"), told.count("TURN 1,0"), told.count("INFO timeout_turn 20000")) == (2, 1, 1)


def after_a_pass():
    return GomokuPosition("renju").play("h8").play("g8").play("c2").play(PASS)


def with_renju(body):
    return body.replace("ERROR no renju", "MESSAGE renju")


def test_a_pass_is_sent_also_in_a_game_that_goes_by_turns(tmp_path):
    path = fakes.program(tmp_path, with_renju(fakes.gomocup()))
    first = GomokuPosition("renju").play("h8").play("g8")
    with engine(path) as ai:
        think(ai, first.play(think(ai, first)[0]).play(PASS))
    assert fakes.told(path)[-6:] == ["BOARD", "7,7,1", "6,7,2", "0,0,1", "-1,-1,2", "DONE"]


@pytest.mark.parametrize(
    ("refusal", "passes_sent"), [("say('ERROR x,y,who or DONE expected', '7,7')", 1), ("sys.exit(3)", 2)]
)
def test_an_engine_that_knows_no_pass_gets_the_stones_alone(tmp_path, refusal, passes_sent):
    path = fakes.program(tmp_path, f"if word[0] == '-': {refusal}" + with_renju(fakes.gomocup()))
    with engine(path) as ai:
        assert [think(ai, after_a_pass())[0] for _ in range(2)] == ["a15", "a15"]
    assert fakes.told(path).count("-1,-1,2") == passes_sent


@pytest.mark.parametrize(("on_play", "wait", "turns"), [("say(rest[0])", TIMEOUT, 1), ("pass", 0.01, 0)])
def test_a_suggestion_is_accepted(tmp_path, monkeypatch, on_play, wait, turns):
    monkeypatch.setattr("gobang_external.gomocup._PLAY_SECONDS", wait)
    body = f"if word == 'PLAY': {on_play}" + fakes.gomocup("move = 'SUGGEST ' + move")
    path, first = fakes.program(tmp_path, body), GomokuPosition().play("h8")
    with engine(path) as ai:
        assert think(ai, first)[0] == "a15"
        assert think(ai, first.play("a15").play("b15"))[0] == "c15"
    assert (fakes.told(path).count("PLAY 0,0"), fakes.told(path).count("TURN 1,0")) == (1, turns)


NO_NETWORK = """say(
    "info string ERROR: Evaluation needs a network that suits this version of the engine.",
    "info string ERROR: The network file pikafish.nnue was not loaded.",
    "info string ERROR: The engine ends now."); sys.exit(1)"""
NO_WEIGHTS = "say('MESSAGE loading', 'ERROR Failed to open mix.bin', 'MESSAGE bye'); sys.exit(1)"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"if word == 'go': {NO_NETWORK}{fakes.UCI}", "engine. The network file pikafish.nnue was not"),
        (f"if word == 'isready': {NO_NETWORK}{fakes.UCCI}", "pikafish.nnue"),
        (NO_WEIGHTS, "It said: Failed to open mix.bin bye"),
        (f"if word == 'DONE': {NO_WEIGHTS}{fakes.gomocup()}", "It said: Failed to open mix.bin"),
        (f"if word == 'INFO': {NO_WEIGHTS}{fakes.gomocup()}", "mix.bin"),
        (
            fakes.gomocup("sys.stderr.buffer.write('找不到权重文件\\n'.encode('gbk')); sys.exit()"),
            "找不到权重文件",
        ),
    ],
    ids=["go", "isready", "launch", "board", "info", "stderr"],
)
def test_an_engine_without_its_network_is_quoted(tmp_path, body, words):
    with pytest.raises(AIError) as refusal:
        identify(fakes.program(tmp_path, body))
    assert words in refusal.value.cause.en
    assert words.removeprefix("It said: ") in refusal.value.cause.zh


def test_rapfi_gives_several_lines(tmp_path):
    report = "say('INFO PV 1', 'INFO DEPTH 2', 'INFO EVAL -M4', 'INFO BESTLINE 7,8 9,6', 'INFO PV DONE')"
    path = fakes.program(tmp_path, fakes.gomocup(report, "Rapfi"))
    with engine(path) as ai:
        assert think(ai, GomokuPosition(), lines=2)[1] == [Line(moves=["h7", "j9"], depth=2, mate=-4, rank=2)]
    assert "YXNBEST 2" in fakes.told(path)


def test_an_engine_that_ignores_a_stop_still_gives_its_best_move(tmp_path, monkeypatch):
    monkeypatch.setattr("gobang_external.engine._STOP_SECONDS", 0)
    deaf = "say('MESSAGE depth 1 eval 2 nodes 3 nps 4 pv h8'); word == 'BEGIN' and time.sleep(60)"
    search = Search(seconds=60)
    search.stop.set()
    with engine(fakes.program(tmp_path, fakes.gomocup(deaf))) as ai:
        assert ai.choose(GomokuPosition(), search) == "h8"
        assert think(ai, GomokuPosition().play("h8"))[0] == "a15"


def test_fairy_stockfish_counts_ranks_from_one_over_uci(tmp_path):
    path = fakes.program(tmp_path, fakes.UCI)
    with engine(path) as ai:
        answer = think(ai, XiangqiPosition().play("b0c2"), lines=2, nodes=5)
    assert answer == ("h9g7", [Line(moves=["a9a8"], depth=3, mate=-4, nodes=9, rank=2)])
    assert {
        "setoption name UCI_Variant value xiangqi",
        "setoption name MultiPV value 2",
        "position startpos moves b1c3",
        "go movetime 20000 nodes 5",
    } <= set(fakes.told(path))


def test_elephant_eye_gets_a_clock(tmp_path):
    path = fakes.program(tmp_path, fakes.UCCI)
    with engine(path) as ai:
        move, [line] = think(ai, XiangqiPosition().play("b0c2"))
    assert (move, line.mate, line.nodes) == ("h9g7", 3, 7)
    assert {"setoption usemillisec true", "go time 20000 movestogo 1"} <= set(fakes.told(path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030"])
def test_a_chinese_name_is_read_in_the_engines_own_encoding(tmp_path, encoding):
    greeting = "id name 象棋旋风\n".encode(encoding)
    body = fakes.UCI.replace('say("id name Fairy", ', f"os.write(1, {greeting!r}); say(")
    assert identify(fakes.program(tmp_path, body)).name == "象棋旋风"


def test_an_engine_may_exit_on_a_strange_greeting(tmp_path):
    path = fakes.program(tmp_path, "if word == 'ucci': sys.exit()" + fakes.UCI)
    assert identify(path).protocol == "uci"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("while True: say('y' * 9999)", "floods"),
        ("while True: print('y' * 9999, end='')", "floods"),
        ("sys.exit('no model')", "exited with code 1. It said: no model"),
        (fakes.gomocup("os._exit(-0x3FFFFFFB) if os.name == 'nt' else os.kill(os.getpid(), 9)"), "crashed"),
        (fakes.gomocup("move = '7,7'"), "h8, is against the rules"),
        (fakes.UCI.replace("h10g8", "e2e4"), "against the rules"),
        (fakes.UCI.replace(" var xiangqi", ""), "does not play Xiangqi"),
        (fakes.UCI.replace("h10g8", "(none)"), "no move"),
        (fakes.UCCI.replace("bestmove", "nobestmove"), "no move"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_program_is_refused_with_the_cause(tmp_path, body, cause):
    with pytest.raises(AIError, match=cause) as refusal:
        identify(fakes.program(tmp_path, body))
    assert refusal.value.cause.zh


def test_what_is_silent_or_no_program_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(detection, "_GREETING_SECONDS", 0.05)
    silent = fakes.program(tmp_path, "pass")
    text = tmp_path / "text"
    text.write_text("touch ran")
    text.chmod(0o755)
    for path, cause in (silent, "does not answer"), (text, "not a program"), (tmp_path / "no", "not exist"):
        with pytest.raises(AIError, match=cause):
            identify(path)
    assert not (tmp_path / "ran").exists()
