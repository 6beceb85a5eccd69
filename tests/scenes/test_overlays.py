"""The ship sheet, the log, the rules, the pause screen and the dialogs."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from game.content.library import shipped
from game.drivers.gallery import laden
from game.drivers.player import Player
from game.drivers.poses import after
from game.effects.base import describe_effects
from game.effects.kinds import Effects
from game.effects.stamps import stamp_rule
from game.rules.dice import Stamp
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.overlays.controls import ControlsScene
from game.scenes.overlays.log import LogScene
from game.scenes.overlays.name_entry import NameEntryScene
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.pause import PauseScene
from game.scenes.overlays.rule_pages import CHAPTERS
from game.scenes.overlays.rules import RulesScene
from game.scenes.overlays.scrap import ScrapScene
from game.scenes.overlays.settings import SettingsScene
from game.scenes.overlays.ship import ShipScene
from game.scenes.port.scene import PortScene
from game.scenes.session import Aside
from game.text.catalogue import tr
from game.text.message import literal, message
from game.text.sentences import say
from game.ui import Action, Device
from game.ui.input import gestures
from game.ui.render.audit import text_faults
from game.vocabulary.fields import Profile, Stat
from game.voyage.commands import Mark, Purchase, Scrap, Service
from game.voyage.state import phases
from game.voyage.state.position import Headline, Roll
from tests.scenes.harness import altered, reach, settle, stage, with_ship
from tests.scenes.test_home import go, holding, launch, words
from tests.scenes.wordy import SIZES, wordy, wordy_faults

CORE = shipped("core")


def over(scene_class, voyage, large=False):
    return stage(
        lambda context, session: scene_class(context, session.view), voyage, text_scale=150 if large else 100
    )[0]


def placed(voyage, **changes):
    return replace(voyage, position=replace(voyage.position, **changes))


def read_through(app):
    """The words of every page, each of which must fit."""
    read = ""
    for _ in range(app.scene.pages):
        texts = app.audit()
        assert text_faults(texts, app.canvas.bounds) == []
        read += " ".join(piece.text for piece in texts)
        if app.scene.pages > 1:
            go(app, ("page", 1), device=Device.MOUSE)
    return read


@pytest.fixture(scope="module")
def docked():
    return reach(lambda view: view.ship.contracts and isinstance(view.phase, phases.Docked))


@pytest.mark.parametrize("large", [False, True])
def test_the_ship_sheet_lists_every_perk_contract_and_headline(docked, large):
    voyage = with_ship(docked, perks=tuple(CORE.perks), name="Ждана Щедрая-Шумская" if large else "W" * 20)
    app = over(ShipScene, placed(voyage, headlines=tuple(Headline(news, 9) for news in CORE.news)), large)
    read = read_through(app)
    assert all(perk.name in read for perk in CORE.perks.values())
    go(app, ("tab", "papers"))
    read = read_through(app)
    assert all(news.title in read for news in CORE.news.values())
    assert CORE.errands[docked.position.ship.contracts[0].errand].text in read
    go(app, ("tab", "crew"))
    assert CORE.recruits["core:pip"].name in read_through(app)


def test_the_ship_sheet_shows_a_fittings_uses_and_each_goods_die(docked):
    cup = "core:second_cup"
    app = over(ShipScene, with_ship(laden(CORE), perks=(cup,), spent={cup: 99}))
    assert f"0 of {CORE.perks[cup].effects[0].charges} use" in words(app)
    go(app, ("tab", "hold"))
    read = read_through(app)
    assert "Fireworks" in read and stamp_rule(Stamp.SPARK) in read


def overfull(bought=False):
    """In port with one fitting too many, which was the last thing bought or else was found on the way."""
    fittings = [perk for perk in CORE.perks.values() if perk.effects[0].kind == "fitting"]
    new = next(perk.id for perk in fittings if perk.price is not None)
    full = with_ship(laden(CORE), perks=tuple(perk.id for perk in fittings if perk.id != new)[:4])
    if not bought:
        return altered(full, lambda turn: turn.take_perk(new))
    offered = placed(full, harbour=replace(full.position.harbour, gear=(new,)))
    return after(CORE, offered, Purchase(Service.GEAR, new))


@pytest.mark.parametrize("device", Device)
def test_a_port_does_no_business_until_a_fitting_is_scrapped(device):
    app, session = stage(PortScene, overfull())
    assert isinstance(app.scene, ScrapScene) and "undo" not in app.scene.controls
    assert wordy_faults(app) == []
    old = session.view.rack[1]
    Player(app, device).give(session, Scrap(old))
    settle(app)
    assert isinstance(app.scene, PortScene) and app.scene.view is session.view
    assert len(session.view.rack) == 4 and old not in session.view.rack


def test_undoing_the_purchase_is_a_way_out_of_scrapping():
    app, session = stage(PortScene, overfull(bought=True))
    kept = session.view.rack[:4]
    go(app, "undo")
    settle(app)
    assert isinstance(app.scene, PortScene) and session.view.rack == kept


@pytest.mark.parametrize("lord", CORE.lords)
def test_every_lord_fits_the_ship_sheet(docked, lord):
    app = over(ShipScene, placed(docked, lord=lord), large=True)
    go(app, ("tab", "lord"))
    assert CORE.lords[lord].signature in read_through(app)


@pytest.mark.parametrize("large", [False, True])
def test_the_log_shows_every_die_of_the_largest_pools(docked, large):
    counted = message("pass.won", ours=10, theirs=10, damage=10)
    pools = Roll(
        0, 1, literal("Pools"), Profile.MERCENARY, 10, ((10,) * 10,) * 2, ((2,) * 10,) * 2, counted, 0
    )
    crowd = Roll(0, 1, literal("Crowd"), Stat.WIT, 6, ((5,) * 30,), ((1,) * 30,), counted, 0)
    app = over(LogScene, placed(docked, log=(pools, crowd)), large)
    shown = [piece.text for piece in app.audit()]
    assert (shown.count("10"), shown.count("5")) == (20, 30)
    assert shown.index("Crowd") < shown.index("Pools") and app.text_faults() == []


def test_the_log_of_a_real_voyage_fits():
    voyage = reach(lambda view: len(view.position.log) > 14)
    read = read_through(over(LogScene, voyage, large=True))
    assert all(say(roll.counted) in read for roll in voyage.position.log)


def test_the_log_does_not_give_away_a_throw_in_the_air():
    voyage = reach(lambda view: isinstance(view.phase, phases.Encountering) and not view.position.log)
    app, home = launch(holding(voyage))
    go(app, "continue")
    app.step([], 1)
    app.step(gestures.key("space"), 0)
    home.session.play(Mark())
    app.step(gestures.key("l"), 0.1)
    app.step([], 1)
    assert home.session.view.position.log and "No dice thrown yet" in words(app)


@pytest.mark.parametrize(
    ("phase", "tab"),
    [
        (phases.Docked, "Voyage"),
        (phases.Encountering, "Encounters"),
        (phases.Fighting, "Fights"),
        (phases.Checking, "Checks"),
    ],
)
def test_the_rules_open_on_the_page_for_the_phase(phase, tab):
    assert over(RulesScene, reach(phase)).scene.tab == tab


@pytest.mark.parametrize(("device", "large"), list(zip(Device, (False, True, False, True), strict=True)))
def test_every_page_of_the_rules_fits_and_both_games_are_credited(docked, device, large):
    app, read = over(RulesScene, docked, large), ""
    for tab in CHAPTERS:
        go(app, ("tab", tab), device=device)
        read += read_through(app)
    assert all(page.title in read for pages in CHAPTERS.values() for page in pages)
    assert all(credit in read for credit in ("HAWKER", "nemysisrelapse", "SpacePirates", "Our own ruling"))


def test_a_pause_with_no_offers_has_no_way_out_but_back(docked):
    app = over(lambda context, view: PauseScene(context, view, 4242), with_ship(docked, name="W" * 20), True)
    assert [control.key for control in app.scene.controls] == ["resume", "rules"]
    assert "Seed 4242" in words(app) and app.text_faults() == []


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD])
@pytest.mark.parametrize("aside", Aside)
def test_back_closes_every_overlay(docked, aside, device):
    app, _ = launch(holding(docked))
    go(app, "continue", aside, device=device)
    assert app.scene.overlay
    app.step(gestures.tap(app.canvas, Action.BACK, device), 1)
    assert not app.scene.overlay


def test_empty_rows_of_the_ship_sheet_say_where_perks_come_from(docked):
    new = with_ship(docked, perks=("core:second_cup",), rank=0)
    assert f"At {CORE.economy.ranks[0]} renown" in words(over(ShipScene, new))
    assert "Your next perk" not in words(over(ShipScene, with_ship(new, perks=tuple(CORE.perks)[:5])))


def long_effects():
    flags = ("attacking", "escalated", "wounded", "outnumbered", "under_contract", "out_of_pirate_dice")
    when = {"profile": "mercenary", "kinds": 3, "alike": 2, "empty": 2, "coins": 100}
    when |= dict.fromkeys(flags, True)
    kinds = "d10", "damage", "armour"
    return TypeAdapter(Effects).validate_python([{"kind": kind, "when": when} for kind in kinds])


@pytest.mark.parametrize("size", SIZES)
def test_a_perk_with_three_long_effects_is_shown_whole_among_very_many(docked, size):
    cat = CORE.perks["core:ships_cat"].model_copy(update={"effects": long_effects()})
    level = replace(CORE, perks={**CORE.perks, cat.id: cat})
    voyage = with_ship(docked, perks=tuple(level.perks))
    with wordy():
        app, _ = stage(lambda c, session: ShipScene(c, session.view), voyage, level, size, text_scale=150)
        read = read_through(app)
        assert len(describe_effects(cat.effects, level)) > 600
        for perk in level.perks.values():
            assert perk.name in read and describe_effects(perk.effects, level) in read


def test_a_page_that_smaller_text_does_away_with_gives_way_to_the_last(docked):
    long = {key: perk.model_copy(update={"effects": long_effects()}) for key, perk in CORE.perks.items()}
    voyage, level = with_ship(docked, perks=tuple(long)[:12]), replace(CORE, perks=long)
    app, _ = stage(lambda context, session: ShipScene(context, session.view), voyage, level, text_scale=150)
    go(app, ("page", -1))
    pages = app.scene.pages
    app.context.change_settings(text_scale=100)
    app.step([], 0)
    read = words(app)
    assert f"{app.scene.pages} of {app.scene.pages}" in read and app.scene.pages < pages


@pytest.mark.parametrize("tab", ["crew", "perks", "hold", "papers"])
def test_the_ship_sheets_lists_hold_a_wordier_language(docked, tab):
    crew = {profile: replace(member, injured=True) for profile, member in docked.position.ship.crew.items()}
    voyage = placed(with_ship(docked, crew=crew), headlines=(Headline(next(iter(CORE.news)), 9),))
    app = over(ShipScene, voyage)
    go(app, ("tab", tab))
    assert wordy_faults(app) == []


@pytest.mark.parametrize("lord", CORE.lords)
def test_every_lord_and_captain_holds_a_wordier_language(docked, lord):
    captain = CORE.roster[list(CORE.lords).index(lord) % len(CORE.roster)]
    app = over(ShipScene, placed(with_ship(docked, captain=captain.id, name="W" * 18), lord=lord))
    go(app, ("tab", "lord"))
    assert wordy_faults(app) == []


@pytest.mark.parametrize("tab", CHAPTERS)
def test_the_rules_hold_a_wordier_language(docked, tab):
    app = over(RulesScene, docked)
    go(app, ("tab", tab))
    for _ in CHAPTERS[tab]:
        assert wordy_faults(app) == []
        app.scene.on_scroll(1)


def test_the_log_holds_a_wordier_language():
    voyage = reach(lambda view: len(log := view.position.log) > 6 and len(log[-1].faces) == 2)
    assert wordy_faults(over(LogScene, voyage)) == []
    assert wordy_faults(over(LogScene, placed(voyage, log=()))) == []


def pause(context, view):
    labels = "Settings", "Save and quit", "Abandon the voyage"
    return PauseScene(context, view, 2**32, [Offer(label, tr(label), print) for label in labels])


def confirm(context, _):
    detail = tr("This voyage is lost for good, and a new one begins in its place. ") * 3
    return ConfirmScene(context, tr("Abandon the voyage that is under way?"), detail, print)


@pytest.mark.parametrize(
    ("dialog", "key"),
    [
        (pause, None),
        (confirm, None),
        (lambda context, _: SettingsScene(context), "speed"),
        (lambda context, _: ControlsScene(context), None),
        (lambda context, _: ControlsScene(context), (Action.ALT, Device.GAMEPAD)),
        (lambda context, _: NameEntryScene(context, tr("Name your captain"), print, "W" * 18), None),
    ],
)
def test_the_dialogs_hold_a_wordier_language(docked, dialog, key):
    with wordy():
        app = over(dialog, docked)
    if key:
        app.press(key)
    assert wordy_faults(app) == []
