"""The duel, played by two people on one keyboard, a pad or a shared mouse."""

from itertools import product

import pytest

from game.app import App
from game.content.library import shipped
from game.duel.crews import PIRATE_DICE, crews
from game.engagement.conflict import Stage
from game.engagement.hand.sockets import Kind
from game.saves.store import Store
from game.scenes.base import Scene
from game.scenes.duel.bout_scene import BoutScene
from game.scenes.duel.crew_choice import DuelScene
from game.ui import Action, Device
from game.ui.input import gestures
from tests.scenes.harness import settle
from tests.scenes.wordy import wordy, wordy_faults

LEVEL = shipped("core")


class Below(Scene):
    def draw(self, canvas):
        canvas.sky(0)


def opened(make, **settings):
    store = Store(None)
    store.save_settings(store.settings.model_copy(update={"speed": "instant", **settings}))
    app = App(store, Below, painting=False)
    app.context.stack.push(make(app.context))
    settle(app)
    return app


def picker(**settings):
    return opened(lambda context: DuelScene(context, LEVEL), **settings)


def bout(seed=1, **settings):
    return opened(lambda context: BoutScene(context, LEVEL, crews(LEVEL)[:2], seed), **settings)


def tap(app, player, action, device=Device.KEYBOARD):
    app.step(gestures.tap(app.canvas, action, device, player), 0.4)
    settle(app)


def fighting(app):
    """The crews' places in the roster."""
    roster = [crew.pirate for crew in crews(LEVEL)]
    return [roster.index(side.effects.owners[0]) for side in app.scene.bout.sides]


def until(app, reached):
    while not reached(app.scene.bout):
        tap(app, app.scene.bout.turn, Action.PRIMARY)


def test_each_player_picks_with_their_own_keys_and_the_duel_waits_for_both():
    app = picker()
    tap(app, 0, Action.DOWN)
    tap(app, 1, Action.LEFT, Device.GAMEPAD)
    tap(app, 0, Action.PRIMARY)
    assert app.scene.picks == [2, 0]
    tap(app, 1, Action.PRIMARY)
    assert fighting(app) == [2, 0]


def test_a_shared_mouse_plays_from_picking_to_leaving():
    app = picker()
    for key in (("crew", 4), ("ready", 0), ("crew", 3), ("ready", 1)):
        app.press(key, Device.MOUSE)
    assert fighting(app) == [4, 3]
    while app.scene.bout.victor is None:
        app.press(next(c.key for c in app.scene.controls if c.hotkey is Action.PRIMARY), Device.MOUSE)
    app.press("second", Device.MOUSE)
    assert isinstance(app.scene, Below)


def test_the_other_players_keys_do_nothing():
    app = bout()
    while (before := app.scene.bout).victor is None:
        for action in (Action.PRIMARY, Action.CONFIRM, Action.ALT, Action.NEXT, Action.UNDO):
            tap(app, 1 - before.turn, action)
        assert app.scene.bout is before
        tap(app, before.turn, Action.PRIMARY)


def test_the_attacker_declares_first_and_both_pay_for_their_dice():
    app = bout()
    until(app, lambda now: now.conflict)
    attacker = app.scene.bout.conflict.attacker
    for player, action in product((attacker, 1 - attacker), (Action.NEXT, Action.PRIMARY)):
        assert app.scene.bout.turn == player
        tap(app, player, action)
    assert [stake.pirate_dice for stake in app.scene.bout.conflict.stakes] == [1, 1]
    assert [side.party.pirate_dice for side in app.scene.bout.sides] == [PIRATE_DICE - 1] * 2
    assert app.scene.board.tray.top_faces() == [
        die.face for side in app.scene.bout.hand.table for die in side
    ]


@pytest.mark.parametrize("device", [Device.MOUSE, Device.KEYBOARD])
@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("kind", [Kind.FITTING, Kind.WEAPON])
def test_either_player_places_a_chosen_die_and_undoes_it(kind, player, device):
    def moves(now):
        hand = now.hand if now.stage is Stage.LANDED and now.turn == player else None
        return hand and [
            p for s in hand.sockets if s.kind is kind and not s.throws for p in hand.placements(s)
        ]

    app = bout()
    until(app, moves)
    before = app.scene.bout
    place = moves(before)[-1]
    while app.scene.bout is before:
        app.press(app.scene.play.way_to(place), device)
        settle(app)
    assert app.scene.bout.hand.table == before.hand.after(place).table
    app.press("undo", device)
    settle(app)
    assert app.scene.bout is before


def test_the_loser_may_escalate_to_a_knock_out():
    app = bout()
    until(app, lambda now: now.conflict and now.conflict.stage is Stage.ANSWERING)
    tap(app, app.scene.bout.turn, Action.ALT)
    until(app, lambda now: now.conflict.stage is Stage.OVER)
    conflict = app.scene.bout.conflict
    assert app.scene.bout.sides[1 - conflict.winner].party.health[conflict.profile].knocked_out


def test_either_player_starts_a_rematch_in_one_press():
    app = bout()
    until(app, lambda now: now.victor is not None)
    victor = app.scene.bout.victor
    tap(app, 1, Action.PRIMARY)
    assert (app.scene.bout.turn, app.scene.bout.contest.knock_outs) == (1 - victor, ())
    assert app.scene.duels_won[victor] == sum(app.scene.duels_won) == 1


def test_breaking_off_asks_first():
    app = bout()
    tap(app, 0, Action.BACK)
    app.press("no")
    assert isinstance(app.scene, BoutScene)


@pytest.mark.parametrize("pair", range(5))
def test_the_choice_of_crews_holds_a_wordier_language(pair):
    app = opened(lambda context: DuelScene(context, LEVEL))
    for key in (("crew", 2 * pair), ("ready", 0), ("crew", 2 * pair + 1)):
        app.press(key, Device.MOUSE)
    assert app.scene.picks == [2 * pair, 2 * pair + 1]
    assert wordy_faults(app) == []


@pytest.mark.parametrize("pair", [0, *(pytest.param(pair, marks=pytest.mark.slow) for pair in range(1, 5))])
def test_every_step_of_a_duel_holds_a_wordier_language(pair):
    with wordy():
        app = opened(lambda context: BoutScene(context, LEVEL, crews(LEVEL)[2 * pair :][:2], pair))
        seen = set()
        while "victory" not in seen:
            now = app.scene.bout
            moment = (now.stage, now.conflict and now.conflict.profile) if now.victor is None else "victory"
            if moment not in seen:
                seen.add(moment)
                assert wordy_faults(app) == []
            tap(app, now.turn, Action.PRIMARY)
