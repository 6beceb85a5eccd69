"""A voyage's first throw is an Action Roll that cargo visibly helps."""

import pytest

from game.content.library import shipped
from game.voyage import engine
from game.voyage.commands import Challenge, Fly, Proceed
from game.voyage.phases.approaches import Approaches
from game.voyage.start import new_voyage
from game.voyage.state.phases import Encountering
from game.voyage.state.position import Charter


def first_happening(level, seed, first_ever):
    captain = level.roster[seed % len(level.roster)].id
    voyage = new_voyage(level, seed, captain, charter=Charter(first_ever=first_ever))
    step = engine.apply(level, voyage, Proceed())
    lanes = [command for command in engine.legal(step.view) if isinstance(command, Fly)]
    assert bool(lanes) == (level.id == "core" and not first_ever)
    return engine.apply(level, step.voyage, lanes[0]).view if lanes else step.view


@pytest.mark.parametrize(("level", "first_ever"), [("core", False), ("core", True), ("short", False)])
def test_the_first_throw_is_fair_has_no_twist_and_is_helped_by_its_cargo(level, first_ever):
    helped = 0
    for seed in range(30):
        view = first_happening(shipped(level), seed, first_ever)
        assert isinstance(view.phase, Encountering)
        approaches, stat = Approaches(view), view.phase.stat
        assert approaches.in_the_end(stat) >= 0.5 and not approaches.card.twist, seed
        helped += approaches.chances(stat).won > approaches.chances(stat, view.cargo).won
    assert helped >= 27


@pytest.mark.parametrize("level", ["core", "short"])
@pytest.mark.parametrize("seed", range(8))
def test_a_ship_that_makes_straight_for_the_first_gate_has_had_a_fight(level, seed):
    level = shipped(level)
    voyage, view, _ = engine.apply(level, new_voyage(level, seed, level.roster[0].id), Proceed())
    while Challenge() not in (legal := engine.legal(view)):
        onward = [Fly(port) for port in view.chart.routes(view.port)[view.chart.gate][1][:1]]
        voyage, view, _ = engine.apply(level, voyage, next((c for c in onward if c in legal), legal[0]))
    assert any(met.startswith("pirate/") for met in view.position.met)
