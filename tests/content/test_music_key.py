"""A sector's `music`: a theme's name or the pack's own file."""

from io import BytesIO

import numpy as np
import pytest
import soundfile

from game.content.music import MAX_MUSIC_BYTES, THEMES
from game.content.warnings import PackContents
from game.paths import ASSETS
from tests.content.packs import edit, example, faults, load


def ogg(seconds=1.2, rate=44_100, channels=1):
    file = BytesIO()
    hiss = np.random.default_rng(0).uniform(-0.1, 0.1, (int(seconds * rate), channels))
    soundfile.write(file, hiss, rate, format="OGG")
    return file.getvalue()


def pack(tmp_path, written, raw=None):
    folder = example(tmp_path / "pack")
    edit(folder / "map.toml", "[[sector]]\n", f"[[sector]]\nmusic = {written}\n")
    if raw is not None:
        (folder / "Drift.ogg").write_bytes(raw)
    return folder


def music_of(level):
    return level.sectors_at(0)[0].music


def test_a_theme_is_named_in_any_case_and_a_stray_file_is_pointed_out(tmp_path):
    level = load(pack(tmp_path, '"Low_Season"', ogg()))
    assert music_of(level) == ASSETS / "music" / "low_season"
    (warning,) = PackContents(level).warnings()
    assert str(warning).startswith("Drift.ogg: is never played")


def test_a_file_of_the_pack_loads_without_a_warning(tmp_path):
    level = load(pack(tmp_path, '"./drift.OGG"', ogg()))
    contents = PackContents(level)
    assert music_of(level) == level.folder / "Drift.ogg"
    assert not list(contents.warnings())
    assert music_of(level) not in contents.pictures


@pytest.mark.parametrize(
    ("written", "make", "said"),
    [
        ('"rustwatter"', None, "did you mean 'rustwater'"),
        ('"zzz"', None, ", ".join(THEMES)),
        ("3", None, "in quotes"),
        ('"../drift.ogg"', None, "outside the pack's folder"),
        ('"drift.ogg"', lambda: b"ID3 and so on", "is not an Ogg file"),
        ('"drift.ogg"', lambda: ogg()[:100], "is damaged"),
        ('"drift.ogg"', lambda: ogg(3)[:-500], "is cut short"),
        ('"drift.ogg"', lambda: ogg(rate=48_000), "is at 48,000 Hz"),
        ('"drift.ogg"', lambda: ogg(0.1, channels=4), "has 4 channels"),
        ('"drift.ogg"', lambda: ogg(0.1), "shorter than a second"),
        ('"drift.ogg"', lambda: bytes(MAX_MUSIC_BYTES + 1), "larger than the limit of 8,000,000 bytes"),
    ],
)
def test_a_fault_names_its_cause(tmp_path, written, make, said):
    (fault,) = faults(pack(tmp_path, written, make and make()))
    assert "music" in fault
    assert said in fault
