"""Freezes real saved files, each format's shape and the content ids, for the tests to hold later code to.

Run it after adding a migration or content. It only adds: what is frozen already is never changed.
"""

import gzip
import json
import random
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path
from typing import Any

from game.booth.books import SOUND, Sound
from game.booth.figures import FIGURES, Figures, Run
from game.booth.scores import SCORES, Leaderboard, Score
from game.bots import BOTS
from game.content.library import FULL_VOYAGE, SHORT_RUN, shipped
from game.evening import actions, cast, contests, seating
from game.evening.history import Change, History
from game.placement import Placement
from game.progress.logbook import with_discoveries
from game.progress.records import Records, with_ending
from game.rules.chance import Stream
from game.saves.evening import EVENING
from game.saves.format import Format
from game.saves.records import RECORDS
from game.saves.settings import SETTINGS, Settings
from game.saves.voyages import VOYAGE, snapshot
from game.voyage.engine import apply, legal
from game.voyage.start import new_voyage
from game.voyage.state import phases
from game.voyage.state.position import Voyage
from game.voyage.view import View

FROZEN = Path(__file__).resolve().parents[1] / "tests" / "saves" / "frozen"
FORMATS: tuple[Format[Any], ...] = (VOYAGE, SETTINGS, RECORDS, SCORES, FIGURES, SOUND, EVENING)
_VOYAGES, _GOOD_VOYAGES = 150, 3


def shape_of(form: Format[Any]) -> dict[str, str]:
    """From its JSON Schema, with the prose left out: the type of each field, and the members of each enum."""
    schema, shape = form.adapter.json_schema(), {}
    for name, part in {**schema.get("$defs", {}), "": schema}.items():
        if "properties" not in part:
            shape[name] = json.dumps(_without_prose(part), sort_keys=True)
        for field, kind in part.get("properties", {}).items():
            mark = "" if field in part.get("required", ()) else "?"
            shape[f"{name}.{field}{mark}"] = json.dumps(_without_prose(kind), sort_keys=True)
    return shape


def _without_prose(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_without_prose(part) for part in schema]
    if isinstance(schema, dict):
        return {
            k: _without_prose(v) for k, v in schema.items() if k not in ("title", "description", "default")
        }
    return schema


def content_ids() -> set[str]:
    levels = shipped(FULL_VOYAGE), shipped(SHORT_RUN), shipped("example")
    return {f"{kind}/{name}" for level in levels for kind, found in level.entries().items() for name in found}


def moment(voyage: Voyage) -> str:
    """Its phase and stage."""
    phase = voyage.position.phase
    match phase:
        case phases.Encountering() | phases.Fighting() if voyage.position.undo:
            return f"{phase.kind}-moved"
        case phases.Promotion() if phase.relics:
            return "promotion-relics"
        case phases.Choosing() if phase.chosen is not None:
            return "choosing-over"
        case phases.Docked() if voyage.position.ship.to_scrap:
            return "docked-scrapping"
        case phases.Encountering():
            return f"{'encountering' if phase.encounter else 'parley'}-{phase.stage}"
        case phases.Checking() | phases.Haggling() | phases.Fighting() | phases.Showdown():
            return f"{phase.kind}-{phase.conflict.stage if phase.conflict else 'choosing'}"
        case phases.Docked() if phase.receipts:
            return "docked-trading"
        case phases.Briefing() if voyage.position.passed:
            return "briefing-later"
    return phase.kind


def _evening() -> History:
    """Every kind of log entry, a conflict of three that waits for an answer, and a deletion to undo."""
    history, face = History(), Stream(1, "frozen").face
    evening = cast.add(cast.add(history.now, "Jördis"), "Bo")
    evening = seating.add_party(cast.next_day(actions.throw(evening, face)))
    evening = seating.sit(evening, evening.conflict, 0, "Jördis")
    faces = iter([6, 1, 1, 1, 10, 9, 8, 1, 1, 7, 7, 1, 1, 1])
    evening = contests.throw(evening, evening.conflict, lambda _: next(faces))
    evening = contests.answer(evening, evening.conflict, escalate=True)
    return history.then(Change.ANSWER, evening).then(Change.DELETE, cast.delete(evening, "Bo"))


def _samples() -> Iterator[tuple[Format[Any], str, Any]]:
    yield EVENING, "three-parties", _evening()
    yield SETTINGS, "changed", Settings(fullscreen=True, music=2, speed="fast", taught=("market",))
    window = Placement((40, 60), (1000, 600), True, ((1920, 1080),))
    yield (
        SETTINGS,
        "placed",
        Settings(music=2, speed="fast", keys={"primary": "x"}, window=window, all_unlocked=True),
    )
    yield SOUND, "changed", Sound(3)
    yield SCORES, "one-score", Leaderboard((Score(date.today(), "ЖАН", 410, "Auntie Meridian", True),))
    yield (
        FIGURES,
        "one-run",
        Figures((Run(datetime.now(), 300, "short", "Auntie Meridian", True, "won", 410),)),
    )
    records = Records()
    for seed in range(_VOYAGES):
        level, chance = shipped((SHORT_RUN, FULL_VOYAGE)[seed % 2]), random.Random(seed)
        voyage = new_voyage(level, seed, chance.choice(level.roster).id)
        view = View(level, voyage.position)
        yield VOYAGE, moment(voyage), snapshot(level, voyage)
        while commands := legal(view):
            kind = chance.choice(list(dict.fromkeys(map(type, commands))))
            voyage, view, _ = apply(level, voyage, chance.choice([c for c in commands if type(c) is kind]))
            yield VOYAGE, moment(voyage), snapshot(level, voyage)
        if seed < 2:
            records = with_ending(with_discoveries(records, view), view, date.today())
    yield RECORDS, "two-voyages", records
    yield from ((VOYAGE, moment(voyage), snapshot(shipped(FULL_VOYAGE), voyage)) for voyage in _well_played())


def _well_played() -> Iterator[Voyage]:
    """Random commands seldom pass a gate."""
    level = shipped(FULL_VOYAGE)
    for seed in range(_GOOD_VOYAGES):
        voyage, bot = new_voyage(level, seed, level.roster[seed].id), BOTS["skilled"](seed)
        view = View(level, voyage.position)
        while legal(view):
            voyage, view, _ = apply(level, voyage, bot.choose(view))
            yield voyage


def _add(path: Path, raw: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(raw)
    print(f"froze {path.relative_to(FROZEN)}")


def main() -> None:
    for form in FORMATS:
        if not (path := FROZEN / f"{form.name}-{form.version}" / "shape.json").exists():
            _add(path, json.dumps(shape_of(form), indent=0, sort_keys=True).encode() + b"\n")
    for form, name, value in _samples():
        if not (path := FROZEN / f"{form.name}-{form.version}" / f"{name}.json.gz").exists():
            _add(path, gzip.compress(form.encode(value), mtime=0))
    path = FROZEN / "ids.txt"
    frozen = set(path.read_text("utf-8").split()) if path.exists() else set()
    if not content_ids() <= frozen:
        _add(path, "".join(f"{name}\n" for name in sorted(frozen | content_ids())).encode())


if __name__ == "__main__":
    main()
