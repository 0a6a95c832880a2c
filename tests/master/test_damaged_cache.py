"""A compile cache that is damaged, or cannot be written, only costs a compilation."""

import importlib.util
import sys

import pytest

from gobang_master.common import cache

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
    (tmp_path / "small.py").write_text(SOURCE)

    def compiles():
        spec = importlib.util.spec_from_file_location("small", tmp_path / "small.py")
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "small", module)
        spec.loader.exec_module(module)
        assert module.triangle(10) == 55
        return bool(module.triangle.stats.cache_misses)

    return compiles


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
def test_a_damaged_file_is_set_aside_and_made_again(compiles, tmp_path, kind):
    assert (compiles(), compiles(), cache.trouble()) == (True, False, None)
    [file] = tmp_path.rglob(f"*.{kind}")
    whole = file.read_bytes()
    for damaged in (whole[: len(whole) // 2], whole[:200] + bytes(100) + whole[300:]):
        file.write_bytes(damaged)
        assert (compiles(), compiles()) == (True, False)
        assert file.with_name(f"{file.name}.damaged").read_bytes() == damaged
        assert cache.trouble().en.endswith(f"The old files are under {tmp_path / 'cache'}")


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
