"""A small level with numbers of its own, and a voyage on it whose dice can be set."""

from copy import copy
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from game.content.files import Source
from game.content.level import PLURALS, Level
from game.content.manifest import KINDS, Manifest
from game.content.music import Repertoire
from game.content.pack import Pack
from game.content.pictures import Gallery
from game.rules.chance import Stream
from game.rules.dice import D6, D10
from game.vocabulary.fields import Profile, Scope, Stat
from game.voyage import commands as do
from game.voyage import engine
from game.voyage.start import new_voyage
from game.voyage.state.ship import Crate
from game.voyage.view import View


class AnyName(dict):
    def __contains__(self, name):
        return True

    def __missing__(self, name):
        return name


SCOPE = Scope(
    "t", Gallery(Path(), []).find, Repertoire(Path(), []).find, dict.fromkeys((*KINDS, "tag"), AnyName())
)
ART = {"art": "goods/brandy"}
NAMED = {"name": "Name", "text": "Text", **ART}
WAY = {"line": "Try", "tags": ["gift"], "won": "Won", "win": {"coins": 10}}
ROLL = {"title": "T", "text": "T", "lost": "L", "needs": 2, "allows": 2, **dict.fromkeys(Stat, WAY)}
CALM = {"spends": "never", "escalates": "never"}
FOE = {"name": "Foe", **ART, "hail": "H", "gloat": "G", "sulk": "S", "temper": CALM, "pirate_dice": 2}
THREES = dict.fromkeys(Profile, 3)
PIRATE = {**FOE, "ship": ART["art"], "dice": THREES}
GOOD = {"name": "Good", **ART, "colour": "#ffffff", "tags": {"gift": "A gift"}, "burn_line": "B"}
LANES = [{"between": list(ends), "hazards": ["fog"]} for ends in ("ab", "bc", "ac")]
PLACES = [{"port": port, "x": 50 * place, "y": 9} for place, port in enumerate("abc")]
DEFAULTS = {
    "good": {**GOOD, "price": 10, "burns_for": "pilot"},
    "hazard": {"name": "Fog", **ART},
    "family": {**NAMED, "colour": "#ffffff", "ship_names": ["The Ship"]},
    "encounter": {**ROLL, **ART, "lose": {"coins": -6}},
    "check": {"title": "T", "text": "T", "won": "W", "lost": "L", **ART, "profile": "pilot"}
    | {"difficulty": "standard", "win": {"coins": 10}, "lose": {"coins": -6}},
    "dilemma": {"title": "T", "text": "T", **ART, "options": [{"line": "L", "result": "R"}] * 2},
    "modifier": NAMED,
    "deed": NAMED,
    "perk": {**NAMED, "reward_only": True, "effects": [{"kind": "bend", "rule": "foe_no_burning"}]},
    "recruit": {**NAMED, "profile": "pilot", "dice": 3},
    "captain": {**NAMED, "stats": dict.fromkeys(Stat, 2), "trick": "own", "crew": THREES, "coins": 100},
    "weapon": {"name": "Gun", **ART, "takes": "any"},
    "dealer": {**FOE, "dice": 3},
    "pirate": PIRATE,
    "lord": {**PIRATE, "signature": "S", "parley": ROLL},
    "port": {**NAMED, "motto": "M", "colour": "#ffffff", "makes": ["tea"], "wants": ["rum"]},
    "sector": {"name": "S", "text": "T", "sky": ["#000000"] * 2, "hazards": {"fog": 1}, "days": 12}
    | {"bustle": 0, "checks": 0, "fee": 2, "toll": 20, "wins": 2, "late_dice": 1}
    | {"map": {"start": "a", "gate": "c", "places": PLACES, "lanes": LANES}},
    "news": {"title": "T", "text": "T"},
    "errand": {"text": "T"},
    "difficulty": {"name": "Normal", "text": "T"},
}
USUAL = {
    "good": {"tea": {}, "rum": {"price": 20, "burns_for": "tech"}},
    "perk": {"own": {}},
    "recruit": {profile.value: {"profile": profile} for profile in Profile},
    "port": {port: {} for port in "abc"},
    "weapon": {},
    "errand": {},
    "family": {},
    "dilemma": {},
    "modifier": {},
    "deed": {},
}


def entry(kind, name="one", /, **fields):
    made = KINDS[kind].model_validate({**DEFAULTS[kind], "id": name, **fields}, context=SCOPE)
    return made.model_copy(update={"id": name})


