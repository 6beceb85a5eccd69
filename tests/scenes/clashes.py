"""Fights, showdowns and haggles posed for a test."""

from functools import cache

from game.content.library import shipped
from game.scenes.combat.scene import CombatScene
from game.ui import Device
from game.voyage.phases import fights, haggles, showdowns
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Docked, Fighting
from tests.scenes.harness import altered, reach, settle, stage, with_ship

LEVEL = shipped("core")
found = cache(reach)


def entry(table, name):
    return next(one for one in table.values() if one.id.endswith(name))


def fight(pirate="two_hooks_terry", **ship):
    voyage = with_ship(found(Fighting), **{"perks": (), "pirate_dice": 4, "coins": 60, **ship})
    return altered(voyage, lambda turn: (turn.rest_crew(), fights.begin(turn, entry(LEVEL.pirates, pirate))))


def showdown(lord="baron_tallow", won_parley=True, **ship):
    def begin(turn):
        turn.update(lord=entry(LEVEL.lords, lord).id, bought_off=())
        showdowns.begin(turn, won_parley=won_parley)

    return altered(with_ship(found(Fighting), **ship), begin)


def haggle(dealer=None):
    def begin(turn):
        who = dealer or next(iter(LEVEL.dealers))
        turn.update_harbour(deal=Deal(who, next(iter(LEVEL.goods)), 4, 20, buying=True))
        haggles.begin(turn)

    return altered(with_ship(found(Docked), coins=900), begin)


def shown(voyage, **settings):
    app, session = stage(CombatScene, voyage, **settings)
    settle(app)
    return app, session


def words(app):
    return " ".join(piece.text for piece in app.audit(painted=False))


def play(app, *commands, device="keyboard"):
    """Presses toward each command until it has been sent."""
    session = app.scene.session
    for command in commands:
        before = session.view
        for _ in range(8):
            app.press(app.scene.way_to(command), Device(device))
            settle(app)
            if session.view is not before:
                break
        assert session.view is not before, command
