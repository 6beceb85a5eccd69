"""The rules, in a few short pages. The words are templates, translated when they are shown."""

from typing import NamedTuple

from game.effects.stamps import burnt, with_stamps
from game.rules.dice import D6, Stamp
from game.scenes.overlays.goods import painted
from game.scenes.overlays.rule_examples import Example, SocketExample
from game.text.catalogue import template
from game.ui import theme
from game.ui.dice import Die
from game.voyage.state import phases

_BRANDY, _TEA, _FIREWORKS = map(theme.rgb, ("#a574d8", "#6cc060", "#f2727f"))
_TEA_DIE = with_stamps(D6, dict.fromkeys((1, 2, 3), Stamp.PADDED))
_FIREWORKS_DIE = with_stamps(D6, dict.fromkeys((1, 2), Stamp.SPILL) | dict.fromkeys((4, 5, 6), Stamp.SPARK))


class Rule(NamedTuple):
    text: str
    ours: bool = False
    """A ruling of our own, where the tabletop games are silent."""


class Page(NamedTuple):
    title: str
    examples: tuple[Example, ...]
    rules: tuple[Rule, ...]
    stamps: tuple[Stamp, ...] = ()
    """Each is explained under the rules."""


def _dice(sides: int, colour: theme.Colour, *faces: int) -> tuple[Die, ...]:
    return tuple(Die(sides, face, colour, theme.INK) for face in faces)


