import pytest

from game.booth.keypad import PATIENCE, Lock
from game.ui import Device
from game.ui.input import gestures
from tests.booth.hall import Hall

KNOCKS = {
    Device.TOUCH: Hall.hold_corner,
    Device.GAMEPAD: Hall.hold_panel_buttons,
    Device.KEYBOARD: Hall.hold_panel_keys,
}


@pytest.fixture
def hall(tmp_path):
    hall = Hall(tmp_path, pin="0042")
    yield hall
    hall.books.close()


def enter(hall, pin, device=Device.TOUCH):
    hall.press(*(("digit", digit) for digit in pin), "open", device=device)


@pytest.mark.parametrize("device", KNOCKS)
def test_each_device_reaches_the_panel_through_the_pin_and_can_quit(hall, device):
    KNOCKS[device](hall)
    assert (hall.screen, hall.app.text_faults(painted=False)) == ("Keypad", [])
    enter(hall, "0042", device)
    hall.press("quit", "yes", device=device)
    assert (hall.app.context.quitting, hall.runs) == (True, ())


def test_the_pin_can_be_typed(hall):
    hall.hold_panel_keys()
    for name in ("0", "0", "7", "backspace", "4", "2", "return"):
        hall.app.step(gestures.key(name), 0.1)
    assert hall.screen == "Panel"


@pytest.mark.parametrize("device", KNOCKS)
def test_with_no_pin_only_the_keys_open_the_panel(tmp_path, device):
    hall = Hall(tmp_path)
    KNOCKS[device](hall)
    assert hall.screen == ("Panel" if device is Device.KEYBOARD else "Cards")


def test_a_long_press_for_a_tip_is_too_short_to_knock(hall):
    hall.hold_corner(3)
    assert hall.screen == "Cards"


def test_wrong_tries_double_the_wait_up_to_a_minute():
    lock, waits = Lock("0042"), []
    for _ in range(7):
        assert not lock.opens_to("42")
        assert not lock.opens_to("0042")
        waits.append(lock.seconds_shut)
        lock.advance(lock.seconds_shut)
    assert waits == [2, 4, 8, 16, 32, 60, 60]
    assert lock.opens_to("0042")


def test_closing_the_keypad_does_not_end_the_wait(hall):
    hall.hold_corner()
    for _ in range(3):
        hall.wait(4)
        enter(hall, "1")
    hall.press("cancel", device=Device.TOUCH)
    hall.hold_corner()
    assert not hall.app.scene.controls["digit", "0"].enabled


def test_a_keypad_that_is_left_gives_the_run_back(hall):
    hall.embark()
    scene = hall.app.scene
    hall.hold_corner()
    assert hall.screen == "Keypad"
    hall.wait(PATIENCE + 1)
    assert hall.app.scene is scene
