"""What a trick would gain over the dice as they lie, in a few words."""

from collections.abc import Callable
from fractions import Fraction

from game.effects.kinds.trick import THROW_AGAIN, prospects
from game.effects.table import Table
from game.engagement import passes
from game.ui.widgets import percent
from game.voyage.phases import clashes, encounters
from game.voyage.phases.approaches import Approaches
from game.voyage.phases.tricks import TrickOption
from game.voyage.state.phases import Encountering, Haggling
from game.voyage.view import View


def gain_of(view: View, option: TrickOption, table: Table) -> str:
    """The best thing that it can do, with its chance unless that is certain."""
    describe = _in_an_encounter if isinstance(view.phase, Encountering) else _in_a_conflict
    return describe(view, option, table)


def _offer(chance: Fraction, gain: str) -> str:
    if chance == 1:
        return gain[0].upper() + gain[1:]
    return f"{percent(float(chance))} to {gain}" if chance else ""


def _by_amount(option: TrickOption, table: Table, score: Callable[[Table], int], gain: str) -> str:
    """Offers a higher score. The `{}` in `gain` takes the rise, where only one is possible."""
    now = score(table)
    rises = [(score(after) - now, chance) for after, chance in prospects(option.touches, table)]
    amounts = {rise for rise, _ in rises if rise > 0}
    chance = sum((chance for rise, chance in rises if rise > 0), Fraction(0))
    return _offer(chance, gain.format(f"{amounts.pop()} " if len(amounts) == 1 else ""))


def _in_an_encounter(view: View, option: TrickOption, table: Table) -> str:
    approaches = Approaches(view)
    if option.wins:
        return _offer(option.wins, "win instead")
    if encounters.tally(approaches, table[0]).outcome == "lost":
        return _offer(1 - option.loses, "escape the loss") or _rescue(view, option, table)
    scored = _by_amount(option, table, lambda t: sum(die.successes for die in t[0]), "gain {}successes")
    spared = _by_amount(option, table, lambda t: -sum(die.failed for die in t[0]), "drop {}failures")
    marks = scored.replace(" 1 successes", " a success") or spared.replace(" 1 failures", " a failure")
    return marks or _rescue(view, option, table)


def _rescue(view: View, option: TrickOption, table: Table) -> str:
    """All that is left to gain is to take the 1 off a lender's die."""
    touched = [(table[0][touch.die], touch) for touch in option.touches]
    lender = next(die.lender for die, _ in touched if die.lender and die.face == 1)
    thrown = sum(die.lender == lender and touch.face == THROW_AGAIN for die, touch in touched)
    name = view.level.goods[lender].name if lender in view.level.goods else "the perk"
    return _offer(Fraction(5, 6) ** thrown, f"save {name}" if thrown else f"save {name} from a 1")


def _in_a_conflict(view: View, option: TrickOption, table: Table) -> str:
    conflict, sides = clashes.conflict_of(view), clashes.sides_of(view)
    _, winner, _ = passes.reckon(conflict, sides, table)
    if winner is None or (winner and option.wins):
        return _offer(option.wins, "pass instead" if conflict.needed else "win instead")
    if winner and option.loses < 1:
        return _offer(1 - option.loses, "force a stalemate")
    health = sides[1 - winner].party.health[conflict.profile].points
    sign = -1 if winner else 1

    def damage(after: Table) -> int:
        return min(health, passes.reckon(conflict, sides, after)[2])

    knock_out = "avoid a knock-out" if winner else "knock them out"
    if isinstance(view.phase, Haggling):
        margin = "lose by {}less" if winner else "win by {}more"
    else:
        margin = "take {}less damage" if winner else "deal {}more damage"
    return _by_amount(option, table, lambda t: sign * (damage(t) == health), knock_out) or _by_amount(
        option, table, lambda t: sign * damage(t), margin
    )
