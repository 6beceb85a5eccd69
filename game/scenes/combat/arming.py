"""Before the throw: the pools waiting in the tray, pirate dice to add, and a crate to burn."""

from collections.abc import Callable, Sequence
from functools import partial

from game.effects.table import PoolDie
from game.scenes.combat.matchups import limit_words
from game.scenes.combat.model import CombatModel, Fuel
from game.scenes.combat.stage.places import SCORE, TRAY
from game.scenes.table.board import DiceBoard
from game.scenes.table.looks import describe_stamps, draw_strip, look_of
from game.text.catalogue import tr
from game.text.terms import signed
from game.ui import Canvas, Rect, theme, widgets
from game.ui.dice import Place
from game.ui.input.controls import OnPress, Options
from game.ui.layout import Align, Column, Custom, Icon, Node, Panel, Row, Text
from game.ui.render import pictures
from game.ui.widgets import Button, Tip
from game.vocabulary.fields import Profile
from game.voyage.commands import AddPirateDice, Command

Does = Callable[[Command, str], tuple[OnPress, Options]]

_LEDGE = Rect(TRAY.x + 22, TRAY.bottom - 76, TRAY.w - 70, 58)
_IN_A_ROW, _RADIUS, _PITCH = 5, 41, 82
_HANDFUL = 5
_TAG_ROOM = 270


def lay_out(board: DiceBoard, pools: Sequence[Sequence[PoolDie]], profile: Profile, momentum: int) -> None:
    """In one or two rows, clear of the ledge. Our last dice bear the mark of any momentum."""
    dice, places = [], []
    for side, pool in enumerate(pools):
        rows = 1 + (len(pool) > _IN_A_ROW)
        across = -(-len(pool) // rows)
        for index, one in enumerate(pool):
            row, column = divmod(index, across)
            x = (
                TRAY.centerx
                + (side - 0.5) * 432
                + (column - (min(across, len(pool) - row * across) - 1) / 2) * _PITCH
            )
            rushed = side == 0 and index >= len(pool) - momentum
            dice.append(
                look_of(board.level, one, side, pictures.icon("momentum" if rushed else profile.value))
            )
            places.append(Place(x, TRAY.y + 132 + (row - (rows - 1) / 2) * 92, _RADIUS))
    board.clear()
    board.tray.lay_out(dice, places)


def draw_ledge(canvas: Canvas, model: CombatModel, does: Does) -> None:
    assert model.conflict
    stake, looked_at = model.conflict.stakes[0], canvas.controls.spotlight(canvas.inputs.device)
    pointed = looked_at[1] if isinstance(looked_at, tuple) and looked_at[0] == "hold" else None
    good = pointed if pointed in model.fuels else stake.burnt
    burn: Node | None = None
    if good in model.fuels:
        burn = _fuel(model, good, model.fuels[good], lit=good == stake.burnt)
    elif model.fuels:
        prompt = Row(Icon("flame", 24, theme.BRASS), Text(tr("Burn a crate?"), theme.STRONG), gap=6)
        burn = Tip(
            "burn", prompt, tr("Burning\nPress a bright crate in the hold. It is spent, for more dice.")
        )
    dice = _pirate_dice(stake.pirate_dice, owned, does) if (owned := model.view.ship.pirate_dice) else None
    plates = (Panel(part, (10, 4), height=_LEDGE.h) for part in (dice, burn) if part)
    Align(Row(*plates, gap=10), "start").draw(canvas, _LEDGE)
    canvas.keep_clear(TRAY.inflate(-40, -20))


def draw_limits(canvas: Canvas, model: CombatModel) -> None:
    """A tag on the tray's edge for each side that the limit of ten has cost dice."""
    for side, pool in enumerate(model.side_pools):
        if len(pool.dice) < pool.size:
            words = tr("Limit: {thrown} of {held} dice", thrown=len(pool.dice), held=pool.size)
            tag = Panel(Tip(("limit", side), Text(words, theme.SMALL_STRONG), limit_words()), (10, 3))
            room = Rect(SCORE.right + 8 if side else SCORE.x - 8 - _TAG_ROOM, TRAY.y - 16, _TAG_ROOM, 40)
            Align(tag, "start" if side else "end").draw(canvas, room)
            canvas.keep_clear(room)


def explain_fuels(canvas: Canvas, model: CombatModel) -> None:
    """The hold tells of a good's d6. Here it is the d10 that matters."""
    for good, fuel in model.fuels.items():
        stamps = describe_stamps(fuel.die.die) if fuel.die else []
        tip = "\n".join(
            (model.view.level.goods[good].name, tr("Press to burn a crate, or to spare it."), *stamps)
        )
        for nth in range(model.view.cargo[good]):
            if crate := canvas.controls.get(("hold", good, nth)):  # For a finger, they may be stacked.
                crate.tip = tip


def _pirate_dice(added: int, owned: int, does: Does) -> Node:
    def button(change: int, icon: str, tip: str) -> Node:
        press, options = does(AddPirateDice(change), tip)
        options["rapid"] = True
        return Align(Button(AddPirateDice(change), "", press, "quiet", icon, height=42, **options))

    return Row(
        button(-1, "minus", tr("Take a pirate die back.")),
        Icon("pirate_die", 30, theme.BRASS),
        Text(str(added), theme.HEADING, align="centre", width=20),
        button(1, "plus", tr("Add a pirate die. It is spent on this throw.")),
        _handful(does) if owned >= 2 * _HANDFUL else None,
        gap=7,
    )


def _handful(does: Does) -> Node:
    add_one, options = does(AddPirateDice(1), tr("Add a handful of pirate dice."))

    def add() -> None:
        for _ in range(_HANDFUL):
            add_one()

    tip, enabled = options["tip"], options["enabled"]
    return Align(
        Button("handful", signed(_HANDFUL), add, "quiet", height=42, rapid=True, enabled=enabled, tip=tip)
    )


def _fuel(model: CombatModel, good: str, fuel: Fuel, *, lit: bool) -> Node:
    def strip(die: PoolDie, canvas: Canvas, box: Rect) -> None:
        draw_strip(canvas, model.view.level, die, (box.x, box.centery - 12, box.w, 24))

    if fuel.promised:
        remark = Text(tr("A contract needs this crate!"), theme.STRONG, theme.CORAL)
    elif lit:
        remark = Text(model.view.level.goods[good].burn_line, theme.SMALL_FLAVOUR)
    else:
        chance = widgets.percent(model.chance_burning(good))
        remark = Text(tr("Win {chance}", chance=chance), theme.BUTTON, theme.BRASS)
    return Row(
        Icon("flame", 24, theme.CORAL if lit else theme.BRASS),
        Text(signed(fuel.dice), theme.HEADING),
        Custom(partial(strip, fuel.die), width=256) if fuel.die else None,
        Column(remark, justify="centre"),
        gap=8,
    )
