"""Display, sound, pace and text, each applied as it is changed."""

from collections.abc import Callable

from game.scenes.base import Scene
from game.scenes.overlays.controls import ControlsScene
from game.ui import Action, Canvas, Key, Rect, theme, widgets
from game.ui.input.tips import fullscreen_tip
from game.ui.layout import columns, rows

_SPEEDS = {"normal": "Normal", "fast": "Fast", "instant": "Instant"}
_ABOUT: dict[Key, str] = {
    "music": "Nothing is told by sound alone.",
    "effects": "Dice, coins and cannon.",
    "speed": "How quickly throws and flights play. It never changes a result.",
    "reduced_motion": "No shaking, sparks or drifting.",
    "large_text": "Text grows wherever it has room.",
    "hints": "Each thing is explained once, when it first matters.",
    "reteach": "Show the hints that you have already seen once more.",
    "controls": "Choose your own keys and gamepad buttons.",
}


class SettingsScene(Scene):
    overlay = True

    def default_focus(self) -> Key:
        return "fullscreen"

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.context.change_settings(**{name: value})

    def draw(self, canvas: Canvas) -> None:
        context, now, setter = self.context, self.context.settings, self._setter
        canvas.box(Rect(290, 44, 700, 632), theme.INK, theme.SLATE, radius=14, shadow=True)
        canvas.text("Settings", (322, 62, 636, 56), theme.TITLE)
        display, music, effects, speed, motion, text, hints = rows((322, 130, 636, 406), 7, 8)
        widgets.toggle_row(canvas, "fullscreen", display, "Fullscreen", now.fullscreen, setter("fullscreen"))
        widgets.slider_row(canvas, "music", music, "Music", now.music, setter("music"))
        widgets.slider_row(canvas, "effects", effects, "Sound effects", now.effects, setter("effects"))
        widgets.option_row(canvas, "speed", speed, "Animation speed", _SPEEDS, now.speed, setter("speed"))
        for name, row, label, on in (
            ("reduced_motion", motion, "Reduced motion", now.reduced_motion),
            ("large_text", text, "Larger text", now.large_text),
            ("hints", hints, "Hints", now.hints),
        ):
            widgets.toggle_row(canvas, name, row, label, on, setter(name))
        abouts = _ABOUT | {"fullscreen": fullscreen_tip(context.inputs)}
        about = abouts.get(self.controls.spotlight(context.inputs.device), "")
        canvas.text(about, (322, 544, 636, 42), theme.FLAVOUR, theme.MIST, "centre")
        controls, reteach, done = columns((322, 596, 636, 54), 3, 12)
        widgets.button(
            canvas, "controls", controls, "Controls", lambda: context.stack.push(ControlsScene(context))
        )
        widgets.button(canvas, "reteach", reteach, "Replay hints", self._reteach, enabled=bool(now.taught))
        widgets.button(canvas, "done", done, "Done", context.stack.pop, "brass", hotkey=Action.BACK)

    def _reteach(self) -> None:
        self.context.change_settings(taught=(), hints=True)
        self.context.toast("The hints will be shown again.")
