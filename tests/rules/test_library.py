import doctest
import json
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import pairwise, repeat
from pathlib import Path

import icepool
import pytest

from game import rules
from game.rules.chance import Stream

ROOT = Path(__file__).parents[2]
CASES = json.loads(Path(__file__).with_name("odds.json").read_text())


@pytest.mark.parametrize(("name", "case"), [(name, case) for name, cases in CASES.items() for case in cases])
def test_the_worked_cases(name, case):
    *given, (_, expected) = case.items()
    exact = tuple(map(Fraction, expected)) if isinstance(expected, list) else Fraction(expected)
    assert getattr(rules, name)(**dict(given)) == exact


def test_marking_and_margins():
    assert rules.mark_roll((2, 6, 4, 5), needed=4, allowed=4) == rules.action.Tally("open", 3, 1, 0)
    assert rules.mark_roll((6, 2, 4, 3), needed=2, allowed=4) == rules.action.Tally("won", 2, 0, 0)
    assert rules.mark_roll((1, 1), needed=2, allowed=2, failures=1) == rules.action.Tally("lost", 0, 2, 2)
    assert rules.opposed_margin([6, 10, 5], [1, 7]) == 1


@pytest.mark.parametrize(("a", "b"), [(1, 1), (2, 5), (7, 4), (10, 10)])
def test_against_icepool(a, b):
    coin = icepool.Die([0, 1])
    margin = a @ coin - b @ coin
    assert rules.opposed_odds(a, b) == tuple(margin.probability(sign, 0) for sign in (">", "==", "<"))
    assert rules.check_odds(a, b) == (a @ coin).probability(">=", b)

    def fight(ours, theirs, by):
        return (max(0, ours + min(0, by)), max(0, theirs - max(0, by))) if ours and theirs else (ours, theirs)

    def act(won, lost, by):
        return (won, lost) if won >= 4 or lost >= b else (won + by, lost + a - by)

    health, marks = icepool.Die([(3, 2)]), icepool.Die([(0, 0)])
    for _ in range(5):
        health = icepool.map(
            lambda now, by: fight(*now, by), health, margin.reroll([0], depth="inf"), star=False
        )
    for _ in range(4 + b):
        marks = icepool.map(lambda now, by: act(*now, by), marks, a @ coin, star=False)
    assert rules.escalation_odds(a, b, 3, 2) == health.marginals[1].probability(0)
    assert rules.action_odds([a], needed=4, allowed=b) == marks.marginals[0].probability(">=", 4)


@pytest.mark.parametrize("bad", [0, -1, 2.0, True, "2", None])
@pytest.mark.parametrize(
    "call",
    [
        lambda x: rules.mark_roll([x], needed=2, allowed=2),
        lambda x: rules.mark_roll(x, needed=2, allowed=2),
        lambda x: rules.action_odds([2], needed=x, allowed=2),
        lambda x: rules.cap_pools(3, x),
        lambda x: rules.opposed_margin([3], [x]),
        lambda x: rules.opposed_odds(x, 3),
        lambda x: rules.escalation_odds(3, 3, 3, x),
        lambda x: rules.check_odds(x, 1),
    ],
)
def test_bad_arguments_are_named(call, bad):
    with pytest.raises(ValueError, match="must"):
        call(bad)


def test_big_arguments_return_or_are_refused():
    assert rules.opposed_odds(10**12, 1) == rules.opposed_odds(10, 1)
    assert rules.check_odds(10**12, 10**12) == 0
    assert rules.escalation_odds(10, 10, 30, 30) == rules.action_odds([1], needed=30, allowed=30) == 0.5
    for pools in ([10**9], repeat(3), []):
        with pytest.raises(ValueError, match="pools"):
            rules.action_odds(pools, needed=2, allowed=2)


def test_importing_loads_no_pygame():
    code = "import sys, game.rules, game.voyage.engine; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "False"


@pytest.mark.parametrize(("sides", "limit"), [(6, 66.6), (10, 148.2)])
def test_the_sampler_is_fair_and_has_no_memory(sides, limit):
    """Chi-squared on pairs of throws, at one chance in a thousand."""
    stream = Stream(7, "dice")
    pairs = Counter(list(pairwise(stream.face(sides) for _ in range(40_000)))[::2])
    expected = 20_000 / sides**2
    assert len(pairs) == sides**2
    assert sum((count - expected) ** 2 / expected for count in pairs.values()) < limit


def test_the_example_in_the_manual():
    result = doctest.testfile(str(ROOT / "docs/rules.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
