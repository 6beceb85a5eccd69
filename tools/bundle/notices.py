"""The licence notices of everything in a bundle. Anything without one stops the build."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

_TEXTS = Path(__file__).with_name("licences")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_SHARED_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so(\..*)?", re.IGNORECASE)
_PREFACE = """\
Starhawker contains the software and fonts below, each under its own licence.
These notices are theirs alone, and grant no rights to Starhawker itself.

The parts under the GNU LGPL are included unchanged. Their source is at the addresses given. In the folder
bundle their libraries are separate files, which you may replace with versions of your own.
Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""


class Native(NamedTuple):
    """A library that arrives inside Python or a wheel, without its licence."""

    name: str
    files: str
    """A pattern for the start of its files' names, after any `lib`. Empty if it has no file of its own."""
    text: str


# All are listed in every bundle, because on some systems they are linked into another's file.
NATIVES = (
    Native("ALSA (https://www.alsa-project.org)", "asound", "lgpl-2.1"),
    Native("FluidSynth (https://www.fluidsynth.org)", "fluidsynth", "lgpl-2.1"),
    Native("libsndfile (https://libsndfile.github.io/libsndfile)", "sndfile", "lgpl-2.1"),
    Native("mpg123 (https://www.mpg123.de)", "mpg123", "mpg123"),
    Native("Brotli", "brotli", "brotli"),
    Native("bzip2", "bz(ip)?2", "bzip2"),
    Native("Chipmunk2D", "", "chipmunk"),
    Native("Expat", "expat", "expat"),
    Native("FLAC", "flac", "flac"),
    Native("FreeType", "freetype", "freetype"),
    Native("HarfBuzz", "harfbuzz", "harfbuzz"),
    Native("libffi", "ffi", "libffi"),
    Native("libjpeg", "jpeg", "libjpeg"),
    Native("liblzma", "lzma", "liblzma"),
    Native("libpng", "png", "libpng"),
    Native("libtiff", "tiff", "libtiff"),
    Native("libwebp", "webp|sharpyuv", "libwebp"),
    Native("libxmp", "xmp", "libxmp"),
    Native("Microsoft Visual C++ runtime", "vcruntime|msvcp", "visual-cpp-runtime"),
    Native("mpdecimal", "mpdec", "mpdecimal"),
    Native("Ogg and Vorbis", "ogg|vorbis", "ogg-vorbis"),
    Native("Opus", "opus[-.]", "opus"),
    Native("opusfile", "opusfile", "opusfile"),
    Native("PortMidi", "portmidi", "portmidi"),
    Native("SDL", "sdl2[-.]", "sdl"),
    Native("SDL_gfx", "", "sdl-gfx"),
    Native("SDL_image", "sdl2_image", "sdl-image"),
    Native("SDL_mixer", "sdl2_mixer", "sdl-mixer"),
    Native("SDL_ttf", "sdl2_ttf", "sdl-ttf"),
    Native("sse2neon", "", "sse2neon"),
    Native("WavPack", "wavpack", "wavpack"),
    Native("zlib", r"z\.|z-|zlib", "zlib"),
    Native("Zstandard", "zstd", "zstd"),
)
# Python's and numpy's own notices cover these.
_COVERED = r"python3|scipy_openblas|gfortran|quadmath|gcc_s"
_WHEELS_WITHOUT_TEXT = {"font-fjallaone": "fjalla-one"}


class UnlicensedError(Exception):
    """Something in the bundle has no notice."""


def notices(modules: Iterable[str], binaries: Iterable[str]) -> str:
    """For a bundle of these modules, by dotted name, and these binary files."""
    known = re.compile(
        "|".join(f"(lib)?({files})" for files in (_COVERED, *(n.files for n in NATIVES if n.files))), re.I
    )
    names = {Path(binary).name for binary in binaries}
    if unknown := sorted(n for n in names if _SHARED_LIBRARY.fullmatch(n) and not known.match(n)):
        raise UnlicensedError(f"No licence notice for {', '.join(unknown)}. Add it in {__file__}.")
    sections = [_python(), *_wheels(modules), *_natives()]
    return _PREFACE + "".join(f"\n\n{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in sections)


def _kept(name: str) -> str:
    return (_TEXTS / f"{name}.txt").read_text("utf-8")


def _python() -> tuple[str, str]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for path in (path for folder in folders for path in folder.glob("LICENSE*.txt")):
        return f"Python {platform.python_version()}", f"{path.read_text('utf-8')}\n{_kept('python-parts')}"
    raise UnlicensedError("This Python has no LICENSE.txt.")


def _wheels(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - {"game"}
    # PyInstaller's loader is in every bundle.
    names = {"pyinstaller", *(name for package in packages for name in owners.get(package, ()))}
    for name in sorted(names, key=str.lower):
        wheel = metadata.distribution(name)
        texts = [
            f"--- {file} ---\n\n{Path(str(file.locate())).read_text('utf-8', 'replace')}"
            for file in wheel.files or ()
            if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc", ".html")
        ]
        if kept := _WHEELS_WITHOUT_TEXT.get(name.lower().replace("_", "-")):
            texts.append(_kept(kept))
        if not texts:
            raise UnlicensedError(f"No licence notice for the package {name}. Add it in {__file__}.")
        links = [wheel.metadata.get_all(field, []) for field in ("Home-page", "Project-URL")]
        yield f"{wheel.name} {wheel.version}", "\n".join([*links[0], *links[1], "", *texts])


def _natives() -> Iterator[tuple[str, str]]:
    for text in dict.fromkeys(native.text for native in NATIVES):
        yield "\n".join(native.name for native in NATIVES if native.text == text), _kept(text)
