"""Choosing a voyage's first encounter, which has to show what cargo is for. Its dice are like any others."""

from dataclasses import replace
from itertools import pairwise

from game.content.happenings import Encounter
from game.content.level import justification
from game.vocabulary.fields import STATS
from game.voyage.phases.approaches import Approaches
from game.voyage.state.phases import Encountering
from game.voyage.view import View

_SHORT = 4
"""Successes needed and failures allowed, together."""
_FAIR = 0.5
_FULL_MARKS = 4


def best_lesson(view: View, encounters: list[Encounter]) -> Encounter:
    """The first that teaches well or, if none does, the one that comes nearest."""
    best, most = encounters[0], -1
    for encounter in encounters:
        marks = _marks(view, encounter)
        if marks == _FULL_MARKS:
            return encounter
        if marks > most:
            best, most = encounter, marks
    return best


def _marks(view: View, encounter: Encounter) -> int:
    """One for being short, two if every good on offer raises the chance, and one if that makes it fair."""
    short = encounter.needs + encounter.allows <= _SHORT
    goods = [view.level.goods[good] for good in view.cargo]
    if not any(justification(good, encounter.approach(stat)) for good in goods for stat in STATS):
        return short
    phase = Encountering(encounter.id, safe=encounter.lose is None)
    approaches = Approaches(view.at(replace(view.position, phase=phase)))
    stat = approaches.best_stat()
    way = approaches.way(stat)
    loans = [lender.id for lender in way.lenders if lender.is_cargo]
    chances = [approaches.chances(stat, (*way.perks, *loans[:n])).in_the_end for n in range(len(loans) + 1)]
    helps = bool(loans) and all(before < after for before, after in pairwise(chances))
    # A primer is played by passers-by, who may well dare just one good.
    dared = chances[:2] if view.sector.primer else chances
    return short + 2 * helps + (dared[-1] >= _FAIR)