def level(*effects, economy=(), sectors=2, manifest=(), **changes):
    """`kind={...}` changes every entry of a kind, and `kinds={id: {...}}` adds entries."""
    tables = {}
    for kind, plural in PLURALS.items():
        listed = USUAL.get(kind, {"one": {}}) | (changes.get(plural, {}) if plural != kind else {})
        tables[plural] = {
            name: entry(kind, name, **changes.get(kind, {}) | own) for name, own in listed.items()
        }
    if effects:
        tables["perks"]["own"] = entry("perk", "own", effects=effects)
    heading = {"id": "t", "name": "T", "text": "T", "sectors": ["one"] * sectors, **dict(manifest)}
    heading["crew"] = {profile: profile.value for profile in Profile}
    heading["economy"] = {"news": 0, "deals": 0, "ranks": [30], **dict(economy)}
    own = Manifest.model_validate(heading, context=SCOPE)
    return Level(own, (Pack(own, Source(Path(), Path()), "", (), (), (), SCOPE),), **tables)


class Bench:
    def __init__(self, *effects, seed=1, hold=(), on=None, **changes):
        self.level = on or level(*effects, **changes)
        self.voyage = new_voyage(self.level, seed, "one")
        self.do(do.Proceed()).fit(hold=tuple(Crate(good, 0) for good in hold))

    view = property(lambda self: View(self.level, self.voyage.position))
    ship = property(lambda self: self.view.ship)
    phase = property(lambda self: self.view.phase)
    conflict = property(lambda self: self.phase.conflict)
    legal = property(lambda self: engine.legal(self.view))
    hand = property(lambda self: engine.hand(self.view))
    faces = property(lambda self: [die.face for die in self.hand.dice if die.in_tray])

    def do(self, *commands):
        """`events` then holds what they gave."""
        self.events = []
        for command in commands:
            self.voyage, _, events = engine.apply(self.level, self.voyage, command)
            self.events += events
        return self

    def fork(self):
        return copy(self)

    def loaded(self, command, faces):
        """Does a command in which the dice that are thrown show these faces, in turn."""
        left, honest = list(faces), Stream.face

        def face(stream, sides):
            honest(stream, sides)
            return left.pop(0)

        with patch.object(Stream, "face", face):
            self.do(command)
        assert not left, "fewer dice were thrown"
        return self

    def put(self, **changes):
        self.voyage = replace(self.voyage, position=replace(self.voyage.position, **changes))
        return self

    def fit(self, stats=None, **changes):
        changes |= {"stat_dice": {stat: (D6,) * dice for stat, dice in stats.items()}} if stats else {}
        return self.put(ship=replace(self.ship, **changes))

    def member(self, profile=Profile.PILOT, dice=None, **changes):
        changes |= {"pool": (D10,) * dice} if dice else {}
        return self.fit(crew=self.ship.crew | {profile: replace(self.ship.crew[profile], **changes)})

    def land(self, *faces, sparks=()):
        """Throws these faces for each side, leaving out dice that are already down."""
        return self.loaded(do.Throw(), [*(face for side in faces for face in side), *sparks])

    def place(self, socket, *dice, shows=()):
        """A bare name stands for that perk's fitting. `shows` is for dice that are thrown again."""
        key = socket if ":" in socket or socket == "loan" else f"fitting:{socket}"
        return self.loaded(do.Place(key, dice), shows)

    def roll(self, *faces, sparks=()):
        return self.land(*faces, sparks=sparks).do(do.Mark())

    def score(self, *successes):
        """Plays a pass of three dice a side, with this many successes each."""
        return self.roll(*([6] * count + [5] * (3 - count) for count in successes))


def encounter(*effects, **changes):
    sector = {"bustle": 100} | changes.pop("sector", {})
    return Bench(*effects, sector=sector, **changes).do(do.Fly("b"))


def check(*effects, **changes):
    return Bench(*effects, sector={"bustle": 100, "checks": 100}, **changes).do(do.Fly("b"))


def infested(*effects, **changes):
    bench = Bench(*effects, **changes)
    lanes = tuple(replace(lane, risk=100) for lane in bench.view.chart.lanes)
    return bench.put(chart=replace(bench.view.chart, lanes=lanes))


def fight(*effects, **changes):
    """The pirate attacks on Pilot."""
    return infested(*effects, **changes).do(do.Fly("b"))


def showdown(*effects, parley=(6, 6), **changes):
    return Bench(*effects, **changes).do(do.Fly("c"), do.Challenge()).roll(parley).do(do.Proceed())


def armed(*effects, takes="any", weapon, **changes):
    """A fight with a pirate who has this one weapon, whose socket is `weapon:0`."""
    pirate = {"weapons": ["gun"]} | changes.pop("pirate", {})
    return fight(*effects, weapons={"gun": {"takes": takes, **weapon}}, pirate=pirate, **changes)


def fitting(move, **fields):
    return {"kind": "fitting", "move": move, **fields}


def bend(rule):
    return {"kind": "bend", "rule": rule}
