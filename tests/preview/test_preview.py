"""The preview as an author meets it: the command's own arguments, real presses, and files saved on disk."""

import shutil
from contextlib import closing

import pygame
import pytest

from game.app import App
from game.cli import main
from game.cli.arguments import read_arguments
from game.cli.previewing import prepare
from game.content.languages import look_in, speak
from game.content.library import Library, shipped
from game.drivers.player import Player
from game.preview.screens import EntriesScene, TroubleScene
from game.preview.subjects import Subject, all_subjects, find_subject
from game.preview.trials import Trials
from game.preview.watch import LOOKS_EVERY
from game.saves.store import Store
from game.scenes.menus.ending import EndingScene
from game.ui import Device
from game.voyage import engine
from game.voyage.commands import Buy, Mark, Proceed, Throw
from game.voyage.view import View
from tests.content.packs import MINIMAL, edit, load, tutorial, write

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0z" fill="{}"/></svg>'


@pytest.fixture
def mine(tmp_path):
    yield tutorial(tmp_path / "mine")
    look_in(())
    speak("en")


class Desk:
    def __init__(self, pack, *more, painting=False):
        arguments = ["--data-dir", str(pack.parent / "data"), "preview", str(pack), *more]
        store, self.host = prepare(read_arguments(arguments))
        store.save_settings(store.settings.model_copy(update={"speed": "instant"}))
        self.app = App(store, self.host.first_scene, painting=painting, supervisor=self.host.supervise)
        self.player = Player(self.app, Device.MOUSE)

    def after_saving(self):
        """The words on screen."""
        for _ in range(2):
            self.app.step([], LOOKS_EVERY)
        return self.words()

    def words(self):
        self.player.wait()
        return " ".join(text.text for text in self.app.audit(painted=False))

    def press(self, key):
        self.player.wait()
        self.player.press(key)
        self.player.wait()

    def warnings(self):
        while self.host.reading.searching:
            self.app.step([], 1)
        return "\n".join(map(str, self.host.reading.warnings))


def test_the_tutorials_pack_checks_clean_as_a_zip(mine, tmp_path, capsys):
    archive = shutil.make_archive(str(mine), "zip", tmp_path, "mine")
    assert main(["--data-dir", str(tmp_path / "data"), "check", archive]) == 0
    assert capsys.readouterr().out == "My Run · Version 1.0, by Your Name\nMy Run: no faults.\n"


def test_an_author_who_has_installed_their_zip_can_go_on_working(mine, tmp_path, capsys):
    levels = tmp_path / "data" / "levels"
    shutil.make_archive(str(levels / "mine"), "zip", mine)
    edit(mine / "encounters.toml", "Over the", "Under the")
    assert "Under the Moon" in Desk(mine, "lost_cow").words()
    newer = shutil.make_archive(str(mine), "zip", mine)
    assert main(["--data-dir", str(levels.parent), "check", newer]) == 0
    library = Library(levels)
    installed, own = library.find("mine"), library.open(mine)
    assert library.find("mine") is own
    assert installed not in library.levels()


def test_checking_many_entries_tells_how_far_it_has_got(mine, tmp_path, capsys, monkeypatch):
    arguments = ["--data-dir", str(tmp_path / "data"), "check", str(mine)]
    assert (main(arguments), capsys.readouterr().err) == (0, "")
    monkeypatch.setattr("game.cli.commands._MANY_ENTRIES", 3)
    assert main(arguments) == 0
    assert capsys.readouterr().err.endswith("5 of 5 entries tried on screen\n")


def test_an_encounter_is_played_beside_an_open_game_and_starts_again(mine, tmp_path):
    with closing(Store(tmp_path / "data")) as game:
        game.save_settings(game.settings.model_copy(update={"text_scale": 125}))
        before = {path: path.read_bytes() for path in (tmp_path / "data").glob("*.json")}
        desk = Desk(mine, "Lost_Cow")
        first = desk.host.session
        assert "mine:milk" in first.view.cargo
        assert desk.app.context.settings.text_scale == 125
        while desk.host.session is first:
            desk.player.wait()
            legal = engine.legal(first.view)
            desk.player.give(first, next(one for one in (Mark(), Throw(), Proceed()) if one in legal))
            desk.player.wait()
        second = desk.host.session
        assert (second.view.phase.encounter, second.view.phase.rolls) == ("mine:lost_cow", 0)
        desk.app.step([pygame.Event(pygame.KEYDOWN, key=pygame.K_F5, scancode=pygame.KSCAN_F5, mod=0)], 0)
        assert desk.host.session is not second
        assert before == {path: path.read_bytes() for path in (tmp_path / "data").glob("*.json")}


def test_it_follows_saves_faults_and_mends(mine):
    cow = mine / "encounters.toml"
    edit(cow, "needs =", "neds =")
    desk = Desk(mine, "lost_cow")
    assert "encounters.toml: encounter 'lost_cow': neds" in desk.words()
    draft = mine / ".draft"
    draft.write_text(cow.read_text().replace("neds", "needs").replace("Over the", "Under the"))
    draft.replace(cow)
    assert "Under the Moon" in desk.after_saving()
    edit(mine / "pack.toml", 'first = ["lost_cow"]', "")
    cow.rename(mine.parent / "aside.toml")
    assert "there is no entry" in desk.after_saving()
    (mine.parent / "aside.toml").rename(mine / "cows.toml")
    assert "Under the Moon" in desk.after_saving()
    mine.rename(mine.parent / "gone")
    assert "there is no folder" in desk.after_saving()


