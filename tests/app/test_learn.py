"""The Learn page, and lessons and puzzles on the table."""

from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QScrollArea

from boardgames.app.learn.page import LearnPage
from boardgames.app.learn.puzzles_page import LENGTH
from boardgames.catalogue import GAMES
from boardgames.coach.puzzles import goal, lesson_positions, shipped
from boardgames.coach.themes import rule_of
from boardgames.household.learning import Learning, Origin
from boardgames.language import speaking
from tests.app.helpers import EACH_GAME, PATIENCE, click
from tests.coach.erring import FIRST, SECOND, keep_game

CITIES = "lost-cities"
RULES = GAMES[CITIES].course().rules


@pytest.fixture
def learning(context):
    context.set_playing("Mina")
    return Learning(context.library, context.playing())


def learn(window, game=CITIES):
    window.actions_by_name[f"learn {game}"].trigger()
    return window.page


def try_move(qtbot, page, move):
    assert page.board.model.submit(move)
    qtbot.waitUntil(lambda: not page.board.tries.judging, timeout=PATIENCE)


def give_up(qtbot, page):
    click(page.answer_button)
    qtbot.waitUntil(page.next_button.isVisible, timeout=PATIENCE)


def test_the_next_step_is_the_tutorial_a_lesson_due_puzzles_and_then_the_costliest_habit(window, learning):
    def step():
        return learn(window).banner.title.text()

    assert step() == "How to play"
    click(window.page.banner.button)
    assert window.page.host.session.record.kind == "tutorial" and step() == "How to play"
    keep_game(window.context.library, 1, (FIRST, 3), (SECOND, 4))
    assert step() == f"Lesson 1: {RULES[0].title}"
    missed = shipped(CITIES)[0]
    learning.record(missed.key, Origin(CITIES, missed.theme, None), False, date.today() - timedelta(1))
    for rule in RULES[:-1]:
        learning.finish(CITIES, rule.key)
    assert step().endswith(str(RULES[-1].title))
    learning.finish(CITIES, RULES[-1].key)
    assert step() == "1 puzzle is due" == window.page.due.text()
    learning.record(missed.key, Origin(CITIES, missed.theme, None), True, date.today())
    assert step() == str(rule_of(CITIES, SECOND).title)
    click(window.page.banner.button)
    assert window.page.series.current.puzzle.theme == SECOND


def test_a_costly_habit_goes_before_the_course_until_its_lesson_is_done(window, learning):
    for day in (1, 2):
        keep_game(window.context.library, day, (RULES[-1].key, 9))
    banner = learn(window).banner
    assert banner.words.text() == "Breaking this rule costs you 9.0 points a game."
    click(banner.button)
    assert window.page.rule == RULES[-1]
    click(window.page.leave_button)
    learning.finish(CITIES, RULES[-1].key)
    assert learn(window).banner.title.text() == f"Lesson 1: {RULES[0].title}"


def test_the_page_shows_whose_habits_they_are_and_each_leads_to_its_lesson(window, learning):
    for day in (1, 2):
        keep_game(window.context.library, day, (FIRST, 3), (SECOND, 4 * day))
    page = learn(window)
    shown = [row.detail.text() for row in page.habits.rows if row.isVisible()]
    assert shown == ["−6.0 points a game", "−3.0 points a game"]
    assert page.habits.basis.text() == "In your last 2 games"
    click(page.habits.rows[0].lesson_button)
    assert window.page.rule.key == SECOND
    click(window.page.leave_button)
    window.context.set_playing("Jun")
    window.page.who.changed.emit()
    assert window.page.habits.empty.isVisible() and window.page.banner.title.text() == "How to play"


@pytest.mark.parametrize("game", EACH_GAME)
def test_the_page_fits_a_small_screen_in_korean(game, window, learning, qtbot):
    keep_game(window.context.library, 1, *((theme, 6) for theme in (FIRST, SECOND, RULES[-1].key)))
    window.resize(1024, 600)
    with speaking("ko"):
        page = learn(window, game)
        qtbot.wait(20)
    assert not any(area.verticalScrollBar().maximum() for area in page.findChildren(QScrollArea))


