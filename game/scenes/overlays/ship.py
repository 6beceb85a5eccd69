"""The ship sheet: the captain, and everything and everyone aboard."""

from game.scenes.base import Context
from game.scenes.gate.lord_card import draw_lord
from game.scenes.overlays import inventory
from game.scenes.overlays.inventory import Item
from game.scenes.overlays.sheet import Sheet, nothing_yet, page_count
from game.scenes.overlays.stats import bent_rule, draw_stats
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import rows
from game.vocabulary.fields import Profile
from game.voyage.phases import showdowns
from game.voyage.view import View

_EACH = 5
_LIST = Rect(396, 112, 816, 500)
_TABS = {"crew": "Crew", "perks": "Perks and gear", "papers": "Contracts, news", "lord": "The lord"}


class ShipScene(Sheet):
    def __init__(self, context: Context, shown: View) -> None:
        super().__init__(context)
        self._view = shown
        self._foe = showdowns.sides(shown)[1].party
        self._tab = "perks"
        self._items = {
            "crew": inventory.crew(shown),
            "perks": inventory.perks(shown),
            "papers": inventory.papers(shown),
            "lord": [],
        }

    @property
    def pages(self) -> int:
        return page_count(self._items[self._tab], _EACH)

    def _pick(self, tab: str) -> None:
        self._tab, self.page = tab, 0

    def draw_sheet(self, canvas: Canvas) -> None:
        self._draw_captain(canvas)
        widgets.tabs(canvas, "tab", (396, 52, 816, 46), _TABS, self._tab, self._pick)
        if self._tab == "lord":
            self._draw_lord(canvas)
        elif items := self._items[self._tab]:
            shown, places = self.on_page(items, _EACH), rows(_LIST, _EACH, 8)
            for item, row in zip(shown, places, strict=False):
                _draw_item(canvas, item, row)
            if self._tab == "perks":
                for item, row in zip(inventory.to_come(self._view), places[len(shown) :], strict=False):
                    _draw_item(canvas, item, row, vacant=True)
        else:
            nothing_yet(canvas, _LIST, "contract", "Nothing to report, and nobody is expecting you.")

    def _draw_captain(self, canvas: Canvas) -> None:
        view, ship = self._view, self._view.ship
        captain = view.level.captains[ship.captain]
        canvas.box((64, 52, 308, 624), theme.CREAM, radius=12)
        canvas.picture(captain.art, (133, 66, 170, 170))
        canvas.text(ship.name, (76, 242, 284, 44), theme.HEADING, theme.INK, "centre")
        draw_stats(canvas, (84, 294, 268, 108), ship.stats)
        goal = view.next_rank_at
        canvas.text(f"Rank {ship.rank}", (84, 414, 90, 28), theme.LABEL, theme.DARK_BRASS)
        renown = f"{ship.renown} of {goal} renown" if goal else f"{ship.renown} renown"
        canvas.text(renown, (174, 414, 178, 28), theme.SMALL_STRONG, theme.INK, "right")
        canvas.box((84, 446, 268, 12), theme.SAND, radius=6)
        share = min(1, ship.renown / goal) if goal else 1
        canvas.box((84, 446, 268 * share, 12), theme.DARK_TEAL, radius=6)
        canvas.text("Bends a rule", (84, 474, 268, 28), theme.LABEL, theme.DARK_BRASS)
        canvas.text(bent_rule(captain, view.level), (84, 504, 268, 120), theme.BODY, theme.INK, valign="top")
        hold = f"Hold: {len(ship.hold) + view.sealed_crates} of {view.capacity} crates"
        widgets.figure(canvas, (84, 632, 268, 30), "crate", hold, theme.DARK_BRASS, theme.INK, theme.STRONG)

    def _draw_lord(self, canvas: Canvas) -> None:
        view = self._view
        draw_lord(canvas, view, self._foe, Rect(_LIST.topleft, (440, _LIST.h)))
        x, y, width, height = _LIST.x + 464, _LIST.y, _LIST.w - 464, _LIST.h
        canvas.text("Your dice against theirs", (x, y, width, 34), theme.BUTTON, theme.BRASS)
        for profile, row in zip(Profile, rows((x, y + 40, width, 152), len(Profile)), strict=True):
            widgets.figure(canvas, (x, row.y, 190, row.h), profile, profile.title(), style=theme.STRONG)
            match = f"{view.party.dice[profile]} to {self._foe.dice[profile]}"
            canvas.text(match, (x + 200, row.y, width - 200, row.h), theme.NUMBER, align="right")
        canvas.text(inventory.lord_terms(view), (x, y + 210, width, height - 210), valign="top")


def _draw_item(canvas: Canvas, item: Item, row: Rect, *, vacant: bool = False) -> None:
    ink = theme.MIST if vacant else theme.CREAM
    canvas.box(row, *((None, theme.SLATE) if vacant else (theme.NIGHT, None)))
    if item.portrait:
        canvas.picture(item.portrait, (row.x + 10, row.centery - 39, 78, 78))
    else:
        canvas.icon(
            item.icon, (row.x + 49, row.centery), 48, theme.MIST if item.amiss or vacant else theme.BRASS
        )
    x, width = row.x + 102, row.w - 118
    canvas.text(item.title, (x, row.y + 6, width - 330, 30), theme.BUTTON, ink)
    colour = theme.CORAL if item.amiss else theme.TEAL
    canvas.text(item.status, (x + width - 324, row.y + 6, 324, 30), theme.SMALL_STRONG, colour, "right")
    canvas.text(item.text, (x, row.y + 38, width, row.h - 42), theme.BODY.sized(18), ink, valign="top")
