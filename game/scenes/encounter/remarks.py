"""What the crew say about the dice."""

import zlib
from collections import Counter
from collections.abc import Iterator

from game.effects.table import SEIZED
from game.engagement.hand.advice import MainPress, Press
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Kind
from game.rules.dice import Stamp
from game.scenes.table.speech import Mood, Remark
from game.text.catalogue import template, tr
from game.voyage.view import View

_LINES: dict[str, tuple[Mood, tuple[str, ...]]] = {
    "perfect": (
        "pleased",
        (
            template("Not one dud. I don’t trust it."),
            template("Nobody breathe on them."),
            template("I’d like these framed."),
            template("In my day we had to cheat for that."),
        ),
    ),
    "hopeless": (
        "dismayed",
        (
            template("Well, they all landed."),
            template("Are they meant to be that way up?"),
            template("I’ll put the kettle on."),
            template("We could say it was a practice."),
        ),
    ),
    "seized": (
        "dismayed",
        (
            template("I was using that."),
            template("Do we get a receipt?"),
            template("That used to be our job."),
        ),
    ),
    "spill": (
        "dismayed",
        (
            template("Something is dripping in the hold."),
            template("That crate did say This Way Up."),
            template("Move that one, or fetch the mop."),
            template("I heard a tinkle. An expensive one."),
        ),
    ),
    "spark": (
        "pleased",
        (
            template("Oh look, it’s had a little one."),
            template("My eyebrows will grow back."),
            template("I count more than we threw."),
        ),
    ),
    "save": (
        "calm",
        (
            template("Nothing a little tampering won’t mend."),
            template("We have a gadget for this."),
            template("It isn’t cheating if it’s bolted on."),
            template("They aren’t counted yet, Captain."),
        ),
    ),
    "rivals": (
        "calm",
        (
            template("I’d take both, but I’m reformed."),
            template("Ooh. Which, though?"),
            template("Choose slowly. I like the suspense."),
            template("Plunder never made us choose."),
        ),
    ),
    "pair": (
        "pleased",
        (
            template("Two alike, dear. That is a pair."),
            template("A matching set. Like my pistols."),
            template("Twins! Somebody will want those."),
        ),
    ),
    "spare": (
        "pleased",
        (
            template("Dice to spare. Waste not."),
            template("Won, and with change."),
            template("Is it looting if they offer?"),
            template("There’s a hole just that shape."),
        ),
    ),
    "ones": (
        "dismayed",
        (template("So many ones. Is it a sale?"), template("Ones are lucky somewhere. Not here.")),
    ),
    "twice": (
        "pleased",
        (template("That one’s doing the work of two."), template("I see double, and it counts.")),
    ),
    "padded": (
        "calm",
        (template("A failure, but a comfortable one."), template("That one fell on the cushions.")),
    ),
    "coin": (
        "pleased",
        (template("Leave that one be. It’s earning."), template("Honest money. How odd it feels.")),
    ),
    "won": (
        "pleased",
        (
            template("That’ll do. Don’t touch anything."),
            template("Exactly as I would have planned."),
            template("And all of it legal."),
            template("Enough is as good as a galleon."),
        ),
    ),
    "again": (
        "calm",
        (
            template("Not a no. I’ve had noes."),
            template("We’re wearing them down."),
            template("Call that the rehearsal."),
            template("Keep smiling, Captain."),
        ),
    ),
    "lost": (
        "dismayed",
        (
            template("I’ve seen worse. I was in it."),
            template("This never happened with cannons."),
            template("I blame the table."),
            template("Chin up. It’s only everything."),
        ),
    ),
}
_SILENT_ONE_IN = 3


def _topics(hand: Hand, main: MainPress) -> Iterator[str]:
    """What is true of these dice, the most striking first."""
    dice, standing = [die for die in hand.dice if die.in_tray], hand.result.standing
    stamps = {name for die in dice for name in die.top.stamps}
    prizes = [socket for socket in hand.sockets if socket.kind is Kind.PRIZE and hand.placements(socket)]
    facts = {
        "save": main.press is Press.SAVE,
        "hopeless": standing <= 0 and all(die.failed for die in dice),
        "perfect": standing > 0 and len(dice) > 3 and not any(die.failed for die in dice),
        "spill": Stamp.SPILL in stamps and hand.result.crates < 0,
        "seized": any(die.socket == SEIZED for die in hand.dice),
        "rivals": len(prizes) > 1 and len(main.places) == 1,
        "pair": any(socket.takes == "pair" for socket in prizes),
        "ones": standing <= 0 and Counter(die.face for die in dice if die.failed)[1] > 1,
        "lost": standing < 0,
        "spark": any(die.sparked for die in dice),
        "spare": bool(prizes),
        "twice": any(die.successes > 1 for die in dice),
        "coin": Stamp.COIN in stamps,
        "padded": any(die.top.score.padding for die in dice),
        "won": standing > 0,
        "again": standing == 0,
    }
    return (topic for topic, true in facts.items() if true)


def remark_on(view: View, hand: Hand, main: MainPress) -> Remark:
    """The same dice on the same day get the same remark, so that it draws on no stream of the voyage."""
    pick = zlib.crc32(bytes(die.face for die in hand.dice), view.position.elapsed)
    crew = [view.level.recruits[member.recruit] for member in view.ship.crew.values()]
    topics = list(_topics(hand, main))[:2]
    mood, lines = _LINES[topics[pick // 7 % len(topics)]]
    line = tr(lines[pick // 31 % len(lines)]) if pick // 997 % _SILENT_ONE_IN else ""
    return Remark(crew[pick % len(crew)].art, line, mood)
