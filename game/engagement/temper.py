"""How a side that nobody plays decides: what to attack, when to spend dice, whether to escalate."""

from collections.abc import Sequence
from fractions import Fraction

from game.content.cast import Attacks, Escalates, Spends, Temper
from game.engagement import forecast, passes
from game.engagement.conflict import Conflict, Stake
from game.engagement.party import Party, Sides
from game.engagement.pools import pools
from game.rules.chance import Stream
from game.text.message import Message, message
from game.vocabulary.fields import Profile

_FAVOURED = Fraction(2, 5)
_MOST_TO_CATCH_UP = 2


def habits(temper: Temper) -> tuple[Message, Message, Message]:
    return (
        message(f"attacks.{temper.attacks}"),
        message(f"spends.{temper.spends}"),
        message(f"escalates.{temper.escalates}"),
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
            sizes = [hand.size for hand in pools(conflict, sides)]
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