def test_a_replaced_zip_is_read_again_and_the_old_one_tidied_away(mine, tmp_path):
    shutil.make_archive(str(mine), "zip", mine)
    desk = Desk(tmp_path / "mine.zip")
    unpacked = desk.host.reading.level.folder
    edit(mine / "perks.toml", "Butter Churn", "Cream Churn")
    shutil.make_archive(str(mine), "zip", mine)
    assert "Cream Churn" in desk.after_saving()
    assert not unpacked.exists()
    desk.press(Subject("perk", "mine:churn"))
    assert "mine:churn" in desk.host.session.view.rack
    desk.press(("preview", "elsewhere"))
    assert desk.host.session.view.phase.kind == "fighting"
    desk.press(("preview", "entries"))
    assert isinstance(desk.app.scene, EntriesScene)


def test_a_picture_and_a_catalogue_are_read_again(mine):
    edit(mine / "encounters.toml", "props/dairy_cow", "cow.svg")
    (mine / "cow.svg").write_text(SQUARE.format("#ff0000"))
    catalogue = mine / "locale" / "fr" / "mine.po"
    catalogue.parent.mkdir(parents=True)
    catalogue.write_text('msgctxt "encounter mine:lost_cow title"\nmsgid "Over the Moon"\nmsgstr "Lune"\n')
    desk = Desk(mine, "--lang", "fr", painting=True)
    assert "Lune" in desk.words()
    (mine / "cow.svg").write_text(SQUARE.format("#00ff00"))
    edit(catalogue, "Lune", "Vache")
    assert "Vache" in desk.after_saving()
    red, green = (
        pygame.mask.from_threshold(desk.app.paint(), colour, (2, 2, 2)).count() for colour in ("red", "green")
    )
    assert (red, green > 1000) == (0, True)


def test_an_ending_that_does_not_fit_is_warned_of(mine, tmp_path, capsys):
    with (mine / "pack.toml").open("a") as manifest:
        manifest.write(f'[ending.beaten]\ntext = "{"{lord}" * 53}"\n')
    for name in ("encounters", "goods", "perks"):
        (mine / f"{name}.toml").unlink()
    edit(mine / "pack.toml", 'first = ["lost_cow"]', "")
    (mine / "stray.svg").write_text(SQUARE)
    desk = Desk(mine, "beaten")
    assert isinstance(desk.app.scene, EndingScene)
    warning = "pack.toml: ending.beaten: cannot all be read on screen"
    assert warning in desk.warnings()
    desk.press("warnings")
    assert isinstance(desk.app.scene, TroubleScene)
    assert "stray.svg" in desk.words()
    assert main(["--data-dir", str(tmp_path / "data"), "check", str(mine)]) == 0
    assert warning in capsys.readouterr().out


@pytest.mark.parametrize(
    ("pack", "name", "told"),
    [
        ("mine", "lost_cwo", "the nearest are: lost_cow"),
        ("mine", "Butter Churn", "the nearest are: churn"),
        ("mine", "zzzzzzz", "pick from a list"),
        ("mine", "milk", "write one of encounter/milk, good/milk"),
        ("mine", "storm", "[[hazard]]"),
        ("exampel", "milk", "did you mean 'example'?"),
    ],
)
def test_a_name_that_will_not_do_is_explained(mine, tmp_path, capsys, monkeypatch, pack, name, told):
    (mine / "more.toml").write_text((mine / "encounters.toml").read_text().replace("lost_cow", "milk"))
    monkeypatch.chdir(tmp_path)
    assert main(["--data-dir", "data", "preview", pack, name]) == 2
    assert told in capsys.readouterr().err


def test_a_good_lends_its_die_in_its_first_trial(mine):
    level = load(mine)
    for seed in range(5):
        voyage = Trials(level, find_subject(level, "milk")).begin(0, seed)
        dice = engine.apply(level, voyage, Throw()).view.phase.dice
        assert "mine:milk" in [die.good for die in dice]


def test_a_good_can_be_burnt_in_its_fight_and_bought_in_its_port(mine):
    level = load(mine)
    trials = Trials(level, find_subject(level, "milk"))
    for seed in range(5):
        assert trials.begin(1, seed).position.phase.conflict.profile is level.goods["mine:milk"].burns_for
        assert Buy("mine:milk") in engine.legal(View(level, trials.begin(2, seed).position))


def test_the_toolbar_leaves_the_coins_clear(mine):
    desk = Desk(mine, "milk")
    desk.player.wait()
    boxes = {control.key: control.rect for control in desk.app.scene.controls}
    assert boxes["preview", "warnings"].right <= boxes["coin"].left


def play_every_trial(level, subjects):
    for subject in subjects:
        trials = Trials(level, subject)
        for number in range(len(trials)):
            voyage = trials.begin(number, seed=number)
            for _ in range(8):
                legal = engine.legal(View(level, voyage.position))
                assert legal or voyage.position.phase.kind == "ended", subject
                if legal:
                    onward = next((one for one in (Mark(), Throw(), Proceed()) if one in legal), legal[0])
                    voyage = engine.apply(level, voyage, onward).voyage


def test_an_entry_of_each_kind_can_be_played(tmp_path):
    for level in (shipped("example"), load(write(tmp_path, MINIMAL))):
        play_every_trial(level, {subject.kind: subject for subject in all_subjects(level)}.values())


@pytest.mark.slow
def test_every_shipped_entry_can_be_played():
    play_every_trial(shipped("example"), all_subjects(shipped("example")))
