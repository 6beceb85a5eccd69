"""The buttons and pickers as nodes of a layout, each as large as its words need."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic, TypeVar, Unpack

from game.text.catalogue import tr
from game.ui import theme
from game.ui.input.actions import Action
from game.ui.input.controls import Key, OnPress, Options
from game.ui.layout import Custom, Grid, Layers, Node, Padding, Rect, Row, Size, Sizing, Text
from game.ui.layout.wrappers import Margin
from game.ui.render.canvas import Canvas
from game.ui.theme import Colour
from game.ui.widgets import buttons, pickers
from game.ui.widgets.buttons import Ground, Kind

T = TypeVar("T")


class Button(Node):
    """With an icon and no label it is square."""

    def __init__(
        self,
        key: Key,
        label: str,
        on_press: OnPress,
        kind: Kind = "secondary",
        icon: str | Path | None = None,
        *,
        width: float | None = None,
        min_width: float = 0,
        height: float = 52,
        grow: float = 0,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(width, height, grow)
        self.key, self.on_press, self.kind, self.icon, self.options = key, on_press, kind, icon, options
        self._min_width = min_width
        self._label = Text(label, theme.BUTTON if height >= 44 else theme.LABEL)
        self._icon_width = 30 if icon else 0

    def content_size(self, canvas: Canvas, width: float) -> Size:
        if not self._label.text:
            return Size(self.height, self.height)
        hotkey = self.options.get("hotkey", Action.PRIMARY if self.kind == "brass" else None)
        name = canvas.inputs.prompt(hotkey, self.options.get("player")) if hotkey else ""
        cap = buttons.key_cap_width(canvas, name) + 12 if name else 0
        wide, tall = self._label.measure(
            canvas, width - 2 * buttons.side_margin(width) - self._icon_width - 1
        )
        return Size(
            max(self._min_width, wide + 2 * buttons.SIDE_MARGIN + self._icon_width + cap + 2), tall + 14
        )

    def content_least_width(self, canvas: Canvas) -> float:
        if not self._label.text:
            return self.width or self.height
        inside = self._label.least_width(canvas) + self._icon_width + 2
        # A narrow button's margins are a twelfth of its width each.
        return min(inside * 12 / 10, inside + 2 * buttons.SIDE_MARGIN)

    def place(self, canvas: Canvas, box: Rect) -> None:
        label = self._label.text
        buttons.button(canvas, self.key, box, label, self.on_press, self.kind, self.icon, **self.options)


class Tile(Padding):
    """A choice card round any content. `tile_colours` gives the colours that read on it."""

    def __init__(
        self,
        key: Key,
        child: Node,
        on_press: OnPress,
        selected: bool = False,
        on: Ground = "night",
        accent: Colour = theme.BRASS,
        *,
        padding: Margin = (14, 8),
        width: float | None = None,
        height: float = 0,
        grow: float = 0,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(child, padding, width=width, height=height, grow=grow)
        self.key, self.on_press, self.options = key, on_press, options
        self.selected, self.on, self.accent = selected, on, accent

    def place(self, canvas: Canvas, box: Rect) -> None:
        buttons.tile(
            canvas, self.key, box, self.on_press, self.selected, self.on, self.accent, **self.options
        )
        super().place(canvas, box)


class Tip(Padding):
    """Gives its child a tooltip, which the focus can reach too."""

    def __init__(self, key: Key, child: Node, tip: str, **sizing: Unpack[Sizing]) -> None:
        super().__init__(child, **sizing)
        self.key, self.tip = key, tip

    def place(self, canvas: Canvas, box: Rect) -> None:
        super().place(canvas, box)
        canvas.explain(self.key, box, self.tip)


class Prompt(Node):
    """What to press for an action, on the device last used."""

    def __init__(self, action: Action, fill: Colour = theme.INK, player: int | None = None) -> None:
        super().__init__()
        self.action, self.fill, self.player = action, fill, player

    def content_size(self, canvas: Canvas, width: float) -> Size:
        name = canvas.inputs.prompt(self.action, self.player)
        return Size(buttons.key_cap_width(canvas, name), 28) if name else Size(0, 0)

    def place(self, canvas: Canvas, box: Rect) -> None:
        buttons.prompt(canvas, self.action, box.midright, self.fill, self.player)


class Tabs(Padding, Generic[T]):
    def __init__(
        self,
        key: str,
        labels: Mapping[T, str],
        current: T,
        on_pick: Callable[[T], object],
        **sizing: Unpack[Sizing],
    ) -> None:
        sizing.setdefault("height", 44)
        super().__init__(pickers.tab_strip(key, labels, current, on_pick), (48, 0), **sizing)
        self.key, self.labels, self.current, self.on_pick = key, labels, current, on_pick

    def margins(self, canvas: Canvas) -> tuple[float, float]:
        return 48, 0

    def place(self, canvas: Canvas, box: Rect) -> None:
        pickers.tabs(canvas, self.key, box, self.labels, self.current, self.on_pick)


class Stepper(Custom):
    def __init__(
        self,
        key: Key,
        value: int,
        low: int,
        high: int,
        on_change: Callable[[int], object],
        colour: Colour = theme.CREAM,
        tip: str = "",
        height: float = 44,
    ) -> None:
        def paint(canvas: Canvas, box: Rect) -> None:
            pickers.stepper(canvas, key, box, value, low, high, on_change, colour, tip)

        super().__init__(paint, width=2 * height + 56, height=height)


class _SettingRow(Padding):
    """A label, and beside it room for a value. `paint` is told how wide that room is."""

    def __init__(self, label: str, value: Node, paint: Callable[[Canvas, Rect, float], None]) -> None:
        self._value = value
        words = Text(label, pickers.ROW_STYLE, grow=1)
        super().__init__(Row(words, self._value, gap=8), (16, 6), height=46)
        self._paint = paint

    def margins(self, canvas: Canvas) -> tuple[float, float]:
        return 18, 6

    def place(self, canvas: Canvas, box: Rect) -> None:
        self._paint(canvas, box, self._value.measure(canvas, box.w).width)


class ToggleRow(_SettingRow):
    def __init__(
        self, key: Key, label: str, on: bool, on_change: Callable[[bool], object], tip: str = ""
    ) -> None:
        def paint(canvas: Canvas, box: Rect, value_width: float) -> None:
            pickers.toggle_row(canvas, key, box, label, on, on_change, tip, value_width)

        value = Row(Text(tr("On") if on else tr("Off"), theme.STRONG), Node(width=70))
        super().__init__(label, value, paint)


class SliderRow(_SettingRow):
    def __init__(
        self,
        key: Key,
        label: str,
        value: int,
        on_change: Callable[[int], object],
        high: int = 10,
        tip: str = "",
    ) -> None:
        def paint(canvas: Canvas, box: Rect, value_width: float) -> None:
            pickers.slider_row(canvas, key, box, label, value, on_change, high, tip, value_width)

        super().__init__(label, Node(width=pickers.VALUE_WIDTH), paint)


class OptionRow(_SettingRow):
    def __init__(
        self,
        key: Key,
        label: str,
        options: Mapping[T, str],
        current: T,
        on_change: Callable[[T], object],
        tip: str = "",
    ) -> None:
        def paint(canvas: Canvas, box: Rect, value_width: float) -> None:
            pickers.option_row(canvas, key, box, label, options, current, on_change, tip, value_width)

        cells = (Padding(Text(name, theme.SMALL_STRONG), (6, 0)) for name in options.values())
        value = Layers(Grid(cells, len(options), gap=4), Node(width=pickers.VALUE_WIDTH))
        super().__init__(label, value, paint)
