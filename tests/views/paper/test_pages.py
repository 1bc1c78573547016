import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QLocale, QPointF
from PySide6.QtGui import QColor, QPalette

from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.games.lost_cities.paper.score_pad import Pad
from boardgames.games.pletrix.engine.cells import cells_of
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.paper.subjects import BlankSheet
from boardgames.games.pletrix.views.sheet.shapes import bounds
from boardgames.games.pletrix.views.sheet.style import COLOUR, INK_SAVING
from boardgames.host.names import points
from boardgames.host.timeline import Timeline
from boardgames.language import current_language
from boardgames.views.paper.job import Job, local_paper
from tests.random_games import with_points
from tests.views.paper import pdf
from tests.views.paper.pdf import EXTRAS, as_it_stands

pytestmark = pytest.mark.usefixtures("qapp")


def printed_panel(paths, panel):
    """The panel's outline, its cell size, and the middle of each cell in and around it."""
    colour, box = COLOUR.panels[panel.index].deep, bounds(panel.cells)
    outline = max(
        (path for path, stroke, _ in paths if stroke == colour),
        key=lambda path: path.boundingRect().width() * path.boundingRect().height(),
    )
    area = outline.boundingRect()
    cell = area.width() / box.width()
    assert area.height() / box.height() == pytest.approx(cell, abs=0.01)
    middles = {
        (x, y): area.topLeft() + QPointF(x - box.left() + 0.5, y - box.top() + 0.5) * cell
        for x in range(-1, 15)
        for y in range(-1, 15)
    }
    return outline, cell, middles


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_orbit_fills_one_page_with_cells_for_a_pencil(paper, size, language):
    (page,) = pdf.pages_of(Job(BlankSheet(), paper, language))
    assert pdf.size_of(page) == size
    paths = pdf.paths_of(page)
    assert all(7.5 <= printed_panel(paths, panel)[1] < 10 for panel in orbit().panels)


@pytest.mark.parametrize("make", [orbit, lambda: generate_sheet("1K7M-Q2XD"), pdf.largest_sheet])
def test_each_panel_has_the_cells_and_signs_of_its_data(make):
    sheet = make()
    paths = pdf.paths_of(pdf.pages_of(Job(BlankSheet(sheet)))[0])
    areas = []
    for panel in sheet.panels:
        outline, _, middles = printed_panel(paths, panel)
        assert {cell for cell, at in middles.items() if outline.contains(at)} == set(cells_of(panel.cells))
        tinted = [path for path, _, fill in paths if fill == COLOUR.panels[panel.index].tint]
        hatched = [{cell for cell, at in middles.items() if path.contains(at)} for path in tinted]
        assert hatched == [set(cells_of(highlight.cells)) for highlight in panel.highlights]
        assert not any(outline.boundingRect().intersects(other) for other in areas)
        areas.append(outline.boundingRect())
        inked = [path.boundingRect().center() for path, stroke, _ in paths if stroke == COLOUR.ink]
        for cell in cells_of(panel.start | sum(cell for cell, _ in panel.bonuses)):
            reach = (middles[1, 0] - middles[0, 0]).x() / 2
            assert any((at - middles[cell]).manhattanLength() < reach for at in inked), (panel.letter, cell)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "en",
            ["Pletrix", "Orbit", "Name", "Date", "50, less 2 per empty cell", "Re-roll", "Errors", "Total"],
        ),
        ("ko", ["플렉트릭스", "궤도", "이름", "채운 칸마다 1점", "더블", "복사", "다시 굴리기", "오류"]),
    ],
)
def test_pages_are_vector_with_real_text_in_embedded_fonts(language, words):
    pages = pdf.pages_of(Job(BlankSheet(), language=language, extras=EXTRAS))
    assert len(pages) == 3
    assert [word for word in words if pdf.squeezed(word) not in pdf.text_of(pages[0])] == []
    for page in pages:
        assert not page["/Resources"].get("/XObject")
        assert bool(re.search("[가-힣]", pdf.text_of(page))) == (language == "ko")
        for font in page["/Resources"]["/Font"].values():
            descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
            assert "Pretendard" in descriptor["/FontName"]
            assert "/FontFile2" in descriptor
    assert current_language() == "en"


