"""The build as it is shown: at a new rank, at a lord's hoard, on the hull and in the ending."""

from dataclasses import replace

import pytest

from game.content.level import in_play
from game.content.library import shipped
from game.scenes.encounter.scene import EncounterScene
from game.scenes.menus.ending import EndingScene
from game.scenes.menus.ending_model import describe_ending
from game.scenes.overlays.ship import ShipScene
from game.scenes.port.scene import PortScene
from game.scenes.rewards.scene import PromotionScene
from game.text.message import message
from game.ui import Device
from game.voyage import builds, engine
from game.voyage.commands import TakePerk, Throw
from game.voyage.state.phases import Encountering, Ended, Fate, Promotion
from game.voyage.view import View
from tests.scenes.harness import press, reach, settle, stage, with_ship
from tests.scenes.wordy import wordy, wordy_faults
from tests.voyage import bench
from tests.voyage.pieces import grow, pieces, spoils

CORE = shipped("core")
PIECES = [perk for perk in in_play(CORE.perks) if perk.families]
FREE = [perk.id for perk in PIECES if perk.price is None and not perk.reward_only]


@pytest.fixture(scope="module")
def built():
    voyage = reach(lambda view: isinstance(view.phase, Encountering) and len(view.position.log) > 3)
    return with_ship(voyage, perks=tuple(perk.id for perk in PIECES[::8]))


def during(voyage, phase):
    return replace(voyage, position=replace(voyage.position, phase=phase, trip=None, thrown_with=None))


def words(app):
    return {drawn.text for drawn in app.audit(painted=False)}


@pytest.mark.parametrize("device", Device)
def test_every_relic_on_offer_can_be_taken(built, device):
    relics = [perk.id for perk in PIECES if perk.relic and perk.id not in built.position.ship.perks]
    voyage = during(built, Promotion(tuple(relics[:3]), relics=True))
    for command in engine.legal(stage(PromotionScene, voyage)[1].view):
        app, session = stage(PromotionScene, voyage)
        settle(app)
        for _ in range(2):
            if not session.commands:
                press(app, command, device)
        assert session.commands == [command]


@pytest.mark.parametrize("relics", [False, True])
def test_every_card_can_be_read_with_large_text(built, relics):
    offered = [perk for perk in FREE if CORE.perks[perk].relic == relics]
    for first in range(0, len(offered), 3):
        app, _ = stage(
            PromotionScene, during(built, Promotion(tuple(offered[first : first + 3]), relics=relics))
        )
        settle(app)
        with app.canvas.text_scaled(1.5):
            assert app.text_faults(painted=False) == []


@pytest.mark.parametrize(
    ("scene", "phase"),
    [
        (PromotionScene, Promotion(tuple(FREE[1:4]))),
        (PromotionScene, Promotion(tuple(FREE[4:7]), relics=True)),
        (lambda context, session: ShipScene(context, session.view), Promotion(())),
        *((EndingScene, Ended(fate, 1)) for fate in Fate),
    ],
)
def test_a_build_can_be_read_in_a_wordier_language(built, scene, phase):
    with wordy():
        app, _ = stage(scene, during(built, phase), painting=True, reduced_motion=True)
        settle(app)
    assert wordy_faults(app, 1.5) == []


def test_a_card_says_what_it_would_set_off():
    perks = pieces(new=[spoils("docked", {"momentum": 1})])
    game = bench.Bench(spoils("momentum_gained", {"coins": 1}), perks=perks).put(phase=Promotion(("new",)))
    app, _ = stage(PromotionScene, game.voyage, game.level)
    settle(app)
    assert words(app) & {"Sets off", "Set off by"} == {"Sets off"}


def test_taking_the_piece_that_brings_a_knack_tells_of_it():
    game = bench.Bench(
        families={"fire": {"name": "Fire", "knacks": {2: "warm"}}},
        modifiers={"warm": {"name": "Warm", "effects": [{"kind": "d10"}]}},
        perks={name: {"families": ["fire"]} for name in "ab"},
        hazards={"fog": {}},
    ).fit(perks=("own", "a"))
    app, session = stage(PromotionScene, during(game.voyage, Promotion(("b",))), game.level)
    settle(app)
    assert "Fire 1/2" in words(app)
    press(app, TakePerk("b"))
    PortScene(app.scene.context, session)
    assert list(app.context.chrome.toasts) == ["A knack! Warm: +1 d10."]


def test_the_ending_names_the_ship_and_tells_its_best_throw(built):
    log = (*built.position.log, replace(built.position.log[0], links=40, takings=321))
    voyage = during(replace(built, position=replace(built.position, log=log)), Ended(Fate.TRIUMPH, 1))
    app, session = stage(EndingScene, voyage)
    settle(app)
    assert {builds.ship_name(session.view), "40 links, +321 coins"} <= words(app)
    assert all(app.scene.controls.get(("plate", perk)) for perk in session.view.ship.perks)


def test_the_ending_names_each_throw_for_what_picked_it(built):
    def told(*log):
        voyage = during(replace(built, position=replace(built.position, log=log)), Ended(Fate.TRIUMPH, 1))
        return {one.heading: one.roll for one in describe_ending(View(CORE, voyage.position)).rolls}

    won, lost = (message(end, ours=2, theirs=5, damage=3) for end in ("pass.won", "pass.lost"))
    roll = replace(built.position.log[0], links=0, takings=0, luck=0, counted=won)
    chain, rescued = replace(roll, links=12, counted=lost), replace(roll, luck=-5)
    beaten = replace(roll, luck=-1, counted=message("roll.after_moves", result=lost))
    assert told(chain, rescued, beaten) == {"Longest chain": chain, "Worst throw": beaten}
    assert told(roll, rescued) == {"Best luck": roll, "Worst luck": rescued}


def test_pieces_jump_one_after_another_and_a_tick_jumps_less():
    perks = pieces(a=[{"kind": "d10"}, grow("momentum_gained")], b=[spoils("grew", {"coins": 1}, every=9)])
    game = bench.encounter(spoils("landed", {"momentum": 3}), perks=perks).fit(perks=("own", *perks))
    app, _ = stage(EncounterScene, game.voyage, game.level)
    settle(app)
    press(app, Throw())
    heights = {}
    for _ in range(600):
        app.step([], 1 / 40)
        for piece in ("b", "a", "own"):
            if height := app.scene.shows.jumps.height(piece):
                heights[piece] = max(height, heights.get(piece, 0))
    assert list(heights) == ["own", "a", "b"]
    assert heights["b"] < heights["a"] / 2
