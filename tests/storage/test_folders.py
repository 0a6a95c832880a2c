import sys

import pytest

from gobang_qt.storage.folders import config_folder, data_folder, plugin_folder


def test_gobang_home_is_read_at_each_call(tmp_path, monkeypatch):
    for home in (tmp_path / "one", tmp_path / "二" / "deep"):
        monkeypatch.setenv("GOBANG_HOME", str(home))
        assert (data_folder(), config_folder(), plugin_folder()) == (home, home, home / "plugins")
        assert (home / "plugins").is_dir()


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms' folders cannot be moved for a test")
def test_the_platforms_folders_are_the_default(tmp_path, monkeypatch):
    monkeypatch.setenv("GOBANG_HOME", "")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    assert (plugin_folder(), config_folder()) == (
        tmp_path / "data/gobang-qt/plugins",
        tmp_path / "config/gobang-qt",
    )


def test_a_folder_that_cannot_be_made_is_still_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GOBANG_HOME", str(tmp_path / "file"))
    assert plugin_folder() == tmp_path / "file" / "plugins"
