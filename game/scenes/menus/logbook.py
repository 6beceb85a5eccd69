"""What the logbook says about each thing that can be met."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.content.cast import Dealer, Lord, Perk, Pirate, Recruit
from game.content.happenings import Check, Dilemma, Encounter, Grade
from game.content.level import Level, in_play
from game.content.places import Good, News, Port, Sector
from game.effects.base import describe_effects
from game.effects.stamps import with_stamps
from game.engagement.party import mounts_of
from game.rules.dice import D6
from game.scenes.menus.captain_model import rating
from game.scenes.overlays.goods import die_rules, painted
from game.text.catalogue import template, tr, tr_n
from game.text.terms import listed, term
from game.ui import theme
from game.ui.dice import Die
from game.ui.render import pictures
from game.vocabulary.fields import Entry

CHAPTERS = {
    template("Encounters"): ("encounter", "dilemma", "check"),
    template("Goods"): ("good",),
    template("Pirates"): ("lord", "pirate"),
    template("People"): ("recruit", "dealer"),
    template("Perks"): ("perk",),
    template("Places"): ("sector", "port"),
    template("News"): ("news",),
}
_GRADES = {
    Grade.EASY: template("An easy check."),
    Grade.STANDARD: template("A standard check."),
    Grade.DIFFICULT: template("A difficult check."),
    Grade.TAXING: template("A taxing check."),
    Grade.IMPOSSIBLE: template("An impossible check."),
}


class LogbookEntry(NamedTuple):
    name: str
    art: Path
    text: str
    facts: str
    """One to a line."""
    glyph: bool = False
    """The art is white, and wants a tint."""
    die: Die | None = None


def chapter(name: str, levels: Sequence[Level]) -> dict[str, LogbookEntry]:
    """By `kind/id`, as in the records."""
    return {
        f"{kind}/{entry.id}": _describe(entry, level)
        for kind in CHAPTERS[name]
        for level in levels
        for entry in in_play(level.entries()[kind])
    }


def _describe(entry: Entry, level: Level) -> LogbookEntry:
    facts = "\n".join(filter(None, _facts(entry, level)))
    match entry:
        case Encounter() | Dilemma() | Check():
            return LogbookEntry(entry.title, entry.art, entry.text, facts)
        case Pirate() | Dealer():
            return LogbookEntry(entry.name, entry.art, tr("“{speech}”", speech=entry.hail), facts)
        case Recruit() | Perk():
            return LogbookEntry(entry.name, entry.art, entry.text, facts, glyph=isinstance(entry, Perk))
        case Good():
            die = painted(with_stamps(D6, entry.stamps), theme.rgb(entry.colour))
            return LogbookEntry(entry.name, entry.art, entry.text or "", facts, glyph=True, die=die)
        case Port():
            return LogbookEntry(entry.name, entry.art, entry.motto, facts)
        case Sector():
            art = level.modifiers[entry.rule].art if entry.rule else pictures.icon("gate")
            return LogbookEntry(entry.name, art, entry.text, facts, glyph=True)
    assert isinstance(entry, News)
    return LogbookEntry(entry.title, pictures.icon("news"), entry.text, facts, glyph=True)


def _facts(entry: Entry, level: Level) -> Iterator[str]:
    match entry:
        case Encounter():
            yield tr_n("Needs {n} success.", "Needs {n} successes.", entry.needs)
            yield tr_n("Allows {n} failure.", "Allows {n} failures.", entry.allows)
            if entry.twist:
                yield tr("Twist: {twist}.", twist=entry.twist.describe())
            if not entry.lose:
                yield tr("Nothing can be lost.")
        case Dilemma():
            yield tr("A choice, with no dice.")
        case Sector(rule=str(name)):
            yield tr(
                "{name}: {rule}", name=level.modifiers[name].name, rule=level.modifiers[name].describe(level)
            )
        case Check():
            yield tr(_GRADES[entry.difficulty])
            yield tr_n(
                "Needs {n} success on {profile}.",
                "Needs {n} successes on {profile}.",
                entry.needs,
                profile=term(entry.profile),
            )
        case Pirate():
            yield listed(rating(profile, dice) for profile, dice in entry.dice.by_profile().items())
            rule = describe_effects(entry.effects, level)
            yield tr("{name}: {rule}", name=entry.signature, rule=rule) if isinstance(entry, Lord) else rule
            weapons = {mount.weapon.id: mount.weapon for mount in mounts_of(entry, level.weapons)}.values()
            if isinstance(entry, Lord) and weapons:
                yield tr("Armed with: {weapons}", weapons=listed(weapon.name for weapon in weapons))
            else:
                yield from (tr("{name}: {rule}", name=one.name, rule=one.describe(level)) for one in weapons)
        case Good():
            yield from die_rules(level, entry.id, with_stamps(D6, entry.stamps))
            yield tr("Burns for {profile}.", profile=term(entry.burns_for))
        case Dealer():
            yield tr("A dealer, with Trader {dice}.", dice=entry.dice)
            yield describe_effects(entry.effects, level)
        case Recruit():
            yield rating(entry.profile, entry.dice)
            yield describe_effects(entry.effects, level)
        case Perk():
            yield describe_effects(entry.effects, level)
        case Port():
            yield entry.text
            if entry.makes:
                yield tr("Makes: {goods}", goods=listed(level.goods[good].name for good in entry.makes))
            if entry.wants:
                yield tr("Wants: {goods}", goods=listed(level.goods[good].name for good in entry.wants))
        case News():
            yield tr_n("Lasts {n} day.", "Lasts {n} days.", entry.days)
