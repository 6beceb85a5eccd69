"""A new rank, or a lord's hoard: the pieces on offer, and the ship that they would join."""

import math
from functools import partial

from game.scenes.base import Context
from game.scenes.parts.hull import Jumps, draw_built_ship
from game.scenes.rewards.cards import OfferCard, describe_offer
from game.scenes.session import Session
from game.scenes.table import foot
from game.scenes.table.hold import draw_hold
from game.scenes.table.rack import draw_rack
from game.scenes.table.speech import portrait
from game.scenes.voyage import VoyageScene
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Canvas, Key, Rect, theme
from game.ui.layout import Column, Fit, Grid, Icon, Node, Row, Text, around, columns
from game.ui.widgets import Tile, tile_colours
from game.vocabulary.fields import Stat
from game.voyage import builds
from game.voyage.commands import Command, RaiseStat, TakePerk
from game.voyage.dice import rack
from game.voyage.events import Event
from game.voyage.phases.arrival import HIGHEST_STAT, PERKS_OFFERED
from game.voyage.state.phases import Promotion
from game.voyage.view import View

_MEDAL, _RAYS = (176, 142), 16
_HEADLINE = Rect(16, 218, 320, 170)
_SHIP, _SHIP_WIDTH = (184, 476), 320
_SHIP_NAME = Rect(16, 560, 320, 52)
_CHOICES = Rect(356, 70, 902, 540)
_WIDE_CHOICES, _NARROW_HEADLINE = Rect(236, 66, 1028, 554), Rect(8, 218, 218, 200)
_GAP, _STATS_HEIGHT = 18, 58


