"""The operator's panel: figures, scores, volume, reset and quit."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Protocol

from game.booth.books import BoothFiles
from game.booth.config import Setup
from game.booth.figures import summarise
from game.booth.scores import PLACES, Leaderboard, Score
from game.booth.spreadsheet import CSV
from game.scenes.base import Context, Scene
from game.scenes.overlays.confirm import ConfirmScene
from game.text.catalogue import tr, tr_n
from game.text.numbers import number
from game.ui import Action, Canvas, Key, Rect, theme
from game.ui.layout import SCREEN, Column, Custom, Fit, Grid, Icon, Node, Panel, Row, Text, inset
from game.ui.widgets import Button, SliderRow, Tile

_EXITS_SHOWN = 5


class Operated(Protocol):
    books: BoothFiles
    setup: Setup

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
        books, stand = self._books, self._stand
        heading = Row(
            Text(tr("Operator’s panel"), theme.TITLE, grow=1),
            Fit(SliderRow("volume", tr("Volume"), books.volume, stand.set_volume), width=520, height=56),
        )
        buttons = (
            Button("quit", tr("Quit"), self._ask_to_quit, "danger", height=56),
            Button("clear", tr("Clear all scores"), self._ask_to_clear, enabled=bool(books.board.scores)),
            Button("reset", tr("Reset the booth"), stand.reset),
            Button("close", tr("Close"), self._close, "brass", hotkey=Action.BACK),
        )
        content = Column(
            heading,
            Row(Fit(self._figures(), grow=1), Fit(self._scores(), width=520), gap=32, grow=1),
            Text(self._footnote(), theme.SMALL, theme.MIST),
            self._notice(),
            Grid(buttons, len(buttons), gap=14),
            gap=10,
        )
        Panel(content, (32, 16), theme.INK, theme.SLATE, 14).draw(canvas, inset(SCREEN, 24, 12))

    def _figures(self) -> Node:
        day = summarise(self._books.figures, self._stand.today)
        minutes, seconds = divmod(day.usual_seconds, 60)
        figures = (
            _figure(str(day.started), tr("Runs started")),
            _figure(str(day.finished), tr("Runs finished")),
            _figure(f"{minutes}:{seconds:02}" if day.finished else "–", tr("Median length")),
            _figure(str(day.duels), tr("Duels")),
        )
        exits = [_exit(place, count, day.exits[0][1]) for place, count in day.exits[:_EXITS_SHOWN]]
        return Column(
            _label(tr("Today")),
            Grid(figures, len(figures), gap=10),
            _label(tr("Where people left")),
            *exits or [Text(tr("Nobody has walked away from a run."), theme.FLAVOUR, theme.MIST)],
            gap=6,
        )

    def _scores(self) -> Node:
        board, today = self._books.board, self._stand.today
        ranked = board.ranked(today, self._stand.setup.refused)
        hidden = len(board.ranked(today)) - len(ranked)
        note = tr_n(
            "{n} score is hidden, as its initials are refused.",
            "{n} scores are hidden, as their initials are refused.",
            hidden,
        )
        tiles = [self._score(place, score) for place, score in enumerate(ranked[:PLACES])]
        return Column(
            _label(tr("Today’s best")),
            Grid(tiles, 2, gap=6) if tiles else Text(tr("No scores yet."), theme.FLAVOUR, theme.MIST),
            Text(note if hidden else "", theme.SMALL, theme.MIST),
            gap=6,
        )

    def _score(self, place: int, score: Score) -> Node:
        line = Row(
            Text(str(place + 1), theme.NUMBER, theme.MIST),
            Text(score.initials, theme.STRONG.sized(22), grow=1),
            Text(number(score.points), theme.NUMBER),
            Icon("cross", 20, theme.CORAL),
            gap=14,
        )
        return Tile(("remove", place), line, partial(self._ask_to_remove, score), height=56, tip=tr("Remove"))

    def _footnote(self) -> str:
        books = self._books
        lines = [tr("Every run and duel is a line of {file}, in {folder}.", file=CSV, folder=books.folder)]
        if faults := books.faults:
            lines.append(
                tr_n("{n} fault since launch: see reports.", "{n} faults since launch: see reports.", faults)
            )
        if not self._stand.setup.config.pin:
            lines.append(tr("With a pin in booth.toml, this panel also opens by touch or gamepad."))
        return " ".join(lines)

    def _notice(self) -> Node | None:
        """One at a time, the latest first."""
        if not (notices := self._books.notices()):
            return None
        place = self._turned % len(notices)
        label = tr("Notice {number} of {count}", number=place + 1, count=len(notices))
        turn = Button("notice", label, self._turn, "quiet", rapid=True) if len(notices) > 1 else None
        return Row(Text(notices[-1 - place], theme.SMALL_STRONG, theme.CORAL, grow=1), turn, gap=14)

    def _turn(self) -> None:
        self._turned += 1

    def _ask(self, question: str, detail: str, then: Callable[[], object], yes: str) -> None:
        self.context.stack.push(ConfirmScene(self.context, question, detail, then, yes))

    def _ask_to_quit(self) -> None:
        self._ask(
            tr("Close the booth?"), tr("The scores and figures are kept."), self._stand.shut, tr("Quit")
        )

    def _ask_to_clear(self) -> None:
        books = self._books
        detail = tr_n(
            "This removes {n} score, of all days. The figures are kept.",
            "This removes {n} scores, of all days. The figures are kept.",
            len(books.board.scores),
        )
        self._ask(tr("Clear all scores?"), detail, lambda: books.save_board(Leaderboard()), tr("Clear"))

    def _ask_to_remove(self, score: Score) -> None:
        detail = tr_n(
            "{initials}, with {n:,} point, leaves the board for good.",
            "{initials}, with {n:,} points, leaves the board for good.",
            score.points,
            initials=score.initials,
        )
        remove = partial(self._books.save_board, self._books.board.without(score))
        self._ask(tr("Remove this score?"), detail, remove, tr("Remove"))


def _label(words: str) -> Node:
    return Text(words, theme.LABEL, theme.MIST, height=30)


def _figure(figure: str, label: str) -> Node:
    words = Column(Text(figure, theme.TITLE, theme.BRASS, "centre"), Text(label, theme.SMALL, align="centre"))
    return Panel(words, (4, 8), theme.NIGHT, None, 10)


def _exit(place: str, count: int, most: int) -> Node:
    def draw_bar(canvas: Canvas, box: Rect) -> None:
        canvas.box((box.x, box.centery - 9, max(8, box.w * count / most), 18), theme.TEAL, radius=4)

    # It comes from a file, and a brace in it is no blank.
    words = Text(tr(place.replace("{", "{{").replace("}", "}}")), width=280)
    return Row(
        words, Custom(draw_bar, grow=1), Text(str(count), theme.NUMBER, align="right", width=48), gap=8
    )
