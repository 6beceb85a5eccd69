"""Finds effects that could never do anything for their owner."""

from collections.abc import Iterator, Mapping, Sequence

from game.content.cast import Captain, Dealer, Lord, Opponent, Perk, Pirate, Recruit
from game.content.modifiers import Modifier
from game.content.weapons import Weapon
from game.effects.base import BaseEffect, Conditional
from game.effects.conditions import Occasion
from game.effects.kinds import Fitting, Grow, Toughness
from game.effects.triggers import Triggered
from game.text.catalogue import tr
from game.vocabulary.fields import Profile, bare

Findings = Iterator[tuple[str, str]]
"""Fields, each with its fault."""

MET_DURING: dict[type, Occasion] = {Dealer: Occasion.HAGGLE, Pirate: Occasion.FIGHT, Lord: Occasion.SHOWDOWN}
_ARMED = (Occasion.FIGHT, Occasion.SHOWDOWN)


def idle_effects(owner: Perk | Recruit | Captain | Opponent | Weapon | Modifier) -> Findings:
    if isinstance(owner, Weapon):
        yield from _idle(owner.effects, "", _ARMED, midway=True)
        return
    effects = list(owner.effects)
    if any(isinstance(effect, Grow) for effect in effects):
        effects[0] = effects[0].grown(1)  # What will grow may start at nothing.
        if effects[0] == owner.effects[0]:
            yield (
                "effects[1]",
                tr("is the one that grows, and needs an `amount`, `charges` or a `gain` to add to"),
            )
    yield from _idle(effects, "", (MET_DURING.get(type(owner)),))
    if sum(isinstance(effect, Triggered) and effect.every > 1 for effect in effects) > 1:
        yield "effects", tr("can hold only one effect with `every`")
    if sum(isinstance(effect, Fitting) for effect in owner.effects) > 1:
        yield "effects", tr("can hold only one fitting")
    if isinstance(owner, Modifier):
        if any(isinstance(effect, Grow) for effect in effects):
            yield "effects", tr("cannot grow; only a perk, a recruit or a captain does")
        yield from _idle(owner.pirates, "", (Occasion.FIGHT,), key="pirates")
        yield from _idle(owner.lords, "", (Occasion.SHOWDOWN,), key="lords")
    if isinstance(owner, Lord):
        for key, tactics in (("hurt", owner.hurt), ("second_form", owner.second_form)):
            if tactics and tactics.effects:
                yield from _idle(tactics.effects, f"{key}.", (Occasion.SHOWDOWN,), midway=key == "hurt")


def _idle(
    effects: Sequence[BaseEffect],
    prefix: str,
    occasions: Sequence[Occasion | None],
    *,
    midway: bool = False,
    key: str = "effects",
) -> Findings:
    """`midway` effects come or go during an engagement."""
    for place, effect in enumerate(effects, 1):
        reasons = [effect.fault(occasion) for occasion in occasions]
        if midway and isinstance(effect, Toughness):
            reasons = [tr("health is set when the engagement begins")]
        if all(reasons):
            yield f"{prefix}{key}[{place}]", tr("can do nothing: {reason}", reason=reasons[0])


def misplaced_weapons(pirate: Pirate, weapons: Mapping[str, Weapon]) -> Findings:
    """Those with an effect whose conditions never hold where the weapon is mounted."""
    for field, name, station in mounts_in(pirate):
        effects = weapons[name].effects if name in weapons else ()
        for when in (effect.when for effect in effects if isinstance(effect, Conditional) and effect.when):
            if when.during in _ARMED and when.during is not MET_DURING[type(pirate)]:
                yield (
                    field,
                    tr(
                        "'{name}' has an effect that acts only during '{during}'",
                        name=bare(name),
                        during=when.during,
                    ),
                )
            elif station and when.profile not in (None, station):
                yield (
                    field,
                    tr(
                        "'{name}' has an effect that acts only on {profile}",
                        name=bare(name),
                        profile=when.profile,
                    ),
                )


def mounts_in(pirate: Pirate) -> Iterator[tuple[str, str, Profile | None]]:
    """Each field that names a weapon, with that weapon and any station."""
    for place, weapon in enumerate(pirate.weapons, 1):
        yield f"weapons[{place}]", weapon, None
    if isinstance(pirate, Lord):
        for prefix, form in (("", pirate), ("second_form.", pirate.second_form)):
            for profile, weapon in form.stations.items() if form else ():
                yield f"{prefix}stations.{profile}", weapon, profile
