"""The situations in which an entry can be tried, each a real voyage stopped just there."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import product

from game.content.cast import Captain, Dealer, Lord, Perk, Pirate, Recruit
from game.content.happenings import ActionRoll, Check, Dilemma, Encounter
from game.content.level import Level, in_play
from game.content.modifiers import Modifier
from game.content.places import Good, Port, Sector
from game.content.weapons import Weapon
from game.drivers.gallery import Gallery
from game.effects.conditions import Occasion
from game.effects.kinds import Lend
from game.preview import outfit
from game.preview.subjects import ENDING, Subject
from game.preview.suiting import Piece, carried, conditions_of, effects_of, occasions_for, profile_for
from game.text.catalogue import tr
from game.vocabulary.fields import Entry, Profile, Stat
from game.voyage.economy.services import recruit_dice
from game.voyage.map.sectors import generate_sector
from game.voyage.phases import arrival, checks, encounters, fights, showdowns
from game.voyage.start import new_voyage
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Briefing, Choosing, Fate, Promotion
from game.voyage.state.position import Voyage
from game.voyage.turn import Turn

_MAPS_TRIED = 100

Step = Callable[[Turn], object]


class NowhereError(Exception):
    """The level has no place where the entry could be shown."""


class Trials:
    def __init__(self, level: Level, subject: Subject) -> None:
        self._level = level
        self._entry = None if subject.kind == ENDING else level.entries()[subject.kind][subject.id]
        self._steps = self._for(self._entry) if self._entry else [partial(Turn.end, fate=Fate(subject.id))]

    def __len__(self) -> int:
        return len(self._steps)

    @property
    def open_ended(self) -> bool:
        """Whether it takes a whole voyage to try."""
        return isinstance(self._entry, Sector | Captain)

    def begin(self, number: int, seed: int) -> Voyage:
        """Raises NowhereError."""
        level, entry = self._level, self._entry
        match entry:
            case Captain():
                turn = Turn(level, new_voyage(level, seed, entry.id))
            case Sector():
                turn = outfit.in_port(level, seed, entry)
            case Port():
                turn = self._on_a_map_with(entry, seed)
            case _:
                turn = outfit.in_port(level, seed, outfit.sectors_for(level, entry)[0])
        self._steps[number](turn)
        return turn.voyage

    def _on_a_map_with(self, port: Port, seed: int) -> Turn:
        level, sector = self._level, outfit.sectors_for(self._level, port)[0]
        for tried in range(seed, seed + _MAPS_TRIED):
            if port.id in generate_sector(level, 0, tried, sector.id).chart.stops:
                return outfit.in_port(level, tried, sector)
        raise NowhereError(tr("is on none of the {n} maps that were tried", n=_MAPS_TRIED))

    def _for(self, entry: Entry) -> list[Step]:
        match entry:
            case Encounter():
                return [partial(_with_cargo_for, entry)]
            case Dilemma():
                return [partial(_dilemma, entry)]
            case Check():
                return [partial(_check, entry)]
            case Lord():
                return [partial(_parley, entry), partial(_showdown, entry)]
            case Pirate():
                return [partial(_fight, entry)]
            case Weapon():
                return [partial(_armed_with, entry)]
            case Dealer():
                return [partial(_deal, entry, buying=buying) for buying in (True, False)]
            case Port():
                return [partial(_dock_at, entry)]
            case Sector() | Captain():
                return [partial(Turn.update, phase=Briefing())]
            case Good() | Perk() | Recruit() | Modifier():
                aboard: list[Step] = [partial(_with, entry, one) for one in occasions_for(entry)]
                return aboard + [partial(_on_offer, entry)] * isinstance(entry, Perk | Recruit)
        return [partial(_as_exhibited, entry)]


def _with_cargo_for(encounter: Encounter, turn: Turn) -> None:
    outfit.load(turn, [encounter.cargo, *outfit.lenders(turn.level, encounter)])
    outfit.set_out(turn)
    encounters.begin(turn, encounter.id, safe=encounter.lose is None)


def _dilemma(dilemma: Dilemma, turn: Turn) -> None:
    outcomes = [option.outcome for option in dilemma.options]
    goods = [dilemma.cargo, *(option.carrying for option in dilemma.options), *(one.good for one in outcomes)]
    outfit.load(turn, [*goods, in_play(turn.level.goods)[0].id], max(2, *(-one.crates for one in outcomes)))
    ship = turn.view.ship
    turn.update_ship(
        coins=max(ship.coins, *(-turn.view.scaled(one.coins) for one in outcomes)),
        pirate_dice=max(ship.pirate_dice, *(-one.pirate_dice for one in outcomes)),
    )
    outfit.set_out(turn)
    turn.update(phase=Choosing(dilemma.id))


def _check(check: Check, turn: Turn) -> None:
    outfit.match_crew(turn, {check.profile: 2 * check.needs})
    outfit.set_out(turn)
    checks.begin(turn, check)


def _fight(pirate: Pirate, turn: Turn, profile: Profile | None = None) -> None:
    outfit.match_crew(turn, pirate.dice.by_profile())
    outfit.set_out(turn)
    fights.begin(turn, pirate, profile)


def _parley(lord: Lord, turn: Turn) -> None:
    outfit.load(turn, outfit.lenders(turn.level, lord.parley))
    _at_the_gate(lord, turn)
    encounters.begin(turn, None, safe=False)


def _showdown(lord: Lord, turn: Turn) -> None:
    _at_the_gate(lord, turn)
    showdowns.begin(turn, won_parley=True)


def _at_the_gate(lord: Lord, turn: Turn) -> None:
    turn.update(lord=lord.id)
    outfit.match_crew(turn, {profile: dice + 1 for profile, dice in lord.dice.by_profile().items()})


def _armed_with(weapon: Weapon, turn: Turn) -> None:
    for pirate in reversed(in_play(turn.level.pirates)):
        if weapon.id in pirate.weapons:
            return _fight(pirate, turn)
    for lord in reversed(in_play(turn.level.lords)):
        second = lord.second_form.stations if lord.second_form else {}
        if weapon.id in (*lord.weapons, *lord.stations.values(), *second.values()):
            return _showdown(lord, turn)
    raise NowhereError(tr("is carried by no pirate or lord"))


def _deal(dealer: Dealer, turn: Turn, *, buying: bool) -> None:
    good = in_play(turn.level.goods)[0]
    outfit.load(turn, [] if buying else [good.id])
    turn.update_harbour(deal=Deal(dealer.id, good.id, 2, good.price, buying=buying))


def _dock_at(port: Port, turn: Turn) -> None:
    harbours = turn.secrets.harbours | {turn.view.port: turn.view.position.harbour}
    turn.update(route=(port.id,), harbour=harbours.pop(port.id))
    turn.update_secrets(harbours=harbours)
    outfit.load(turn, port.wants)
    arrival.enter_sector(turn)


def _on_offer(piece: Entry, turn: Turn) -> None:
    if isinstance(piece, Perk):
        turn.update_ship(perks=tuple(perk for perk in turn.view.ship.perks if perk != piece.id))
    price = getattr(piece, "price", None)
    turn.earn(turn.view.scaled(price or 0))
    if isinstance(piece, Recruit):
        turn.update_harbour(recruits=(piece.id,))
    elif price is None:
        turn.update(phase=Promotion((piece.id,)))
    else:
        turn.update_harbour(gear=(piece.id,))


def _as_exhibited(entry: Entry, turn: Turn) -> None:
    voyage = next(Gallery(turn.level).exhibits_of(entry)).voyage
    turn.view, turn.secrets = turn.view.at(voyage.position), voyage.secrets


def _with(piece: Piece, occasion: Occasion | None, turn: Turn) -> None:
    """With the piece aboard. No occasion means a port."""
    level, view = turn.level, turn.view
    if goods := carried(piece):
        outfit.load(turn, goods, 3)
    match piece:
        case Perk() if piece.id not in view.ship.perks:
            turn.take_perk(piece.id)
        case Recruit():
            turn.update_member(piece.profile, recruit=piece.id, pool=piece.pool(recruit_dice(view, piece.id)))
        case Modifier() if piece.id != view.sector.rule:
            turn.update(charter=replace(view.position.charter, oddities=(piece.id,)))
    turn.fit_health()
    chance = turn.stream("preview")
    fitting_checks = [
        one for one in in_play(level.checks) if one.profile == getattr(piece, "profile", one.profile)
    ]
    match occasion:
        case None:
            arrival.enter_sector(turn)
        case Occasion.ENCOUNTER:
            _encounter_for(piece, turn)
        case Occasion.CHECK if fitting_checks:
            _check(min(chance.some(fitting_checks, 3), key=lambda check: check.needs), turn)
        case Occasion.FIGHT if pirates := level.pirates_of(view.sector):
            _fight(chance.pick(pirates), turn, profile_for(piece))
        case Occasion.HAGGLE if dealers := in_play(level.dealers):
            _deal(chance.pick(dealers), turn, buying=False)
        case _:
            _showdown(view.lord, turn)


def _encounter_for(piece: Piece, turn: Turn) -> None:
    """One of those that suit it best, on the approach that does."""
    level = turn.level
    lending: Iterable[Good | Lend] = [
        one for one in (piece, *effects_of(piece)) if isinstance(one, Good | Lend)
    ]
    tags = {tag for one in lending for tag in one.tags}
    conditions = conditions_of(piece)

    def suits(card: ActionRoll, stat: Stat) -> tuple[bool, ...]:
        return (
            not tags.isdisjoint(card.approach(stat).tags),
            any(when.stat is stat for when in conditions),
            any(when.hazard and when.hazard == getattr(card, "hazard", None) for when in conditions),
            card.twist is None,
            getattr(card, "tier", 1) <= turn.view.sector.tier,
        )

    cards: list[ActionRoll] = [*in_play(level.encounters)]
    ways = [*product(cards or [turn.view.lord.parley], Stat)]
    best = max(suits(*way) for way in ways)
    card, stat = turn.stream("preview").pick([way for way in ways if suits(*way) == best])
    if not isinstance(piece, Good):
        outfit.load(turn, [*carried(piece), *outfit.lenders(level, card)])
    if isinstance(card, Encounter):
        outfit.set_out(turn)
        encounters.begin(turn, card.id, safe=card.lose is None)
    else:
        encounters.begin(turn, None, safe=False)
    if any(best[:2]):
        turn.update_phase(stat=stat)
