"""The port's one screen, played through real input events."""

import re
from dataclasses import replace

import pytest

from game.bots import BOTS
from game.content.library import shipped
from game.effects.base import describe_effects
from game.effects.kinds import Fitting
from game.rules.dice import Stamp
from game.scenes.gate.scene import GateScene
from game.scenes.overlays.scrap import ScrapScene
from game.scenes.port import places
from game.scenes.port.cards import STAMP
from game.scenes.port.scene import PortScene
from game.scenes.port.stamping import StampScene
from game.scenes.table.play import MAIN
from game.text.sentences import say
from game.text.terms import signed
from game.ui import Action, Device
from game.ui.input import gestures
from game.vocabulary.fields import ContractKind, Profile
from game.voyage import engine
from game.voyage.commands import Buy, BuyStamp, Fly, Haggle, Purchase, Sell, Service, Sign, TakeDeal, Undo
from game.voyage.economy import market, stamping
from game.voyage.map import planner, sales, timetable
from game.voyage.start import new_voyage
from game.voyage.state.harbour import Deal
from game.voyage.state.phases import Docked
from game.voyage.state.position import Headline
from game.voyage.state.ship import Contract, Crate
from game.voyage.view import View
from tests.scenes.harness import altered, reach, settle, stage, with_ship
from tests.scenes.test_sector import at_the_gate, docked, first_good, follow, on_day, tap, words
from tests.scenes.test_sector_layout import LEVEL, laden, placed

ERRAND = next(errand.id for errand in LEVEL.errands.values() if errand.kind is ContractKind.PROCUREMENT)
HIRE = next(recruit.id for recruit in LEVEL.recruits.values() if recruit.price)
GOOD = next(iter(LEVEL.goods))


def seen(voyage):
    return View(LEVEL, voyage.position)


def offering(voyage, **cards):
    return placed(voyage, harbour=replace(voyage.position.harbour, **cards))


def with_everything():
    voyage = offering(laden(0), stamp=Stamp.SPARK, drills=tuple(Profile), recruits=(HIRE,))
    voyage = offering(voyage, deal=replace(voyage.position.harbour.deal, crates=1))
    return altered(voyage, lambda turn: turn.update_member(Profile.TECH, injured=True))


def one_of_each(voyage):
    return {(type(c), getattr(c, "service", None)): c for c in engine.legal(seen(voyage))}


@pytest.mark.parametrize("device", Device)
def test_every_kind_of_business_can_be_done(device):
    voyage = with_everything()
    kinds = one_of_each(voyage)
    assert {Buy, Sell, Fly, BuyStamp, Sign, TakeDeal, Haggle} <= {kind for kind, _ in kinds}
    assert set(Service) - {Service.HOLD} <= {service for _, service in kinds}
    for command in kinds.values():
        follow(*stage(PortScene, voyage, speed="instant"), command, device)
    follow(*stage(PortScene, docked(coins=900)), Purchase(Service.HOLD), device)


@pytest.mark.parametrize("device", Device)
def test_at_the_gate_the_lord_and_every_lane_can_be_reached(device):
    voyage = docked(at_the_gate, coins=900)
    for command in engine.legal(seen(voyage)):
        if type(command).__name__ in ("Fly", "Challenge", "PayToll", "BuyOff"):
            follow(*stage(PortScene, voyage, speed="instant"), command, device)


def test_a_finger_buys_sells_and_picks_a_port():
    app, session = stage(PortScene, docked(coins=200, hold=()))
    good, gate = first_good(session), session.view.chart.gate
    for key in (Buy(good), Sell(good), ("port", gate)):
        app.step([], 1)
        app.step(gestures.touch(app.canvas, app.scene.controls[key].rect.center), 0)
    assert session.commands == [Buy(good), Sell(good)]
    assert app.scene.course.route.port == gate


