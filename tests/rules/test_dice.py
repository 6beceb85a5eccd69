import random
from collections import Counter
from itertools import product

import pytest

from game.rules.dice import D6, D10, Die, Stamp, distribution, expected_successes, success_ways, ways


def any_die(chance):
    sides = chance.choice((6, 10))
    numbers = range(1, sides + 1)
    die = Die(sides, tuple(sorted(chance.sample(numbers, chance.randint(0, sides)))))
    for number in chance.sample(numbers, chance.randint(0, 3)):
        die = die.stamped(number, Stamp.TWICE)
    return die


def every_throw(pool):
    """How often each pair of successes and failures comes up."""
    counts = Counter()
    for numbers in product(*(range(1, die.sides + 1) for die in pool)):
        marks = Counter()
        for die, number in zip(pool, numbers, strict=True):
            marks[number in die.succeeding] += 2 if (number, Stamp.TWICE) in die.stamps else 1
        counts[marks[True], marks[False]] += 1
    return counts


def test_plain_dice_succeed_half_the_time():
    assert distribution(D6) == ({(1, 0): 3, (0, 1): 3}, 6)
    assert distribution(D10) == ({(1, 0): 5, (0, 1): 5}, 10)


@pytest.mark.parametrize("seed", range(20))
def test_dice_and_pools_agree_with_brute_force(seed):
    chance = random.Random(seed)
    pool = tuple(any_die(chance) for _ in range(seed % 5))
    for die in pool:
        alone = every_throw([die])
        assert distribution(die) == (alone, die.sides)
        assert expected_successes(die) == sum(successes for successes, _ in alone.elements()) / die.sides
    throws = every_throw(pool)
    assert ways(pool) == (throws, throws.total())
    assert success_ways(pool) == (Counter(successes for successes, _ in throws.elements()), throws.total())
