"""Deeds, what they unlock, and the records of 1.0."""

import gzip
import json
from dataclasses import replace
from datetime import date

from game.content.library import shipped
from game.progress.deeds import charter_for, locked, nearest, open_notoriety, progress, with_deeds
from game.progress.records import Record, Records
from game.saves.records import RECORDS
from game.voyage.start import new_voyage
from game.voyage.state.phases import Fate
from tests.content.packs import wander
from tools.freeze_saves import FROZEN

CORE = shipped("core")
OLD_WIN = Record(date(2026, 1, 1), "core", "", "core:odo", "", "", 1, Fate.TRIUMPH, "", 30, 900, 0)
OLD_WIN = replace(OLD_WIN, sector_name=CORE.sectors["core:gilded_dark"].name)


def done(*voyages):
    return {name.removeprefix("core:") for name in with_deeds(Records(voyages), CORE).deeds}


def first_release():
    return {line.partition("/")[2] for line in (FROZEN / "ids-1.txt").read_text("utf-8").split()}


def test_nothing_that_the_first_release_offered_is_locked():
    closed = locked(Records(), CORE)
    assert closed and first_release().isdisjoint(closed)


def test_the_new_captains_and_a_third_of_the_new_pieces_wait_on_deeds():
    closed, new = {*locked(Records(), CORE)}, {*CORE.perks} - first_release()
    assert closed & {*CORE.captains} == {*CORE.captains} - first_release()
    assert 0.3 <= len(closed & new) / len(new) <= 0.4
    assert closed.isdisjoint(perk for captain in CORE.roster for perk in (captain.trick, *captain.perks))


def test_each_of_three_lost_voyages_unlocks_something_and_names_another_unlock():
    lost, records = replace(OLD_WIN, fate=Fate.BEATEN, measures={"coins": 40}), Records()
    for _ in range(3):
        before = locked(records, CORE)
        records = with_deeds(replace(records, voyages=(*records.voyages, lost)), CORE)
        assert len(locked(records, CORE)) < len(before)
        assert nearest(records, CORE).deed.unlocks


def test_the_records_of_the_first_release_open_whole_and_count():
    raw = gzip.decompress((FROZEN / "records-1" / "two-voyages.json.gz").read_bytes())
    records, old = RECORDS.decode(raw), json.loads(raw)["data"]
    new = json.loads(RECORDS.encode(records))["data"]
    assert new["logbook"] == old["logbook"]
    assert all(was.items() <= now.items() for was, now in zip(old["voyages"], new["voyages"], strict=True))
    assert "core:shakedown" in with_deeds(records, CORE).deeds
    assert charter_for(records, CORE).familiar


def test_an_old_record_shows_its_gates_but_not_what_it_went_without():
    assert {"two_gates", "the_long_way"} <= done(OLD_WIN)
    assert "no_smoking" not in done(OLD_WIN)
    assert {"two_gates", "the_long_way"} & done(replace(OLD_WIN, fate=Fate.BEATEN)) == {"two_gates"}


def test_a_deed_is_asked_of_one_voyage():
    clean, sooty = (replace(OLD_WIN, measures={"gates": 2, "crate_burnt": n}) for n in (0, 8))
    assert "no_smoking" in done(clean)
    assert done(sooty, sooty).isdisjoint({"no_smoking", "house_warming"})


def test_another_packs_sectors_are_not_among_the_six():
    records, short = Records(logbook=("sector/core:rustwater", "sector/short:penny_shoals")), shipped("short")
    assert progress(records, short.deeds["core:postcards"], short).have == 1


def test_a_win_opens_one_step_for_that_captain_and_a_daily_win_none():
    def step(record, captain="core:odo"):
        return open_notoriety(Records((record,)), CORE, captain)

    assert [step(replace(OLD_WIN, notoriety=n)) for n in (0, 4, 10)] == [1, 5, 10]
    assert step(OLD_WIN, "core:quill") == step(replace(OLD_WIN, daily="2027-01-01")) == 0


def test_locked_pieces_are_never_offered():
    def offered(charter):
        names = set()
        for seed in range(12):
            for voyage in wander(CORE, new_voyage(CORE, seed, "core:odo", charter=charter), seed, 60):
                now = voyage.position
                names |= {*now.harbour.gear, *now.harbour.recruits, *getattr(now.phase, "perks", ())}
        return names

    closed = {*locked(Records(), CORE)}
    assert closed.isdisjoint(offered(charter_for(Records(), CORE)))
    assert closed & offered(charter_for(Records(), CORE, all_unlocked=True))


def test_there_is_a_next_deed_until_all_are_done():
    records = Records()
    while near := nearest(records, CORE):
        records = replace(records, deeds=(*records.deeds, near.deed.id))
    assert {*records.deeds} == {*CORE.deeds}
    assert locked(records, CORE) == ()


def test_a_days_daily_voyage_counts_once_however_often_it_is_flown():
    def flown(*days):
        dailies = [replace(OLD_WIN, daily=f"2027-01-0{day}", measures={"dailies": 1}) for day in days]
        return progress(Records(tuple(dailies)), CORE.deeds["core:creature_of_habit"], CORE).have

    assert (flown(1, 1, 1), flown(1, 2, 1, 3)) == (1, 3)


def test_three_endings_running_name_three_deeds():
    lost, records, named = replace(OLD_WIN, fate=Fate.BEATEN, measures={"coins": 40}), Records(), []
    for _ in range(12):
        records = with_deeds(replace(records, voyages=(*records.voyages, lost)), CORE)
        named.append(nearest(records, CORE).deed.id)
    assert all(len({*named[start : start + 3]}) == 3 for start in range(10))
