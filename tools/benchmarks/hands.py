"""Times a command with all that a screen then asks of the hand, for a full rack and 15 dice.

Run it as `python -m tools.benchmarks.hands`.
"""

import argparse
import gc
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.content.happenings import Prize
from game.content.level import Level, in_play
from game.content.library import FULL_VOYAGE, shipped
from game.effects.kinds import Fitting
from game.effects.moves import Move
from game.engagement.hand import advice, previews
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Place, Socket
from game.rules.dice import D6
from game.vocabulary.fields import STATS
from game.vocabulary.outcome import make_outcome
from game.voyage import engine
from game.voyage.commands import Command, Proceed, Throw
from game.voyage.phases import encounters, fights
from game.voyage.phases.approaches import Approaches
from game.voyage.start import new_voyage
from game.voyage.state.position import Trip, Voyage
from game.voyage.state.ship import Crate
from game.voyage.turn import Turn
from tools.benchmarks import clock
from tools.benchmarks.yardstick import yardstick_ms

DICE, SEEDS = 15, 12
RACKS = (
    (Move.REROLL, Move.FLIP, Move.NUDGE, Move.KEEP, Move.SPLIT),
    (Move.REROLL_FAILURES, Move.FUSE, Move.MATCH, Move.SWAP, Move.CANCEL),
    (Move.SABOTAGE, Move.FUSE, Move.FLIP, Move.LOWER, Move.RAISE_ONES),
)
_PRIZES = tuple(Prize.model_construct(takes=takes, gain=make_outcome(coins=5)) for takes in ("pair", "run"))


def _rigged(rack: tuple[Move, ...]) -> Level:
    """The full voyage with these fittings, and with cards so hard that 15 dice can fail."""
    core = shipped(FULL_VOYAGE)
    perk = next(iter(core.perks.values()))
    perks = {
        move.value: perk.model_copy(
            update={
                "id": move.value,
                "effects": (Fitting.model_construct(kind="fitting", move=move, charges=2),),
            }
        )
        for move in rack
    }
    hard = {"needs": 6, "prizes": _PRIZES}
    cards = {name: card.model_copy(update=hard) for name, card in core.encounters.items()}
    return replace(core, perks={**core.perks, **perks}, encounters=cards)


def _about_to_throw(level: Level, rack: tuple[Move, ...], sides: int, seed: int) -> Voyage:
    turn = Turn(level, engine.apply(level, new_voyage(level, seed, level.roster[0].id), Proceed()).voyage)
    chance, view = turn.stream("benchmark"), turn.view
    hold = tuple(Crate(good.id, 0) for good in in_play(level.goods))
    turn.update_ship(perks=tuple(move.value for move in rack), hold=hold)
    turn.update(trip=Trip(next(iter(view.chart.lanes_from(view.port)))))
    if sides == D6.sides:
        encounters.begin(turn, chance.pick(in_play(level.encounters)).id, safe=False)
        approaches = Approaches(turn.view)
        stat = approaches.phase.stat
        own = DICE - len(approaches.pool(stat)) + view.ship.stats[stat]
        turn.update_ship(stat_dice=dict.fromkeys(STATS, (D6,) * own))
    else:
        # Ten dice a side is all that the cap allows, which makes twenty on the table.
        for profile, member in view.ship.crew.items():
            turn.update_member(profile, pool=(member.pool * 10)[:10])
        pirate = chance.pick(in_play(level.pirates))
        strong = pirate.dice.model_copy(update={profile.value: 10 for profile in view.ship.crew})
        fights.begin(turn, pirate.model_copy(update={"dice": strong}))
    return turn.voyage


class Times(NamedTuple):
    """In milliseconds."""

    command: float
    """It is applied, the next moves are listed, and the main press is known and whether to wait."""
    one_preview: float
    """The dearest socket's obvious die and preview, which a screen asks for once that is pointed at."""
    everything: float
    """The command, and every socket's preview."""


def _ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _previewed(hand: Hand, socket: Socket) -> Place | None:
    if place := advice.obvious(hand, socket):
        previews.preview(hand, place)
    return place


def _timed(level: Level, voyage: Voyage, command: Command) -> tuple[Times, Voyage, Command | None]:
    """Also gives a move to make next."""
    start = time.perf_counter()
    voyage, view, _ = engine.apply(level, voyage, command)
    engine.legal(view)
    hand = engine.hand(view)
    assert hand
    advice.main_press(hand)
    advice.calls_for_a_choice(hand)
    taken = 1000 * (time.perf_counter() - start)
    each = [_ms(partial(_previewed, hand, socket)) for socket in hand.sockets]
    moves = (advice.obvious(hand, socket) for socket in reversed(hand.sockets))
    return Times(taken, max(each), taken + sum(each)), voyage, next(filter(None, moves), None)


def command_times(sides: int) -> Iterator[Times]:
    """For a throw and the two moves after it."""
    for rack in RACKS:
        level = _rigged(rack)
        gc.freeze()  # As the game does, once its level is loaded.
        for seed in range(SEEDS):
            voyage = _about_to_throw(level, rack, sides, seed)
            command: Command | None = Throw()
            for _ in range(3):
                if command:
                    taken, voyage, command = _timed(level, voyage, command)
                    yield taken


def _report() -> None:
    print(f"yardstick: {yardstick_ms():.1f} ms")
    for sides in (6, 10):
        for part, column in zip(Times._fields, zip(*command_times(sides), strict=True), strict=True):
            times = sorted(column)
            median, p90 = statistics.median(times), times[len(times) * 9 // 10]
            print(f"d{sides} {part}: median {median:.1f} ms, p90 {p90:.1f} ms, slowest {times[-1]:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    clock.add_option(parser)
    with clock.chosen(parser.parse_args().cpu):
        _report()


if __name__ == "__main__":
    main()