@pdf.needs_poppler
@pytest.mark.parametrize(
    "make",
    [
        lambda: Job(BlankSheet(), "a4", "en", extras=EXTRAS),
        lambda: Job(BlankSheet(), "letter", "ko", per_page=2, extras=EXTRAS),
        lambda: Job(BlankSheet(pdf.largest_sheet()), "letter"),
        lambda: Job(BlankSheet(pdf.largest_sheet(crowded=True)), "a4"),
        lambda: Job(as_it_stands(Timeline(pdf.example("pletrix-05"))), "a4", per_page=2),
        lambda: Job(as_it_stands(Timeline(pdf.example("lost-cities-03"))), "letter", "ko"),
        lambda: Job(Pad(), "letter", per_page=2),
    ],
)
def test_ten_millimetres_stay_clear(make):
    for picture in pdf.rendered(make(), dpi=127):  # Five pixels to the millimetre.
        rows, columns = np.nonzero(picture.min(axis=2) < 250)
        height, width, _ = picture.shape
        assert min(rows.min(), columns.min(), height - 1 - rows.max(), width - 1 - columns.max()) >= 50


@pdf.needs_poppler
def test_ink_saving_has_no_colour_and_little_ink():
    job = Job(BlankSheet(), ink_saving=True, extras=EXTRAS)
    for picture in [*pdf.rendered(job, 50), *pdf.rendered(replace(job, subject=Pad()), 50)]:
        assert np.ptp(picture, axis=2).max() <= 1
        assert 0.01 < 1 - picture.mean() / 255 < 0.1


def test_the_desktop_theme_changes_nothing(qapp):
    def drawing(palette):
        qapp.setPalette(palette)
        return [page.get_contents().get_data() for page in pdf.pages_of(Job(BlankSheet(), extras=("rules",)))]

    before = qapp.palette()
    try:
        assert drawing(QPalette(QColor("black"))) == drawing(QPalette(QColor("white")))
    finally:
        qapp.setPalette(before)


def test_copies_repeat_the_sheets_but_not_the_rules():
    pages = pdf.pages_of(Job(BlankSheet(), per_page=2, copies=2, extras=("rules",)))
    assert [pdf.size_of(page) for page in pages] == [(297, 210), (297, 210), (210, 297)]
    assert [pdf.text_of(page).count("Errors") for page in pages[:2]] == [2, 2]
    assert "Unofficial" in pdf.text_of(pages[2])


def test_a_generated_sheet_shows_its_code():
    assert "1K7M-Q2XD" in pdf.text_of(pdf.pages_of(Job(BlankSheet(generate_sheet("1k7m q2xd"))))[0])


def test_every_different_die_is_in_the_key():
    text = pdf.text_of(pdf.pages_of(Job(BlankSheet(pdf.largest_sheet())))[0])
    assert "A1A2B1B2C1C2D1D2E1E2" in text


def test_a_game_is_printed_as_it_stands():
    record = pdf.example("pletrix-05").record
    names = ["<b>민아</b>", "{name} & %1"]
    session = Session(replace(record, players=tuple(map(Player, names)), moves=record.moves[:90]))
    for page, name, board in zip(
        pdf.pages_of(Job(as_it_stands(Timeline(session)))), names, session.state.boards, strict=True
    ):
        text, paths = pdf.text_of(page), pdf.paths_of(page)
        assert pdf.squeezed(name) in text
        assert f"Total{points(sum(board.scores()))}" in text
        for panel in board.sheet.panels:
            _, _, middles = printed_panel(paths, panel)
            colours = COLOUR.panels[panel.index]
            pieces = [path for path, stroke, fill in paths if fill == colours.bright and not stroke]
            covered = {
                cell for cell in cells_of(panel.cells) if any(p.contains(middles[cell]) for p in pieces)
            }
            assert covered == set(cells_of(board.filled[panel.index]))


