"""A language added as a translator would add it, and chosen as a player would choose it."""

import shutil
import sys
from contextlib import closing
from datetime import date

import polib
import pytest

from game import cli
from game.app import App
from game.bots import BOTS
from game.cli.language import system_languages
from game.content import languages
from game.content.library import Library, shipped
from game.drivers.player import Player
from game.paths import LEVELS
from game.progress.records import Records, with_ending
from game.saves.store import Store
from game.saves.voyages import snapshot
from game.scenes.home import Home
from game.scenes.session import Aside
from game.text.catalogue import tr, tr_n, translated
from game.text.numbers import calendar_day, number
from game.text.prose import original, recalled
from game.ui import Device
from game.voyage import engine
from game.voyage.start import new_voyage
from game.voyage.view import View
from tests.text.pseudo_language import PseudoLanguage

FRENCH = r"""
msgid ""
msgstr ""
"X-Language-Name: Français\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgid "Settings"
msgstr "Réglages"

msgid "Abandon voyage"
msgstr "Abandonner"

msgid "usage: "
msgstr "emploi : "

msgid "the seed of new voyages"
msgstr "100% de la graine"

msgid "{n} deed"
msgid_plural "{n} deeds"
msgstr[0] "pas deux exploits"
msgstr[1] "{n} exploits"

msgctxt "between thousands"
msgid ","
msgstr "."

msgctxt "before decimals"
msgid "."
msgstr ","

msgctxt "a date, in figures"
msgid "{year}-{month}-{day}"
msgstr "{day}/{month}/{year}"

msgctxt "good core:tea name"
msgid "Tea"
msgstr "Thé {vert}"
"""
SHORT = shipped("short")


@pytest.fixture(autouse=True)
def only_ours_afterwards():
    yield
    languages.look_in([])


@pytest.fixture
def install(tmp_path):
    def install(text=FRENCH, place="locale/fr/game.po"):
        pack = tmp_path / "data" / "levels" / "french"
        (pack / place).parent.mkdir(parents=True, exist_ok=True)
        (pack / place).write_bytes(text if isinstance(text, bytes) else text.encode())
        languages.look_in(Library(pack.parent).folders())
        return pack

    return install


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments):
        try:
            status = cli.main(["--data-dir", str(tmp_path / "data"), *map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("text", "place"),
    [(FRENCH, "locale/fr/game.po"), ("\ufeff" + FRENCH.replace("\n", "\r\n"), "Locale/FR/Game.PO")],
)
def test_a_pack_of_catalogues_alone_adds_a_language(install, run, text, place):
    pack = install(text, place)
    assert languages.languages() == {"en": "English", "de": "Deutsch", "fr": "Français"}
    languages.speak("fr-CA")
    assert (tr("Settings"), tr("Done"), SHORT.goods["core:tea"].name) == ("Réglages", "Done", "Thé {vert}")
    assert [tr_n("{n} deed", "{n} deeds", n) for n in (0, 2)] == ["pas deux exploits", "2 exploits"]
    assert (number(12345), tr("{x:.1f}", x=2.5)) == ("12.345", "2,5")
    assert calendar_day(date(2026, 3, 9)) == "09/03/2026"
    library = Library(pack.parent)
    assert (library.broken(), len(library.levels())) == ([], 2)
    assert run("check", pack) == (0, "french: no faults.\n")


def test_a_zip_of_catalogues_adds_a_language(install, run):
    pack = install()
    shutil.make_archive(pack, "zip", pack)
    shutil.rmtree(pack)
    assert run("--lang", "fr", "--help")[1].startswith("emploi : ")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"Réglages"', '"Réglages', "line 8: the text should stand between two"),
        ('"Réglages"', '"Les "réglages""', "line 8: the text should stand between two"),
        ('msgstr "Réglages"', 'msgtsr "Réglages"', "is not a valid PO file"),
        ('"Réglages"', '"Réglages {de}"', "has the blanks [{de}], but the original has []"),
        ('"{n} exploits"', '"{n.real} exploits"', "has the blanks [{n.real}]"),
        ('"{n} exploits"', '"{n exploits"', "has the blanks [{]"),
        ('msgstr[1] "{n} exploits"', "", "asks for msgstr[0] to msgstr[1]"),
        ("(n > 1)", "(1 / n)", "Plural-Forms should be a rule"),
    ],
)
def test_a_faulty_catalogue_is_reported_and_play_goes_on_in_english(install, run, old, new, told):
    status, said = run("check", install(FRENCH.replace(old, new)))
    assert status == 1 and said.startswith("locale/fr/game.po: ") and told in said
    languages.speak("fr")
    assert tr("Settings") == "Settings" or tr_n("{n} deed", "{n} deeds", 2) == "2 deeds"


def test_a_catalogue_in_another_encoding_is_reported(install, run):
    assert (
        "locale/fr/game.po: is not UTF-8 text (line 4)" in run("check", install(FRENCH.encode("latin-1")))[1]
    )


