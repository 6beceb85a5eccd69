"""Buying a port's stamp, and putting it on a face."""

from game.effects.kinds import Tariff
from game.effects.stamps import suits_face
from game.rules.dice import Die, Pool, Stamp
from game.vocabulary.fields import PROFILES, STATS, Profile, Stat
from game.voyage.commands import BuyStamp
from game.voyage.dice import cargo
from game.voyage.turn import Turn
from game.voyage.view import View


def price(view: View, stamp: Stamp) -> int:
    return view.cost(view.level.economy.stamps.get(stamp, 0), Tariff.YARD, view.sector.stakes)


def dice(view: View) -> dict[str, Pool]:
    """What can be stamped: each good that is aboard or made here, each stat's dice and each of the crew's."""
    goods = dict.fromkeys((*view.cargo, *view.chart.stops[view.port].makes))
    return {
        **{good: (cargo.stamped_die(view, good),) for good in goods},
        **{stat.value: pool for stat, pool in view.ship.stat_dice.items()},
        **{profile.value: member.pool for profile, member in view.ship.crew.items()},
    }


def choices(view: View) -> list[BuyStamp]:
    """Every face that the port's stamp would change. Of dice that are alike, only the first is listed."""
    stamp = view.position.harbour.stamp
    return [
        BuyStamp(holder, index, face.number)
        for holder, pool in (dice(view) if stamp else {}).items()
        for index, die in enumerate(pool)
        if die not in pool[:index]
        for face in die.faces
        if stamp and stamp not in face.stamps and suits_face(stamp, die, face.number)
    ]


def restamped(die: Die, face: int, stamp: Stamp) -> Die:
    """The new stamp covers any that was there."""
    return die._replace(stamps=tuple(pair for pair in die.stamps if pair[0] != face)).stamped(face, stamp)


def buy(turn: Turn, command: BuyStamp) -> None:
    view, ship, holder = turn.view, turn.view.ship, command.holder
    stamp, pool = view.position.harbour.stamp, list(dice(view)[holder])
    assert stamp
    pool[command.die] = restamped(pool[command.die], command.face, stamp)
    turn.earn(-price(view, stamp))
    turn.update_harbour(stamp=None)
    if holder in STATS:
        turn.update_ship(stat_dice=ship.stat_dice | {Stat(holder): tuple(pool)})
    elif holder in PROFILES:
        turn.update_member(Profile(holder), pool=tuple(pool))
    else:
        turn.update_ship(cargo_dice=ship.cargo_dice | {holder: pool[0]})
