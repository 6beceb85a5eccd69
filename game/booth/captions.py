"""What the attract loop says about the game that it is showing, in few enough words to read in passing."""

from game.voyage.commands import (
    AddPirateDice,
    Attack,
    Burn,
    Buy,
    Command,
    Escalate,
    Fly,
    Lend,
    PlayTrick,
    Purchase,
    Sell,
    Sign,
)
from game.voyage.state.phases import (
    Briefing,
    Checking,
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
    Lend: "Risk your cargo for more dice",
    AddPirateDice: "Spend a pirate die",
    Burn: "Burn cargo for one more die",
    PlayTrick: "Bad roll? Play a trick",
    Escalate: "Losing? Escalate!",
    Attack: "Hit them where it hurts",
}
_PHASES: dict[type, str] = {
    Briefing: "A pirate lord bars the way",
    Docked: "Trade from port to port",
    Promotion: "Earn a name. Pick a perk",
    Encountering: "Talk your way out of trouble",
    Checking: "Trust your crew",
    Haggling: "Haggle with dice",
    Fighting: "Pirates! Your crew fights",
    Showdown: "Beat the pirate lord",
}


def caption(view: View, coming: Command | None) -> str:
    phase = view.phase
    if isinstance(phase, Ended):
        return "Can you beat that?" if won(view) else "You can do better than that"
    return _COMMANDS.get(type(coming), _PHASES[type(phase)])
