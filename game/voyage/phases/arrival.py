"""Coming into port: contracts, the fee, news, and any rank that has been earned."""

from game.content.cast import Perk
from game.content.level import in_play
from game.effects.kinds import Bend, Rule, Tariff
from game.effects.triggers import Moment, Trigger
from game.rules.dice import D6
from game.text.message import message
from game.vocabulary.fields import Stat
from game.voyage import builds
from game.voyage.commands import Command, RaiseStat, TakePerk
from game.voyage.dice import rack
from game.voyage.economy import cards, contracts, market
from game.voyage.economy.outcomes import set_off
from game.voyage.events import Arrived
from game.voyage.map.calendar import hear_news
from game.voyage.map.sectors import pass_gate
from game.voyage.state.phases import Docked, Fate, Notes, Promotion
from game.voyage.turn import Turn
from game.voyage.view import View

HIGHEST_STAT = 5
PERKS_OFFERED = 3


def docking_fee(view: View) -> int:
    return view.cost(view.sector.fee, Tariff.FEE)


def dock(turn: Turn) -> None:
    view, trip = turn.view, turn.view.position.trip
    assert trip
    harbours = turn.secrets.harbours | {view.port: view.position.harbour}
    turn.update(
        harbour=harbours.pop(trip.destination), route=(*view.position.route, trip.destination), trip=None
    )
    turn.update_secrets(harbours=harbours)
    turn.events.append(Arrived(trip.destination))
    hear_news(turn, trip.days_flown)
    contracts.settle(turn)
    _open_port(turn, Moment.DOCKED, docking_fee(turn.view))


def enter_sector(turn: Turn) -> None:
    _open_port(turn, Moment.SECTOR_ENTERED, fee=0)


def _open_port(turn: Turn, moment: Moment, fee: int) -> None:
    if Rule.NO_RECHARGE not in Bend.rules(turn.view.effects, turn.view.facts):
        rack.give_back_one_each(turn)
    turn.fit_health()
    set_off(turn, Trigger(moment, turn.view.facts))
    if not market.settle_debt(turn, message("cause.docking_fee"), fee):
        turn.end(Fate.BANKRUPT)
        return
    view = turn.view
    if Rule.SEE_PRICES in Bend.rules(view.effects, view.facts):
        market.learn_prices(turn, list(view.chart.lanes_from(view.port)))
    _promote_or_moor(turn, turn.take_notes())


def _promote_or_moor(turn: Turn, notes: Notes) -> None:
    view = turn.view
    due = view.next_rank_at
    if due is not None and view.ship.renown >= due:
        perks = [
            perk
            for perk in in_play(view.level.perks)
            if perk.price is None and not (perk.reward_only or perk.relic) and perk.tier <= view.sector.tier
            if perk.id not in view.ship.perks
        ]
        turn.update(phase=Promotion(builds.offer(view, perks, PERKS_OFFERED, turn.stream("perks")), notes))
        if promotion_choices(turn.view):
            return
    turn.update(phase=Docked(notes))
    cards.deal_out(turn)


def promotion_choices(view: View) -> list[Command]:
    phase = view.during(Promotion)
    stats = [RaiseStat(stat) for stat in Stat if view.ship.stats[stat] < HIGHEST_STAT and not phase.relics]
    return [*(TakePerk(perk) for perk in phase.perks), *stats]


def promote(turn: Turn, choice: Command) -> None:
    ship, phase = turn.view.ship, turn.view.during(Promotion)
    match choice:
        case TakePerk(perk):
            turn.take_perk(perk)
        case RaiseStat(stat):
            turn.update_ship(stat_dice=ship.stat_dice | {stat: (*ship.stat_dice[stat], D6)})
    if phase.relics:
        pass_gate(turn)
    else:
        turn.update_ship(rank=ship.rank + 1)
        _promote_or_moor(turn, phase.notes)


def relics_to_win(view: View) -> list[Perk]:
    """What this sector's lord may drop. Beyond the last gate there is nothing to use them on."""
    relics = (perk for perk in in_play(view.level.perks) if perk.relic and not view.in_last_sector)
    return [perk for perk in relics if perk.id not in view.ship.perks and perk.tier <= view.sector.tier]


def open_hoard(turn: Turn, *, paid: bool) -> None:
    """A beaten lord offers a choice of relics, and a paid one throws one in. Then comes the gate."""
    view = turn.view
    if relics := relics_to_win(view):
        offered = builds.offer(view, relics, 1 if paid else PERKS_OFFERED, turn.stream("perks"))
        turn.update(phase=Promotion(offered, relics=True, paid=paid))
    else:
        pass_gate(turn)
