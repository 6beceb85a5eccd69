"""On entering a sector: its travel poster, its terms and its lord."""

from game.effects.wording import counted
from game.scenes.base import Context
from game.scenes.parts.ships import cargo_colours, draw_hawker
from game.scenes.sector.lord import draw_flagship, draw_lord
from game.scenes.sector.quay import draw_postcard
from game.scenes.sector.steady import SteadyScene
from game.scenes.session import Session
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import columns
from game.ui.motion import lerp, pulse
from game.voyage import showdowns
from game.voyage.arrival import docking_fee
from game.voyage.commands import Proceed

_POSTER = Rect(16, 64, 704, 642)
_PICTURE = Rect(28, 76, 680, 442)
_LORD = Rect(736, 64, 528, 570)


class BriefingScene(SteadyScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._foe = showdowns.sides(self.view)[1].party
        self.glide("entrance", float(self.effects.calm))

    def draw_scene(self, canvas: Canvas) -> None:
        view, entrance = self.view, self.glide("entrance", 1, 1.4)
        bob = pulse(canvas.ambient() / 2.4 % 1)
        with canvas.clipped(_PICTURE):
            at = lerp(-110, 150, entrance), lerp(160, 196, entrance) - 6 * bob
            draw_hawker(canvas, at, 210, cargo_colours(view), flame=0.8 + 0.4 * bob, heading=-8)
        draw_flagship(canvas, view, _LORD, entrance)
        go, options = self.does(Proceed())
        label = f"Dock at {view.level.ports[view.port].name}"
        widgets.button(canvas, "go", (736, 648, 528, 58), label, go, "brass", **options)

    def draw_steady(self, canvas: Canvas) -> None:
        view, sector = self.view, self.view.sector
        widgets.card(canvas, _POSTER)
        draw_postcard(canvas, view, view.level.ports[view.port], _PICTURE)
        draw_lord(canvas, view, self._foe, _LORD)
        sectors = len(view.level.manifest.sectors)
        if sectors > 1:
            widgets.pill(canvas, (104, 102), f"Sector {len(view.position.passed) + 1} of {sectors}")
        canvas.text(sector.name, (36, 522, 664, 66), theme.HUGE.sized(54), theme.INK, "centre")
        canvas.text(sector.text, (56, 588, 624, 50), theme.FLAVOUR, theme.SLATE, "centre")
        for (icon, text, tip), cell in zip(self._terms(), columns((28, 646, 680, 48), 3, 8), strict=True):
            canvas.box(cell, theme.INK, radius=9)
            widgets.figure(canvas, cell.inflate(-24, -8), icon, text)
            canvas.explain(("term", icon), cell, tip)

    def _terms(self) -> list[tuple[str, str, str]]:
        view, toll, lord = self.view, showdowns.toll(self.view), self.view.lord.name
        late = f"The deadline\nAfter that, {lord} comes to find you, with more dice."
        beat = f"win {counted(view.sector.wins, 'conflict')} against {lord}"
        gate = ("gate", f"Pay {toll}, or fight", f"The gate\nPay a toll of {toll} coins, or {beat}.")
        return [
            ("day", f"Gate by day {view.deadline}", late),
            ("swords", "No toll: a fight", f"The gate\nTo pass, {beat}.") if toll is None else gate,
            (
                "anchor",
                f"Docking fee {docking_fee(view)}",
                "Docking fee\nIn coins, at every port that you call at.",
            ),
        ]
