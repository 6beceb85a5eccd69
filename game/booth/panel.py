"""The operator's panel: figures, scores, volume, reset and quit."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Protocol

from game.booth.books import BoothFiles
from game.booth.figures import summarise
from game.booth.scores import PLACES, Leaderboard, Score
from game.booth.spreadsheet import CSV
from game.scenes.base import Context, Scene
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.parts.plurals import counted
from game.ui import Action, Canvas, Key, Rect, theme, widgets
from game.ui.layout import columns, inset, rows

_EXITS_SHOWN = 5


class Operated(Protocol):
    books: BoothFiles

    @property
    def today(self) -> date: ...

    def set_volume(self, volume: int) -> None: ...

    def reset(self) -> None: ...

    def shut(self) -> None: ...


class PanelScene(Scene):
    overlay = True

    def __init__(self, context: Context, stand: Operated, close: Callable[[], object]) -> None:
        super().__init__(context)
        self._stand, self._books, self._close = stand, stand.books, close
        self._turned = 0

    def default_focus(self) -> Key:
        return "close"

    def draw(self, canvas: Canvas) -> None:
        canvas.box((40, 24, 1200, 672), theme.INK, theme.SLATE, radius=14, shadow=True)
        canvas.text("Operator’s panel", (72, 38, 500, 56), theme.TITLE)
        volume = self._books.volume
        widgets.slider_row(canvas, "volume", (728, 42, 480, 50), "Volume", volume, self._stand.set_volume)
        self._draw_figures(canvas)
        self._draw_scores(canvas)
        self._draw_files(canvas)
        if notices := self._books.notices():
            self._draw_notice(canvas, notices)
        leave, clear, reset, close = columns((72, 620, 1136, 54), 4, 14)
        widgets.button(canvas, "quit", leave, "Quit", self._ask_to_quit, "danger")
        any_scores = bool(self._books.board.scores)
        widgets.button(canvas, "clear", clear, "Clear all scores", self._ask_to_clear, enabled=any_scores)
        widgets.button(canvas, "reset", reset, "Reset the booth", self._stand.reset)
        widgets.button(canvas, "close", close, "Close", self._close, "brass", hotkey=Action.BACK)

    def _draw_figures(self, canvas: Canvas) -> None:
        day = summarise(self._books.figures, self._stand.today)
        minutes, seconds = divmod(day.usual_seconds, 60)
        figures = (
            (day.started, "runs started"),
            (day.finished, "finished"),
            (f"{minutes}:{seconds:02}" if day.finished else "–", "median length"),
            (day.duels, "duels"),
        )
        canvas.text("Today", (72, 106, 300, 30), theme.LABEL, theme.MIST)
        for (figure, label), cell in zip(figures, columns((72, 140, 624, 104), 4, 10), strict=True):
            canvas.box(cell, theme.NIGHT)
            canvas.text(str(figure), (cell.x, cell.y + 8, cell.w, 58), theme.TITLE, theme.BRASS, "centre")
            canvas.text(label, (cell.x, cell.y + 66, cell.w, 28), theme.SMALL, theme.CREAM, "centre")
        canvas.text("Where people left", (72, 260, 300, 30), theme.LABEL, theme.MIST)
        if not day.exits:
            canvas.text("Nobody has walked away from a run.", (72, 294, 624, 36), theme.FLAVOUR, theme.MIST)
        for (place, count), row in zip(day.exits, rows((72, 294, 624, 200), _EXITS_SHOWN, 4), strict=False):
            canvas.text(place, (row.x, row.y, 200, row.h), theme.BODY)
            bar = Rect(row.x + 210, row.y + 8, max(8, 350 * count / day.exits[0][1]), row.h - 16)
            canvas.box(bar, theme.TEAL, radius=4)
            canvas.text(str(count), (bar.right + 10, row.y, 54, row.h), theme.NUMBER)

    def _draw_scores(self, canvas: Canvas) -> None:
        canvas.text("Today’s best", (728, 106, 300, 30), theme.LABEL, theme.MIST)
        ranked = self._books.board.ranked(self._stand.today)
        if not ranked:
            canvas.text("No scores yet.", (728, 140, 480, 40), theme.FLAVOUR, theme.MIST)
        for place, (score, row) in enumerate(
            zip(ranked, rows((728, 140, 480, 354), PLACES, 4), strict=False)
        ):
            canvas.box(row, theme.NIGHT)
            canvas.text(str(place + 1), (row.x + 14, row.y, 30, row.h), theme.NUMBER, theme.MIST)
            canvas.text(score.initials, (row.x + 56, row.y, 110, row.h), theme.STRONG.sized(22))
            canvas.text(f"{score.points:,}", (row.x + 180, row.y, 120, row.h), theme.NUMBER, align="right")
            remove = inset((row.right - 130, row.y, 130, row.h), 4)
            widgets.button(
                canvas, ("remove", place), remove, "Remove", partial(self._ask_to_remove, score), "quiet"
            )

    def _draw_files(self, canvas: Canvas) -> None:
        books = self._books
        faults = f" {counted(books.faults, 'fault')} since launch: see reports." if books.faults else ""
        where = f"Every run is a line of {CSV}, in {books.folder}.{faults}"
        canvas.text(where, (72, 506, 1136, 48), theme.SMALL, theme.MIST)

    def _draw_notice(self, canvas: Canvas, notices: list[str]) -> None:
        """One at a time, the latest first."""
        place = self._turned % len(notices)
        canvas.text(notices[-1 - place], (72, 556, 950, 54), theme.SMALL_STRONG, theme.CORAL)
        if len(notices) > 1:
            label = f"Notice {place + 1} of {len(notices)}"
            widgets.button(canvas, "notice", (1034, 562, 174, 44), label, self._turn, "quiet", rapid=True)

    def _turn(self) -> None:
        self._turned += 1

    def _ask(self, question: str, detail: str, then: Callable[[], object], yes: str) -> None:
        self.context.stack.push(ConfirmScene(self.context, question, detail, then, yes))

    def _ask_to_quit(self) -> None:
        self._ask("Close the booth?", "The scores and figures are kept.", self._stand.shut, "Quit")

    def _ask_to_clear(self) -> None:
        books = self._books
        detail = (
            f"This removes {counted(len(books.board.scores), 'score')}, of all days. The figures are kept."
        )
        self._ask("Clear all scores?", detail, lambda: books.save_board(Leaderboard()), "Clear")

    def _ask_to_remove(self, score: Score) -> None:
        books, detail = (
            self._books,
            f"{score.initials}, with {score.points:,} points, leaves the board for good.",
        )
        self._ask(
            "Remove this score?", detail, lambda: books.save_board(books.board.without(score)), "Remove"
        )
