"""The crews of a duel: a level's lords and pirates, brought to the same strength."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import cycle, product
from statistics import fmean

from game.content.cast import Lord, Pirate
from game.content.level import Level, in_play
from game.content.weapons import Weapon
from game.effects.active import ActiveEffects
from game.effects.conditions import Facts, Occasion
from game.effects.kinds import Bend, Effect, Rule, Stamped
from game.engagement import forecast, passes
from game.engagement.party import Mount, Side, full_party
from game.rules.dice import Stamp
from game.vocabulary.fields import Profile
from game.vocabulary.outcome import make_outcome

MOST_CREWS = 10
PIRATE_DICE = 3

# From a crew's best profile to its worst. Each has one die fewer than the one before.
_SPREADS = ((6, 6, 5, 4), (6, 5, 5, 4), (6, 5, 4, 4), (5, 5, 4, 4), (5, 4, 4, 4))
_FAIR_LEAD = 0.13
"""Each crew takes the most dice that keep its lead within this."""
_NO_USE_IN_A_DUEL = (Rule.FOE_NO_TRICKS, Rule.FOE_NO_BURNING)
_SPARRING_PARTNERS = [
    Side(full_party(dict.fromkeys(Profile, dice), PIRATE_DICE, ActiveEffects())) for dice in (4, 6)
]
_ESCALATED = 0.4
"""The share of conflicts that are fought to a knock-out, roughly."""


@dataclass(frozen=True)
class Crew:
    pirate: Pirate
    mounts: tuple[Mount, ...]
    """A weapon for each station, as far as it has any."""

    @cached_property
    def side(self) -> Side:
        """Worked out when first looked at, as all the crews together would stall a frame."""
        return _evened(self.pirate, self.mounts)


@lru_cache(maxsize=4)
def crews(level: Level) -> tuple[Crew, ...]:
    """Lords before pirates, and those with a rule of their own before those without."""
    pirates = [_duellist(pirate) for pirate in (*in_play(level.lords), *in_play(level.pirates))]
    pirates.sort(key=lambda pirate: not pirate.effects)
    return tuple(Crew(pirate, _mounts(pirate, level)) for pirate in pirates[:MOST_CREWS])


def _duellist(pirate: Pirate) -> Pirate:
    return pirate.model_copy(update={"effects": tuple(filter(_suits_a_duel, pirate.effects))})


def _suits_a_duel(effect: Effect) -> bool:
    """Twice on every die is a lord's answer to a knack. Fewer dice cannot pay for it."""
    if isinstance(effect, Stamped):
        return effect.stamp is not Stamp.TWICE
    return not (isinstance(effect, Bend) and effect.rule in _NO_USE_IN_A_DUEL)


def _mounts(pirate: Pirate, level: Level) -> tuple[Mount, ...]:
    """A lord's stations keep their weapons. A pirate's one or two are shared out among the four."""
    stations = dict(zip(Profile, cycle(pirate.weapons))) | (
        pirate.stations if isinstance(pirate, Lord) else {}
    )
    return tuple(
        Mount(f"weapon:{profile}", _for_a_duel(level.weapons[weapon]), profile)
        for profile, weapon in stations.items()
    )


def _for_a_duel(weapon: Weapon) -> Weapon:
    """Pirate dice are all that a duellist owns, so they stand in for whatever is stolen or looted."""
    steals = weapon.steals and make_outcome(pirate_dice=-1)
    return weapon.model_copy(update={"steals": steals, "loot": make_outcome(pirate_dice=1)})


def _evened(pirate: Pirate, mounts: tuple[Mount, ...]) -> Side:
    """A stronger rule, or stronger weapons, are paid for in dice."""
    kit, ratings = ActiveEffects([pirate]), pirate.dice.by_profile()
    best_first = sorted(Profile, key=lambda profile: -ratings[profile])
    spreads = ({profile: spread[best_first.index(profile)] for profile in Profile} for spread in _SPREADS)
    sides = [
        Side(full_party(dice, PIRATE_DICE, kit), kit, Facts(during=Occasion.SHOWDOWN), mounts)
        for dice in spreads
    ]
    return next((side for side in sides if _lead(side) <= _FAIR_LEAD), sides[-1])


def _lead(side: Side) -> float:
    """Wins less losses against plain crews, attacking and defending on every profile."""
    leads = []
    for partner, profile, attacker in product(_SPARRING_PARTNERS, Profile, (0, 1)):
        sides = side, partner
        conflict = passes.begin(sides, profile, attacker)
        won, _, lost = forecast.this_pass(conflict, sides)
        # A weapon seldom lasts beyond the first throw.
        end = forecast.to_the_end(replace(conflict, escalated=True), (side._replace(mounts=()), partner))
        leads.append((1 - _ESCALATED) * float(won - lost) + _ESCALATED * (2 * float(end) - 1))
    return fmean(leads)
