"""The portable zip: the bundle's folder, with a place in it for the user's games and settings."""

import zipfile
from pathlib import Path

from tools.packaging.bundle import VERSION
from tools.packaging.bundle.start import PORTABLE_HOME

_NOTE = """\
Your games, settings and plugins are kept in this folder, so that they travel with the program.
To upgrade, move this folder into the new version's. Without it, the program uses your Windows profile.

棋谱、设置和插件都保存在这个文件夹里，可随程序一起带走。
升级时，把这个文件夹移到新版本的文件夹里。没有它，程序会改用你的 Windows 用户文件夹。
"""


def build(folder: Path) -> Path:
    path = folder.with_name(f"{folder.name}-{VERSION}-portable.zip")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, file.relative_to(folder.parent))
        archive.writestr(f"{folder.name}/{PORTABLE_HOME}/README.txt", _NOTE.encode("utf-8-sig"))
    return path
