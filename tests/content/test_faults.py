import pytest

from game.content import files, loader
from tests.content.packs import MINIMAL, edit, example, faults, load, write

HAT = '{ kind = "d6", amount = 1, when = { hazard = "wildlife" } }'


@pytest.fixture
def pack(tmp_path):
    return example(tmp_path / "pack")


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (
            "things",
            "price = 12",
            "prise = 12",
            "good 'honey': prise: there is no such key; did you mean 'price'?",
        ),
        ("things", "price = 12", 'price = "12"', 'price: should be a whole number, not "12"'),
        ("things", "price = 12", "price = true", "price: should be a whole number, not true"),
        ("things", "price = 12", "price = 1.5", "price: should be a whole number, not 1.5"),
        ("things", "price = 12", "price = -1", "price: should be at least 3, not -1"),
        ("things", "price = 12", "", "price: is missing"),
        ("things", "price = 12", "price = ", "is not valid TOML: Invalid value (at line 6"),
        ("things", '"Honey"', '"Honey and More"', "name: is too long for its card by 2"),
        ("things", '"Honey"', '"Ho\\u0000ney"', "control character (U+0000) at place 3"),
        ("things", '"Honey"', '"\\u200b"', "control character (U+200B)"),
        ("things", '"Honey"', '"👩\\u200d🌾"', "usually part of an emoji"),
        ("things", '"Honey"', '" "', "name: is empty"),
        ("things", '"#f0b030"', '"gold"', "colour: 'gold' should be a colour"),
        ("things", '"tech"', '"teck"', """burns_for: cannot be "teck"; did you mean 'tech'?"""),
        ("things", "[[good]]", "[good]", "good: start each entry with [[good]]"),
        ("things", "[[good]]", "[[goods]]", "goods: there is no such table; did you mean 'good'?"),
        ("things", '"d6"', '"d66"', """effects[1]: `kind` cannot be "d66"; did you mean 'd6'?"""),
        (
            "things",
            "{ hazard",
            "{ hazzard",
            "effects[1].when.hazzard: there is no such key; did you mean 'hazard'?",
        ),
        ("things", 'hazard = "wildlife"', "escalated = true", "can do nothing: `escalated` never holds"),
        ("things", 'hazard = "wildlife"', 'during = "fight"', "never comes into play during 'fight'"),
        ("things", "amount = 1", "amount = 0", "can do nothing"),
        ("things", HAT, '{ kind = "bend", rule = "foe_no_tricks" }', "is for opponents"),
        ("things", HAT, '{ kind = "trick", move = "swap", sides = 6 }', "does not work on a d6"),
        ("things", HAT, ", ".join([HAT] * 4), "effects: has 4 items, and the limit is 3"),
        ("things", "art/honey.svg", "art/hony.svg", "did you mean 'art/honey.svg'?"),
        ("things", "art/honey.svg", "../pack/art/honey.svg", "outside the pack's folder"),
        ("things", "art/honey.svg", "C:/honey.svg", "outside the pack's folder"),
        ("encounters", '"blaze"', '"blase"', "force.tags[1]: there is no tag 'blase'; did you mean 'blaze'?"),
        ("encounters", '"wildlife"', '"wildlfe"', "there is no hazard 'wildlfe'; did you mean 'wildlife'?"),
        ("encounters", "{ tea =", "{ ice =", "charm.lines.ice: is never shown"),
        ("encounters", ', leads_to = "royal_thanks"', "", "'royal_thanks': sequel: nothing leads here"),
        ("encounters", "sequel = true", "sequel = 1", "sequel: should be true or false, not 1"),
        ("map", '["brine", "tollgate"]', '["brine", "brine"]', "'tollgate' cannot be reached"),
        ("map", "x = 50, y = 86", "x = 50, y = 20", "'honeycomb' and 'brine' are too close to draw"),
        ("map", "days = 5", "days = 5\ntier = 9", "there is no [[pirate]] of tier 9"),
        ("pack", '"short"', '"shrot"', "extends: there is no level 'shrot'; did you mean 'short'?"),
        ("pack", "extends", "extend", "did you mean 'extends'?"),
        ("pack", "id = ", "id =\u00a0", 'column 5): id =\\xa0"example"; that is a no-break space'),
        ("pack", '"short"', "“short”", "“short”; write the quotes around a text straight"),
        ("pack", '"short"', '"example"', "go round in a circle"),
        ("pack", 'id = "example"', 'id = "core"', "'core' is already the id of the pack in"),
        ("pack", 'id = "example"', 'id = "my pack"', "should be one word"),
        ("pack", '["swarm"]', '["swarm"]\n[[good]]\nid = "x"', "good: belongs in another .toml file"),
    ],
)
def test_a_fault_is_named_with_its_file_and_few_echoes(pack, file, old, new, said):
    edit(pack / f"{file}.toml", old, new)
    found = faults(pack)
    assert any(fault.startswith(f"{file}.toml: ") and said in fault for fault in found), found
    assert len(found) <= 2, found


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("pack", 'sectors = ["here"]', "", "or list your own `sectors`"),
        ("pack", '["here"]', "[]", "sectors: needs at least one"),
        ("pack", 'pilot = "pilot", ', "", "crew: needs a recruit for pilot"),
        ("pack", 'pilot = "pilot"', 'pilot = "tech"', "crew.pilot: 'tech' is a tech"),
        ("rest", 'id = "me"', 'id = "me"\nretired = true', "without a [[captain]]"),
        ("rest", 'id = "only"', 'id = "only"\nretired = true', "without a [[difficulty]]"),
        ("rest", 'id = "salt"', 'id = "salt"\nretired = true', "without a [[good]]"),
        ("rest", 'id = "boss"', 'id = "boss"\ntier = 2', "no [[lord]] of tier 1"),
        ("rest", "[3, 12]", "[5, 12]", "needs 4 ports of tier 1 besides the gate, and has 2"),
        ("ports", "gate = true", "", "with gate = true"),
        ("ports", 'id = "b"', 'id = "A"', "id: is used twice"),
        ("rest", 'kind = "trick", move = "reroll"', 'kind = "d6"', "has no effect of the kind `fitting`"),
        ("rest", 'id = "me"', 'id = "salt"', "captain 'salt': id: is also the id of a good"),
        ("rest", 'id = "boss"', 'id = "boss"\neffects = [{ kind = "d6" }]', "an opponent has no use for it"),
    ],
)
def test_a_level_that_cannot_be_played_says_why(tmp_path, file, old, new, said):
    edit(write(tmp_path, MINIMAL) / f"{file}.toml", old, new)
    (fault,) = faults(tmp_path)
    assert said in fault


