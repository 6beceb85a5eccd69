"""The rules of a game master's evening."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game import rules
from game.evening import actions, cast, contests, odds, seating
from game.evening.history import Change, History
from game.evening.limits import LONGEST_LOG, MOST_CHARACTERS, MOST_UNDOS
from game.evening.state import Evening, Stage
from game.vocabulary.fields import Profile, Stat

NAMES = "Ada", "Bo", "Cy", "Di"
PILOT = Profile.PILOT


def seated(*dice):
    evening = Evening()
    for place, (name, pool) in enumerate(zip(NAMES, dice, strict=False)):
        evening = cast.set_profiles(cast.add(evening, name), name, pool)
        evening = seating.add_party(evening) if place > 1 else evening
        evening = seating.sit(evening, evening.conflict, place, name)
    return evening


def showing(faces):
    faces = iter(faces)
    return lambda _: next(faces)


def scoring(evening, *scores, check=False):
    """After a pass in which those who roll get so many successes."""
    contest = evening.check if check else evening.conflict
    pools = zip(contests.pools(evening, contest).values(), scores, strict=True)
    return contests.throw(
        evening, contest, showing(6 - (die >= hits) for pool, hits in pools for die in range(pool))
    )


def answering(evening, *answers):
    for escalate in answers:
        evening = contests.answer(evening, evening.conflict, escalate=escalate)
    return evening


def health(evening):
    return [character.health[PILOT].points for character in evening.cast.values()]


def test_two_parties_follow_the_library():
    chance = random.Random(1)
    for _ in range(60):
        a, b, a_health, b_health = (chance.randint(1, top) for top in (20, 20, 6, 6))
        evening = cast.set_full_health(seated(a, b), "Ada", a_health, PILOT)
        evening = cast.set_full_health(evening, "Bo", b_health, PILOT)
        conflict, (a_wins, _, b_wins) = evening.conflict, rules.opposed_odds(a, b)
        assert odds.this_pass(evening, conflict) == {0: a_wins, 1: b_wins}
        assert odds.to_the_end(evening, conflict)[0] == rules.escalation_odds(a, b, a_health, b_health)
        after = contests.throw(evening, conflict, lambda sides: chance.randint(1, sides))
        ours, theirs = (share.faces for share in after.conflict.last.shares)
        assert (len(ours), len(theirs)) == rules.cap_pools(a, b)
        margin = rules.opposed_margin(ours, theirs)
        assert health(after) == [max(0, a_health + min(0, margin)), max(0, b_health - max(0, margin))]


@pytest.mark.parametrize("dice", [(1, 1, 1), (2, 4, 3), (14, 3, 2), (1, 2, 3, 4), (3, 3, 3, 3)])
def test_the_odds_of_three_and_four_match_every_way_that_the_dice_can_fall(dice):
    evening = seated(*dice)
    pools, wins = contests.pools(evening, evening.conflict).values(), Counter()
    # Half of a d10's faces succeed, so each die is a coin.
    for fall in product(*(list(product((0, 1), repeat=pool)) for pool in pools)):
        wins[contests.judge(dict(enumerate(map(sum, fall))), 0)[0]] += 1
    expected = {place: Fraction(wins[place], wins.total()) for place in range(len(dice))}
    assert odds.this_pass(evening, evening.conflict) == expected


def test_each_pool_is_capped_against_its_largest_rival():
    assert contests.capped([16, 12, 6, 2]) == [10, 8, 3, 1]
    assert contests.capped([14, 14, 6]) == [10, 10, 4]


def test_each_loser_takes_its_own_margin_and_a_shared_lead_hurts_nobody():
    assert health(scoring(seated(5, 5, 5, 5), 1, 4, 3, 0)) == [1, 4, 3, 0]
    level = scoring(seated(5, 5, 5), 3, 3, 0)
    assert (health(level), level.conflict.stage, level.conflict.last.winner) == ([4, 4, 4], Stage.OVER, None)


def test_losers_answer_in_turn_and_those_who_pay_fight_to_the_first_knock_out():
    evening = scoring(seated(5, 5, 5, 5), 2, 4, 3, 0)
    assert evening.conflict.waiting == (0, 2)
    evening = answering(evening, True, False)
    assert contests.standing(evening, evening.conflict) == [0, 1]
    assert [character.pirate_dice for character in evening.cast.values()] == [1, 2, 2, 2]
    evening = scoring(scoring(evening, 2, 2), 3, 2)
    assert evening.conflict.stage is Stage.DECLARING
    evening = scoring(evening, 0, 2)
    assert (health(evening), evening.conflict.stage) == ([0, 3, 3, 0], Stage.OVER)


def test_added_pirate_dice_are_spent_and_leave_nothing_to_escalate_with():
    evening = seated(3, 3)
    evening = scoring(seating.declare(evening, evening.conflict, 0, -1, 2), 0, 1)
    assert len(evening.conflict.last.shares[0].faces) == 4
    assert (evening["Ada"].pirate_dice, evening.conflict.stage) == (0, Stage.OVER)


def test_a_pirate_die_cannot_be_spent_in_a_check_and_again_in_a_conflict():
    evening = seated(3, 3)
    evening = seating.sit(evening, evening.check, 0, "Ada")
    evening = seating.declare(evening, evening.conflict, 0, 0, 2)
    evening = scoring(seating.declare(evening, evening.check, 0, 0, 2), 2, check=True)
    assert contests.pools(evening, evening.conflict) == {0: 3, 1: 3}


def test_starting_again_heals_extras_and_no_character():
    evening = seating.add_party(seated(5, 5))
    evening = answering(scoring(evening, 1, 3, 1), False, True)
    assert evening[2] != Evening()[2]
    evening = seating.restart(evening, evening.conflict)
    assert (health(evening), evening.extras) == ([2, 4], Evening().extras)


def test_a_knocked_out_profile_loses_unrolled_until_it_is_back_to_two():
    evening = scoring(seated(5, 5), 0, 5)
    evening = cast.set_health(seating.restart(evening, evening.conflict), "Ada", 1, PILOT)
    assert not contests.can_throw(evening, evening.conflict)
    assert contests.walk_over(evening, evening.conflict).conflict.last.winner == 1
    on_tech = seating.choose_profile(evening, evening.conflict, Profile.TECH)
    assert contests.can_throw(on_tech, on_tech.conflict)
    for rested in (cast.breather(evening, ["Ada"]), cast.next_day(evening)):
        assert health(rested) == [3, 4]
        assert contests.can_throw(rested, rested.conflict)


def test_a_full_health_of_one_can_recover():
    evening = scoring(cast.set_full_health(seated(5, 5), "Ada", 1, PILOT), 0, 1)
    assert not cast.next_day(evening)["Ada"].health[PILOT].knocked_out


def test_a_check_hurts_by_its_shortfall_and_may_be_played_out():
    evening = seating.set_needed(seated(5, 5), 3)
    evening = seating.sit(evening, evening.check, 0, "Ada")
    assert odds.this_pass(evening, evening.check) == {0: rules.check_odds(5, 3)}
    evening = scoring(evening, 1, check=True)
    evening = scoring(contests.answer(evening, evening.check, escalate=True), 2, check=True)
    assert (health(evening)[0], evening.check.stage) == (1, Stage.DECLARING)
    assert scoring(evening, 3, check=True).check.stage is Stage.OVER


def test_an_action_roll_takes_perks_and_cargo_and_goes_on_with_another_stat():
    evening = cast.set_stats(actions.hand_to(seated(1, 1), "Ada"), "Ada", 5, [Stat.WIT])
    evening = actions.lend(actions.set_safe(actions.set_terms(evening, 4, 4), True), 1, 1)
    assert odds.action_in_the_end(evening) == rules.action_odds([5], needed=4, allowed=4)
    evening = actions.throw(evening, showing([6, 4, 1, 2, 5]))
    assert (evening.action.marks, evening.action.stat, actions.pool(evening)) == ((3, 2), Stat.WIT, 5)
    with pytest.raises(ValueError, match="different stat"):
        actions.choose_stat(evening, Stat.CHARM)
    last = actions.throw(evening, showing([1, 1, 2, 3, 3])).log[-1].fact
    assert (last.outcome, last.criticals, last.safe) == ("lost", 2, True)


def test_renaming_keeps_the_seat_and_deleting_gives_it_to_an_extra():
    evening = cast.rename(scoring(seated(5, 5), 1, 2), "Ada", "Åda")
    assert (evening.conflict.seats[0].who, evening.conflict.waiting) == ("Åda", (0,))
    assert [seat.who for seat in cast.delete(evening, "Åda").conflict.seats] == [0, "Bo"]


@pytest.mark.parametrize("name", ["", " ", "ada", "x" * 19, "two\nlines"])
def test_a_name_is_one_short_line_of_its_own(name):
    with pytest.raises(ValueError, match="no room"):
        cast.add(seated(1, 1), name)


def test_the_cast_has_a_limit():
    evening = Evening()
    for number in range(MOST_CHARACTERS):
        evening = cast.add(evening, str(number))
    with pytest.raises(ValueError, match="no room"):
        cast.add(evening, "One more")


def test_undo_restores_all_that_a_full_log_or_a_new_evening_let_go():
    evening = seated(5, 5)
    while len(evening.log) < LONGEST_LOG - 1:
        evening = cast.next_day(evening)
    history, earlier = History(evening), []
    for change in (cast.next_day, cast.next_day, cast.next_day, cast.new_evening, cast.next_day):
        earlier.append(history)
        history = history.then(Change.NEXT_DAY, change(history.now))
    assert (len(earlier[3].now.log), earlier[3].now.dropped) == (LONGEST_LOG, 2)
    while earlier:
        history = history.undone()
        assert history == earlier.pop()


def test_a_steppers_presses_are_undone_together_and_only_the_latest_changes_are_kept():
    history = History()
    for needed in range(3, 9):
        history = history.then(Change.SET_UP, seating.set_needed(history.now, needed), "needed")
    assert history.undone() == History()
    for _ in range(MOST_UNDOS + 3):
        history = history.then(Change.NEXT_DAY, cast.next_day(history.now))
    assert len(history.steps) == MOST_UNDOS
