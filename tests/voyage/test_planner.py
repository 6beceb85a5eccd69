from dataclasses import replace

import pytest

from game.content.level import in_play, justification
from game.content.library import shipped
from game.vocabulary.fields import Stat
from game.voyage.map import planner, sales, timetable
from game.voyage.map.planner import ContractOutlook
from game.voyage.state.phases import Docked
from game.voyage.view import View
from tests.scenes.harness import reach

CORE = shipped("core")


def in_port(wanted=lambda view: True, seed=0):
    voyage = reach(lambda view: isinstance(view.phase, Docked) and wanted(view), first_seed=seed)
    return View(CORE, voyage.position)


@pytest.mark.parametrize("hazard", CORE.hazards)
def test_a_handy_good_lends_a_die_in_two_encounters_of_three(hazard):
    met = [encounter for encounter in in_play(CORE.encounters) if encounter.hazard == hazard]
    for good in CORE.goods.values():
        lends = sum(any(justification(good, one.approach(stat)) for stat in Stat) for one in met)
        assert (good.id in CORE.handy_goods[hazard]) == (3 * lends >= 2 * len(met))


@pytest.mark.parametrize("seed", range(5))
def test_the_suggested_port_leaves_time_for_the_gate(seed):
    view = in_port(seed=seed)
    gate = view.chart.gate
    last_day = view.position.day + timetable.days_to_spare(view, gate, view.deadline)
    hurried = View(CORE, replace(view.position, day=last_day))
    route = planner.routes(hurried)[planner.suggested_port(hurried)]
    assert route.way
    assert planner.day_at_gate(hurried, route) == view.deadline


def test_a_contract_pays_only_on_time_and_with_its_crates():
    view = in_port(lambda view: any(c.good and not view.cargo[c.good] for c in view.ship.contracts))
    contract = next(c for c in view.ship.contracts if c.good and not view.cargo[c.good])
    route = planner.routes(view)[contract.port]
    arrival = view.position.day + route.days

    def outlook(**changes):
        return planner.contract_outlook(view, replace(contract, **changes), route)

    assert outlook(due=arrival - 1) is ContractOutlook.TOO_LATE
    assert outlook(due=arrival) is ContractOutlook.SHORT_OF_CRATES
    assert outlook(due=arrival, good=None) is ContractOutlook.PAYS


def test_a_good_made_here_has_its_nearest_maker_here():
    view = in_port()
    assert sales.nearest_maker(view, view.chart.stops[view.port].makes[0]) == view.port
