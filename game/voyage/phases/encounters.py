"""Playing an Action Roll: an encounter on a lane, or the parley with a lord (A1 to A7)."""

from game.effects.kinds import Rule
from game.effects.table import Source, Table, Thrown, score_of
from game.effects.triggers import Moment, Trigger
from game.engagement.conflict import Stage
from game.rules.action import Tally, mark_score
from game.text.message import message, named
from game.vocabulary.fields import Stat
from game.vocabulary.outcome import make_outcome
from game.voyage.commands import Approach, Command, Lend, Mark, PlayTrick, Proceed, Throw
from game.voyage.economy import market
from game.voyage.economy.outcomes import apply_outcome, priced, set_off, set_off_by_dice
from game.voyage.events import DiceThrown, RollMarked
from game.voyage.phases import showdowns, tricks
from game.voyage.phases.approaches import CRACKED_STAT_DIE, Approaches
from game.voyage.phases.roll_log import log_roll
from game.voyage.state.phases import Encountering, Flying
from game.voyage.turn import Turn
from game.voyage.view import View


def begin(turn: Turn, encounter: str | None, *, safe: bool) -> None:
    turn.update(phase=Encountering(encounter, safe))
    _preselect(turn)


def tally(approaches: Approaches, dice: tuple[Thrown, ...]) -> Tally:
    """What marking these dice would come to."""
    phase = approaches.phase
    # A trick paid for in cargo or coins can end an allowance that depended on them.
    allowed = max(approaches.allows, phase.failures + 1)
    ones = sum(die.face == 1 and not die.struck for die in dice)
    return mark_score((phase.successes, phase.failures), score_of(dice), ones, approaches.card.needs, allowed)


def _cracking(approaches: Approaches, dice: tuple[Thrown, ...]) -> list[str | None]:
    """The lender behind each 1 that would crack something, or None for a stat die."""
    ones = [die.lender for die in dice if die.face == 1 and not die.struck]
    return ones if ones and not approaches.phase.safe and not approaches.bends(Rule.NO_CRACKS) else []


def trick_options(view: View) -> list[tricks.TrickOption]:
    approaches = Approaches(view)

    def judge(table: Table) -> tricks.Standing:
        after = tally(approaches, table[0])
        if after.outcome == "won":
            return (1,)
        # Saving a good or a perk from a crack is worth a pause, even on a roll that stays lost.
        cracks = len({*filter(None, _cracking(approaches, table[0])), *approaches.phase.cracked})
        return (-1, -cracks) if after.outcome == "lost" else (0, after.successes - after.failures, -cracks)

    return tricks.options(view, (approaches.phase.dice,), judge)


def legal(view: View) -> list[Command]:
    phase = view.during(Encountering)
    if phase.stage is Stage.LANDED:
        return [Mark(), *(PlayTrick(option.held.owner.id) for option in trick_options(view))]
    if phase.stage is Stage.OVER:
        return [Proceed()]
    approaches = Approaches(view)
    return [
        Throw(),
        *(Approach(stat) for stat in approaches.stats if stat is not phase.stat),
        *(Lend(lender.id) for lender in approaches.way(phase.stat).lenders),
    ]


def perform(turn: Turn, command: Command) -> None:
    phase = turn.view.during(Encountering)
    match command:
        case Approach(stat):
            _choose(turn, Approaches(turn.view), stat)
        case Lend(lender):
            others = tuple(other for other in phase.lent if other != lender)
            turn.update_phase(lent=others if lender in phase.lent else (*others, lender))
        case Throw():
            _throw(turn)
        case PlayTrick(owner):
            turn.update_phase(
                dice=tricks.play(turn, owner, (phase.dice,), Approaches(turn.view).facts_now)[0]
            )
        case Mark():
            _mark(turn)
        case Proceed() if phase.encounter:
            turn.update(phase=Flying())
        case Proceed():
            showdowns.begin(turn, won_parley=phase.won)


def _preselect(turn: Turn) -> None:
    approaches = Approaches(turn.view)
    _choose(turn, approaches, approaches.best_stat())


