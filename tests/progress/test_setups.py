"""The daily voyage, and codes."""

from datetime import date, timedelta

import pytest

from game.content.library import shipped
from game.progress.setups import BadCodeError, Setup, code_of, daily, seed_or_setup
from game.vocabulary.fields import STATS
from game.voyage.start import Build, starting_tricks
from game.voyage.state.position import Charter
from game.voyage.view import View
from tests.content.packs import wander

CORE, SHORT = LEVELS = shipped("core"), shipped("short")
BUILT = next(captain for captain in CORE.roster if captain.built)
BUILD = Build(BUILT.name, dict(zip(STATS, (1, 2, 3), strict=True)), starting_tricks(CORE)[-1])
SETUPS = {
    "plain": Setup(SHORT, 0, "core:quill", "core:normal", Charter()),
    "notorious": Setup(CORE, 2**63 - 1, "core:odo", "core:hard", Charter(10)),
    "built": Setup(CORE, 48213, BUILT.id, "core:normal", Charter(3), BUILD),
    "daily": daily(CORE, date(2027, 2, 28)),
}


def ending(setup):
    *_, last = wander(setup.level, setup.begin(), seed=1)
    return last


def code(setup):
    return code_of(View(setup.level, ending(setup).position), setup.seed)


@pytest.mark.parametrize("name", SETUPS)
def test_a_code_replays_the_voyage(name):
    first, again = ending(SETUPS[name]), ending(seed_or_setup(code(SETUPS[name]), LEVELS))
    assert first.secrets == again.secrets
    assert (first.position.ship, first.position.log) == (again.position.ship, again.position.log)


def test_a_code_reads_as_people_copy_it():
    clean = code(SETUPS["built"])
    for typed in (f" {clean.lower()}\r\n", clean.replace("-", " – "), clean.replace("1", "l")):
        assert seed_or_setup(typed, LEVELS) == seed_or_setup(clean, LEVELS)
    assert seed_or_setup(" 48213 ", LEVELS) == 48213


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "not a seed or a code"),
        ("-5", "not a seed or a code"),
        ("x" * 10**6, "not a seed or a code"),
        ("9" * 30, "too large"),
        ("48213-0AAAAA", "mistyped"),
        ("48213-ZAAAAA", "mistyped"),
        ("20279999-DAAAAA", "mistyped"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_code_is_refused_plainly(typed, said):
    with pytest.raises(BadCodeError, match=said):
        seed_or_setup(typed, LEVELS)


def test_a_code_of_a_level_that_is_not_there():
    with pytest.raises(BadCodeError, match="not installed"):
        seed_or_setup(code(SETUPS["plain"]), [CORE])


def test_the_date_alone_makes_the_daily_voyage():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(120)]
    setups = [daily(CORE, day) for day in days]
    assert setups == [daily(CORE, day) for day in days]
    assert {len({*setup.charter.oddities}) for setup in setups} == {2}
    assert {name for setup in setups for name in setup.charter.oddities} == {*CORE.manifest.daily}
    assert {setup.captain for setup in setups} == {one.id for one in CORE.roster if not one.built}
