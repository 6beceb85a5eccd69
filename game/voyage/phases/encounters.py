"""Playing an Action Roll: an encounter on a lane, or the parley with a lord (A1 to A7)."""

from dataclasses import replace

from game.content.places import GoodRule
from game.effects.table import Table, Thrown, score_of, throw_pools
from game.effects.triggers import Moment, Trigger
from game.engagement.conflict import Stage
from game.engagement.hand.hand import Hand, Result
from game.engagement.hand.sockets import Kind, Place, Socket
from game.rules.action import Tally, mark_score
from game.text.message import message, named
from game.voyage.commands import Approach, Command, HoldBack, Mark, Proceed, Throw, Undo
from game.voyage.dice import cargo, playing, rack, stamps
from game.voyage.economy import market
from game.voyage.economy.outcomes import apply_outcome, set_off
from game.voyage.events import RollMarked
from game.voyage.phases import showdowns
from game.voyage.phases.approaches import Approaches
from game.voyage.phases.roll_log import log_roll
from game.voyage.state.phases import Encountering, Flying
from game.voyage.turn import Turn
from game.voyage.view import View

_STANDINGS = {"won": 1, "open": 0, "lost": -1}
_LOAN = "loan"


def begin(turn: Turn, encounter: str | None, *, safe: bool) -> None:
    turn.update(phase=Encountering(encounter, safe, held_back=() if safe else cargo.promised(turn.view)))
    turn.update_phase(stat=Approaches(turn.view).best_stat())


def _criticals(dice: tuple[Thrown, ...]) -> list[Thrown]:
    return [die for die in dice if die.face == 1 and die.in_tray and die.top.score.failures]


def tally(approaches: Approaches, dice: tuple[Thrown, ...]) -> Tally:
    """What marking these dice would come to."""
    faces = [die.face for die in dice if die.socket is None] if approaches.terms.needs_pair else []
    paired, ones = len(set(faces)) < len(faces), len(_criticals(dice))
    return mark_score(approaches.phase.marks, score_of(dice), approaches.terms, ones=ones, paired=paired)


def cracked_by(phase: Encountering, dice: tuple[Thrown, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*phase.cracked, *(die.good for die in _criticals(dice) if die.good))))


def sockets(view: View) -> list[Socket]:
    """The prizes, any socket that the card lends, and the rack."""
    approaches = Approaches(view)
    phase, loan = approaches.phase, approaches.twist.fitting
    rolls = phase.rolls - (phase.stage is Stage.OVER)
    found = playing.prize_sockets(view, approaches.card.prizes, rolls, safe=phase.safe)
    if loan:
        found.append(
            Socket(_LOAN, Kind.LOAN, loan.socket, int(_LOAN not in view.position.used), fitting=loan)
        )
    return [*found, *rack.sockets(view)]


def hand(view: View) -> Hand:
    """Once the dice have landed."""
    approaches = Approaches(view)
    phase = approaches.phase
    assess = stamps.assessor(view, safe=phase.safe)

    def judge(table: Table) -> Result:
        after = tally(approaches, table[0])
        yields, lost = assess(table[0]), 0
        if after.outcome == "lost":
            for good, crates in approaches.crates_lost(phase.staked, cracked_by(phase, table[0])).items():
                # A crate that has spilt cannot be lost again.
                lost += min(crates, view.cargo[good] + sum(one.crates for one in yields if one.good == good))
        result = Result(_STANDINGS[after.outcome], after.successes, after.failures, crates=-lost)
        return stamps.with_yields(result, yields)

    landed = playing.hand(view, (phase.dice,), sockets(view), judge, approaches.plain)
    return replace(landed, needs_pair=approaches.terms.needs_pair)


def legal(view: View) -> list[Command]:
    phase = view.during(Encountering)
    if phase.stage is Stage.LANDED:
        return playing.legal(view, hand(view))
    if phase.stage is Stage.OVER:
        return [Proceed()]
    approaches = Approaches(view)
    return [
        Throw(),
        *(Approach(stat) for stat in approaches.stats if stat is not phase.stat),
        *(HoldBack(lender.id) for lender in approaches.dice(phase.stat).lenders),
    ]


