"""Brings a voyage that was saved in version 1 of the format up to version 2."""

from typing import Any

from game.saves.validation import MAX_COUNT

Json = dict[str, Any]

_D6, _D10 = [6, [4, 5, 6], []], [10, [6, 7, 8, 9, 10], []]


def migrate(data: Json) -> Json:
    now = data["voyage"]["position"]
    phase = now["phase"]
    for holder in (now, *phase.get("receipts", ())):
        _own_dice(holder["ship"])
    for roll in now["log"]:
        basis = str.lower(roll["basis"])
        roll.update(title=_literal(roll["title"]), counted=_literal(roll["counted"]), basis=basis)
    for note in phase.get("notes", ()):
        note.update(cause=_literal(note["cause"]), effects=[_literal(note.pop("effect"))])
    if foe := phase.get("foe"):
        foe["pools"] = {profile: _pool(_D10, count) for profile, count in foe.pop("dice").items()}
    table = phase["conflict"]["table"] if phase.get("conflict") else [phase.get("dice", ())]
    for thrown in (thrown for dice in table for thrown in dice):
        thrown["die"] = _die(*thrown.pop("rule"))
    return data


def _literal(text: str) -> Json:
    return {"id": "literal", "args": {"text": text}}


def _pool(die: list[Any], count: int) -> list[Any]:
    # One too many is enough for the save to be refused.
    return [die] * min(count, MAX_COUNT + 1)


def _own_dice(ship: Json) -> None:
    ship["stat_dice"] = {stat: _pool(_D6, count) for stat, count in ship.pop("stats").items()}
    for member in ship["crew"].values():
        member["pool"] = _pool(_D10, member.pop("dice"))


def _die(sides: int, succeeds_from: int, top_counts_twice: bool) -> list[Any]:
    succeeding = [face for face in range(1, 11) if succeeds_from <= face <= sides]
    return [sides, succeeding, [[sides, "twice"]] if top_counts_twice else []]
