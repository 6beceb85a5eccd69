"""Display, sound, pace and text, each applied as it is changed."""

from collections.abc import Callable
from typing import get_args

from game.content.languages import languages, speak, spoken
from game.saves.settings import TextScale
from game.scenes.base import Context, Scene
from game.scenes.overlays.controls import ControlsScene
from game.scenes.overlays.dialog import DIALOG_AREA, draw_dialog
from game.text.catalogue import template, tr
from game.ui import Action, Canvas, Key, theme
from game.ui.input.tips import fullscreen_tip
from game.ui.layout import Column, Fit, Grid, Text
from game.ui.widgets import Button, OptionRow, SliderRow, ToggleRow

_SPEEDS = {"normal": template("Normal"), "fast": template("Fast"), "instant": template("Instant")}
_ABOUT: dict[Key, str] = {
    "language": template("Until you choose, the game follows your system."),
    "music": template("Nothing is told by sound alone."),
    "effects": template("Dice, coins and cannon."),
    "speed": template("How quickly throws and flights play. It never changes a result."),
    "reduced_motion": template("No shaking, sparks or drifting."),
    "text_scale": template("Words grow, and pictures make way."),
    "high_contrast": template("Plain dark grounds, bright words and strong outlines."),
    "hints": template("Each thing is explained once, when it first matters."),
    "all_unlocked": template("Every captain, piece and notoriety is open. Deeds are still counted."),
    "reteach": template("Show the hints that you have already seen once more."),
    "controls": template("Choose your own keys and gamepad buttons."),
}


class SettingsScene(Scene):
    overlay = True

    def __init__(self, context: Context, rebuild: Callable[[], None] | None = None) -> None:
        """`rebuild` makes anew whatever lies below, after a change of language."""
        super().__init__(context)
        self._rebuild = rebuild

    def default_focus(self) -> Key:
        return "fullscreen"

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.context.change_settings(**{name: value})

    def draw(self, canvas: Canvas) -> None:
        context, now, setter = self.context, self.context.settings, self._setter
        speeds = {speed: tr(name) for speed, name in _SPEEDS.items()}
        scales = {scale: tr("{n}%", n=scale) for scale in get_args(TextScale)}
        rows = (
            OptionRow("language", tr("Language"), _nearby_languages(), spoken(), self._choose_language),
            ToggleRow("fullscreen", tr("Fullscreen"), now.fullscreen, setter("fullscreen")),
            SliderRow("music", tr("Music"), now.music, setter("music")),
            SliderRow("effects", tr("Sound effects"), now.effects, setter("effects")),
            OptionRow("speed", tr("Animation speed"), speeds, now.speed, setter("speed")),
            ToggleRow("reduced_motion", tr("Reduced motion"), now.reduced_motion, setter("reduced_motion")),
            OptionRow("text_scale", tr("Text size"), scales, now.text_scale, setter("text_scale")),
            ToggleRow("high_contrast", tr("High contrast"), now.high_contrast, setter("high_contrast")),
            ToggleRow("hints", tr("Hints"), now.hints, setter("hints")),
            ToggleRow("all_unlocked", tr("Unlock everything"), now.all_unlocked, setter("all_unlocked")),
        )
        buttons = (
            Button("controls", tr("Controls"), lambda: context.stack.push(ControlsScene(context))),
            Button("reteach", tr("Replay hints"), self._reteach, enabled=bool(now.taught)),
            Button("done", tr("Done"), context.stack.pop, "brass", hotkey=Action.BACK),
        )
        by_finger = context.inputs.by_finger  # Two columns make the rows tall enough.
        content = Column(
            Text(tr("Settings"), theme.TITLE, height=46),
            Grid(rows, 1 + by_finger, gap=4, height=460),
            # Its height is its own, so that the rows stay still as the words change.
            Fit(Text(self._about(), theme.FLAVOUR, theme.MIST, "centre"), height=canvas.grown(44, 36)),
            Grid(buttons, len(buttons), gap=12),
            gap=4,
        )
        draw_dialog(canvas, content, width=DIALOG_AREA.w if by_finger else canvas.grown(700, 980))

    def _about(self) -> str:
        key = self.controls.spotlight(self.context.inputs.device)
        if key == "fullscreen":
            return fullscreen_tip(self.context.inputs)
        return tr(_ABOUT[key]) if key in _ABOUT else ""

    def _choose_language(self, language: str) -> None:
        if language == spoken():
            return
        self.context.change_settings(language=language)
        speak(language)
        if self._rebuild:
            self._rebuild()
            self.context.stack.push(self)

    def _reteach(self) -> None:
        self.context.change_settings(taught=(), hints=True)
        self.context.toast(tr("The hints will be shown again."))


def _nearby_languages() -> dict[str, str]:
    """The row has room for three, so it slides along a longer list."""
    every = list(languages().items())
    first = max(0, min([code for code, _ in every].index(spoken()) - 1, len(every) - 3))
    return dict(every[first : first + 3])
