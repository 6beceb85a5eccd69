"""Brings a voyage that was saved in version 1 of the format up to version 2."""

from typing import Any

from game.effects.table import SEIZED
from game.rules.health import RECOVERY
from game.saves.validation import MAX_COUNT

Json = dict[str, Any]

_D6, _D10 = [6, [4, 5, 6], []], [10, [6, 7, 8, 9, 10], []]


def migrate(data: Json) -> Json:
    now = data["voyage"]["position"]
    phase = now["phase"]
    for holder in (now, *phase.get("receipts", ())):
        _own_dice(holder["ship"])
    for harbour in (
        *(holder["harbour"] for holder in (now, *phase.get("receipts", ()))),
        *data["voyage"]["secrets"]["harbours"].values(),
    ):
        harbour["dealer"] = harbour["deal"] and harbour["deal"]["dealer"]
    for roll in now["log"]:
        basis = str.lower(roll["basis"])
        roll.update(title=_literal(roll["title"]), counted=_literal(roll["counted"]), basis=basis)
    for note in phase.get("notes", ()):
        note.update(cause=_literal(note["cause"]), effects=[_literal(note.pop("effect"))])
    if foe := phase.get("foe"):
        foe["pools"] = {profile: _pool(_D10, count) for profile, count in foe.pop("dice").items()}
    table = phase["conflict"]["table"] if phase.get("conflict") else [phase.get("dice", ())]
    for thrown in (thrown for dice in table for thrown in dice):
        thrown.update(die=_die(*thrown.pop("rule")), socket=SEIZED if thrown.pop("struck") else None)
    for stake in phase["conflict"]["stakes"] if phase.get("conflict") else ():
        stake["fuel"] = [_D10] if stake["burnt"] else []
    if phase["kind"] == "encountering":
        _hold_back(phase, now["ship"])
    if phase["kind"] == "showdown":
        _count_knock_outs(phase, now["ship"])
    return data


def _literal(text: str) -> Json:
    return {"id": "literal", "args": {"text": text}}


def _pool(die: list[Any], count: int) -> list[Any]:
    # One too many is enough for the save to be refused.
    return [die] * min(count, MAX_COUNT + 1)


def _hold_back(phase: Json, ship: Json) -> None:
    """Cargo now starts in the tray. Perks no longer crack, and a captain's own 1s cost nothing."""
    lent, _ = phase.pop("lent"), phase.pop("cracked_stat_dice")
    phase["held_back"] = [c["good"] for c in ship["contracts"] if c["good"] and c["good"] not in lent]
    phase["cracked"] = [good for good in phase["cracked"] if good in phase["staked"]]


def _count_knock_outs(phase: Json, ship: Json) -> None:
    """Each conflict that was won becomes a knock-out, unless its profile is being fought over."""
    contest, conflict = phase["contest"], phase["conflict"]
    contest.update(needed=[contest.pop("wins_needed")] * 2, knock_outs=contest.pop("results"))
    in_play = conflict["profile"] if conflict and conflict["stage"] != "over" else None
    fallen = [(profile, winner) for profile, winner in contest["knock_outs"] if profile != in_play]
    ours = {profile: member["health"] for profile, member in ship["crew"].items()}
    theirs = phase["foe"]["health"]
    for profile, winner in fallen:
        (ours if winner else theirs)[profile].update(points=0, knocked_out=True)
    # With an attack to choose and no profile that both can use, both sides have had their breather.
    if conflict is None and all(ours[p]["knocked_out"] or theirs[p]["knocked_out"] for p in ours):
        for health in (*ours.values(), *theirs.values()):
            health.update(points=min(health["most"], health["points"] + RECOVERY), knocked_out=False)


def _own_dice(ship: Json) -> None:
    del ship["broken"]
    ship["stat_dice"] = {stat: _pool(_D6, count) for stat, count in ship.pop("stats").items()}
    for member in ship["crew"].values():
        member["pool"] = _pool(_D10, member.pop("dice"))


def _die(sides: int, succeeds_from: int, top_counts_twice: bool) -> list[Any]:
    succeeding = [face for face in range(1, 11) if succeeds_from <= face <= sides]
    return [sides, succeeding, [[sides, "twice"]] if top_counts_twice else []]
