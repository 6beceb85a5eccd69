"""The captain, ending and records screens."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.app import App
from game.content.library import shipped
from game.progress.records import Records, with_ending
from game.saves.store import Store
from game.scenes.menus import logbook
from game.scenes.menus.captain import choose_captain
from game.scenes.menus.ending import EndingScene
from game.scenes.menus.ending_model import luck_verdict, luck_words
from game.scenes.menus.records import RecordsScene
from game.scenes.overlays.offers import Offer
from game.text.message import literal
from game.ui import Device
from game.ui.input import gestures
from game.vocabulary.fields import Stat
from game.voyage import summary
from game.voyage.start import starting_tricks
from game.voyage.state.phases import Docked, Fate
from game.voyage.view import View
from tests.scenes.harness import reach, settle, stage, with_ship
from tests.scenes.test_home import ended, go, holding, launch, words

LONG_NAMES = ("W" * 20, "Ждана Щедрая-Шумская")
CORE = shipped("core")


class Harbourmaster:
    def __init__(self):
        self.sailings = []

    def embark(self, level, captain, difficulty=None, build=None, notoriety=0):
        self.sailings.append((captain, difficulty, build))

    def go_home(self):
        self.sailings.append("home")


def choosing(level=CORE, large=False):
    host = Harbourmaster()
    app = App(Store(None), lambda context: choose_captain(context, host, level), painting=False)
    app.context.change_settings(text_scale=150 if large else 100)
    return app, host.sailings


@pytest.fixture(scope="module")
def seasoned():
    return reach(lambda view: len(view.position.log) > 8 and isinstance(view.phase, Docked))


@pytest.mark.parametrize("device", Device)
def test_three_captains_are_one_press(device):
    app, sailings = choosing(shipped("short"))
    go(app, ("captain", "core:quill"), device=device)
    assert sailings == [("core:quill", None, None)]


@pytest.mark.parametrize("device", Device)
def test_a_captain_and_a_difficulty_are_chosen(device):
    app, sailings = choosing()
    go(app, ("captain", "core:tally"), ("difficulty", 1), "embark", device=device)
    assert sailings == [("core:tally", "core:hard", None)]


@pytest.mark.parametrize("device", Device)
def test_a_captain_is_built_from_exactly_six_points(device):
    app, sailings = choosing()
    go(app, ("captain", "core:newcomer"), (("stat", Stat.WIT), 1), device=device)
    go(app, (("stat", Stat.FORCE), -1), "embark", device=device)
    assert sailings == []
    go(app, (("stat", Stat.CHARM), 1), "fitting", "name", ("letter", "J"), ("letter", "O"), device=device)
    go(app, "done", "embark", device=device)
    ((captain, _, build),) = sailings
    assert (captain, build.name) == ("core:newcomer", "Jo")
    assert build.stats == {Stat.CHARM: 3, Stat.FORCE: 1, Stat.WIT: 2}
    assert build.trick in starting_tricks(CORE) and build.trick != CORE.captains[captain].trick


@pytest.mark.parametrize("device", Device)
def test_a_long_roster_is_paged(device):
    extra = {f"x:{n}": CORE.roster[0].model_copy(update={"id": f"x:{n}"}) for n in range(9)}
    app, sailings = choosing(replace(CORE, captains={**CORE.captains, **extra}))
    go(app, ("page", -1), ("captain", "x:7"), "embark", device=device)
    assert sailings[0][0] == "x:7"


def test_a_double_click_on_short_run_chooses_no_captain():
    app, home = launch()
    spot = app.scene.controls["short"].rect.center
    for _ in range(2):
        app.step(gestures.click(app.canvas, spot), 0.25)
    assert "embark" in app.scene.controls and home.session is None


@pytest.mark.parametrize("large", [False, True])
def test_every_captain_fits(large):
    app, _ = choosing(shipped("short"), large)
    app.step([], 0)
    assert app.text_faults() == []
    app, _ = choosing(large=large)
    for captain in CORE.roster:
        go(app, ("captain", captain.id))
        assert app.text_faults() == []
    for _ in starting_tricks(CORE):
        go(app, ("difficulty", 1), "fitting", device=Device.MOUSE)
        assert app.text_faults() == []
    for name in LONG_NAMES:
        go(app, "name")
        app.step([pygame.Event(pygame.TEXTINPUT, text=name)], 0)
        go(app, "done")
        assert name in words(app) and app.text_faults() == []


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("name", LONG_NAMES)
def test_the_title_fits_any_saved_captain(seasoned, name, large):
    app, _ = launch(holding(with_ship(seasoned, name=name)))
    app.context.change_settings(text_scale=150 if large else 100)
    for key in ("new", "no"):
        go(app, key)
        assert app.text_faults() == []


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("fate", Fate)
def test_an_ending_tells_the_score_the_luck_and_the_seed(seasoned, fate, large):
    now = seasoned.position
    passed = (summary.passages(View(CORE, now))[0],) * 2
    voyage = replace(seasoned, position=replace(now, passed=passed, difficulty="core:hard"))
    voyage = ended(with_ship(voyage, name=LONG_NAMES[large]), fate)
    app, session = stage(EndingScene, voyage, text_scale=150 if large else 100)
    settle(app)
    told = [piece.text for piece in app.audit()]
    assert f"{summary.score(session.view):,}" in told
    assert luck_words(summary.luck(session.view)) in told
    assert f"Seed {voyage.secrets.seed}" in words(app) and fate in words(app).lower()
    assert app.text_faults() == []


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_mashing_skips_the_count_but_not_the_ending(seasoned, speed):
    app, session = stage(EndingScene, ended(seasoned, Fate.TRIUMPH), speed=speed)
    for _ in range(20):
        app.step(gestures.key("space"), 0.1)
    assert not app.scene.timeline.busy and session.host.calls == []
    go(app, "again")
    assert session.host.calls == ["again"]


def test_a_host_may_put_its_own_buttons_on_the_ending(seasoned):
    pressed = []
    offers = [Offer("sign", "Sign the board", lambda: pressed.append(1), "brass")]
    app, _ = stage(lambda context, session: EndingScene(context, session, offers), ended(seasoned))
    go(app, "sign")
    assert pressed == [1] and "again" not in app.scene.controls


@pytest.mark.parametrize(
    ("successes", "dice", "verdict"),
    [(4, 16, "adored"), (4, 100, "were kind"), (4, 900, "fair"), (-4, 100, "unkind"), (-4, 16, "grudge")],
)
def test_luck_is_judged_by_how_many_dice_were_thrown(successes, dice, verdict):
    assert verdict in luck_verdict(summary.Luck(successes, dice, None, None))


def reading(records, large=False):
    store = Store(None)
    store.records.save(records)
    store.save_settings(store.settings.model_copy(update={"text_scale": 150 if large else 100}))
    return App(store, lambda context: RecordsScene(context, [CORE, shipped("short")]), painting=False)


@pytest.mark.parametrize("large", [False, True])
def test_past_voyages_are_paged_latest_first_even_without_their_pack(seasoned, large):
    view = View(CORE, ended(with_ship(seasoned, name=LONG_NAMES[large])).position)
    (record,) = with_ending(Records(), view, date(2030, 1, 2)).voyages
    app = reading(
        Records(tuple(replace(record, seed=100 + n, code="", captain="gone:x") for n in range(9))), large
    )
    assert "Seed 108" in words(app) and "Seed 100" not in words(app)
    go(app, ("page", 1))
    assert "Seed 100" in words(app) and app.text_faults() == []


@pytest.mark.parametrize("device", Device)
def test_the_logbook_keeps_what_is_unmet_a_secret(device):
    met, unmet, *_ = pirates = logbook.chapter("Pirates", [CORE])
    app = reading(Records(logbook=(met, "pirate/gone:x")))
    go(app, ("tab", "Pirates"), device=device)
    assert pirates[met].name in words(app) and f"1 of {len(pirates)} met" in words(app)
    go(app, unmet, device=device)
    assert pirates[unmet].name not in words(app)


def test_the_wordiest_entries_of_the_logbook_fit():
    chapters = {name: logbook.chapter(name, [CORE]) for name in logbook.CHAPTERS}
    app = reading(Records(logbook=tuple(key for chapter in chapters.values() for key in chapter)), large=True)
    for name, chapter in chapters.items():
        go(app, ("tab", name), device=Device.MOUSE)
        wordiest = {
            max(chapter, key=lambda key: len(getattr(chapter[key], part)))
            for part in ("name", "text", "facts")
        }
        for key in sorted(wordiest):
            while key not in app.scene.controls:
                go(app, ("page", 1), device=Device.MOUSE)
            go(app, key, device=Device.MOUSE)
            assert chapter[key].text in words(app) and app.text_faults() == []


def test_every_lord_and_the_longest_titles_fit_the_ending(seasoned):
    cards = [*CORE.encounters.values(), *CORE.checks.values(), *(lord.parley for lord in CORE.lords.values())]
    titles = iter(sorted((card.title for card in cards), key=len, reverse=True))
    for lord in CORE.lords.values():
        log = tuple(
            replace(seasoned.position.log[0], title=literal(next(titles)), luck=luck) for luck in (1, -1)
        )
        voyage = replace(seasoned, position=replace(seasoned.position, lord=lord.id, log=log))
        app, _ = stage(EndingScene, ended(with_ship(voyage, name=LONG_NAMES[0])), text_scale=150)
        settle(app)
        assert lord.gloat in words(app) and app.text_faults() == []
