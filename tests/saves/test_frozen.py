import gzip
import json
from typing import get_args

import pytest

from game.booth.books import SOUND
from game.booth.figures import FIGURES
from game.booth.scores import SCORES
from game.content.library import Library
from game.evening import contests
from game.saves.evening import EVENING
from game.saves.records import RECORDS
from game.saves.settings import SETTINGS
from game.saves.voyages import VOYAGE, resume
from game.voyage.state import phases
from tests.content.packs import wander
from tools.freeze_saves import FORMATS, FROZEN, content_ids, moment, shape_of


def frozen(form):
    return sorted(FROZEN.glob(f"{form.name}-*/*.json.gz"))


def thaw(form, path):
    return form.decode(gzip.decompress(path.read_bytes()))


@pytest.mark.parametrize("path", frozen(VOYAGE), ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_frozen_voyage_continues_where_it_was_and_plays_to_an_end(path):
    level, voyage, _ = resume(thaw(VOYAGE, path), Library(None))
    assert f"{moment(voyage)}.json.gz" == path.name
    *_, last = voyage, *wander(level, voyage, seed=1)
    assert isinstance(last.position.phase, phases.Ended)


def test_every_phase_is_frozen():
    kinds = set(get_args(get_args(phases.Phase)[0])) - {phases.Flying}
    assert {type(thaw(VOYAGE, path).voyage.position.phase) for path in frozen(VOYAGE)} == kinds


def test_frozen_settings_and_records_still_load():
    assert {(thaw(SETTINGS, path).music, thaw(SETTINGS, path).speed) for path in frozen(SETTINGS)} == {
        (2, "fast")
    }
    assert {len(thaw(RECORDS, path).voyages) for path in frozen(RECORDS)} == {2}


def test_a_frozen_evening_carries_on_and_can_be_undone():
    (history,) = (thaw(EVENING, path) for path in frozen(EVENING))
    assert history.now["Jördis"].health["pilot"].points == 2
    assert contests.answer(history.now, history.now.conflict, escalate=False).conflict.escalated
    assert list(history.undone().now.cast) == ["Jördis", "Bo"]


def test_frozen_booth_files_still_load():
    assert {thaw(SCORES, path).scores[0].initials for path in frozen(SCORES)} == {"ЖАН"}
    assert {thaw(FIGURES, path).runs[0].seconds for path in frozen(FIGURES)} == {300}
    assert {thaw(SOUND, path).volume for path in frozen(SOUND)} == {3}


@pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.name)
def test_a_format_changes_shape_only_with_a_migration(form):
    path = FROZEN / f"{form.name}-{form.version}" / "shape.json"
    assert path.exists(), "run tools/freeze_saves.py to freeze the new version"
    assert shape_of(form) == json.loads(path.read_text("utf-8")), "add a migration: see docs/saves.md"


def test_no_released_id_is_deleted():
    deleted = set((FROZEN / "ids.txt").read_text("utf-8").split()) - content_ids()
    assert not deleted, "put these back, with retired = true"


@pytest.mark.parametrize(("large", "scale"), [(b"true", 125), (b"false", 100)])
def test_version_1s_larger_text_becomes_a_text_scale(large, scale):
    raw = gzip.decompress((FROZEN / "settings-1" / "changed.json.gz").read_bytes())
    assert SETTINGS.decode(raw.replace(b'"large_text":false', b'"large_text":' + large)).text_scale == scale
