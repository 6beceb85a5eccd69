"""What a finger would find wrong with a screen."""

from game.ui import Action, Device
from game.ui.input.controls import FINGER

_STEP = 0.5


def _reach(controls, control, way):
    """How far from its centre a finger still lands on it."""
    (x, y), far = control.rect.center, 0
    while far < FINGER and controls.near((x + way[0] * far, y + way[1] * far)) is control:
        far += _STEP
    return far


def small_targets(app):
    """Those that are less than a finger across or down, with what padding their neighbours leave them."""
    controls, small = app.scene.controls, {}
    for control in controls:
        if not (control.on_press and control.rect):
            continue
        roomy = min(control.rect.size) >= FINGER
        if roomy and not any(
            other.on_press and other.rect.colliderect(control.rect)
            for other in controls
            if other is not control
        ):
            continue
        across = _reach(controls, control, (1, 0)) + _reach(controls, control, (-1, 0))
        down = _reach(controls, control, (0, 1)) + _reach(controls, control, (0, -1))
        if min(across, down) < FINGER - _STEP:
            small[control.key] = across, down
    return small


def key_names(app):
    inputs = app.context.inputs
    names = {inputs.label_of(action, Device.KEYBOARD) for action in Action if not action.isdigit()}
    return [text.text for text in app.audit(painted=False) if text.text in names]


def take_up(app):
    """A tap outside the layout, after which touch is the device."""
    app.context.inputs.device = Device.TOUCH
    app.audit(painted=False)
