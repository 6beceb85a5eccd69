"""What the skilled bot picks in a dilemma, and beyond a gate."""

from game.bots import appraisal
from game.bots.worth import Worth
from game.voyage import engine
from game.voyage.commands import Choose, Command, Proceed
from game.voyage.phases import dilemmas
from game.voyage.state.phases import Crossroads


def best_option(worth: Worth) -> Command:
    view, options = worth.view, dilemmas.dilemma_of(worth.view).options
    choices = [command for command in engine.legal(view) if isinstance(command, Choose)]
    return max(choices, key=lambda c: worth.of(dilemmas.outcome(view, options[c.option])), default=Proceed())


def best_way(worth: Worth) -> Command:
    """By what the sector's rule does for this ship, and by how the crew measures up to its lord."""
    level, ours = worth.view.level, worth.view.party.dice

    def promise(number: int) -> float:
        sector, lord = worth.view.during(Crossroads).ways[number]
        rule = level.sectors[sector].rule
        leads = sorted(ours[p] - dice for p, dice in level.lords[lord].dice.by_profile().items())
        of_rule = appraisal.of_effects(worth, level.modifiers[rule].effects) if rule else 0.0
        # The rule holds for one sector, and a lord who takes a toll need not be fought.
        return of_rule / 3 + worth.die * (sum(leads) + sum(leads[2:])) / (
            6 if level.sectors[sector].toll else 2
        )

    return Choose(max(range(len(worth.view.during(Crossroads).ways)), key=promise))
