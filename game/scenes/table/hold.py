"""The hold, at the foot of the screen."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import lru_cache

from game.scenes.parts import hud
from game.scenes.table import foot
from game.scenes.table.looks import describe_good
from game.text.catalogue import tr, tr_n
from game.ui import Canvas, Rect, theme, widgets
from game.ui.input.controls import FINGER, OnPress, Options
from game.ui.layout import grid, inset
from game.voyage.dice import cargo
from game.voyage.view import View

Presses = Callable[[str], tuple[OnPress, Options] | None]


def crate_boxes(view: View) -> list[tuple[str | None, Rect]]:
    """Each place and its good. Like goods lie together; sealed crates and empty places have None."""
    goods: list[str | None] = list(view.cargo.elements())
    places = max(view.capacity, len(goods) + view.sealed_crates)
    cells = grid(foot.HOLD, max(3, -(-places // 2)), 2, 4)
    return list(zip(goods + [None] * (places - len(goods)), cells, strict=False))


def _one_of_each(view: View) -> list[tuple[str | None, Rect]]:
    cells = grid(foot.HOLD, max(3, -(-len(view.cargo) // 2)), 2, 4)
    return list(zip(view.cargo, cells, strict=False))


def describe(view: View, good: str) -> str:
    """A good's tip."""
    lines = describe_good(view.level, good, cargo.die_of(view, good))
    if needed := view.promised[good]:
        lines.append(tr_n("A contract needs {n} crate.", "A contract needs {n} crates.", needed))
    return "\n".join([view.level.goods[good].name, *(lines or [tr("A plain die.")])])


@lru_cache(maxsize=2)
def hold_facts(view: View) -> object:
    """All that the hold shows of a view, for `Canvas.steady`."""
    goods = [
        (good, crates, cargo.die_of(view, good), view.promised[good]) for good, crates in view.cargo.items()
    ]
    return goods, view.capacity, view.sealed_crates


def draw_hold(
    canvas: Canvas,
    view: View,
    presses: Presses | None = None,
    *,
    bright: Collection[str] | None = None,
    burning: str | None = None,
) -> None:
    """`presses` may give a good's crates a job. Given `bright`, the other goods are dimmed."""
    needed, seen, sealed = view.promised, Counter[str](), view.sealed_crates
    boxes = crate_boxes(view)
    # Crates that are to be pressed, and are too narrow for a finger, are stacked.
    stacked = presses and view.cargo and canvas.inputs.by_finger and boxes[0][1].w < FINGER
    for good, box in _one_of_each(view) if stacked else boxes:
        if good is None:
            canvas.box(box, theme.INK, alpha=130, radius=7)
            widgets.crate(canvas, box, *((theme.SAND, "lock") if sealed > 0 else ()))
            if sealed > 0:
                tip = tr("Sealed crates\nCarried under contract. They lend no dice and cannot be sold.")
                canvas.control(("sealed", sealed), box, None, tip=tip, focusable=sealed == 1)
            sealed -= 1
            continue
        entry, nth = view.level.goods[good], seen[good]
        seen[good] += 1
        press, options = (presses and presses(good)) or (None, Options())
        options["tip"] = "\n".join(filter(None, (describe(view, good), options.get("tip"))))
        options["focusable"] = not nth
        look = canvas.control(("hold", good, nth), box, press, 7, **options)
        colour = theme.rgb(entry.colour)
        if bright is not None and good not in bright:
            colour = theme.mix(colour, theme.INK, 0.55)
        lifted = box.move(0, -3) if press and look.lit else box
        canvas.box(lifted, colour, radius=7)
        canvas.icon(
            "flame" if good == burning and not nth else entry.art,
            lifted.center,
            min(box.size) * 0.68,
            theme.INK,
        )
        if good == burning and not nth:
            canvas.box(lifted, None, theme.CORAL, radius=7, line=3)
        if stacked and view.cargo[good] > 1:
            canvas.text(
                str(view.cargo[good]), inset(lifted, 3, 0), theme.NUMBER.sized(17), theme.INK, "right"
            )
        if nth < needed[good]:
            hud.flag_crate(canvas, lifted)
