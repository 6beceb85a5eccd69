"""The faults that show only when a level's entries are seen together."""

from collections.abc import Set
from functools import cached_property

from game.content.card_checks import idle_parts
from game.content.cast import Captain, Lord, Opponent, Perk, Pirate, Recruit
from game.content.effect_checks import Findings, idle_effects, misplaced_weapons
from game.content.families import Family
from game.content.happenings import ActionRoll, Check, Dilemma, Encounter, Meeting
from game.content.level import Level, in_play, justification
from game.content.modifiers import Modifier
from game.content.places import Sector
from game.content.story_checks import changes_faces, idle_keys, missing_lane, unset_flags
from game.content.weapons import Weapon
from game.effects.kinds import Fitting, Spoils
from game.effects.twists import OnlyCargo
from game.text.catalogue import tr
from game.vocabulary.fields import Entry, Profile, Stat, bare
from game.vocabulary.outcome import Outcome

# The engine tells what lent a die or played a trick by its id alone.
_ONE_NAMESPACE = ("good", "perk", "recruit", "captain", "modifier")
_WITH_OUTCOMES = ("encounter", "dilemma", "modifier", "check", "perk", "recruit", "captain", "lord", "weapon")


class Review:
    def __init__(self, level: Level, doubtful: Set[str]) -> None:
        """Some entries of the `doubtful` kinds failed to load, so nothing is said of what those lack."""
        self._level = level
        self._doubtful = doubtful
        self._entries = level.entries()

    def of_manifest(self) -> Findings:
        level, manifest = self._level, self._level.manifest
        if not manifest.sectors:
            yield "sectors", tr("needs at least one sector")
        if absent := [profile for profile in Profile if profile not in manifest.crew]:
            yield "crew", tr("needs a recruit for {absent}", absent=", ".join(absent))
        for profile, name in manifest.crew.items():
            if (recruit := level.recruits.get(name)) and recruit.profile is not profile:
                yield (
                    f"crew.{profile}",
                    tr("'{name}' is a {profile}", name=bare(name), profile=recruit.profile),
                )
        for place, name in enumerate(manifest.notoriety, 1):
            if name in level.modifiers and changes_faces(level.modifiers[name]):
                yield (
                    f"notoriety[{place}]",
                    tr("'{name}' changes a die's faces, which no step may do", name=bare(name)),
                )
        for usual, other in manifest.forks.items():
            if usual == other:
                yield f"forks.{bare(usual)}", tr("needs another sector to choose")
        for kind in ("captain", "difficulty", "good"):
            if kind not in self._doubtful and not in_play(self._entries[kind]):
                yield "", tr("the level cannot be played without a [[{kind}]]", kind=kind)

    def of_entry(self, kind: str, entry: Entry) -> Findings:
        if kind in _ONE_NAMESPACE:
            for other in _ONE_NAMESPACE[: _ONE_NAMESPACE.index(kind)]:
                if entry.id in self._entries[other]:
                    yield "id", tr("is also the id of a {other}", other=other)
        if isinstance(entry, Perk | Recruit | Captain | Opponent | Weapon | Modifier):
            yield from idle_effects(entry)
        if isinstance(entry, Pirate):
            yield from misplaced_weapons(entry, self._level.weapons)
        if isinstance(entry, Meeting) and not entry.retired:
            if not self._may_lead_on():
                yield from unset_flags(entry, self._flags)
            if self._doubtful.isdisjoint(("port", "sector")):
                yield from missing_lane(self._level, entry)
        match entry:
            case Dilemma():
                yield from idle_keys(entry)
            case Captain(trick=name) if perk := self._level.perks.get(name):
                if not any(isinstance(effect, Fitting) for effect in perk.effects):
                    yield (
                        "trick",
                        tr("the perk '{name}' has no effect of the kind `fitting`", name=bare(name)),
                    )
            case Family():
                for name in entry.knacks.values():
                    knack = self._level.modifiers.get(name)
                    if knack and (knack.pirates or knack.lords or knack.pirate_dice or knack.twist):
                        yield (
                            "knacks",
                            tr("'{name}' is a knack, so it can have only `effects`", name=bare(name)),
                        )
            case Encounter():
                yield from self._of_card(entry, "")
                if entry.sequel and not (entry.retired or self._may_lead_on() or entry.id in self._reachable):
                    yield (
                        "sequel",
                        tr('nothing leads here; give an outcome leads_to = "{id}"', id=bare(entry.id)),
                    )
            case Lord():
                yield from self._of_card(entry.parley, "parley.")
            case Sector() if not entry.retired or entry.id in (
                *self._level.manifest.sectors,
                *self._level.manifest.forks.values(),
            ):
                yield from self._of_sector(entry)

    def _of_card(self, card: ActionRoll, prefix: str) -> Findings:
        yield from ((f"{prefix}{field}", fault) for field, fault in idle_parts(card))
        if isinstance(card.twist, OnlyCargo) and "good" not in self._doubtful:
            goods = in_play(self._level.goods)
            if not any(justification(good, card.approach(stat)) for good in goods for stat in Stat):
                yield f"{prefix}twist", tr("counts only cargo, and no good shares a tag with an approach")
        for stat in Stat:
            approach = card.approach(stat)
            for name in approach.lines:
                if (good := self._level.goods.get(name)) and not justification(good, approach):
                    tags = tr(" or ").join(good.tags)
                    yield (
                        f"{prefix}{stat}.lines.{bare(name)}",
                        tr("is never shown; it needs the tag {tags}", tags=tags),
                    )

    def _of_sector(self, sector: Sector) -> Findings:
        level, tier = self._level, sector.tier
        if not (sector.lords or "lord" in self._doubtful or level.lords_of(sector)):
            yield "lords", tr("there is no [[lord]] of tier {tier}; add one, or name one here", tier=tier)
        if sector.map:
            hunted = any(lane.pirates for lane in sector.map.lanes) and "pirate" not in self._doubtful
            if hunted and not level.pirates_of(sector):
                yield (
                    "map.lanes",
                    tr("a lane has `pirates`, but there is no [[pirate]] of tier {tier}", tier=tier),
                )
        elif "port" not in self._doubtful:
            if not level.ports_of(sector, gates=True):
                yield "tier", tr("there is no [[port]] of tier {tier} with gate = true", tier=tier)
            ports, needed = len(level.ports_of(sector, gates=False)), sector.ports[0] - 1
            if ports < needed:
                yield (
                    "ports",
                    tr(
                        "its map needs {needed} ports of tier {tier} besides the gate, and has {ports}",
                        needed=needed,
                        tier=tier,
                        ports=ports,
                    ),
                )

    def _may_lead_on(self) -> bool:
        return not self._doubtful.isdisjoint(_WITH_OUTCOMES)

    @cached_property
    def _flags(self) -> set[str]:
        entries = (entry for entries in self._entries.values() for entry in entries.values())
        return {
            outcome.flag for entry in entries for outcome in outcomes_of(entry) if outcome and outcome.flag
        }

    @cached_property
    def _reachable(self) -> set[str]:
        level, reached = self._level, set(self._level.manifest.first)
        waiting = [
            entry
            for entries in self._entries.values()
            for entry in entries.values()
            if not (isinstance(entry, Encounter) and entry.sequel) or entry.id in level.manifest.first
        ]
        while waiting:
            for outcome in outcomes_of(waiting.pop()):
                if outcome and outcome.leads_to and outcome.leads_to not in reached:
                    reached.add(outcome.leads_to)
                    waiting.append(level.encounters[outcome.leads_to])
        return reached


def findings_in(level: Level) -> list[tuple[str, str, str, str]]:
    """In every pack of the level: the kind, id, field and fault. The manifest has no kind or id."""
    review = Review(level, set())
    return [("", "", *finding) for finding in review.of_manifest()] + [
        (kind, entry.id, *finding)
        for kind, entries in level.entries().items()
        for entry in entries.values()
        for finding in review.of_entry(kind, entry)
    ]


def outcomes_of(entry: Entry) -> list[Outcome | None]:
    match entry:
        case Encounter():
            return [entry.lose, *_gains(entry)]
        case Dilemma():
            return [option.outcome for option in entry.options]
        case Lord():
            return _gains(entry.parley)
        case Check():
            return [entry.win, entry.lose, entry.way_round, *(prize.gain for prize in entry.prizes)]
        case Weapon():
            return [entry.loot, entry.steals]
        case Perk() | Recruit() | Captain() | Modifier():
            return [effect.gain for effect in entry.effects if isinstance(effect, Spoils | Fitting)]
    return []


def _gains(card: ActionRoll) -> list[Outcome | None]:
    return [*(card.approach(stat).win for stat in Stat), *(prize.gain for prize in card.prizes)]
