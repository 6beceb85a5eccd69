"""Packs written for 1.0 still load and play. `frozen/packs-1.zip` holds two as they were released."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.content.library import shipped
from game.engagement.hand.sockets import Kind
from game.voyage import engine
from game.voyage.dice import cargo
from game.voyage.start import new_voyage
from game.voyage.state.phases import Encountering, Ended
from game.voyage.view import View
from tests.content.packs import edit, load, wander


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    shutil.unpack_archive(Path(__file__).parent / "frozen" / "packs-1.zip", folder)
    for name in ("core", "example"):
        edit(folder / name / "pack.toml", f'id = "{name}"', 'id = "old"')
    return {name: load(folder / name) for name in ("core", "example")}


def views(level, seed):
    start = new_voyage(level, seed, level.roster[seed % len(level.roster)].id)
    return [View(level, voyage.position) for voyage in wander(level, start, seed)]


@pytest.mark.parametrize("name", ["core", "example"])
def test_it_plays_to_an_ending_with_plain_dice_fittings_and_a_prize_of_coins(old, name):
    level, own_cards = old[name], 0
    for seed in range(6):
        *played, last = views(level, seed)
        assert isinstance(last.phase, Ended)
        assert not any(
            cargo.die_of(played[0], good).stamps for good in level.goods if good.startswith("old:")
        )
        for view in played:
            own = isinstance(view.phase, Encountering) and str(view.phase.encounter).startswith("old:")
            if own and (hand := engine.hand(view)):
                (prize,) = (socket.gain for socket in hand.sockets if socket.kind is Kind.PRIZE)
                assert prize.coins > 0 and len(prize.parts()) == 1
                own_cards += 1
    assert own_cards


def test_each_of_its_tricks_is_a_fitting_in_the_rack(old):
    level = old["core"]
    tricks = [p.id for p in level.perks.values() if any(effect.kind == "trick" for effect in p.effects)]
    view = views(level, 1)[0]
    ship = replace(view.ship, perks=tuple(level.perks))
    assert view.at(replace(view.position, ship=ship)).rack == tricks != []


def test_what_it_inherits_follows_the_game(old):
    assert all(old["example"].goods[name] == good for name, good in shipped("core").goods.items())
