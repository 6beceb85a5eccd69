"""A voyage for every piece of a level's content, each stopped where that piece is on screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import product
from typing import Any

from game.content.cast import Captain, Dealer, Lord, Perk, Pirate, Recruit
from game.content.happenings import Check, Dilemma, Encounter
from game.content.level import Level, in_play
from game.content.modifiers import Modifier
from game.content.places import Errand, Good, News, Port, Sector
from game.drivers.poses import Exhibit, action_roll, after, changed, clash
from game.effects.kinds import Fitting, Lend
from game.rules.dice import Stamp
from game.vocabulary.fields import ContractKind, Entry
from game.voyage.commands import Choose, Mark, Proceed, Throw
from game.voyage.economy import market
from game.voyage.phases import checks, encounters, fights, haggles, showdowns
from game.voyage.start import new_voyage
from game.voyage.state.harbour import Deal, Harbour
from game.voyage.state.phases import Briefing, Choosing, Crossroads, Docked, Fate, Promotion
from game.voyage.state.position import Charter, Headline, Trip, Voyage
from game.voyage.state.ship import Contract
from game.voyage.turn import Turn
from game.voyage.view import RACK_PLACES, View

_RICH = 1888
_MAPS_TRIED = 60


def laden(level: Level, seed: int = 1, sector: str | None = None) -> Voyage:
    """In port with one of every good and a long purse, which is when screens are fullest."""

    def load(turn: Turn) -> None:
        turn.update(phase=Docked())  # A primer sector opens on an encounter.
        turn.update_ship(coins=_RICH, hold=(), extensions=4)
        for good in in_play(level.goods)[: turn.view.capacity]:
            market.stow(turn, good.id, 1, good.price)

    voyage = new_voyage(level, seed, level.roster[0].id, charter=Charter(start=sector))
    return changed(level, after(level, voyage, Proceed()), load)


def under_way(level: Level, voyage: Voyage) -> Voyage:
    view = View(level, voyage.position)
    trip = Trip(next(iter(view.chart.lanes_from(view.port))))
    return changed(level, voyage, lambda turn: turn.update(trip=trip))


class Gallery:
    def __init__(self, level: Level) -> None:
        self._level = level
        stages = map(level.sectors_at, range(len(level.manifest.sectors)))
        self._sectors = [sector.id for stage in stages for sector in stage]
        self._port = laden(level, sector=level.manifest.sectors[-1])
        fittings = [perk.id for perk in in_play(level.perks) if _is_fitting(perk)]
        self._full_rack = tuple(fittings[: RACK_PLACES + 1])
        self._racked = changed(level, self._port, partial(Turn.update_ship, perks=self._full_rack))
        self._lane = under_way(level, self._racked)

    def exhibits_of(self, entry: Entry) -> Iterator[Exhibit]:
        """The screens that show it, with as little as can be of the level's other content."""
        level, name = self._level, entry.id
        match entry:
            case Encounter():
                begin = partial(encounters.begin, encounter=name, safe=entry.lose is None)
                yield from action_roll(level, name, changed(level, self._lane, begin))
            case Dilemma():
                asked = changed(level, self._lane, partial(Turn.update, phase=Choosing(name)))
                yield Exhibit(name, asked)
                yield Exhibit(
                    f"{name} with nothing", changed(level, asked, partial(Turn.update_ship, coins=0, hold=()))
                )
                for number in range(len(entry.options)):
                    yield Exhibit(f"{name} option {number + 1}", after(level, asked, Choose(number)))
            case Modifier():
                yield Exhibit(name, self._with(charter=Charter(oddities=(name,))), "ship")
            case Check():
                yield from clash(level, name, changed(level, self._lane, partial(checks.begin, check=entry)))
            case Lord():
                yield from self._lord(entry)
            case Pirate():
                yield from clash(level, name, changed(level, self._lane, partial(fights.begin, pirate=entry)))
            case Dealer():
                for buying in (True, False):
                    offer = self._offering(deal=Deal(name, in_play(level.goods)[0].id, 3, 28, buying=buying))
                    yield Exhibit(name, offer)
                    yield from clash(level, name, changed(level, offer, haggles.begin))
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
            case Good():
                yield from self._good(entry)
            case Sector() if name in self._sectors:
                there = laden(level, sector=name)
                ways = tuple(
                    (name, lord.id) for lord in level.lords_of(entry)[:1] + level.lords_of(entry)[-1:]
                )
                yield Exhibit(f"{name} ahead", self._with(phase=Crossroads(ways)))
                yield Exhibit(name, there)
                yield Exhibit(
                    f"{name} briefed", changed(level, there, partial(Turn.update, phase=Briefing()))
                )
            case Port() if name in self._berths:
                yield Exhibit(name, self._berths[name])

    def endings(self, fate: Fate) -> Iterator[Exhibit]:
        """With the longest names that its words could be given, and dice to look back on."""
        level = self._level
        captain = max((captain.name for captain in level.roster), key=len)
        lord = max(in_play(level.lords), key=lambda lord: len(lord.name))
        port = max(self._port.position.chart.stops, key=lambda port: len(level.ports[port].name))
        parley = changed(level, self._racked, partial(encounters.begin, encounter=None, safe=True))

        def end(turn: Turn) -> None:
            turn.update(lord=lord.id, route=(port,))
            turn.update_ship(name=captain)
            turn.end(fate)

        yield Exhibit(fate, changed(level, after(level, parley, Throw(), Mark()), end))

    def _with(self, **parts: Any) -> Voyage:
        return replace(self._port, position=replace(self._port.position, **parts))

    def _offering(self, **wares: Any) -> Voyage:
        """With no other card than a stamp, which leads to every die aboard."""
        harbour = self._port.position.harbour
        return self._with(
            harbour=replace(Harbour(harbour.prices, harbour.drills, stamp=Stamp.SPARK), **wares)
        )

    def _good(self, good: Good) -> Iterator[Exhibit]:
        def stow(turn: Turn) -> None:
            turn.update_ship(hold=())
            market.stow(turn, good.id, 3, good.price)

        yield Exhibit(f"{good.id} aboard", changed(self._level, self._port, stow), "ship")
        for dealer in in_play(self._level.dealers)[:1]:
            yield Exhibit(good.id, self._offering(deal=Deal(dealer.id, good.id, 3, 28, buying=True)))

    def _lord(self, lord: Lord) -> Iterator[Exhibit]:
        level, waiting = self._level, changed(self._level, self._racked, partial(Turn.update, lord=lord.id))
        yield Exhibit(f"{lord.id} briefed", self._with(lord=lord.id, phase=Briefing()))
        yield Exhibit(f"{lord.id} waiting", self._with(lord=lord.id, day=99))
        parley = changed(level, waiting, partial(encounters.begin, encounter=None, safe=False))
        yield from action_roll(level, f"{lord.id} parley", parley)
        yield from clash(level, lord.id, changed(level, waiting, partial(showdowns.begin, won_parley=True)))

    def _perk(self, perk: Perk) -> Iterator[Exhibit]:
        level, own = self._level, partial(Turn.update_ship, perks=(perk.id,))
        if perk.price is None:
            yield Exhibit(perk.id, self._with(phase=Promotion((perk.id,))))
        else:
            yield Exhibit(perk.id, self._offering(gear=(perk.id,), stamp=None))
        yield Exhibit(f"{perk.id} aboard", changed(level, self._port, own), "ship")
        if _is_fitting(perk):
            rack = (*(other for other in self._full_rack[1:] if other != perk.id), perk.id)
            overfull = partial(Turn.update_ship, perks=rack, to_scrap=1)
            yield Exhibit(f"{perk.id} in a full rack", changed(level, self._port, overfull))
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
        for sector, seed in product(self._sectors, range(_MAPS_TRIED)):
            voyage = laden(level, seed, sector)
            for port in voyage.position.chart.stops:
                if port not in found:
                    harbour = voyage.secrets.harbours.get(port, voyage.position.harbour)
                    found[port] = changed(level, voyage, partial(Turn.update, route=(port,), harbour=harbour))
        return found


def _is_fitting(perk: Perk) -> bool:
    return any(isinstance(effect, Fitting) for effect in perk.effects)
