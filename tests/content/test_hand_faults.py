"""What `check` says of stamps, prizes, twists, weapons and tactics."""

import pytest

from game.content.warnings import PackContents
from tests.content.packs import MINIMAL, edit, faults, load, write

GUN = '[[weapon]]\nid = "gun"\nname = "A"\nart = "icons/d6"\n'
FIRES = 'takes = "any"\ncracks = true'


@pytest.fixture
def pack(tmp_path):
    return write(tmp_path / "pack", MINIMAL)


def after(pack, line, keys):
    edit(pack / "rest.toml", line, f"{line}\n{keys}")
    return pack


def prize(takes, gain="coins = 1"):
    return f'prizes = [{{ takes = "{takes}", gain = {{ {gain} }} }}]\n'


def acting(when):
    return f'effects = [{{ kind = "block", when = {{ {when} }} }}]'


@pytest.mark.parametrize(
    ("line", "keys", "said"),
    [
        ("price = 3", 'stamps = { 7 = "coin" }', "a d6 has no face 7"),
        ("price = 3", 'stamps = { 2 = "twice" }', "`twice` cannot go on 2"),
        ("price = 3", 'stamps = { 4 = "sprak" }', "did you mean 'spark'?"),
        ("price = 3", 'stamps = { 4 = "seized", 5 = "seized", 6 = "seized" }', "could never end a roll"),
        ("needs = 1", prize("pear"), "did you mean 'pair'?"),
        ("needs = 1", prize("7+"), "no d6 shows '7+'"),
        ("needs = 1", prize("6") + 'twist = { kind = "confiscate" }', "prizes[1].takes: wants a 6"),
        ("needs = 1", prize("run") + 'twist = { kind = "cramped" }', "leaves room for 3 in all"),
        ("needs = 1", 'twist = { kind = "only_cargo" }', "no good shares a tag"),
        ("needs = 1", 'twist = { kind = "stamped", face = 5, stamp = "padded" }', "twist: can do nothing"),
        ("needs = 1", 'twist = { kind = "loan", move = "swap" }', "a card cannot lend `swap`"),
        ("needs = 1", 'twist = { kind = "steap" }', "did you mean 'steep'?"),
        ('signature = "A"', 'hurt = { line = "A", effects = [{ kind = "d6" }] }', "hurt.effects[1]: can do"),
        ('signature = "A"', 'hurt = { line = "A", effects = [{ kind = "health" }] }', "health is set when"),
        ('signature = "A"', 'stations = { tech = "gun" }', "there is no weapon 'gun'"),
    ],
)
def test_a_fault_is_named(pack, line, keys, said):
    (fault,) = faults(after(pack, line, keys))
    assert said in fault


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ('takes = "any"', "a weapon needs `effects`"),
        ('takes = "low"\ncracks = true', "none fits 'low'"),
        ('takes = "5"\ncracks = true', "none fits '5'"),
        (f"{FIRES}\nsteals = {{ coins = 2 }}", "steals: is written as a loss"),
        (f"{FIRES}\nsteals = {{ coins = -2, heal = true }}", "steals: is written as a loss"),
        (f'{FIRES}\neffects = [{{ kind = "health" }}]', "health is set when"),
        (f"{FIRES}\n" + acting('during = "haggle"'), "can do nothing"),
        (
            f"{FIRES}\n" + acting('during = "fight"'),
            "stations.tech: 'gun' has an effect that acts only during",
        ),
        (f"{FIRES}\n" + acting('profile = "pilot"'), "acts only on pilot"),
        (f"{FIRES}\n" + acting('during = "showdown", profile = "tech"'), None),
    ],
)
def test_a_weapon_must_be_able_to_act_at_its_station_and_to_be_wrecked(pack, keys, said):
    write(after(pack, 'signature = "A"', 'stations = { tech = "gun" }'), {"guns.toml": GUN + keys})
    if said:
        (fault,) = faults(pack)
        assert said in fault
    else:
        assert list(PackContents(load(pack)).warnings()) == []


def test_a_weapon_that_nobody_carries_gets_a_word(pack):
    (warning,) = PackContents(load(write(pack, {"guns.toml": GUN + FIRES}))).warnings()
    assert "weapon 'gun': can never turn up: nobody carries it" in str(warning)


def test_a_perk_that_is_only_a_prize_can_turn_up(pack):
    hat = '[[perk]]\nid = "hat"\nname = "A"\ntext = "A"\nart = "icons/d6"\nreward_only = true\n'
    write(
        after(pack, "needs = 1", prize("any", 'perk = "hat"')),
        {"hat.toml": hat + 'effects = [{ kind = "d6" }]'},
    )
    assert list(PackContents(load(pack)).warnings()) == []
