"""The rules, in a few short pages. The words are templates, translated when they are shown."""

from typing import NamedTuple

from game.text.catalogue import template
from game.ui import theme
from game.ui.dice import Die
from game.voyage.state import phases

_BRANDY, _TEA = theme.rgb("#9b6bd3"), theme.rgb("#6cbf5e")


class Rule(NamedTuple):
    text: str
    ours: bool = False
    """A ruling of our own, where the tabletop games are silent."""


class Example(NamedTuple):
    """A row of dice or, with none, a picture from the assets."""

    caption: str
    dice: tuple[Die, ...] = ()
    picture: str = ""


class Page(NamedTuple):
    tab: str
    title: str
    examples: tuple[Example, ...]
    rules: tuple[Rule, ...]


def _dice(sides: int, colour: theme.Colour, *faces: int) -> tuple[Die, ...]:
    return tuple(Die(sides, face, colour, theme.INK) for face in faces)


VOYAGE = Page(
    template("Voyage"),
    template("Buy cheap, sell dear, get past the lord"),
    (Example(template("Buy for the road as well as for the market."), picture="ports/bazaar"),),
    (
        Rule(
            template(
                "Ports sell what they make and pay well for what they want. Every crate moves the price."
            )
        ),
        Rule(
            template(
                "A lane shows its days, hazards and pirates. You talk with d6; your crew fights with d10."
            )
        ),
        Rule(
            template(
                "A pirate lord holds each gate. Run out of days, and the lord comes to you with extra dice."
            )
        ),
        Rule(
            template("Beat the last lord to win. A lost showdown or an unpaid docking fee ends the voyage.")
        ),
        Rule(template("The odds are shown before every throw, and the dice are never fudged.")),
    ),
)
ENCOUNTERS = Page(
    template("Encounters"),
    template("The captain throws d6"),
    (
        Example(
            template("4, 5 and 6 succeed. A 1 is a critical failure."),
            _dice(6, theme.CREAM, 6, 5, 4, 3, 2, 1),
        ),
        Example(template("Two needed: won, and the 1 never counts."), _dice(6, theme.CREAM, 6, 4, 3, 1)),
    ),
    (
        Rule(
            template(
                "An encounter needs some successes and allows some failures. Throw your Charm, Force or Wit."
            )
        ),
        Rule(
            template(
                "Successes are marked first. Reach the number needed and you win, whatever else you threw."
            )
        ),
        Rule(template("Otherwise the failures are marked. Reach the number allowed and you lose.")),
        Rule(template("If neither happens, the marks stay and you throw again on a different stat.")),
        Rule(template("“Different” means different from the roll just before."), ours=True),
        Rule(template("A Safe encounter is still rolled, but losing it costs nothing.")),
    ),
)
CARGO = Page(
    template("Cargo"),
    template("Your cargo is your dice"),
    (
        Example(
            template("Charm 2, with brandy and tea: four dice."),
            _dice(6, theme.CREAM, 5, 2) + _dice(6, _BRANDY, 6) + _dice(6, _TEA, 4),
        ),
        Example(
            template("The brandy cracks. Win, and it is forgiven."),
            _dice(6, theme.CREAM, 4, 3) + _dice(6, _BRANDY, 1),
        ),
    ),
    (
        Rule(template("Each good or perk that suits your approach can add one die.")),
        Rule(template("A good lends one die however many crates you hold, and is not used up."), ours=True),
        Rule(
            template("Lending is a stake: lose the encounter, and you lose a crate of each good lent."),
            ours=True,
        ),
        Rule(
            template(
                "A 1 cracks what lent it. Losing then costs all of that good, a perk until port, "
                "or a few coins."
            ),
            ours=True,
        ),
        Rule(
            template(
                "Tricks change dice after they land, and recharge in port. The odds shown leave them out."
            ),
            ours=True,
        ),
    ),
)
CONFLICTS = Page(
    template("Conflicts"),
    template("The crew throws d10"),
    (
        Example(
            template("Yours, with a pirate die: three successes."),
            _dice(10, theme.TEAL, 9, 7, 4, 2) + _dice(10, theme.BRASS, 8),
        ),
        Example(template("Theirs: one. They take 2 damage."), _dice(10, theme.CORAL, 10, 5, 3, 1)),
    ),
    (
        Rule(
            template(
                "The attacker’s goal picks the profile for both sides: Pilot, Trader, Tech or Mercenary."
            )
        ),
        Rule(
            template(
                "Each 6 or more is a success. Most successes wins, "
                "and the margin comes off the loser’s health."
            )
        ),
        Rule(template("Level scores are a stalemate, and nobody gets their way.")),
        Rule(
            template(
                "A pirate die adds one die to one pass, and is then spent. Pirates declare theirs first."
            ),
            ours=True,
        ),
        Rule(template("Nobody throws more than ten dice. Every two beyond ten put the other side at −1.")),
        Rule(
            template("That −1 is one die. An odd die does nothing, and no pool falls below one."), ours=True
        ),
    ),
)
WOUNDS = Page(
    template("Wounds"),
    template("Escalating, and getting hurt"),
    (Example(template("Health is back in a day or two. Injuries are not."), picture="props/sickbay"),),
    (
        Rule(
            template(
                "The loser of the first pass gives in, "
                "or spends a pirate die to escalate until one side is at 0."
            )
        ),
        Rule(template("Escalating undoes no damage, and raises both the prize and the loss."), ours=True),
        Rule(
            template(
                "A profile at 0 health is out until it has 2 again. A breather restores 2, "
                "and so does each day."
            )
        ),
        Rule(
            template(
                "The breather waits until the whole fight is over. A profile that is out loses unrolled."
            ),
            ours=True,
        ),
        Rule(template("A knock-out leaves an injury: one die fewer until a surgeon has been."), ours=True),
    ),
)
CHECKS = Page(
    template("Checks"),
    template("When nobody throws against you"),
    (
        Example(template("Difficult needs three: passed."), _dice(10, theme.TEAL, 10, 8, 6, 3, 2)),
        Example(template("Taxing needs five: 3 short, 3 damage."), _dice(10, theme.TEAL, 9, 7, 5, 4, 1)),
    ),
    (
        Rule(template("One of the crew throws d10, and must reach a number of successes.")),
        Rule(template("Easy needs 1, Standard 2, Difficult 3, Taxing 5 and Impossible 7.")),
        Rule(template("A failed check does its shortfall as damage."), ours=True),
        Rule(
            template("Escalate it to throw again, until one pass reaches the number or health is 0."),
            ours=True,
        ),
        Rule(
            template("Taxing and Impossible checks are dares. There is always a way round, at a price."),
            ours=True,
        ),
    ),
)
SHOWDOWNS = Page(
    template("Showdowns"),
    template("Pay the toll, or fight for the gate"),
    (Example(template("The last lord takes no toll, but escorts can be bought off."), picture="ports/gate"),),
    (
        Rule(
            template(
                "A showdown opens with a parley on d6. Its winner attacks first and gains a pirate die."
            ),
            ours=True,
        ),
        Rule(
            template("The sides then attack in turn, with no breather, until one has won enough conflicts."),
            ours=True,
        ),
        Rule(
            template(
                "A profile already won or lost cannot be attacked again while an undecided one remains."
            ),
            ours=True,
        ),
        Rule(template("Every lord bends a rule. Your ship sheet says which."), ours=True),
        Rule(template("Outside the last sector, a doubled toll saves you from a lost showdown."), ours=True),
    ),
)
CREDITS = Page(
    template("Credits"),
    template("Two tabletop games, one ship"),
    (
        Example("HAWKER", _dice(6, theme.CREAM, 6, 5, 4)),
        Example("SpacePirates", _dice(10, theme.TEAL, 10, 8, 6)),
    ),
    (
        Rule(template("The captain’s d6 follow the Action Rolls of HAWKER 0.6, by nemysisrelapse.")),
        Rule(
            template("The crew’s d10 follow the conflicts of SpacePirates, first edition, from jcgames.de.")
        ),
        Rule(template("The setting, the words, the pictures and the music are Starhawker’s own.")),
        Rule(template("Where those games are silent we have made rulings, marked like this one."), ours=True),
    ),
)

PAGES = (VOYAGE, ENCOUNTERS, CARGO, CONFLICTS, WOUNDS, CHECKS, SHOWDOWNS, CREDITS)
FOR_PHASE: dict[type, Page] = {
    phases.Encountering: ENCOUNTERS,
    phases.Checking: CHECKS,
    phases.Haggling: CONFLICTS,
    phases.Fighting: CONFLICTS,
    phases.Showdown: SHOWDOWNS,
}
