"""What the ship sheet shows."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.content.cast import Perk, Recruit
from game.effects.base import describe_effects
from game.effects.kinds import Grow
from game.effects.moves import Move
from game.effects.triggers import Triggered
from game.engagement.hand.sockets import Socket
from game.scenes.overlays.goods import die_rules, painted
from game.scenes.overlays.stats import bent_rule
from game.scenes.parts.families import family_tally
from game.scenes.parts.hull import Plate, plate_of
from game.scenes.parts.port_words import describe_temper, describe_terms
from game.text.catalogue import tr, tr_n
from game.text.terms import listed, signed, term
from game.ui import theme
from game.ui.dice import Die
from game.vocabulary.fields import Profile, Stat
from game.voyage import builds
from game.voyage.dice import cargo, rack
from game.voyage.phases import showdowns
from game.voyage.view import View


class Item(NamedTuple):
    """A row of one of the lists."""

    title: str
    status: str
    lines: tuple[str, ...]
    icon: str | Path = ""
    portrait: Path | None = None
    needs_attention: bool = False
    die: Die | None = None
    plate: Plate | None = None
    group: str = ""
    """The heading that it stands under."""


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
    dice: Mapping[Profile, tuple[str, str, str]]
    """Yours against theirs, the station’s weapons, and a tip."""
    terms: tuple[str, ...]


def _state(socket: Socket) -> str:
    if socket.kept:
        return tr("Keeps a {face} for a d{sides}", sides=socket.kept[0], face=socket.kept[1])
    if socket.fitting and socket.move is Move.GAUGE:
        return tr("Fed {level} of {holds}", level=socket.level, holds=socket.fitting.holds)
    if socket.fitting and socket.fitting.each_throw:
        return tr("Once every throw")
    return tr_n("{uses} of {n} use", "{uses} of {n} uses", socket.most_uses, uses=socket.uses)


def _fittings(view: View) -> dict[str, str]:
    return {socket.owner.id: _state(socket) for socket in rack.sockets(view) if socket.owner}


def _progress(view: View, piece: Perk | Recruit) -> list[str]:
    """How far it has grown, and counted towards its next turn."""
    ship, told = view.ship, []
    for effect in piece.effects:
        if isinstance(effect, Grow):
            told.append(tr("Grown {steps} of {most}", steps=ship.growth.get(piece.id, 0), most=effect.most))
        if isinstance(effect, Triggered) and effect.every > 1:
            told.append(
                tr("Counted {count} of {every}", count=ship.ticks.get(piece.id, 0), every=effect.every)
            )
    return told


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
        view.captain_name,
        ship.stats,
        tr("Rank {rank}", rank=ship.rank),
        renown,
        min(1, ship.renown / goal) if goal else 1,
        bent_rule(captain, view.level),
        tr_n("Hold: {used} of {n} crate", "Hold: {used} of {n} crates", view.capacity, used=crates),
    )


def crew(view: View) -> list[Item]:
    items, fittings = [], _fittings(view)
    for profile, member in view.ship.crew.items():
        recruit = view.grown(view.level.recruits[member.recruit])
        status = tr(
            "{profile} {dice} · health {health} of {most}",
            profile=term(profile),
            dice=member.rating,
            health=member.health.points,
            most=member.health.most,
        )
        lines = _lines(
            tr("Injured: a die short until treated in port.") if member.injured else "",
            describe_effects(recruit.effects, view),
            " · ".join(_lines(fittings.get(recruit.id, ""), *_progress(view, recruit))),
        )
        items.append(Item(recruit.name, status, lines or (recruit.text,), "", recruit.art, member.injured))
    return items


def perks(view: View) -> list[Item]:
    """Family by family, with those of the crew who belong to one."""
    items, fittings, counts = _knacks(view), _fittings(view), view.family_counts
    for piece in map(view.grown, builds.by_family(view)):
        if isinstance(piece, Recruit) and not piece.families:
            continue
        status = " · ".join(_lines(fittings.get(piece.id, ""), *_progress(view, piece))) or _kind_of(piece)
        group = tr("Odds and ends") if counts else ""
        if family := next((name for name, _ in counts.most_common() if name in piece.families), None):
            group = family_tally(view, view.level.families[family])
        plate = plate_of(view.level, piece, view.ship.growth.get(piece.id, 0))
        lines = (describe_effects(piece.effects, view),)
        items.append(Item(piece.name, status, lines, plate=plate, group=group))
    return items


def _knacks(view: View) -> list[Item]:
    """The one that the ship has, and the next."""
    if not (family := view.leading_family):
        return []
    count, rows = view.family_counts[family.id], []
    if view.knack:
        rows.append((view.level.modifiers[view.knack], tr("Knack"), False))
    if goal := family.next_goal(count):
        status = tr_n("Knack, in {n} more piece", "Knack, in {n} more pieces", goal - count)
        rows.append((view.level.modifiers[family.knacks[goal]], status, True))
    group = family_tally(view, family)
    return [
        Item(knack.name, status, (knack.describe(view),), knack.art, None, to_come, group=group)
        for knack, status, to_come in rows
    ]


def _kind_of(piece: Perk | Recruit) -> str:
    if isinstance(piece, Recruit):
        return tr("Crew")
    return tr("Relic") if piece.relic else tr("Perk") if piece.price is None else tr("Gear")


def goods(view: View) -> list[Item]:
    items = []
    for good_id, crates in view.cargo.items():
        good, die = view.level.goods[good_id], cargo.die_of(view, good_id)
        status = tr_n(
            "{n} crate · burns for {profile}",
            "{n} crates · burns for {profile}",
            crates,
            profile=term(good.burns_for),
        )
        lines = tuple(die_rules(view.level, good_id, die))
        items.append(Item(good.name, status, lines, good.art, die=painted(die, theme.rgb(good.colour))))
    return items


def vacancies(view: View) -> list[Item]:
    """What could fill the empty rows under the perks."""
    items, free = [], view.rack_places - len(view.rack)
    if free > 0:
        status = tr_n("{n} place free", "{n} places free", free)
        items.append(
            Item(tr("Room in the rack"), status, (tr("Ports sell fittings, and ranks bring them."),), "rack")
        )
    if goal := view.next_rank_at:
        how = tr("Each rank brings a perk or a stat point. Encounters, contracts and bounties earn renown.")
        items.append(Item(tr("Your next perk"), tr("At {goal} renown", goal=goal), (how,), "renown"))
    return items


def papers(view: View) -> list[Item]:
    """Contracts, news and the rules in force."""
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
    for rule in reversed(view.modifiers):
        items.append(
            Item(rule.name, "", (rule.text, rule.describe(view)), rule.art, group=tr("Rules in force"))
        )
    return items


def lord_card(view: View) -> LordCard:
    lord, foe_side = view.lord, showdowns.sides(view)[1]
    foe = foe_side.party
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
        weapons = [mount.weapon for mount in foe_side.armed(profile)]
        rules = (tr("{name}: {rule}", name=weapon.name, rule=weapon.describe(view)) for weapon in weapons)
        armed = listed(weapon.name for weapon in weapons)
        dice[profile] = tr("{ours} to {theirs}", **counts), armed, "\n".join((tip, *rules))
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
            "{n} knock-out takes the showdown.",
            "{n} knock-outs take the showdown.",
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