@pytest.mark.parametrize("game", EACH_GAME)
def test_a_lesson_from_its_words_to_the_next(game, window, learning, qtbot):
    first, second = GAMES[game].course().rules[:2]
    learn(window, game).course.tiles[first.key].click()
    page = window.page
    assert page.interlude.words.text() == str(first.lesson)
    click(page.interlude.buttons[0])
    exercise, moves_made = page.series.current, page.board.model.moves_made
    try_move(qtbot, page, exercise.original)
    best = exercise.tries[0].best
    assert page.card.reason.text() and page.board.model.suggestion == best and page.next_button.isVisible()
    try_move(qtbot, page, best)
    assert page.card.judgement.text() == "Solved!" and page.board.model.moves_made == moves_made + 1
    assert not page.board.model.persons_turn

    window.navigator.pages.reload()  # As for another language.
    page = window.page
    assert page.card.judgement.text() == "Solved!"
    for _ in lesson_positions(game, first.key)[1:]:
        assert not learning.has_finished(game, first.key)
        click(page.next_button)
        give_up(qtbot, page)
    click(page.next_button)
    assert page.interlude.title.text() == "Have another go" and not learning.has_finished(game, first.key)
    click(page.interlude.buttons[0])
    page = window.page
    click(page.interlude.buttons[0])
    try_move(qtbot, page, best)
    for _ in lesson_positions(game, first.key)[1:]:
        click(page.next_button)
        give_up(qtbot, page)
    click(page.next_button)
    assert page.interlude.title.text() == "Lesson done!" and learning.has_finished(game, first.key)
    click(page.interlude.buttons[0])
    assert window.page.rule == second
    click(window.page.leave_button)
    assert isinstance(window.page, LearnPage) and window.page.count.text().startswith("1 of")
    assert not (window.context.library.history() or window.context.library.unfinished() or learning.tried())


@pytest.mark.parametrize("game", EACH_GAME)
def test_a_puzzle_allows_a_second_try_and_then_comes_back(game, window, learning, qtbot):
    window.resize(1024, 600)
    click(learn(window, game).puzzles_button)
    page, missed = window.page, window.page.series.current
    assert page.goal.text() == str(goal(game, missed.puzzle))
    assert page.title.text() == str(rule_of(game, missed.puzzle.theme).title)
    for _ in range(2):  # The same move again costs no try.
        try_move(qtbot, page, missed.original)
        assert page.board.model.persons_turn and not (page.board.model.suggestion or page.board.model.marks)
    assert not any(each.isVisible() for each in (*page.card.rows, page.next_button, page.skip_button))
    try_move(qtbot, page, best := missed.tries[0].best)
    assert page.card.judgement.text() == "Solved!" and "tomorrow" in page.card.notes.text()
    assert not page.board.model.persons_turn and page.board.model.advice.caption.startswith("Played: ")
    qtbot.wait(20)
    assert page.card.notes.height() >= page.card.notes.heightForWidth(page.card.notes.width())
    click(page.next_button)
    assert page.series.current.puzzle.source != missed.puzzle.source

    window.navigator.date.today = lambda: date.today() + timedelta(1)
    click(learn(window, game).puzzles_button)
    assert window.page.series.current.puzzle == missed.puzzle
    try_move(qtbot, window.page, best)
    assert "3 days" in window.page.card.notes.text() and window.context.library.unfinished() == []


def test_a_small_pletrix_table_shows_the_rival_whom_a_lesson_is_about(window, learning):
    window.resize(1024, 600)
    window.navigator.show_lesson("pletrix", "leaving-groups")
    window.page.go_on()
    assert not window.page.board.table.places.side.isEmpty()


def test_a_small_pletrix_table_gives_a_lesson_on_drawing_all_the_room(window, learning):
    window.resize(1024, 600)
    window.navigator.show_lesson("pletrix", "roofs")
    window.page.go_on()
    assert window.page.board.table.places.side.isEmpty()


@pytest.mark.parametrize("game", EACH_GAME)
def test_the_answer_comes_first_and_the_trap_is_never_called_played(game, window, learning, qtbot):
    window.navigator.show_lesson(game, GAMES[game].course().rules[0].key)
    page, scale = window.page, GAMES[game].computer.scale()
    page.go_on()
    give_up(qtbot, page)
    card, error = page.card, page.series.current.on_original
    opening = f"The answer {page.board.phrase(error.best)} {scale.praise(error.merit)}"
    assert card.words() == f"{opening} The trap: {scale.explain(error.reason)}"
    assert [row.words.detail for row in card.rows[:2]] == ["", "The trap"]
    click(card.rows[1])
    advice = page.board.model.advice
    assert advice.played_as == "The trap" and advice.caption.startswith("The trap: ")
    click(card.step_button)
    assert page.board.sequel.which.buttons[error.move].text().strip() == "The trap"


def test_a_round_of_puzzles_ends_and_so_do_the_puzzles(window, learning, qtbot):
    for puzzle in shipped(CITIES)[LENGTH + 1 :]:
        learning.retire(puzzle.key)
    click(learn(window).puzzles_button)
    page = window.page
    give_up(qtbot, page)
    assert page.board.model.suggestion and not page.board.model.persons_turn
    click(page.card.lesson_button)
    click(window.page.leave_button)
    page = window.page
    assert page.card.judgement.text() == "The answer"
    click(page.next_button)
    for _ in range(LENGTH):
        click(page.skip_button)
    assert page.interlude.title.text() == "0 of 1 at the first try"
    for puzzle in shipped(CITIES):
        learning.retire(puzzle.key)
    click(learn(window).puzzles_button)
    assert window.page.interlude.title.text() == "All done for today"
