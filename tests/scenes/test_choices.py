"""A dilemma and the crossroads, on screen and in a save."""

from dataclasses import replace

import pytest

from game.content.library import Library
from game.drivers.gallery import laden, under_way
from game.saves.format import DamagedError
from game.saves.voyages import VOYAGE, resume, snapshot
from game.scenes.choices.dilemma import DilemmaScene
from game.scenes.map.briefing import BriefingScene
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage.commands import Choose, Proceed
from game.voyage.state.phases import Choosing, Crossroads
from game.voyage.state.position import Charter
from tests.content.packs import write
from tests.scenes.harness import press, settle, with_ship
from tests.scenes.test_home import go, holding, launch, words
from tests.scenes.wordy import wordy_faults

PACK = {
    "pack.toml": 'format = 2\nid = "mine"\nname = "A"\ntext = "B"\nextends = "core"\n'
    'forks = { rustwater = "sidings" }',
    "more.toml": """
[[dilemma]]
id = "ask"
title = "A Very Reasonable Offer"
text = "A man in a small boat would like a word."
art = "props/comet"
options = [
    { line = "Buy the boat", outcome = { coins = -900, renown = 3 }, result = "It leaks." },
    { line = "Lend him a hand", outcome = { renown = 1, flag = "kind" }, result = "He keeps it." },
    { line = "Wave", result = "He waves back." },
]
[[sector]]
id = "sidings"
name = "The Sidings"
text = "Nothing has left here on time."
sky = ["#102040", "#402010"]
tier = 2
hazards = { storm = 1 }
rule = "pennies"
""",
}


@pytest.fixture(scope="module")
def level(tmp_path_factory):
    return Library(None).open(write(tmp_path_factory.mktemp("mine"), PACK))


def put(voyage, **parts):
    return replace(voyage, position=replace(voyage.position, **parts))


def asked(level, chosen=None):
    return put(with_ship(under_way(level, laden(level)), coins=5), phase=Choosing("mine:ask", chosen))


def beyond_the_gate(level):
    ways = tuple((sector.id, level.lords_of(sector)[0].id) for sector in level.sectors_at(1))
    return put(laden(level), phase=Crossroads(ways))


def continued(level, voyage):
    app, home = launch(holding(voyage, level))
    go(app, "continue")
    return app, home.session


@pytest.mark.parametrize("device", Device)
def test_a_dilemma_is_chosen_told_and_left(level, device):
    app, session = continued(level, asked(level))
    assert not app.scene.controls["option", 0].enabled and "and you have 5" in words(app)
    assert wordy_faults(app, 1.5) == []
    go(app, ("option", 1), device=device)
    assert "He keeps it." in words(app) and session.view.position.flags == ("kind",)
    assert wordy_faults(app, 1.5) == []
    press(app, Proceed(), device)
    settle(app)
    assert not isinstance(app.scene, DilemmaScene)


def test_the_brass_button_takes_the_lit_option(level):
    app, session = continued(level, asked(level))
    for action in (Action.NEXT, Action.PRIMARY):
        app.step(gestures.tap(app.canvas, action, Device.GAMEPAD), 1)
    assert session.commands == [Choose(2)]


@pytest.mark.parametrize("device", Device)
def test_a_poster_leads_to_its_sector_whose_briefing_tells_the_rule(level, device):
    app, session = continued(level, beyond_the_gate(level))
    rule = level.modifiers["core:pennies"].name.lower()
    assert rule in words(app).lower() and wordy_faults(app, 1.5) == []
    go(app, ("option", 1), device=device)
    assert isinstance(app.scene, BriefingScene) and session.view.sector.id == "mine:sidings"
    assert rule in words(app).lower() and wordy_faults(app, 1.5) == []


def test_a_save_whose_choice_or_terms_make_no_sense_is_damaged(level):
    port = laden(level)
    for voyage in (
        asked(level, -4),
        put(port, phase=Crossroads(())),
        put(port, charter=Charter(-1)),
        put(port, charter=Charter(40)),
        put(port, charter=Charter(familiar={"lord/x": -1})),
        with_ship(port, tally={"pair": -1}),
    ):
        with pytest.raises(DamagedError):
            VOYAGE.decode(VOYAGE.encode(snapshot(level, voyage)))


def test_a_save_continues_with_an_option_gone_or_a_modifiers_count(level):
    voyage = with_ship(asked(level, 7), ticks={"core:grog_ration": 1})
    assert resume(snapshot(level, voyage), Library(None))[1].position.phase.chosen == 2
