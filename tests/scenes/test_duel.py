"""The duel, played by two people on one keyboard, a pad or a shared mouse."""

import random
from itertools import product

import pytest

from game.app import App
from game.content.library import shipped
from game.duel.bout import PARLEY_DICE, Bout
from game.duel.crews import PIRATE_DICE, crews
from game.engagement import showdown
from game.engagement.conflict import Stage
from game.saves.store import Store
from game.scenes.base import Scene
from game.scenes.duel.bout_scene import BoutScene
from game.scenes.duel.crew_choice import DuelScene
from game.ui import Action, Device
from game.ui.input import gestures
from tests.scenes.harness import settle
from tests.scenes.wordy import wordy_faults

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
    assert app.scene.bout.sides == (crews(LEVEL)[2].side, crews(LEVEL)[0].side)


def test_a_shared_mouse_plays_from_picking_to_leaving():
    app = picker()
    for key in (("crew", 4), ("ready", 0), ("crew", 3), ("ready", 1)):
        app.press(key, Device.MOUSE)
    assert app.scene.bout.sides == (crews(LEVEL)[4].side, crews(LEVEL)[3].side)
    while not app.scene.bout.over:
        app.press(next(c.key for c in app.scene.controls if c.hotkey is Action.PRIMARY), Device.MOUSE)
    app.press("leave", Device.MOUSE)
    assert isinstance(app.scene, Below)


def test_the_other_players_keys_do_nothing():
    app = bout()
    while not (before := app.scene.bout).over:
        for action in (Action.PRIMARY, Action.CONFIRM, Action.ALT, Action.NEXT, Action.DOWN):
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
    left = [side.party.pirate_dice for side in app.scene.bout.sides]
    assert (left[attacker], left[1 - attacker]) == (PIRATE_DICE, PIRATE_DICE - 1)
    table = app.scene.bout.conflict.table
    assert app.scene.thrower.tray.top_faces() == [die.face for side in table for die in side]


def test_the_loser_may_escalate_to_a_knock_out():
    app = bout()
    until(app, lambda now: now.conflict and now.conflict.stage is Stage.ANSWERING)
    tap(app, app.scene.bout.turn, Action.ALT)
    until(app, lambda now: now.conflict.stage is Stage.OVER)
    conflict = app.scene.bout.conflict
    assert app.scene.bout.sides[1 - conflict.winner].party.health[conflict.profile].knocked_out


def test_either_player_starts_a_rematch_in_one_press():
    app = bout()
    until(app, lambda now: now.over)
    victor = app.scene.bout.victor
    tap(app, 1, Action.PRIMARY)
    assert app.scene.bout == Bout(tuple(crew.side for crew in crews(LEVEL)[:2]), 1 - victor)
    assert app.scene.duels_won[victor] == sum(app.scene.duels_won) == 1


def test_breaking_off_asks_first():
    app = bout()
    tap(app, 0, Action.BACK)
    app.press("no")
    assert isinstance(app.scene, BoutScene)


def test_the_parley_is_even():
    start = Bout(tuple(crew.side for crew in crews(LEVEL)[:2]), 0)
    throws = [list(faces) for faces in product(range(1, 7), repeat=PARLEY_DICE)]
    winners = [start.roll_parley(lambda _, faces=faces: faces.pop()).turn for faces in throws]
    assert winners.count(0) == winners.count(1)


def victor(sides, chance):
    def face(sides):
        return chance.randint(1, sides)

    now = Bout(sides, chance.randrange(2)).roll_parley(face)
    while not now.over:
        ours, theirs = now.sides[now.turn].party, now.sides[1 - now.turn].party
        if now.conflict is None:
            leads = {p: ours.dice[p] - theirs.dice[p] for p in showdown.targets(now.contest, now.sides)}
            now = now.attack(max(leads, key=leads.get))
        elif now.conflict.stage is Stage.OVER:
            now = now.next_attack()
        elif now.conflict.stage is Stage.ANSWERING:
            now = now.escalate() if chance.random() < 0.7 else now.accept()
        else:
            now = now.stake(min(ours.pirate_dice, chance.randrange(3)))
            now = now.throw(face) if now.attacker_declared else now.declare()
    return now.victor


def test_no_crew_wins_two_duels_in_three_or_loses_them():
    chance, sides = random.Random(1), [crew.side for crew in crews(LEVEL)]
    for side in sides:
        wins = [victor((side, other), chance) == 0 for other in sides * 10]
        assert 1 / 3 < sum(wins) / len(wins) < 2 / 3


@pytest.mark.parametrize("large", [False, True])
def test_every_crew_and_step_can_be_read(large):
    app = picker(large_text=large)
    for _ in range(len(crews(LEVEL)) // 2):
        assert app.text_faults() == []
        tap(app, 0, Action.DOWN)
        tap(app, 1, Action.DOWN)
    app = bout(large_text=large)
    while not app.scene.bout.over:
        assert app.text_faults() == []
        tap(app, app.scene.bout.turn, Action.PRIMARY)
    assert app.text_faults() == []


@pytest.mark.parametrize("pair", range(5))
def test_the_choice_of_crews_holds_a_wordier_language(pair):
    app = opened(lambda context: DuelScene(context, LEVEL))
    for key in (("crew", 2 * pair), ("ready", 0), ("crew", 2 * pair + 1)):
        app.press(key, Device.MOUSE)
    assert app.scene.picks == [2 * pair, 2 * pair + 1]
    assert wordy_faults(app) == []
