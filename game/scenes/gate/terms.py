"""What passing a gate by force brings, and what failing costs."""

from typing import NamedTuple

from game.text.catalogue import tr, tr_n
from game.text.sentences import say
from game.voyage.economy import market
from game.voyage.phases import arrival, showdowns
from game.voyage.view import View


class Term(NamedTuple):
    icon: str
    words: str
    tip: str


def race(view: View) -> Term:
    wins = view.sector.wins
    tip = tr("The showdown\nA parley settles who attacks first. You then take turns, and wounds stay.")
    if view.lord.second_form:
        words = tr_n("{n} knock-out, then a second form", "{n} knock-outs, then a second form", wins)
        return Term("swords", words, f"{tip}\n{tr('Keep some pirate dice and crates for the second form.')}")
    return Term("swords", tr_n("First to {n} knock-out", "First to {n} knock-outs", wins), tip)


def prize_words(view: View) -> str:
    prize = say(showdowns.prize(view).parts(), view.level)
    return tr("choice of relics, {prize}", prize=prize) if arrival.relics_to_win(view) else prize


def for_the_toll(view: View) -> str:
    if arrival.relics_to_win(view):
        return tr("Go through with no fight. The lord picks a relic for you.")
    return tr("Go through with no fight, and no prize.")


def victory(view: View) -> Term:
    tip = tr("Win, and the voyage is won.") if view.in_last_sector else tr("Win, and you pay no toll.")
    return Term("trophy", tr("Win: {prize}", prize=prize_words(view)), tip)


def _payable_ransom(view: View) -> int | None:
    ransom = showdowns.ransom(view)
    return ransom if ransom is not None and ransom <= view.ship.coins + market.hold_value(view) else None


def cost_of_defeat(view: View) -> str:
    ransom = _payable_ransom(view)
    return tr("The voyage") if ransom is None else tr_n("{n} coin", "{n} coins", ransom)


def defeat(view: View) -> Term:
    if _payable_ransom(view) is not None:
        tip = tr("Lose, and you pay twice the toll, selling cargo if need be.")
    elif showdowns.toll(view) is None:
        tip = tr("Lose, and the voyage is over: this lord takes no toll.")
    else:
        tip = tr("Lose, and the voyage is over: your coins and cargo cannot pay twice the toll.")
    return Term("skull", tr("Lose: {cost}", cost=cost_of_defeat(view)), tip)


def lateness(view: View) -> Term | None:
    if not view.late:
        return None
    words = tr_n("Late: +{n} die against you", "Late: +{n} dice against you", view.sector.late_dice)
    return Term("day", words, tr("You missed the deadline, so every station is stronger."))
