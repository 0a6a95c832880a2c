from external.fakes import executable

ENGINE = """
import sys
moves = iter(["0,0", "1,0", "2,0"])
for line in sys.stdin:
    word = (line.split() or [""])[0]
    answer = {"START": "OK", "RESTART": "OK", "ABOUT": 'name="<b>Tiny"'}.get(word)
    if word in ("BEGIN", "TURN", "DONE"):
        answer = next(moves)
    if answer:
        print(answer, flush=True)
"""


def add(user, path, source):
    path = executable(path, source)
    user.answering(lambda: user.choose("Opponent", "Add engine"), path)
    user.wait(lambda: "Trying" not in user.message)


def test_an_engine_is_added_played_and_removed(two, tmp_path):
    add(two, tmp_path / "我的 引擎", ENGINE)
    two.press("Play against it")
    two.click("h8")
    two.wait_for_moves(2)
    assert two.panel.players[1].name.text() == "<b>Tiny"
    two.choose("Opponent", "Remove engine", "<b>Tiny")
    two.wait(lambda: two.state.terms.players[1].ai not in two.models.opponents.ais)


def test_a_wrong_program_gets_a_message(two, tmp_path):
    add(two, tmp_path / "hello", "print('hello')")
    assert two.message.replace(".exe", "").startswith("“hello” could not be added")
