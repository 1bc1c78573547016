"""Best scores and medals, from the history to the gallery and the table."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.games.pletrix.app import plugin
from boardgames.games.pletrix.engine.difficulty import Difficulty, Targets
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json
from boardgames.games.pletrix.engine.shipped import shipped_named
from boardgames.games.pletrix.host.ending import medal_note
from boardgames.games.pletrix.sheets.gallery import SheetGallery
from boardgames.language import speaking
from tests.app.helpers import PATIENCE, click, open_dialog
from tests.games.pletrix.models.games import BEGINNER, JUN, MINA, played_until, record

ROCKET = shipped_named("little-rocket")
GENERATED, OTHER_GENERATED = (generate_sheet(new_sheet_code(Difficulty.HARD, n)) for n in range(2))


@pytest.fixture
def store(context):
    def store(player, sheet=ROCKET.sheet, seed=0, **marks):
        session = played_until([player], lambda game: game.over, sheet_to_json(sheet), seed)
        session.record = replace(session.record, **marks)
        context.library.open(session).save()
        return session.state.result().totals[0]

    return store


def best(context, sheet):
    return plugin.best_score(
        context, context.library.read_all(), Session(record([MINA], sheet=sheet_to_json(sheet)))
    )


def test_only_this_persons_regular_games_on_this_very_sheet_count(context, store):
    changed = replace(ROCKET.sheet, panels=GENERATED.panels)
    (
        store(JUN),
        store(BEGINNER),
        store(MINA, assisted=True),
        store(MINA, kind="practice"),
        store(MINA, changed),
    )
    assert best(context, ROCKET.sheet) is None
    totals = [store(Player("mina"), seed=seed) for seed in (1, 2)]
    assert best(context, ROCKET.sheet) == max(totals)


def test_a_best_is_judged_only_on_the_whole_history(window, context, store, qtbot):
    total = max(store(MINA, seed=seed) for seed in range(3))
    context.history.patience = -1
    window.navigator.play(record([MINA], sheet=sheet_to_json(ROCKET.sheet)))
    model = window.page.model
    assert (model.best, model.knows_best) == (None, False)
    qtbot.waitUntil(lambda: model.knows_best, timeout=PATIENCE)
    assert model.best == total


def test_a_generated_sheet_has_its_own_best(context, store):
    total = store(MINA, GENERATED)
    assert (best(context, GENERATED), best(context, OTHER_GENERATED)) == (total, None)


def test_a_renamed_sheet_keeps_its_best(context, store):
    total = store(MINA, replace(ROCKET.sheet, name="Kitchen"))
    assert best(context, replace(ROCKET.sheet, name="Attic")) == total


def test_new_game_shows_the_medals_of_whoever_is_seated(window, store):
    total = max(store(MINA, seed=seed) for seed in range(4))
    window.navigator.dialogs.new_game("pletrix")
    form = open_dialog(window).form
    click(form.count.buttons[1])
    assert form.gallery.cards[1].medal is None
    QTest.keyClicks(form.seats[0].name, "Mina")
    assert form.gallery.cards[1].medal == ROCKET.targets.medal(total) is not None
    assert [card.best for card in form.gallery.cards] == [None, total, *[None] * 10]


def test_a_deleted_game_takes_its_medal_along(context, store, qtbot):
    store(MINA)
    context.library.delete(context.library.history()[0].id)
    gallery = SheetGallery(context, ROCKET.sheet, MINA)
    qtbot.addWidget(gallery)
    assert gallery.chosen.best is None


@pytest.mark.parametrize(
    ("players", "sheet", "targets"),
    [([MINA], ROCKET.sheet, ROCKET.targets), ([MINA, JUN], ROCKET.sheet, None), ([MINA], GENERATED, None)],
)
def test_a_solo_game_on_a_shipped_sheet_plays_for_medals(window, players, sheet, targets):
    window.navigator.play(record(players, sheet=sheet_to_json(sheet)))
    assert window.page.model.targets == targets


def test_the_end_names_the_medal_and_the_next_one():
    targets = Targets(100, 115, 135)
    assert [medal_note(total, targets, assisted=False) for total in (99, 115, 135)] == [
        "Bronze medal at 100 points.",
        "Silver medal won! Gold medal at 135 points.",
        "Gold medal won!",
    ]
    assert "no medal" in medal_note(135, targets, assisted=True)
    with speaking("ko"):
        assert medal_note(100, targets, assisted=False) == "동메달 획득! 은메달은 115점부터입니다."
