import shutil
import stat
import struct
import unicodedata
import zipfile

import pytest

from game.content import zips
from game.content.languages import files_in
from game.content.library import Library, SpareZipError, shipped
from game.paths import ASSETS, LEVELS
from game.saves.voyages import VOYAGE, resume, snapshot
from game.voyage.start import new_voyage
from tests.content.packs import example, faults, load

EXAMPLE = LEVELS / "example"
FILES = {path.relative_to(EXAMPLE).as_posix(): path.read_bytes() for path in EXAMPLE.rglob("*.*")}
SMALL = {"pack.toml": 'id = "small"\nname = "A"\ntext = "B"\nextends = "short"'}
LITTER = dict.fromkeys(
    ("__MACOSX/Bees/._pack.toml", "Bees/._map.toml", ".DS_Store", "Bees/art/Thumbs.db", "Bees/art/"), b""
)


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def under(top, files):
    return {top + name: content for name, content in files.items()}


def patched(path, offset, form, value):
    """A field of the last file's entry in the zip's list."""
    raw = bytearray(path.read_bytes())
    struct.pack_into(form, raw, raw.rindex(b"PK\1\2") + offset, value)
    path.write_bytes(raw)
    return path


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        under("Bees/", FILES) | LITTER,
        under("./Bees/Bees/", FILES) | {"Read me.txt": "Hello"},
        {name.upper().replace("/", "\\"): raw for name, raw in under("Bees/", FILES).items()},
    ],
)
def test_a_zip_reads_as_its_folder_does(tmp_path, files):
    zipped(tmp_path / "Bees.ZIP", files)
    level = Library(tmp_path).find("example")
    assert level.source.path.name == "Bees.ZIP" and level.digests == shipped("example").digests
    assert level.goods["example:honey"].art.read_bytes() == FILES["art/honey.svg"]
    assert not list(level.folder.rglob("Thumbs.db"))


@pytest.mark.parametrize("written", [unicodedata.normalize("NFD", "süß").encode(), "süß".encode("cp437")])
def test_names_are_read_as_finder_and_explorer_write_them(tmp_path, written):
    blank = "#" * len(written)
    files = {name.replace("honey", blank): raw for name, raw in FILES.items()}
    files["things.toml"] = files["things.toml"].replace(b"art/honey", "art/Süß".encode())
    path = zipped(tmp_path / "bees.zip", files)
    path.write_bytes(path.read_bytes().replace(blank.encode(), written))
    assert load(path).goods["example:honey"].art.read_bytes() == FILES["art/honey.svg"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "p.zip: is empty"),
        (LITTER, "p.zip: is empty"),
        (under("a/", SMALL) | under("b/", SMALL), "p.zip: holds more than one pack ('a/pack.toml' and 'b/"),
        (SMALL | {"A.toml": "", "a.toml": ""}, "p.zip/a.toml: has the same name as 'A.toml'"),
        (SMALL | {"art": "", "Art/a.svg": ""}, "p.zip/art: is the name of both a file and a folder"),
        (under("a/", SMALL) | {"more.toml": ""}, "p.zip/more.toml: is outside the pack's folder, 'a'"),
        (SMALL | {"a" * 256: ""}, "p.zip: holds a name of more than 255"),
        ({"a/pack.toml.txt": ""}, "p.zip/a/pack.toml: is missing; rename pack.toml.txt"),
        (under("a/", SMALL | {"b/c.toml": "[[god]]"}), "p.zip/a/b/c.toml: god: there is no such table"),
        (SMALL | {"big.toml": " " * 4_000_001}, "p.zip/big.toml: is larger than the limit"),
        *(
            (SMALL | {name: ""}, "p.zip: holds '{}', which leads outside".format(name.replace("\\", "/")))
            for name in ("../a.svg", "art\\..\\..\\a.svg", "/a.svg", "C:\\a.svg", "c:a.svg")
        ),
    ],
)
def test_a_fault_names_the_zip_the_file_and_the_cause(tmp_path, files, said):
    (fault,) = faults(zipped(tmp_path / "p.zip", files))
    assert fault.startswith(said)


