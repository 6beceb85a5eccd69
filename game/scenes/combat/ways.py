"""The buttons for when no dice are in hand. The brass one is the quiet way on, and Alt the bold one."""

from functools import partial

from game.engagement.conflict import Stage
from game.scenes.combat.brief import stake_words
from game.scenes.combat.model import CombatModel
from game.scenes.combat.story import Story
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.table import foot
from game.scenes.voyage import VoyageScene
from game.text.catalogue import tr, tr_n
from game.text.terms import signed, term
from game.ui import Action, Canvas, theme, widgets
from game.ui.input.controls import OnPress, Options
from game.ui.input.tips import flick_tip
from game.ui.layout import Column, Icon, Node, Row, Spacer, Text
from game.ui.widgets import Button
from game.voyage.commands import Accept, Command, Escalate, PayOff, Proceed, Throw
from game.voyage.phases import fights

BOLD = "bold"
"""The key of the button that Alt presses."""


def _note(canvas: Canvas, words: str) -> str:
    """The words, if they fit under the brass button's label."""
    return words if canvas.measure(words, theme.SMALL_STRONG)[0] < 260 else ""


class Ways:
    def __init__(self, scene: VoyageScene, story: Story, toggle_attacks: OnPress) -> None:
        self._scene, self._story, self._toggle_attacks = scene, story, toggle_attacks

    def draw(self, canvas: Canvas, model: CombatModel, *, choosing: bool) -> None:
        view, legal = model.view, self._scene.legal
        if prize := model.free_prize:
            gain, _ = self._story.stakes(view, prize.profile, attacking=True, escalated=False)
            words = stake_words(gain, view.level)
            tip = tr("Where they are knocked out, the prize is yours without a throw.")
            tip += f"\n{tr('Win: {prize}', prize=words)}"
            self._brass(canvas, prize, tr("Free prize!"), tip, _note(canvas, words) or term(prize.profile))
            self._draw_leaving(canvas, model)
        elif choosing or model.conflict is None:
            tip = tr("Attack where your odds are best.")
            self._brass(canvas, model.best_attack, tr("Attack"), tip, term(model.best_attack.profile))
            self._draw_leaving(canvas, model)
        elif fuel := model.best_fuel:
            tip = tr("Burning\nPress a bright crate in the hold. It is spent, for more dice.")
            self._brass(canvas, fuel, tr("Burn"), tip, view.level.goods[fuel.good].name)
            throw, options = self._scene.does(Throw(), flick_tip(canvas.inputs))
            foot.draw_second(canvas, tr("Throw"), throw, **options)
        elif model.stage is Stage.DECLARING:
            self._brass(canvas, Throw(), tr("Throw"), flick_tip(canvas.inputs))
            if PayOff() in legal:
                price = fights.tribute(view)
                _, options = self._scene.does(PayOff(), tr("Buy them off, and nobody throws."))
                label = tr_n("Pay {n} coin", "Pay {n} coins", price)
                foot.draw_second(canvas, label, partial(self._pay_off, price), **options)
        elif model.stage is Stage.ANSWERING:
            price_words = stake_words(self._story.price_of_giving_in(view, model.conflict), view.level)
            note = _note(canvas, price_words)
            self._brass(canvas, Accept(), tr("Give way"), tr("Lose: {cost}", cost=price_words), note)
        elif model.stage is Stage.OVER:
            way, _ = self._story.ways_on(view)
            self._brass(canvas, Proceed(), way.label, way.tip)

    def bold(self, model: CombatModel, *, choosing: bool) -> Node | None:
        _, way = self._story.ways_on(model.view)
        if way is None:
            return None
        if choosing:
            return Button(BOLD, tr("Back"), self._toggle_attacks, "quiet", "arrow_left", hotkey=Action.BACK)
        press, options = self._toggle_attacks, Options(tip=way.tip, enabled=not self._scene.busy)
        if way.command:
            press, options = self._scene.does(way.command, way.tip)
        options["hotkey"] = Action.ALT
        return Button(BOLD, way.label, press, "danger", **options)

    def escalation(self, model: CombatModel) -> Node:
        chance, price = model.escalation
        tip = tr("Escalate\nThrow on until somebody is knocked out. The chance leaves out your moves.")
        press, options = self._scene.does(Escalate(), tip)
        options["hotkey"] = Action.ALT
        terms = Row(
            Text(tr("Win {chance}", chance=widgets.percent(chance)), theme.BUTTON, theme.BRASS),
            Spacer(),
            Icon("pirate_die", 22, theme.BRASS) if price else None,
            Text(signed(-price), theme.NUMBER) if price else None,
            gap=4,
        )
        return Column(terms, Button(BOLD, tr("Escalate"), press, "danger", height=46, **options), gap=4)

    def _brass(self, canvas: Canvas, command: Command, label: str, tip: str, note: str = "") -> None:
        press, options = self._scene.does(command, tip)
        foot.draw_brass(canvas, label, press, note, **options)

    def _draw_leaving(self, canvas: Canvas, model: CombatModel) -> None:
        if Proceed() in self._scene.legal:
            way, _ = self._story.ways_on(model.view)
            leave, options = self._scene.does(Proceed(), way.tip)
            foot.draw_second(canvas, way.label, leave, **options)

    def _pay_off(self, price: int) -> None:
        scene, pay = self._scene, partial(self._scene.send, PayOff())
        if price <= scene.view.ship.coins:
            pay()
            return
        detail = tr(
            "You have {coins} of the {price} coins. Cargo is sold for the rest.",
            coins=scene.view.ship.coins,
            price=price,
        )
        scene.context.stack.push(
            ConfirmScene(scene.context, tr("Sell cargo to pay?"), detail, pay, tr("Pay"))
        )
