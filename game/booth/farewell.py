"""The last screen of a visit: the board, the exhibitor's message and link, and another go."""

from collections.abc import Callable
from dataclasses import replace

from game.booth.board import draw_board
from game.booth.books import BoothFiles
from game.booth.config import Setup
from game.booth.qr import draw_code
from game.booth.scores import Score
from game.scenes.base import Context, Scene
from game.scenes.overlays.name_entry import INITIALS, NameEntryScene
from game.text.catalogue import tr
from game.ui import Action, Canvas, Rect, theme, widgets
from game.ui.layout import columns, inset

_CARD = Rect(756, 116, 484, 494)


class FarewellScene(Scene):
    """Asks for initials if `score` has earned a place."""

    music = "title"

    def __init__(
        self,
        context: Context,
        setup: Setup,
        books: BoothFiles,
        score: Score,
        again: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self._setup, self._books, self._score = setup, books, score
        self._again, self._leave = again, leave
        self._asked = False

    @property
    def _may_sign(self) -> bool:
        score = self._score
        return not score.initials and self._books.board.has_room_for(
            score.points, score.day, self._setup.refused
        )

    def on_enter(self) -> None:
        if self._may_sign and not self._asked:
            self._ask()

    def _ask(self) -> None:
        self._asked = True
        title = tr("{points:,} makes the board! Your initials?", points=self._score.points)
        objection = self._setup.refused.objection
        self.context.stack.push(NameEntryScene(self.context, title, self._sign, "", INITIALS, objection))

    def _sign(self, initials: str) -> None:
        self._score = replace(self._score, initials=initials)
        self._books.save_board(self._books.board.with_score(self._score))
        self.context.audio.play("rank")
        for x in (160, 390, 620):
            self.effects.burst((x, 150), theme.BRASS, 26, 150, 260)

    def draw(self, canvas: Canvas) -> None:
        score = self._score
        canvas.sky("booth")
        canvas.text(tr("Today’s best"), (40, 24, 400, 80), theme.HUGE)
        ranked = self._books.board.ranked(score.day, self._setup.refused)
        draw_board(canvas, (40, 116, 692, 574), self._setup.level, ranked, score)
        canvas.text(
            tr("You scored {points:,}", points=score.points),
            (756, 24, 484, 80),
            theme.HUGE.sized(48),
            theme.BRASS,
            "centre",
        )
        self._draw_card(canvas)
        leave, again = columns((756, 628, 484, 62), 2, 14)
        widgets.button(canvas, "leave", leave, tr("Done"), self._leave, hotkey=Action.BACK)
        widgets.button(canvas, "again", again, tr("Play again"), self._again, "brass")
        if self._may_sign:
            widgets.button(
                canvas, "sign", (452, 42, 280, 56), tr("Add initials"), self._ask, hotkey=Action.ALT
            )

    def _draw_card(self, canvas: Canvas) -> None:
        config, message = self._setup.config, self._setup.message
        widgets.card(canvas, _CARD)
        x, y, width, _ = inset(_CARD, 26, 16)
        canvas.text(tr("Thanks for flying"), (x, y, width, 52), theme.TITLE, theme.INK, "centre")
        if config.link:
            canvas.text(message, (x, y + 52, width, 92), theme.BODY.sized(23), theme.SLATE, "centre")
            draw_code(canvas, (_CARD.centerx - 140, y + 150, 280, 280), config.link)
            address = config.link.partition("://")[2].removesuffix("/")
            if canvas.fits(address, theme.STRONG, foot := (x, y + 436, width, 30)):
                canvas.text(address, foot, theme.STRONG, theme.DARK_TEAL, "centre")
        else:
            canvas.text(message, (x, y + 310, width, 146), theme.BODY.sized(26), theme.SLATE, "centre")
            picture = self._setup.logo or self._setup.level.captains[self._score.captain].art
            canvas.picture(picture, (x, y + 70, width, 230))
