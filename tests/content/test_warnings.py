"""A pack that loads may still get a word from `check`."""

from itertools import combinations

import pygame
import pytest

from game.cli import main
from game.content.library import shipped
from game.content.warnings import PackContents
from game.drivers import pack_check
from game.drivers.pack_check import pack_warnings
from game.paths import LEVELS
from tests.content.generator import generated
from tests.content.packs import edit, example, load

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
DOT = '<circle id="dot" cx="4" cy="4" r="3" fill="#fff"/>'
PERSON = 'name = "A"\nart = "icons/d6"\n'
FOE = f'{PERSON}hail = "A"\ngloat = "A"\nsulk = "A"\n'
CREW = "{ pilot = 1, trader = 1, tech = 1, mercenary = 1 }"
PERK = f'{PERSON}text = "A"\neffects = [{{ kind = "d6" }}]\n'
PORT = f'{PERSON}text = "A"\nmotto = "A"\ncolour = "#ffffff"\n'
CAPTAIN = f"""{PERSON}text = "A"\nstats = {{ charm = 2, force = 2, wit = 2 }}\ncrew = {CREW}\ncoins = 9
trick = "{shipped("short").roster[0].trick}"
"""
WORDY = ", ".join(
    f'{{ kind = "spoils", on = "{moment}", when = {{ carrying = "honey", under_contract = true, coins = 9 }},'
    " gain = { coins = 99, renown = 2, days = 1, pirate_dice = 2, heal = true } }"
    for moment in ("docked", "contract_done", "encounter_won")
)


@pytest.fixture
def pack(tmp_path):
    return example(tmp_path / "pack")


def warnings(folder):
    return [str(warning) for warning in pack_warnings(load(folder))]


@pytest.fixture
def no_screens(monkeypatch):
    """Laying a pack out takes most of the time, and reads no picture."""
    monkeypatch.setattr(pack_check, "_of_screens", lambda *_: ())


def undrawn_warnings(folder):
    return [str(warning) for warning in PackContents(load(folder)).warnings()]


@pytest.mark.parametrize("name", ["short", "example", pytest.param("core", marks=pytest.mark.slow)])
def test_our_packs_give_no_warning(name):
    assert warnings(LEVELS / name) == []


def test_all_of_the_full_voyage_can_turn_up():
    assert undrawn_warnings(LEVELS / "core") == []


def test_warnings_name_the_file_and_leave_the_status_at_0(pack, tmp_path, capsys):
    (pack / "encounters.txt").write_text("")
    assert main(["--data-dir", str(tmp_path / "data"), "check", str(pack)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "warning: encounters.txt: is not read, because its name does not end in .toml",
        "The Bee Run · Version 2.0, by The Starhawker project",
        "The Bee Run: no faults, 1 warning.",
    ]
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("Goods.docx", "", "is not read"),
        ("more.toml.rtf", "", "is not read"),
        ("cow", "\ufeff[[Encounter]]\r\n", "is not read"),
        ("art/wax.svg", SVG, "no entry names it"),
        ("README.txt", "[[encounter]]", None),
        ("things.toml.bak", "[[good]]", None),
        ("credits.txt", "Thanks to the bees.", None),
    ],
)
def test_a_file_that_looks_meant_but_is_unread(pack, name, text, said):
    (pack / name).write_text(text, "utf-8")
    found = undrawn_warnings(pack)
    assert [line.startswith(f"{name}: ") and said in line for line in found] == [True] * bool(said)


def test_a_linked_folder_is_said_to_be_unread(pack):
    (pack / "more").symlink_to(pack / "art")
    assert undrawn_warnings(pack) == ["more: is a link to a folder, and is not read; copy the folder in"]


@pytest.mark.parametrize(
    ("kind", "keys", "said"),
    [
        ("perk", f"{PERK}relic = true", "no sector before the last reaches tier 1"),
        (
            "family",
            f'{PERSON}text = "A"\ncolour = "#ffffff"\nship_names = ["A"]',
            "no perk or recruit has it",
        ),
        ("captain", CAPTAIN, "add it to `captains`"),
        ("sector", 'name = "A"\ntext = "A"\nsky = ["#000000", "#000000"]\nhazards.storm = 1', "`sectors`"),
        ("recruit", f'{PERSON}text = "A"\nprofile = "tech"\ndice = 1', "give it a `price`"),
        ("port", PORT, "no hand-placed map has it"),
        ("hazard", PERSON, "no lane of the voyage has it"),
        ("pirate", f'{FOE}ship = "icons/d6"\ndice = {CREW}\ntier = 2', "of tier 2"),
        ("dealer", f"{FOE}dice = 1\ntier = 2", "its tier is 2"),
        ("perk", f"{PERK}tier = 3", "its tier is 3"),
        ("perk", f"{PERK}reward_only = true", "no outcome or captain gives it"),
    ],
)
def test_content_that_can_never_turn_up(pack, kind, keys, said):
    (pack / "new.toml").write_text(f'[[{kind}]]\nid = "new"\n{keys}')
    (warning,) = undrawn_warnings(pack)
    assert warning.startswith(f"new.toml: {kind} 'new': can never turn up: ")
    assert said in warning
    edit(pack / "new.toml", "\n", "\nretired = true\n")
    assert undrawn_warnings(pack) == []


