"""Which pieces and goods can set which others off."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.cast import Captain, Perk, Recruit
from game.content.places import Good
from game.effects.base import BaseEffect
from game.effects.kinds import Double, Fitting, Grow, Spoils, Stamped
from game.effects.moves import Move
from game.effects.table import Source
from game.effects.triggers import Moment, Triggered, moments_of
from game.rules.dice import Stamp
from game.voyage.dice import cargo
from game.voyage.view import View

Piece = Captain | Perk | Recruit

_TAKING = (Move.CANCEL, Move.KEEP, Move.GAUGE, Move.FUSE)
_CHANGING_NONE_OF_OURS = (Move.CANCEL, Move.KEEP, Move.GAUGE, Move.CLONE, Move.SABOTAGE)
_STAMP_GAINS = {Stamp.CRATE: Moment.CRATE_GAINED, Stamp.CHARGE: Moment.USE_GAINED}


class _Cause(NamedTuple):
    moment: Moment
    stamp: Stamp | None = None
    sources: tuple[Source, ...] = tuple(Source)


def sets_off(view: View, piece: Piece) -> list[Piece]:
    """What is aboard that this piece could set off."""
    return [other for other in _aboard(view, piece) if _answers(other, _causes(piece))]


def set_off_by(view: View, piece: Piece) -> list[Piece | Good]:
    """What is aboard that could set this piece off."""
    goods = (
        view.level.goods[good]
        for good in view.cargo
        for _, stamp in cargo.die_of(view, good).stamps
        if _answers(piece, _of_stamp(stamp, Source.CARGO, Source.BURNT))
    )
    pieces = [other for other in _aboard(view, piece) if _answers(piece, _causes(other))]
    return [*pieces, *{good.id: good for good in goods}.values()]


def _aboard(view: View, but: Piece) -> list[Piece]:
    owned: list[Piece] = [view.level.captains[view.ship.captain], *view.pieces]
    return [piece for piece in owned if piece.id != but.id]


def _answers(piece: Piece, causes: Iterable[_Cause]) -> bool:
    return any(
        effect.on is moment and effect.stamp in (None, stamp) and effect.source in (None, *sources)
        for moment, stamp, sources in causes
        for effect in piece.effects
        if isinstance(effect, Triggered)
    )


def _causes(piece: Piece) -> Iterator[_Cause]:
    return (cause for effect in piece.effects for cause in _of_effect(effect))


def _of_effect(effect: BaseEffect) -> Iterator[_Cause]:
    if isinstance(effect, Spoils | Fitting) and effect.gain:
        yield from map(_Cause, moments_of(effect.gain))
    match effect:
        case Grow():
            yield _Cause(Moment.GREW)
        case Stamped():
            yield from _of_stamp(effect.stamp, *effect.sources)
        case Double():
            yield from _of_stamp(Stamp.TWICE, *effect.sources)
        case Fitting(move=move):
            yield _Cause(Moment.FITTING_USED)
            if move in _TAKING:
                yield _Cause(Moment.PLACED)
            if move not in _CHANGING_NONE_OF_OURS:
                yield _Cause(Moment.CHANGED)


def _of_stamp(stamp: Stamp, *sources: Source) -> Iterator[_Cause]:
    yield _Cause(Moment.STAMP, stamp, sources)
    if stamp in _STAMP_GAINS:
        yield _Cause(_STAMP_GAINS[stamp])
