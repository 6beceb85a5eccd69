"""What `check` says of flags, lanes, dilemmas, forks and notoriety."""

import pytest

from game.content.warnings import PackContents
from tests.content.packs import MINIMAL, edit, faults, load, write

SECTOR = (
    '[[sector]]\nid = "there"\nname = "A"\ntext = "A"\nsky = ["#000000", "#ffffff"]\nhazards = { fog = 1 }\n'
)
FORK = 'forks = { here = "there" }'
PLACED = """[sector.map]
start = "a"
gate = "c"
places = [{ port = "a", x = 0, y = 0 }, { port = "b", x = 50, y = 0 }, { port = "c", x = 99, y = 0 }]
lanes = [{ between = ["a", "b"], hazards = ["fog"] }, { between = ["b", "c"], hazards = ["fog"] }]
"""


def dilemma(keys="", last=""):
    options = f'{{ line = "A", result = "A", outcome.flag = "kind" }}, {{ line = "A", result = "A"{last} }}'
    return (
        f'[[dilemma]]\nid = "ask"\ntitle = "A"\ntext = "A"\nart = "icons/d6"\noptions = [{options}]\n{keys}\n'
    )


def modifier(keys):
    return f'[[modifier]]\nid = "rule"\nname = "A"\ntext = "A"\nart = "icons/d6"\n{keys}\n'


def pack(folder, tables, manifest=""):
    return write(folder, MINIMAL | {"more.toml": tables, "pack.toml": MINIMAL["pack.toml"] + manifest})


def warnings(folder):
    return [str(warning) for warning in PackContents(load(folder)).warnings()]


@pytest.mark.parametrize(
    ("tables", "manifest", "said"),
    [
        (dilemma('after = ["knid"]'), "", "after[1]: nothing sets the flag 'knid'; did you mean 'kind'?"),
        (dilemma('unless = ["cruel"]'), "", "unless[1]: nothing sets the flag 'cruel'"),
        (dilemma('after = ["kind"]\nunless = ["Kind"]'), "", "could never happen"),
        (dilemma('lane = ["a", "a"]'), "", "has a lane between 'a' and 'a'"),
        (dilemma('sector = "there"\nlane = ["a", "c"]') + SECTOR + PLACED, "", "between 'a' and 'c'"),
        (dilemma("sequel = true"), "", "use `after` and a flag"),
        (dilemma(last=', carrying = "salt"'), "", "the last option is always open"),
        ("", 'forks = { here = "here" }', "needs another sector"),
        (modifier('lords = [{ kind = "keen", source = "crew" }]'), 'notoriety = ["rule"]', "a die's faces"),
        (modifier('pirates = [{ kind = "jam" }]'), 'notoriety = ["rule"]', "a die's faces"),
        (modifier('twist = { kind = "steep" }'), 'notoriety = ["rule"]', "a die's faces"),
        (modifier('pirates = [{ kind = "extra", of = "hold" }]'), "", "pirates[1]: can do nothing"),
    ],
)
def test_a_fault_is_named(tmp_path, tables, manifest, said):
    (fault,) = faults(pack(tmp_path, tables, manifest))
    assert said in fault


def test_an_oddity_may_change_faces_and_a_fork_counts_as_flown(tmp_path):
    tables = modifier('twist = { kind = "steep" }') + dilemma('sector = "there"\nlane = ["b", "a"]')
    folder = pack(tmp_path, tables + SECTOR + PLACED, f'{FORK}\ndaily = ["rule"]')
    assert warnings(folder) == []
    edit(folder / "pack.toml", f'{FORK}\ndaily = ["rule"]', "")
    said = " ".join(warnings(folder))
    assert all(part in said for part in ("`sectors` or `forks`", "'there', is not on", "a sector's `rule`"))


def test_a_lord_is_unused_when_every_sector_has_its_own(tmp_path):
    rest = MINIMAL["rest.toml"]
    local = rest[rest.index("[[lord]]") :].replace('id = "boss"', 'id = "local"\nsector = "here"')
    (warning,) = warnings(pack(tmp_path, local))
    assert "lord 'boss'" in warning
