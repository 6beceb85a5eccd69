"""The words on the ship sheet."""

from pathlib import Path
from typing import NamedTuple

from game.effects.wording import counted, describe_effects, signed
from game.voyage.economy.contracts import describe_terms
from game.voyage.phases import showdowns
from game.voyage.phases.tricks import held_tricks
from game.voyage.view import View


class Item(NamedTuple):
    title: str
    status: str
    text: str
    icon: str | Path = ""
    portrait: Path | None = None
    amiss: bool = False


def _charges(view: View) -> dict[str, str]:
    return {held.owner.id: f"{counted(held.charges, 'charge')} left" for held in held_tricks(view)}


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def crew(view: View) -> list[Item]:
    items, charges = [], _charges(view)
    for profile, member in view.ship.crew.items():
        recruit, health = view.level.recruits[member.recruit], member.health
        status = f"{profile.title()} {member.rating} · health {health.points} of {health.most}"
        facts = (
            "Injured: a die short until treated in port." if member.injured else "",
            describe_effects(recruit.effects, view.level),
            f"({charges[recruit.id]})" if recruit.id in charges else "",
        )
        text = " ".join(filter(None, facts)) or recruit.text
        items.append(Item(recruit.name, status, text, portrait=recruit.art, amiss=member.injured))
    return items


def perks(view: View) -> list[Item]:
    """Tricks first, because their charges are what changes."""
    items, charges = [], _charges(view)
    for perk_id in sorted(view.ship.perks, key=lambda held: held not in charges):
        perk, broken = view.level.perks[perk_id], perk_id in view.ship.broken
        kind = "Gear" if perk.price is not None else "Perk"
        status = "Broken until the next port" if broken else charges.get(perk_id, kind)
        items.append(
            Item(perk.name, status, describe_effects(perk.effects, view.level), perk.art, amiss=broken)
        )
    return items


def to_come(view: View) -> list[Item]:
    """What could fill the empty rows under the perks."""
    items = [Item("Room for gear", "", "Every port’s yard sells some, and it stays for the voyage.", "gear")]
    if goal := view.next_rank_at:
        how = "Each rank brings a perk or a stat point. Encounters, contracts and bounties earn renown."
        items.insert(0, Item("Your next perk", f"At {goal} renown", how, "renown"))
    return items


def papers(view: View) -> list[Item]:
    level, now = view.level, view.position
    items = []
    for contract in view.ship.contracts:
        status = f"{counted(contract.pay, 'coin')}, {contract.renown} renown · by day {contract.due}"
        text = _lines(level.errands[contract.errand].text, describe_terms(contract, level))
        items.append(Item(contract.kind.title(), status, text, contract.kind, amiss=contract.due <= now.day))
    for headline in now.headlines:
        news = level.news[headline.news]
        shifts = [f"{level.goods[good].name} {signed(change)}%" for good, change in news.prices.items()]
        shifts += [f"Pirate risk {signed(news.pirates)}%"] if news.pirates else []
        status = f"News · until day {now.day + headline.until - now.elapsed}"
        items.append(Item(news.title, status, _lines(news.text, ", ".join(shifts)), "news"))
    return items


def lord_terms(view: View) -> str:
    lord, gate = view.lord, view.level.ports[view.chart.gate].name
    escorts = [lord.escorts[index].name for index in showdowns.escort_prices(view)]
    toll = showdowns.toll(view)
    asks = "no toll" if toll is None else f"a toll of {counted(toll, 'coin')}"
    late = counted(view.sector.late_dice, "more die", "more dice")
    return _lines(
        f"Holds the gate at {gate}, and takes {asks}. "
        f"Win {counted(view.sector.wins, 'conflict')} to take the showdown.",
        f"After day {view.deadline}, comes to find you with {late} on every profile.",
        f"Escorts add dice until bought off: {', '.join(escorts)}." if escorts else "",
    )
