"""Playing landed dice by hand, through real input events."""

import random

import pytest

from game.drivers.player import Player
from game.scenes.encounter.scene import EncounterScene
from game.scenes.table.play import MAIN, die_key, socket_key
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage import engine
from game.voyage.commands import Mark, Place, Throw, Undo
from tests.scenes.harness import press, settle, stage
from tests.scenes.tables import FITTINGS, fitting, land, loaded, meeting

FLIP, REROLL, KEEP = fitting("flip", "any"), fitting("reroll", "any"), fitting("keep")
HIGH, PAIR = "prize:0", "prize:1"


def landed(*faces, **posing):
    app, session = meeting(**{"own": len(faces) - len(posing.get("goods", ())), "perks": [FLIP], **posing})
    land(app, *faces)
    return app, session


def faces(session):
    return [die.face if die.in_tray else die.socket for die in session.view.phase.dice]


def centre(app, key):
    return app.scene.controls[key].rect.center


def drag(app, die, onto, **how):
    app.step([], 0.5)
    frames = gestures.drag_frames(app.canvas, centre(app, die_key((0, die))), centre(app, onto), **how)
    for frame in frames:
        app.step(frame, 0.02)
    settle(app)


def words(app):
    return [drawn.text for drawn in app.audit(painted=False)]


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_dragged_die_goes_into_the_socket(by_touch):
    app, session = landed(4, 4, 1, 2, 6)
    drag(app, 3, socket_key(f"fitting:{FLIP}"), by_touch=by_touch)
    assert faces(session) == [4, 4, 1, 5, 6]
    assert app.scene.board.tray.top_faces() == [4, 4, 1, 5, 6]


def test_one_die_of_a_pair_takes_its_partner_along():
    app, session = landed(4, 3, 6, 3, 5)
    drag(app, 3, socket_key(PAIR))
    assert faces(session) == [4, PAIR, 6, PAIR, 5]


def test_fingers_pick_a_die_and_then_a_socket():
    app, session = landed(4, 4, 1, 2, 6)
    for key in (die_key((0, 2)), socket_key(f"fitting:{FLIP}")):
        app.step(gestures.touch(app.canvas, centre(app, key)), 0.5)
    assert faces(session) == [4, 4, 6, 2, 6]


@pytest.mark.parametrize("device", Device)
def test_each_device_picks_a_particular_die_and_undoes(device):
    app, session = landed(4, 4, 5, 6, 1)
    for key in (die_key((0, 3)), socket_key(HIGH)):
        app.press(key, device)
    settle(app)
    assert faces(session) == [4, 4, 5, HIGH, 1]
    press(app, Undo(), device)
    settle(app)
    assert faces(session) == [4, 4, 5, 6, 1]
    assert app.scene.board.tray.on_felt(3)
    app.press(socket_key(HIGH), device)
    assert faces(session) == [4, 4, HIGH, 6, 1]


def test_pressing_a_filled_prize_takes_the_die_back():
    app, session = landed(4, 4, 5, 2, 1)
    for expected in (HIGH, 5):
        app.press(socket_key(HIGH), Device.MOUSE)
        settle(app)
        assert faces(session)[2] == expected


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD])
def test_next_goes_through_the_dice_and_then_the_sockets_and_back_puts_down(device):
    app, _ = landed(4, 4, 5, 2, 1)
    for action in (Action.NEXT, Action.CONFIRM, Action.NEXT):
        app.step(gestures.tap(app.canvas, action, device), 0.5)
    assert app.scene.play.picked[0][1] in app.scene.play.aim.place.dice
    app.step(gestures.tap(app.canvas, Action.BACK, device), 0.5)
    assert not app.scene.play.picked


@pytest.mark.parametrize("device", [*Device, "drag"])
def test_a_mirror_die_is_a_socket(device):
    app, session = landed(6, 1, 2, 3, goods=["mirrors"])
    if device == "drag":
        drag(app, 0, die_key((0, 3)))
    else:
        for die in (0, 3):
            app.press(die_key((0, die)), device)
    assert faces(session) == [6, 1, 2, 6]


@pytest.mark.parametrize(
    ("shown", "die", "why"),
    [
        ((4, 4, 5, 2), 3, "Takes a 5 or more."),
        ((4, 5, 1, 2), 1, "Not spare: you would no longer win."),
        ((5, 1, 2, 3), 0, "Prizes need a winning roll."),
    ],
)
def test_a_die_that_does_not_fit_is_told_why(shown, die, why):
    app, session = landed(*shown, perks=[FLIP, KEEP])
    drag(app, die, socket_key(HIGH))
    assert faces(session) == list(shown)
    assert why in words(app)


