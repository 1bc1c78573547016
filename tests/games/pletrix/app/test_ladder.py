"""The first steps and the ladder in the real window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from boardgames.catalogue import GAMES
from boardgames.engine.medals import Medal
from boardgames.engine.record import record_bytes
from boardgames.engine.session import Session
from boardgames.games.pletrix.ai import rule_based
from boardgames.games.pletrix.app.ladder.part import LadderPart
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.sheet import B, Bonus
from boardgames.games.pletrix.host.ladder import LADDER, new_game
from boardgames.games.pletrix.household.step_medals import StepMedals
from boardgames.games.pletrix.models.table_prompt import table_prompt
from boardgames.household.transfer.backup import back_up
from boardgames.household.transfer.restore import restore
from boardgames.language import speaking
from boardgames.views.common.lettering import text_width
from tests.app.helpers import click
from tests.games.pletrix import launch_pad
from tests.games.pletrix.gold_lines import GOLD_LINES
from tests.games.pletrix.views.hands import PATIENCE, Keyboard, Mouse
from tests.hosting import moves_of
from tests.household.computers import Computer

RUNGS = {rung.key: rung for rung in LADDER}


@pytest.fixture
def mina(context):
    context.set_playing("Mina")
    return context.playing()


def results(qtbot, window):
    qtbot.waitUntil(window.page.table.results.default.isVisible, timeout=PATIENCE)
    return window.page.table.results


def play_line(qtbot, window, line, kind=Mouse):
    """The table is done with a group by itself when nothing else is left."""
    hands, model = kind(qtbot, window.page.table), window.page.model
    for move in line.split(", "):
        hands.wait()
        if not (move == "done" and moves_of(model)[-1] == "done"):
            hands.play(move)


def standing(window, person):
    part = LadderPart(window.navigator)
    part.refresh(person, window.context.library.read_all())
    medals = {key: tile.medal for key, tile in part.tiles.items() if tile.medal is not None}
    return medals, part.next_step()


def finished(rung, person):
    session = Session(replace(new_game(rung, person), code="1K7M-Q2XD"))
    while not (game := session.state).over:
        session.play_chance() if game.chance_key else session.play(rule_based.choose(game))
    return session


def test_the_steps_lead_by_clicks_to_little_rocket_and_leave_only_medals(qtbot, window, mina):
    standing(window, mina)[1].go()
    keys = [rung.key for rung in LADDER[:7]]
    for key in keys:
        assert window.page.model.first_step.key == key
        play_line(qtbot, window, GOLD_LINES[key])
        captions = [button.text() for button in results(qtbot, window).buttons]
        click(results(qtbot, window).default)
    assert captions == ["Next: Little Rocket", "Try Again", "More Rules", "Home"]
    assert window.page.model.view.sheet.name == "Little Rocket" and window.page.model.players == (mina,)
    medals, upcoming = standing(window, mina)
    assert (medals, upcoming.title) == (dict.fromkeys(keys, Medal.GOLD), "Little Rocket")
    library = window.context.library
    assert [entry for entry in (*library.history(), *library.unfinished()) if entry.kind == "tutorial"] == []
    assert standing(window, window.context.people.player("Jun"))[0] == {}


def test_more_rules_leads_through_the_later_steps_to_a_game_with_popo(qtbot, window, mina):
    window.navigator.play(new_game(RUNGS["more-gifts"], mina))
    for key in ("more-gifts", "stripes", "key"):
        play_line(qtbot, window, GOLD_LINES[key])
        click(next(each for each in results(qtbot, window).buttons if each.text() == "More Rules"))
    model, said = window.page.model, []
    model.changed.connect(lambda: said.append(table_prompt(model).title))
    Mouse(qtbot, window.page.table).play_out(rule_based.choose)
    assert {"Popo is playing. Watch!", "Pick a colour that Popo can't have."} <= set(said)
    assert results(qtbot, window).default.text() == "Next: Ringed Planet"
    assert standing(window, mina)[0] == dict.fromkeys(("more-gifts", "stripes", "key", "friend"), Medal.GOLD)


def test_keys_never_reach_a_hidden_panel_and_a_worse_try_keeps_the_medal(qtbot, window, mina):
    medals = StepMedals(window.context.folders.changes, window.context.people, mina)
    medals.win("gifts", Medal.GOLD)
    window.navigator.play(new_game(RUNGS["gifts"], mina))
    keyboard, model = Keyboard(qtbot, window.page.table), window.page.model
    keyboard.wait()
    hidden = [model.board.filled[panel] for panel in (0, 2, 3, 4)]
    keyboard.press(*"acde", Qt.Key.Key_Left)
    assert model.view.held is None
    keyboard.play("take B", "draw B a3 b3 c3")
    while not model.ended:
        keyboard.press(*"aj", Qt.Key.Key_Return)
        keyboard.wait()
    assert [model.board.filled[panel] for panel in (0, 2, 3, 4)] == hidden
    assert model.first_step.medal(sum(model.board.scores())) == Medal.SILVER
    assert medals.best("gifts") == Medal.GOLD and not model.submit("take B")


def test_a_sheets_first_medal_leads_on_and_a_later_one_to_another_try(qtbot, window, mina):
    session = finished(RUNGS["little-rocket"], mina)
    window.navigator.resume(session)
    assert results(qtbot, window).default.text() == "Next: More Gifts"
    assert set(standing(window, mina)[0]) == {"little-rocket"}
    StepMedals(window.context.folders.changes, window.context.people, mina).win("more-gifts", Medal.BRONZE)
    window.navigator.resume(finished(RUNGS["little-rocket"], mina))
    assert results(qtbot, window).default.text() == "Try Again"
    click(results(qtbot, window).buttons[-1])
    assert window.page.model.view.sheet.name == "Moon Rabbit"


def test_somebody_who_plays_already_is_not_sent_to_the_first_step(window, mina):
    window.navigator.resume(finished(RUNGS["orbit"], mina))
    assert standing(window, mina)[1] is None


@pytest.mark.parametrize("moves", [20, None])
def test_an_earlier_releases_tutorial_opens_whole_and_without_a_warning(window, tmp_path, moves):
    record = replace(launch_pad.LAUNCH_PAD, moves=launch_pad.LAUNCH_PAD.moves[:moves])
    (path := tmp_path / "old.boardgame").write_bytes(record_bytes(record))
    window.navigator.open_file(path if moves else launch_pad.FILE)
    assert moves_of(window.page.model)[: len(record.moves)] == record.moves
    assert not window.navigator.notices.isVisible()


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_copy_of_a_tutorial_opens_as_one_without_a_warning(qtbot, window, tmp_path, game):
    window.navigator.start_tutorial(game)
    qtbot.waitUntil(lambda: window.page.model.persons_turn, timeout=PATIENCE)
    assert window.page.model.submit(window.page.model.suggestion or "take B")
    (path := tmp_path / "copy.boardgame").write_bytes(record_bytes(window.page.shown_session().record))
    window.navigator.go_home()
    window.navigator.open_file(path)
    assert window.page.model.tutorial and not window.navigator.notices.isVisible()


def test_a_step_refuses_in_a_childs_words(qtbot, window, mina):
    window.navigator.play(new_game(RUNGS["finish"], mina))
    model, said = window.page.model, []
    qtbot.waitUntil(lambda: model.persons_turn, timeout=PATIENCE)
    model.refused.connect(said.append)
    model.choose_group(B)
    model.use(Verb.DOUBLE)
    model.use(Verb.REROLL)
    assert said == ["No room there. Pick a new colour.", "Click the dice.", "That won't work. Try again!"]


def test_a_table_shows_only_the_bonuses_of_its_sheet(window, mina):
    window.navigator.play(new_game(LADDER[7], mina))
    assert [bonus for bonus, spot in window.page.table.console.rack.bonuses.items() if spot.isVisible()] == [
        Bonus.DOUBLE
    ]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_rungs_name_is_cut_short_on_a_small_screen(qtbot, window, mina, language):
    window.resize(1024, 600)
    with speaking(language):
        window.navigator.show_learn("pletrix")
        qtbot.wait(20)
        tiles = window.page.findChild(LadderPart).tiles.values()
        assert all(
            text_width(tile.accessibleName(), 10.5, bold=True) <= tile.width() - 9 < 100 for tile in tiles
        )


def test_a_restore_counts_the_medals_that_people_see(tmp_path):
    desk, laptop = Computer(tmp_path / "desk"), Computer(tmp_path / "laptop")
    changes = desk.library.folders.changes
    for medal in (Medal.BRONZE, Medal.GOLD):
        StepMedals(changes, desk.people, desk.people.player("Mina")).win("stars", medal)
    for key, medal in (("poor", None), ("good", "silver")):
        changes.set("medal", key, {"medal": medal, "quality": 8})
    back_up(desk.library.folders, tmp_path / "backup.zip")
    added = restore(laptop.library, tmp_path / "backup.zip").added()
    assert [words for words in added if "medal" in words] == ["1 medal", "1 medal from a first step"]
