"""The port's advice fits the situation, its cards keep their places, and the arrows go where they look."""

from dataclasses import replace

import pytest

from game.content.library import shipped
from game.scenes.map.briefing import BriefingScene
from game.scenes.port import stalls
from game.scenes.port.counters import PANEL, Tab
from game.scenes.port.scene import PortScene
from game.ui import Action, Device
from game.vocabulary.fields import ContractKind
from game.voyage.commands import Buy, Purchase, Sell, Service, Sign
from game.voyage.map import timetable
from game.voyage.state.phases import Briefing, Docked
from game.voyage.state.position import Headline
from game.voyage.state.ship import Contract, Crate
from game.voyage.view import View
from tests.scenes.harness import reach, settle, stage, with_ship
from tests.scenes.test_sector import at_the_gate, docked, on_day, tap, words
from tests.scenes.test_sector_layout import LEVEL, in_sector, laden, placed

ERRAND = next(errand.id for errand in LEVEL.errands.values() if errand.kind is ContractKind.PROCUREMENT)


def seen(voyage):
    return View(LEVEL, voyage.position)


def owing(voyage, port, due, good):
    return with_ship(
        voyage, contracts=(Contract(ERRAND, ContractKind.PROCUREMENT, port, due, 50, 1, 2, good),)
    )


def opened(voyage, tab):
    app, session = stage(PortScene, voyage)
    app.press(("tab", tab), Device.KEYBOARD)
    return app, session


def test_trades_are_recommended_only_with_hints_and_only_at_first():
    first = docked()
    later = placed(first, route=first.position.route * 4)
    for voyage, hints, coached in ((first, True, True), (first, False, False), (later, True, False)):
        assert ("before you go" in words(stage(PortScene, voyage, hints=hints)[0])) is coached


def test_the_last_spaces_are_kept_for_a_contract():
    voyage = docked(coins=200)
    view = seen(voyage)
    here = view.chart.stops[view.port].makes
    elsewhere = next(good for good in LEVEL.goods if good not in here)
    voyage = with_ship(voyage, hold=(Crate(here[0], 99),) * (view.capacity - 2))
    assert "before you go" in words(stage(PortScene, voyage, hints=True)[0])
    app, _ = stage(PortScene, owing(voyage, view.chart.gate, 12, elsewhere), hints=True)
    assert "before you go" not in words(app)
    app, _ = stage(PortScene, owing(voyage, view.chart.gate, 12, here[1]), hints=True)
    assert app.scene.advice.good == here[1]
    assert "need 2" in words(app)


def test_only_ports_that_leave_time_for_the_gate_and_the_contracts_count():
    voyage = on_day(docked(at_the_gate, contracts=()), 8)
    view = seen(voyage)
    days = timetable.days_from(view.chart, view.port)
    near = {port for port, away in days.items() if 0 < 2 * away <= view.deadline - 8}
    assert set(timetable.within_reach(view)) == near
    port = min(near, key=days.get)
    bound = seen(owing(on_day(voyage, view.deadline - 2 * days[port]), port, view.deadline, None))
    assert set(timetable.within_reach(bound)) == {port}


@pytest.mark.parametrize(("day", "brass"), [(5, "map"), (12, "gate")])
def test_the_brass_button_leads_to_the_lord_only_when_no_time_is_left(day, brass):
    app, _ = stage(PortScene, on_day(docked(at_the_gate), day))
    assert app.scene.controls.for_hotkey(Action.PRIMARY).key == brass


@pytest.mark.parametrize(("day", "warned"), [(1, False), (11, True)])
def test_a_contract_that_leaves_too_few_days_says_so(day, warned):
    voyage = in_sector(0, 0)
    port = next(iter(voyage.position.chart.lanes_from(voyage.position.route[-1])))
    posted = owing(voyage, port, 12, "core:ice").position.ship.contracts
    voyage = placed(voyage, day=day, harbour=replace(voyage.position.harbour, contracts=posted))
    assert ("you reach the gate on day" in words(opened(voyage, Tab.CONTRACTS)[0])) is warned


@pytest.mark.parametrize("tab", list(Tab)[1:])
def test_nothing_moves_after_a_purchase(tab):
    app, session = opened(with_ship(laden(3), contracts=(), coins=9999), tab)

    def places():
        return {c.key: c.rect for c in app.scene.controls if isinstance(c.key, Purchase | Sign)}

    before = places()
    for command, box in before.items():
        app.press(command, Device.MOUSE)
        assert places()[command] == box
    assert len(session.commands) >= 2
    assert before.items() <= places().items()


