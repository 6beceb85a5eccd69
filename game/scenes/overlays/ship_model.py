"""What the ship sheet shows."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.effects.base import describe_effects
from game.scenes.overlays.stats import bent_rule
from game.scenes.parts.port_words import describe_temper, describe_terms
from game.text.catalogue import tr, tr_n
from game.text.terms import listed, signed, term
from game.vocabulary.fields import Profile, Stat
from game.voyage.phases import showdowns
from game.voyage.phases.tricks import held_tricks
from game.voyage.view import View


class Item(NamedTuple):
    """A row of one of the lists."""

    title: str
    status: str
    lines: tuple[str, ...]
    icon: str | Path = ""
    portrait: Path | None = None
    needs_attention: bool = False


class CaptainCard(NamedTuple):
    portrait: Path
    name: str
    stats: Mapping[Stat, int]
    rank: str
    renown: str
    progress: float
    """Towards the next rank, from 0 to 1."""
    rule: str
    hold: str


class LordCard(NamedTuple):
    portrait: Path
    flagship: Path
    name: str
    hail: str
    signature: str
    rule: str
    temper: str
    dice: Mapping[Profile, tuple[str, str]]
    """Yours against theirs, and a tip."""
    terms: tuple[str, ...]


def _charges(view: View) -> dict[str, str]:
    return {
        held.owner.id: tr_n("{n} charge left", "{n} charges left", held.charges) for held in held_tricks(view)
    }


def _lines(*lines: str) -> tuple[str, ...]:
    return tuple(filter(None, lines))


def captain_card(view: View) -> CaptainCard:
    ship, goal = view.ship, view.next_rank_at
    captain, crates = view.level.captains[ship.captain], len(ship.hold) + view.sealed_crates
    if goal:
        renown = tr("{renown} of {goal} renown", renown=ship.renown, goal=goal)
    else:
        renown = tr("{renown} renown", renown=ship.renown)
    return CaptainCard(
        captain.art,
        ship.name,
        ship.stats,
        tr("Rank {rank}", rank=ship.rank),
        renown,
        min(1, ship.renown / goal) if goal else 1,
        bent_rule(captain, view.level),
        tr_n("Hold: {used} of {n} crate", "Hold: {used} of {n} crates", view.capacity, used=crates),
    )


def crew(view: View) -> list[Item]:
    items, charges = [], _charges(view)
    for profile, member in view.ship.crew.items():
        recruit = view.level.recruits[member.recruit]
        status = tr(
            "{profile} {dice} · health {health} of {most}",
            profile=term(profile),
            dice=member.rating,
            health=member.health.points,
            most=member.health.most,
        )
        lines = _lines(
            tr("Injured: a die short until treated in port.") if member.injured else "",
            describe_effects(recruit.effects, view.level),
            charges.get(recruit.id, ""),
        )
        items.append(Item(recruit.name, status, lines or (recruit.text,), "", recruit.art, member.injured))
    return items


def perks(view: View) -> list[Item]:
    """Tricks first, because their charges are what changes."""
    items, charges = [], _charges(view)
    for perk_id in sorted(view.ship.perks, key=lambda held: held not in charges):
        perk, broken = view.level.perks[perk_id], perk_id in view.ship.broken
        kind = tr("Gear") if perk.price is not None else tr("Perk")
        status = tr("Broken until the next port") if broken else charges.get(perk_id, kind)
        effects = describe_effects(perk.effects, view.level)
        items.append(Item(perk.name, status, (effects,), perk.art, needs_attention=broken))
    return items


def vacancies(view: View) -> list[Item]:
    """What could fill the empty rows under the perks."""
    where = tr("Every port’s yard sells some, and it stays for the voyage.")
    gear = Item(tr("Room for gear"), "", (where,), "gear")
    if not (goal := view.next_rank_at):
        return [gear]
    how = tr("Each rank brings a perk or a stat point. Encounters, contracts and bounties earn renown.")
    return [Item(tr("Your next perk"), tr("At {goal} renown", goal=goal), (how,), "renown"), gear]


def contracts_and_news(view: View) -> list[Item]:
    level, now, items = view.level, view.position, []
    for contract in view.ship.contracts:
        status = tr_n(
            "{n} coin, {renown} renown · by day {day}",
            "{n} coins, {renown} renown · by day {day}",
            contract.pay,
            renown=contract.renown,
            day=contract.due,
        )
        lines = level.errands[contract.errand].text, describe_terms(contract, level)
        items.append(Item(term(contract.kind), status, lines, contract.kind, None, contract.due <= now.day))
    for headline in now.headlines:
        news = level.news[headline.news]
        changes = [
            tr("{good} {change}%", good=level.goods[good].name, change=signed(change))
            for good, change in news.prices.items()
        ]
        changes += [tr("Pirate risk {change}%", change=signed(news.pirates))] if news.pirates else []
        status = tr("News · until day {day}", day=now.day + headline.until - now.elapsed)
        items.append(Item(news.title, status, _lines(news.text, listed(changes)), "news"))
    return items


def lord_card(view: View) -> LordCard:
    lord, foe = view.lord, showdowns.sides(view)[1].party
    spare = tr_n("Has {n} pirate die.", "Has {n} pirate dice.", foe.pirate_dice)
    dice = {}
    for profile in Profile:
        counts = {"ours": view.party.dice[profile], "theirs": foe.dice[profile]}
        tip = tr(
            "{profile}\n{theirs} d10, escorts included, to your {ours}. Health {health}.",
            profile=term(profile),
            health=foe.health[profile].most,
            **counts,
        )
        dice[profile] = tr("{ours} to {theirs}", **counts), tip
    return LordCard(
        lord.art,
        lord.ship,
        lord.name,
        tr("“{words}”", words=lord.hail),
        lord.signature,
        describe_effects(lord.effects, view.level),
        " ".join((spare, *describe_temper(lord.temper, view.level))),
        dice,
        _gate_terms(view),
    )


def _gate_terms(view: View) -> tuple[str, ...]:
    gate, toll = view.level.ports[view.chart.gate].name, showdowns.toll(view)
    escorts = listed(view.lord.escorts[index].name for index in showdowns.escort_prices(view))
    return _lines(
        tr("Holds the gate at {port}, and takes no toll.", port=gate)
        if toll is None
        else tr_n(
            "Holds the gate at {port}, and takes a toll of {n} coin.",
            "Holds the gate at {port}, and takes a toll of {n} coins.",
            toll,
            port=gate,
        ),
        tr_n(
            "Win {n} conflict to take the showdown.",
            "Win {n} conflicts to take the showdown.",
            view.sector.wins,
        ),
        tr_n(
            "After day {day}, comes to find you with {n} more die on every profile.",
            "After day {day}, comes to find you with {n} more dice on every profile.",
            view.sector.late_dice,
            day=view.deadline,
        ),
        tr("Escorts add dice until bought off: {escorts}.", escorts=escorts) if escorts else "",
    )