def _choose(turn: Turn, approaches: Approaches, stat: Stat) -> None:
    """Perks' dice come ready, and cargo is left for the player to dare."""
    turn.update_phase(stat=stat, lent=approaches.way(stat).perks)


def _throw(turn: Turn) -> None:
    approaches, chance = Approaches(turn.view), turn.stream("dice")
    phase = approaches.phase
    pool = approaches.way(phase.stat).pool(phase.lent)
    dice = tuple(Thrown(source, rule, chance.face(rule.sides), lender) for source, rule, lender in pool)
    goods = (die.lender for die in dice if die.source is Source.CARGO and not phase.safe)
    turn.update_phase(stage=Stage.LANDED, dice=dice, staked=tuple(dict.fromkeys((*phase.staked, *goods))))
    turn.events.append(DiceThrown((dice,)))
    set_off_by_dice(turn, Moment.LANDED, approaches.facts_now, enumerate(dice))


def _mark(turn: Turn) -> None:
    approaches = Approaches(turn.view)
    phase, card = approaches.phase, approaches.card
    after = tally(approaches, phase.dice)
    turn.events.append(RollMarked(after))
    marks = {"successes": after.successes, "needs": card.needs, "failures": after.failures}
    counted = message(f"roll.{after.outcome}", **marks, allows=approaches.allows)
    log_roll(turn, approaches.label, phase.stat, (phase.dice,), counted)
    if after.criticals and (lenders := _cracking(approaches, phase.dice)):
        turn.update_phase(
            cracked=tuple(dict.fromkeys((*phase.cracked, *filter(None, lenders)))),
            cracked_stat_dice=phase.cracked_stat_dice + lenders.count(None),
        )
    if after.outcome == "won":
        _win(turn, approaches)
    elif after.outcome == "lost":
        _lose(turn, approaches)
    set_off_by_dice(turn, Moment.COUNTED, approaches.facts_now, enumerate(phase.dice))
    turn.update_phase(
        stage=Stage.DECLARING if after.outcome == "open" else Stage.OVER,
        last_stat=phase.stat,
        rolls=phase.rolls + 1,
        successes=after.successes,
        failures=after.failures,
        won=after.outcome == "won",
        notes=turn.take_notes(),
    )
    if after.outcome == "open":
        _preselect(turn)


def _win(turn: Turn, approaches: Approaches) -> None:
    phase = approaches.phase
    turn.update_phase(cracked=(), cracked_stat_dice=0)
    apply_outcome(turn, message("cause.reward"), approaches.reward(phase.stat))
    if bonus := approaches.first_roll_bonus(phase.stat):
        apply_outcome(turn, message("cause.first_roll"), make_outcome(coins=bonus))
    set_off(turn, Trigger(Moment.ENCOUNTER_WON, approaches.facts_now))


def _lose(turn: Turn, approaches: Approaches) -> None:
    phase = turn.view.during(Encountering)
    apply_outcome(turn, message("cause.penalty"), approaches.penalty)
    insured = approaches.bends(Rule.INSURED)
    for good in phase.staked:
        cracked = good in phase.cracked
        if lost := market.unload(turn, good, turn.view.cargo[good] if cracked else int(not insured)):
            cause = message("cause.cracked" if cracked else "cause.lent", good=named("good", good))
            turn.note(cause, message("crates.lost", n=lost), welcome=False)
    for lender in approaches.perk_labels(phase.cracked):
        turn.note(lender, message("perk.cracked"), welcome=False)
    turn.update_ship(
        broken=(*turn.view.ship.broken, *(one for one in phase.cracked if one not in phase.staked))
    )
    if phase.cracked_stat_dice:
        fine = make_outcome(coins=CRACKED_STAT_DIE.coins * phase.cracked_stat_dice)
        apply_outcome(turn, message("cause.critical"), priced(turn.view, fine))
    set_off(turn, Trigger(Moment.ENCOUNTER_LOST, approaches.facts_now))
