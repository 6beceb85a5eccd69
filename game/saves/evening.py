"""The file of the dice table's evening, and what a sound one holds."""

from game.evening.cast import is_name
from game.evening.facts import Fact, Pass, Rest, Rolled
from game.evening.history import History
from game.evening.limits import LONGEST_LOG, MOST_HEALTH, Who
from game.evening.state import ActionRoll, Character, Contest, Evening, Stage
from game.rules.health import Health
from game.saves.format import Format
from game.text.catalogue import tr
from game.vocabulary.fields import PROFILES, STATS


def _is_named(who: Who) -> bool:
    return isinstance(who, int) or is_name(who)


def _sound_health(health: Health) -> bool:
    in_range = 0 <= health.points <= health.most and 1 <= health.most <= MOST_HEALTH
    return in_range and (health.knocked_out or health.points > 0)


def _sound_character(character: Character) -> bool:
    whole = {*character.stats} == {*STATS} and {*character.profiles} == {*character.health} == {*PROFILES}
    return whole and all(map(_sound_health, character.health.values()))


def _sound_fact(fact: Fact) -> bool:
    match fact:
        case Rolled():
            return _is_named(fact.who) and fact.perks + fact.cargo < len(fact.faces)
        case Pass():
            shares = all(_is_named(s.who) and s.pirate_dice <= len(s.faces) for s in fact.shares)
            return shares and (fact.winner or 0) < len(fact.shares)
        case Rest():
            return all(map(_is_named, fact.healed))
        case _:
            return _is_named(fact.who)


def _sound_action(action: ActionRoll) -> bool:
    successes, failures = action.marks
    room = int(action.over)
    marks = successes < action.needed + room and failures < action.allowed + room
    return marks and action.stat is not action.barred and all(map(_sound_fact, action.rolls))


def _sound_contest(contest: Contest) -> bool:
    parties, last = len(contest.seats), contest.last
    return (
        len({seat.who for seat in contest.seats}) == parties
        and (parties == 1) == bool(contest.needed)
        and (contest.stage is Stage.ANSWERING) == bool(contest.waiting)
        and all(place < parties for place in contest.waiting)
        and (_sound_fact(last) and len(last.shares) == parties if last else contest.stage is Stage.DECLARING)
    )


def _unsound_part(evening: Evening) -> str | None:
    seated = [evening.action.who, *(seat.who for seat in (*evening.conflict.seats, *evening.check.seats))]
    parts = {
        "cast": all(map(is_name, evening.cast))
        and all(map(_sound_character, evening.cast.values()))
        and all(isinstance(who, int) or who in evening.cast for who in seated),
        "extras": all(map(_sound_character, evening.extras)),
        "action": _sound_action(evening.action),
        "conflict": _sound_contest(evening.conflict) and not evening.conflict.needed,
        "check": _sound_contest(evening.check) and bool(evening.check.needed),
        "log": all(_sound_fact(entry.fact) for entry in evening.log),
    }
    return next((part for part, sound in parts.items() if not sound), None)


def _problem(history: History) -> str | None:
    part = _unsound_part(history.now)
    for step in history.steps:
        log = step.log_length <= LONGEST_LOG and all(_sound_fact(entry.fact) for entry in step.lost)
        if not log or _unsound_part(step.before):
            part = part or "steps"
    return part and tr("Its '{field}' makes no sense.", field=part)


EVENING = Format("evening", History, validate_state=_problem)