class PromotionScene(VoyageScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._jumps = Jumps()
        self.on_view()

    def on_view(self) -> None:
        view = self.view
        self._phase = view.during(Promotion)
        self._cards = {
            TakePerk(perk): describe_offer(view, view.level.perks[perk]) for perk in self._phase.perks
        }
        self.choice = self.legal[0]
        self.focus(None)
        self.glide(("deal", view.ship.rank), float(not self.effects.calm))
        self.context.audio.play("rank")
        self.effects.ring(_MEDAL, theme.BRASS, 190)
        for colour in (theme.BRASS, theme.TEAL, theme.CREAM):
            self.effects.burst(_MEDAL, colour, 22, reach=420, fall=260)

    def default_focus(self) -> Key:
        return self.choice

    def on_focus(self, key: Key) -> None:
        if isinstance(key, TakePerk | RaiseStat) and key in self.legal and not self.busy:
            self.choice = key
            if isinstance(key, TakePerk) and not self.effects.calm:
                for plate in (plate for link in self._cards[key].links for plate in link.plates):
                    self._jumps.start(plate.id)

    def way_to(self, command: Command) -> Key:
        return super().way_to(command) or command

    def play_back(self, before: View, events: list[Event]) -> None:
        centre = self.controls[self.choice].rect.center
        self.context.audio.play("win")
        self.effects.ring(centre, theme.BRASS, 200)
        self.effects.burst(centre, theme.BRASS, 30, reach=220)
        if isinstance(self.choice, TakePerk) and not self.effects.calm:
            self._jumps.start(self.choice.perk)
        self.timeline.add(0.5)

    def update(self, dt: float) -> bool:
        return self._jumps.update(dt)

    def _press(self, command: Command) -> None:
        # A click only chooses. Keys and pads have chosen already, by moving the focus here.
        if not self.context.inputs.device.points:
            self.send(command)

    def draw_scene(self, canvas: Canvas) -> None:
        view = self.view
        with canvas.shifted((canvas.grown(0, -60), 0)):
            self._draw_medal(canvas)
        self._headline().draw(canvas, canvas.grown_box(_HEADLINE, _NARROW_HEADLINE))
        self._draw_ship(canvas)
        self._draw_choices(canvas)
        draw_hold(canvas, view)
        draw_rack(canvas, rack.sockets(view), view, free=view.rack_places - len(view.rack))
        take, options = self.does(self.choice)
        foot.draw_brass(
            canvas, tr("Raise") if isinstance(self.choice, RaiseStat) else tr("Take"), take, **options
        )

    def _draw_medal(self, canvas: Canvas) -> None:
        view, (x, y) = self.view, _MEDAL
        turn = canvas.ambient() / 8
        corners = [(turn + math.pi * n / _RAYS, 57 if n % 2 else 70) for n in range(2 * _RAYS)]
        colour = theme.CORAL if self._phase.relics else theme.BRASS
        canvas.polygon([(x + far * math.cos(way), y + far * math.sin(way)) for way, far in corners], colour)
        captain = view.level.captains[view.ship.captain]
        face = portrait(captain.art, "pleased")
        if self._phase.relics:
            face = portrait(view.lord.art, "pleased" if self._phase.paid else "dismayed")
        canvas.picture(face, around(_MEDAL, 104))

    def _headline(self) -> Node:
        view = self.view
        if self._phase.paid:
            heading = tr("Paid in full")
            line = tr("{lord} has no change, and gives you this instead.", lord=view.lord.name)
        elif self._phase.relics:
            heading = tr("The hoard")
            line = tr("{lord} supposes that you will be wanting a souvenir.", lord=view.lord.name)
        else:
            heading = tr("Rank {rank}", rank=view.ship.rank + 1)
            line = tr("Word of {captain} has got about.", captain=view.captain_name)
        return Column(
            Fit(Text(heading, theme.HUGE.sized(54), theme.BRASS, "centre"), height=68),
            Text(line, theme.FLAVOUR, align="centre"),
        )

    def _draw_ship(self, canvas: Canvas) -> None:
        now, choice = canvas.ambient(), self.choice
        draw_built_ship(
            canvas,
            self.view,
            (canvas.grown(_SHIP[0], 122), _SHIP[1] + 3 * math.sin(now * 1.4)),
            canvas.grown(_SHIP_WIDTH, 206),
            flame=0.6 + 0.1 * math.sin(now * 9),
            jumps=self._jumps,
            trying=self._cards[choice].plate if isinstance(choice, TakePerk) else None,
        )
        Text(builds.ship_name(self.view) or "", theme.BUTTON, align="centre").draw(
            canvas, canvas.grown_box(_SHIP_NAME, (8, 540, 218, 80))
        )

    def _draw_choices(self, canvas: Canvas) -> None:
        row = canvas.grown_box(_CHOICES, _WIDE_CHOICES)
        if not self._phase.relics:
            row.h -= _STATS_HEIGHT + _GAP
            stats = Rect(row.x, row.bottom + _GAP, row.w, _STATS_HEIGHT)
            Grid(map(self._stat_tile, Stat), len(Stat), gap=_GAP).draw(canvas, stats)
        drop = self.glide(("deal", self.view.ship.rank), 0, 0.7)
        boxes = columns(row, max(PERKS_OFFERED, len(self._cards)), _GAP)
        boxes = boxes[(len(boxes) - len(self._cards)) // 2 :]
        for place, ((command, offer), box) in enumerate(zip(self._cards.items(), boxes, strict=False)):
            card = OfferCard(command, offer, partial(self._press, command), chosen=command == self.choice)
            with canvas.shifted((0, drop * (120 + 140 * place))):
                card.draw(canvas, box)

    def _stat_tile(self, stat: Stat) -> Node:
        command, points = RaiseStat(stat), self.view.ship.stats[stat]
        allowed, chosen = command in self.legal, command == self.choice
        if allowed:
            label = tr("Or: {stat} {points} to {more}", stat=term(stat), points=points, more=points + 1)
            tip = tr("One more d6 on every {stat} roll, instead of a perk.", stat=term(stat))
        else:
            label = tr("{stat} {points}", stat=term(stat), points=points)
            tip = tr("No stat goes past {most}.", most=HIGHEST_STAT)
        heading, text, _ = tile_colours(chosen, enabled=allowed)
        words = Row(Icon(stat.value, 28, heading), Fit(Text(label, theme.BUTTON, text), grow=1), gap=12)
        return Tile(
            command, words, partial(self._press, command), chosen, padding=(14, 4), enabled=allowed, tip=tip
        )
