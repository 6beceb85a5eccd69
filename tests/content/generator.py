"""Seeded packs that `check` accepts, made by reading the models' own fields.

A new table, key or kind of effect is generated with no change here. Numbers favour their limits. Whatever
the loader refuses is drawn again, so only a rule that chance seldom meets needs a line in `_Maker.fixed`.
"""

import inspect
import json
import random
import re
from collections import Counter
from enum import Enum
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel
from pydantic.fields import FieldInfo

from game.content.deeds import OF_A_VOYAGE
from game.content.faults import PackError
from game.content.happenings import Prize
from game.content.manifest import FORMAT, KINDS, Manifest
from game.content.weapons import Weapon
from game.effects import takes
from game.effects.kinds import BonusD10, Effect, Fitting, Grow, Spoils
from game.effects.moves import Move
from game.effects.takes import Takes
from game.effects.triggers import Moment
from game.vocabulary.fields import PROFILES, STATS, Colour
from game.vocabulary.outcome import AMOUNTS, Outcome
from tests.content.packs import load, write

COUNTS = dict.fromkeys(KINDS, 3) | {"port": 6, "recruit": 6, "perk": 6, "errand": 4}
EFFECTS = get_args(Effect)
TAGS = ("red", "green", "blue")
REDRAWS, TRIES_OF_A_KIND = 400, 20


def generated(folder, seed):
    """The level, with its files left in `folder`."""
    maker = _Maker(seed)
    manifest = maker.table(Manifest, maker.manifest())
    entries = {(kind, n): maker.entry(kind, n) for kind, count in COUNTS.items() for n in range(count)}
    for _ in range(REDRAWS):
        tables = "".join(f"[[{kind}]]\n{_lines(entry)}" for (kind, _), entry in entries.items())
        write(folder, {"pack.toml": _lines(manifest), "content.toml": tables})
        try:
            return load(folder)
        except PackError as error:
            refused = error
        for fault in refused.faults:
            assert fault.entry, f"seed {seed}: {fault}"
            kind, number = re.fullmatch(r"(\w+) '\D+(\d+)'", fault.entry).groups()
            maker.redraw(entries[kind, int(number)], kind, int(number), fault)
    raise AssertionError(f"seed {seed}: {refused}")


