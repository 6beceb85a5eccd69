"""How a side that nobody plays decides: what to attack, when to spend dice, whether to escalate."""

from collections.abc import Sequence
from fractions import Fraction

from game.content.cast import Attacks, Escalates, Spends, Temper
from game.engagement import forecast, passes
from game.engagement.conflict import Conflict, Stake
from game.engagement.party import Party, Sides
from game.engagement.pools import hands
from game.rules.chance import Stream
from game.vocabulary.fields import Profile

_FAVOURED = Fraction(2, 5)
_MOST_TO_CATCH_UP = 2

_ATTACKING_WORDS = {
    Attacks.STRONGEST: "Attacks where they are strongest.",
    Attacks.WEAKEST: "Attacks where you are weakest.",
    Attacks.BEST_ODDS: "Attacks where they have the best lead.",
    Attacks.WOUNDED: "Attacks the wounded.",
    Attacks.WHIM: "Attacks on a whim.",
}
_SPENDING_WORDS = {
    Spends.NEVER: "Never adds pirate dice.",
    Spends.BEHIND: "Adds pirate dice to catch up.",
    Spends.STEADILY: "Adds a pirate die to every pass.",
    Spends.ESCALATED: "Adds pirate dice once escalated.",
    Spends.ALL_IN: "Adds every pirate die at once.",
}
_ESCALATING_WORDS = {
    Escalates.NEVER: "Never escalates.",
    Escalates.FAVOURED: "Escalates on fair odds.",
    Escalates.ALWAYS: "Always escalates.",
}


def describe_temper(temper: Temper) -> tuple[str, str, str]:
    return (
        _ATTACKING_WORDS[temper.attacks],
        _SPENDING_WORDS[temper.spends],
        _ESCALATING_WORDS[temper.escalates],
    )


def favourite_attack(temper: Temper, own: Party, target: Party, options: Sequence[Profile]) -> Profile | None:
    """None for those who attack on a whim."""
    if temper.attacks is Attacks.WHIM:
        return None

    def appeal(profile: Profile) -> tuple[int, int]:
        lead = own.dice[profile] - target.dice[profile]
        first = {
            Attacks.STRONGEST: own.dice[profile],
            Attacks.WEAKEST: -target.dice[profile],
            Attacks.WOUNDED: -target.health[profile].points,
        }
        return first.get(temper.attacks, lead), lead

    return max(options, key=appeal)


def choose_attack(
    temper: Temper, own: Party, target: Party, options: Sequence[Profile], whims: Stream
) -> Profile:
    return favourite_attack(temper, own, target, options) or whims.pick(options)


def choose_stake(temper: Temper, conflict: Conflict, sides: Sides, side: int) -> Stake:
    pool = sides[side].party.pirate_dice
    match temper.spends:
        case Spends.NEVER:
            wanted = 0
        case Spends.BEHIND:
            sizes = [hand.size for hand in hands(conflict, sides)]
            wanted = min(_MOST_TO_CATCH_UP, max(0, sizes[1 - side] - sizes[side]))
        case Spends.STEADILY:
            wanted = 1
        case Spends.ESCALATED:
            wanted = int(conflict.escalated)
        case Spends.ALL_IN:
            wanted = pool
    return Stake(min(pool, wanted))


def will_escalate(temper: Temper, conflict: Conflict, sides: Sides, side: int) -> bool:
    if temper.escalates is not Escalates.FAVOURED:
        return temper.escalates is Escalates.ALWAYS
    chance = forecast.to_the_end(*passes.escalate(conflict, sides))
    return (1 - chance if side else chance) >= _FAVOURED
