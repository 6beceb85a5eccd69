"""What the attract loop says about the game that it is showing, in few enough words to read in passing."""

from game.engagement.hand.sockets import Kind
from game.voyage import engine
from game.voyage.commands import (
    AddPirateDice,
    Attack,
    Burn,
    Buy,
    Command,
    Escalate,
    Fly,
    HoldBack,
    PayOff,
    Place,
    Purchase,
    Scrap,
    Sell,
    Sign,
)
from game.voyage.state.phases import (
    Briefing,
    Checking,
    Choosing,
    Crossroads,
    Docked,
    Encountering,
    Ended,
    Fighting,
    Haggling,
    Promotion,
    Showdown,
)
from game.voyage.summary import won
from game.voyage.view import View

_COMMANDS: dict[type, str] = {
    Buy: "Buy cheap. Cargo is dice",
    Sell: "Sell dear",
    Sign: "Sign a contract",
    Purchase: "Spend the profit on your crew",
    Fly: "Pick your route",
    HoldBack: "Too precious? Hold it back",
    PayOff: "Outgunned? Pay them off",
    Scrap: "Make room in the rack",
    AddPirateDice: "Spend a pirate die",
    Burn: "Burn cargo for more dice",
    Escalate: "Losing? Escalate!",
    Attack: "Hit them where it hurts",
}
_SOCKETS = {
    Kind.FITTING: "Bad die? Drop it in your rack",
    Kind.LOAN: "Bad die? Change it",
    Kind.MIRROR: "Mirrors copy a die",
    Kind.PRIZE: "Spare dice win prizes",
    Kind.WEAPON: "Spend a die. Wreck their gun",
}
_PHASES: dict[type, str] = {
    Briefing: "A pirate lord bars the way",
    Docked: "Trade from port to port",
    Promotion: "Earn a name. Pick a perk",
    Encountering: "Talk your way out of trouble",
    Choosing: "Choose. It may be remembered",
    Crossroads: "Pick your next sector",
    Checking: "Trust your crew",
    Haggling: "Haggle with dice",
    Fighting: "Pirates! Your crew fights",
    Showdown: "Beat the pirate lord",
}


def caption(view: View, coming: Command | None) -> str:
    phase = view.phase
    if isinstance(phase, Ended):
        return "Can you beat that?" if won(view) else "You can do better than that"
    if isinstance(coming, Place) and (hand := engine.hand(view)):
        return _SOCKETS[hand.socket(coming.socket).kind]
    return _COMMANDS.get(type(coming), _PHASES[type(phase)])
