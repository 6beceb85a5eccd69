"""The briefing, port, map, gate, flight and promotion, played through real input events."""

from dataclasses import replace

import pytest

from game.scenes.gate.scene import GateScene
from game.scenes.map.briefing import BriefingScene
from game.scenes.map.flight import FlightScene
from game.scenes.map.route import RouteScene
from game.scenes.port.counters import Tab
from game.scenes.port.scene import PortScene
from game.scenes.rewards.scene import PromotionScene
from game.text.sentences import say
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage import engine
from game.voyage.commands import Buy, Challenge, Fly, Haggle, PayToll, Proceed, Sell, Undo
from game.voyage.economy import market
from game.voyage.state.phases import Briefing, Docked, Promotion
from game.voyage.state.ship import Crate
from tests.scenes.harness import reach, settle, stage, with_ship


def docked(wanted=lambda view: True, **ship):
    return with_ship(reach(lambda view: isinstance(view.phase, Docked) and wanted(view)), **ship)


def on_day(voyage, day):
    return replace(voyage, position=replace(voyage.position, day=day))


def at_the_gate(view):
    return view.port == view.chart.gate and not view.late


def tap(app, action, device=Device.KEYBOARD):
    app.step([], 1)
    app.step(gestures.tap(app.canvas, action, device), 0)
    settle(app)


def words(app):
    return " ".join(piece.text for piece in app.audit())


def follow(app, session, command, device):
    for _ in range(6):
        app.press(app.scene.way_to(command), device)
        settle(app)
        if session.commands:
            break
    assert session.commands == [command]


def first_good(session):
    return session.view.chart.stops[session.view.port].makes[0]


@pytest.mark.parametrize("device", Device)
def test_every_command_in_port_can_be_reached(device):
    voyage = docked(lambda view: at_the_gate(view) and view.position.harbour.deal, coins=900)
    level = stage(PortScene, voyage)[1].level
    hold = tuple(Crate(good, 5) for good in level.goods)
    voyage = with_ship(voyage, hold=hold, extensions=4, contracts=())
    legal = engine.legal(stage(PortScene, voyage)[1].view)
    kinds = {(type(command), getattr(command, "service", None)): command for command in legal}
    assert {Buy, Sell, Fly, PayToll, Challenge} <= {kind for kind, _ in kinds}
    for command in kinds.values():
        follow(*stage(PortScene, voyage), command, device)


@pytest.mark.parametrize("device", Device)
def test_every_lane_can_be_flown(device):
    voyage = docked(lambda view: len(view.chart.lanes_from(view.port)) >= 4 and not view.late)
    for port in voyage.position.chart.lanes_from(voyage.position.route[-1]):
        follow(*stage(PortScene, voyage), Fly(port), device)


@pytest.mark.parametrize("device", Device)
def test_every_promotion_can_be_taken(device):
    voyage = reach(Promotion)
    for command in engine.legal(stage(PromotionScene, voyage)[1].view):
        follow(*stage(PromotionScene, voyage), command, device)


def test_the_brass_button_alone_leads_out_of_port():
    app, session = stage(BriefingScene, reach(Briefing))
    tap(app, Action.PRIMARY)
    assert session.commands == [Proceed()]
    app, session = stage(PortScene, session.voyage, hints=True)
    assert "before you go" in words(app)
    tap(app, Action.PRIMARY)
    tap(app, Action.PRIMARY)
    assert [type(command) for command in session.commands] == [Fly]


def test_a_double_click_buys_one_crate():
    app, session = stage(PortScene, docked(coins=200))
    buy = Buy(first_good(session))
    for _ in range(2):
        app.step(gestures.click(app.canvas, app.scene.controls[buy].rect.center), 0.12)
    assert session.commands == [buy]


def test_all_fills_the_hold_and_one_undo_takes_it_back():
    app, session = stage(PortScene, docked(coins=200, hold=()))
    before, good = session.view, first_good(session)
    app.press(("all", Buy(good)), Device.MOUSE)
    assert session.view.cargo[good] == min(before.space, market.stock(before, good)) > 1
    tap(app, Action.UNDO)
    assert session.view.ship == before.ship
    assert Undo() not in app.scene.legal


def test_buying_and_selling_in_one_port_never_gains():
    app, session = stage(PortScene, docked(coins=200, hold=()))
    good = first_good(session)
    for command in (Buy(good), Sell(good)) * 2:
        app.press(("all", command), Device.MOUSE)
        assert session.view.ship.coins <= 200
    assert Sell(good) in session.commands


