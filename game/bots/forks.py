"""What the skilled bot picks in a dilemma, and beyond a gate."""

from game.bots import appraisal
from game.bots import showdown_estimate as estimate
from game.bots.worth import Worth
from game.effects.conditions import Occasion
from game.vocabulary.fields import Profile
from game.voyage import engine
from game.voyage.commands import Choose, Command, Proceed
from game.voyage.phases import clashes, dilemmas
from game.voyage.state.phases import Crossroads

_EDGE_TO_COME = 2.5
"""In successes on each pass: a sector's refitting, and play by hand."""


def best_option(worth: Worth) -> Command:
    view, options = worth.view, dilemmas.dilemma_of(worth.view).options
    choices = [command for command in engine.legal(view) if isinstance(command, Choose)]
    return max(choices, key=lambda c: worth.of(dilemmas.outcome(view, options[c.option])), default=Proceed())


def best_way(worth: Worth) -> Command:
    """By what the sector's rule does for this ship, and by how the ship measures up to its lord."""
    view, level = worth.view, worth.view.level
    ways = view.during(Crossroads).ways

    def promise(number: int) -> float:
        sector, lord = level.sectors[ways[number][0]], level.lords[ways[number][1]]
        party = clashes.foe_party(view, lord, lord.dice.by_profile())
        sides = clashes.facing(view, lord, party, Occasion.SHOWDOWN)
        chances = estimate.stations(sides, dict.fromkeys(Profile, _EDGE_TO_COME))
        outlook = estimate.outlook(list(chances.values()), (sector.wins, sector.wins), 1)
        of_rule = appraisal.of_effects(worth, level.modifiers[sector.rule].effects) if sector.rule else 0.0
        # The rule holds for one sector, and a lord who takes a toll need not be fought.
        return of_rule / 3 + outlook * (worth.relic if sector.toll else worth.voyage / 2)

    return Choose(max(range(len(ways)), key=promise))
