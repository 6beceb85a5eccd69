"""What each of the port's cards says: gear, recruits, contracts, a stamp and the dealer's deal."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.content.families import Family
from game.effects.base import BaseEffect, describe_effects
from game.effects.kinds import Fitting
from game.effects.stamps import stamp_name, stamp_rule
from game.effects.table import PoolDie, Source
from game.engagement import forecast, passes
from game.engagement.pools import pools
from game.rules.dice import Stamp
from game.scenes.combat.matchups import pools_words
from game.scenes.combat.stage.score import split_words
from game.scenes.parts.families import family_lines
from game.scenes.parts.port_words import describe_temper, describe_terms
from game.scenes.port.prices import describe_quote
from game.scenes.table.looks import describe_stamps
from game.text.catalogue import tr, tr_n
from game.text.terms import signed, term
from game.ui import widgets
from game.vocabulary.fields import Profile
from game.voyage.commands import Purchase, Service, Sign, TakeDeal
from game.voyage.economy import contracts, market, services, stamping
from game.voyage.map import sales, timetable
from game.voyage.phases import clashes, haggles
from game.voyage.state.harbour import Deal
from game.voyage.state.ship import Contract
from game.voyage.view import View

STAMP = "stamp card"
_MOST_RULES = 2
"""With more gear and recruits than this to read, the stamp leaves its rule to its tip."""


class Haggling(NamedTuple):
    chance: str
    tip: str


class Card(NamedTuple):
    key: Purchase | Sign | TakeDeal | str
    """Its command, or `STAMP`, which leads to a choice of them."""
    art: str | Path
    name: str
    lines: tuple[str, ...]
    """The first that fits is shown."""
    coins: str
    tip: str
    pays: bool = False
    portrait: bool = False
    families: tuple[Family, ...] = ()
    die: PoolDie | None = None
    role: str = ""
    """A recruit's post and dice."""
    good: str | None = None
    port: str | None = None
    """Where a contract leads."""
    haggling: Haggling | None = None
    stamp: Stamp | None = None
    taken: bool = False


def dealt(view: View, before: list[Card]) -> list[Card]:
    """A card that has been taken keeps its place, so that nothing moves under the pointer."""
    harbour = view.position.harbour
    offers = services.offers(view)
    now = [
        *(_gear(view, offer) for offer in offers if offer.command.service is Service.GEAR),
        *([_stamp(view, harbour.stamp)] if harbour.stamp else []),
        *(_recruit(view, offer) for offer in offers if offer.command.service is Service.RECRUIT),
        *(_contract(view, contract) for contract in harbour.contracts),
        *([_deal(view, harbour.deal)] if harbour.deal else []),
    ]
    row = list(({c.key: c._replace(taken=True) for c in before} | {c.key: c for c in now}).values())
    if sum(bool(card.lines) and isinstance(card.key, Purchase) for card in row) <= _MOST_RULES:
        return row
    return [card._replace(lines=card.lines[-1:]) if card.stamp else card for card in row]


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _kin(view: View, families: tuple[Family, ...]) -> str:
    return _lines(*(line for family in families for line in family_lines(view, family)))


def _starts(view: View, effects: Sequence[BaseEffect]) -> list[str]:
    """Ever shorter beginnings of the rule, for a card that has no room for all of it."""
    starts = [describe_effects(effects[:count], view) for count in range(len(effects) - 1, 0, -1)]
    starts += [effect.clause(view) for effect in effects[:1]]
    return starts + [tr(effect.rules.label) for effect in effects if isinstance(effect, Fitting)][:1]


def _tellings(view: View, effects: Sequence[BaseEffect]) -> list[str]:
    """What is left out is marked, so that a price or a catch in the tip is looked for."""
    starts = (tr("{start} …", start=start) for start in _starts(view, effects))
    return [describe_effects(effects, view), *starts]


def _gear(view: View, offer: services.Offer) -> Card:
    perk = view.level.perks[offer.command.item]
    families, rule = (
        tuple(view.level.families[f] for f in perk.families),
        describe_effects(perk.effects, view),
    )
    fitting = next((effect for effect in perk.effects if isinstance(effect, Fitting)), None)
    lines = [*_tellings(view, perk.effects), perk.text]
    no_room = fitting and len(view.rack) >= view.rack_places
    full = tr("The rack is full: a fitting would have to go.") if no_room else ""
    markup = tr("Each piece of gear aboard makes the next dearer.") if view.level.economy.gear_markup else ""
    tip = _lines(perk.name, rule, _kin(view, families), full, markup, perk.text)
    return Card(offer.command, perk.art, perk.name, tuple(lines), str(offer.price), tip, families=families)