def test_hovering_previews_the_result_or_the_exact_chance():
    app, session = landed(4, 1, 2, perks=[FLIP, REROLL])
    before = session.voyage
    app.step(gestures.point_at(app.canvas, centre(app, socket_key(f"fitting:{FLIP}"))), 0.1)
    assert {"That wins it", "Win"} <= set(words(app))
    app.step(gestures.point_at(app.canvas, centre(app, socket_key(f"fitting:{REROLL}"))), 0.1)
    assert {"A new throw: 50% to win", "Lose"} <= set(words(app))
    assert session.voyage is before


def test_a_die_held_over_a_socket_previews_the_tally():
    app, session = landed(4, 1, 2)
    app.step([], 0.5)
    ends = centre(app, die_key((0, 1))), centre(app, socket_key(f"fitting:{FLIP}"))
    for frame in gestures.drag_frames(app.canvas, *ends)[:-1]:
        app.step(frame, 0.02)
    assert {"That wins it", "Win", "6"} <= set(words(app))
    assert faces(session) == [4, 1, 2]


def test_a_roll_that_is_already_won_previews_the_chance_of_a_prize():
    app, _ = landed(4, 4, 1, perks=[REROLL])
    app.press(die_key((0, 2)), Device.MOUSE)
    app.step(gestures.point_at(app.canvas, centre(app, socket_key(f"fitting:{REROLL}"))), 0.1)
    assert "A new throw: 33% to fit a prize" in words(app)


def test_the_brass_button_saves_and_then_collects():
    app, session = landed(4, 3, 3, 1)
    assert {"Flip", "to win", "As they lie"} <= set(words(app))
    app.press(MAIN)
    settle(app)
    assert engine.hand(session.view).result.standing == 1
    app, session = landed(4, 4, 5, 1)
    coins, prize = session.view.ship.coins, engine.hand(session.view).socket(HIGH).gain.coins
    assert "Collect" in words(app)
    app.press(MAIN)
    settle(app)
    assert session.view.phase.won
    assert session.view.ship.coins >= coins + prize


def test_a_roll_with_no_choice_counts_itself_but_not_before_the_dice_rest():
    app, session = meeting(own=3)
    with loaded(1, 2, 3):
        press(app, Throw())
    while not app.scene.board.table:
        assert "Lose" not in words(app)[: words(app).index("The Nose of the Law")]
        app.step([], 0.05)
    settle(app)
    assert session.commands == [Throw(), Mark()]


def test_sparks_and_rerolls_show_the_engines_faces():
    app, session = meeting(own=2, goods=["fireworks"], perks=[REROLL, KEEP])
    land(app, 1, 2, 6, 3)
    assert faces(session) == app.scene.board.tray.top_faces() == [1, 2, 6, 3]
    with loaded(5):
        Player(app, Device.MOUSE).give(session, Place(f"fitting:{REROLL}", (1,)))
    settle(app)
    assert faces(session) == app.scene.board.tray.top_faces() == [1, 5, 6, 3]


def test_a_continued_save_shows_the_dice_as_they_were_left():
    app, session = landed(4, 4, 5, 2, 1)
    app.press(socket_key(HIGH))
    app, again = stage(EncounterScene, session.voyage, session.level)
    for _ in range(20):
        app.step([], 0.1)
    assert app.scene.controls[socket_key(HIGH)].rect.collidepoint(app.scene.board.tray.shown_at(2)[:2])
    press(app, Undo())
    assert faces(again) == [4, 4, 5, 2, 1]


@pytest.mark.parametrize("seed", range(6))
def test_any_legal_move_can_be_reached_and_the_tray_follows(seed):
    chance = random.Random(seed)
    posing = {"perks": chance.sample(sorted(FITTINGS), 15), "goods": ["mirrors", "fireworks", "tea"]}
    app, session = meeting(**posing, reduced_motion=seed > 3)
    land(app, *(chance.randint(1, 6) for _ in range(9)))
    player = Player(app, list(Device)[seed % 3])
    for _ in range(8):
        moves = [one for one in engine.legal(session.view) if isinstance(one, Place | Undo)]
        if not moves:
            break
        move = Undo() if Undo() in moves and chance.random() < 0.3 else chance.choice(moves)
        player.give(session, move)
        assert session.commands[-1] == move
        player.wait()
        board = app.scene.board
        for index, die in enumerate(board.table[0] if board.table else ()):
            assert board.tray.on_felt(board.slot((0, index))) == die.in_tray
            assert not die.in_tray or board.tray.top_faces()[board.slot((0, index))] == die.face
