"""The pictures that a pack may name: its own files, and the game's."""

import re
import struct
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.content.files import read_inside
from game.paths import ASSETS
from game.text.catalogue import tr
from game.vocabulary.fields import did_you_mean, fold

MAX_PICTURE_BYTES = 2_000_000
MAX_PICTURE_SIDE = 4096

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_PNG_END = b"IEND\xaeB`\x82"
# SDL passes over these elements and properties without a word.
_IGNORED_ELEMENTS = ("use", "text", "image", "pattern", "foreignObject")
_IGNORED_PROPERTY = re.compile(r"(?<![\w-])(clip-path|mask|filter|marker(?:-\w+)?)\s*:\s*url")


@cache
def _ours() -> dict[str, Path]:
    return {f"{path.parent.name}/{path.stem}": path for path in ASSETS.glob("*/*.svg")}


class Gallery:
    """Names match in any letter case, so that a pack made on Windows works everywhere."""

    def __init__(self, folder: Path, files: Iterable[Path]) -> None:
        self._folder = folder
        self._own = {str(fold(path.relative_to(folder).as_posix())): path for path in files}
        self._vetted: set[Path] = set()

    def find(self, written: str) -> Path:
        """Raises ValueError with a message for the author."""
        if written in _ours():
            return _ours()[written]
        wanted = PurePosixPath(str(fold(written)).replace("\\", "/"))
        name = str(wanted)
        if ".." in wanted.parts or PureWindowsPath(name).anchor:
            raise ValueError(tr("'{written}' is outside the pack's folder", written=written))
        if name in _ours():
            return _ours()[name]
        if name not in self._own:
            raise ValueError(
                tr(
                    "there is no picture '{written}'{hint}",
                    written=written,
                    hint=did_you_mean(name, (*self._own, *_ours())),
                )
            )
        path = self._own[name]
        if path not in self._vetted:
            try:
                _vet(read_inside(path, self._folder, MAX_PICTURE_BYTES), wanted.suffix)
            except ValueError as error:
                raise ValueError(f"'{written}' {error}") from error
            self._vetted.add(path)
        return path


def _vet(raw: bytes, suffix: str) -> None:
    if suffix == ".png":
        if not (raw.startswith(_PNG_START) and _PNG_END in raw):
            raise ValueError(tr("is not a PNG picture, or is cut short"))
        if max(struct.unpack_from(">II", raw, len(_PNG_START))) > MAX_PICTURE_SIDE:
            raise ValueError(tr("is larger than the limit of {most} pixels a side", most=MAX_PICTURE_SIDE))
    elif suffix == ".svg":
        from xml.etree import ElementTree  # Our own pictures are not vetted, so the title can do without.

        try:
            root = ElementTree.fromstring(raw.decode("utf-8-sig"))
        except (ElementTree.ParseError, ValueError) as error:
            raise ValueError(tr("is not an SVG picture: {error}", error=error)) from error
        if root.tag.rpartition("}")[2] != "svg":
            raise ValueError(tr("is not an SVG picture"))
    else:
        raise ValueError(tr("should be a .png or .svg file"))


def ignored_parts(path: Path) -> list[str]:
    """What a picture that has been vetted uses, and the game does not draw."""
    from xml.etree import ElementTree

    if path.suffix.lower() != ".svg":
        return []
    found = set()
    for element in ElementTree.fromstring(path.read_text("utf-8-sig")).iter():
        if (tag := element.tag.rpartition("}")[2]) in _IGNORED_ELEMENTS:
            found.add(f"<{tag}>")
        for key, value in (*element.items(), ("", element.text or "")):
            found.update(_IGNORED_PROPERTY.findall(f"{key}: {value}"))
    return sorted(found)
