"""What the logbook says about each thing that can be met."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.content.cast import Dealer, Lord, Perk, Pirate, Recruit
from game.content.happenings import Check, Encounter
from game.content.level import Level, in_play
from game.content.places import News, Port
from game.effects.wording import counted, describe_effects
from game.ui.render import pictures
from game.vocabulary.fields import Entry

CHAPTERS = {
    "Encounters": ("encounter",),
    "Checks": ("check",),
    "Pirates": ("lord", "pirate"),
    "People": ("recruit", "dealer"),
    "Perks": ("perk",),
    "Ports": ("port",),
    "News": ("news",),
}


class Specimen(NamedTuple):
    name: str
    art: Path
    text: str
    facts: str
    glyph: bool = False
    """The art is white, and wants a tint."""


def chapter(name: str, levels: Sequence[Level]) -> dict[str, Specimen]:
    """By `kind/id`, as in the records."""
    return dict(_specimens(CHAPTERS[name], levels))


def _specimens(kinds: Sequence[str], levels: Sequence[Level]) -> Iterator[tuple[str, Specimen]]:
    for kind in kinds:
        for level in levels:
            for entry in in_play(level.entries()[kind]):
                yield f"{kind}/{entry.id}", _describe(entry, level)


def _describe(entry: Entry, level: Level) -> Specimen:
    match entry:
        case Encounter():
            needs, allows = counted(entry.needs, "success", "successes"), counted(entry.allows, "failure")
            marks = f"Needs {needs}, allows {allows}."
            return Specimen(entry.title, entry.art, entry.text, marks + ("" if entry.lose else " Safe."))
        case Check():
            needs = counted(entry.needs, "success", "successes")
            return Specimen(
                entry.title,
                entry.art,
                entry.text,
                f"{entry.difficulty.title()}: {needs} on {entry.profile.title()}.",
            )
        case Pirate():
            dice = ", ".join(
                f"{profile.title()} {count}" for profile, count in entry.dice.by_profile().items()
            )
            rule = (f"{entry.signature}: " if isinstance(entry, Lord) else "") + describe_effects(
                entry.effects, level
            )
            return Specimen(entry.name, entry.art, f"“{entry.hail}”", f"{dice}. {rule}")
        case Dealer():
            facts = f"A dealer, with Trader {entry.dice}. {describe_effects(entry.effects, level)}"
            return Specimen(entry.name, entry.art, f"“{entry.hail}”", facts)
        case Recruit():
            facts = f"{entry.profile.title()} {entry.dice}. {describe_effects(entry.effects, level)}"
            return Specimen(entry.name, entry.art, entry.text, facts)
        case Perk():
            return Specimen(
                entry.name, entry.art, entry.text, describe_effects(entry.effects, level), glyph=True
            )
        case Port():
            trade = (("Makes", entry.makes), ("Wants", entry.wants))
            lists = (
                f"{verb} {', '.join(level.goods[g].name.lower() for g in goods)}."
                for verb, goods in trade
                if goods
            )
            return Specimen(entry.name, entry.art, entry.motto, " ".join([f"{entry.text}.", *lists]))
    assert isinstance(entry, News)
    return Specimen(
        entry.title, pictures.icon("news"), entry.text, f"Lasts {counted(entry.days, 'day')}.", glyph=True
    )
