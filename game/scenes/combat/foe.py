"""The foe beside the tray: a face that reacts, what they say, and their health."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.content.cast import Opponent, Pirate
from game.effects.base import describe_effects
from game.engagement.party import Party
from game.scenes.combat.stage.places import FOE
from game.scenes.combat.stage.portraits import Mood, face
from game.scenes.parts.port_words import describe_temper
from game.scenes.table import foot
from game.scenes.table.speech import Remark, draw_remark
from game.text.catalogue import tr, tr_n
from game.ui import Canvas, Rect, theme
from game.ui.layout import around
from game.voyage.view import View


class Corner(NamedTuple):
    """Where the foe is drawn."""

    face: Rect
    speech: Rect
    health: Rect
    largest: tuple[Rect, Rect, Rect]
    """The same three with the largest text."""

    def grown(self, canvas: Canvas, foe: Opponent, line: str) -> "Corner":
        """The face makes way for larger text, and for a foe who has a lot to say."""
        face, speech, health = map(canvas.grown_box, self[:3], self.largest)
        room = speech.inflate(-24, -18)
        if not all(canvas.fits(said, theme.FLAVOUR, room) for said in (line, foe.hail, foe.gloat, foe.sulk)):
            face, speech, health = self.largest
        return Corner(face, speech, health, self.largest)


BESIDE_THE_TRAY = Corner(
    around((FOE.centerx, FOE.y + 66), 136),
    Rect(FOE.x, FOE.y + 170, FOE.w, foot.SECOND.top - FOE.y - 173),
    Rect(FOE.x + 4, FOE.y + 139, FOE.w - 8, 18),
    (
        around((FOE.centerx, FOE.y + 40), 80),
        Rect(FOE.x - 6, FOE.y + 116, FOE.w + 16, foot.SECOND.top - FOE.y - 118),
        Rect(FOE.x + 4, FOE.y + 85, FOE.w - 8, 16),
    ),
)


@dataclass
class Reactions:
    """What the foe last said, and which side has cause to be pleased."""

    line: str = ""
    ahead: int | None = None

    def to_end(self, foe: Opponent, winner: int | None, *, goes_on: bool = False) -> None:
        """A foe's gloat and sulk are last words, so they wait while a showdown `goes_on`."""
        self.ahead = winner
        self.line = "" if winner is None or goes_on else foe.gloat if winner else foe.sulk

    def to_wreck(self, foe: Opponent) -> None:
        self.ahead = 0
        self.line = (foe.yelp if isinstance(foe, Pirate) else None) or tr("Oi! That was new!")


def about(view: View, foe: Opponent, party: Party) -> str:
    spare = tr_n("Has {n} pirate die.", "Has {n} pirate dice.", party.pirate_dice)
    facts = describe_effects(foe.effects, view), spare, *describe_temper(foe.temper, view.level)
    return f"{foe.name}\n{' '.join(filter(None, facts))}"


def draw_foe(canvas: Canvas, corner: Corner, foe: Opponent, mood: Mood, line: str, tip: str) -> None:
    draw = partial(_draw_foe, canvas, corner, foe, mood, line, tip)
    canvas.steady(
        "foe", corner.face.union(corner.speech).inflate(12, 12), (corner, foe, mood, line, tip), draw
    )


def _draw_foe(canvas: Canvas, corner: Corner, foe: Opponent, mood: Mood, line: str, tip: str) -> None:
    for unseen in Mood:  # Read now, while the screen gets ready, and not as the dice land.
        canvas.picture(face(foe.art, unseen), corner.face, alpha=0)
    canvas.box(corner.face.inflate(6, 6), theme.BRASS, radius=corner.face.w / 2 + 3)
    draw_remark(canvas, Remark(face(foe.art, mood), line), corner.face, corner.speech)
    canvas.explain("foe", corner.face, tip)


def draw_spare_dice(canvas: Canvas, corner: Corner, pirate_dice: int) -> None:
    tag = Rect(corner.face.right - 46, corner.face.bottom - 32, 58, 30)
    canvas.box(tag, theme.INK, theme.CORAL, radius=15)
    canvas.icon("pirate_die", (tag.x + 17, tag.centery), 20, theme.CORAL)
    canvas.text(str(pirate_dice), (tag.x + 28, tag.y + 2, 26, 26), theme.NUMBER, align="centre")
