"""Packs to break, and random play to try them with."""

import random
import re
import shutil
from pathlib import Path

import pytest

from game.content.faults import PackError
from game.content.library import Library
from game.paths import LEVELS
from game.voyage.engine import apply, legal
from game.voyage.view import View

# The least that stands without `extends`.
MINIMAL = {
    "pack.toml": """
id = "tiny"
name = "Tiny"
text = "As little as will fly."
sectors = ["here"]
crew = { pilot = "pilot", trader = "trader", tech = "tech", mercenary = "mercenary" }
""",
    "crew.toml": "".join(
        f'[[recruit]]\nid = "{job}"\nname = "A"\ntext = "A"\nart = "icons/d6"\nprofile = "{job}"\ndice = 1\n'
        for job in ("pilot", "trader", "tech", "mercenary")
    ),
    "ports.toml": "".join(
        f'[[port]]\nid = "{name}"\nname = "A"\ntext = "A"\nmotto = "A"\nart = "icons/d6"\n'
        f'colour = "#ffffff"\ngate = {gate}\n'
        for name, gate in (("a", "false"), ("b", "false"), ("c", "true"))
    ),
    "rest.toml": """
[[good]]
id = "salt"
name = "Salt"
art = "icons/d6"
colour = "#ffffff"
price = 3
tags.dry = "A"
burns_for = "tech"
burn_line = "A"
[[hazard]]
id = "fog"
name = "Fog"
art = "icons/d6"
[[difficulty]]
id = "only"
name = "A"
text = "A"
[[perk]]
id = "again"
name = "A"
text = "A"
art = "icons/d6"
effects = [{ kind = "trick", move = "reroll" }]
[[captain]]
id = "me"
name = "A"
text = "A"
art = "icons/d6"
stats = { charm = 2, force = 2, wit = 2 }
trick = "again"
crew = { pilot = 1, trader = 1, tech = 1, mercenary = 1 }
coins = 30
[[sector]]
id = "here"
name = "A"
text = "A"
sky = ["#000000", "#ffffff"]
ports = [3, 12]
hazards = { fog = 1 }
[[lord]]
id = "boss"
name = "A"
art = "icons/d6"
ship = "icons/d6"
dice = { pilot = 1, trader = 1, tech = 1, mercenary = 1 }
hail = "A"
gloat = "A"
sulk = "A"
signature = "A"
[lord.parley]
title = "A"
text = "A"
needs = 1
allows = 1
lost = "A"
charm = { line = "A", tags = [], won = "A" }
force = { line = "A", tags = [], won = "A" }
wit = { line = "A", tags = [], won = "A" }
""",
}


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def example(folder):
    return shutil.copytree(LEVELS / "example", folder)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def load(folder):
    return Library(None).open(folder)


def faults(folder):
    with pytest.raises(PackError) as caught:
        load(folder)
    return [str(fault) for fault in caught.value.faults]


def wander(level, voyage, seed, steps=5000):
    """Each state that random legal commands lead to, until the voyage ends."""
    chance, view = random.Random(seed), View(level, voyage.position)
    for _ in range(steps):
        commands = legal(view)
        if not commands:
            return
        kind = chance.choice(list(dict.fromkeys(map(type, commands))))
        command = chance.choice([command for command in commands if type(command) is kind])
        voyage, view, _ = apply(level, voyage, command)
        yield voyage


def tutorial(folder):
    """Each snippet of the tutorial, in the file that the sentence before it names."""
    guide = (Path(__file__).parents[2] / "docs" / "levels.md").read_text("utf-8")
    files = {}
    for name, snippet in re.findall(r"`mine/(\w+\.toml)`:\n\n```toml\n(.*?)```", guide, re.DOTALL):
        files[name] = files.get(name, "") + snippet
    assert guide.count("```toml") == len(files) + 1  # The manifest is written in two parts.
    return write(folder, files)
