"""Finds the entries of a level that no voyage can meet."""

from functools import cached_property

from game.content.cast import Captain, Dealer, Lord, Perk, Pirate, Recruit
from game.content.effect_checks import mounts_in
from game.content.families import Family
from game.content.happenings import Check, Encounter, Hazard, Meeting
from game.content.level import Level, in_play
from game.content.modifiers import Modifier
from game.content.places import News, Port, Sector
from game.content.review import outcomes_of
from game.content.story_checks import has_place_for, ports_in
from game.content.weapons import Weapon
from game.text.catalogue import tr
from game.vocabulary.fields import Entry, bare
from game.vocabulary.outcome import Outcome


class Unused:
    def __init__(self, level: Level) -> None:
        self._level = level
        stages = [level.sectors_at(number) for number in range(len(level.manifest.sectors))]
        self._sectors = [sector for stage in stages for sector in stage]
        self._before_the_last = [sector for stage in stages[:-1] for sector in stage]
        self._top_tier = max(sector.tier for sector in self._sectors)

    def reason(self, entry: Entry) -> str | None:
        """Why the entry never turns up, or None if it may."""
        level, manifest, sectors = self._level, self._level.manifest, self._sectors
        match entry:
            case Captain() if entry not in level.roster:
                return tr("add it to `captains` in pack.toml, or write captains = [] to offer them all")
            case Sector() if entry not in sectors:
                return tr("add it to `sectors` or `forks` in pack.toml")
            case Recruit(price=None) if entry.id not in manifest.crew.values():
                return tr("give it a `price`, or a place in the `crew` in pack.toml")
            case Lord() if entry.id not in self._lords:
                return tr("no sector of the voyage has it; add it to a sector's `lords`")
            case Port() if entry.id not in self._ports:
                return tr("no hand-placed map has it, and no generated map is of its tier or `sector`")
            case Lord():
                return None
            case Pirate(sector=str(home)) | Check(sector=str(home)) | Meeting(sector=str(home)) if (
                level.sectors[home] not in sectors
            ):
                return tr("its sector, '{home}', is not on the voyage", home=bare(home))
            case Pirate(sector=None) if all(sector.tier != entry.tier for sector in sectors):
                return tr("no sector of the voyage is of tier {tier}", tier=entry.tier)
            case Pirate() if not any(entry in level.pirates_of(sector) for sector in sectors):
                return tr("every sector of its tier has pirates of its own; give it a `sector`")
            case Modifier() if entry.id not in (
                *manifest.notoriety,
                *manifest.daily,
                *(s.rule for s in sectors),
                *(knack for family in level.families.values() for knack in family.knacks.values()),
            ):
                return tr(
                    "make it a sector's `rule` or one of a family's `knacks`, "
                    "or add it to `notoriety` or `daily` in pack.toml"
                )
            case Weapon() if entry.id not in self._carried:
                return tr("nobody carries it; add it to a pirate's `weapons` or a lord's `stations`")
            case Family() if not any(entry.id in piece.families for piece in self._pieces):
                return tr("no perk or recruit has it in its `families`")
            case Hazard() if entry.id not in self._hazards:
                return tr("no lane of the voyage has it")
            case Check(hazard=str(hazard)) if hazard not in self._hazards:
                return tr("no lane of the voyage has the hazard '{hazard}'", hazard=bare(hazard))
            case Check() if not any(sector.checks and sector.bustle for sector in sectors):
                return tr("every sector has `checks` or `bustle` at 0")
            case Dealer() if not level.economy.deals:
                return tr("the economy has deals = 0")
            case News() if not level.economy.news:
                return tr("the economy has news = 0")
            case Meeting(contract=kind) if kind and all(e.kind is not kind for e in in_play(level.errands)):
                return tr("there is no [[errand]] of the kind '{kind}'", kind=kind)
            case Encounter() | Perk() if self._is_given(entry):
                return None
            case Perk(relic=True):
                if all(sector.tier < entry.tier for sector in self._before_the_last):
                    return tr(
                        "it is a `relic`, and no sector before the last reaches tier {tier}", tier=entry.tier
                    )
            case Perk(reward_only=True):
                return tr("it is `reward_only`, and no outcome or captain gives it")
            case Meeting() | Check() | Perk() | Dealer() if entry.tier > self._top_tier:
                return tr(
                    "its tier is {tier}, and the voyage's sectors stop at {top_tier}",
                    tier=entry.tier,
                    top_tier=self._top_tier,
                )
            case Meeting() if not any(
                s.tier >= entry.tier and has_place_for(level, s, entry) for s in sectors
            ):
                return tr("no sector of the voyage has its `tier`, `sector`, `port` and `lane` together")
        return None

    def _is_given(self, entry: Encounter | Perk) -> bool:
        level = self._level
        if isinstance(entry, Encounter):
            return entry.id in (*level.manifest.first, *(outcome.leads_to for outcome in self._outcomes))
        starting = (perk for captain in in_play(level.captains) for perk in (captain.trick, *captain.perks))
        return entry.id in (*starting, *(outcome.perk for outcome in self._outcomes))

    @cached_property
    def _outcomes(self) -> list[Outcome]:
        """Those that give a perk or lead on."""
        entries = (entry for entries in self._level.entries().values() for entry in in_play(entries))
        return [o for entry in entries for o in outcomes_of(entry) if o and (o.perk or o.leads_to)]

    @cached_property
    def _carried(self) -> set[str]:
        pirates = (*in_play(self._level.pirates), *in_play(self._level.lords))
        return {weapon for pirate in pirates for _, weapon, _ in mounts_in(pirate)}

    @cached_property
    def _pieces(self) -> list[Perk | Recruit]:
        return [*in_play(self._level.perks), *in_play(self._level.recruits)]

    @cached_property
    def _lords(self) -> set[str]:
        return {lord.id for sector in self._sectors for lord in self._level.lords_of(sector)}

    @cached_property
    def _ports(self) -> set[str]:
        return {port for sector in self._sectors for port in ports_in(self._level, sector)}

    @cached_property
    def _hazards(self) -> set[str]:
        placed = {
            h for sector in self._sectors if sector.map for lane in sector.map.lanes for h in lane.hazards
        }
        return placed | {hazard for sector in self._sectors if not sector.map for hazard in sector.hazards}
