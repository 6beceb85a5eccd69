"""Screens and whole voyages in German, and in a longer language that shows up any word left in English."""

import re

import pytest

from game.bots import BOTS
from game.content.languages import speak
from game.content.library import shipped
from game.drivers.text_fit import Setting, TextFitCheck
from game.text import catalogue
from tests.scenes.tour import SCREENS, visit
from tests.text.pseudo_language import PseudoLanguage

ACCENTS = str.maketrans("aeiouAEIOU", "äéíöüÄÉÍÖÜ")
# Letters of keys and buttons, a voyage's code, and names that no language changes.
UNIVERSAL = re.compile(r"\b[A-Z]\b|\b[0-9A-Z]{3,}(-[0-9A-Z]+)+\b|English|Deutsch|Starhawker")
VOYAGES = [
    ("short", 1, "novice"),
    pytest.param("core", 0, "skilled", marks=pytest.mark.slow),
    ("core", 3, "random"),
]


def accented(text):
    return re.sub(
        r"\{[^{}]*\}|[^{]+", lambda part: part[0] if part[0][0] == "{" else part[0].translate(ACCENTS), text
    )


class Accented(PseudoLanguage):
    def gettext(self, message):
        return accented(super().gettext(message))

    def ngettext(self, msgid1, msgid2, n):
        return accented(super().ngettext(msgid1, msgid2, n))

    def pgettext(self, context, message):
        return accented(super().pgettext(context, message))


def left_in_english(app):
    shown = [piece.text for piece in app.audit(painted=False)]
    shown += [control.tip for control in app.scene.controls if control.tip]
    return {text for text in shown if re.search("[aeiouAEIOU]", UNIVERSAL.sub("", text))}


class Reader(TextFitCheck):
    def __init__(self, level):
        super().__init__(shipped(level), [Setting((1024, 768), 100)], painted=False)
        self.english = set()

    def faults(self, name):
        yield from super().faults(name)
        self.english |= left_in_english(self.app)


@pytest.mark.parametrize("screen", SCREENS)
def test_no_word_on_a_screen_bypasses_the_catalogue(screen):
    catalogue.use(Accented())
    assert left_in_english(visit(screen)) == set()


def test_no_word_in_the_rules_or_at_the_dice_table_bypasses_the_catalogue():
    catalogue.use(Accented())
    reader = Reader("short")
    for screen, way_out in (("rules", "close"), ("table", "back")):
        reader.press(screen)
        assert [*reader.leaf_through(screen)] == []
        reader.press(way_out)
    assert reader.english == set()


@pytest.mark.parametrize(("level", "seed", "bot"), VOYAGES)
def test_a_whole_voyage_can_be_read_in_a_longer_language(level, seed, bot):
    catalogue.use(Accented())
    reader = Reader(level)
    assert [*reader.play(seed, BOTS[bot](seed))] == []
    assert reader.english == set()


@pytest.mark.parametrize(("level", "seed", "bot"), VOYAGES)
def test_a_whole_voyage_can_be_read_in_german(level, seed, bot):
    speak("de")
    assert [*Reader(level).play(seed, BOTS[bot](seed))] == []
