"""Set-ups that are the same for everyone: the daily voyage, and the code that an ending gives."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from hashlib import blake2b
from itertools import product
from typing import NamedTuple

from game.content.cast import HIGHEST_STARTING_STAT, legal_stats
from game.content.level import Level, in_play
from game.rules.chance import Stream
from game.text.catalogue import tr
from game.vocabulary.fields import STATS
from game.voyage.start import Build, new_voyage, starting_tricks, usual_difficulty
from game.voyage.state.position import Charter, Voyage
from game.voyage.view import View

ODDITIES = 2
MOST_SEED = 2**63 - 1
LONGEST_CODE = 32

# With no I, L, O or U, which people misread. The first three are read as digits.
LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("ILO", "110")
_DAILY = "D"
_CHECK_LETTERS = 5
_CODE = re.compile(rf"(-?\d{{1,20}})-?([{LETTERS}])([{LETTERS}]{{{_CHECK_LETTERS}}})")


class BadCodeError(Exception):
    """The message is for the player."""


class Setup(NamedTuple):
    level: Level
    seed: int
    captain: str
    difficulty: str
    charter: Charter
    build: Build | None = None

    def begin(self) -> Voyage:
        return new_voyage(self.level, self.seed, self.captain, self.difficulty, self.build, self.charter)


def daily(level: Level, day: date) -> Setup:
    seed = int(f"{day:%Y%m%d}")
    chance = Stream(seed, "daily")
    captain = chance.pick([captain for captain in level.roster if not captain.built] or level.roster)
    charter = Charter(oddities=tuple(chance.some(level.manifest.daily, ODDITIES)), daily=day.isoformat())
    return Setup(level, seed, captain.id, usual_difficulty(level), charter)


def code_of(view: View, seed: int) -> str:
    """Such as 48213-0K7QX2: the seed, the notoriety, and a check on the rest, which is found by trying."""
    now = view.position
    start = now.passed[0].sector if now.passed else now.sector
    step = _DAILY if now.charter.daily else LETTERS[now.charter.notoriety]
    check = _check(seed, step, now.level, view.ship.captain, now.difficulty, start, now.built_as)
    return f"{seed}-{step}{check}"


def seed_or_setup(typed: str, levels: Iterable[Level]) -> int | Setup:
    """Raises BadCodeError."""
    tidy = "".join(unicodedata.normalize("NFKC", typed[:100]).split()).upper().translate(_MISREAD)
    if re.fullmatch("[0-9]+", tidy):
        if int(tidy) > MOST_SEED:
            raise BadCodeError(tr("That number is too large to be a seed."))
        return int(tidy)
    if not (match := _CODE.fullmatch(re.sub("[‐-―−]", "-", tidy))):
        raise BadCodeError(tr("That is not a seed or a code. A code looks like 48213-0K7QX2."))
    seed, step, check = int(match[1]), match[2], match[3]
    for level in levels:
        for setup in _dailies(level, seed) if step == _DAILY else _setups(level, seed, LETTERS.index(step)):
            built_as = setup.build.summary if setup.build else ""
            if check == _check(
                seed, step, level.id, setup.captain, setup.difficulty, setup.charter.start, built_as
            ):
                return setup
    raise BadCodeError(
        tr("That code is mistyped, or is for packs that are not installed or not switched on.")
    )


def _check(*parts: object) -> str:
    digest = blake2b("/".join(map(str, parts)).encode(), digest_size=_CHECK_LETTERS).digest()
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest)


def _dailies(level: Level, seed: int) -> Iterator[Setup]:
    try:
        day = date.fromisoformat(str(seed))
    except ValueError:
        return
    setup = daily(level, day)
    for sector in level.sectors_at(0):
        yield setup._replace(charter=replace(setup.charter, start=sector.id))


def _setups(level: Level, seed: int, notoriety: int) -> Iterator[Setup]:
    if notoriety > len(level.manifest.notoriety):
        return
    points = product(range(1, HIGHEST_STARTING_STAT + 1), repeat=len(STATS))
    spreads = [stats for each in points if legal_stats(stats := dict(zip(STATS, each, strict=True)))]
    for captain, difficulty, sector in product(
        level.roster, in_play(level.difficulties), level.sectors_at(0)
    ):
        builds = [
            Build(captain.name, *choice)
            for choice in product(spreads, starting_tricks(level))
            if captain.built
        ]
        for build in (None, *builds):
            yield Setup(level, seed, captain.id, difficulty.id, Charter(notoriety, start=sector.id), build)
