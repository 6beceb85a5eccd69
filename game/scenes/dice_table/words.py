"""What the dice table says about the facts of an evening."""

from collections.abc import Iterable
from fractions import Fraction

from game.evening.facts import Answer, Casting, Fact, Pass, Rest, Rolled, Share
from game.evening.history import Change
from game.evening.limits import ACTION_EXTRA, MOST_PARTIES, Who
from game.text.catalogue import template, tr, tr_n
from game.text.terms import listed, term

_LONGEST_DENOMINATOR = 10**7
GRADES = {
    "easy": template("Easy"),
    "standard": template("Standard"),
    "difficult": template("Difficult"),
    "taxing": template("Taxing"),
    "impossible": template("Impossible"),
}
UNDO = {
    Change.SET_UP: template("Undo the change to the roll"),
    Change.THROW: template("Undo the throw"),
    Change.ANSWER: template("Undo the answer"),
    Change.RESTART: template("Undo starting again"),
    Change.SHEET: template("Undo the change to a character"),
    Change.ADD: template("Undo adding a character"),
    Change.DELETE: template("Bring back the deleted character"),
    Change.BREATHER: template("Undo the breather"),
    Change.NEXT_DAY: template("Undo the next day"),
    Change.NEW_EVENING: template("Bring back the last evening"),
}


def name(who: Who) -> str:
    if isinstance(who, str):
        return who
    if who < MOST_PARTIES:
        return tr("Side {letter}", letter="ABCD"[who])
    return tr("The captain") if who == ACTION_EXTRA else tr("The crew")


def faces(thrown: Iterable[int]) -> str:
    return listed(map(str, sorted(thrown, reverse=True)))


def exactly(chance: Fraction) -> str:
    """As a fraction, unless that would be too long to read."""
    if chance.denominator < _LONGEST_DENOMINATOR:
        return str(chance)
    return tr("about {percent}%", percent=f"{float(chance) * 100:.4f}")


def rulings() -> tuple[str, ...]:
    """A heading, and then a line for each."""
    return (
        tr("Our rulings for three or four"),
        tr("Damage: each loser takes the winner’s lead over it."),
        tr("Ties: a shared lead is a stalemate, and hurts nobody."),
        tr("Ten dice: each pool is capped against its largest rival."),
        tr("Escalating: each loser pays or leaves. The first knock-out ends it."),
    )


def headline(fact: Fact) -> str:
    match fact:
        case Rolled(outcome="won"):
            return tr("{name} succeeds", name=name(fact.who))
        case Rolled(outcome="lost"):
            return tr("{name} fails", name=name(fact.who))
        case Rolled():
            return tr("{name} must roll again", name=name(fact.who))
        case Pass():
            return _verdict(fact)
        case Answer(escalated=True):
            return tr("{name} escalates", name=name(fact.who))
        case Answer():
            return tr("{name} accepts defeat", name=name(fact.who))
        case Rest():
            return tr("A new day") if fact.overnight else tr("A breather")
        case Casting(joined=True):
            return tr("{name} joins the table", name=name(fact.who))
        case Casting():
            return tr("{name} leaves the table", name=name(fact.who))


def _verdict(played: Pass) -> str:
    who = name(played.shares[played.winner or 0].who)
    if played.winner is None:
        return tr("{name} fails the check", name=who) if played.needed else tr("Stalemate")
    return tr("{name} passes the check", name=who) if played.needed else tr("{name} wins", name=who)


def account(fact: Fact) -> str:
    """What came of it, in a few sentences."""
    match fact:
        case Rolled():
            return " ".join(_roll_account(fact))
        case Pass():
            return " ".join(_pass_account(fact))
        case Answer(escalated=True):
            return tr("That costs a pirate die.")
        case Rest() if fact.healed:
            return tr("Up to 2 health back in each profile: {names}.", names=listed(map(name, fact.healed)))
        case Rest():
            return tr("Nobody needed it.")
    return ""


def _roll_account(rolled: Rolled) -> list[str]:
    marks = tr(
        "Successes {successes} of {needed}, failures {failures} of {allowed}.",
        successes=rolled.successes,
        needed=rolled.needed,
        failures=rolled.failures,
        allowed=rolled.allowed,
    )
    criticals = tr_n("{n} critical failure.", "{n} critical failures.", rolled.criticals)
    return [marks, *[criticals] * bool(rolled.criticals), *[tr("Safe: it costs nothing.")] * rolled.safe]


def _pass_account(played: Pass) -> list[str]:
    if played.unrolled:
        return [tr("Nobody else could use {profile}, so nothing was rolled.", profile=term(played.profile))]
    said = [_wound(share) for share in played.shares if share.damage]
    if played.needed:
        scored = played.shares[0].successes
        return [tr("Successes {successes} of {needed}.", successes=scored, needed=played.needed), *said]
    scores = listed(str(share.successes) for share in played.shares if share.faces)
    return [tr("Successes: {scores}.", scores=scores), *(said or [tr("A shared lead hurts nobody.")])]


def _wound(share: Share) -> str:
    if share.knocked_out:
        return tr("{name} takes {damage} and is knocked out.", name=name(share.who), damage=share.damage)
    return tr("{name} takes {damage} damage.", name=name(share.who), damage=share.damage)


def pool_of(rolled: Rolled) -> str:
    parts = [
        tr("{stat} {dice}", stat=term(rolled.stat), dice=len(rolled.faces) - rolled.perks - rolled.cargo)
    ]
    parts += [tr("perks +{dice}", dice=rolled.perks)] * bool(rolled.perks)
    return listed(parts + [tr("cargo +{dice}", dice=rolled.cargo)] * bool(rolled.cargo))
