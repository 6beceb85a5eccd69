"""The music follows a voyage."""

from dataclasses import replace

import pytest

from game.content.library import shipped
from game.engagement.showdown import Contest
from game.paths import ASSETS
from game.rules.health import Health
from game.scenes.combat.scene import CombatScene
from game.scenes.encounter.scene import EncounterScene
from game.scenes.soundtrack import cue_for
from game.ui.cue import Cue, Tension
from game.vocabulary.fields import Profile
from game.voyage.start import new_voyage
from game.voyage.state import phases
from game.voyage.view import View
from tests.scenes.harness import reach, stage


def start(name="core"):
    level = shipped(name)
    return View(level, new_voyage(level, 1, level.roster[0].id).position)


def cue(view, **changes):
    return cue_for(view.at(replace(view.position, **changes)))


@pytest.mark.parametrize(
    ("scene", "phase", "tension"),
    [(EncounterScene, phases.Encountering, Tension.PULSE), (CombatScene, phases.Fighting, Tension.DRIVE)],
)
def test_a_screen_asks_for_its_sectors_theme_at_its_tension(scene, phase, tension):
    app, session = stage(scene, reach(phase))
    app.step([], 0)
    assert app.context.audio.cue == Cue(session.view.sector.music, tension)


def test_every_other_port_has_the_ports_theme_and_a_near_deadline_adds_a_pulse():
    view, docked = start(), phases.Docked()
    assert cue(view, phase=docked) == Cue(view.sector.music)
    assert cue(view, phase=docked, route=2 * (view.port,), day=view.deadline - 3) == Cue("port")
    assert cue(view, phase=docked, day=view.deadline - 2).tension is Tension.PULSE


def test_low_health_and_a_lords_last_station_bring_the_drive():
    view = start()
    first = phases.Showdown(view.party, Contest((2, 2), 0))
    last = replace(first, contest=Contest((2, 2), 0, ((Profile.PILOT, 0),)))
    crew = view.ship.crew | {Profile.PILOT: replace(view.ship.crew[Profile.PILOT], health=Health(1, 4))}
    assert cue(view, phase=first) == Cue("lords", Tension.PULSE)
    assert cue(view, phase=last) == Cue("lords", Tension.DRIVE)
    assert cue(view, phase=first, ship=replace(view.ship, crew=crew)) == Cue("lords", Tension.DRIVE)
    assert cue(view, phase=replace(last, verdict=phases.Verdict.WON)) == Cue("lords")


def test_a_sector_that_names_no_music_has_a_theme():
    view = start("example")
    assert view.sector.music is None
    assert cue(view, phase=phases.Briefing()) == Cue(ASSETS / "music" / "tallow_reach")
