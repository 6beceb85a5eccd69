import json
import os
import random
import shutil
import signal
import time
from functools import reduce
from operator import getitem

import pytest

from game.content.library import Library, shipped
from game.rules.dice import D6, D10, Die, Stamp
from game.saves.format import DamagedError
from game.saves.store import Store
from game.saves.voyages import VOYAGE, UnplayableError, resume, snapshot
from game.vocabulary.fields import Stat
from game.voyage.commands import Undo
from game.voyage.start import new_voyage
from game.voyage.state.phases import Ended
from tests.content.packs import edit, example, load, wander
from tests.voyage.bench import encounter, fitting
from tools.freeze_saves import moment

A_D10 = {"source": "crew", "die": D10, "face": 7}


def states_of(level, seed=1):
    start = new_voyage(level, seed, level.roster[0].id)
    return [start, *wander(level, start, seed)]


@pytest.mark.parametrize(("level_id", "seed"), [("core", 1), ("core", 2), ("short", 3), ("example", 4)])
def test_every_state_of_a_voyage_resumes_exactly(level_id, seed):
    level = shipped(level_id)
    for state in states_of(level, seed):
        saved = VOYAGE.decode(VOYAGE.encode(snapshot(level, state)))
        assert resume(saved, Library(None)) == (level, state, None)


def test_a_save_holds_each_moment_of_play_by_hand_and_undo_with_it():
    moves = {"keep": {}, "gauge": {"gain": {"coins": 1}}, "split": {}, "reroll": {}}
    perks = {move: {"effects": [fitting(move, **more)]} for move, more in moves.items()}
    good = {"stamps": {2: "spark"}, "rule": "copies"}
    game = encounter(
        perks=perks, hold=["tea"], good=good, encounter={"twist": {"kind": "confiscate", "face": 1}}
    )
    game.fit(perks=tuple(moves), stats=dict.fromkeys(Stat, 5)).land([1, 4, 5, 6, 3, 2], sparks=[4])
    for socket, die in [
        ("reroll", 4),
        ("keep", 1),
        ("gauge", 2),
        ("split", 3),
        ("mirror:tea", 3),
        ("prize:0", 6),
    ]:
        game.place(socket, die, shows=[3] * (socket == "reroll"))
        saved = VOYAGE.decode(VOYAGE.encode(snapshot(game.level, game.voyage))).voyage
        assert saved == game.voyage
        game.voyage = saved
    assert game.do(*[Undo()] * 5).faces == [4, 5, 6, 3, 2, 4]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("kills", [20, pytest.param(200, marks=pytest.mark.slow)])
def test_a_kill_at_any_moment_leaves_the_last_or_last_but_one_command(tmp_path, kills):
    level, chance = shipped("core"), random.Random(1)
    saves = [snapshot(level, state) for state in states_of(level)]
    VOYAGE.encode(saves[0])
    for _ in range(kills):
        start, (reader, writer) = chance.randrange(len(saves)), os.pipe()
        if not (child := os.fork()):
            try:
                store = Store(tmp_path)
                for command in range(start, start + 10_000):
                    store.voyage.save(saves[command % len(saves)])
                    os.write(writer, b".")  # The next command begins.
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb") as pipe:
            assert pipe.read(1)
            time.sleep(chance.uniform(0, 0.01))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            last = start + 1 + len(pipe.read())
        store = Store(tmp_path)
        store.close()
        assert store.take_notices() == []
        assert store.voyage.value in (saves[last % len(saves)], saves[(last - 1) % len(saves)])


