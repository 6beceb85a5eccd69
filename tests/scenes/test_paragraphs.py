"""The longest story text that a pack may have, on each screen that shows it."""

import pytest

from game.content.level import in_play
from game.content.library import shipped
from game.drivers.gallery import Gallery
from game.drivers.poses import Exhibit
from game.drivers.text_fit import Setting, TextFitCheck
from game.scenes.menus.ending import EndingScene
from game.voyage.start import new_voyage
from game.voyage.state.phases import Fate
from tests.content.packs import load
from tests.content.test_changing_packs import pack
from tests.scenes.harness import settle, stage
from tests.scenes.test_home import ended, words

CORE = shipped("core")
STORY = (
    "The harbourmaster has mislaid the moon again, and would like a word with whoever saw it last. " * 4
)[:320]
BUSIEST = {
    "encounter": next(one for one in in_play(CORE.encounters) if one.twist and one.lose),
    "check": in_play(CORE.checks)[0],
    "dilemma": in_play(CORE.dilemmas)[0],
    "sector": CORE.sectors["core:rustwater"],
}


def wordy_level(folder):
    content = "".join(
        f'[[{kind}]]\nchanges = "{one.id}"\ntext = "{STORY}"\n' for kind, one in BUSIEST.items()
    )
    return load(pack(folder, "wordy", content, f'ending.triumph.text = "{STORY}"', extends="core"))


def exhibits(level):
    gallery = Gallery(level)
    for kind, entry in BUSIEST.items():
        shown = gallery.exhibits_of(level.entries()[kind][entry.id])
        yield from (
            (one for one in shown if "core:rustwater " in one.name) if kind == "sector" else [next(shown)]
        )
    yield Exhibit("ending", ended(new_voyage(level, 1, level.roster[0].id), Fate.TRIUMPH))


def test_a_paragraph_can_be_read(tmp_path):
    level = wordy_level(tmp_path)
    settings = [Setting((1280, 720), text_scale=100), Setting((1024, 768), text_scale=150)]
    reader = TextFitCheck(level, settings, painted=False)
    for exhibit in exhibits(level):
        assert list(reader.read(exhibit)) == []
        assert "mislaid the moon" in words(reader.app)


@pytest.mark.parametrize(
    ("fate", "said"),
    [(Fate.TRIUMPH, "Sweet Victory"), (Fate.BEATEN, "Baron Tallow keeps the gate and opens a")],
)
def test_a_pack_has_its_own_ending(fate, said):
    level = shipped("example")
    app, _ = stage(EndingScene, ended(new_voyage(level, 1, level.roster[0].id), fate), level)
    settle(app)
    assert said in words(app) and app.text_faults() == []