@pytest.mark.parametrize(
    ("offset", "form", "value", "said"),
    [
        (8, "<H", 1, "p.zip/notes: is encrypted"),
        (10, "<H", zipfile.ZIP_LZMA, "p.zip/notes: is compressed in a way"),
        (16, "<I", 0, "p.zip/notes: is damaged"),
        (24, "<I", 10, "p.zip/notes: is damaged"),
        (24, "<I", zips.MAX_UNPACKED_BYTES, "p.zip: unpacks to more than the limit"),
        (38, "<I", stat.S_IFLNK << 16, "p.zip/notes: is a link"),
    ],
)
def test_what_a_header_claims(tmp_path, offset, form, value, said):
    path = zipped(tmp_path / "p.zip", SMALL | {"notes": "a" * 100_000})
    assert faults(patched(path, offset, form, value))[0].startswith(said)


@pytest.mark.parametrize("limit", ["MAX_FILES", "_MAX_INDEX_BYTES"])
def test_too_many_files_are_refused_before_any_is_unpacked(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(zips, limit, 100)
    monkeypatch.delattr(zipfile.ZipFile, "extract")
    path = zipped(tmp_path / "p.zip", SMALL | {str(number): "" for number in range(100)})
    assert faults(path)[0].startswith("p.zip: holds more than the limit of")


def test_no_damaged_byte_gets_past_the_library(tmp_path):
    raw = zipped(tmp_path / "whole", SMALL).read_bytes()
    for place in range(len(raw)):
        (tmp_path / f"cut{place}.zip").write_bytes(raw[:place])
        (tmp_path / f"hit{place}.zip").write_bytes(raw[:place] + b"\xff" + raw[place + 1 :])
    broken = dict(Library(tmp_path).broken())
    assert all("cut short" in str(broken[tmp_path / f"cut{place}.zip"]) for place in range(len(raw)))
    assert all(str(error).startswith(path.name) for path, error in broken.items())


def test_a_folder_comes_before_its_own_zip_unless_it_is_no_pack(tmp_path):
    zipped(tmp_path / "a.zip", FILES)
    folder = example(tmp_path / "example")
    library = Library(tmp_path)
    ((_, spare),) = library.broken()
    assert library.find("example").folder == folder
    assert isinstance(spare, SpareZipError) and f"the folder {folder} has the same id" in str(spare)
    shutil.rmtree(folder)
    example(folder / "example")  # As Explorer's Extract All leaves it.
    assert Library(tmp_path).find("example").source.path.name == "a.zip"


def test_music_and_catalogues_come_out_of_a_zip(tmp_path):
    tune = min(ASSETS.glob("music/*/*.ogg"), key=lambda path: path.stat().st_size)
    files = FILES | {"Music/Hum.OGG": tune.read_bytes()}
    files["map.toml"] = files["map.toml"].replace(b"days = 5", b'days = 5\nmusic = "music/hum.ogg"')
    zipped(tmp_path / "bees.zip", under("Bees/", files))
    library = Library(tmp_path)
    assert library.find("example").sectors["example:clover_drift"].music.read_bytes() == tune.read_bytes()
    assert [file.language for folder in library.folders() for file in files_in(folder)] == ["de"]


def test_a_voyage_from_a_zip_continues_after_a_relaunch(tmp_path):
    level = load(zipped(tmp_path / "elsewhere.zip", SMALL))
    saved = VOYAGE.encode(snapshot(level, new_voyage(level, 1, level.roster[0].id)))
    shutil.rmtree(level.folder)
    again, _, notice = resume(VOYAGE.decode(saved), Library(None))
    assert (again.id, notice) == ("small", None)
