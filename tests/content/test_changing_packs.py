"""Packs that change what they extend, and packs that are switched on together."""

from dataclasses import replace

import pytest

from game.content.changes import differences, overlaid, remade
from game.content.library import Library, shipped
from game.content.mixing import ClashError
from game.content.passages import passages
from game.content.tables import names_in
from game.progress.deeds import locked
from game.progress.records import Records
from game.progress.setups import BadCodeError, code_of, seed_or_setup
from game.saves.voyages import VOYAGE, UnplayableError, resume, snapshot
from game.voyage.start import new_voyage
from game.voyage.view import View
from tests.content.packs import MINIMAL, edit, faults, load, wander, write

CORE = shipped("core")


def pack(folder, name, content="", heading="", extends="short"):
    manifest = f'id = "{name}"\nname = "{name.title()}"\ntext = "A"\nextends = "{extends}"\n{heading}'
    return write(folder / name, {"pack.toml": manifest, "changes.toml": content})


def tea(keys):
    return f'[[good]]\nchanges = "tea"\n{keys}\n'


def clashes(folder, level_id="a+b"):
    with pytest.raises(ClashError) as caught:
        Library(folder).find(level_id)
    return [str(fault) for fault in caught.value.faults]


def test_any_entry_of_ours_can_be_changed_and_keep_the_rest():
    scope = replace(CORE.packs[-1].scope, names=names_in("", [], CORE))
    for entry in (entry for entries in CORE.entries().values() for entry in entries.values()):
        changed = remade(entry, overlaid(entry, {"Retired": not entry.retired}), scope)
        assert [keys for keys, _ in differences(entry, changed)] == [("retired",)]


def test_tables_are_merged_and_lists_and_outcomes_replaced(tmp_path):
    content = """
[[encounter]]
changes = "swarm"
Charm = { line = "Bow", win = { coins = 1, leads_to = "royal_thanks" }, tags = ["finery"], lines = {} }
[[good]]
Changes = "Example:Honey"
stamps = { 2 = "spill" }
"""
    level, before = load(pack(tmp_path, "a", content, extends="example")), shipped("example")
    new, old = level.encounters["example:swarm"].charm, before.encounters["example:swarm"].charm
    assert (new.line, new.won, new.tags, new.lines) == ("Bow", old.won, ("finery",), {})
    assert (new.win.coins, new.win.renown, old.win.renown) == (1, 0, 1)
    honey = level.goods["example:honey"]
    assert dict(honey.stamps) == {2: "spill", 3: "padded", 6: "coin"} and honey.art.is_file()
    assert (new.line.context, new.won.context) == (old.line.context, old.won.context)
    assert [passage.text for passage in passages(level)] == ["A", "A", "Bow"]
    assert level.manifest.ending == before.manifest.ending and level.manifest.author is None


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (tea("price = 1"), "good 'tea': price: should be at least 3"),
        (tea("prise = 9"), "good 'tea': prise: there is no such key; did you mean 'price'?"),
        (tea('id = "chai"'), "good 'tea': changes: cannot stand beside `id`"),
        (tea(""), "good 'tea': changes: needs at least one key"),
        (tea("price = 9") * 2, "good 'tea': changes: this entry is changed twice"),
        ('[[good]]\nchanges = "tee"', "good 'tee': changes: no pack that this one extends has a [[good]]"),
        ("[[good]]\nchanges = 3", "good number 1: changes: should be the id"),
        (
            tea("price = 9") + f'[[perk]]\nchanges = "{CORE.roster[0].trick}"\neffects = [{{ kind = "d6" }}]',
            f"perk '{CORE.roster[0].trick}': this change breaks captain",
        ),
    ],
)
def test_a_fault_in_a_change_names_the_file_that_made_it(tmp_path, content, said):
    assert faults(pack(tmp_path, "a", content))[0].startswith(f"changes.toml: {said}")


def test_an_ending_names_only_what_the_game_can_fill_in(tmp_path):
    (fault,) = faults(pack(tmp_path, "a", heading='ending.beaten.text = "Alas, {captian}."'))
    assert fault.startswith("pack.toml: ending.beaten.text: cannot fill in {captian}")


