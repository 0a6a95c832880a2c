"""The resource file, compiled by Qt's tools from a miniature checkout."""

import os
import sys

import pytest
from PySide6.QtCore import QResource, QTranslator

from tools.packaging.build_hook import RESOURCE_FILE, BuildError, build, is_up_to_date

QRC = "<RCC><qresource><file>note.txt</file><file>i18n/words.qm</file></qresource></RCC>"
TS = """<TS version="2.1" language="zh_CN"><context><name>gobang</name>
<message><source>Undo</source><translation>悔棋</translation></message></context></TS>"""
SOURCES = {"resources.qrc": QRC, "i18n/words.ts": TS, "note.txt": "compressible " * 100}


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my 五子棋"
    (root / RESOURCE_FILE).parent.mkdir(parents=True)
    (root / "i18n").mkdir()
    for name, content in SOURCES.items():
        (root / name).write_text(content, encoding="utf-8")
        os.utime(root / name, (1000, 1000))
    assert not is_up_to_date(root)
    build(root)
    return root


def test_qt_reads_the_translation_and_uncompressed_files(checkout):
    assert QResource.registerResource(str(checkout / RESOURCE_FILE), "/built")
    try:
        assert QResource(":/built/note.txt").size() == len(SOURCES["note.txt"])
        translator = QTranslator()
        assert translator.load(":/built/i18n/words.qm")
        assert translator.translate("gobang", "Undo") == "悔棋"
        del translator  # it points into the file that is about to be unmapped
    finally:
        QResource.unregisterResource(str(checkout / RESOURCE_FILE), "/built")


def test_a_change_to_any_source_is_noticed(checkout):
    os.utime(checkout / RESOURCE_FILE, (2000, 2000))
    for name in SOURCES:
        os.utime(checkout / name, (3000, 3000))
        assert not is_up_to_date(checkout)
        os.utime(checkout / name, (1000, 1000))
        assert is_up_to_date(checkout)


def test_a_rebuild_gives_the_same_bytes_in_a_new_file(checkout):
    path = checkout / RESOURCE_FILE
    inode, content = path.stat().st_ino, path.read_bytes()
    (checkout / "note.txt").touch()
    build(checkout)
    assert path.read_bytes() == content
    assert path.stat().st_ino != inode


@pytest.mark.parametrize(
    ("name", "content", "named"),
    [
        ("resources.qrc", QRC.replace("note.txt", "gone.wav"), "gone.wav"),
        ("resources.qrc", "<RCC><qresource></RCC>", "resources.qrc"),
        ("i18n/words.ts", "<TS><context></TS>", "words.ts"),
    ],
)
def test_a_bad_source_is_named_and_the_old_file_kept(checkout, name, content, named):
    folder = (checkout / RESOURCE_FILE).parent
    before = {path: path.read_bytes() for path in folder.iterdir()}
    (checkout / name).write_text(content)
    with pytest.raises(BuildError, match=named):
        build(checkout)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.skipif(sys.platform == "win32", reason="only Linux has these libraries")
def test_missing_system_libraries_are_named(checkout, tmp_path):
    tool = tmp_path / "pyside6-lrelease"
    tool.write_text("#!/bin/sh\necho 'error while loading shared libraries' >&2; exit 127")
    tool.chmod(0o755)
    with pytest.raises(BuildError, match="apt-get install libglib"):
        build(checkout, scripts=tmp_path)
