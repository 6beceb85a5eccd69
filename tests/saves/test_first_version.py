"""What a voyage saved by 1.0 keeps."""

import gzip
import json

import pytest

from game.content.library import Library
from game.saves.voyages import VOYAGE, resume
from game.vocabulary.fields import Profile
from game.voyage import commands as do
from game.voyage import engine
from game.voyage.dice import rack
from game.voyage.state.phases import Ended
from game.voyage.view import View
from tests.content.packs import wander
from tools.freeze_saves import FROZEN

OLD = sorted(path.name.removesuffix(".json.gz") for path in (FROZEN / "voyage-1").glob("*.gz"))
TRICKS_OF_1_0 = (
    "spirit_level",
    "big_red_button",
    "gremlin_jar",
    "carbon_paper",
    "tractor_beam",
    "second_cup",
    "thump_the_table",
)
SCORES = {
    "1-1": [["pilot", 0], ["tech", 1]],
    "2-2": [["pilot", 0], ["trader", 1], ["tech", 0], ["mercenary", 1]],
    "twice": [["pilot", 0], ["pilot", 1], ["tech", 0], ["tech", 1]],
    "twice by one side": [["pilot", 0], ["pilot", 0]],
}


def document(name):
    whole = json.loads(gzip.decompress((FROZEN / "voyage-1" / f"{name}.json.gz").read_bytes()))
    return whole, whole["data"]["voyage"]["position"]


def continued(whole):
    level, voyage, _ = resume(VOYAGE.decode(json.dumps(whole).encode()), Library(None))
    return voyage, View(level, voyage.position)


@pytest.mark.parametrize("name", OLD)
def test_it_keeps_everything_that_it_owned_and_any_dice_in_the_air(name):
    whole, old = document(name)
    _, view = continued(whole)
    was, ship = old["ship"], view.ship
    for key in ("coins", "renown", "rank", "pirate_dice", "extensions", "spent", "stats"):
        assert getattr(ship, key) == was[key]
    assert (list(ship.perks), len(ship.contracts)) == (was["perks"], len(was["contracts"]))
    assert [{"good": crate.good, "paid": crate.paid} for crate in ship.hold] == was["hold"]
    for profile, member in ship.crew.items():
        assert (member.recruit, member.dice) == (
            was["crew"][profile]["recruit"],
            was["crew"][profile]["dice"],
        )
    if name.endswith("landed"):
        table = old["phase"]["conflict"]["table"] if "conflict" in old["phase"] else [old["phase"]["dice"]]
        faces = [[die.face for die in side] for side in engine.hand(view).table]
        assert faces == [[die["face"] for die in side] for side in table]


def test_seven_tricks_are_seven_fittings_and_none_has_to_go():
    whole, old = document("docked")
    old["ship"]["perks"] = [f"core:{perk}" for perk in TRICKS_OF_1_0]
    _, view = continued(whole)
    assert len(view.rack) == len([s for s in rack.sockets(view) if s.owner.id in view.rack and s.uses]) == 7
    assert any(isinstance(command, do.Fly) for command in engine.legal(view))


@pytest.mark.parametrize("score", SCORES)
@pytest.mark.parametrize("stage", ["choosing", "declaring", "landed", "answering", "over"])
def test_a_showdown_goes_on_from_its_score_to_an_ending(stage, score):
    whole, old = document(f"showdown-{stage}")
    old["phase"]["contest"] |= {"wins_needed": 3, "results": SCORES[score]}
    old["phase"]["verdict"] = None
    voyage, view = continued(whole)
    won = sum(winner == 0 for _, winner in SCORES[score])
    assert [view.phase.contest.to_go(side) for side in (0, 1)] == [3 - won, 3 - len(SCORES[score]) + won]
    for seed in range(2):
        *_, last = wander(view.level, voyage, seed)
        assert isinstance(last.position.phase, Ended)


def test_a_decided_profile_is_knocked_out_for_its_loser():
    whole, old = document("showdown-choosing")
    old["phase"]["contest"]["results"] = [["pilot", 0], ["mercenary", 1]]
    assert engine.legal(continued(whole)[1]) == [do.Attack(Profile.TRADER), do.Attack(Profile.TECH)]


def test_a_showdown_that_leaves_no_profile_to_attack_continues_after_a_breather():
    whole, old = document("showdown-choosing")
    assert old["ship"]["crew"]["mercenary"]["health"]["knocked_out"]
    old["phase"]["contest"]["results"] = [["pilot", 0], ["trader", 1], ["tech", 0]]
    assert engine.legal(continued(whole)[1]) == [do.Attack(profile) for profile in Profile]
