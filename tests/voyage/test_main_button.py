from dataclasses import replace

import pytest

from game.bots.novice import Novice
from game.content.library import shipped
from game.effects.kinds import Fitting
from game.voyage import engine
from game.voyage.commands import Buy, Fly
from game.voyage.main_button import Kind, main_press
from game.voyage.map import planner, timetable
from game.voyage.start import new_voyage
from game.voyage.state.phases import Docked
from game.voyage.view import View


def presses(level, seed):
    """Each press in the first sector's ports, with its view. A novice plays the rest."""
    voyage, bot = new_voyage(level, seed, list(level.captains)[seed % len(level.captains)]), Novice(seed)
    view = View(level, voyage.position)
    while engine.legal(view):
        if not isinstance(view.phase, Docked):
            voyage, view, _ = engine.apply(level, voyage, bot.choose(view))
            continue
        press = main_press(view)
        yield view, press
        if press.kind is Kind.FACE_LORD:
            return
        for command in press.commands:
            voyage, view, _ = engine.apply(level, voyage, command)


@pytest.mark.parametrize("seed", range(12))
def test_on_the_short_run_it_loads_cargo_and_takes_the_quickest_way_to_the_lord(seed):
    made = list(presses(shipped("short"), seed))
    visits = [(view.position.route, press.kind) for view, press in made if press.kind is not Kind.SCRAP]
    assert len(visits) == len(set(visits))
    assert any(isinstance(command, Buy) for _, press in made for command in press.commands)
    for view, press in made:
        if press.kind is Kind.SET_COURSE:
            route = planner.routes(view)[press.commands[0].port]
            assert planner.day_at_gate(view, route) == timetable.day_at_gate(view, view.chart.gate)
    assert made[-1][1].kind is Kind.FACE_LORD


def test_elsewhere_it_never_trades():
    kinds = {press.kind for _, press in presses(shipped("core"), 1)}
    assert kinds - {Kind.SCRAP} == {Kind.SET_COURSE, Kind.FACE_LORD}


def test_it_flies_the_first_lane_towards_the_chosen_port():
    view, _ = next(presses(shipped("core"), 2))
    for port in view.chart.lanes_from(view.port):
        assert main_press(view, port).commands == (Fly(port),)
    (hop,) = main_press(view, view.chart.gate).commands
    assert hop.port == view.chart.routes(view.port)[view.chart.gate][1][0]


def test_it_makes_room_in_a_full_rack():
    view, _ = next(presses(shipped("short"), 0))
    fittings = [p.id for p in view.level.perks.values() if isinstance(p.effects[0], Fitting)][:5]
    view = view.at(replace(view.position, ship=replace(view.ship, perks=tuple(fittings), to_scrap=1)))
    press = main_press(view)
    assert press.kind is Kind.SCRAP
    assert engine.refusal(view, press.commands[0]) is None
