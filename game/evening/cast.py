"""The characters: their coming and going, their numbers, and their rest (C7, C8)."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from game.evening import actions, seating
from game.evening.facts import Casting, Rest
from game.evening.limits import ACTION_EXTRA, EXTRAS, LONGEST_NAME, MOST_CHARACTERS, Who
from game.evening.state import Character, Contest, Evening
from game.rules.health import Health
from game.vocabulary.fields import PROFILES, STATS, Profile, Stat


def is_name(name: str) -> bool:
    return 0 < len(name) <= LONGEST_NAME and name.isprintable() and not name.isspace()


def is_taken(evening: Evening, name: str, but: Who | None = None) -> bool:
    """In any letter case."""
    return _folded(name) in {_folded(other) for other in evening.cast if other != but}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def add(evening: Evening, name: str) -> Evening:
    if len(evening.cast) == MOST_CHARACTERS or not is_name(name) or is_taken(evening, name):
        raise ValueError("there is no room for that name")
    in_use = {character.portrait for character in evening.cast.values()}
    portrait = next(number for number in count(EXTRAS) if number not in in_use)
    return evening.with_character(name, Character(portrait)).noting(Casting(name, joined=True))


def rename(evening: Evening, old: str, new: str) -> Evening:
    """The log keeps the name that was in use at the time."""
    if not is_name(new) or is_taken(evening, new, but=old):
        raise ValueError("there is no room for that name")

    def reseated(contest: Contest) -> Contest:
        return replace(
            contest, seats=tuple(replace(s, who=new) if s.who == old else s for s in contest.seats)
        )

    return replace(
        evening,
        cast={new if name == old else name: character for name, character in evening.cast.items()},
        action=replace(evening.action, who=new) if evening.action.who == old else evening.action,
        conflict=reseated(evening.conflict),
        check=reseated(evening.check),
    )


def delete(evening: Evening, name: str) -> Evening:
    """An extra takes any seat that it had."""
    if evening.action.who == name:
        evening = actions.hand_to(evening, ACTION_EXTRA)
    for contest in (evening.conflict, evening.check):
        for place, seat in enumerate(contest.seats):
            if seat.who == name:
                evening = seating.sit(evening, contest, place, seating.free_extra(contest, place))
    left = {other: character for other, character in evening.cast.items() if other != name}
    return replace(evening, cast=left).noting(Casting(name, joined=False))


def set_stats(evening: Evening, who: Who, dice: int, stats: Iterable[Stat] = STATS) -> Evening:
    changed = evening[who].stats | dict.fromkeys(stats, dice)
    return evening.with_character(who, replace(evening[who], stats=changed))


def set_profiles(evening: Evening, who: Who, dice: int, profiles: Iterable[Profile] = PROFILES) -> Evening:
    changed = evening[who].profiles | dict.fromkeys(profiles, dice)
    return evening.with_character(who, replace(evening[who], profiles=changed))


def set_health(evening: Evening, who: Who, points: int, profile: Profile) -> Evening:
    """By hand, as a wound or a rest would."""
    health = evening[who].health[profile]
    change = points - health.points
    return _with_health(evening, who, profile, health.rested(change) if change > 0 else health.hurt(-change))


def set_full_health(evening: Evening, who: Who, most: int, profile: Profile) -> Evening:
    """An unwounded profile stays so."""
    health = evening[who].health[profile]
    points = min(most, health.points) if health.wounded else most
    return _with_health(evening, who, profile, Health(points, most, health.knocked_out))


def set_pirate_dice(evening: Evening, who: Who, dice: int) -> Evening:
    return evening.with_character(who, replace(evening[who], pirate_dice=dice))


def set_portrait(evening: Evening, who: Who, portrait: int) -> Evening:
    return evening.with_character(who, replace(evening[who], portrait=portrait))


def _with_health(evening: Evening, who: Who, profile: Profile, health: Health) -> Evening:
    health = health if health.wounded else _whole(health)  # A full health of 1 could never regain 2.
    return evening.with_character(who, replace(evening[who], health=evening[who].health | {profile: health}))


def wounded(evening: Evening, among: Iterable[Who]) -> tuple[str, ...]:
    return tuple(who for who in among if isinstance(who, str) and evening[who].wounded)


def _rest(evening: Evening, among: Iterable[Who], *, overnight: bool) -> Evening:
    """Whatever conflict or check the resting were in has ended."""
    resting = list(among)
    for contest in (evening.conflict, evening.check):
        if contest.passes and any(seat.who in resting for seat in contest.seats):
            evening = seating.restart(evening, contest)
    healed = wounded(evening, resting)
    for name in healed:
        for profile, health in evening[name].health.items():
            evening = _with_health(evening, name, profile, health.rested())
    return evening.noting(Rest(overnight, healed))


def _whole(health: Health) -> Health:
    return Health(health.most, health.most)


def breather(evening: Evening, among: Iterable[Who]) -> Evening:
    return _rest(evening, among, overnight=False)


def next_day(evening: Evening) -> Evening:
    return _rest(replace(evening, day=evening.day + 1), evening.cast, overnight=True)


def new_evening(evening: Evening) -> Evening:
    """The same characters in full health, on day 1 with an empty log."""
    healed = {
        name: replace(character, health={p: _whole(health) for p, health in character.health.items()})
        for name, character in evening.cast.items()
    }
    return Evening(healed, tab=evening.tab)
