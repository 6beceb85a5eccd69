"""The music that a sector may name: one of the game's themes, or an Ogg file of its pack."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.content.files import read_inside
from game.paths import ASSETS
from game.text.catalogue import tr
from game.vocabulary.fields import did_you_mean, fold

MAX_MUSIC_BYTES = 8_000_000
RATE = 44_100

_BY_TIER = ("tallow_reach", "rustwater", "gilded_dark")
THEMES = (*_BY_TIER, "long_allotments", "low_season", "small_hours", "port", "lords", "title")


def usual_theme(tier: int) -> Path:
    """For a sector that names none."""
    return ASSETS / "music" / _BY_TIER[(tier - 1) % len(_BY_TIER)]


class Repertoire:
    """Names match in any letter case, as those of pictures do."""

    def __init__(self, folder: Path, files: Iterable[Path]) -> None:
        self._folder = folder
        self._own = {str(fold(path.relative_to(folder).as_posix())): path for path in files}
        self._vetted: set[Path] = set()

    def find(self, written: str) -> Path:
        """A theme's folder or a pack's file. Raises ValueError with a message for the author."""
        wanted = PurePosixPath(str(fold(written)).replace("\\", "/"))
        name = str(wanted)
        if name in THEMES:
            return ASSETS / "music" / name
        if ".." in wanted.parts or PureWindowsPath(name).anchor:
            raise ValueError(tr("'{written}' is outside the pack's folder", written=written))
        if name not in self._own:
            choices = tr("; name an .ogg file of the pack, or one of {themes}", themes=", ".join(THEMES))
            hint = did_you_mean(name, (*self._own, *THEMES)) or choices
            raise ValueError(tr("there is no music '{written}'{hint}", written=written, hint=hint))
        path = self._own[name]
        if path not in self._vetted:
            try:
                _vet(read_inside(path, self._folder, MAX_MUSIC_BYTES), wanted.suffix)
            except ValueError as error:
                raise ValueError(f"'{written}' {error}") from error
            self._vetted.add(path)
        return path


def _vet(raw: bytes, suffix: str) -> None:
    import soundfile  # Our own themes are not vetted, so the title can do without.

    if suffix != ".ogg":
        raise ValueError(tr("should be an .ogg file"))
    if not raw.startswith(b"OggS"):
        raise ValueError(tr("is not an Ogg file; export it as Ogg Vorbis, since renaming it is not enough"))
    try:
        sound = soundfile.info(BytesIO(raw))
    except soundfile.SoundFileError as error:
        raise ValueError(tr("is damaged, or is not Ogg Vorbis; export it again")) from error
    if sound.samplerate != RATE:
        raise ValueError(
            tr(
                "is at {samplerate:,} Hz; export it as Ogg Vorbis at {rate:,} Hz",
                samplerate=sound.samplerate,
                rate=RATE,
            )
        )
    if sound.channels > 2:
        raise ValueError(tr("has {channels} channels; export it in mono or stereo", channels=sound.channels))
    if not _is_whole(raw):
        raise ValueError(tr("is cut short; export it again"))
    if sound.frames < RATE:
        raise ValueError(tr("is shorter than a second"))


def _is_whole(raw: bytes) -> bool:
    """The last page is marked as the stream's end, and holds all that its table of lengths promises."""
    page = raw[raw.rfind(b"OggS\0") :]
    if len(page) < 27:
        return False
    body = 27 + page[26]
    return bool(page[5] & 4) and len(page) >= body + sum(page[27:body])
