"""A port's business besides its market: a few cards, drawn on docking from what this ship could take up."""

from collections.abc import Callable

from game.content.level import in_play
from game.effects.kinds import Tariff
from game.rules.chance import Stream
from game.rules.scaling import percent
from game.voyage import builds
from game.voyage.economy import contracts, market, services, stamping
from game.voyage.state.harbour import Deal
from game.voyage.turn import Turn
from game.voyage.view import View

CARDS = 4
_REMEMBERED = 10

_DEAL_CRATES = (2, 4)
_DEALER_ASKS = 70
_DEALER_PAYS = 110
"""In percent of the good's own price, and of the port's."""
_HAGGLING_ROOM = 130
"""A buyer must be able to pay this much of the asking price, in case a haggle goes badly."""


def deal_out(turn: Turn) -> None:
    """Whatever is offered could be paid for by selling the hold."""
    view, chance = turn.view, turn.stream("cards")
    level, ship, tier = view.level, view.ship, view.sector.tier
    means = ship.coins + market.sale_value(view)
    gear = [
        perk
        for perk in in_play(level.perks)
        if perk.price is not None and not (perk.reward_only or perk.relic) and perk.tier <= tier
        if perk.id not in ship.perks
        and view.cost(perk.price, Tariff.YARD, services.gear_scale(view)) <= means
    ]
    recruits = [
        recruit
        for recruit in in_play(level.recruits)
        if recruit.price is not None and recruit.id != ship.crew[recruit.profile].recruit
        if view.cost(recruit.price, Tariff.TAVERN, view.sector.stakes) <= means
        if services.recruit_dice(view, recruit.id) >= ship.crew[recruit.profile].dice
    ]
    stamps = [stamp for stamp in level.economy.stamps if stamping.price(view, stamp) <= means]
    deal = _deal(view, chance)
    found = {
        "gear": builds.offer(view, _rested(turn, gear), 2, chance),
        "recruits": builds.offer(view, _rested(turn, recruits), 1, chance),
        "contracts": contracts.drafts(view, chance),
        "stamp": chance.some(stamps, 1),
    }
    # A dealer and the first piece of gear always have a card. The rest take their chance.
    sure = ["gear"] * bool(found["gear"])
    others = [kind for kind, cards in found.items() for _ in cards[kind == "gear" :]]
    shown = sure + chance.some(others, CARDS - len(sure) - bool(deal))
    turn.update_harbour(
        deal=deal,
        stamp=found["stamp"][0] if "stamp" in shown else None,
        **{kind: tuple(found[kind][: shown.count(kind)]) for kind in ("gear", "recruits", "contracts")},
    )
    harbour = turn.view.position.harbour
    turn.update_secrets(dealt=(*turn.secrets.dealt, *harbour.gear, *harbour.recruits)[-_REMEMBERED:])


def _rested(turn: Turn, stock: list[builds.P]) -> list[builds.P]:
    """Those not dealt lately, if there are any, so that one port does not repeat the last."""
    return [piece for piece in stock if piece.id not in turn.secrets.dealt] or stock


def _deal(view: View, chance: Stream) -> Deal | None:
    """The port's dealer buys a stack that is aboard, or sells what there is room and money for."""
    dealer = view.position.harbour.dealer
    if dealer is None:
        return None
    kinds: list[Callable[[View, str, Stream], Deal | None]] = [_sale, _purchase]
    return next((deal for kind in chance.some(kinds, 2) if (deal := kind(view, dealer, chance))), None)


def _sale(view: View, dealer: str, chance: Stream) -> Deal | None:
    made = view.chart.stops[view.port].makes
    stacks = [good for good, crates in view.cargo.items() if crates >= _DEAL_CRATES[0] and good not in made]
    if not stacks:
        return None
    good = chance.pick(stacks)
    price = max(1, percent(market.bid(view, good), _DEALER_PAYS))
    return Deal(dealer, good, min(_DEAL_CRATES[1], view.cargo[good]), price, buying=False)


def _purchase(view: View, dealer: str, chance: Stream) -> Deal | None:
    stop = view.chart.stops[view.port]
    imports = [good for good in in_play(view.level.goods) if good.id not in (*stop.makes, *stop.wants)]
    if not imports:
        return None
    good = chance.pick(imports)
    price = max(1, percent(good.price, view.sector.prices, _DEALER_ASKS))
    crates = min(_DEAL_CRATES[1], view.space, view.ship.coins // (1 + percent(price, _HAGGLING_ROOM)))
    return Deal(dealer, good.id, crates, price, buying=True) if crates >= _DEAL_CRATES[0] else None
