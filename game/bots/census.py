"""A watcher for the simulator that counts what happens in a voyage, and how long a person would take."""

from collections import Counter

from game.bots.choices import choice_in
from game.effects.table import Source
from game.rules.dice import Stamp
from game.vocabulary.fields import Profile
from game.voyage import commands, engine, events, summary
from game.voyage.commands import Command
from game.voyage.phases.approaches import Approaches
from game.voyage.state.phases import Briefing, Docked, Encountering, Ended, Fighting, Promotion, Showdown
from game.voyage.view import View

SECONDS = {
    "briefing": 15,
    "port": 16,
    "crate": 0.5,
    "purchase": 4,
    "promotion": 12,
    "encounter": 9,
    "dilemma": 9,
    "check": 6,
    "pirate": 6,
    "dealer": 4,
    "action roll": 6,
    "pass": 6,
    "press": 1,
    "move": 3,
    "decision": 3,
    "result": 3,
}
"""What each thing is taken to cost a player who knows the game: reading, deciding and watching."""

_ACTS: dict[type, str] = {
    commands.Buy: "crate",
    commands.Sell: "crate",
    commands.Purchase: "purchase",
    commands.BuyStamp: "purchase",
    commands.Sign: "purchase",
    commands.TakeDeal: "purchase",
    commands.BuyOff: "purchase",
    commands.Fly: "port",
    commands.PayToll: "port",
    commands.Challenge: "port",
    commands.TakePerk: "promotion",
    commands.RaiseStat: "promotion",
    commands.Approach: "press",
    commands.HoldBack: "press",
    commands.AddPirateDice: "press",
    commands.Burn: "press",
    commands.Place: "move",
    commands.Proceed: "result",
}


def count(view: View, command: Command, step: engine.Step, counts: Counter[str]) -> None:
    """Keys are `act/…` for the things in `SECONDS`, `met/<kind>/<id>` for content, and plain figures."""
    phase = view.phase
    if isinstance(phase, Briefing):
        counts["act/briefing"] += 1
    elif isinstance(command, commands.Throw):
        counts["act/action roll" if isinstance(phase, Encountering) else "act/pass"] += 1
        _count_throw(view, counts)
        if isinstance(phase, Showdown):
            _count_showdown_pass(step.view, counts)
    elif not isinstance(command, commands.Mark):
        counts[f"act/{_ACTS.get(type(command), 'decision')}"] += 1
    if isinstance(command, commands.Attack):
        counts[f"chosen/{command.profile}"] += 1
    if isinstance(command, commands.Challenge | commands.PayToll):
        counts[f"gate {len(view.position.passed) + 1}/{type(command).__name__.lower()}"] += 1
    if isinstance(command, commands.PayOff):
        counts["pirates paid off"] += 1
    if isinstance(command, commands.BuyStamp):
        counts["stamps bought"] += 1
    if isinstance(command, commands.TakePerk | commands.Purchase):
        counts[f"taken/{command.perk if isinstance(command, commands.TakePerk) else command.item}"] += 1
    if isinstance(command, commands.Fly):
        _count_rack(view, counts)
    for event in step.events:
        if isinstance(event, events.Met) and event.kind in SECONDS:
            counts[f"act/{event.kind}"] += 1
    _count_content(view, step.view, counts)
    if isinstance(step.view.phase, Ended):
        counts.update({f"crew/{profile}": step.view.ship.crew[profile].dice for profile in Profile})
        counts.update(f"met/{entry}" for entry in step.view.position.met)
        _count_build(step.view, counts)


def count_with_choices(view: View, command: Command, step: engine.Step, counts: Counter[str]) -> None:
    """As `count`, and searches every throw of an encounter, a fight or a showdown. That is slow."""
    count(view, command, step, counts)
    phase = view.phase
    measured = phase.encounter if isinstance(phase, Encountering) else isinstance(phase, Fighting | Showdown)
    if isinstance(command, commands.Throw) and measured:
        hand = engine.hand(step.view)
        assert hand
        kind, choice = "throws" if isinstance(phase, Encountering) else "passes", choice_in(hand)
        counts[f"{kind}/searched"] += 1
        counts[f"{kind}/real choice"] += choice.real
        counts[f"{kind}/between gains"] += choice.between_gains


