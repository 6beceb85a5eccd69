"""A voyage for every piece of a level's content, each stopped where that piece is on screen."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import product
from typing import Any, Literal, NamedTuple

from game.content.cast import Captain, Dealer, Lord, Perk, Pirate, Recruit
from game.content.happenings import Check, Encounter
from game.content.level import Level, in_play
from game.content.places import Errand, Good, News, Port, Sector
from game.effects.kinds import Fitting, Lend
from game.rules.dice import D10
from game.vocabulary.fields import ContractKind, Entry, Profile, Stat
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
    screen: Literal["voyage", "ship", "captains"] = "voyage"
    """The voyage's own, its ship's sheet, or the choice of captains with its captain picked."""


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
    gallery = Gallery(level)
    for entries in level.entries().values():
        for entry in in_play(entries):
            yield from gallery.exhibits_of(entry)


class Gallery:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._port = laden(level, sector=len(level.manifest.sectors) - 1)
        self._lane = under_way(level, self._port)

    def exhibits_of(self, entry: Entry) -> Iterator[Exhibit]:
        """The screens that show it, with as little as can be of the level's other content."""
        level, name = self._level, entry.id
        match entry:
            case Encounter():
                begin = partial(encounters.begin, encounter=name, safe=entry.lose is None)
                yield from _action_roll(level, name, changed(level, self._lane, begin))
            case Check():
                yield from _clash(level, name, changed(level, self._lane, partial(checks.begin, check=entry)))
            case Lord():
                yield from self._lord(entry)
            case Pirate():
                yield from _clash(
                    level, name, changed(level, self._lane, partial(fights.begin, pirate=entry))
                )
            case Dealer():
                for buying in (True, False):
                    offer = self._offering(deal=Deal(name, in_play(level.goods)[0].id, 3, 28, buying=buying))
                    yield Exhibit(name, offer)
                    yield from _clash(level, name, changed(level, offer, haggles.begin))
            case Perk():
                yield from self._perk(entry)
            case Recruit():
                yield Exhibit(name, self._offering(recruits=(name,)))
            case Captain() if entry in level.roster:
                yield Exhibit(name, after(level, new_voyage(level, 1, name), Proceed()), "ship")
                yield Exhibit(name, new_voyage(level, 1, name), "captains")
            case Errand():
                wanted = in_play(level.goods)[0].id if entry.kind is ContractKind.PROCUREMENT else None
                contract = Contract(name, entry.kind, self._port.position.chart.gate, 12, 188, 2, 3, wanted)
                yield Exhibit(name, self._offering(contracts=(contract,)))
            case News():
                yield Exhibit(name, self._with(headlines=(Headline(name, 5),)))
            case Good() if dealers := in_play(level.dealers):
                yield Exhibit(name, self._offering(deal=Deal(dealers[0].id, name, 3, 28, buying=True)))
            case Sector() if name in level.manifest.sectors:
                there = laden(level, sector=level.manifest.sectors.index(name))
                yield Exhibit(name, there)
                yield Exhibit(
                    f"{name} briefed", changed(level, there, partial(Turn.update, phase=Briefing()))
                )
            case Port() if name in self._berths:
                yield Exhibit(name, self._berths[name])

    def _with(self, **parts: Any) -> Voyage:
        return replace(self._port, position=replace(self._port.position, **parts))

    def _offering(self, **wares: Any) -> Voyage:
        return self._with(harbour=replace(self._port.position.harbour, **wares))

    def _lord(self, lord: Lord) -> Iterator[Exhibit]:
        level, waiting = self._level, self._with(lord=lord.id)
        yield Exhibit(f"{lord.id} briefed", self._with(lord=lord.id, phase=Briefing()))
        yield Exhibit(f"{lord.id} waiting", self._with(lord=lord.id, day=99))
        parley = changed(level, waiting, partial(encounters.begin, encounter=None, safe=False))
        yield from _action_roll(level, f"{lord.id} parley", parley)
        yield from _clash(level, lord.id, changed(level, waiting, partial(showdowns.begin, won_parley=True)))

    def _perk(self, perk: Perk) -> Iterator[Exhibit]:
        level, own = self._level, partial(Turn.update_ship, perks=(perk.id,))
        if perk.price is None:
            yield Exhibit(perk.id, self._with(phase=Promotion((perk.id,))))
        else:
            yield Exhibit(perk.id, self._offering(gear=(perk.id,)))
        yield Exhibit(f"{perk.id} aboard", changed(level, self._port, own), "ship")
        if any(isinstance(effect, Lend | Fitting) for effect in perk.effects):
            owner = changed(level, self._lane, own)
            for encounter in in_play(level.encounters)[:: len(level.encounters) // 3 + 1]:
                voyage = changed(level, owner, partial(encounters.begin, encounter=encounter.id, safe=False))
                yield Exhibit(f"{perk.id} in {encounter.id}", voyage)
                yield Exhibit(f"{perk.id} after a throw", after(level, voyage, Throw()))

    @cached_property
    def _berths(self) -> dict[str, Voyage]:
        """A voyage docked at each port that some map has."""
        level, found = self._level, {}
        for sector, seed in product(range(len(level.manifest.sectors)), range(_MAPS_TRIED)):
            voyage = laden(level, seed, sector)
            for port in voyage.position.chart.stops:
                if port not in found:
                    harbour = voyage.secrets.harbours.get(port, voyage.position.harbour)
                    found[port] = changed(level, voyage, partial(Turn.update, route=(port,), harbour=harbour))
        return found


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
                turn.update_member(profile, pool=(D10,) * dice)

        attacks = (Attack(profile) for profile in Profile)
        yield Exhibit(
            f"{name} against {dice}", after(level, changed(level, voyage, drill), *attacks, Throw(), Mark())
        )
