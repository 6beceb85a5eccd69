"""Each player's side of a duel: their name plate, face, weapon, stations and rack."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.level import Level
from game.content.weapons import Weapon
from game.duel.bout import Bout
from game.duel.crews import Crew
from game.effects import takes
from game.effects.base import describe_effects
from game.engagement.conflict import Stage
from game.engagement.hand.sockets import Socket
from game.engagement.party import Side
from game.scenes.combat.stage.crew import CrewRow, Member, crew_rows
from game.scenes.combat.stage.places import CREW, FOE
from game.scenes.combat.stage.portraits import Mood, draw_portrait
from game.scenes.table import foot
from game.scenes.table.play import HandPlay
from game.scenes.table.sockets import SocketTile
from game.text.catalogue import template, tr, tr_n
from game.ui import Action, Canvas, Rect, theme
from game.ui.layout import Align, Column, Fit, Icon, Panel, Row, Text, around, columns
from game.ui.widgets import Prompt, Tip
from game.vocabulary.fields import Profile

PLAYERS = (template("Player 1"), template("Player 2"))
NO_RULE = template("No special rule.")

BERTHS = around((456, 172), 340, 140), around((824, 172), 340, 140)
STATIONS = [Rect(column.topleft, (column.w, foot.SECOND.y - 6 - column.y)) for column in (CREW, FOE)]
RACKS = columns((16, foot.RACK.y, foot.RACK.right - 16, foot.RACK.h), 2, 22)
SMALL_BERTHS = around((506, 222), 250, 103), around((774, 222), 250, 103)
_WIDE_SPEECH = Rect(128, 58, 400, 104), Rect(752, 58, 400, 104)
_WIDE_WEAPONS = Rect(16, 170, 360, 128), Rect(904, 170, 360, 128)
_PLATES = Rect(16, 5, 550, 43), Rect(714, 5, 550, 43)
_FACES = Rect(16, 62, 104, 104), Rect(1160, 62, 104, 104)
_SPEECH = Rect(128, 60, 330, 62), Rect(822, 60, 330, 62)
_WEAPONS = Rect(16, 174, 260, 122), Rect(1004, 174, 260, 122)


class Cue(NamedTuple):
    """What the player whose turn it is should do, and with which keys."""

    words: str
    actions: Sequence[Action] = ()


def cue_of(bout: Bout) -> Cue:
    if bout.conflict is None:
        return Cue(tr("Take aim"), (Action.LEFT, Action.RIGHT))
    words = {
        Stage.DECLARING: Cue(tr("Add dice?"), (Action.PREV, Action.NEXT))
        if bout.may_stake(1)
        else Cue(tr("Throw the dice")),
        Stage.LANDED: Cue(tr("Your move"), (Action.NEXT, Action.CONFIRM)),
        Stage.ANSWERING: Cue(tr("Give in, or escalate?")),
        Stage.OVER: Cue(tr("You attack next")),
    }
    return words[bout.conflict.stage]


def draw_plate(canvas: Canvas, player: int, pirate_dice: int, cue: Cue | None) -> None:
    colour = theme.PLAYER_COLOURS[player]
    ink = theme.INK if cue else colour
    purse = Row(Icon("pirate_die", 22, ink), Text(str(pirate_dice), theme.NUMBER, ink), gap=4)
    tip = tr("Pirate dice\nEach adds a die to one throw, or escalates a lost one. A wreck gives you one.")
    content = Row(
        Text(tr(PLAYERS[player]), theme.HEADING, ink),
        Tip(("purse", player), purse, tip),
        Fit(Text(cue.words if cue else "", theme.STRONG, ink, "right"), grow=1),
        Row(*(Prompt(action, theme.INK, player) for action in cue.actions), gap=4) if cue else None,
        gap=14,
    )
    Panel(content, (14, 2), colour if cue else None, colour, radius=10).draw(canvas, _PLATES[player])


def draw_face(canvas: Canvas, player: int, crew: Crew, level: Level, mood: Mood, speech: str) -> None:
    draw_portrait(canvas, crew.pirate.art, _FACES[player], mood, theme.PLAYER_COLOURS[player])
    rule = describe_effects(crew.pirate.effects, level) or tr(NO_RULE)
    canvas.explain(("face", player), _FACES[player], f"{crew.pirate.name}\n{rule}")
    if speech:
        bubble = Panel(Text(speech, theme.SMALL_FLAVOUR, theme.INK), (10, 5), theme.CREAM, None)
        Align(bubble, "end" if player else "start").draw(
            canvas, canvas.grown_box(_SPEECH[player], _WIDE_SPEECH[player])
        )


def weapon_tip(weapon: Weapon, level: Level) -> str:
    return f"{weapon.describe(level)} {takes.describe(weapon.takes, 10)}"


def draw_weapon(canvas: Canvas, owner: int, socket: Socket, play: HandPlay, level: Level) -> None:
    """The socket of the owner's weapon, which takes the other player's dice."""
    weapon = socket.weapon
    assert weapon
    does = weapon.describe(level) if socket.uses else tr("Wrecked")
    colour = theme.PLAYER_COLOURS[owner] if socket.uses else theme.MIST
    words = Column(Text(weapon.name, theme.BUTTON, colour), Text(does, theme.SMALL), justify="centre")
    tile = SocketTile(play, socket, words, f"{weapon.name}\n{weapon_tip(weapon, level)}", border=colour)
    Align(tile, down="end").draw(canvas, canvas.grown_box(_WEAPONS[owner], _WIDE_WEAPONS[owner]))


def stations(crew: Crew, side: Side, level: Level) -> list[CrewRow]:
    """Each is shown as its weapon, until that is wrecked."""

    def member(profile: Profile) -> Member:
        for _, weapon, _ in side.armed(profile):
            return Member(weapon.name, weapon.art, weapon_tip(weapon, level))
        return Member(crew.pirate.name, crew.pirate.art)

    return crew_rows(side.party, {profile: member(profile) for profile in Profile})


def duels_won(count: int) -> str:
    return tr_n("That makes {n} duel won.", "That makes {n} duels won.", count)
