"""The briefing, gate, flight and promotion, played through real input events."""

from dataclasses import replace

import pygame
import pytest

from game.scenes.gate.scene import GateScene
from game.scenes.map.briefing import BriefingScene
from game.scenes.map.flight import FlightScene
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.port.scene import PortScene
from game.scenes.rewards.scene import PromotionScene
from game.scenes.voyage import LONGEST_WAY
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage import engine
from game.voyage.commands import Buy, Challenge, Fly, Proceed
from game.voyage.state.phases import Briefing, Docked, Promotion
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
    for _ in range(LONGEST_WAY):
        app.press("yes" if isinstance(app.scene, ConfirmScene) else app.scene.way_to(command), device)
        settle(app)
        if session.commands:
            break
    assert session.commands == [command]


def first_good(session):
    return session.view.chart.stops[session.view.port].makes[0]


@pytest.mark.parametrize("device", Device)
def test_every_promotion_can_be_taken(device):
    voyage = reach(Promotion)
    for command in engine.legal(stage(PromotionScene, voyage)[1].view):
        follow(*stage(PromotionScene, voyage), command, device)


def test_the_brass_button_alone_leads_out_of_port():
    app, session = stage(BriefingScene, reach(Briefing))
    tap(app, Action.PRIMARY)
    assert session.commands == [Proceed()]
    app, session = stage(PortScene, docked(), hints=True)
    tap(app, Action.PRIMARY)
    assert [type(command) for command in session.commands] == [Fly]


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
    for control in [app.scene.controls.for_hotkey(Action.PRIMARY), *app.scene.controls]:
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
    for key in (Buy(first_good(session)), gate, "undo"):
        app.press(key, Device.MOUSE)
        app.step([], 2)
        with_sprites = pygame.surfarray.array3d(app.paint()).astype(int)
        app.canvas.forget_parts()  # A sprite's blending rounds differently, and the backdrop stays.
        shown = bytes(app.paint().get_buffer())
        assert abs(with_sprites - pygame.surfarray.array3d(app.canvas.surface)).max() < 8
        app.draw_on(app.canvas.surface.copy())
        assert bytes(app.paint().get_buffer()) == shown