def minutes(counts: Counter[str]) -> float:
    return sum(seconds * counts[f"act/{act}"] for act, seconds in SECONDS.items()) / 60


def happenings(counts: Counter[str]) -> int:
    """Encounters, dilemmas, checks and fights, with a showdown as one fight."""
    showdowns = sum(times for key, times in counts.items() if key.endswith("/challenge"))
    return sum(counts[f"act/{kind}"] for kind in ("encounter", "dilemma", "check", "pirate")) + showdowns


def _count_throw(view: View, counts: Counter[str]) -> None:
    phase = view.phase
    if not isinstance(phase, Encountering):
        return
    counts[f"chosen/{phase.stat}"] += 1
    if phase.encounter is None:
        return
    counts["first rolls"] += phase.rolls == 0
    counts["second rolls"] += phase.rolls == 1
    for lender in Approaches(view).dice(phase.stat).lenders:
        if lender.is_cargo and not phase.safe:
            spills = any(stamp is Stamp.SPILL for _, stamp in lender.dice[0].die.stamps)
            kind = "spilling goods" if spills else "other goods"
            counts[f"{kind}/offered"] += 1
            counts[f"{kind}/held back"] += lender.id in phase.held_back


def _count_showdown_pass(landed: View, counts: Counter[str]) -> None:
    conflict = landed.during(Showdown).conflict
    assert conflict
    counts[f"showdown passes/{len(landed.position.passed) + 1}"] += 1
    if landed.in_last_sector:
        counts["last showdown/dice"] += len(conflict.table[0])
        counts["last showdown/cargo dice"] += sum(die.source is Source.BURNT for die in conflict.table[0])


def _count_build(end: View, counts: Counter[str]) -> None:
    """The four hands that every ship starts with are no part of a build."""
    hands = end.level.manifest.crew.values()
    counts.update(f"kept/{piece.id}" for piece in end.pieces if piece.id not in hands)
    counts["largest family"] = max(end.family_counts.values(), default=0)
    counts["best throw"] = best.links if (best := summary.best_throw(end)) else 0


def _count_rack(leaving: View, counts: Counter[str]) -> None:
    """As the ship leaves a port."""
    sector = len(leaving.position.passed) + 1
    counts[f"rack/{sector}"] = len(leaving.rack)
    if sector == 1 and len(leaving.position.route) <= 2:
        counts["rack/after two ports"] = len(leaving.rack)


def _count_content(before: View, after: View, counts: Counter[str]) -> None:
    """What turns up without being logged as met: ports, their offers, and perks."""
    phase, harbour = after.phase, after.position.harbour
    if isinstance(phase, Promotion):
        counts.update(f"met/perk/{perk}" for perk in phase.perks)
    if isinstance(phase, Docked) and isinstance(before.phase, Docked) and before.port == after.port:
        return
    if isinstance(phase, Docked):
        if f"met/port/{after.port}" not in counts:
            counts["ports"] += 1
            counts["ports with a deal"] += harbour.deal is not None
        found = {
            "port": [after.port],
            "sector": [after.position.sector],
            "captain": [after.ship.captain],
            "good": after.chart.stops[after.port].makes,
            "hazard": [
                hazard for lane in after.chart.lanes_from(after.port).values() for hazard in lane.hazards
            ],
            "perk": (*harbour.gear, *after.ship.perks),
            "recruit": (*harbour.recruits, *(member.recruit for member in after.ship.crew.values())),
            "errand": [contract.errand for contract in harbour.contracts],
        }
        counts.update(f"met/{kind}/{entry}" for kind, entries in found.items() for entry in entries)
