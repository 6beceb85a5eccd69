"""The `main-button` bot: on every screen it presses the brass button, and nothing else."""

from game.bots.bot import first_allowed, main_button
from game.voyage import engine
from game.voyage.commands import Accept, Attack, Challenge, Command, GoRound, PayToll, Proceed, Throw
from game.voyage.main_button import best_attack, best_fuel, free_prize, main_press
from game.voyage.state.phases import Docked
from game.voyage.view import View


class MainButton:
    def __init__(self, seed: int) -> None:
        self._rest_of_press: list[Command] = []

    def choose(self, view: View) -> Command:
        if isinstance(view.phase, Docked):
            return self._in_port(view)
        if hand := engine.hand(view):
            return main_button(hand)
        if press := free_prize(view) or best_fuel(view):
            return press
        legal = engine.legal(view)
        # Where the brass button is dimmed, going round is the only other way on.
        if quiet := next((way for way in (Throw(), Accept(), Proceed(), GoRound()) if way in legal), None):
            return quiet
        return best_attack(view) if any(isinstance(command, Attack) for command in legal) else legal[0]

    def _in_port(self, view: View) -> Command:
        if not first_allowed(view, self._rest_of_press[:1]):
            self._rest_of_press = list(main_press(view).commands)
        command = self._rest_of_press.pop(0)
        # The port's button opens the gate's screen, whose own pays the toll if it can.
        return (command == Challenge() and first_allowed(view, [PayToll()])) or command