def test_a_filled_pad_has_every_round_and_the_totals():
    session = pdf.example("lost-cities-03")
    result, text = session.state.result(), pdf.text_of(pdf.pages_of(Job(as_it_stands(Timeline(session))))[0])
    assert "Total" + "".join(map(points, result.totals)) in text
    for part, own in zip(text.split("Roundtotal")[1:], zip(*result.parts, strict=True), strict=True):
        assert re.search(f"{points(own[0])}Sum.*{points(own[1])}(Round|Total)", part)


def test_a_head_start_has_its_own_box_on_blanks_and_wherever_one_is_given():
    def texts(subject):
        return [pdf.text_of(page) for page in pdf.pages_of(Job(subject))]

    assert all("Headstart" in texts(blank)[0] for blank in (Pad(), BlankSheet()))
    match = with_points(pdf.example("lost-cities-03"), (0, 36))
    [pad] = texts(as_it_stands(Timeline(match)))
    assert "Headstart036" in pad and "Total" + "".join(map(points, match.state.result().totals)) in pad
    game = with_points(pdf.example("pletrix-05"), (0, 36))
    first, second = texts(as_it_stands(Timeline(game)))
    assert "Headstart" not in first and f"Headstart36=Total{game.state.result().totals[1]}" in second
    night = Session(replace(game.record, moves=(), tally=Tally(((), ()))))
    assert "A+B+C+D+E+Headstart36=Total" in texts(as_it_stands(Timeline(night)))[1]


def test_a_long_match_takes_more_pages_and_an_open_round_says_so():
    record = pdf.example("lost-cities-03").record
    session = Session(replace(record, options={**record.options, "rounds": 7}, moves=record.moves[:20]))
    texts = [pdf.text_of(page) for page in pdf.pages_of(Job(as_it_stands(Timeline(session))))]
    assert [len(re.findall(r"Round\d", text)) for text in texts] == [3, 3, 1]
    assert "Notfinished" in texts[0]
    assert all("Sofar" in text for text in texts)


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("ko_KR", "a4"), ("C", "a4")]
)
def test_the_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert local_paper() == paper


def test_a_blank_ink_saving_sheet_has_nothing_that_looks_like_pencil():
    """Hatching is made of slanting strokes."""
    paths = pdf.paths_of(pdf.pages_of(Job(BlankSheet(), ink_saving=True))[0])
    grey = [path for path, stroke, _ in paths if stroke == INK_SAVING.panels[0].grid]
    steps = [
        (path.elementAt(n - 1), path.elementAt(n))
        for path in grey
        for n in range(1, path.elementCount())
        if path.elementAt(n).isLineTo()
    ]
    assert steps and all(min(abs(a.x - b.x), abs(a.y - b.y)) < 0.01 for a, b in steps)


def test_locks_and_keys_show_their_shape_on_the_panels_and_by_their_circles():
    text = pdf.text_of(pdf.pages_of(Job(BlankSheet()))[0])
    assert pdf.squeezed("Bonus figures") in text
    assert (text.count("▲"), text.count("♥")) == (6, 4)  # The legend has a lock and a key too.


def test_the_legend_explains_only_the_signs_that_a_sheet_has():
    bare = replace(orbit(), panels=tuple(replace(panel, highlights=()) for panel in orbit().panels))
    text = pdf.text_of(pdf.pages_of(Job(BlankSheet(bare)))[0])
    assert pdf.squeezed("Roll all ten dice again") in text
    assert "▲" not in text and pdf.squeezed("earn the figure") not in text


def test_the_rules_say_to_ring_the_cells():
    assert pdf.squeezed("Ring a figure's cells") in pdf.text_of(
        pdf.pages_of(Job(BlankSheet(), extras=("rules",)))[1]
    )