def test_the_stall_shows_what_each_good_gains_at_the_picked_port():
    app, session = stage(PortScene, docked())
    view, shown = session.view, set()
    for port in set(view.chart.stops) - {view.port}:
        app.press(("port", port), Device.MOUSE)
        gains = tuple(signed(sales.gain_on_buying(view, g, port)) for g in view.chart.stops[view.port].makes)
        assert set(gains) <= {piece.text for piece in app.audit(painted=False)}
        shown.add(gains)
        for good in view.chart.stops[view.port].makes:
            lends = planner.lends_on(view, good, planner.routes(view)[port])
            assert ("Lends its die" in app.scene.controls[Buy(good)].tip) is bool(lends)
    assert len(shown) > 1
    assert not session.commands


def test_the_shoulder_buttons_go_through_the_ports():
    app, session = stage(PortScene, docked())
    picked = set()
    for _ in session.view.chart.stops:
        tap(app, Action.NEXT, Device.GAMEPAD)
        picked.add(app.scene.course.route.port)
    assert picked == set(session.view.chart.stops) - {session.view.port}


def test_a_double_click_buys_one_crate():
    app, session = stage(PortScene, docked(coins=200))
    buy = Buy(first_good(session))
    for _ in range(2):
        app.step(gestures.click(app.canvas, app.scene.controls[buy].rect.center), 0.12)
    assert session.commands == [buy]


def test_all_fills_the_hold_and_one_undo_takes_it_back():
    app, session = stage(PortScene, docked(coins=200, hold=()))
    before, good = session.view, first_good(session)
    app.press(("all", Buy(good)), Device.MOUSE)
    assert session.view.cargo[good] == min(before.space, market.stock(before, good)) > 1
    tap(app, Action.UNDO)
    assert session.view.ship == before.ship
    assert Undo() not in app.scene.legal


def test_selling_the_last_crate_by_keyboard_leaves_no_press_that_flies():
    app, session = stage(PortScene, docked(hold=(Crate(GOOD, 1),)))
    app.press(Sell(GOOD), Device.KEYBOARD)
    tap(app, Action.CONFIRM)
    assert session.commands == [Sell(GOOD)]


def test_a_disabled_control_says_why_and_does_nothing():
    deal = Deal(next(iter(LEVEL.dealers)), GOOD, 2, 9, buying=True)
    app, session = stage(PortScene, offering(docked(coins=0, hold=()), deal=deal, gear=(), contracts=()))
    for command in (Buy(first_good(session)), Haggle()):
        assert say(engine.refusal(session.view, command), LEVEL) in app.scene.controls[command].tip
        app.press(command, Device.MOUSE)
    assert not session.commands


def test_the_dice_promised_for_haggling_count_momentum():
    deal = Deal(next(iter(LEVEL.dealers)), GOOD, 1, 9, buying=True)
    app, _ = stage(
        PortScene, offering(docked(coins=900, hold=(), momentum=2), deal=deal, gear=(), contracts=())
    )
    assert "Momentum +2" in app.scene.controls[Haggle()].tip


def test_no_service_is_offered_beyond_the_ships_means():
    app, _ = stage(PortScene, offering(docked(coins=0, hold=()), gear=(), recruits=()))
    assert not [control for control in app.scene.controls if isinstance(control.key, Purchase)]


def test_cards_keep_their_places_when_one_is_taken():
    app, session = stage(PortScene, laden(0))
    gear = [Purchase(Service.GEAR, perk) for perk in session.view.position.harbour.gear]
    before = [app.scene.controls[card].rect for card in gear]
    app.press(gear[0], Device.MOUSE)
    assert session.commands == gear[:1]
    assert [app.scene.controls[card].rect for card in gear] == before


@pytest.mark.parametrize(("crates", "warned"), [(2, True), (3, False)])
def test_it_warns_before_selling_what_a_contract_needs(crates, warned):
    voyage = docked(hold=(Crate(GOOD, 1),) * crates)
    contract = Contract(ERRAND, ContractKind.PROCUREMENT, voyage.position.chart.gate, 12, 50, 1, 2, GOOD)
    app, session = stage(PortScene, with_ship(voyage, contracts=(contract,)))
    app.step([], 1)
    app.press(Sell(GOOD), Device.MOUSE)
    assert ("A contract needs these" in words(app)) is warned
    assert session.commands == [Sell(GOOD)] * (not warned)
    assert app.text_faults() == []
    app.press(Sell(GOOD), Device.MOUSE)
    assert session.commands == [Sell(GOOD)]


