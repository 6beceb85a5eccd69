import csv
import io
import shutil
from datetime import timedelta

import pygame
import pytest
import segno

from game.booth.books import BoothFiles
from game.booth.config import ConfigError, read_setup
from game.booth.figures import DUEL, Figures, Run, summarise
from game.booth.qr import draw_code
from game.booth.scores import Leaderboard, Score, objection
from game.cli import main
from game.content.library import Library
from game.paths import LEVELS
from game.ui import Canvas
from game.ui.input.inputs import Inputs
from tests.booth.hall import NOON


def setup_from(folder, text, name="booth.toml"):
    (folder / name).write_bytes(text.encode())
    return read_setup(folder, Library(folder / "levels"))


def run(seconds=300, level="Short Run", finished=True, outcome="Triumph", started=NOON):
    return Run(started, seconds, level, "Quill", finished, outcome, 10)


def test_the_file_is_optional(tmp_path):
    config, level = read_setup(tmp_path / "absent", Library(None))
    assert (config.idle_seconds, config.link, level.id) == (90, None, "short")


def test_a_file_from_notepad_is_read(tmp_path):
    text = '\ufeffIdle_Seconds = 45\r\nLEVEL = "Core"\r\nmessage = "Stall 12, café end"\r\n'
    config, level = setup_from(tmp_path, text, "Booth.TOML")
    assert (config.idle_seconds, config.message, level.id) == (45, "Stall 12, café end", "core")


def test_a_level_may_be_a_folder_beside_the_file(tmp_path):
    shutil.copytree(LEVELS / "example", tmp_path / "ours")
    assert setup_from(tmp_path, 'level = "ours"').level.folder == tmp_path / "ours"


def test_every_mistake_is_named_at_launch(tmp_path, capsys):
    text = 'idle_seconds = 2\nlevel = "shrot"\nmesage = "Bye"\nlink = "example.org"\n'
    (tmp_path / "booth.toml").write_text(text)
    assert main(["--booth", "--data-dir", str(tmp_path)]) == 2
    told = capsys.readouterr().err
    for part in ("booth.toml", "at least 15", "did you mean 'short'", "did you mean 'message'", "https://"):
        assert part in told


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("booth.toml", "message = Bye", "line 1"),
        ("booth.toml", 'level = ""', "level: is empty"),
        ("booth.toml", "level = 3", "text in quotes"),
        ("booth.toml.txt", "", "rename it"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, text, cause):
    with pytest.raises(ConfigError, match=cause):
        setup_from(tmp_path, text, name)


@pytest.mark.parametrize("initials", ["ASS", "fuk", "A55", "T1T", "ÄSS", "ХУЙ", " "])
def test_rude_initials_are_refused(initials):
    assert objection(initials)
    assert objection("AMY") is None


def test_the_board_shows_one_day_and_keeps_the_earlier_of_a_tie():
    today = NOON.date()
    entries = ((today - timedelta(1), "OLD", 9), (today, "ONE", 5), (today, "TWO", 5), (today, "TOP", 7))
    board = Leaderboard(tuple(Score(*entry, "quill", True) for entry in entries))
    assert [score.initials for score in board.ranked(today)] == ["TOP", "ONE", "TWO"]


def test_the_figures_sum_up_the_day():
    left = run(finished=False, outcome="In port")
    runs = (run(200), run(300), run(900), left, left, run(level=DUEL), run(started=NOON - timedelta(1)))
    assert summarise(Figures(runs), NOON.date()) == (5, 3, 300, 1, [("In port", 2)])


def test_a_name_cannot_become_a_formula_in_the_csv(tmp_path):
    BoothFiles(tmp_path).record(run(level="=1+1"))
    text = (tmp_path / "booth/figures.csv").read_text("utf-8-sig")
    (line,) = csv.DictReader(io.StringIO(text))
    assert (line["level"], line["seconds"], line["finished"]) == ("'=1+1", "300", "yes")


def test_trouble_with_the_files_is_told_to_the_operator_and_loses_nothing(tmp_path):
    (tmp_path / "booth/figures.csv").mkdir(parents=True)
    (tmp_path / "booth/scores.json").write_text('{"version":1,"da')
    books = BoothFiles(tmp_path)
    books.record(run())
    damaged, unwritten = books.notices()
    assert "scores.damaged-1.json" in damaged
    assert "figures.csv could not be written" in unwritten
    assert BoothFiles(tmp_path).figures.runs == (run(),)


def test_the_code_on_screen_is_the_links_module_for_module():
    link, canvas = "https://example.org/stall?n=12", Canvas(pygame.Surface((1280, 720)), Inputs())
    draw_code(canvas, (0, 0, 280, 280), link)
    dark = pygame.mask.from_threshold(canvas.surface.subsurface(8, 8, 264, 264), (0, 0, 0), (99, 99, 99))
    first, *others = dark.get_bounding_rects()
    area, matrix = first.unionall(others), segno.make_qr(link, error="m").matrix
    step = area.w // len(matrix)
    shown = [
        [dark.get_at((x, y)) for x in range(area.x, area.right, step)]
        for y in range(area.y, area.bottom, step)
    ]
    assert shown == [list(line) for line in matrix]
