from dataclasses import replace

import pytest
from pydantic import ValidationError

from game.effects.triggers import Moment
from game.vocabulary.fields import Profile
from game.voyage import commands as do
from game.voyage import engine
from game.voyage.events import EffectFired
from tests.voyage.bench import encounter, entry, fight, fitting


def spoils(on, gain=None, **fields):
    return {"kind": "spoils", "on": on, "gain": gain or {"renown": 1}, **fields}


def fired(game, *commands):
    """Applies the commands, and lists what went off."""
    links = []
    for command in commands:
        game.voyage, _, events = engine.apply(game.level, game.voyage, command)
        links += [(e.owner, e.moment, e.die) for e in events if isinstance(e, EffectFired)]
    return links


def showing(game, *faces):
    dice = tuple(replace(die, face=face) for die, face in zip(game.phase.dice, faces, strict=True))
    return game.put(phase=replace(game.phase, dice=dice))


def test_dice_land_are_changed_are_placed_and_are_counted_in_that_order():
    perks = {
        moment.value: {"effects": [spoils(moment)]}
        for moment in (Moment.LANDED, Moment.CHANGED, Moment.PLACED, Moment.COUNTED)
    }
    perks["strike"] = {"effects": [fitting("cancel")]}
    game = encounter(fitting("flip"), perks=perks, encounter={"needs": 3, "allows": 2})
    game.fit(perks=("own", *reversed(perks)))
    links = fired(game, do.Throw())
    showing(game, 2, 2)
    links += fired(game, do.Place("fitting:own", (0,)), do.Place("fitting:strike", (1,)))
    assert [(die.face, not die.in_tray) for die in game.phase.dice] == [(5, False), (2, True)]
    links += fired(game, do.Mark())
    assert links == [
        ("landed", Moment.LANDED, 0),
        ("landed", Moment.LANDED, 1),
        ("changed", Moment.CHANGED, 0),
        ("placed", Moment.PLACED, 1),
        ("counted", Moment.COUNTED, 0),
    ]
    assert game.ship.renown == len(links)


@pytest.mark.parametrize("perks", [("a", "b"), ("b", "a")])
def test_each_die_is_answered_by_the_captain_the_crew_and_then_the_perks_as_gained(perks):
    effects = {"effects": [spoils("landed")]}
    recruits = {"tech": {"profile": Profile.TECH, **effects}}
    game = encounter(captain=effects, recruits=recruits, perks=dict.fromkeys(perks, effects)).fit(perks=perks)
    owners = ("one", "tech", *perks)
    assert fired(game, do.Throw()) == [(owner, Moment.LANDED, die) for die in (0, 1) for owner in owners]


def test_only_the_owners_dice_that_show_the_face_set_it_off():
    game = fight(spoils("counted", {"coins": 3}, die=7)).land([7, 1, 7], [7, 7, 1])
    assert fired(game, do.Mark()) == [("own", Moment.COUNTED, 0), ("own", Moment.COUNTED, 2)]
    assert game.ship.coins == 106


def test_a_die_is_refused_at_a_moment_with_no_die():
    (effect,) = entry("perk", effects=[spoils("docked", die=6)]).effects
    assert "`die` and `source` go only with landed" in effect.fault(None)
    with pytest.raises(ValidationError):
        entry("perk", effects=[spoils("landed", die=11)])


def test_a_trigger_raised_by_an_effect_waits_for_those_before_it():
    game = encounter(spoils("landed", {"crates": 1}), spoils("crate_gained"))
    moments = [moment for _, moment, _ in fired(game, do.Throw())]
    assert moments == [Moment.LANDED] * 2 + [Moment.CRATE_GAINED] * 2