def perform(turn: Turn, command: Command) -> None:
    phase = turn.view.during(Encountering)
    match command:
        case Approach(stat):
            turn.update_phase(stat=stat)
        case HoldBack(lender):
            others = tuple(other for other in phase.held_back if other != lender)
            turn.update_phase(held_back=others if lender in phase.held_back else (*others, lender))
        case Throw():
            _throw(turn)
        case Place():
            playing.place(turn, hand(turn.view), command, _set_table, Approaches(turn.view).facts_now)
        case Undo():
            playing.undo(turn, _set_table)
        case Mark():
            _mark(turn)
        case Proceed() if phase.encounter:
            turn.update(phase=Flying())
        case Proceed():
            showdowns.begin(turn, won_parley=phase.won)


def _set_table(turn: Turn, table: Table) -> None:
    turn.update_phase(dice=table[0])


def _throw(turn: Turn) -> None:
    approaches = Approaches(turn.view)
    phase = approaches.phase
    thrown = throw_pools([approaches.pool(phase.stat)], approaches.plain, turn.stream("dice").face)
    dice = thrown.table[0]
    staked = tuple(dict.fromkeys((*phase.staked, *(die.good for die in dice if die.good))))
    turn.update_phase(stage=Stage.LANDED, dice=dice, staked=staked, notes=())
    if not phase.rolls:
        turn.update_ship(momentum=0)
    playing.landed(turn, thrown, approaches.facts_now)


def _mark(turn: Turn) -> None:
    view = turn.view
    approaches, counted = Approaches(view), hand(view)
    phase, terms = approaches.phase, approaches.terms
    after, cracked = tally(approaches, phase.dice), cracked_by(phase, phase.dice)
    marks = {"successes": after.successes, "needs": terms.needed, "failures": after.failures}
    told = message(f"roll.{after.outcome}", **marks, allows=terms.allowed)
    log_roll(turn, approaches.label, phase.stat, (phase.dice,), told)
    stamps.count(turn, phase.dice, stamps.yields(view, phase.dice, safe=phase.safe), approaches.facts_now)
    turn.events.append(RollMarked(after))
    playing.collect(turn, counted, approaches.facts_now)
    if after.outcome == "won":
        apply_outcome(turn, message("cause.reward"), approaches.reward(phase.stat))
        set_off(turn, Trigger(Moment.ENCOUNTER_WON, approaches.facts_now))
    elif after.outcome == "lost":
        _lose(turn, approaches, cracked)
    _freeze(turn, phase, over=after.outcome != "open")
    turn.update_phase(
        stage=Stage.DECLARING if after.outcome == "open" else Stage.OVER,
        last_stat=phase.stat,
        rolls=phase.rolls + 1,
        successes=after.successes,
        failures=after.failures,
        cracked=() if after.outcome == "won" else cracked,
        won=after.outcome == "won",
        notes=turn.take_notes(),
    )
    if after.outcome == "open":
        turn.update_phase(stat=Approaches(turn.view).best_stat())


def _lose(turn: Turn, approaches: Approaches, cracked: tuple[str, ...]) -> None:
    for good, crates in approaches.crates_lost(approaches.phase.staked, cracked).items():
        if lost := market.unload(turn, good, crates):
            cause = message("cause.cracked" if good in cracked else "cause.lent", good=named("good", good))
            turn.note(cause, message("crates.lost", n=lost), welcome=False)
    apply_outcome(turn, message("cause.penalty"), approaches.penalty)
    set_off(turn, Trigger(Moment.ENCOUNTER_LOST, approaches.facts_now))


def _freeze(turn: Turn, phase: Encountering, *, over: bool) -> None:
    """A good that freezes keeps a success left in the tray for the next encounter, and then thaws."""
    view = turn.view
    thrown = {die.good for die in phase.dice}
    frozen = {
        good: face for good, face in view.ship.frozen.items() if good not in thrown and good in view.cargo
    }
    for die in phase.dice if over else ():
        if (
            die.good
            and die.successes
            and not die.die.down
            and view.level.goods[die.good].rule is GoodRule.FREEZES
        ):
            frozen[die.good] = die.face
    turn.update_ship(frozen=frozen)
