"""What a finger would find wrong with a screen."""

from game.ui import Action, Device
from game.ui.input.controls import FINGER

_STEP = 1


def _does_the_same(one, other):
    """Such as a port's disc and its name, or two crates of a good."""
    if other is None or other.on_press is None:
        return False
    return one.on_press is other.on_press or (one.command is not None and one.command == other.command)


def _span(controls, control, start, way):
    """The length of the line through `start` along which a finger does what the control does."""

    def reach(sign):
        for far in range(0, FINGER + 1, _STEP):
            point = start[0] + sign * way[0] * far, start[1] + sign * way[1] * far
            if not _does_the_same(control, controls.near(point)):
                return far
        return FINGER

    return reach(1) + reach(-1)


def small_targets(app):
    """Those that are less than a finger across or down, with the padding that their neighbours leave them."""
    controls, small = app.scene.controls, {}
    for control in controls:
        rect = control.rect
        if not (control.on_press and control.enabled and rect) or min(rect.size) >= 2 * FINGER:
            continue
        # A row of the settings has its choices in the middle, and its label on the left.
        starts = rect.center, (rect.x + min(rect.w / 2, FINGER / 2), rect.centery)
        sizes = ([_span(controls, control, start, way) for way in ((1, 0), (0, 1))] for start in starts)
        if min(size := next(sizes)) < FINGER and min(next(sizes)) < FINGER:
            small[control.key] = size
    return small


def key_names(app):
    inputs = app.context.inputs
    names = {inputs.label_of(action, Device.KEYBOARD) for action in Action if not action.isdigit()}
    return [text.text for text in app.audit(painted=False) if text.text in names]


def take_up(app):
    """Makes touch the device, without pressing anything."""
    app.context.inputs.device = Device.TOUCH
    app.audit(painted=False)
