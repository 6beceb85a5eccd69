import random
from functools import cache

import pytest

from game.bots import BOTS, census
from game.bots.appraisal import of_effects
from game.bots.simulator import play
from game.bots.style import Style
from game.bots.worth import Worth
from game.content.library import shipped
from game.effects.table import Source
from game.engagement.hand.advice import main_press
from game.voyage import commands as do
from game.voyage import engine
from game.voyage.events import DiceThrown
from game.voyage.phases import showdowns
from game.voyage.start import new_voyage
from game.voyage.state.phases import Ended, Fighting
from game.voyage.view import View


@cache
def record(bot, level="core", seed=3):
    """Each view of a whole voyage, with the command chosen there and the step it made."""
    moves, level = [], shipped(level)
    result = play(
        level, BOTS[bot](seed), seed, level.roster[0].id, watcher=lambda *move: moves.append(move[:3])
    )
    assert result.error is None
    return moves


def uses(bot, kind):
    return any(isinstance(command, kind) for _, command, _ in record(bot))


def uses_fittings(bot):
    return any(isinstance(c, do.Place) and c.socket.startswith("fitting:") for _, c, _ in record(bot))


def sources(bot):
    throws = (event for _, _, step in record(bot) for event in step.events if isinstance(event, DiceThrown))
    return {die.source for throw in throws for die in throw.table[0]}


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_finishes_a_short_run_without_taking_a_choice_back(bot):
    moves = record(bot, "short")
    assert isinstance(moves[-1][2].view.phase, Ended)
    for _, command, _ in moves:
        assert command not in (do.Undo(), do.AddPirateDice(-1))


@pytest.mark.parametrize("bot", ["skilled", "novice", "shuttle", "no-pirate-dice"])
def test_a_bot_can_take_over_in_any_state(bot):
    level = shipped("core")
    for seed in range(3):
        chance, voyage = random.Random(seed), new_voyage(level, seed, level.roster[seed].id)
        view = View(level, voyage.position)
        while legal := engine.legal(view):
            assert BOTS[bot](seed).choose(view) in legal
            voyage, view, _ = engine.apply(level, voyage, chance.choice(legal))


def test_skilled_uses_everything_that_its_variations_are_denied():
    assert {Source.CARGO, Source.PIRATE} <= sources("skilled")
    assert uses_fittings("skilled")


def test_each_variation_goes_without_its_one_thing():
    assert Source.CARGO not in sources("no-cargo-dice")
    assert Source.PIRATE not in sources("no-pirate-dice")
    assert not uses_fittings("no-tricks")
    assert not uses("raider", do.PayToll)
    assert not uses("no-trade", do.Haggle | do.TakeDeal)


def test_the_trader_never_turns_the_tables_and_pays_when_it_can():
    for view, command, _ in record("trader"):
        assert not (isinstance(command, do.Attack) and isinstance(view.phase, Fighting))
        if isinstance(command, do.Challenge) and showdowns.toll(view):
            assert engine.refusal(view, do.PayToll())


def test_the_novice_keeps_the_pool_that_it_is_offered():
    assert not uses("novice", do.Approach | do.HoldBack)


@pytest.mark.parametrize("bot", ["main-button", "hands-off"])
def test_landed_dice_are_left_to_the_main_button(bot):
    played = [(hand, command) for view, command, _ in record(bot) if (hand := engine.hand(view))]
    assert any(isinstance(command, do.Place) for _, command in played)
    for hand, command in played:
        assert command == (*main_press(hand).places, do.Mark())[0]


def test_the_main_button_never_adds_a_die_or_picks_a_fight():
    assert not uses("main-button", do.Burn | do.AddPirateDice | do.Escalate | do.PayOff | do.Approach)


@pytest.mark.parametrize("kind", [do.Buy, do.Burn])
def test_on_the_short_run_the_main_button_buys_and_burns(kind):
    assert any(isinstance(command, kind) for _, command, _ in record("main-button", "short"))


def test_a_perk_is_worth_nothing_to_a_bot_that_is_denied_its_effect():
    view = record("skilled")[1][0]
    trick = view.level.perks[view.ship.perks[0]].effects
    assert of_effects(Worth(view, Style()), trick) > 0
    assert of_effects(Worth(view, Style(uses_fittings=False)), trick) == 0


def test_the_census_counts_what_the_voyage_logged():
    level = shipped("short")
    counts = play(level, BOTS["novice"](3), 3, level.roster[0].id, watcher=census.count).counts
    end = record("novice", "short")[-1][2].view.position
    assert counts["act/action roll"] + counts["act/pass"] == len(end.log)
    assert counts["first rolls"] == sum(entry.startswith("encounter/") for entry in end.met)
