"""Setting up a conflict or a check: who takes part, on which profile and with what."""

from dataclasses import replace

from game.evening.limits import CHECK_EXTRA, MOST_PARTIES, MOST_PIRATE_DICE, Who
from game.evening.state import Contest, Evening, Seat, Stage
from game.rules.health import Health
from game.vocabulary.fields import Profile


def restart(evening: Evening, contest: Contest) -> Evening:
    """Characters keep their wounds. Extras come back whole, with the pirate dice that they began with."""
    for seat in contest.seats:
        if isinstance(seat.who, int) and contest.passes:
            extra = evening[seat.who]
            whole = {profile: Health(health.most, health.most) for profile, health in extra.health.items()}
            purse = min(MOST_PIRATE_DICE, extra.pirate_dice + seat.spent)
            evening = evening.with_character(seat.who, replace(extra, health=whole, pirate_dice=purse))
    seats = tuple(Seat(seat.who, seat.bonus) for seat in contest.seats)
    return evening.with_contest(Contest(seats, contest.needed, contest.profile))


def _fresh(evening: Evening, contest: Contest) -> tuple[Evening, Contest]:
    if contest.passes:
        evening = restart(evening, contest)
    return evening, evening.check if contest.needed else evening.conflict


def with_seat(contest: Contest, place: int, seat: Seat) -> Contest:
    return replace(contest, seats=(*contest.seats[:place], seat, *contest.seats[place + 1 :]))


def free_extra(contest: Contest, place: int) -> int:
    """The extra who would take this seat."""
    others = {seat.who for at, seat in enumerate(contest.seats) if at != place}
    choices = [CHECK_EXTRA] if contest.needed else [place, *range(MOST_PARTIES)]
    return next(extra for extra in choices if extra not in others)


def sit(evening: Evening, contest: Contest, place: int, who: Who) -> Evening:
    """Someone who has another seat changes places."""
    evening, contest = _fresh(evening, contest)
    for at, seat in enumerate(contest.seats):
        if seat.who == who:
            return evening.with_contest(with_seat(with_seat(contest, at, contest.seats[place]), place, seat))
    return evening.with_contest(with_seat(contest, place, Seat(who)))


def add_party(evening: Evening) -> Evening:
    evening, contest = _fresh(evening, evening.conflict)
    place = len(contest.seats)
    if place == MOST_PARTIES:
        raise ValueError("every seat is taken")
    return evening.with_contest(with_seat(contest, place, Seat(free_extra(contest, place))))


def remove_party(evening: Evening, place: int) -> Evening:
    evening, contest = _fresh(evening, evening.conflict)
    if len(contest.seats) == 2:
        raise ValueError("a conflict has two parties at least")
    return evening.with_contest(replace(contest, seats=contest.seats[:place] + contest.seats[place + 1 :]))


def choose_profile(evening: Evening, contest: Contest, profile: Profile) -> Evening:
    if profile is contest.profile:
        return evening
    evening, contest = _fresh(evening, contest)
    return evening.with_contest(replace(contest, profile=profile))


def set_needed(evening: Evening, needed: int) -> Evening:
    evening, contest = _fresh(evening, evening.check)
    return evening.with_contest(replace(contest, needed=needed))


def ready(evening: Evening, contest: Contest) -> tuple[Evening, Contest]:
    """Clears away a finished contest, and leaves one that is under way."""
    return _fresh(evening, contest) if contest.stage is Stage.OVER else (evening, contest)


def declare(evening: Evening, contest: Contest, place: int, bonus: int, added: int) -> Evening:
    """C2."""
    evening, contest = ready(evening, contest)
    seat = replace(contest.seats[place], bonus=bonus, added=added)
    return evening.with_contest(with_seat(contest, place, seat))
