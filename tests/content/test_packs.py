import json
import random
import re
import unicodedata

import pytest

from game.content.faults import PackError
from game.content.library import Library, shipped
from game.content.schema import write_schemas
from game.paths import LEVELS
from game.voyage.start import new_voyage
from game.voyage.state.phases import Encountering, Ended
from tests.content.packs import MINIMAL, edit, example, load, tutorial, wander, write


def voyage_of(level, seed):
    captain = level.roster[seed % len(level.roster)].id
    return list(wander(level, new_voyage(level, seed, captain), seed))


def first_encounter(states):
    return next(s.position.phase.encounter for s in states if isinstance(s.position.phase, Encountering))


def rename(folder, level_id, extends="short"):
    edit(folder / "pack.toml", 'id = "example"', f'id = "{level_id}"')
    edit(folder / "pack.toml", '"short"', f'"{extends}"')


@pytest.mark.parametrize("seed", range(5))
def test_the_least_pack_plays_to_an_end(tmp_path, seed):
    assert isinstance(voyage_of(load(write(tmp_path, MINIMAL)), seed)[-1].position.phase, Ended)


@pytest.mark.parametrize("seed", range(5))
def test_the_example_opens_with_its_own_encounter(seed):
    states = voyage_of(shipped("example"), seed)
    assert first_encounter(states) == "example:swarm"
    assert states[-1].position.met.count("encounter/example:swarm") == 1


def test_the_tutorials_pack_shows_its_encounter_first(tmp_path):
    level = load(tutorial(tmp_path))
    assert first_encounter(voyage_of(level, 1)) == "mine:lost_cow"


def test_notepad_files_load_as_the_same_pack(tmp_path):
    folder = example(tmp_path / "мои уровни")
    for path in folder.glob("*.toml"):
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    level = load(folder)
    assert level.encounters == shipped("example").encounters
    assert level.digests == shipped("example").digests


def test_letter_case_accents_and_cyrillic_work(tmp_path):
    folder = example(tmp_path / "pack")
    edit(
        folder / "things.toml", '[[good]]\nid = "honey"\nname = "Honey"', '[[Good]]\nID = "Мёд"\nName = "Мёд"'
    )
    edit(folder / "things.toml", "art/honey.svg", "Art\\\\HONEY.svg")
    edit(folder / "things.toml", '"tech"', '"Tech"')
    edit(folder / "map.toml", '"Honeycomb"', unicodedata.normalize("NFD", '"Crème Brûlée"'))
    for path in folder.glob("*.toml"):
        path.write_text(
            path.read_text("utf-8").replace('"honey"', unicodedata.normalize("NFD", '"МЁД"')), "utf-8"
        )
    (folder / "pack.toml").rename(folder / "Pack.TOML")
    level = load(folder)
    port = level.ports["example:honeycomb"]
    assert (port.name, level.goods[port.makes[0]].name) == ("Crème Brûlée", "Мёд")


def test_pasted_no_break_spaces_become_plain_ones(tmp_path):
    folder = example(tmp_path / "pack")
    edit(folder / "encounters.toml", "Bees in the Airlock", "Bees\xa0in \xa0the\xa0Airlock")
    assert load(folder).encounters["example:swarm"].title == "Bees in the Airlock"


def test_a_tag_may_come_from_a_perk_alone(tmp_path):
    folder = example(tmp_path / "pack")
    edit(folder / "things.toml", "effects = [", 'effects = [{ kind = "lend", tags.veiled = "Peer out" }, ')
    edit(folder / "encounters.toml", '["heft"]', '["veiled"]')
    assert load(folder).encounters["example:royal_thanks"].force.tags == ("veiled",)


def test_the_library_lists_good_packs_and_keeps_broken_ones_apart(tmp_path):
    rename(example(tmp_path / "a"), "sequel", extends="bees")
    rename(example(tmp_path / "b"), "bees")
    rename(example(tmp_path / "c"), "BEES")
    rename(example(tmp_path / "d"), "hen", extends="egg")
    rename(example(tmp_path / "e"), "egg", extends="hen")
    (tmp_path / "f").mkdir()
    library = Library(tmp_path)
    assert [level.id for level in library.levels()] == ["core", "short", "sequel", "bees"]
    broken = {folder.name: str(error) for folder, error in library.broken()}
    assert list(broken) == ["c", "d", "e", "f"]
    assert "already the id" in broken["c"]
    assert "circle" in broken["d"]
    with pytest.raises(PackError):
        library.find("hen")
    with pytest.raises(LookupError, match="did you mean 'bees'"):
        library.find("beez")


def test_a_pack_opened_by_name_or_path_joins_the_list_once(tmp_path):
    library = Library(tmp_path / "absent")
    assert library.open("Short") is library.open(str(LEVELS / "short"))
    library.open("example")
    assert library.open(str(write(tmp_path, MINIMAL) / "pack.toml")) is library.open(str(tmp_path))
    assert [level.id for level in library.levels()] == ["core", "short", "example", "tiny"]
    for wrong in ("no/such/folder", "x" * 5000, str(tmp_path / "rest.toml")):
        with pytest.raises(LookupError):
            library.open(wrong)


def test_lines_may_end_in_a_bare_cr(tmp_path):
    path = example(tmp_path / "pack") / "pack.toml"
    path.write_text(path.read_text("utf-8"), "utf-8", newline="\r")
    assert load(path).manifest.ending.triumph.text == shipped("example").manifest.ending.triumph.text


def test_the_schemas_describe_both_kinds_of_file(tmp_path):
    pack, content = (json.loads(path.read_text("utf-8")) for path in write_schemas(tmp_path / "new"))
    assert pack["required"] == ["id", "name", "text"]
    new, change = content["properties"]["good"]["items"]["anyOf"]
    assert new == {"$ref": "#/$defs/Good"}
    assert change["required"] == ["changes"] and "price" in change["properties"]
    assert content["$defs"]["Good"]["properties"]["name"]["maxLength"] == 12


def mutated(text, chance):
    lines = text.split("\n")
    place = chance.randrange(len(lines))
    numbers = ("0", "1", "2", "3", "6", "12", "20", "100", "999", "-1", "-3")
    others = ("true", '""', "[]", "{}", "[[]]", "[{}]", "1.5", "nan", "1979-05-27", '"tea"', "{ a = 1 }")
    lines[place] = chance.choice(
        (
            "",
            chance.choice(lines),
            re.sub(r"= .*", f"= {chance.choice(others)}", lines[place]),
            re.sub(r'"[^"]*"', chance.choice(others), lines[place], count=1),
            *[re.sub(r"(?<= )-?\d+", lambda _: chance.choice(numbers), lines[place])] * 3,
        )
    )
    return "\n".join(lines)


@pytest.mark.parametrize("rounds", [60, pytest.param(1000, marks=pytest.mark.slow)])
def test_a_mutated_pack_is_refused_or_plays(tmp_path, rounds):
    folders = example(tmp_path / "example"), write(tmp_path / "tiny", MINIMAL)
    played = 0
    for seed in range(rounds):
        chance, folder = random.Random(seed), folders[seed % 2]
        path = chance.choice(sorted(folder.glob("*.toml")))
        before = path.read_text("utf-8")
        path.write_text(mutated(before, chance), "utf-8")
        try:
            level = load(folder)
        except PackError:
            path.write_text(before, "utf-8")
        else:
            assert isinstance(voyage_of(level, seed)[-1].position.phase, Ended)
            played += 1
    assert 0 < played < rounds
