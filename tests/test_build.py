"""The parts of building a bundle that can be tested without building one, which `.ci/run` does."""

import io
import sys
import tarfile
import zipfile

import pytest
from PIL import Image

from game import __version__
from tools import build
from tools.bundle import contents, notices
from tools.bundle.icon import write_icon

WINDOWS = ["pygame/SDL2.dll", "pygame/libopus-0.dll", "VCRUNTIME140.dll", "python311.dll", "zlib.dll"]
MACOS = ["pygame/.dylibs/libz.1.3.1.zlib-ng.dylib", "pygame/.dylibs/libSDL2-2.0.0.dylib"]
LINUX = ["libpython3.11.so.1.0", "libz.so.1", "pygame_ce.libs/libsndfile-b31f7dcd.so.1.0.37"]


def test_notices_hold_the_real_texts_of_packages_fonts_and_libraries():
    modules = ["game.cli", "json", "pygame.font", "pymunk", "numpy", "font_fjallaone", "font_source_sans_pro"]
    text = notices.notices(modules, WINDOWS + MACOS + LINUX)
    for words in (
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "Victor Blomqvist",
        "NumPy Developers",
        "Sorkin Type",
        "Adobe Systems",
        "Sam Lantinga",
        "Bootloader Exception",
    ):
        assert words in text


@pytest.mark.parametrize("library", ["libreadline.so.8", "libzmq.so.5", "SDL2_net.dll", "libgl.1.dylib"])
def test_a_library_with_no_notice_stops_the_build(library):
    with pytest.raises(notices.UnlicensedError, match=library):
        notices.notices([], [*LINUX, library])


def test_the_systems_own_runtimes_are_left_behind():
    names = ["libstdc++.so.6", "libgcc_s.so.1", "ucrtbase.dll", "libz.so.1", "numpy.libs/libgcc_s-a1.so.1"]
    assert [name for name, _, _ in contents.needed((name, name, "BINARY") for name in names)] == names[3:]


def test_the_icon_is_drawn_large_enough_for_every_system(tmp_path):
    with Image.open(write_icon(tmp_path / "icon.png")) as icon:
        assert icon.size == (1024, 1024)
        assert len(icon.getcolors(1 << 20)) > 10


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("raise SystemExit('no ending')", "(?s)`selftest .*` failed.*no ending"),
        ("""print('{"runs": 20, "errors": 1}')""", "`simulate` went wrong"),
    ],
)
def test_a_bundle_that_fails_its_own_checks_fails_the_build(script, complaint):
    with pytest.raises(build.BuildError, match=complaint):
        build.prove(sys.executable, "-c", script)


def test_german_in_the_code_page_of_windows_does_not_stop_the_build(monkeypatch):
    figures, german = b'{"runs": 20, "errors": 0}', "Würfe".encode("cp1252")
    script = f"import os, sys; os.write(1, {figures} if '--json' in sys.argv else {german})"
    monkeypatch.setattr(sys, "stdout", piped := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    build.prove(sys.executable, "-c", script)
    assert b"rfe" in piped.buffer.getvalue()


def test_the_archive_is_named_for_version_and_system_and_holds_one_folder(tmp_path):
    (tmp_path / "starhawker").mkdir()
    (tmp_path / "starhawker" / "program").touch()
    archive = build.pack(tmp_path / "starhawker")
    assert archive.name.startswith(f"starhawker-{__version__}-{build.SYSTEM}-")
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive) as packed:
            assert "starhawker/program" in packed.namelist()
    else:
        with tarfile.open(archive) as packed:
            assert "starhawker/program" in packed.getnames()