class _Maker:
    def __init__(self, seed):
        self.seed, self.chance = seed, random.Random(seed)
        self.tries = Counter()
        self.tier = self.chance.choice((1, 2, 9))
        # The share of numbers at a limit. The wildest packs go bankrupt early, so tamer ones go further.
        self.wildness = (0.15, 0.4, 0.8)[seed % 3]

    def manifest(self):
        sectors = [self.name("sector") for _ in range(self.chance.choice((1, 1, 2, 2, 2, 3)))]
        crew = {profile: f"recruit{number}" for number, profile in enumerate(PROFILES)}
        forks = {
            sectors[-1]: self.chance.choice([f"sector{n}" for n in range(3) if f"sector{n}" != sectors[-1]])
        }
        keys = {"sectors": sectors, "crew": crew, "forks": forks if self.seed % 2 else None}
        return {"format": FORMAT, "id": "made", "extends": None, "notoriety": ["modifier0"], **keys}

    def fixed(self, kind, number):
        """The keys that are not left to chance. None leaves one out."""
        pick = self.chance.choice
        keys = {"id": f"{kind}{number}"} | ({"retired": None} if number == 0 else {})
        match kind:
            case "good" if number == 0:
                keys["tags"] = dict.fromkeys(TAGS, "Why not")
            case "recruit" if number < len(PROFILES):
                keys["profile"] = PROFILES[number]
            case "captain":
                points = self.chance.sample(pick(((1, 2, 3), (2, 2, 2))), 3)
                keys |= {"stats": dict(zip(STATS, points, strict=True)), "trick": "perk0"}
            case "port":
                keys |= {"tier": self.tier, "gate": number == 0, "retired": None, "sector": None}
            case "sector":
                ports = [pick((3, COUNTS["port"])), pick((COUNTS["port"], 12))]
                keys |= {"tier": self.tier, "ports": ports, "map": pick((None, self.map()))}
            case "lord" | "pirate" if number == 0:
                keys |= {"tier": self.tier, "sector": None}
            case "modifier" if number == 0:  # A step of notoriety, which must leave faces alone.
                return keys | {
                    "effects": None,
                    "pirates": None,
                    "lords": None,
                    "twist": None,
                    "pirate_dice": 2,
                }
            case "encounter" | "dilemma" if number == 0:  # One that can be met anywhere.
                keys |= dict.fromkeys(
                    ("sector", "port", "lane", "after", "unless", "cargo", "contract", "tier")
                )
                if kind == "encounter":
                    keys["prizes"] = [self.table(Prize)]
            case "deed":
                keys |= {"at_least": {pick(OF_A_VOYAGE): 1}, "at_most": pick((None, {pick(OF_A_VOYAGE): 3}))}
        if "effects" in KINDS[kind].model_fields:
            # In rotation, so that a few seeds give every kind of effect to every kind of owner.
            turn = (self.seed * COUNTS[kind] + number) * 2
            kinds = [EFFECTS[turn % len(EFFECTS)], EFFECTS[(turn + 1) % len(EFFECTS)], pick(EFFECTS)]
            if Grow in kinds:  # It needs something ahead of it that can grow.
                kinds = [pick((BonusD10, Spoils)), *kinds[:2]]
            keys["effects"] = [self.table(effect) for effect in kinds]
            if keys["id"] == "perk0":
                keys["effects"] = [self.table(_effect_called("fitting"))]
        return keys

    def map(self):
        ports = [f"port{n}" for n in range(self.chance.choice((2, COUNTS["port"])))]
        model = get_args(KINDS["sector"].model_fields["map"].annotation)[0]
        lane = get_args(model.model_fields["lanes"].annotation)[0]
        return {
            "start": ports[-1],
            "gate": ports[0],
            "places": [{"port": p, "x": 20 * n, "y": 100 * (n % 2)} for n, p in enumerate(ports)],
            "lanes": [self.table(lane, {"between": pair}) for pair in pairwise(ports)],
        }

    def entry(self, kind, number):
        return self.table(KINDS[kind], self.fixed(kind, number))

    def redraw(self, entry, kind, number, fault):
        """As little as the fault names."""
        key, place = re.match(r"(\w*)(?:\[(\d+)\])?", fault.field).groups()
        if key == "effects" and "effects" in entry:
            place = int(place or self.chance.randint(1, len(entry[key]))) - 1
            self.tries[kind, number, place] += 1
            hopeless = self.tries[kind, number, place] > TRIES_OF_A_KIND
            again = self.chance.choice(EFFECTS) if hopeless else _effect_called(entry[key][place]["kind"])
            entry[key][place] = self.table(again)
            return
        fresh = self.entry(kind, number)
        for name in [key] if key else (entry.keys() | fresh.keys()) - {"effects"}:
            entry[name] = fresh.get(name)

    def table(self, model, fixed=None):
        table = dict(fixed or {})
        if model is Fitting:
            move = self.chance.choice([*Move])
            table |= {"move": move, "gain": self.table(Outcome) if move is Move.GAUGE else None}
        elif model in (Spoils, Grow):
            table["on"] = self.chance.choice([*Moment])
            if self.chance.random() < 0.6:  # Most moments allow no filter.
                table |= dict.fromkeys(("die", "source", "stamp", "every"))
        elif model is Weapon:
            table["steals"] = self.chance.choice((None, *({amount: -1} for amount in AMOUNTS)))
        optional = [name for name, field in model.model_fields.items() if not field.is_required()]
        # Few at once of a model that is all options, or no condition would ever hold.
        share = 0.2 if len(optional) == len(model.model_fields) and model.__name__ != "Economy" else 0.6
        for name, field in model.model_fields.items():
            if name not in table and (name not in optional or self.chance.random() < share):
                table[name] = self.value(field.annotation, field.metadata)
        return table

    def name(self, kind):
        return self.chance.choice(TAGS) if kind == "tag" else f"{kind}{self.chance.randrange(COUNTS[kind])}"

    def between(self, least, most):
        if self.chance.random() < self.wildness:
            return self.chance.choice((least, most))
        return self.chance.randint(max(least, -20), min(most, 20 if most > 1000 else 200))

    def value(self, shape, notes=()):
        origin, parts, pick = get_origin(shape), get_args(shape), self.chance.choice
        notes = [n for note in notes for n in (note.metadata if isinstance(note, FieldInfo) else [note])]

        def limit(name, otherwise=None):
            return next((getattr(note, name) for note in notes if hasattr(note, name)), otherwise)

        if origin is Annotated:
            return self.value(parts[0], [*parts[1:], *notes])
        if origin in (Union, UnionType):
            return self.value(pick([part for part in parts if part is not NoneType]), notes)
        if origin is Literal:
            return pick(parts)
        if origin is tuple and parts[-1] is not ...:
            return [self.value(part) for part in parts]
        if origin in (tuple, dict):
            size = range(self.between(limit("min_length", 0), limit("max_length", 3)))
            items = [self.value(parts[0]) for _ in size]
            return items if origin is tuple else {key: self.value(parts[1]) for key in items}
        if shape is int and limit("ge") is None:  # A face to stamp.
            return self.chance.randint(1, 6)
        if shape is int:
            return self.between(limit("ge"), limit("le"))
        if shape is str:
            return self.text(notes)
        if issubclass(shape, BaseModel):
            return self.table(shape)
        return pick(
            list(shape) if issubclass(shape, Enum) else {bool: (True, False), Path: ("icons/d6",)}[shape]
        )

    def text(self, notes):
        checks = [note for note in notes if isinstance(note, AfterValidator)]
        if not checks:
            return "Words"
        if checks[-1] in get_args(Takes):
            return self.chance.choice((*takes._WORDS, "6", "5+", "10"))
        if checks[-1] in get_args(Colour):
            return self.chance.choice(("#000000", "#ffffff"))
        return self.name(inspect.getclosurevars(checks[-1].func).nonlocals.get("kind", "tag"))


def _effect_called(kind):
    return next(effect for effect in EFFECTS if kind in get_args(effect.model_fields["kind"].annotation))


def _lines(table, end="\n"):
    return "".join(f"{key} = {_toml(value)}{end}" for key, value in table.items() if value is not None)


def _toml(value):
    if isinstance(value, dict):
        return "{" + _lines(value, ", ").removesuffix(", ") + "}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list | tuple) else json.dumps(value)
