import csv
import io
import shutil
from contextlib import closing
from datetime import timedelta

import pygame
import pytest
import segno

from game.booth.books import BoothFiles
from game.booth.config import ConfigError, read_setup
from game.booth.figures import DUEL, Figures, Run, summarise
from game.booth.initials import Refusals
from game.booth.qr import draw_code
from game.booth.scores import Leaderboard, Score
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
    setup = read_setup(tmp_path / "absent", Library(None))
    assert (setup.config.idle_seconds, setup.config.link, setup.level.id) == (90, None, "short")


def test_a_file_from_notepad_is_read(tmp_path):
    text = '\ufeffIdle_Seconds = 45\r\nLEVEL = "Core"\r\nmessage = "Stall 12, café end"\r\n'
    setup = setup_from(tmp_path, text, "Booth.TOML")
    assert (setup.config.idle_seconds, setup.message, setup.level.id) == (45, "Stall 12, café end", "core")


def test_a_level_may_be_a_folder_beside_the_file(tmp_path):
    shutil.copytree(LEVELS / "example", tmp_path / "ours")
    assert setup_from(tmp_path, 'level = "ours"').level.folder == tmp_path / "ours"


@pytest.mark.parametrize(("message", "told"), [("Stand 12, Café Ярмарка", False), ("Stand 12 🎲", True)])
def test_a_message_that_would_show_a_box_is_told_of(tmp_path, capsys, monkeypatch, message, told):
    (tmp_path / "booth.toml").write_text(f'message = "{message}"', "utf-8")
    monkeypatch.setattr("game.loop.run", lambda *_, **__: None)
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "0")  # The booth sets it, and this puts it back.
    assert main(["--booth", "--data-dir", str(tmp_path)]) == 0
    assert ("U+1F3B2" in capsys.readouterr().err) is told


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
        *(
            ("booth.toml", f"pin = {pin}", "4 to 8 digits")
            for pin in ("12", '"abcd"', "0x1234", "12.34", '""')
        ),
        ("booth.toml", 'refused_initials = "ABC"', "square brackets"),
        ("booth.toml", 'refused_initials = ["ABC", "ABCD"]', r"initials\[2\]: should be one to three"),
        ("booth.toml", 'csv_separator = "tab"', "German spreadsheet"),
        ("booth.toml", 'logo = "stall.png"', "no picture 'stall.png'"),
        ("booth.toml", 'logo = "booth.toml"', ".png or .svg"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, text, cause):
    with pytest.raises(ConfigError, match=cause):
        setup_from(tmp_path, text, name)


@pytest.mark.parametrize(
    ("text", "pin"),
    [("pin = 1234", "1234"), ("\ufeffPIN=0042 # ours\r\n", "0042"), ('pin = " 00000000"', "00000000")],
)
def test_a_pin_is_read_as_it_was_written(tmp_path, text, pin):
    assert setup_from(tmp_path, text).config.pin == pin


def test_the_logo_is_found_in_any_letter_case(tmp_path):
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "Stall.PNG")
    assert setup_from(tmp_path, 'logo = "stall.png"').logo.name == "Stall.PNG"


def test_rude_initials_are_refused_however_they_are_dressed_up():
    refused = Refusals()
    rude = "ASS|fuk|A55|T1T|ÄSS|ХУЙ| |SS|ss |S S|S.S|-SS|ß|ẞ|55|SSS|SS1|88|8 8|X88|Ah|ＫＺ|H-J|NS.|$A"
    assert [initials for initials in rude.split("|") if not refused.objection(initials)] == []
    assert [name for name in ("AMY", "SAM", "BB", "S", "ÖZ", "JSS", "007") if refused.objection(name)] == []


def test_the_exhibitors_own_initials_are_refused_too(tmp_path):
    refused = setup_from(tmp_path, 'refused_initials = [" b.o.b ", 69]').refused
    assert [name in refused for name in ("BOB", "B0B", "6 9", "SS", "ROB")] == [True] * 4 + [False]


def test_a_spreadsheet_in_the_other_style_is_converted(tmp_path):
    sheet = tmp_path / "booth/figures.csv"
    with closing(BoothFiles(tmp_path)) as books:
        books.record(run(level='Kurz; "süß"'))
    with closing(BoothFiles(tmp_path, ";")) as books:
        books.record(run(level="=1;2"))
        assert books.notices() == []
    lines = list(csv.DictReader(io.StringIO(sheet.read_text("utf-8-sig")), delimiter=";"))
    assert [(line["level"], line["score"]) for line in lines] == [('Kurz; "süß"', "10"), ("'=1;2", "10")]
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbf")
    edited = sheet.read_bytes() + b"our own note"
    sheet.write_bytes(edited)
    with closing(BoothFiles(tmp_path)):
        assert (tmp_path / "booth/figures.earlier-1.csv").read_bytes() == edited
        assert len(list(csv.DictReader(io.StringIO(sheet.read_text("utf-8-sig"))))) == 2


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
