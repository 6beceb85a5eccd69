"""Unpacks a zipped pack into a temporary folder, from which it is read like any other."""

import io
import re
import stat
import tempfile
import zlib
from contextlib import suppress
from multiprocessing.util import get_temp_dir
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.faults import Fault, PackError
from game.content.files import MANIFEST, MAX_FILES, Source
from game.content.languages import LOCALE
from game.text.catalogue import tr
from game.vocabulary.fields import fold

MAX_UNPACKED_BYTES = 100_000_000
MAX_NAME = 255
_MAX_INDEX_BYTES = 4_000_000
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)

Members = dict[PurePosixPath, ZipInfo]


def unpack(path: Path) -> Source:
    """Raises PackError. The folder lasts until the program ends."""
    try:
        with _ZipReader(path) as file, ZipFile(file) as archive:
            members = _members(archive)
            top = _top_folder(members)
            # Unlike tempfile's own, this folder is shared with the simulator's workers, who cannot tidy up.
            folder = Path(tempfile.mkdtemp(dir=get_temp_dir())).resolve()
            for name, member in members.items():
                if name.is_relative_to(top):
                    member.filename = str(name.relative_to(top))
                    _extract(archive, member, name, folder)
    except PackError as error:
        raise PackError([fault.inside(path.name) for fault in error.faults]) from error
    except _DAMAGE as error:
        advice = tr("is not a zip, or is damaged or cut short; download or make it again")
        raise _refusal(path.name, advice) from error
    except OSError as error:
        raise _refusal(path.name, tr("cannot be read: {reason}", reason=error.strerror)) from error
    return Source(path, folder, str(path.name / top))


class _ZipReader(io.FileIO):
    """`zipfile` reads its whole list of files in one go, and then takes its time over each."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _MAX_INDEX_BYTES:
            raise _too_many()
        return super().read(size)


def _refusal(file: object, message: str) -> PackError:
    return PackError([Fault(str(file), "", "", message)])


def _too_many() -> PackError:
    return _refusal("", tr("holds more than the limit of {most:,} files", most=MAX_FILES))


def _members(archive: ZipFile) -> Members:
    members: Members = {}
    taken: dict[object, PurePosixPath] = {}
    folders: set[object] = set()
    for member in archive.infolist():
        written = _name_of(member)
        name = _vetted_name(written)
        litter = any(part.startswith(".") or part.lower() in _LITTER for part in name.parts)
        if litter or written.endswith("/") or not name.parts:
            continue
        _vet(member, name)
        if other := taken.get(fold(str(name))):
            advice = tr("has the same name as '{other}', letter case aside; rename one of them", other=other)
            raise _refusal(name, advice)
        members[name], taken[fold(str(name))] = member, name
        folders.update(fold(str(parent)) for parent in name.parents)
        if max(len(members), len(folders)) > MAX_FILES:
            raise _too_many()
    if both := [name for folded, name in taken.items() if folded in folders]:
        raise _refusal(both[0], tr("is the name of both a file and a folder; rename one of them"))
    if not members:
        raise _refusal("", tr("is empty; zip the pack's folder, with its {manifest}", manifest=MANIFEST))
    # `zipfile` stops at the size that a header claims, so a false one cannot unpack to more.
    if sum(member.file_size for member in members.values()) > MAX_UNPACKED_BYTES:
        raise _refusal("", tr("unpacks to more than the limit of {most:,} bytes", most=MAX_UNPACKED_BYTES))
    return members


def _name_of(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # Finder writes UTF-8 without saying so.
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/")


def _vetted_name(written: str) -> PurePosixPath:
    if len(written) > MAX_NAME:
        advice = tr("holds a name of more than {most} characters: {name}…", most=MAX_NAME, name=written[:40])
        raise _refusal("", advice)
    name = PurePosixPath(written)
    if name.is_absolute() or ".." in name.parts or re.match("[a-zA-Z]:", written):
        raise _refusal("", tr("holds '{name}', which leads outside the zip", name=written))
    return name


def _vet(member: ZipInfo, name: PurePosixPath) -> None:
    if stat.S_ISLNK(member.external_attr >> 16):
        raise _refusal(name, tr("is a link; put the file itself in the zip"))
    if member.flag_bits & _ENCRYPTED:
        raise _refusal(name, tr("is encrypted; make the zip again with no password"))
    # `zipfile` puts no bound on what the other methods unpack to.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        advice = tr("is compressed in a way that the game cannot read; make the zip again with Deflate")
        raise _refusal(name, advice)


def _top_folder(members: Members) -> PurePosixPath:
    """The one that holds the manifest or, for want of one, the catalogues or everything."""
    manifests = sorted(name for name in members if name.name.lower() == MANIFEST)
    if len(manifests) > 1:
        advice = tr(
            "holds more than one pack ('{one}' and '{other}'); zip each by itself",
            one=manifests[0],
            other=manifests[1],
        )
        raise _refusal("", advice)
    if not manifests:
        parents = next(iter(members)).parents
        top = next(top for top in parents if all(name.is_relative_to(top) for name in members))
        return next((one.parent for one in (top, *top.parents) if one.name.lower() == LOCALE), top)
    top = manifests[0].parent
    for name in members:
        if name.suffix.lower() == ".toml" and not name.is_relative_to(top):
            raise _refusal(name, tr("is outside the pack's folder, '{folder}'; move it in", folder=top))
    return top


def _extract(archive: ZipFile, member: ZipInfo, name: PurePosixPath, folder: Path) -> None:
    try:
        archive.extract(member, folder)
    except _DAMAGE as error:
        raise _refusal(name, tr("is damaged; download or make the zip again")) from error
    except OSError as error:
        raise _refusal(name, tr("cannot be unpacked: {reason}", reason=error.strerror)) from error
