"""A contract's terms and an opponent's temper, in words."""

from game.content.cast import Temper
from game.content.level import Level
from game.engagement.temper import habits
from game.text.sentences import say
from game.voyage.economy import contracts
from game.voyage.state.ship import Contract


def describe_terms(contract: Contract, level: Level) -> str:
    return say(contracts.terms(contract), level)


def describe_temper(temper: Temper, level: Level) -> list[str]:
    return [say(habit, level) for habit in habits(temper)]
