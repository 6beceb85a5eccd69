"""Choosing a voyage's first encounter, which has to show what cargo is for. Its dice are like any others."""

from dataclasses import replace

from game.content.happenings import Encounter
from game.effects.table import Source
from game.voyage.phases.approaches import Approaches
from game.voyage.state.phases import Encountering
from game.voyage.view import View

_FAIR = 0.6


def best_lesson(view: View, encounters: list[Encounter]) -> Encounter:
    """The first that teaches well or, if none does, the one that comes nearest."""
    return max(encounters, key=lambda encounter: _merits(view, encounter))


def _merits(view: View, encounter: Encounter) -> tuple[bool, ...]:
    """No twist to explain, the odds not against it, cargo in the tray, a fair chance, and dice to spare."""
    phase = Encountering(encounter.id, safe=encounter.lose is None)
    approaches = Approaches(view.at(replace(view.position, phase=phase)))
    stat = approaches.best_stat()
    pool = approaches.pool(stat)
    has_cargo = any(die.source is Source.CARGO for die in pool)
    won, _, lost = approaches.chances(stat)
    return not encounter.twist, won >= lost, has_cargo, won >= _FAIR, len(pool) > encounter.needs + 1
