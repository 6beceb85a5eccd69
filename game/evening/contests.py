"""Playing out a conflict of two to four parties, or a check (C2 to C7)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.evening.facts import Answer, Pass, Share
from game.evening.seating import with_seat
from game.evening.state import Contest, Evening, Stage
from game.rules import cap_pools
from game.rules.conflict import DICE_CAP
from game.rules.dice import D10
from game.rules.health import Health


def health(evening: Evening, contest: Contest, place: int) -> Health:
    return evening[contest.seats[place].who].health[contest.profile]


def standing(evening: Evening, contest: Contest) -> list[int]:
    """The seats that would roll (C7)."""
    return [
        place
        for place, seat in enumerate(contest.seats)
        if not (seat.withdrawn or health(evening, contest, place).knocked_out)
    ]


def added(evening: Evening, contest: Contest, place: int) -> int:
    """What was declared, less any that have since been spent elsewhere."""
    seat = contest.seats[place]
    return min(seat.added, evening[seat.who].pirate_dice)


def sizes(evening: Evening, contest: Contest, *, pirate_dice: bool = True) -> dict[int, int]:
    """Each standing seat's pool before the cap (C2)."""
    return {
        place: max(1, evening[seat.who].profiles[contest.profile] + seat.bonus)
        + (added(evening, contest, place) if pirate_dice else 0)
        for place in standing(evening, contest)
        for seat in [contest.seats[place]]
    }


def capped(pools: Sequence[int]) -> list[int]:
    """C3. Our ruling for more than two: each pool is capped against its largest rival."""
    return [
        cap_pools(pool, max((*pools[:at], *pools[at + 1 :]), default=1))[0] for at, pool in enumerate(pools)
    ]


def pools(evening: Evening, contest: Contest, *, pirate_dice: bool = True) -> dict[int, int]:
    """Each standing seat's pool as it is rolled."""
    before = sizes(evening, contest, pirate_dice=pirate_dice)
    return dict(zip(before, capped(list(before.values())), strict=True))


def judge(scores: dict[int, int], needed: int) -> tuple[int | None, dict[int, int]]:
    """The winner and each seat's damage (C4, C6).

    Our rulings for more than two: a shared lead is a stalemate, and each loser takes its own margin.
    """
    best = max(scores.values())
    leaders = [place for place, score in scores.items() if score == best]
    if len(leaders) > 1:
        return None, dict.fromkeys(scores, 0)
    damage = {place: max(0, (needed or best) - score) for place, score in scores.items()}
    return leaders[0] if best >= needed else None, damage


def can_throw(evening: Evening, contest: Contest) -> bool:
    rolled = pools(evening, contest)
    enough = sum(rolled.values()) >= contest.needed if contest.needed else len(rolled) > 1
    return contest.stage is Stage.DECLARING and enough


def unopposed(evening: Evening, contest: Contest) -> int | None:
    """The seat that wins without a roll, because no other can use the profile."""
    left = standing(evening, contest)
    return left[0] if contest.stage is Stage.DECLARING and not contest.needed and len(left) == 1 else None


def walk_over(evening: Evening, contest: Contest) -> Evening:
    if (winner := unopposed(evening, contest)) is None:
        raise ValueError("nobody stands alone")
    last = Pass(contest.profile, 0, tuple(Share(seat.who) for seat in contest.seats), winner)
    ended = replace(contest, stage=Stage.OVER, passes=contest.passes + 1, last=last)
    return evening.with_contest(ended).noting(last)


def throw(evening: Evening, contest: Contest, face: Callable[[int], int]) -> Evening:
    if not can_throw(evening, contest):
        raise ValueError("there is nothing to throw")
    rolled = pools(evening, contest)
    shares = [
        Share(seat.who, tuple(face(D10.sides) for _ in range(rolled.get(place, 0))))
        for place, seat in enumerate(contest.seats)
    ]
    winner, damage = judge({place: shares[place].successes for place in rolled}, contest.needed)
    for place, dice in rolled.items():
        who, spent = shares[place].who, added(evening, contest, place)
        left = health(evening, contest, place).hurt(damage[place])
        shares[place] = Share(who, shares[place].faces, min(spent, dice), damage[place], left.knocked_out)
        hurt = replace(evening[who], health=evening[who].health | {contest.profile: left})
        evening, contest = _spend(evening.with_character(who, hurt), contest, place, spent)
    last = Pass(contest.profile, contest.needed, tuple(shares), winner)
    contest = replace(contest, passes=contest.passes + 1, last=last)
    return evening.with_contest(_after(evening, contest, last)).noting(last)


def _after(evening: Evening, contest: Contest, last: Pass) -> Contest:
    """C5."""
    if contest.escalated:
        passed = bool(contest.needed) and last.winner is not None
        over = passed or any(share.knocked_out for share in last.shares)
        return replace(contest, stage=Stage.OVER if over else Stage.DECLARING)
    losers = [place for place, share in enumerate(last.shares) if share.damage]
    waiting = tuple(place for place in losers if may_escalate(evening, contest, place))
    for place, seat in enumerate(contest.seats):
        if last.winner is not None and place not in (last.winner, *waiting):
            contest = with_seat(contest, place, replace(seat, withdrawn=True))
    return replace(contest, stage=Stage.ANSWERING if waiting else Stage.OVER, waiting=waiting)


def may_escalate(evening: Evening, contest: Contest, place: int) -> bool:
    """It takes health, a pirate die and, in a check, enough dice left to reach the number."""
    purse = evening[contest.seats[place].who].pirate_dice
    size = sizes(evening, contest, pirate_dice=False).get(place)
    return size is not None and purse > 0 and min(DICE_CAP, size + purse - 1) >= contest.needed


def answer(evening: Evening, contest: Contest, *, escalate: bool) -> Evening:
    """For the next loser in turn. One who accepts is out of it, whatever the others do."""
    if not contest.waiting or (escalate and not may_escalate(evening, contest, contest.waiting[0])):
        raise ValueError("that answer is not open")
    place, waiting = contest.waiting[0], contest.waiting[1:]
    if escalate:
        evening, contest = _spend(evening, replace(contest, escalated=True), place, 1)
    else:
        contest = with_seat(contest, place, replace(contest.seats[place], withdrawn=True))
    stage = Stage.ANSWERING if waiting else Stage.DECLARING if contest.escalated else Stage.OVER
    answered = Answer(contest.seats[place].who, escalate)
    return evening.with_contest(replace(contest, stage=stage, waiting=waiting)).noting(answered)


def _spend(evening: Evening, contest: Contest, place: int, dice: int) -> tuple[Evening, Contest]:
    seat = contest.seats[place]
    poorer = replace(evening[seat.who], pirate_dice=evening[seat.who].pirate_dice - dice)
    paid = replace(seat, added=0, spent=seat.spent + dice)
    return evening.with_character(seat.who, poorer), with_seat(contest, place, paid)
