"""A voyage for every piece of a level's content, each stopped where that piece is on screen."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

from game.content.level import Level, in_play
from game.effects.kinds import Lend, Trick
from game.vocabulary.fields import ContractKind, Profile, Stat
from game.voyage import engine
from game.voyage.commands import Approach, Attack, Command, Mark, Proceed, Throw
from game.voyage.economy import market
from game.voyage.phases import checks, encounters, fights, haggles, showdowns
from game.voyage.start import new_voyage
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Briefing, Encountering, Promotion
from game.voyage.state.position import Headline, Trip, Voyage
from game.voyage.state.ship import Contract
from game.voyage.turn import Turn
from game.voyage.view import View

_RICH = 1888
_MAPS_TRIED = 60


class Exhibit(NamedTuple):
    name: str
    voyage: Voyage


def changed(level: Level, voyage: Voyage, change: Callable[[Turn], object]) -> Voyage:
    turn = Turn(level, voyage)
    change(turn)
    return turn.voyage


def after(level: Level, voyage: Voyage, *commands: Command) -> Voyage:
    """Commands that are not legal when their turn comes are passed over."""
    for command in commands:
        if command in engine.legal(View(level, voyage.position)):
            voyage = engine.apply(level, voyage, command).voyage
    return voyage


def laden(level: Level, seed: int = 1, sector: int = 0) -> Voyage:
    """In port with one of every good and a long purse, which is when screens are fullest."""

    def load(turn: Turn) -> None:
        turn.update_ship(coins=_RICH, hold=(), extensions=4)
        for good in in_play(level.goods)[: turn.view.capacity]:
            market.stow(turn, good.id, 1, good.price)

    sectors = level.manifest.sectors
    from_there = replace(level, manifest=level.manifest.model_copy(update={"sectors": sectors[sector:]}))
    return changed(level, after(level, new_voyage(from_there, seed, level.roster[0].id), Proceed()), load)


def under_way(level: Level, voyage: Voyage) -> Voyage:
    view = View(level, voyage.position)
    trip = Trip(next(iter(view.chart.lanes_from(view.port))))
    return changed(level, voyage, lambda turn: turn.update(trip=trip))


def exhibits(level: Level) -> Iterator[Exhibit]:
    port = laden(level, sector=len(level.manifest.sectors) - 1)
    lane = under_way(level, port)
    for encounter in in_play(level.encounters):
        begin = partial(encounters.begin, encounter=encounter.id, safe=encounter.lose is None)
        yield from _action_roll(level, encounter.id, changed(level, lane, begin))
    for check in in_play(level.checks):
        yield from _clash(level, check.id, changed(level, lane, partial(checks.begin, check=check)))
    for pirate in in_play(level.pirates):
        yield from _clash(level, pirate.id, changed(level, lane, partial(fights.begin, pirate=pirate)))
    yield from _lords(level, port)
    yield from _perks(level, port, lane)
    yield from _harbours(level, port)
    yield from _ports(level)


def _action_roll(level: Level, name: str, voyage: Voyage) -> Iterator[Exhibit]:
    def ended(won: bool) -> Callable[[Turn], None]:
        def land(turn: Turn) -> None:
            phase = turn.view.during(Encountering)
            die = replace(phase.dice[0], face=6 if won else 1)
            turn.update_phase(dice=(die,) * 9)

        return land

    for stat in Stat:
        chosen = after(level, voyage, Approach(stat))
        yield Exhibit(f"{name} by {stat}", chosen)
        thrown = after(level, chosen, Throw())
        yield Exhibit(f"{name} won by {stat}", after(level, changed(level, thrown, ended(True)), Mark()))
    yield Exhibit(f"{name} lost", after(level, changed(level, thrown, ended(False)), Mark()))


def _clash(level: Level, name: str, voyage: Voyage) -> Iterator[Exhibit]:
    """As it opens, and after a pass with far more dice than the other side and with far fewer."""
    yield Exhibit(name, voyage)
    for dice in (1, 7, 18):

        def drill(turn: Turn, dice: int = dice) -> None:
            for profile in Profile:
                turn.update_member(profile, dice=dice)

        attacks = (Attack(profile) for profile in Profile)
        yield Exhibit(
            f"{name} against {dice}", after(level, changed(level, voyage, drill), *attacks, Throw(), Mark())
        )


def _lords(level: Level, port: Voyage) -> Iterator[Exhibit]:
    for lord in in_play(level.lords):
        waiting = replace(port, position=replace(port.position, lord=lord.id))
        yield Exhibit(
            f"{lord.id} briefed", changed(level, waiting, lambda turn: turn.update(phase=Briefing()))
        )
        yield Exhibit(f"{lord.id} waiting", changed(level, waiting, lambda turn: turn.update(day=99)))
        parley = changed(level, waiting, partial(encounters.begin, encounter=None, safe=False))
        yield from _action_roll(level, f"{lord.id} parley", parley)
        yield from _clash(level, lord.id, changed(level, waiting, partial(showdowns.begin, won_parley=True)))


def _perks(level: Level, port: Voyage, lane: Voyage) -> Iterator[Exhibit]:
    perks = in_play(level.perks)
    for start in range(0, len(perks), 3):
        offered = Promotion(tuple(perk.id for perk in perks[start : start + 3]))
        yield Exhibit(" ".join(offered.perks), replace(port, position=replace(port.position, phase=offered)))
    for perk in perks:
        if any(isinstance(effect, Lend | Trick) for effect in perk.effects):
            owner = changed(level, lane, partial(Turn.update_ship, perks=(perk.id,)))
            for encounter in in_play(level.encounters)[:: len(level.encounters) // 3 + 1]:
                voyage = changed(level, owner, partial(encounters.begin, encounter=encounter.id, safe=False))
                yield Exhibit(f"{perk.id} in {encounter.id}", voyage)
                yield Exhibit(f"{perk.id} after a throw", after(level, voyage, Throw()))


def _harbours(level: Level, port: Voyage) -> Iterator[Exhibit]:
    """Ports that between them offer all the gear, recruits, errands and dealers, under all the news."""
    gear = [perk.id for perk in in_play(level.perks) if perk.price is not None]
    recruits, errands, news = list(level.recruits), in_play(level.errands), in_play(level.news)
    far = port.position.chart.gate
    for number, piece, recruit, errand, story, dealer, good in zip(
        range(max(len(gear), len(recruits), len(errands), len(news))),
        cycle(gear),
        cycle(recruits),
        cycle(errands),
        cycle(news),
        cycle(in_play(level.dealers)),
        cycle(in_play(level.goods)),
        strict=False,
    ):
        wanted = good.id if errand.kind is ContractKind.PROCUREMENT else None
        contract = Contract(errand.id, errand.kind, far, 12, 188, 2, 3, wanted)
        deal = Deal(dealer.id, good.id, 3, 28, buying=number % 2 == 0)
        now = port.position
        harbour = replace(now.harbour, gear=(piece,), recruits=(recruit,), contracts=(contract,), deal=deal)
        voyage = replace(port, position=replace(now, harbour=harbour, headlines=(Headline(story.id, 5),)))
        yield Exhibit(f"{piece} {recruit} {errand.id} {story.id}", voyage)
        if number < 2 * len(level.dealers):
            yield from _clash(level, dealer.id, changed(level, voyage, haggles.begin))


def _ports(level: Level) -> Iterator[Exhibit]:
    seen: set[str] = set()
    for sector in range(len(level.manifest.sectors)):
        for seed in range(_MAPS_TRIED):
            voyage = laden(level, seed, sector)
            for port in voyage.position.chart.stops:
                if port not in seen:
                    seen.add(port)
                    harbour = voyage.secrets.harbours.get(port, voyage.position.harbour)
                    yield Exhibit(
                        port, changed(level, voyage, partial(Turn.update, route=(port,), harbour=harbour))
                    )
