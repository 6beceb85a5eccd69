"""Tooltips keep out of the way of the choices."""

from game.ui.input import gestures
from tests.ui.shop import Shop, start, words


class Crowded(Shop):
    """Buying puts Sell where Buy was. Below them is the brass button."""

    def draw(self, canvas):
        deal = "sell" if "buy" in self.done else "buy"
        self.add(canvas, deal, (500, 300, 200, 50), tip=f"Tip to {deal}")
        self.add(canvas, "more", (500, 240, 200, 50), tip="Tip for more")
        self.add(canvas, "roll", (500, 360, 200, 50), kind="brass")


def rest_on(app, point):
    app.step(gestures.point_at(app.canvas, point), 0.1)
    app.step([], 1)


def test_a_tip_takes_the_side_that_hides_no_button():
    app = start(Crowded)
    rest_on(app, (600, 325))
    tip = next(piece for piece in app.audit() if piece.text == "Tip to buy")
    assert not any(control.rect.colliderect(tip.ink) for control in app.scene.controls)


def test_a_press_puts_the_tip_away():
    app = start(Crowded)
    rest_on(app, (600, 265))
    assert "Tip for more" in words(app)
    for event in gestures.click(app.canvas, (600, 265)):
        app.step([event], 0.05)
    app.step([], 1)
    assert app.scene.done == ["more"]
    assert "Tip for more" not in words(app)


def test_what_appears_under_a_resting_mouse_has_no_tip_until_it_is_pointed_at():
    app = start(Crowded)
    app.step(gestures.click(app.canvas, (600, 325)), 0.1)
    for _ in range(3):
        app.step([], 1)
    assert app.scene.controls.hovered == "sell"
    assert "Tip to sell" not in words(app)
    rest_on(app, (100, 100))
    rest_on(app, (600, 325))
    assert "Tip to sell" in words(app)
