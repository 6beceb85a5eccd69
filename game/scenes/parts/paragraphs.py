"""Story text that is longer than a line or two, for which a screen's picture makes way."""

from game.text.prose import original

_LONGEST_BLURB = 120


def is_paragraph(*texts: str) -> bool:
    """Whether any is, as written, so that a screen keeps its shape from one language to the next."""
    return any(len(original(text)) > _LONGEST_BLURB for text in texts)