@pytest.mark.parametrize(
    ("at", "path", "value", "said"),
    [
        ("docked", "position.route", ["core:nowhere"], "not on its chart"),
        ("docked", "position.route", [], "nowhere"),
        ("docked", "position.ship.crew", {}, "crew is missing"),
        ("docked", "position.ship.stat_dice", {"wit": [D6, D6]}, "lacks a stat"),
        ("docked", "position.ship.coins", -4, "less than none"),
        ("docked", "position.ship.parrot", 1, "parrot"),
        ("docked", "position.phase", {"kind": "flying"}, "between two moments"),
        ("docked", "secrets.harbours", {}, "harbours"),
        ("encountering-declaring", "position.trip", None, "under way"),
        ("encountering-declaring", "position.trip.destination", "core:nowhere", "no lane"),
        ("encountering-declaring", "position.phase.stage", "landed", "dice are missing"),
        ("showdown-declaring", "position.phase.conflict.stakes", [], "wrong sides"),
        ("showdown-answering", "position.phase.conflict.winner", None, "no winner"),
        ("showdown-declaring", "position.phase.foe.pools", {}, "opponent"),
        ("showdown-declaring", "position.phase.contest.needed", [0, 1], "score of its showdown"),
        ("docked", "position.used", ["prize:0"], "dice are missing"),
        ("docked", "position.ship.kept", {"core:x": [6, 7]}, "no face"),
        ("docked", "position.ship.frozen", {"core:ice": 0}, "no face"),
        ("docked", "position.ship.momentum", 4, "momentum"),
        ("docked", "position.ship.growth", {"core:x": -1}, "less than none"),
        ("docked", "position.ship.cargo_dice", {"core:tea": D10}, "no face"),
        ("docked", "position.days_won", -1, "calendar"),
        ("docked", "position.days_won", 10**9, "calendar"),
        ("encountering-landed", "position.thrown_with.crew", {}, "crew is missing"),
        ("docked", "position.ship.to_scrap", -1, "less than none"),
        ("docked", "position.ship.crew.tech.pool", [Die(10, ())], "dice or health"),
        ("docked", "position.ship.crew.tech.pool", [D10.stamped(11, Stamp.COIN)], "dice or health"),
        ("docked", "position.ship.crew.tech.pool", [D10._replace(down=10)], "dice or health"),
        ("encountering-landed", "position.phase.dice", [A_D10], "no face"),
        ("showdown-landed", "position.phase.conflict.table", [[A_D10] * 500] * 2, "more dice than the tray"),
    ],
)
def test_a_voyage_that_makes_no_sense_is_damaged(at, path, value, said):
    level = shipped("short")
    # The opening throw is on no lane, so these come from later.
    states = (
        state for seed in range(20) for state in states_of(level, seed) if len(state.position.route) > 1
    )
    state = next(state for state in states if moment(state) == at)
    document = json.loads(VOYAGE.encode(snapshot(level, state)))
    *parents, key = path.split(".")
    reduce(getitem, parents, document["data"]["voyage"])[key] = value
    with pytest.raises(DamagedError, match=said):
        VOYAGE.decode(json.dumps(document).encode())


@pytest.fixture
def pack(tmp_path):
    folder = example(tmp_path / "my pack")
    edit(folder / "pack.toml", 'id = "example"', 'id = "bees"')
    return folder


@pytest.fixture
def saved(pack):
    level = load(pack)
    return VOYAGE.decode(VOYAGE.encode(snapshot(level, states_of(level)[3])))


def test_a_voyage_begun_by_path_continues_without_it(pack, saved):
    level, voyage, notice = resume(saved, Library(None))
    assert (level.folder, voyage, notice) == (pack.resolve(), saved.voyage, None)


def test_a_pack_that_moved_into_the_data_folder_is_found(pack, saved, tmp_path):
    (tmp_path / "levels").mkdir()
    shutil.move(pack, tmp_path / "levels")
    assert resume(saved, Library(tmp_path / "levels"))[0].id == "bees"


def test_a_pack_that_gained_a_good_says_so_and_plays_on(pack, saved):
    good = (pack / "things.toml").read_text("utf-8").split("[[perk]]")[0]
    (pack / "wax.toml").write_text(good.replace('id = "honey"', 'id = "wax"'), "utf-8")
    level, voyage, notice = resume(saved, Library(None))
    assert "has changed" in notice
    assert voyage.position.harbour.prices["bees:wax"] > 0
    assert isinstance(list(wander(level, voyage, 1))[-1].position.phase, Ended)


def test_a_pack_that_lost_an_id_says_which(pack, saved):
    path = pack / "map.toml"
    path.write_text(path.read_text("utf-8").replace('"honeycomb"', '"hive"'), "utf-8")
    with pytest.raises(UnplayableError, match=r"no longer has a \[\[port]] with the id 'honeycomb'"):
        resume(saved, Library(None))


def test_a_broken_or_missing_pack_says_so(pack, saved):
    edit(pack / "map.toml", "days = 5", "days = 500")
    with pytest.raises(UnplayableError, match=r"is broken \(map\.toml"):
        resume(saved, Library(None))
    shutil.rmtree(pack)
    with pytest.raises(UnplayableError, match="'bees', is missing"):
        resume(saved, Library(None))