VOYAGE = Page(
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
        Rule(template("The dice are never fudged. A chance counts everything but what you do by hand.")),
    ),
)
BUILDS = Page(
    template("Make the ship your own"),
    (Example(template("A ship that keeps to one plan gets a knack for it."), picture="ports/shipyard"),),
    (
        Rule(template("Perks, gear, relics and recruits are pieces. Most belong to a family.")),
        Rule(template("Ranks bring perks, and ports sell gear. Each piece of gear makes the next dearer.")),
        Rule(template("A lord who is paid the toll gives you a relic. A beaten one lets you choose.")),
        Rule(template("Offers favour your largest family, and that of the last perk or gear you took.")),
        Rule(
            template(
                "Your largest family gives a knack, and better ones as it grows. The top bar keeps count."
            )
        ),
    ),
)
ENCOUNTERS = Page(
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
PRIZES = Page(
    template("Prizes and twists"),
    (
        Example(
            template("The roll wins without the 5, so it is spare."),
            _dice(6, theme.CREAM, 5),
            SocketExample("5+", "coin", template("Coins")),
        ),
        Example(
            template("Forgiven failures are spare too."),
            _dice(6, theme.CREAM, 2, 2),
            SocketExample("pair", "renown", template("Renown")),
        ),
    ),
    (
        Rule(
            template(
                "An encounter or a check shows up to two prizes. They take spare dice: those without "
                "which the roll still wins."
            ),
            ours=True,
        ),
        Rule(template("Two prizes often want the same die. A fitting may get you both."), ours=True),
        Rule(template("Each further roll closes one prize."), ours=True),
        Rule(
            template(
                "Some cards have a twist, such as confiscated sixes. The chance shown already counts it."
            ),
            ours=True,
        ),
    ),
)
CARGO = Page(
    template("Your cargo is your dice"),
    (
        Example(
            template("Charm 2, with brandy and tea: four dice."),
            _dice(6, theme.CREAM, 5, 2) + _dice(6, _BRANDY, 6) + _dice(6, _TEA, 4),
        ),
        Example(
            template("Brandy shows a 1. Win, and that costs no extra crate."),
            _dice(6, theme.CREAM, 4, 3) + _dice(6, _BRANDY, 1),
        ),
    ),
    (
        Rule(template("Each good or perk that suits your approach can add one die.")),
        Rule(template("A good lends one die however many crates you hold, and is not used up."), ours=True),
        Rule(template("Its die starts in the tray. Press it to hold it back for the encounter."), ours=True),
        Rule(
            template("Lose, and each good that you threw costs a crate, and one more if it showed a 1."),
            ours=True,
        ),
    ),
)
STAMPS = Page(
    template("Every good is its own die"),
    (
        Example(
            template("Fireworks spill on 1–2 and spark on 4–6."), faces=painted(_FIREWORKS_DIE, _FIREWORKS)
        ),
        Example(template("Tea is padded on 1–3."), faces=painted(_TEA_DIE, _TEA)),
    ),
    (),
    tuple(Stamp),
)
SOCKETS = Page(
    template("Dice go in holes"),
    (
        Example(
            template("A failure goes in, and is thrown again."),
            _dice(6, theme.CREAM, 2),
            SocketExample("failure", "undo", template("Reroll")),
        ),
        Example(
            template("A 5 goes in, and comes back a 6."),
            _dice(10, theme.TEAL, 5),
            SocketExample("any", "arrow_up", template("One up")),
        ),
    ),
    (
        Rule(
            template(
                "Once the dice land, drag one to a socket, or pick the die and then the socket. Press a "
                "socket alone for the obvious die."
            ),
            ours=True,
        ),
        Rule(
            template("Your rack holds four fittings. With a full rack, a new one means scrapping one."),
            ours=True,
        ),
        Rule(
            template(
                "Each fitting has a few uses. A port, or a knock-out in a showdown, gives each one use back."
            ),
            ours=True,
        ),
        Rule(template("A move that threw no die can be undone until the dice are counted."), ours=True),
    ),
)
CONFLICTS = Page(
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
WEAPONS = Page(
    template("Weapons, and burning cargo"),
    (
        Example(
            template("The 8 wrecks the hooks, and no longer counts for you."),
            _dice(10, theme.TEAL, 8),
            SocketExample("7+", "swords", template("Hooks")),
        ),
        Example(
            template("Burnt fireworks keep their stamps."), faces=painted(burnt(_FIREWORKS_DIE), _FIREWORKS)
        ),
    ),
    (
        Rule(
            template(
                "Every pirate has weapons. Some block your dice. The rest fire after each count, to steal"
                " or to crack a fitting."
            ),
            ours=True,
        ),
        Rule(
            template(
                "Put a success in a weapon’s socket to wreck it for the whole fight. Wrecks and overkill "
                "drop loot."
            ),
            ours=True,
        ),
        Rule(
            template(
                "Before each throw you may burn one crate that suits the profile, for several d10 with "
                "its good’s stamps."
            ),
            ours=True,
        ),
        Rule(template("You can buy off a pirate who is about to attack."), ours=True),
    ),
)
WOUNDS = Page(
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
            template(
                "The sides take turns to attack a profile that both can use. Wounds stay, and knock-outs win."
            ),
            ours=True,
        ),
        Rule(
            template(
                "Each of the lord’s profiles is a station. Only the station in the conflict uses its weapon."
            ),
            ours=True,
        ),
        Rule(
            template("A lord may change tactics when a station falls, or come back in a second form."),
            ours=True,
        ),
        Rule(template("Outside the last sector, a doubled toll saves you from a lost showdown."), ours=True),
    ),
)
CREDITS = Page(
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

CHAPTERS = {
    template("Voyage"): (VOYAGE, BUILDS),
    template("Encounters"): (ENCOUNTERS, PRIZES),
    template("Cargo"): (CARGO, STAMPS),
    template("Sockets"): (SOCKETS,),
    template("Fights"): (CONFLICTS, WEAPONS, WOUNDS),
    template("Checks"): (CHECKS,),
    template("Showdowns"): (SHOWDOWNS,),
    template("Credits"): (CREDITS,),
}
FOR_PHASE: dict[type, str] = {
    phases.Encountering: "Encounters",
    phases.Checking: "Checks",
    phases.Haggling: "Fights",
    phases.Fighting: "Fights",
    phases.Showdown: "Showdowns",
}
