"""Rows and columns that measure their content, in layout units.

A view builds a tree of nodes each time it is drawn, and hands the tree a box:

    card = Card(
        Column(
            Row(Icon("coin"), Text(price, theme.NUMBER, theme.INK, grow=1), gap=8),
            Text(blurb, theme.FLAVOUR, theme.SLATE),  # wraps, and the card grows
            Custom(draw_dice, height=80),  # draw_dice(canvas, box)
            Row(Spacer(), Button("pay", tr("Pay"), pay, "brass")),
            gap=12,
        ),
        width=480,
    )
    Align(card).draw(canvas, SCREEN)

Every node takes `width` (text wraps at it), `height` (at least) and `grow` (its share of the spare room in
its row or column). A child that is None is left out. Text shrinks only when the tree would not otherwise
fit its box, and then all together; `Fit` confines that to one part. Before enlarged text shrinks, gaps,
pictures and headings give way (`node.Squeeze`). A fixed box can grow with the text by `canvas.grown_box`.

    containers      Row, Column, Wrap, Grid, Table
    wrappers        Padding, Panel, Card, Align, Layers, Fit
    leaves          Text, Icon, Picture, Divider, Gap, Spacer, Custom, Art
    widgets.nodes   Button, Tile, Tabs, Stepper, ToggleRow, SliderRow, OptionRow, Prompt, Tip
    boxes           plain geometry, for illustration
"""

from game.ui.layout.boxes import HEIGHT, SCREEN, WIDTH, Box, Point, Rect, around, columns, grid, inset, rows
from game.ui.layout.containers import Column, Grid, Row, Table, Wrap
from game.ui.layout.leaves import Art, Custom, Divider, Gap, Icon, Picture, Spacer, Text
from game.ui.layout.node import Node, Size, Sizing
from game.ui.layout.wrappers import Align, Card, Fit, Layers, Padding, Panel

__all__ = [
    "HEIGHT",
    "SCREEN",
    "WIDTH",
    "Align",
    "Art",
    "Box",
    "Card",
    "Column",
    "Custom",
    "Divider",
    "Fit",
    "Gap",
    "Grid",
    "Icon",
    "Layers",
    "Node",
    "Padding",
    "Panel",
    "Picture",
    "Point",
    "Rect",
    "Row",
    "Size",
    "Sizing",
    "Spacer",
    "Table",
    "Text",
    "Wrap",
    "around",
    "columns",
    "grid",
    "inset",
    "rows",
]
