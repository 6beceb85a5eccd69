from string import Formatter

import pytest

from game.content.library import shipped
from game.text.message import keyword, literal, message, named
from game.text.sentences import can_say, say
from game.text.templates import TEMPLATES


def blanks_in(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


@pytest.mark.parametrize("message_id", TEMPLATES)
def test_every_template_can_be_said_and_needs_each_of_its_arguments(message_id):
    wording = TEMPLATES[message_id]
    forms = [wording] * 2 if isinstance(wording, str) else wording
    blanks = blanks_in(forms[0])
    assert blanks == blanks_in(forms[1])
    for n, form in enumerate(forms, 1):
        args = {name: n if name == "n" else f"<{name}>" for name in blanks}
        assert say(message(message_id, **args)) == form.format(**args)
    for missing in blanks:
        assert not can_say(message(message_id, **dict.fromkeys(blanks - {missing}, 2)))


def test_messages_nest_and_take_their_names_from_the_level():
    level = shipped("core")
    good = next(iter(level.goods.values()))
    crates = message("crates.gained_of", n=2, good=named("good", good.id))
    injury = message("injury.taken", profile=keyword("pilot"))
    assert say((crates, injury), level) == f"+2 crates of {good.name}, Pilot injured"


def test_literal_words_stay_as_they_are():
    assert say(message("cause.lent", good=literal("{n} 100%"))) == "{n} 100% at stake"


def test_an_unknown_message_cannot_be_said():
    assert not can_say(message("no.such"))
