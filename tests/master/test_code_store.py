"""Shipped code is used. Code that is damaged, or cannot be kept, only costs a compilation."""

import importlib.util
import shutil
import sys

import pytest

from gobang_master.common import cache, code_store

SOURCE = """
from gobang_master.common.jit import compiled

@compiled
def triangle(n: int) -> int:
    return n + triangle(n - 1) if n else 0
"""


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """Imports a small engine afresh, checks its answer, and says whether it had to be compiled."""
    monkeypatch.setattr(cache, "_user_root", lambda: tmp_path / "cache")
    monkeypatch.setattr(cache, "_troubles", [])
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine" / "small.py").write_text(SOURCE)

    def compiles(folder=tmp_path):
        spec = importlib.util.spec_from_file_location("small", folder / "engine" / "small.py")
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "small", module)
        spec.loader.exec_module(module)
        assert module.triangle(10) == 55
        return bool(module.triangle.stats.cache_misses)

    return compiles


def test_a_damaged_file_is_set_aside_and_made_again(compiles, tmp_path):
    assert (compiles(), compiles(), cache.trouble()) == (True, False, None)
    [file] = tmp_path.rglob("*.code")
    whole = file.read_bytes()
    for damaged in (whole[: len(whole) // 2], whole[:200] + bytes(100) + whole[300:]):
        file.write_bytes(damaged)
        assert (compiles(), compiles()) == (True, False)
        assert file.with_name(f"{file.name}.damaged").read_bytes() == damaged
        assert cache.trouble().en.endswith(f"The old files are under {tmp_path / 'cache'}")


def test_shipped_code_is_used_wherever_the_program_lies(compiles, tmp_path):
    assert (cache.must_compile(tmp_path / "engine"), compiles()) == (True, True)
    for processor in code_store.PROCESSORS:
        shipped = cache.shipped_folder(tmp_path / "engine") / processor
        shutil.copytree(code_store.own_folder(tmp_path / "engine"), shipped)
    shutil.rmtree(tmp_path / "cache")
    moved = tmp_path / "另一处"
    moved.mkdir()
    for name in "engine", cache.SHIPPED:
        (tmp_path / name).rename(moved / name)
    assert (cache.must_compile(moved / "engine"), compiles(moved)) == (False, False)
    assert not list(tmp_path.glob("cache/**/*.code"))
    for file in moved.rglob("*.code"):
        file.write_bytes(b"damaged")
    assert (compiles(moved), compiles(moved)) == (True, False)


def test_a_full_disk_does_not_stop_the_engine(compiles):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        compiled_twice = compiles() and compiles()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert compiled_twice
    assert "could not be stored" in cache.trouble().en
