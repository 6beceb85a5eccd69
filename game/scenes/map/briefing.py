"""On entering a sector: its travel poster, its terms and its lord."""

from game.effects.base import describe_effects
from game.scenes.base import Context
from game.scenes.gate.lord_card import draw_flagship, draw_lord
from game.scenes.parts.hull import draw_built_ship
from game.scenes.parts.plurals import counted
from game.scenes.port.quay import draw_postcard
from game.scenes.port.steady import SteadyScene
from game.scenes.session import Session
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import columns
from game.ui.motion import lerp, pulse
from game.vocabulary.fields import Profile
from game.voyage.commands import Proceed
from game.voyage.phases import showdowns
from game.voyage.phases.arrival import docking_fee

_POSTER = Rect(16, 64, 704, 642)
_PICTURE = Rect(28, 76, 680, 442)
_LORD = Rect(736, 64, 528, 570)
# The briefing comes before any fight, so it explains the words that the lord's card uses.
_PROFILES = "A profile is a kind of fight: Pilot, Trader, Tech or Mercenary. One of your crew rolls for each."
_GLOSSARY = {
    "profile": _PROFILES,
    "stalemate": "A stalemate is a tie, which normally nobody wins.",
    "escalat": "To escalate is to spend a pirate die and fight on after losing.",
    "pass": "A pass is one throw by both sides.",
    "conflict": "A conflict is one round of the showdown.",
}
_TEMPER = (
    f"How the lord fights\nEach pirate die adds one d10, once. {_GLOSSARY['pass']} {_GLOSSARY['escalat']}"
)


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
            draw_built_ship(canvas, view, at, 210, flame=0.8 + 0.4 * bob, heading=-8)
        draw_flagship(canvas, view, _LORD, entrance)
        go, options = self.does(Proceed())
        label = f"Dock at {view.level.ports[view.port].name}"
        widgets.button(canvas, "go", (736, 648, 528, 58), label, go, "brass", **options)

    def draw_steady(self, canvas: Canvas) -> None:
        view, sector = self.view, self.view.sector
        widgets.card(canvas, _POSTER)
        draw_postcard(canvas, view, view.level.ports[view.port], _PICTURE)
        draw_lord(canvas, view, self._foe, _LORD)
        self._explain_lord(canvas)
        sectors = len(view.level.manifest.sectors)
        if sectors > 1:
            widgets.pill(canvas, (104, 102), f"Sector {len(view.position.passed) + 1} of {sectors}")
        canvas.text(sector.name, (36, 522, 664, 66), theme.HUGE.sized(54), theme.INK, "centre")
        canvas.text(sector.text, (56, 588, 624, 50), theme.FLAVOUR, theme.SLATE, "centre")
        for (icon, text, tip), cell in zip(self._terms(), columns((28, 646, 680, 48), 3, 8), strict=True):
            canvas.box(cell, theme.INK, radius=9)
            widgets.figure(canvas, cell.inflate(-24, -8), icon, text)
            canvas.explain(("term", icon), cell, tip)

    def _explain_lord(self, canvas: Canvas) -> None:
        rule, words = canvas.controls["signature"], describe_effects(self.view.lord.effects, self.view)
        rule.tip = " ".join(
            (rule.tip, *(gloss for term, gloss in _GLOSSARY.items() if term in words.lower()))
        )
        top = rule.rect.bottom + 10
        canvas.explain("habits", (rule.rect.x, top, _LORD.w - 36, _LORD.bottom - top - 12), _TEMPER)
        for profile in Profile:
            canvas.controls["lord", profile].tip += f" {_PROFILES}"

    def _terms(self) -> list[tuple[str, str, str]]:
        view, toll, lord = self.view, showdowns.toll(self.view), self.view.lord.name
        late = f"The deadline\nAfter that, {lord} comes to find you, with more dice."
        beat = f"win {counted(view.sector.wins, 'round')} of dice against {lord}"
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
