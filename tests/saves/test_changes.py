"""A changed pack or an edited save plays on, or is refused in words."""

import gzip
import json
import random
import re
import shutil
from functools import reduce
from itertools import islice
from operator import getitem

import pytest

from game.bots import BOTS
from game.content.library import Library
from game.paths import LEVELS
from game.saves.format import DamagedError
from game.saves.store import Store
from game.saves.voyages import VOYAGE, UnplayableError, resume, snapshot
from game.scenes.fault import FaultScene
from game.voyage.engine import apply, legal
from game.voyage.start import new_voyage
from game.voyage.state.phases import Encountering, Ended
from game.voyage.view import View
from tests.content.packs import MINIMAL, edit, example, load, wander, write
from tests.scenes.test_home import go, launch
from tools.freeze_saves import FROZEN

FROZEN_VOYAGES = sorted(FROZEN.glob("voyage-*/*.json.gz"))


def reloaded(level, voyage):
    return VOYAGE.decode(VOYAGE.encode(snapshot(level, voyage)))


def voyage_states(level, seed):
    return wander(level, new_voyage(level, seed, level.roster[0].id), seed)


def plays_on(raw, library, seed, steps):
    """False if it is refused in words. Otherwise it must take commands, and still load after them."""
    try:
        level, voyage, _ = resume(VOYAGE.decode(raw), library)
    except (DamagedError, UnplayableError) as refusal:
        words = str(refusal)
    else:
        view = View(level, voyage.position)
        for command in legal(view)[:6]:
            reloaded(level, apply(level, voyage, command).voyage)
        bot = BOTS[("novice", "random")[seed % 2]](seed)
        for _ in range(steps):
            if isinstance(view.phase, Ended):
                break
            voyage, view, _ = apply(level, voyage, bot.choose(view))
        resume(reloaded(level, voyage), library)
        return True
    assert re.fullmatch(r"[A-Z].+\.", words, re.DOTALL)
    return False


def number_paths(node, path=()):
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from number_paths(child, (*path, key))
    elif type(node) in (int, float):
        yield path


def edited_saves(chance, edits):
    """Each frozen voyage, `edits` times over, with one number changed."""
    for file in FROZEN_VOYAGES:
        raw = gzip.decompress(file.read_bytes())
        paths = list(number_paths(json.loads(raw)["data"], ("data",)))
        # Most numbers are prices, and the delicate ones are in the phase and the ship.
        groups = [[path for path in paths if part in path] or paths for part in ("phase", "ship", "data")]
        for seed in range(edits):
            document = json.loads(raw)
            *parents, key = chance.choice(groups[seed % 5 % 3])
            holder = reduce(getitem, parents, document)
            holder[key] = chance.choice([-1, 0, 1, holder[key] + 1, holder[key] - 1, 7, 99, 10**9, 10**400])
            print(file.name, *parents, key, holder[key])  # Shown if it fails.
            yield seed, json.dumps(document).encode()


@pytest.mark.parametrize("edits", [3, pytest.param(150, marks=pytest.mark.slow)])
def test_a_save_with_an_edited_number_plays_on_or_is_refused_in_words(edits):
    saves = edited_saves(random.Random(1), edits)
    played = [plays_on(raw, Library(None), seed, steps=12) for seed, raw in saves]
    assert 0.3 < sum(played) / len(played) < 1


@pytest.mark.parametrize("changes", [12, pytest.param(300, marks=pytest.mark.slow)])
def test_a_voyage_whose_pack_changed_plays_on_or_is_refused_in_words(tmp_path, changes):
    folder, chance, played = example(tmp_path / "pack"), random.Random(1), []
    level = load(folder)
    states = [state for seed in range(3) for state in voyage_states(level, seed)]
    for seed in range(changes):
        file = chance.choice(sorted(folder.glob("*.toml")))
        text = file.read_text("utf-8")
        spots = list(re.finditer(r'(?<== )\d+|(?<=^id = )".*"|^(lose|first|makes) = .*', text, re.MULTILINE))
        spot = chance.choice(spots)
        new = str(chance.randint(1, 6)) if spot[0].isdigit() else '"other"' if spot[0][0] == '"' else ""
        file.write_text(text[: spot.start()] + new + text[spot.end() :], "utf-8")
        library = Library(None)
        for state in chance.sample(states, 4):
            played.append(plays_on(VOYAGE.encode(snapshot(level, state)), library, seed, steps=12))
        file.write_text(text, "utf-8")
    assert 0.3 < sum(played) / len(played) < 1


