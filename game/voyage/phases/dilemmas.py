"""An encounter that is a plain choice, with no dice."""

from game.content.happenings import Dilemma, Option
from game.text.message import Message, message, named
from game.vocabulary.outcome import Outcome
from game.voyage.commands import Choose, Command, Proceed
from game.voyage.economy.outcomes import apply_outcome, priced
from game.voyage.state.phases import Choosing, Flying
from game.voyage.turn import Turn
from game.voyage.view import View


def dilemma_of(view: View) -> Dilemma:
    return view.level.dilemmas[view.during(Choosing).dilemma]


def outcome(view: View, option: Option) -> Outcome:
    return priced(view, option.outcome)


def refusal(view: View, option: Option) -> Message | None:
    """What is given up must be there to give. The last option is always open."""
    cost = option.outcome
    if option is dilemma_of(view).options[-1]:
        return None
    if option.carrying and option.carrying not in view.cargo:
        return message("refused.crates", n=1, good=named("good", option.carrying))
    if -cost.crates > (view.cargo[cost.good] if cost.good else len(view.ship.hold)):
        return (
            message("refused.crates", n=-cost.crates, good=named("good", cost.good))
            if cost.good
            else message("refused.any_crates", n=-cost.crates)
        )
    if (price := -view.scaled(cost.coins)) > view.ship.coins:
        return message("refused.coins", n=price, coins=view.ship.coins)
    return (
        message("refused.pirate_dice", n=-cost.pirate_dice)
        if -cost.pirate_dice > view.ship.pirate_dice
        else None
    )


def legal(view: View) -> list[Command]:
    if view.during(Choosing).chosen is not None:
        return [Proceed()]
    options = dilemma_of(view).options
    return [Choose(number) for number, option in enumerate(options) if refusal(view, option) is None]


def perform(turn: Turn, command: Command) -> None:
    if isinstance(command, Choose):
        option = dilemma_of(turn.view).options[command.option]
        apply_outcome(turn, message("cause.choice"), outcome(turn.view, option))
        turn.update_phase(chosen=command.option, notes=turn.take_notes())
    else:
        turn.update(phase=Flying())