@pytest.mark.parametrize(
    ("text", "place", "told"),
    [
        (FRENCH, "locale/fr.po", "locale/fr.po: is not read"),
        (FRENCH.replace('"Tea"', '"Tee"'), "locale/fr/a.po", "good core:tea name: is never shown"),
        (FRENCH.replace("{vert}", "vert de la lune"), "locale/fr/a.po", "has 19 characters, and 16 fit"),
        (FRENCH.replace("{vert}", "茶"), "locale/fr/a.po", "the typefaces lack U+8336"),
    ],
    ids=["misplaced", "stale", "long", "letters"],
)
def test_check_warns_of_what_would_not_be_shown(install, run, text, place, told):
    status, said = run("check", install(text, place))
    assert status == 0 and told in said


def test_a_template_is_filled_and_played_and_never_overwritten(run, tmp_path):
    pack = tmp_path / "data" / "levels" / "mine"
    shutil.copytree(LEVELS / "example", pack, ignore=shutil.ignore_patterns("locale"))
    assert run("template", "pt-BR", pack, "--level", pack)[0] == 0
    catalogue = polib.pofile(path := str(pack / "locale" / "pt_br" / "example.po"))
    catalogue.find("pack example name", "msgctxt").msgstr = "Exemplo"
    catalogue.save()
    assert "is left as it is" in run("template", "pt-BR", pack, "--level", pack)[1]
    assert len(polib.pofile(path).translated_entries()) == 1
    languages._files.cache_clear()  # As at the next launch.
    assert run("--lang", "pt_BR", "check", pack)[1].endswith("Exemplo: no faults.\n")


def test_the_whole_template_has_the_games_words_and_no_german(run, tmp_path):
    assert run("template", "fr", tmp_path)[0] == 0
    assert (tmp_path / "locale" / "fr" / "core-world.po").exists()
    menus = polib.pofile(str(tmp_path / "locale" / "fr" / "game-menus.po"))
    assert menus.find("Fullscreen") and not menus.translated_entries()


def test_the_command_line_follows_the_system_unless_told(install, run, monkeypatch):
    install()
    monkeypatch.setenv("LANGUAGE", "sv:fr_FR")
    said = run("--help")[1]
    assert said.startswith("emploi : ") and "100% de la graine" in said
    assert run("simulate", "--lang", "EN", "--help")[1].startswith("usage: ")


@pytest.mark.parametrize("arguments", [("--lang", "xx"), ("selftest", "--lang", "xx")])
def test_an_unknown_language_is_refused_with_those_there_are(run, arguments):
    status, said = run(*arguments)
    assert status == 2 and "there is no language 'xx'; choose from en (English), de (Deutsch)" in said


def test_windows_and_macos_are_asked_through_sdl(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    locales = [{"language": "sv", "country": None}, {"language": "de", "country": "AT"}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: locales)
    languages.look_in([], system_languages())
    languages.speak(None)
    assert languages.spoken() == "de"


def test_a_change_in_mid_voyage_shows_at_once_and_is_saved(install, tmp_path):
    install()
    with closing(Store(tmp_path / "data")) as store:
        app = App(store, lambda context: Home(context, Library(None)).title(), painting=False)
        app.context.change_settings(speed="instant", hints=False)
        home, player = Home(app.context, Library(None), seed=1), Player(app, Device.MOUSE)
        home.embark(SHORT, SHORT.roster[0].id)
        for key in (Aside.PAUSE, "settings"):
            player.wait()
            player.press(key)
        voyage, below = home.session.voyage, app.context.stack.scenes[0]
        for key, word in ((("language", "fr"), "Réglages"), ("done", "Abandonner")):
            player.wait()
            player.press(key)
            player.wait()
            assert word in [piece.text for piece in app.audit(painted=False)]
        assert app.context.stack.scenes[0] is not below and home.session.voyage == voyage
    with closing(Store(tmp_path / "data")) as store:
        assert store.settings.language == "fr"


def test_saves_and_records_are_the_same_in_any_language():
    def play(seed):
        voyage, bot = new_voyage(SHORT, seed, SHORT.roster[seed].id), BOTS["novice"](seed)
        view, saves = View(SHORT, voyage.position), []
        while engine.legal(view):
            voyage, view, _ = engine.apply(SHORT, voyage, bot.choose(view))
            saves.append(snapshot(SHORT, voyage))
        return saves, with_ending(Records(), view, date(2026, 1, 1))

    for seed in range(3):
        english = play(seed)
        with translated(PseudoLanguage()):
            assert play(seed) == english


@pytest.mark.parametrize(
    ("folder", "name", "english", "german"),
    [
        ("buns", "Buns", "Buns + Short Run", "Buns + Spritztour"),
        ("tall", "Buns of every last size", "Short Run +1", "Spritztour +1"),
    ],
)
def test_packs_played_together_are_named_in_the_players_language(tmp_path, folder, name, english, german):
    pack = tmp_path / folder
    pack.mkdir()
    manifest = f'format = 2\nid = "{folder}"\nname = "{name}"\ntext = "Buns."\nextends = "core"\n'
    (pack / "pack.toml").write_text(manifest, encoding="utf-8")
    library = Library(tmp_path)
    level = library.together([library.find(folder), SHORT])
    assert level.manifest.name == english
    languages.speak("de")
    assert level.manifest.name == recalled(english) == german
    assert original(level.manifest.name) == english
