"""What a bundle takes along, and what it leaves behind."""

import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from game.paths import ASSETS, LEVELS

Entry = tuple[str, str, str]
"""As PyInstaller lists things: the name in the bundle, the source, and the kind."""

DATA = [(str(ASSETS), "game/_data/assets"), (str(LEVELS), "game/_data/levels")]
FONTS = ("font_fjallaone", "font_source_sans_pro")

# Our dependencies import these only if they can, or only in parts that the game never uses.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "_uuid", "curses", "readline", "sqlite3", "ssl", "tkinter"),
    *("PIL", "hypothesis", "mypy", "psutil", "pytest", "rich", "setuptools", "pkg_resources"),
    *("pydantic.mypy", "pydantic.v1.mypy", "pydantic.v1._hypothesis_plugin"),
]

_LEFT_BEHIND = re.compile(
    # The system's graphics drivers need the system's own C++ runtime, and Windows 10 has its C runtime.
    r"libstdc\+\+\.so.*|libgcc_s\.so.*|api-ms-win-.*|ucrtbase\.dll"
    # Part of glibc, which must match the rest of the system's. soundfile's decoder links to it.
    r"|libmvec\.so.*"
    # pygame's default font, and the second copy of each of ours.
    r"|freesansbold\.ttf|.*\.otf",
    re.IGNORECASE,
)


def needed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _LEFT_BEHIND.fullmatch(Path(entry[0]).name)]


def slimmed(binary: Entry, scratch: Path) -> Entry:
    """A Python compiled on Linux carries its debugging data, which would be a fifth of the archive.

    Only Python's own files are stripped, since that breaks some of the libraries in wheels.
    """
    name, source, kind = binary
    path = Path(source)
    pythons = path.name.startswith("libpython") or path.parent.name == "lib-dynload"
    if not (
        sys.platform == "linux" and pythons and kind != "SYMLINK" and b".debug_info" in path.read_bytes()
    ):
        return binary
    subprocess.run(["strip", "--strip-debug", "-o", scratch / path.name, path], check=True)
    return name, str(scratch / path.name), kind
