"""Fitting out a new voyage."""

from dataclasses import dataclass

from game.content.cast import legal_stats
from game.content.level import Level, in_play, look_up
from game.effects.kinds import Fitting
from game.rules.chance import Stream
from game.rules.dice import D6
from game.rules.health import Health
from game.text.prose import original
from game.vocabulary.fields import Profile, Stat
from game.voyage.map.sectors import generate_sector, least_familiar
from game.voyage.state.phases import Briefing
from game.voyage.state.position import Charter, Leg, Position, Secrets, Voyage
from game.voyage.state.ship import Crate, CrewMember, Ship
from game.voyage.turn import Turn

MAX_NAME = 20


@dataclass(frozen=True, slots=True)
class Build:
    """The player's own choices for the captain who is built from points."""

    name: str
    stats: dict[Stat, int]
    trick: str

    @property
    def summary(self) -> str:
        return "".join(str(self.stats[stat]) for stat in Stat) + self.trick


def usual_difficulty(level: Level) -> str:
    difficulties = in_play(level.difficulties)
    try:
        return look_up("normal", difficulties, "difficulty").id
    except LookupError:
        return difficulties[0].id


def starting_tricks(level: Level) -> list[str]:
    """Those that a built captain may choose from."""
    tricks = (captain.trick for captain in in_play(level.captains))
    return [t for t in dict.fromkeys(tricks) if any(isinstance(e, Fitting) for e in level.perks[t].effects)]


def new_voyage(
    level: Level,
    seed: int,
    captain: str,
    difficulty: str | None = None,
    build: Build | None = None,
    charter: Charter | None = None,
) -> Voyage:
    """A player's first voyage, like any in a `primer` sector, opens on a throw and not on a market."""
    chosen, terms = level.captains[captain], level.difficulties[difficulty or usual_difficulty(level)]
    if build and not (chosen.built and legal_stats(build.stats) and build.trick in starting_tricks(level)):
        raise ValueError(f"{chosen.name} cannot be built that way")
    built_as = build.summary if build else ""
    build = build or Build(chosen.name, chosen.stats, chosen.trick)
    ratings = chosen.crew.by_profile()
    ship = Ship(
        captain,
        original(build.name).strip()[:MAX_NAME] or original(chosen.name),
        {stat: (D6,) * build.stats[stat] for stat in Stat},
        {
            profile: CrewMember(
                level.manifest.crew[profile],
                level.recruits[level.manifest.crew[profile]].pool(ratings[profile]),
                Health(),
            )
            for profile in Profile
        },
        max(0, chosen.coins + terms.coins),
        chosen.pirate_dice,
        tuple(Crate(good, level.goods[good].price) for good in sorted(chosen.cargo)),
        tuple(dict.fromkeys((build.trick, *chosen.perks))),
    )
    charter = charter or Charter()
    if not 0 <= charter.notoriety <= len(level.manifest.notoriety):
        raise ValueError(f"{level.manifest.name} has no notoriety {charter.notoriety}")
    starts = level.sectors_at(0)[: 1 if charter.first_ever else None]
    start = charter.start or least_familiar(Stream(seed, "start"), charter.familiar, "sector", starts)
    sector, lord, chart, harbours = generate_sector(level, 0, seed, start, charter.familiar)
    harbour = harbours.pop(chart.start)
    position = Position(
        level.id,
        terms.id,
        ship,
        sector,
        lord,
        chart,
        (chart.start,),
        harbour,
        Briefing(),
        charter=charter,
        built_as=built_as,
    )
    legs = (Leg.ENCOUNTER,) if charter.first_ever or level.sectors[sector].primer else ()
    turn = Turn(level, Voyage(position, Secrets(seed, {}, harbours, legs)))
    turn.fit_health()
    return turn.voyage
