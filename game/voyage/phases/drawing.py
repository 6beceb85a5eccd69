"""Drawing what happens on a lane: a check, an encounter or a dilemma."""

from game.content.happenings import Dilemma, Encounter, Meeting
from game.content.level import in_play, justification
from game.effects.twists import OnlyCargo
from game.vocabulary.fields import STATS
from game.voyage.phases import checks, encounters
from game.voyage.phases.first_encounter import best_lesson
from game.voyage.state.chart import Lane
from game.voyage.state.phases import Choosing
from game.voyage.turn import Turn
from game.voyage.view import View

_SEQUEL_CHANCE = 45
_AT_HOME = 3
"""How much likelier is what belongs to this sector, port or lane."""


def draw_check(turn: Turn, lane: Lane) -> bool:
    view, chance = turn.view, turn.stream("happenings")
    # The captain's dice come first, unless the level has no use for them here.
    first = not view.position.log and view.sector.checks < 100
    if first or not chance.happens(view.sector.checks):
        return False
    unseen = {
        check.id: check
        for check in in_play(turn.level.checks)
        if check.hazard in (None, *lane.hazards) and check.tier <= view.sector.tier
        if check.sector in (None, view.sector.id) and f"check/{check.id}" not in view.position.met
        if checks.within_reach(view, check)
    }
    if not unseen:
        return False
    check = unseen[
        chance.weighted({name: unseen[name].tier ** 2 for name in turn.least_met("check", [*unseen])})
    ]
    turn.meet("check", check.id)
    checks.begin(turn, check)
    return True


def _fits_ship(view: View, meeting: Meeting) -> bool:
    flags = view.position.flags
    if (meeting.cargo and meeting.cargo not in view.cargo) or any(flag in flags for flag in meeting.unless):
        return False
    if isinstance(meeting, Encounter) and isinstance(meeting.twist, OnlyCargo):
        goods = [view.level.goods[good] for good in view.cargo]
        if not any(justification(good, meeting.approach(stat)) for good in goods for stat in STATS):
            return False
    contracted = not meeting.contract or any(held.kind is meeting.contract for held in view.ship.contracts)
    return contracted and all(flag in flags for flag in meeting.after)


def _fits_place(view: View, meeting: Meeting, lane: Lane | None) -> bool:
    ends = {*lane.ends} if lane else {view.port}
    here = meeting.sector in (None, view.sector.id) and meeting.tier <= view.sector.tier
    return here and meeting.port in (None, *ends) and (not meeting.lane or {*meeting.lane} == ends)


def opener(view: View) -> Encounter | None:
    """The next of the encounters that the level puts first."""
    first = (view.level.encounters[name] for name in view.level.manifest.first)
    return next((one for one in first if one.met_as not in view.position.met and _fits_ship(view, one)), None)


def draw_meeting(turn: Turn, lane: Lane | None) -> None:
    meeting = opener(turn.view) or _story(turn, lane) or _by_chance(turn, lane)
    if isinstance(meeting, Encounter):
        turn.meet("encounter", meeting.id)
        encounters.begin(turn, meeting.id, safe=bool(lane and lane.beacon) or meeting.lose is None)
    elif isinstance(meeting, Dilemma):
        turn.meet("dilemma", meeting.id)
        turn.update(phase=Choosing(meeting.id))


def _meetings(view: View) -> list[Meeting]:
    return [*in_play(view.level.encounters), *in_play(view.level.dilemmas)]


def _story(turn: Turn, lane: Lane | None) -> Meeting | None:
    """What an earlier outcome led to, or what has waited for a flag."""
    view = turn.view
    flagged = [
        m
        for m in _meetings(view)
        if m.after and m.met_as not in view.position.met and _fits_place(view, m, lane)
    ]
    led = [view.level.encounters[lead] for lead in turn.secrets.leads]
    waiting = [meeting for meeting in (*led, *flagged) if _fits_ship(view, meeting)]
    if not waiting or not turn.stream("happenings").happens(_SEQUEL_CHANCE):
        return None
    turn.update_secrets(leads=tuple(lead for lead in turn.secrets.leads if lead != waiting[0].id))
    return waiting[0]


def _dice_are_due(view: View) -> bool:
    """A voyage opens with a throw, and chance brings no two dilemmas running."""
    kinds = (met.partition("/")[0] for met in reversed(view.position.met))
    last = next((kind for kind in kinds if kind in ("encounter", "check", "dilemma")), None)
    return not view.position.log or last == "dilemma"


def _by_chance(turn: Turn, lane: Lane | None) -> Meeting | None:
    view, chance = turn.view, turn.stream("happenings")
    dice_are_due = _dice_are_due(view)
    possible = {
        meeting.met_as: meeting
        for meeting in _meetings(view)
        if not (meeting.sequel or meeting.after)
        and _fits_place(view, meeting, lane)
        and _fits_ship(view, meeting)
        if isinstance(meeting, Encounter) or not dice_are_due
    }
    # An unseen one of another hazard comes before a repeat of this one's.
    fresh = [possible[name] for name in turn.least_familiar([*possible])]
    hazards = None, *(lane.hazards if lane else view.sector.hazards)
    fitting = [meeting for meeting in fresh if meeting.hazard in hazards] or fresh
    if not fitting:
        return None
    if not view.position.log:
        return best_lesson(
            view, [one for one in chance.some(fitting, len(fitting)) if isinstance(one, Encounter)]
        )
    weights = {m.met_as: m.tier * (_AT_HOME if m.sector or m.port or m.lane else 1) for m in fitting}
    return possible[chance.weighted(weights)]