def test_a_card_that_now_needs_no_more_than_is_marked_needs_one_more_success(tmp_path):
    folder = example(tmp_path / "pack")
    (file,) = (path for path in folder.glob("*.toml") if "[[encounter]]" in path.read_text("utf-8"))
    edit(file, "needs = 2\nallows = 2", "needs = 6\nallows = 6")
    level = load(folder)
    marked = next(
        state
        for seed in range(20)
        for state in islice(voyage_states(level, seed), 60)
        if isinstance(phase := state.position.phase, Encountering)
        if (phase.encounter, phase.stage, phase.successes) == ("example:swarm", "declaring", 2)
    )
    edit(file, "needs = 6", "needs = 2")
    level, voyage, notice = resume(reloaded(level, marked), Library(None))
    assert (voyage.position.phase.successes, "has changed" in notice) == (1, True)
    assert isinstance(list(wander(level, voyage, 1))[-1].position.phase, Ended)


@pytest.mark.parametrize("owner", ["captain", "recruit"])
@pytest.mark.parametrize("kind", ["trick", "lend"])
def test_a_voyage_continues_at_every_step_when_a_person_has_a_trick_or_lends_a_die(tmp_path, owner, kind):
    terms = {"trick": 'move = "flip"', "lend": 'tags = { dry = "A" }'}[kind]
    folder = write(
        tmp_path / "pack", {name: t.replace("tags = []", 'tags = ["dry"]') for name, t in MINIMAL.items()}
    )
    file, name = {"captain": ("rest.toml", "me"), "recruit": ("crew.toml", "pilot")}[owner]
    edit(folder / file, f'id = "{name}"', f'id = "{name}"\neffects = [{{ kind = "{kind}", {terms} }}]')
    level, library, used = load(folder), Library(None), set()
    for seed in range(6):
        for state in voyage_states(level, seed):
            assert resume(reloaded(level, state), library)[1] == state
            used |= {
                *state.position.ship.spent,
                *(die.lender for die in getattr(state.position.phase, "dice", ())),
            }
    assert f"tiny:{name}" in used


@pytest.mark.parametrize("carry", [shutil.copytree, shutil.move])
@pytest.mark.parametrize("pack_id", ["bees", "example"])
def test_a_copied_or_moved_data_folder_plays_its_own_pack(tmp_path, carry, pack_id):
    folder = shutil.copytree(LEVELS / "example", tmp_path / "old" / "levels" / "mine")
    edit(folder / "pack.toml", 'id = "example"', f'id = "{pack_id}"')
    level = Library(folder.parent).find(pack_id)
    saved = reloaded(level, next(voyage_states(level, 1)))
    carry(tmp_path / "old", tmp_path / "new")
    library = Library(tmp_path / "new" / "levels")
    level, voyage, notice = resume(saved, library)
    assert level.folder == (tmp_path / "new" / "levels" / "mine").resolve()
    assert (voyage, notice, library.broken()) == (saved.voyage, None, [])


@pytest.mark.parametrize("edits", [1, pytest.param(20, marks=pytest.mark.slow)])
def test_an_edited_save_that_is_accepted_continues_on_screen(edits):
    shown = 0
    for _, raw in edited_saves(random.Random(2), edits):
        store = Store(None)
        try:
            store.voyage.save(VOYAGE.decode(raw))
        except DamagedError:
            continue
        app, home = launch(store)
        if "continue" in app.scene.controls:
            go(app, "continue")
            assert home.session and not isinstance(app.scene, FaultScene)
            shown += 1
    assert shown > edits
