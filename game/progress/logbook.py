"""The logbook: everything that has been met on any voyage."""

from dataclasses import replace

from game.progress.records import Records
from game.voyage.view import View


def with_discoveries(records: Records, view: View) -> Records:
    """The same object if nothing is new."""
    ship, now = view.ship, view.position
    known = (
        *now.met,
        *(f"port/{port}" for port in now.route),
        *(f"good/{good}" for good in view.cargo),
        *(f"perk/{perk}" for perk in ship.perks),
        *(f"recruit/{member.recruit}" for member in ship.crew.values()),
    )
    logbook = tuple(dict.fromkeys((*records.logbook, *known)))
    return records if logbook == records.logbook else replace(records, logbook=logbook)
