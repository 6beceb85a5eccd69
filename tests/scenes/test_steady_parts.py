"""What a screen keeps from frame to frame is what it would have drawn afresh."""

import pygame
import pytest

from game.effects.stamps import with_stamps
from game.rules.dice import D6, Stamp
from game.scenes.combat.scene import CombatScene
from game.scenes.encounter.scene import EncounterScene
from game.scenes.table.shows import Shows
from game.ui import Canvas
from game.ui.input.inputs import Inputs
from game.vocabulary.fields import STATS
from game.voyage.commands import Mark, Throw
from game.voyage.events import EffectFired, StampFired
from tests.scenes.harness import press, settle, stage, with_ship
from tools.benchmarks import mouse, voyages

LATE = [(EncounterScene, voyages.late_encounter), (CombatScene, voyages.late_showdown)]


def seen(app):
    pixels = pygame.surfarray.array3d(app.paint()).astype("int16")
    controls = [(one.key, tuple(one.rect), one.enabled, one.tip) for one in app.scene.controls]
    return pixels, controls, [tuple(box) for box in app.scene.controls.kept_clear]


@pytest.mark.parametrize(("scene", "pose"), LATE)
def test_kept_parts_never_go_stale_through_late_play(scene, pose):
    app, session = stage(scene, pose(), size=(640, 360), painting=True)
    for frame, events in enumerate(mouse.play(app, throws=1)):
        app.step(events, 0.2)
        if frame % 8 == 7 and not app.scene.board.tray.moving:
            kept = seen(app)
            app.canvas.forget_parts()
            fresh = seen(app)
            assert kept[1:] == fresh[1:]
            assert (abs(kept[0] - fresh[0]).max(axis=2) > 40).sum() < 20
    assert Mark() in session.commands


def test_every_stamp_plays_at_its_place_in_the_chain(monkeypatch):
    die = with_stamps(D6, {face: Stamp.TWICE if face > 3 else Stamp.PADDED for face in range(1, 7)})
    voyage = with_ship(voyages.late_encounter(), stat_dice=dict.fromkeys(STATS, (die,) * 4))
    app, session = stage(EncounterScene, voyage)
    press(app, Throw())
    settle(app)
    shown, fired, play = [], [], session.play
    monkeypatch.setattr(Shows, "stamp", lambda _, seat, name: shown.append(name))
    monkeypatch.setattr(Shows, "effect", lambda _, owner, seat: shown.append(owner.id))
    monkeypatch.setattr(session, "play", lambda command: fired.extend(events := play(command)) or events)
    press(app, Mark())
    links = [
        event.stamp if isinstance(event, StampFired) else event.owner
        for event in fired
        if isinstance(event, StampFired) or (isinstance(event, EffectFired) and event.acted)
    ]
    assert shown == links
    assert {"twice", "padded"} & set(shown[next(at for at, link in enumerate(shown) if ":" in link) :])


def test_a_live_bit_moves_in_every_frame_while_its_part_is_kept():
    canvas, drawn = Canvas(pygame.Surface((1280, 720), depth=32), Inputs()), []

    def part():
        drawn.append("part")
        canvas.live(lambda: drawn.append("live"))

    for _ in range(4):
        canvas.steady("part", (0, 0, 50, 50), None, part)
    assert drawn == ["part", "live", "part", "live", "live", "live"]


def test_in_real_time_a_throw_is_worked_out_in_the_frame_after_its_command():
    app, session = stage(EncounterScene, voyages.late_encounter())
    app.context.real_time = True
    press(app, Throw())
    assert (session.commands, app.busy, app.scene.board.tray.resting) == ([Throw()], True, True)
    app.step([], 1 / 60)
    assert not app.scene.board.tray.resting
