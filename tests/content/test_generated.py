"""Whatever `check` accepts plays to an ending with every bot, and can be continued after any command."""

from functools import cache

import pytest

from game.bots import BOTS
from game.bots.simulator import MOST_COMMANDS
from game.content.level import in_play
from game.content.library import Library
from game.saves.voyages import VOYAGE, resume, snapshot
from game.voyage.engine import apply
from game.voyage.start import new_voyage
from game.voyage.state.phases import Ended
from game.voyage.view import View
from tests.content.generator import EFFECTS, generated
from tests.content.packs import edit, example, load

QUICK, MANY = range(8), range(200)
PLAINEST = ("skilled", "novice", "random", "shuttle", "main-button")
TIMELESS = """[[recruit]]
id = "late"
name = "A"
text = "A"
art = "icons/d6"
profile = "pilot"
dice = 1
effects = [{ kind = "spoils", on = "docked", gain = { days = 3, coins = 50 } }]"""


@pytest.fixture(scope="module")
def level_of(tmp_path_factory):
    return cache(lambda seed: generated(tmp_path_factory.mktemp(f"seed{seed}-"), seed))


def play(level, name, seed, library):
    """With a `library`, the voyage is saved and continued after every command."""
    bot, captain = BOTS[name](seed), level.roster[seed % len(level.roster)]
    difficulties = in_play(level.difficulties)
    voyage = new_voyage(level, seed, captain.id, difficulties[seed % len(difficulties)].id)
    for _ in range(MOST_COMMANDS):
        if library:
            _, continued, notice = resume(VOYAGE.decode(VOYAGE.encode(snapshot(level, voyage))), library)
            assert (continued, notice) == (voyage, None)
            voyage = continued
        if isinstance(voyage.position.phase, Ended):
            break
        voyage = apply(level, voyage, bot.choose(View(level, voyage.position))).voyage
    return voyage


@pytest.mark.parametrize("seed", QUICK)
def test_the_bots_in_turn_end_their_voyages_and_every_step_can_be_continued(level_of, seed):
    """Each bot plays one of the packs, and each pack is saved throughout one voyage."""
    level = level_of(seed)
    for number, name in enumerate([*BOTS][seed :: len(QUICK)]):
        voyage = play(level, name, seed + number, None if number else Library(None))
        assert isinstance(voyage.position.phase, Ended), name


@pytest.mark.slow
@pytest.mark.parametrize("seed", MANY)
def test_every_bot_ends_its_voyage_and_every_step_can_be_continued(level_of, seed):
    level, library = level_of(seed), Library(None)
    for number, name in enumerate(BOTS):
        # The other bots are these three with a habit changed.
        saving = name in ("skilled", "novice", "random")
        voyage = play(level, name, seed + number, library if saving else None)
        assert isinstance(voyage.position.phase, Ended), name


@pytest.mark.parametrize(
    "edits",
    [
        [("map", "days = 5", "days = 5\nstakes = 0")],
        [
            ("pack", "first =", "economy = { drill = 0, lord_prize = 0 }\nfirst ="),
            ("pack", "sectors = [", 'sectors = ["clover_drift", '),
        ],
        [
            ("pack", "first =", 'crew = { pilot = "late" }\nfirst ='),
            ("things", "[[good]]", f"{TIMELESS}\n[[good]]"),
        ],
    ],
    ids=["no stakes", "nothing to win", "days that never run out"],
)
@pytest.mark.parametrize("bots", [PLAINEST, pytest.param(BOTS, marks=pytest.mark.slow)], ids=["some", "all"])
def test_every_bot_ends_a_voyage_with_no_reason_to(tmp_path, edits, bots):
    folder = example(tmp_path / "pack")
    for file, old, new in edits:
        edit(folder / f"{file}.toml", old, new)
    level = load(folder)
    assert [name for name in bots if not isinstance(play(level, name, 1, None).position.phase, Ended)] == []


def test_the_quick_packs_give_every_kind_of_effect_to_every_kind_of_owner(level_of):
    def kinds(plural):
        owners = (owner for seed in QUICK for owner in getattr(level_of(seed), plural).values())
        return {type(effect) for owner in owners for effect in owner.effects}

    assert kinds("perks") == kinds("recruits") == kinds("captains") == set(EFFECTS)
    assert kinds("dealers") == kinds("pirates") == kinds("lords") != set()


def test_the_quick_packs_use_every_key_for_play_by_hand(level_of):
    def given(plural):
        entries = (entry for seed in QUICK for entry in getattr(level_of(seed), plural).values())
        return {key for entry in entries for key, value in entry if value}

    assert given("goods") >= {"stamps", "rule"} and given("encounters") >= {"prizes", "twist"}
    assert given("lords") >= {"weapons", "stations", "hurt", "second_form"}
    assert given("perks") >= {"relic", "families"} and given("captains") >= {"perks"}
    assert given("weapons") >= {"effects", "steals", "damage", "cracks"}
