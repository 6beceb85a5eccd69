import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.rules.dice import D6, D10, PLAIN, Die, Stamp, expected_successes, success_ways, unpaired_ways, ways


def any_die(chance, sides):
    numbers = range(1, sides + 1)
    die = Die(sides, tuple(sorted(chance.sample(numbers, chance.randint(0, sides)))))
    for _ in range(chance.randint(0, 5)):
        die = die.stamped(chance.choice(numbers), chance.choice([*Stamp]))
    return die._replace(down=chance.choice((0, 0, 0, sides)))


def landings(die):
    """Each way that it can land: its chance, and the dice left in the tray with their numbers."""
    for number in [die.down] if die.down else range(1, die.sides + 1):
        chance = Fraction(1, 1 if die.down else die.sides)
        if (number, Stamp.SEIZED) in die.stamps:
            yield chance, []
        elif (number, Stamp.SPARK) in die.stamps:
            for extra in range(1, die.sides + 1):
                yield chance / die.sides, [(die, number), (PLAIN[die.sides], extra)]
        else:
            yield chance, [(die, number)]


def every_throw(pool):
    """The chance of each score, and of each score with no pair."""
    scores, unpaired = Counter(), Counter()
    for throw in product(*map(landings, pool)):
        chance, score, tray = Fraction(1), [0, 0, 0], []
        for share, left in throw:
            chance, tray = chance * share, tray + left
        for die, number in tray:
            if number not in die.succeeding and (number, Stamp.PADDED) in die.stamps:
                score[2] += 1
            else:
                score[number not in die.succeeding] += 2 if (number, Stamp.TWICE) in die.stamps else 1
        scores[tuple(score)] += chance
        if len({number for _, number in tray}) == len(tray):
            unpaired[tuple(score)] += chance
    return scores, unpaired


def test_plain_dice_succeed_half_the_time():
    assert (success_ways((D6,)), success_ways((D10,))) == (({0: 3, 1: 3}, 6), ({0: 5, 1: 5}, 10))


@pytest.mark.parametrize("seed", range(24))
def test_dice_and_pools_agree_with_brute_force(seed):
    chance = random.Random(seed)
    pool = tuple(any_die(chance, (6, 6, 10)[seed % 3]) for _ in range(seed % 4))
    (scores, unpaired), (counts, in_all) = every_throw(pool), ways(pool)
    assert {score: Fraction(count, in_all) for score, count in counts.items()} == scores
    assert {score: Fraction(count, in_all) for score, count in unpaired_ways(pool).items()} == unpaired
    mean = sum(score[0] * share for score, share in scores.items())
    assert sum(map(expected_successes, pool)) == pytest.approx(mean)
