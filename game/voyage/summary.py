"""How a voyage went: its score and its luck."""

from typing import NamedTuple

from game.rules.scaling import percent
from game.text.message import Message, message
from game.voyage.state.phases import Ended, Fate
from game.voyage.state.position import Passage, Roll
from game.voyage.view import View

_PER_RENOWN = 10
_PER_GATE = 150
_PER_SPARE_DAY = 10
_FOR_TRIUMPH = 300
_PER_NOTORIETY = 10
"""In percent."""
_LOSSES = ("roll.lost", "check.failed", "pass.lost")


class Luck(NamedTuple):
    successes: float
    """Beyond expectation, over all rolls, with the foes' luck taken off."""
    dice: int
    best: Roll | None
    worst: Roll | None


def won(view: View) -> bool:
    return isinstance(view.phase, Ended) and view.phase.fate is Fate.TRIUMPH


def passages(view: View) -> list[Passage]:
    """Every sector flown, the present one last."""
    now = view.position
    return [*now.passed, Passage(now.sector, now.lord, now.chart, now.route, max(0, view.deadline - now.day))]


def score_lines(view: View) -> list[tuple[Message, int]]:
    ship = view.ship
    cleared = passages(view) if won(view) else view.position.passed
    lines = [
        (
            message("score.wealth"),
            ship.coins + sum(view.level.goods[crate.good].price for crate in ship.hold),
        ),
        (message("score.renown"), _PER_RENOWN * ship.renown),
        (message("score.gates"), _PER_GATE * len(cleared)),
        (message("score.days"), _PER_SPARE_DAY * sum(sector.days_spare for sector in cleared)),
        (message("score.triumph"), _FOR_TRIUMPH * won(view)),
    ]
    plain = sum(points for _, points in lines)
    lines.append((view.difficulty.label, percent(plain, view.difficulty.score) - plain))
    step = view.position.charter.notoriety
    lines.append((message("score.notoriety", step=step), percent(plain, _PER_NOTORIETY * step)))
    return [(label, points) for label, points in lines if points]


def score(view: View) -> int:
    return sum(points for _, points in score_lines(view))


def luck(view: View) -> Luck:
    log = view.position.log
    return Luck(
        sum(roll.luck for roll in log),
        sum(len(faces) for roll in log for faces in roll.faces),
        max(log, key=lambda roll: roll.luck, default=None),
        min(log, key=lambda roll: roll.luck, default=None),
    )


def best_throw(view: View) -> Roll | None:
    """The one that fired the most stamps and effects, and of those the richest and then the luckiest."""
    return max(view.position.log, key=lambda roll: (roll.links, roll.takings, roll.luck), default=None)


def worst_throw(view: View) -> Roll | None:
    """The unluckiest of those that were lost."""
    return min(filter(_was_lost, view.position.log), key=lambda roll: roll.luck, default=None)


def _was_lost(roll: Roll) -> bool:
    told = roll.counted.args.get("result", roll.counted)
    return isinstance(told, Message) and told.id in _LOSSES
