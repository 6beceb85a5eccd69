"""PyInstaller's recipe. `tools/build.py` runs it, perhaps with --onefile."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

import game
from tools.bundle import contents
from tools.bundle.icon import write_icon
from tools.bundle.notices import UnlicensedError, notices

ONEFILE = "--onefile" in sys.argv
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

found = Analysis(
    [str(Path(game.__file__).with_name("__main__.py"))],
    datas=[*contents.DATA, *(file for font in contents.FONTS for file in collect_data_files(font))],
    excludes=contents.UNUSED_MODULES,
)
binaries = [contents.slimmed(binary, Path(CONF["workpath"])) for binary in contents.needed(found.binaries)]
datas = contents.needed(found.datas)

extras = Path(CONF["distpath"], "extras")
extras.mkdir(parents=True, exist_ok=True)
icon = str(write_icon(extras / "starhawker.png"))
notice_file = extras / "THIRD-PARTY-NOTICES.txt"
try:
    modules = [name for name, _, _ in (*found.pure, *binaries)]
    notice_file.write_text(notices(modules, [name for name, _, _ in binaries]), "utf-8")
except UnlicensedError as error:
    sys.exit(str(error))
# Inside as well as beside, since a single file or an app is passed on alone.
datas.append((notice_file.name, str(notice_file), "DATA"))

modules = PYZ(found.pure)
# A windowed program on Windows cannot print, so the commands get a program of their own.
consoles = {"starhawker": not (WINDOWS or (MACOS and not ONEFILE))}
if WINDOWS:
    consoles["starhawker-console"] = True
programs = [
    EXE(
        modules,
        found.scripts,
        *((binaries, datas) if ONEFILE else ()),
        name=name,
        console=console,
        icon=icon if WINDOWS or MACOS else None,
        exclude_binaries=not ONEFILE,
        upx=False,
    )
    for name, console in consoles.items()
]
if not ONEFILE:
    folder = COLLECT(*programs, binaries, datas, name="starhawker", upx=False)
    if MACOS:
        BUNDLE(
            folder,
            name="Starhawker.app",
            icon=icon,
            bundle_identifier="game.starhawker",
            version=game.__version__,
            info_plist={"LSApplicationCategoryType": "public.app-category.dice-games"},
        )