@pytest.mark.parametrize("turn", range(4))
def test_a_crowded_port_shows_its_lanes_and_every_wanted_good(turn):
    app, session = stage(PortScene, laden(turn))
    shown, view = words(app), session.view
    for _ in range(app.scene.counters.pages(Tab.MARKET) - 1):
        app.press("more", Device.MOUSE)
        shown += words(app)
    assert "Lanes from here" in shown
    assert shown.count("Wanted here") == len(view.chart.stops[view.port].wants)


@pytest.mark.parametrize("tab", Tab)
def test_one_arrow_leads_from_any_tab_or_the_brass_button_to_the_first_thing_on_offer(tab):
    app, _ = opened(laden(3), tab)
    controls = app.scene.controls
    first = next(c.key for c in controls if c.command and c.enabled and PANEL.contains(c.rect))
    for start, arrow in (*((("tab", other), Action.DOWN) for other in Tab), ("map", Action.UP)):
        app.scene.focus(start)
        tap(app, arrow)
        assert app.scene.controls.focus() == first


def test_arrows_walk_the_market_by_rows_and_columns():
    app, session = stage(PortScene, docked(lambda view: not view.position.harbour.deal, coins=200, hold=()))
    top, second = (Buy(good) for good in session.view.chart.stops[session.view.port].makes[:2])
    for arrow, key in (
        (Action.UP, top),
        (Action.DOWN, second),
        (Action.RIGHT, ("all", second)),
        (Action.UP, ("all", top)),
        (Action.UP, ("tab", Tab.MARKET)),
    ):
        tap(app, arrow)
        assert app.scene.controls.focus() == key


def test_what_the_port_wants_from_a_full_hold_heads_the_market():
    app, session = opened(laden(0), Tab.MARKET)
    view = session.view
    wanted = [good for good in view.chart.stops[view.port].wants if good in view.cargo]
    assert wanted
    assert all(Sell(good) in app.scene.controls for good in wanted)


def test_the_beacons_share_one_card():
    app, session = opened(laden(0), Tab.YARD)
    assert words(app).count("pirates keep off") == 1
    for port in session.view.chart.lanes_from(session.view.port):
        assert Purchase(Service.BEACON, port) in app.scene.controls


def test_the_briefing_explains_its_words():
    tips = " ".join(control.tip for control in stage(BriefingScene, reach(Briefing))[0].scene.controls)
    assert "A profile is" in tips
    assert "To escalate is" in tips


@pytest.mark.parametrize(
    ("ports", "news"), [(1, "No pirate has spotted you"), (2, "A pirate is on your tail")]
)
def test_the_short_run_says_why_its_pirates_come_and_go(ports, news):
    short = shipped("short")
    voyage = reach(lambda view: isinstance(view.phase, Docked) and len(view.position.route) == ports, short)
    app, _ = stage(PortScene, voyage, short)
    app.press("map", Device.MOUSE)
    assert news in words(app)


def test_a_price_elsewhere_leaves_out_news_that_will_be_over_by_then():
    voyage = laden(0)
    news, good = next((n, g) for n in LEVEL.news.values() for g, change in n.prices.items() if change > 30)

    def shown(*headlines):
        _, session = stage(PortScene, replace(voyage, position=replace(voyage.position, headlines=headlines)))
        return stalls.stall(session.view, good).best.quote.price

    assert shown(Headline(news.id, 99)) > shown() * 1.2
    assert abs(shown(Headline(news.id, voyage.position.elapsed)) - shown()) <= 1


def test_the_map_opens_on_the_gate_when_a_contract_must_go_straight_there():
    voyage = laden(0)
    now = voyage.position
    due = now.day + now.chart.routes(now.route[-1])[now.chart.gate][0]
    contract = Contract(ERRAND, ContractKind.COURIER, now.chart.gate, due, 40, 1)
    app, _ = stage(PortScene, with_ship(voyage, contracts=(contract,)))
    app.press("map")
    settle(app)
    assert app.scene.course.port == now.chart.gate


def test_a_procurement_says_where_its_good_is_sold():
    voyage = docked(hold=())
    view = seen(voyage)
    here = view.chart.stops[view.port].makes
    beyond = view.chart.stops[next(iter(view.chart.lanes_from(view.port)))]
    for good, said in ((here[0], "Sold here."), (next(g for g in beyond.makes if g not in here), "Sold at ")):
        app, _ = opened(owing(voyage, view.chart.gate, 12, good), Tab.CONTRACTS)
        assert said in words(app) and app.text_faults() == []