def test_a_disabled_control_says_why_and_does_nothing():
    app, session = stage(PortScene, docked(lambda view: view.position.harbour.deal, coins=0, hold=()))
    for key, command in ((Buy(first_good(session)),) * 2, ("haggle", Haggle())):
        assert say(engine.refusal(session.view, command), session.view.level) in app.scene.controls[key].tip
        app.press(key, Device.MOUSE)
    assert not session.commands


def test_the_shoulder_buttons_turn_the_tabs_and_the_ports():
    app, session = stage(PortScene, docked())
    tap(app, Action.NEXT, Device.GAMEPAD)
    assert app.scene.tab is Tab.CONTRACTS
    tap(app, Action.PRIMARY, Device.GAMEPAD)
    seen = set()
    for _ in session.view.chart.stops:
        tap(app, Action.NEXT, Device.GAMEPAD)
        seen.add(app.scene.course.port)
    assert seen == set(session.view.chart.stops) - {session.view.port}
    tap(app, Action.BACK, Device.GAMEPAD)
    assert isinstance(app.scene, PortScene)


def test_a_far_port_is_inspected_by_a_click_and_reached_by_its_first_hop():
    app, session = stage(PortScene, docked())
    chart = session.view.chart
    days, way = chart.routes(session.view.port)[chart.gate]
    tap(app, Action.PRIMARY)
    for _ in range(2):
        app.press(("port", chart.gate), Device.MOUSE)
    assert not session.commands
    assert f"{days} days · arrive on day {1 + days}" in words(app)
    app.press("go", Device.MOUSE)
    assert session.commands == [Fly(way[0])]


@pytest.mark.parametrize(("spare", "warned"), [(0, False), (-1, True)])
def test_the_card_warns_when_the_gate_is_out_of_reach(spare, warned):
    voyage = docked()
    view = stage(PortScene, voyage)[1].view
    days = view.chart.routes(view.port)[view.chart.gate][0]
    app, _ = stage(PortScene, on_day(voyage, view.deadline - days - spare))
    tap(app, Action.PRIMARY)
    assert isinstance(app.scene, RouteScene)
    assert ("Too few days" in words(app)) is warned


def test_when_the_days_have_run_out_the_brass_button_leads_to_the_lord():
    app, session = stage(PortScene, on_day(docked(coins=900), 30))
    tap(app, Action.PRIMARY)
    assert isinstance(app.scene, GateScene)
    tap(app, Action.PRIMARY)
    assert session.commands == [Challenge()]


def test_a_double_press_does_not_go_through_the_gate():
    app, session = stage(PortScene, on_day(docked(at_the_gate, coins=900), 12), speed="instant")
    for _ in range(2):
        app.step(gestures.tap(app.canvas, Action.PRIMARY, Device.KEYBOARD), 0.12)
    assert isinstance(app.scene, GateScene)
    assert not session.commands


def test_pressing_everything_during_a_promotion_takes_one_reward():
    app, session = stage(PromotionScene, reach(Promotion))
    for control in [app.scene.controls["take"], *app.scene.controls]:
        app.step(gestures.click(app.canvas, control.rect.center), 0.01)
    settle(app)
    assert len(session.commands) == 1


@pytest.mark.parametrize("skipped", [False, True])
def test_a_flight_ticks_the_days_gives_nothing_away_and_hands_on_once(skipped):
    app, session = stage(PortScene, docked())
    before = session.view
    session.play(Fly(next(iter(before.chart.lanes_from(before.port)))))
    app.context.stack.replace(FlightScene(app.context, session, before))
    app.step([], 0)
    app.step([], 0.3)
    assert "show" not in session.host.calls
    app.step(
        gestures.tap(app.canvas, Action.CONFIRM, Device.KEYBOARD) if skipped else [], 0 if skipped else 0.6
    )
    assert session.host.calls.count("show") == 1
    assert app.scene.view.position.day == session.view.position.day > before.position.day
    assert (app.scene.view.ship, app.scene.view.phase) == (before.ship, before.phase)


def test_the_kept_backdrop_follows_every_change():
    app, session = stage(PortScene, docked(coins=200), painting=True, reduced_motion=True)
    gate = "port", session.view.chart.gate
    for key in (Buy(first_good(session)), ("tab", Tab.YARD), "map", gate, "back"):
        app.press(key, Device.MOUSE)
        app.step([], 2)
        shown = bytes(app.paint().get_buffer())
        app.draw_on(app.canvas.surface.copy())
        assert bytes(app.paint().get_buffer()) == shown
