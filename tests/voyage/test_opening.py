"""A voyage's first throw is an Action Roll that cargo visibly helps."""

import pytest

from game.content.library import shipped
from game.voyage import engine
from game.voyage.commands import Fly, Proceed
from game.voyage.phases.approaches import Approaches
from game.voyage.start import new_voyage
from game.voyage.state.phases import Encountering


def first_happening(level, seed):
    step = engine.apply(level, new_voyage(level, seed, level.roster[seed % len(level.roster)].id), Proceed())
    lane = next(command for command in engine.legal(step.view) if isinstance(command, Fly))
    return engine.apply(level, step.voyage, lane).view


@pytest.mark.parametrize("level", ["core", "short"])
def test_the_first_throw_is_fair_and_no_good_on_offer_lowers_it(level):
    lending = 0
    for seed in range(30):
        view = first_happening(shipped(level), seed)
        assert isinstance(view.phase, Encountering)
        approaches, stat = Approaches(view), view.phase.stat
        way = approaches.way(stat)
        goods = [lender.id for lender in way.lenders if lender.is_cargo]
        chances = [
            approaches.chances(stat, (*way.perks, *goods[:n])).in_the_end for n in range(len(goods) + 1)
        ]
        assert chances == sorted(set(chances)) and chances[-1] >= 0.5, seed
        assert level == "core" or chances[:2][-1] >= 0.5, seed
        lending += bool(goods)
    assert lending >= 27
