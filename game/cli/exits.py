"""How the program ends when it cannot do what was asked."""

FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class StopError(Exception):
    """Ends the program with a message for whoever ran it."""

    def __init__(self, message: object, status: int = MISUSED) -> None:
        super().__init__(str(message))
        self.status = status