def test_packs_together_have_everything_of_each_in_any_order(tmp_path):
    pack(tmp_path, "a", tea("price = 50\nname = 'Chai'"), "economy.rumour = 7", extends="core")
    pack(tmp_path, "b", tea("name = 'Chai'\ncolour = '#010101'"), "captains = ['quill']")
    library = Library(tmp_path)
    level = library.together(map(library.find, ("example", "b", "core", "a")))
    assert level.id == library.find("B+example+a").id == "a+b+example"
    good, manifest = level.goods["core:tea"], level.manifest
    assert (good.price, good.name, good.colour) == (50, "Chai", "#010101")
    assert (manifest.sectors, manifest.first) == (("example:clover_drift",), ("example:swarm",))
    assert (level.economy.rumour, level.economy.wanted) == (7, shipped("short").economy.wanted)
    assert manifest.ending.triumph and manifest.captains == ("core:quill",)
    assert locked(Records(), level) == locked(Records(), CORE)
    *_, last = wander(level, new_voyage(level, 1, "core:quill"), 1)
    assert last.position.phase.fate
    assert CORE.goods["core:tea"].name == "Tea"


def test_rosters_are_pooled(tmp_path):
    pack(tmp_path, "a", heading="captains = ['quill']")
    pack(tmp_path, "b", heading="captains = ['sabine']")
    assert Library(tmp_path).find("b+a").manifest.captains == ("core:quill", "core:sabine")


@pytest.mark.parametrize(
    ("one", "other", "said"),
    [
        ((tea("price = 50"), ""), (tea("price = 51"), ""), "good 'tea': price"),
        ((tea("stamps = {}"), ""), (tea("stamps.1 = 'spill'"), ""), "good 'tea': stamps.1"),
        (("", "sectors = ['rustwater']"), ("", "sectors = ['gilded_dark']"), "pack.toml: sectors"),
        (("", "ending.beaten.text = 'A'"), ("", "ending.beaten.text = 'B'"), "pack.toml: ending.beaten"),
    ],
)
def test_a_clash_names_both_packs_the_entry_and_the_key(tmp_path, one, other, said):
    pack(tmp_path, "a", *one)
    pack(tmp_path, "b", *other)
    file = "changes.toml" if one[0] else "pack.toml"
    assert clashes(tmp_path) == [f"{said}: is changed both by A (a/{file}) and by B (b/{file})"]


def test_a_pack_overrules_one_that_it_extends_without_a_clash(tmp_path):
    pack(tmp_path, "first", tea("price = 50"))
    pack(tmp_path, "a", tea("price = 51"), extends="first")
    pack(tmp_path, "b", tea("price = 51"))
    assert Library(tmp_path).find("a+b+first").goods["core:tea"].price == 51


def test_a_whole_voyage_of_its_own_clashes_over_the_route(tmp_path):
    pack(tmp_path, "a", extends="core")
    write(tmp_path / "tiny", MINIMAL)
    assert clashes(tmp_path, "a+tiny")[0].startswith("pack.toml: sectors: is changed both by The Long Haul")


def test_changes_that_are_sound_apart_may_not_be_together(tmp_path):
    names = [*CORE.difficulties]
    for name, share in (("a", names[:1]), ("b", names[1:])):
        pack(tmp_path, name, "".join(f'[[difficulty]]\nchanges = "{one}"\nretired = true\n' for one in share))
    (clash,) = clashes(tmp_path)
    assert "with A + B on together, the level cannot be played without a [[difficulty]]" in clash


def test_a_voyage_keeps_its_packs_and_waits_for_one_that_is_missing_or_clashes(tmp_path):
    own = tmp_path / "levels"
    pack(own, "a", tea("price = 50"))
    elsewhere, library = pack(tmp_path, "b", tea("name = 'Chai'")), Library(own)
    level = library.together([library.find("a"), library.open(elsewhere)])
    voyage = new_voyage(level, 1, level.roster[0].id)
    saved = VOYAGE.decode(VOYAGE.encode(snapshot(level, voyage)))
    again, _, notice = resume(saved, Library(own))
    assert (again.id, again.goods["core:tea"].name, notice) == ("a+b", "Chai", None)
    code = code_of(View(level, voyage.position), 1)
    assert seed_or_setup(code, [again]).level is again
    with pytest.raises(BadCodeError):
        seed_or_setup(code, [library.find("a")])
    edit(elsewhere / "changes.toml", "name = 'Chai'", "price = 9")
    with pytest.raises(UnplayableError, match=r"now clash .*price.*is kept"):
        resume(saved, Library(own))
    elsewhere.rename(tmp_path / "gone")
    with pytest.raises(UnplayableError, match=r"'b', is missing.*is kept"):
        resume(saved, Library(own))
