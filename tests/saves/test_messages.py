"""Saves hold facts, and those from 1.0 keep their sentences."""

import gzip
import json

import pytest

from game.content.library import shipped
from game.saves.voyages import VOYAGE, snapshot
from game.text.sentences import say
from game.text.templates import TEMPLATES
from game.voyage.start import new_voyage
from tests.content.packs import wander
from tools.freeze_saves import FROZEN

FIRST_SAVES = sorted((FROZEN / "voyage-1").glob("*.json.gz"))


def nodes(value):
    yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from nodes(part)


@pytest.mark.parametrize(("name", "seed"), [("core", 1), ("core", 2), ("short", 3)])
def test_a_save_made_by_play_holds_no_english(name, seed):
    level, ids = shipped(name), set()
    for state in wander(level, new_voyage(level, seed, level.roster[0].id), seed):
        saved = list(nodes(json.loads(VOYAGE.encode(snapshot(level, state)))["data"]["voyage"]))
        ids |= {node["id"] for node in saved if isinstance(node, dict) and node.keys() == {"id", "args"}}
        prose = {node for node in saved if isinstance(node, str) and (" " in node or node != node.lower())}
        assert prose == {state.position.ship.name}
    assert ids <= {*TEMPLATES, "name", "term"}
    assert len(ids) > 8


def test_the_sentences_in_a_first_save_come_back_word_for_word():
    rolls = notes = 0
    for path in FIRST_SAVES:
        raw = gzip.decompress(path.read_bytes())
        old = json.loads(raw)["data"]["voyage"]["position"]
        log = [(roll["title"], roll["counted"]) for roll in old["log"]]
        noted = [(note["cause"], note["effect"]) for note in old["phase"].get("notes", ())]
        migrated = VOYAGE.decode(raw)
        for saved in (migrated, VOYAGE.decode(VOYAGE.encode(migrated))):
            now = saved.voyage.position
            assert [(say(roll.title), say(roll.counted)) for roll in now.log] == log
            assert [(say(note.cause), say(note.effects)) for note in getattr(now.phase, "notes", ())] == noted
        rolls, notes = rolls + len(log), notes + len(noted)
    assert rolls and notes
