"""A loaded level: its own content together with that of the packs it extends."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from game.content.cast import Captain, Dealer, Lord, Perk, Pirate, Recruit
from game.content.deeds import Deed
from game.content.families import Family
from game.content.files import Source
from game.content.happenings import Approach, Check, Dilemma, Encounter, Hazard
from game.content.manifest import Difficulty, Economy, Manifest
from game.content.modifiers import Modifier
from game.content.pack import Pack
from game.content.places import Errand, Good, News, Port, Sector
from game.content.weapons import Weapon
from game.rules.scaling import percent
from game.text.catalogue import tr
from game.vocabulary.fields import Entry, Model, Stat, bare, choose_from, did_you_mean, fold, prose_in

E = TypeVar("E", bound=Entry)
Local = TypeVar("Local", Port, Pirate, Lord)

HANDY_SHARE = 2 / 3
"""The share of a hazard's encounters that a good must suit to count as handy against it."""


def in_play(entries: Mapping[str, E]) -> list[E]:
    return [entry for entry in entries.values() if not entry.retired]


def _local(entries: Mapping[str, Local], sector: Sector) -> list[Local]:
    """The sector's own or, if it has none, those of its tier that are no other sector's."""
    own = [entry for entry in in_play(entries) if entry.sector == sector.id]
    return own or [entry for entry in in_play(entries) if entry.tier == sector.tier and not entry.sector]


def look_up(name: str, entries: Iterable[E], kind: str) -> E:
    """The entry that someone means by `name`. Raises LookupError with a message for them."""
    known = {written: entry for entry in entries for written in (entry.id, bare(entry.id))}
    wanted = str(fold(name))
    if wanted not in known:
        choices = [written for written in known if ":" not in written]
        hint = did_you_mean(wanted, choices) or choose_from(choices)
        raise LookupError(tr("there is no {kind} '{name}'{hint}", kind=kind, name=name, hint=hint))
    return known[wanted]


def justification(good: Good, approach: Approach) -> str | None:
    """Why the good lends this approach a die, or None if it does not."""
    for tag in approach.tags:
        if tag in good.tags:
            return approach.lines.get(good.id, good.tags[tag])
    return None


@dataclass(frozen=True, eq=False)
class Level:
    manifest: Manifest
    packs: tuple[Pack, ...]
    """Each comes after those that it extends."""
    goods: Mapping[str, Good]
    hazards: Mapping[str, Hazard]
    encounters: Mapping[str, Encounter]
    checks: Mapping[str, Check]
    dilemmas: Mapping[str, Dilemma]
    modifiers: Mapping[str, Modifier]
    families: Mapping[str, Family]
    perks: Mapping[str, Perk]
    recruits: Mapping[str, Recruit]
    captains: Mapping[str, Captain]
    weapons: Mapping[str, Weapon]
    dealers: Mapping[str, Dealer]
    pirates: Mapping[str, Pirate]
    lords: Mapping[str, Lord]
    ports: Mapping[str, Port]
    sectors: Mapping[str, Sector]
    news: Mapping[str, News]
    errands: Mapping[str, Errand]
    difficulties: Mapping[str, Difficulty]
    deeds: Mapping[str, Deed]

    def __post_init__(self) -> None:
        owners: dict[str, Model] = {f"pack {self.id}": self.manifest}
        for kind, entries in self.entries().items():
            owners |= {f"{kind} {key}": one for key, one in entries.items() if key.startswith(f"{self.id}:")}
        for change in (change for pack in self.packs for change in pack.changes if change.kind):
            owners[f"{change.kind} {change.entry}"] = getattr(self, PLURALS[change.kind])[change.entry]
        for owner, model in owners.items():
            for field, text in prose_in(model):
                text.context = text.context or f"{owner} {field}"  # An inherited ending keeps its own.

    @property
    def id(self) -> str:
        return self.manifest.id

    @cached_property
    def digests(self) -> Mapping[str, str]:
        """A hash of each pack's TOML, by pack id."""
        return {pack.id: pack.digest for pack in self.packs}

    @cached_property
    def heads(self) -> list[Pack]:
        """The level's own pack, or those that were switched on together."""
        return [pack for pack in self.packs if not any(pack.id in other.bases for other in self.packs)]

    @property
    def source(self) -> Source:
        return self.packs[-1].source

    @property
    def folder(self) -> Path:
        return self.source.folder

    @property
    def own_endings(self) -> list[str]:
        """The fates for which its own pack has the words."""
        inherited = [ending for pack in self.packs[:-1] for ending in pack.manifest.ending]
        return [fate for fate, told in self.manifest.ending if told and (fate, told) not in inherited]

    @cached_property
    def economy(self) -> Economy:
        return self.manifest.economy

    def entries(self) -> dict[str, Mapping[str, Entry]]:
        """Everything, by the name of its table in the files."""
        return {kind: getattr(self, plural) for kind, plural in PLURALS.items()}

    def name_of(self, kind: str, content_id: str) -> str:
        """An entry that the level has since lost goes by its id."""
        entry = getattr(self, PLURALS[kind]).get(content_id) if kind in PLURALS else None
        if kind == "parley" and content_id in self.lords:
            entry = self.lords[content_id].parley
        return getattr(entry, "name", None) or getattr(entry, "title", None) or bare(content_id)

    def scaled(self, coins: int) -> int:
        """As in the first sector."""
        return percent(coins, self.sectors[self.manifest.sectors[0]].stakes)

    @cached_property
    def roster(self) -> list[Captain]:
        return [self.captains[captain] for captain in self.manifest.captains] or in_play(self.captains)

    def lords_of(self, sector: Sector) -> list[Lord]:
        named = [self.lords[lord] for lord in sector.lords]
        return named or _local(self.lords, sector)

    def ports_of(self, sector: Sector, *, gates: bool) -> list[Port]:
        return [port for port in _local(self.ports, sector) if port.gate == gates]

    def pirates_of(self, sector: Sector) -> list[Pirate]:
        return _local(self.pirates, sector)

    def sectors_at(self, number: int) -> list[Sector]:
        """Those that can be a voyage's first, second or later sector."""
        usual = self.manifest.sectors[number]
        return [self.sectors[sector] for sector in (usual, self.manifest.forks.get(usual)) if sector]

    @cached_property
    def handy_goods(self) -> dict[str, frozenset[str]]:
        """For each hazard, the goods that can lend a die in most of its encounters."""
        return {hazard: self._handy_against(hazard) for hazard in self.hazards}

    def _handy_against(self, hazard: str) -> frozenset[str]:
        asked = [
            {tag for stat in Stat for tag in encounter.approach(stat).tags}
            for encounter in in_play(self.encounters)
            if encounter.hazard == hazard
        ]
        return frozenset(
            good.id
            for good in self.goods.values()
            if asked and sum(not tags.isdisjoint(good.tags) for tags in asked) >= HANDY_SHARE * len(asked)
        )


PLURALS = {
    "good": "goods",
    "hazard": "hazards",
    "encounter": "encounters",
    "check": "checks",
    "dilemma": "dilemmas",
    "modifier": "modifiers",
    "family": "families",
    "perk": "perks",
    "recruit": "recruits",
    "captain": "captains",
    "weapon": "weapons",
    "dealer": "dealers",
    "pirate": "pirates",
    "lord": "lords",
    "port": "ports",
    "sector": "sectors",
    "news": "news",
    "errand": "errands",
    "difficulty": "difficulties",
    "deed": "deeds",
}
