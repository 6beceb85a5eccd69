"""The dice table's file, edited and damaged."""

import gzip
import json
import random

import pytest

from game.app import App
from game.saves.evening import EVENING
from game.saves.format import DamagedError
from game.saves.store import Store
from game.scenes.dice_table.scene import DiceTableScene
from game.ui import Device
from tools.freeze_saves import FROZEN

SAMPLE = gzip.decompress((FROZEN / "evening-1" / "three-parties.json.gz").read_bytes())


def test_a_file_saved_by_an_editor_reads_the_same():
    edited = json.dumps(json.loads(SAMPLE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert EVENING.decode(edited.encode("utf-8-sig")) == EVENING.decode(SAMPLE)


def test_a_damaged_file_is_set_aside_and_its_fault_named(tmp_path):
    damaged = SAMPLE.replace(b'"points":2', b'"points":9')
    (tmp_path / "evening.json").write_bytes(damaged)
    store = Store(tmp_path)
    (notice,) = store.take_notices()
    store.close()
    assert "'cast'" in notice
    assert (tmp_path / "evening.damaged-1.json").read_bytes() == damaged


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@pytest.mark.parametrize("edits", [12, pytest.param(600, marks=pytest.mark.slow)])
def test_an_edited_file_is_refused_or_plays(edits):
    chance, played = random.Random(edits), 0
    for _ in range(edits):
        document = json.loads(SAMPLE)
        now = document["data"]["now"]
        node, key = chance.choice(
            list(places(now[chance.choice(["cast", "action", "conflict", "check", "log"])]))
        )
        node[key] = chance.choice([0, 1, 2, 3, 11, -1, 10**12, None, True, "Nobody", "over", [], {}])
        store = Store(None)
        try:
            store.evening.value = EVENING.decode(json.dumps(document).encode())
        except DamagedError:
            continue
        played += 1
        app = App(store, DiceTableScene, painting=False)
        for tab in ("action", "check", "conflict", "characters"):
            app.press(("tab", tab), Device.MOUSE)
            if main := next((k for k in ("throw", "escalate", "restart") if k in app.scene.controls), None):
                app.press(main, Device.MOUSE)
        app.press("log", Device.MOUSE)
    assert 0 < played < edits
