"""Dilemmas, flags, meetings tied to a place, forks and modifiers, through the engine's commands."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.vocabulary.fields import ContractKind
from game.voyage import commands as do
from game.voyage.start import new_voyage
from game.voyage.state import phases
from game.voyage.state.position import Charter
from game.voyage.state.ship import Contract
from tests.voyage import bench
from tests.voyage.bench import Bench

BUSY = {"bustle": 100, "days": 20, "fee": 0}


def option(**outcome):
    return {"line": "L", "result": "R", "outcome": outcome}


def choosing(*options, **changes):
    ready = bench.encounter(dilemmas={"ask": {"options": options}}, **changes)
    return ready.put(phase=phases.Choosing("ask"))


def shuttle(ship, ports, choice=0):
    """What was met on the way to each of these ports in turn."""
    met = []
    for port in ports:
        ship.do(do.Fly(port))
        while ship.view.position.trip:
            name = getattr(ship.phase, "encounter", None) or ship.phase.dilemma
            met.append((name, {*ship.view.lane.ends}))
            while do.Proceed() not in ship.legal:
                ship.do(next(c for c in (do.Choose(choice), do.Mark(), do.Throw()) if c in ship.legal))
            ship.do(do.Proceed())
    return met


def test_an_option_gives_its_outcome_once_and_the_flight_goes_on():
    ship = choosing(option(coins=-30, renown=2), option())
    assert ship.legal == [do.Choose(0), do.Choose(1)]
    ship.do(do.Choose(0))
    assert (ship.ship.coins, ship.ship.renown, ship.legal) == (70, 2, [do.Proceed()])
    assert ship.do(do.Proceed()).view.port == "b"


@pytest.mark.parametrize(
    "dear",
    [
        option(coins=-101),
        option(crates=-2),
        option(crates=-1, good="rum"),
        option(pirate_dice=-5),
        option() | {"carrying": "rum"},
    ],
)
def test_an_option_beyond_the_ships_means_is_closed_unless_it_is_the_last(dear):
    ship = choosing(dear, option(coins=-500), hold=["tea"])
    assert ship.legal == [do.Choose(1)]
    assert ship.do(do.Choose(1)).ship.coins == 0


@pytest.mark.parametrize("choice", [0, 1])
def test_a_flag_brings_one_meeting_once_and_ends_another(choice):
    ship = Bench(
        sector=BUSY,
        dilemmas={"ask": {"options": [option(flag="kind"), option()]}},
        encounters={"thanks": {"after": ["kind"]}, "sulk": {"unless": ["kind"]}},
    )
    names = [name for name, _ in shuttle(ship, "ba" * 8, choice)]
    later = names[names.index("ask") :]
    assert later.count("thanks") == names.count("thanks") == (choice == 0)
    assert ("sulk" in later) == (choice == 1)


def test_a_meeting_keeps_to_its_port_lane_or_sector():
    tied = {"at_c": {"port": "c"}, "on_ab": {"lane": ["b", "a"]}, "away": {"sector": "two"}}
    met = shuttle(Bench(sector=BUSY, encounters=tied), "bca" * 6)
    assert {frozenset(ends) for name, ends in met if name == "on_ab"} == {frozenset("ab")}
    at_c = [ends for name, ends in met if name == "at_c"]
    assert at_c and all("c" in ends for ends in at_c)
    assert "away" not in dict(met)


def forked():
    level = bench.level(
        manifest={"forks": {"one": "two"}},
        modifiers={"short": {"effects": [{"kind": "extra", "of": "days", "amount": -3}]}},
        lords={"local": {"sector": "two"}},
    )
    return replace(level, sectors=level.sectors | {"two": bench.entry("sector", "two", rule="short")})


def chartered(level, **terms):
    ship = Bench(on=level)
    ship.voyage = new_voyage(level, 1, "one", charter=Charter(**terms))
    return ship.do(do.Proceed())


@pytest.mark.parametrize(("way", "expected"), [(0, ("one", "one", 12)), (1, ("two", "local", 9))])
def test_a_gate_opens_on_two_sectors_each_with_its_lord_and_rule(way, expected):
    ship = chartered(forked(), start="one").do(do.Fly("c"), do.PayToll())
    assert ship.phase == phases.Crossroads((("one", "one"), ("two", "local")))
    view = ship.do(do.Choose(way)).view
    assert (view.sector.id, view.lord.id, view.deadline) == expected
    assert isinstance(view.phase, phases.Briefing) and len(view.position.passed) == 1


def test_a_voyage_starts_in_the_sector_least_flown_but_the_first_ever_in_the_usual_one():
    def starts(**terms):
        return {
            new_voyage(forked(), seed, "one", charter=Charter(**terms)).position.sector for seed in range(12)
        }

    assert starts() == {"one", "two"}
    assert starts(familiar={"sector/one": 1}) == {"two"}
    assert starts(first_ever=True) == {"one"}


def test_steps_of_notoriety_stack():
    steps = {
        "toll": {"effects": [{"kind": "price", "of": "toll", "percent": 50}]},
        "armed": {"pirate_dice": 2, "lords": [{"kind": "health", "amount": 1}]},
    }
    level, seen = bench.level(manifest={"notoriety": [*steps]}, modifiers=steps), []
    for step in range(3):
        ship = chartered(level, notoriety=step).do(do.Fly("c"))
        paid = ship.ship.coins - ship.fork().do(do.PayToll()).ship.coins
        foe = ship.do(do.Challenge()).roll((6, 6)).do(do.Proceed()).phase.foe
        seen.append((paid, foe.pirate_dice, foe.health["pilot"].most))
    _, dice, health = seen[0]
    assert seen == [(20, dice, health), (30, dice, health), (30, dice + 2, health + 1)]
    with pytest.raises(ValueError, match="no notoriety 3"):
        chartered(level, notoriety=3)


def test_an_oddity_twists_a_plain_encounter():
    level = bench.level(sector=BUSY, modifiers={"odd": {"twist": {"kind": "upside_down"}}})
    assert chartered(level, oddities=("odd",)).do(do.Fly("b")).roll((2, 2)).phase.won
    assert not chartered(level).do(do.Fly("b")).roll((2, 2)).phase.won


@pytest.mark.parametrize("seed", range(3))
def test_chance_brings_no_two_dilemmas_running(seed):
    asks = {f"ask_{n}": {"options": [option(), option()]} for n in range(8)}
    ship = Bench(sector=BUSY, seed=seed, dilemmas=asks)
    asked = [name in asks for name, _ in shuttle(ship, "ba" * 5)]
    assert any(asked)
    assert (True, True) not in pairwise(asked)


@pytest.mark.parametrize(("lost", "left"), [(2, {"tea": 2}), (3, {"tea": 1})])
def test_crates_that_a_contract_needs_are_the_last_to_be_lost(lost, left):
    wanted = Contract("errand", ContractKind.PROCUREMENT, "c", 9, 9, 1, 2, "tea")
    for seed in range(6):
        ship = choosing(option(crates=-lost), option(), hold=["tea", "tea", "tea", "rum"], seed=seed)
        assert ship.fit(contracts=(wanted,)).do(do.Choose(0)).view.cargo == left