def test_it_warns_before_a_course_that_makes_the_ship_late():
    view = seen(voyage := docked())
    voyage = on_day(voyage, view.deadline - view.chart.routes(view.port)[view.chart.gate][0])
    routes = planner.routes(view := seen(voyage))
    detour = max(routes.values(), key=lambda route: planner.day_at_gate(view, route))
    app, session = stage(PortScene, voyage)
    app.press(("port", detour.port), Device.MOUSE)
    tap(app, Action.PRIMARY)
    assert "go anyway" in words(app)
    assert not session.commands
    tap(app, Action.PRIMARY)
    assert session.commands == [Fly(detour.way[0])]
    app, session = stage(PortScene, voyage)
    tap(app, Action.PRIMARY)
    assert [type(command) for command in session.commands] == [Fly]


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_stamp_is_dragged_to_a_face_and_can_be_undone(by_touch):
    app, session = stage(PortScene, offering(docked(coins=300), stamp=Stamp.SPARK, gear=(), contracts=()))
    before, face = session.view, BuyStamp("wit", 0, 2)
    app.press(STAMP, Device.TOUCH if by_touch else Device.MOUSE)
    app.step([], 1)
    assert isinstance(app.scene, StampScene)
    if face not in app.scene.controls:
        app.press("more", Device.TOUCH)
    app.step(
        gestures.drag(app.canvas, (181, 150), app.scene.controls[face].rect.center, by_touch=by_touch), 0
    )
    settle(app)
    assert isinstance(app.scene, PortScene)
    assert stamping.dice(session.view)["wit"][0].stamps == ((2, Stamp.SPARK),)
    tap(app, Action.UNDO)
    assert session.view.ship == before.ship


def test_leaving_the_stamp_bench_costs_nothing():
    app, session = stage(PortScene, offering(docked(coins=300), stamp=Stamp.SPARK, gear=(), contracts=()))
    app.press(STAMP, Device.GAMEPAD)
    tap(app, Action.BACK, Device.GAMEPAD)
    assert isinstance(app.scene, PortScene)
    assert not session.commands


def test_a_fifth_fitting_asks_which_is_to_go():
    fittings = [p.id for p in LEVEL.perks.values() if p.price and isinstance(p.effects[0], Fitting)]
    voyage = offering(docked(coins=900, perks=tuple(fittings[:4])), gear=(fittings[4],))
    app, session = stage(PortScene, voyage)
    app.press(Purchase(Service.GEAR, fittings[4]), Device.MOUSE)
    settle(app)
    assert isinstance(app.scene, ScrapScene)
    app.press(("fitting", fittings[4]), Device.MOUSE)
    tap(app, Action.PRIMARY)
    assert isinstance(app.scene, PortScene)
    assert app.scene.view.rack == session.view.rack == fittings[:4]


def test_on_the_short_run_the_brass_button_loads_the_hold_before_it_flies():
    short = shipped("short")
    app, session = stage(PortScene, reach(Docked, short), short)
    for _ in range(4):
        if isinstance(session.view.phase, Docked) and not any(isinstance(c, Fly) for c in session.commands):
            app.press(MAIN, Device.MOUSE)
    assert [type(command) for command in session.commands[-2:]] == [Buy, Fly]


def test_the_lord_can_still_be_faced_with_another_port_picked():
    app, session = stage(PortScene, docked(at_the_gate))
    app.press(("port", next(iter(session.view.chart.lanes_from(session.view.port)))), Device.MOUSE)
    app.press("second", Device.MOUSE)
    assert isinstance(app.scene, GateScene)