def _recruit(view: View, offer: services.Offer) -> Card:
    recruit = view.level.recruits[offer.command.item]
    families, die = tuple(view.level.families[f] for f in recruit.families), recruit.pool(1)[0]
    member, role = view.ship.crew[recruit.profile], term(recruit.profile)
    dice, leaving = services.recruit_dice(view, recruit.id), view.level.recruits[member.recruit].name
    tip = _lines(
        recruit.name,
        tr(
            "{role} {dice}, in place of {name}, who has {now}.",
            role=role,
            dice=dice,
            name=leaving,
            now=member.dice,
        ),
        describe_effects(recruit.effects, view),
        *describe_stamps(die),
        _kin(view, families),
        recruit.text,
    )
    line = tr("{role} {dice} ({change})", role=role, dice=dice, change=signed(dice - member.dice))
    lines = (*_tellings(view, recruit.effects), "…") if recruit.effects else ()
    card = Card(offer.command, recruit.art, recruit.name, lines, str(offer.price), tip, portrait=True)
    return card._replace(families=families, die=PoolDie(Source.CREW, die), role=line)


def _stamp(view: View, stamp: Stamp) -> Card:
    name, rule = tr("{stamp} stamp", stamp=stamp_name(stamp)), stamp_rule(stamp)
    tip = _lines(name, rule, tr("It goes on a face of your choice, for the rest of the voyage."))
    lines = rule, tr("For a face of your choice.")
    return Card(STAMP, "", name, lines, str(stamping.price(view, stamp)), tip, stamp=stamp)


def describe_contract(view: View, contract: Contract) -> str:
    level, days = view.level, timetable.days_from(view.chart, view.port)[contract.port]
    short = contract.good and view.cargo[contract.good] < contract.crates
    maker = sales.nearest_maker(view, contract.good) if contract.good and short else None
    late = timetable.day_at_gate(view, contract.port) > view.deadline
    return _lines(
        term(contract.kind),
        describe_terms(contract, level),
        tr("The crates are sold at {port}.", port=level.ports[maker].name) if maker else "",
        tr_n("{n} day away, due by day {due}.", "{n} days away, due by day {due}.", days, due=contract.due),
        tr("Too far: you would be late at the gate.") if late else "",
        tr(
            "Pays {coins} coins and {renown} renown. Failing it costs {loss} renown.",
            coins=contract.pay,
            renown=contract.renown,
            loss=-contracts.FAILURE.renown,
        ),
        level.errands[contract.errand].text,
    )


def _contract(view: View, contract: Contract) -> Card:
    port, due = view.level.ports[contract.port].name, contract.due
    if contract.good:
        good = view.level.goods[contract.good].name
        line = tr("{crates} × {good} by day {due}", crates=contract.crates, good=good, due=due)
    elif contract.space:
        line = tr_n("{n} crate by day {due}", "{n} crates by day {due}", contract.space, due=due)
    else:
        line = tr("{kind} by day {due}", kind=term(contract.kind), due=due)
    name, tip = tr("To {port}", port=port), describe_contract(view, contract)
    card = Card(
        Sign(contract.errand), contract.kind.value, name, (line,), signed(contract.pay), tip, pays=True
    )
    return card._replace(port=contract.port)


def _deal(view: View, deal: Deal) -> Card:
    dealer, sides = view.level.dealers[deal.dealer], haggles.sides(view, deal)
    each, best, worst, triumph, rout = (
        haggles.price(view, deal, margin)
        for margin in (
            0,
            *(way * most for most in (haggles.WIDEST_MARGIN, haggles.ESCALATED_MARGIN) for way in (1, -1)),
        )
    )
    terms = {"crates": deal.crates, "good": view.level.goods[deal.good].name, "price": each}
    if deal.buying:
        near = [(port, quote) for port, _, quote in sales.markets(view, deal.good)]
        port, quote = near[0] if near else market.best_elsewhere(view, deal.good)
        offer, worth = (
            tr("Sells {crates} × {good} at {price}", **terms),
            describe_quote(view.level.ports[port].name, quote),
        )
    else:
        offer = tr("Buys {crates} × {good} at {price}", **terms)
        worth = tr("The market pays {price}, and less for each.", price=market.bid(view, deal.good))
    opening = passes.declare(clashes.opening(dealer, sides, Profile.TRADER, 0), 0, clashes.stake(view))
    odds = [float(part) for part in forecast.this_pass(opening, sides)]
    haggling = _lines(
        tr(
            "Haggle\nIt commits you to the deal, at {best} at best and {worst} at worst.",
            best=best,
            worst=worst,
        ),
        tr("Fought to a knock-out, it ends at {best} or {worst}.", best=triumph, worst=rout),
        split_words(odds),
        pools_words(view, pools(opening, sides)),
        describe_temper(dealer.temper, view.level)[2],
    )
    total = each * deal.crates
    return Card(
        TakeDeal(),
        dealer.art,
        dealer.name,
        (offer,),
        str(total) if deal.buying else signed(total),
        _lines(dealer.name, offer, worth, dealer.hail),
        pays=not deal.buying,
        portrait=True,
        good=deal.good,
        haggling=Haggling(widgets.percent(odds[0]), haggling),
    )
