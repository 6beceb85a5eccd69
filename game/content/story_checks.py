"""Finds meetings that no voyage could bring about, and steps of notoriety that load the dice."""

from collections.abc import Set

from game.content.effect_checks import Findings
from game.content.happenings import Dilemma, Meeting
from game.content.level import Level
from game.content.modifiers import Modifier
from game.content.places import Sector
from game.effects import twists
from game.effects.kinds.faces import FaceChange, Jam
from game.text.catalogue import tr
from game.vocabulary.fields import bare, did_you_mean

_ON_FACES = (
    *(FaceChange, Jam, twists.Confiscate, twists.AlreadyDown),
    *(twists.UpsideDown, twists.Evens, twists.Steep, twists.Stamped),
)


def changes_faces(modifier: Modifier) -> bool:
    parts = (*modifier.effects, *modifier.pirates, *modifier.lords, modifier.twist)
    return any(isinstance(part, _ON_FACES) for part in parts)


def unset_flags(meeting: Meeting, set_somewhere: Set[str]) -> Findings:
    for key, flags in (("after", meeting.after), ("unless", meeting.unless)):
        for place, flag in enumerate(flags, 1):
            if flag not in set_somewhere:
                hint = did_you_mean(flag, sorted(set_somewhere)) or tr(
                    '; give an outcome flag = "{flag}"', flag=flag
                )
                yield f"{key}[{place}]", tr("nothing sets the flag '{flag}'{hint}", flag=flag, hint=hint)
    if both := {*meeting.after} & {*meeting.unless}:
        yield "unless", tr("'{flag}' is in `after` too, so this could never happen", flag=min(both))


def ports_in(level: Level, sector: Sector) -> set[str]:
    """Those that its map has, or may have."""
    if sector.map:
        return {place.port for place in sector.map.places}
    return {port.id for gates in (False, True) for port in level.ports_of(sector, gates=gates)}


def has_place_for(level: Level, sector: Sector, meeting: Meeting) -> bool:
    ends, ports = {*(meeting.lane or ())}, ports_in(level, sector)
    if meeting.sector not in (None, sector.id) or meeting.port not in (None, *(ends or ports)):
        return False
    if sector.map and ends:
        return any({*lane.between} == ends for lane in sector.map.lanes)
    # A generated map may join any two of its ports, and has one gate.
    return not ends or (len(ends) == 2 and ends <= ports and not all(level.ports[end].gate for end in ends))


def missing_lane(level: Level, meeting: Meeting) -> Findings:
    if meeting.lane and not any(has_place_for(level, sector, meeting) for sector in level.sectors.values()):
        one, other = map(bare, meeting.lane)
        yield (
            "lane",
            tr(
                "no map on which this can happen has a lane between '{one}' and '{other}'",
                one=one,
                other=other,
            ),
        )


def idle_keys(dilemma: Dilemma) -> Findings:
    if dilemma.sequel:
        yield "sequel", tr("`leads_to` names only encounters; use `after` and a flag")
    if dilemma.options[-1].carrying:
        yield f"options[{len(dilemma.options)}].carrying", tr("the last option is always open")