def test_a_knack_cannot_change_the_opponents(pack):
    named = 'name = "A"\ntext = "A"\nart = "icons/d6"'
    (pack / "more.toml").write_text(
        f'[[modifier]]\nid = "odd"\n{named}\npirate_dice = 1\n'
        f'[[family]]\nid = "own"\n{named}\ncolour = "#ffffff"\nship_names = ["A"]\nknacks = {{ 2 = "odd" }}'
    )
    (fault,) = faults(pack)
    assert "'odd' is a knack, so it can have only `effects`" in fault


def test_every_fault_is_listed_at_once(pack):
    edit(pack / "pack.toml", "name =", "nmae =")
    edit(pack / "things.toml", "price = 20", "price = 20000")
    edit(pack / "things.toml", "price = 20000", "price = 20000\ntier = 0")
    edit(pack / "encounters.toml", "{ tea =", "{ ice =")
    edit(pack / "map.toml", '{ between = ["brine", "tollgate"], hazards = ["society"] },', "")
    (pack / "more.toml").write_text("[[")
    assert [fault.split(".toml")[0] for fault in faults(pack)] == [
        *("pack", "encounters", "map", "more", "things", "things")
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_text_in_another_encoding_is_named_as_such(pack, encoding):
    path = pack / "things.toml"
    path.write_bytes(path.read_text("utf-8").encode(encoding))
    assert any(fault.startswith("things.toml: is not UTF-8 text") for fault in faults(pack))


def test_a_missing_manifest_says_where_it_may_be(pack):
    assert "there is one in the folder 'pack'" in faults(pack.parent)[0]
    (pack / "pack.toml").rename(pack / "pack.toml.txt")
    assert faults(pack) == ["pack.toml: is missing; rename pack.toml.txt"]


@pytest.mark.parametrize("name", ["art/honey.svg", "things.toml"])
def test_a_link_out_of_the_folder_is_refused(pack, name):
    (pack / name).symlink_to((pack / name).rename(pack.parent / "outside"))
    assert any("outside the pack's folder" in fault for fault in faults(pack))


@pytest.mark.parametrize(
    ("name", "raw", "said"),
    [
        ("honey.svg", b"hello", "is not an SVG picture"),
        ("honey.svg", b"<html/>", "is not an SVG picture"),
        ("honey.png", b"\xff\xd8\xff", "is not a PNG picture"),
        ("honey.jpg", b"\xff\xd8\xff", "should be a .png or .svg file"),
        ("honey.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0IEND\xaeB`\x82", "4096 pixels"),
    ],
)
def test_a_picture_must_be_one(pack, name, raw, said):
    (pack / "art" / name).write_bytes(raw)
    edit(pack / "things.toml", "honey.svg", name)
    (fault,) = faults(pack)
    assert said in fault


def test_a_file_past_the_limit_is_refused_unread(pack):
    with (pack / "big.toml").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    assert faults(pack) == ["big.toml: is larger than the limit of 4,000,000 bytes"]


@pytest.mark.parametrize(
    ("module", "limit"), [(files, "MAX_FILES"), (files, "MAX_PACK_BYTES"), (loader, "MAX_ENTRIES")]
)
def test_a_pack_past_a_limit_is_refused_with_that_alone(pack, monkeypatch, module, limit):
    load(pack)
    monkeypatch.setattr(module, limit, 2)
    (fault,) = faults(pack)
    assert "the limit of 2 " in fault


def test_a_pack_with_no_format_is_of_the_first(pack):
    assert load(pack).manifest.format == 2
    edit(pack / "pack.toml", "format = 2", "")
    assert load(pack).manifest.format == 1


def test_a_later_format_is_refused_with_that_alone(pack):
    edit(pack / "pack.toml", "format = 2", "Format = 3\nweather = true")
    (pack / "new.toml").write_text("[[comet]]")
    assert faults(pack) == [
        "pack.toml: format: this pack needs a newer Starhawker; this one reads formats up to 2"
    ]