def test_the_pirate_ahead_is_shown_with_their_weapons():
    app, session = stage(PortScene, laden(2))
    view = session.view
    port, lane = next((p, lane) for p, lane in view.chart.lanes_from(view.port).items() if lane.pirate)
    app.press(("port", port), Device.MOUSE)
    weapons = [LEVEL.weapons[weapon].name for weapon in LEVEL.pirates[lane.pirate].weapons]
    assert weapons
    assert all(name in app.scene.controls["pirate"].tip for name in weapons)


def test_a_price_elsewhere_leaves_out_news_that_will_be_over_by_then():
    voyage = laden(0)
    news, good = next((n, g) for n in LEVEL.news.values() for g, change in n.prices.items() if change > 30)

    def price(*headlines):
        view = seen(placed(voyage, headlines=headlines))
        return sales.quote_on_arrival(view, view.chart.gate, good).price

    assert price(Headline(news.id, 99)) > price() * 1.2
    assert price(Headline(news.id, voyage.position.elapsed)) == price()


def test_the_gate_is_picked_when_a_contract_must_go_straight_there():
    now = (voyage := laden(0)).position
    due = now.day + now.chart.routes(now.route[-1])[now.chart.gate][0]
    contract = Contract(ERRAND, ContractKind.COURIER, now.chart.gate, due, 40, 1)
    app, _ = stage(PortScene, with_ship(voyage, contracts=(contract,), hold=(), coins=0))
    assert app.scene.course.route.port == now.chart.gate
    app, session = stage(PortScene, with_ship(voyage, contracts=(contract,)))
    assert timetable.day_at_gate(session.view, app.scene.course.route.port) == due, "trade only on the way"


@pytest.mark.parametrize("seed", range(3))
def test_every_port_of_a_voyage_is_readable_and_has_few_words(seed):
    voyage, bot, visited = new_voyage(LEVEL, seed, LEVEL.roster[seed].id), BOTS["novice"](seed), set()
    while engine.legal(view := seen(voyage)):
        # An overfull rack covers the port until something is scrapped.
        in_port = isinstance(view.phase, Docked) and not view.ship.to_scrap
        if in_port and (visit := (view.sector.id, view.position.route)) not in visited:
            visited.add(visit)
            app, _ = stage(PortScene, voyage, hints=len(visited) < 4)
            shown = " ".join(piece.text for piece in app.audit(painted=False))
            assert len(re.findall(r"[^\W\d]{3,}", shown)) < 70
            assert shown.count("%") <= 4
            assert app.text_faults(painted=False) == []
        voyage = engine.apply(LEVEL, voyage, bot.choose(view)).voyage
    assert len(visited) > 3


def test_a_recruits_card_shows_what_they_do():
    recruit = next(one for one in LEVEL.recruits.values() if one.id.endswith("dizzy_marlowe"))
    app, session = stage(PortScene, offering(docked(coins=900), recruits=(recruit.id,)))
    assert describe_effects(recruit.effects, session.view) in words(app)


def test_the_picked_port_outlasts_a_haggle():
    app, session = stage(PortScene, with_everything(), speed="instant")
    app.scene.pick(picked := app.scene.course.following(1))
    app.scene.send(Haggle())
    bot = BOTS["novice"](0)
    while not isinstance(session.view.phase, Docked):
        session.play(bot.choose(session.view))
    assert PortScene(app.scene.context, session).course.route.port == picked


def test_a_tip_covers_no_neighbouring_card_or_fitting():
    fittings = [p.id for p in LEVEL.perks.values() if any(isinstance(e, Fitting) for e in p.effects)]
    app, _ = stage(PortScene, with_ship(with_everything(), perks=tuple(fittings[:3])), hints=False)
    for row in (places.CARDS, places.RACK):
        app.step(gestures.point_at(app.canvas, (row.x + row.w * 0.35, row.centery)), 0.1)
        app.step([], 1)
        body = app.scene.controls[app.scene.controls.hovered].tip.partition("\n")[2]
        tip = next(piece for piece in app.audit() if piece.text == body)
        assert not row.colliderect(tip.ink)
