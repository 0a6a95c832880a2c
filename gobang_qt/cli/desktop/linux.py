"""Menu entries and file types as freedesktop.org defines them."""

import re
import shutil
import subprocess
from pathlib import Path

import platformdirs

from gobang_qt.cli.desktop import APP, FILE_TYPES, ICONS, NAME, SUMMARY, FileType
from gobang_qt.core.text import Name
from gobang_qt.core.traditional import traditional

_ENTRY = Path("applications", f"{APP}.desktop")
_ICON = Path("icons", "hicolor", "scalable", "apps", f"{APP}.svg")
_TYPES = Path("mime", "packages", f"{APP}.xml")


def places() -> list[Path]:
    share = platformdirs.user_data_path()
    return [share / _ENTRY, share / _ICON, share / _TYPES, _on_desktop()]


def add(program: Path) -> None:
    share = platformdirs.user_data_path()
    write_entries(share, program)
    if (shortcut := _on_desktop()).parent.is_dir():
        shutil.copyfile(share / _ENTRY, shortcut)
        shortcut.chmod(0o755)  # desktops launch an entry only if it is executable


def refresh() -> None:
    share = platformdirs.user_data_path()
    for tool, folder in ("update-mime-database", "mime"), ("update-desktop-database", "applications"):
        if shutil.which(tool):
            subprocess.run([tool, share / folder], capture_output=True)


def write_entries(share: Path, program: Path) -> None:
    """The menu entry, icon and file types, under a folder such as /usr/share."""
    icon = (ICONS / "app.svg").read_text(encoding="utf-8")
    for name, text in (_ENTRY, _entry(program)), (_ICON, icon), (_TYPES, _types()):
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_text(text, encoding="utf-8", errors="surrogateescape")


def _on_desktop() -> Path:
    return platformdirs.user_desktop_path() / _ENTRY.name


def _chinese(words: Name) -> dict[str, str]:
    return {"zh_CN": words.zh, "zh_TW": traditional(words.zh), "zh_HK": traditional(words.zh)}


def _translated(key: str, words: Name) -> str:
    return "\n".join(
        [f"{key}={words.en}", *(f"{key}[{tag}]={text}" for tag, text in _chinese(words).items())]
    )


def _entry(program: Path) -> str:
    return f"""\
[Desktop Entry]
Type=Application
{_translated("Name", NAME)}
{_translated("Comment", SUMMARY)}
Keywords=gomoku;renju;five in a row;xiangqi;Chinese chess;
Keywords[zh_CN]=五子棋;连珠;象棋;中国象棋;
Exec={_quoted(program)} %f
Icon={APP}
Terminal=false
Categories=Game;BoardGame;
MimeType={"".join(f"{kind.mime};" for kind in FILE_TYPES)}
StartupWMClass={APP}
"""


def _quoted(program: Path) -> str:
    """Escaped twice: as an argument, and then as a value of the file."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def _types() -> str:
    """Our MIME types as XML. SGF and PGN are left out, since the system defines them already."""
    types = "".join(_type(kind) for kind in FILE_TYPES if kind.magic or not kind.shared)
    return f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
{types}</mime-info>
"""


def _type(kind: FileType) -> str:
    by_content = f'<magic><match type="string" offset="1" value="{kind.magic}"/></magic>'
    return f"""\
  <mime-type type="{kind.mime}">
    <comment>{kind.name.en}</comment>
    {"".join(f'<comment xml:lang="{tag}">{text}</comment>' for tag, text in _chinese(kind.name).items())}
    <icon name="{APP}"/>
    {by_content if kind.magic else f'<glob pattern="*.{kind.extension}"/>'}
  </mime-type>
"""
