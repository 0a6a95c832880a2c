"""Before and while the engine loads: listing, the opening choice, and the compile cache."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import gobang_master
from gobang_master.common import cache
from gobang_master.gomoku.ai import GomokuMaster
from gobang_qt.api import GomokuPosition, Search
from master.boards import after, think


def run(code):
    paths = [str(Path(gobang_master.__file__).parents[up]) for up in (1, 2)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    return subprocess.check_output(
        [sys.executable, "-W", "error", "-c", code], env=environment, text=True
    ).split()


def test_listing_and_opening_need_no_numba():
    code = """
import sys, gobang_master
from gobang_qt.api import GomokuPosition, Search
ai, *_ = gobang_master.gobang_ais()
ai.choose_unprepared(GomokuPosition().play("h8"), Search())
print(ai.id, len(ai.levels), *{"numba", "numpy"} & set(sys.modules))
"""
    assert run(code) == ["master", "8"]


SEARCHES = """
import math, gobang_master
from gobang_master.gomoku import search as gomoku_search
from gobang_master.xiangqi import search as xiangqi_search
from gobang_qt.api import GomokuPosition, Search, XiangqiPosition
renju = GomokuPosition("renju").play("h8").play("i9")
mate = XiangqiPosition("9/3Rak3/5a2C/8p/5RP2/9/7n1/9/4A4/3AK4 w - - 0 1")
for ai, position in zip(gobang_master.gobang_ais(), (renju, mate)):
    print(ai.choose(position, Search(seconds=math.inf, nodes=300_000, depth=10, seed=1)), ai.engine.nodes)
"""


def test_a_fresh_process_loads_both_engines_from_the_cache_and_searches_alike(capsys):
    exec(SEARCHES, {})
    misses = "print(*(len(each.search.stats.cache_misses) for each in (gomoku_search, xiangqi_search)))"
    assert run(SEARCHES + misses) == [*capsys.readouterr().out.split(), "0", "0"]


def test_recursive_functions_have_one_signature(master):
    from gobang_master.gomoku import renju, search, vcf

    for function in (renju.classify_move, search.search, vcf.vcf_search):
        function._load_or_compile()
        with pytest.raises(RuntimeError, match="compilation disabled"):
            function.compile("void()")
        assert len(function.signatures) == 1


@pytest.mark.parametrize("size", [10, 15, 20])
def test_the_first_stone_varies_near_the_centre(master, size):
    empty = GomokuPosition(size=size)
    for choose in (master.choose, master.choose_unprepared):
        points = {empty.point(choose(empty, Search(seed=seed))) for seed in range(30)}
        assert len(points) > 4
        assert all(abs(coordinate - size // 2) <= 1 for point in points for coordinate in point)


@pytest.mark.parametrize("moves", ["h8", "a1", "h8 i9", "h8 i9 h9", "h8 h9 j8", "h8 i9 i7"])
def test_the_opening_choice_does_not_lose_at_once(master, moves):
    for seed in range(3):
        move = GomokuMaster().choose_unprepared(after(moves), Search(seed=seed))
        assert (think(master, after(f"{moves} {move}"), nodes=3000)[1][-1].mate or 0) <= 0


def test_the_third_move_waits_for_the_engine():
    assert GomokuMaster().choose_unprepared(after("h8 i9 h9 h10"), Search()) is None


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_user_root", lambda: tmp_path / "user" / "engines")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    folder = tmp_path / "package"
    folder.mkdir()
    return folder


def test_an_edit_moves_the_cache_and_old_ones_go(package):
    first = cache.cache_folder.__wrapped__(package)
    os.utime(first, (0, 0))
    (package / "callee.py").write_text("changed = True")
    second = cache.cache_folder.__wrapped__(package)
    assert list(first.parent.iterdir()) == [second] != [first]


def test_an_unwritable_cache_falls_back_to_the_same_temporary_folder(package, tmp_path):
    (tmp_path / "user").write_text("a file in the way")
    folder = cache.cache_folder.__wrapped__(package)
    assert folder.is_dir()
    assert folder.parent.parent == tmp_path
    assert cache.cache_folder.__wrapped__(package) == folder
