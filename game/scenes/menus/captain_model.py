"""What is said of a captain who may be chosen."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.content.cast import Captain, Perk
from game.content.level import Level
from game.content.places import Good
from game.effects.base import describe_effects
from game.scenes.overlays.stats import bent_rule
from game.scenes.parts.hull import Plate, plate_of
from game.text.catalogue import tr, tr_n
from game.text.terms import listed, term
from game.vocabulary.fields import Profile, Stat
from game.voyage.start import Build


class Talent(NamedTuple):
    icon: str | Path
    name: str
    text: str


class CrewMember(NamedTuple):
    profile: Profile
    art: Path
    rating: str
    tip: str


class CaptainModel(NamedTuple):
    id: str
    name: str
    art: Path
    text: str
    stats: Mapping[Stat, int]
    rule: Talent
    fitting: Talent
    plan: Talent | None
    """The family that their starting pieces lean to."""
    pieces: list[tuple[Plate, str]]
    """Those besides the fitting, each with its tip."""
    crew: list[CrewMember]
    hold: list[Good | None]
    hold_tip: str
    coins: str
    pirate_dice: str


def rating(profile: Profile, dice: int) -> str:
    return tr("{profile} {dice}", profile=term(profile), dice=dice)


def describe_captain(
    captain: Captain, level: Level, build: Build | None = None, extra_coins: int = 0
) -> CaptainModel:
    chosen = build or captain
    fitting = level.perks[chosen.trick]
    others = [level.perks[perk] for perk in captain.perks if perk != fitting.id]
    cargo = [level.goods[good] for good in captain.cargo]
    return CaptainModel(
        captain.id,
        chosen.name,
        captain.art,
        captain.text,
        chosen.stats,
        Talent("perk", tr("Bends a rule"), bent_rule(captain, level)),
        Talent(fitting.art, fitting.name, describe_effects(fitting.effects, level)),
        _plan(level, [fitting, *others]),
        [(plate_of(level, perk), f"{perk.name}\n{describe_effects(perk.effects, level)}") for perk in others],
        [_crew_member(profile, dice, level) for profile, dice in captain.crew.by_profile().items()],
        [*cargo, *[None] * (captain.hold - len(cargo))],
        _hold_tip(captain.hold, cargo),
        tr_n("{n} coin", "{n} coins", max(0, captain.coins + extra_coins)),
        tr_n("{n} pirate die", "{n} pirate dice", captain.pirate_dice),
    )


def _plan(level: Level, pieces: list[Perk]) -> Talent | None:
    for name, _ in Counter(family for piece in pieces for family in piece.families).most_common(1):
        family = level.families[name]
        return Talent(family.art, family.name, family.text)
    return None


def _crew_member(profile: Profile, dice: int, level: Level) -> CrewMember:
    recruit = level.recruits[level.manifest.crew[profile]]
    job = tr(
        "Throws {dice} d10 as {profile}, against pirates and in checks.", dice=dice, profile=term(profile)
    )
    return CrewMember(profile, recruit.art, rating(profile, dice), f"{recruit.name}\n{job}")


def _hold_tip(room: int, cargo: list[Good]) -> str:
    counts = Counter(good.name for good in cargo)
    goods = listed(tr("{good} ×{count}", good=name, count=count) for name, count in counts.items())
    aboard = (
        tr("Aboard: {goods}. Every good is a die, until you sell it.", goods=goods)
        if cargo
        else tr("The hold is empty. Every good is a die, until you sell it.")
    )
    return "\n".join((tr_n("Room for {n} crate", "Room for {n} crates", room), aboard))