def test_what_is_given_turns_up_whatever_its_tier(pack):
    edit(pack / "things.toml", "price = 20", "tier = 9\nreward_only = true")
    edit(pack / "encounters.toml", "sequel = true", "sequel = true\ntier = 9")
    edit(pack / "encounters.toml", 'id = "swarm"', 'id = "swarm"\ntier = 9')
    assert undrawn_warnings(pack) == []


@pytest.mark.parametrize(
    ("inside", "said"),
    [
        (f'<defs>{DOT}</defs><use href="#dot"/>', ["leaves out its <use>", "draws nothing"]),
        ("", ["draws nothing"]),
        (
            f'<g style="filter: url(#a)" clip-path="url(#b)">{DOT}<text>A</text></g>',
            ["<text>, clip-path, filter"],
        ),
        (DOT * 2000, ["too heavy"]),
        (f'<path d="M0 0{" L1.0001 2.0002" * 20_000}"/>', ["too heavy"]),
    ],
    ids=["use", "empty", "ignored", "many shapes", "long path"],
)
def test_a_picture_that_will_not_show_as_drawn(no_screens, pack, inside, said):
    (pack / "art" / "honey.svg").write_text(SVG.format(inside))
    for warning, words in zip(warnings(pack), said, strict=True):
        assert warning.startswith("art/honey.svg: ")
        assert words in warning


def test_a_png_that_is_clear_or_damaged(no_screens, pack):
    path = (pack / "art" / "honey.svg").rename(pack / "art" / "honey.png")
    edit(pack / "things.toml", "honey.svg", "honey.png")
    pygame.image.save(pygame.Surface((8, 8), pygame.SRCALPHA), path)
    assert warnings(pack) == ["art/honey.png: draws nothing"]
    path.write_bytes(path.read_bytes().replace(b"IDAT", b"IDAX"))
    (warning,) = warnings(pack)
    assert warning.startswith("art/honey.png: cannot be read")


def test_letters_that_the_typefaces_lack(pack):
    edit(pack / "pack.toml", "Bee Run", "蜂 Run")
    edit(pack / "things.toml", '"Honey"', '"Мёд é"')
    edit(pack / "encounters.toml", "Ask for the queen", "Ask for 🍯")
    assert warnings(pack) == [
        "pack.toml: name: shows as a box: the typefaces lack U+8702",
        "encounters.toml: encounter 'swarm': charm.line: shows as a box: the typefaces lack U+1F36F",
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "entry"),
    [
        (
            "things",
            'price = 20\neffects = [{ kind = "d6", amount = 1, when = { hazard = "wildlife" } }]',
            f"effects = [{WORDY}]",
            "perk 'beekeepers_hat'",
        ),
        (
            "encounters",
            "{ coins = 8 }",
            '{ coins = 888, renown = 8, days = 3, pirate_dice = 5, crates = 9, good = "honey", heal = true, '
            'drill = "mercenary", perk = "beekeepers_hat", recharge = true, rumour = true, beacon = true }',
            "encounter 'swarm'",
        ),
    ],
    ids=["three effects", "long reward"],
)
def test_text_that_is_cut_off(pack, file, old, new, entry):
    edit(pack / f"{file}.toml", old, new)
    (warning,) = warnings(pack)
    assert warning.startswith(f"{file}.toml: {entry}: cannot all be read on screen: ")


def test_an_overcrowded_map_gives_up_labels_and_can_still_be_read(pack):
    ports = ["honeycomb", *list(shipped("core").ports)[:15]]
    places = [f'{{ port = "{p}", x = {n % 4 * 30}, y = {n // 4 * 30} }}' for n, p in enumerate(ports)]
    lanes = [f'{{ between = ["{a}", "{b}"], hazards = ["storm"] }}' for a, b in combinations(ports, 2)]
    head = (pack / "map.toml").read_text("utf-8").partition("start =")[0]
    (pack / "map.toml").write_text(
        f'{head}start = "{ports[0]}"\ngate = "{ports[-1]}"\n'
        f"places = [{', '.join(places)}]\nlanes = [{', '.join(lanes[:48])}]"
    )
    assert [line for line in warnings(pack) if "on screen" in line] == []


def test_a_copy_of_the_full_voyage_is_laid_out_whole():
    assert len(PackContents(shipped("core")).entries) <= pack_check.MOST_LAID_OUT


def test_a_huge_pack_is_told_where_the_laying_out_stopped(pack, monkeypatch):
    monkeypatch.setattr(pack_check, "MOST_LAID_OUT", 2)
    (warning,) = warnings(pack)
    assert "only 2 entries are tried on screen" in warning


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_every_screen_of_a_generated_pack_can_be_laid_out(tmp_path, seed):
    assert [w for w in pack_warnings(generated(tmp_path, seed)) if "could not be tried" in w.message] == []
