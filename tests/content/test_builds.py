"""The shipped pieces make six builds, and cannot feed each other for ever."""

from graphlib import TopologicalSorter

import pytest

from game.content.library import shipped
from game.effects.base import describe_effects
from game.effects.kinds import Fitting, Grow, Spoils
from game.effects.table import Source
from game.effects.triggers import Moment, Triggered
from game.voyage.engine import apply, legal
from game.voyage.phases.approaches import Approaches
from game.voyage.start import new_voyage
from game.voyage.state.position import Charter
from game.voyage.view import View

LEVEL = shipped("core")
PERKS = list(LEVEL.perks.values())
PIECES = [*PERKS, *LEVEL.recruits.values()]
GAINS = {
    "crates": Moment.CRATE_GAINED,
    "pirate_dice": Moment.PIRATE_DIE_GAINED,
    "uses": Moment.USE_GAINED,
    "momentum": Moment.MOMENTUM_GAINED,
}


def having(kind, pieces=PIECES):
    return [piece for piece in pieces if any(isinstance(effect, kind) for effect in piece.effects)]


def effects(kind):
    owners = [*PIECES, *LEVEL.captains.values()]
    return [effect for owner in owners for effect in owner.effects if isinstance(effect, kind)]


def at_the_start(captain):
    return View(LEVEL, new_voyage(LEVEL, 1, captain.id).position)


def test_there_are_six_families_with_ten_ship_names_each():
    assert [len(set(family.ship_names)) for family in LEVEL.families.values()] == [10] * 6


@pytest.mark.parametrize("family", LEVEL.families)
def test_a_family_has_pieces_of_every_sort(family):
    perks = [perk for perk in PERKS if family in perk.families]
    offered = [perk for perk in perks if not (perk.reward_only or perk.relic)]
    assert len(offered) >= 10
    assert sum(perk.tier == 1 for perk in offered) >= 7
    assert {perk.price is None for perk in offered} == {True, False}
    assert len(having(Fitting, offered)) == 3
    assert min(perk.price for perk in having(Fitting, offered) if perk.price) <= 80
    assert sum(perk.relic and perk.tier == 1 for perk in perks) >= 2
    assert sum(family in recruit.families for recruit in LEVEL.recruits.values()) >= 2


def test_pieces_bridge_families_are_set_off_and_grow():
    assert sum(len(piece.families) == 2 for piece in PIECES) >= 8
    assert len(having(Triggered)) >= 30
    assert len(having(Grow)) >= 14


def test_what_grows_is_a_piece_s_first_effect():
    assert [piece.id for piece in having(Grow) if piece.effects[0].grown(1) == piece.effects[0]] == []


def test_no_piece_keeps_two_counts():
    for piece in [*PIECES, *LEVEL.captains.values()]:
        assert sum(isinstance(e, Triggered) and e.every > 1 for e in piece.effects) <= 1, piece.id


def test_no_gain_leads_back_to_itself():
    # A use that is given back can be played at once, and playing it moves dice.
    leads_to = {
        Moment.USE_GAINED: {Moment.FITTING_USED},
        Moment.FITTING_USED: {Moment.CHANGED, Moment.PLACED},
    }
    for effect in effects(Spoils):
        gains = (moment for amount, moment in GAINS.items() if getattr(effect.gain, amount))
        leads_to.setdefault(effect.on, set()).update(gains)
    assert Moment.MOMENTUM_GAINED in TopologicalSorter(leads_to).static_order()  # A cycle raises.


def test_a_rule_is_read_at_a_glance():
    view = at_the_start(LEVEL.roster[0])
    assert [piece.id for piece in PIECES if len(describe_effects(piece.effects, view)) > 110] == []


def test_each_captain_starts_another_plan():
    plans = {captain.id: at_the_start(captain).leading_family for captain in LEVEL.roster}
    assert plans.pop("core:newcomer") is None
    assert {family.id for family in plans.values()} == {*LEVEL.families}
    kits = [piece for captain in LEVEL.roster for piece in (captain.trick, *captain.perks, captain.effects)]
    assert [piece for piece in kits if kits.count(piece) > 1] == []


def test_there_is_plenty_to_find():
    assert len(LEVEL.roster) >= 10 and len(LEVEL.goods) >= 16 and len(PERKS) >= 140


def test_every_good_is_its_own_die_and_is_made_and_wanted():
    goods, ports = LEVEL.goods, LEVEL.ports.values()
    assert len({(frozenset(good.stamps.items()), good.rule) for good in goods.values()}) == len(goods)
    assert {good for port in ports for good in port.makes} == {*goods}
    assert {good for port in ports for good in port.wants} == {*goods}


@pytest.mark.parametrize("level_id", ["core", "short"])
def test_starting_cargo_lends_to_the_opening_throw(level_id):
    level = shipped(level_id)
    for captain in level.roster:
        for seed in range(5):
            voyage = new_voyage(level, seed, captain.id, charter=Charter(first_ever=True))
            _, view, _ = apply(level, voyage, legal(View(level, voyage.position))[0])
            approaches = Approaches(view)
            pool = approaches.pool(approaches.best_stat())
            assert any(die.source is Source.CARGO and die.die.stamps for die in pool), (captain.id, seed)
