import errno
import json
import os
import re
import subprocess
import sys

import pytest
from pypdf import PdfReader

from boardgames.cli.main import main
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import code_difficulty
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_to_json
from tests.engine.typed import INPUTS
from tests.views.paper import pdf

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "기록지.pdf"


def written(out, *options):
    assert main(["sheet", str(out), *map(str, options)]) == 0
    return PdfReader(out).pages


def refusal(capsys, *words):
    assert main(["sheet", *map(str, words)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_it_needs_no_display(out):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "boardgames", "sheet", str(out)]
    done = subprocess.run(command, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    (page,) = PdfReader(out).pages
    assert "Orbit" in pdf.text_of(page)


def test_it_offers_the_choices_of_the_dialog(out):
    options = "--paper letter --language ko --per-page 2 --copies 2 --ink-saving --rules --dice-faces"
    pages = written(out, *options.split(), "--code", "1k7mq2xd")
    assert [pdf.size_of(page) for page in pages] == [(279, 216)] * 2 + [(216, 279)] * 2
    assert pdf.text_of(pages[0]).count("플렉트릭스") == pdf.text_of(pages[0]).count("1K7M-Q2XD") == 2
    assert all(len({c[1:3], c[3:5], c[5:]}) == 1 for _, c, _ in pdf.paths_of(pages[0]) if c)


def test_it_prints_sheet_files_games_and_score_pads(out, tmp_path):
    file = tmp_path / "mine.json"
    file.write_text(json.dumps({**sheet_to_json(orbit()), "name": "Kitchen"}))
    assert "Kitchen" in pdf.text_of(written(out, "--sheet", file)[0])
    assert "Total218" in pdf.text_of(written(out, "--game", pdf.EXAMPLES / "pletrix-05.boardgame")[0])
    assert "Scorepad" in pdf.text_of(written(out, "--score-pad")[0])


def test_bad_input_is_named_and_the_old_pdf_stays(out, tmp_path, capsys):
    out.write_bytes(b"old")
    wrong = sheet_to_json(orbit())
    wrong["panels"]["B"]["start"] = ["d1"]
    file = tmp_path / "wrong.json"
    file.write_text(json.dumps(wrong))
    assert "Panel B: The cell “d1” is outside" in refusal(capsys, out, "--sheet", file)
    assert "doesn't exist" in refusal(capsys, out, "--sheet", tmp_path / "none.json")
    assert "isn't a saved game" in refusal(capsys, out, "--game", file)
    assert "eight letters" in refusal(capsys, out, "--code", "")
    assert "Pletrix only" in refusal(capsys, out, "--score-pad", "--rules")
    assert "isn't a name for a PDF" in refusal(capsys, file)
    assert (out.read_bytes(), json.loads(file.read_text())) == (b"old", wrong)


def test_a_place_that_cannot_be_written_is_named(out, capsys):
    assert "can't be found" in refusal(capsys, out.parent / "missing" / "a.pdf")
    assert "wasn't written" in refusal(capsys, out.parent)
    assert list(out.parent.iterdir()) == []


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "disk is full"), (errno.EACCES, "read-only")])
def test_a_failed_write_leaves_the_good_pdf(out, capsys, monkeypatch, number, words):
    def fail(_):
        raise OSError(number, os.strerror(number))

    out.write_bytes(b"good")
    monkeypatch.setattr(os, "fsync", fail)
    assert words in refusal(capsys, out)
    assert [path.read_bytes() for path in out.parent.iterdir()] == [b"good"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights there")
def test_a_link_is_followed(out):
    real = out.with_name("real.pdf")
    out.symlink_to(real)
    written(out)
    assert out.is_symlink() and real.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "options", ["--copies 0", "--copies 51", "--copies x", "--paper a3", "--score-pad --code new"]
)
def test_bad_usage_exits_with_2(out, options):
    with pytest.raises(SystemExit) as stop:
        main(["sheet", str(out), *options.split()])
    assert stop.value.code == 2
    assert not out.exists()


def test_a_shipped_sheet_is_printed_by_name_unless_a_file_has_that_name(out, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert "MoonBase" in pdf.text_of(written(out, "--sheet", "moon-base")[0])
    assert "달기지" in pdf.text_of(written(out, "--sheet", "Moon Base", "--language", "ko")[0])
    assert "These ship: orbit, little-rocket" in refusal(capsys, out, "--sheet", "moon")
    (tmp_path / "moon-base").write_text(json.dumps({**sheet_to_json(orbit()), "name": "Kitchen"}))
    assert "Kitchen" in pdf.text_of(written(out, "--sheet", "moon-base")[0])


def test_a_fresh_sheet_is_made_to_a_difficulty(out):
    (code,) = re.findall(r"2\w{3}-\w{4}", pdf.text_of(written(out, "--code", "Hard")[0]))
    assert code_difficulty(code) == Difficulty.HARD


def test_warnings_go_to_standard_error_and_the_sheet_is_still_written(out, capsys):
    assert len(written(out, "--sheet", INPUTS / "misspelt-key.json")) == 1
    assert (
        capsys.readouterr().err
        == "boardgames: Warning: Panel A: The key “bonuses” is ignored. Did you mean “bonus”?\n"
    )


def test_it_writes_a_strategy_card(out, capsys):
    (page,) = written(out, "--strategy", "Pletrix")
    assert "Leavenoholes" in pdf.text_of(page)
    assert "Pletrix only" in refusal(capsys, out, "--strategy", "lost-cities", "--rules")
