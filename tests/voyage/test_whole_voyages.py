import os
import subprocess
import sys
from copy import deepcopy
from itertools import combinations
from pathlib import Path

import pytest

from game.content.library import shipped
from game.engagement import forecast
from game.rules.chance import Stream
from game.voyage import commands as do
from game.voyage import engine
from game.voyage.map import generation
from game.voyage.phases import clashes
from game.voyage.start import new_voyage
from game.voyage.state.phases import Clash, Ended
from game.voyage.view import View
from tests.voyage.bench import Bench, encounter, fight, level


def wander(seed):
    """Each step of a voyage of random commands on the full level."""
    core, chance = shipped("core"), Stream(seed, "test")
    voyage = new_voyage(core, seed, chance.pick(core.roster).id)
    view = View(core, voyage.position)
    for _ in range(5000):
        if not (legal := engine.legal(view)):
            return
        kind = chance.pick(list(dict.fromkeys(map(type, legal))))
        step = engine.apply(core, voyage, chance.pick([c for c in legal if type(c) is kind]))
        voyage, view, _ = step
        yield step


@pytest.mark.parametrize("seed", range(24))
def test_random_voyages_end_with_nothing_negative_and_no_hopeless_roll(seed):
    for _, view, _ in wander(seed):
        ship = view.ship
        assert min(ship.coins, ship.renown, ship.pirate_dice, view.position.day - 1) >= 0
        assert len(set(ship.perks)) == len(ship.perks)
        assert all(0 <= member.health.points <= member.health.most for member in ship.crew.values())
        assert min(view.position.harbour.glut.values(), default=0) >= -view.level.economy.stock
        if isinstance(view.phase, Clash) and do.Throw() in engine.legal(view):
            # A weapon may block every success, but a die placed on it takes it out of the same count.
            disarmed = tuple(side._replace(mounts=()) for side in clashes.sides_of(view))
            assert forecast.this_pass(view.phase.conflict, disarmed).won > 0
    assert isinstance(view.phase, Ended)


def test_a_seed_gives_the_same_voyage_in_any_process():
    code = f"from {__name__} import wander; print(ascii([[*wander(s)][-1].voyage for s in range(4)]))"
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": salt},
        )
        for salt in "12"
    )
    assert first == second and b"Ended" in first


@pytest.mark.parametrize("start", [Bench, encounter, fight])
def test_no_command_changes_the_voyage_it_was_given(start):
    game = start()
    before = deepcopy(game.voyage)
    for command in (
        do.Mark(),
        do.Sell("tea"),
        do.Fly("nowhere"),
        do.HoldBack("rum"),
        do.Place("prize:0", (0,)),
        do.AddPirateDice(9),
    ):
        with pytest.raises(engine.RefusedError):
            game.do(command)
    for command in game.legal:
        engine.apply(game.level, game.voyage, command)
    assert game.voyage == before


def test_the_view_holds_no_seed_and_no_unseen_prices():
    game = encounter(seed=987654321)
    shown = repr(vars(game.view))
    assert "987654321" not in shown and "Leg." not in shown
    assert repr(game.voyage.secrets.harbours["c"].prices) not in shown


@pytest.mark.parametrize("attempts", [1, 30])
def test_maps_are_connected_with_loops_and_no_crossings(attempts, monkeypatch):
    monkeypatch.setattr(generation, "_ATTEMPTS", attempts)
    ports = {f"p{number}": {"gate": number == 0} for number in range(12)}
    wide = level(ports=ports, sector={"map": None, "ports": [8, 12]})

    def side(a, b, c):
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

    for seed in range(150):
        chart = generation.survey(wide, wide.sectors["one"], Stream(seed, "map"))
        assert set(chart.routes(chart.start)) == set(chart.stops)
        assert len(chart.lanes) > len(chart.stops) >= 8
        for one, other in combinations(chart.lanes, 2):
            a, b, c, d = (chart.stops[end] for end in (*one.ends, *other.ends))
            assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0
