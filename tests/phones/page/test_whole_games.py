"""Whole games by touch in Chromium at 360×640, and a few turns in WebKit. The real window is the host."""

from boardgames.games.pletrix.engine.moves import Verb, parse_move
from boardgames.games.pletrix.host.turn import DONE, choosing, forced
from boardgames.host.names import points
from tests.hosting import host_of, session_of
from tests.phones.page.browsers import PATIENCE_MS
from tests.phones.page.players import cities_turn, make_move, scripted_pletrix
from tests.random_games import new_session


def against_novice():
    return new_session("lost-cities", 2, {"rounds": 1}, levels=(None, "novice")).record


def play_script(phone, window, qtbot, script, count=None):
    """The first seat's moves are made on the phone, and the second's at the computer."""
    session = session_of(window.page.model)
    for index, (game, text) in enumerate(zip(script.states, script.moves[:count], strict=False)):
        move, seat = parse_move(text), game.step.seat
        if seat == 0 and move == DONE and choosing(game):
            continue  # It comes with the choice of the next group.
        by_itself = forced(game) or (move.verb == Verb.ROLL and game.rerolls)
        if seat == 0 and not by_itself:
            phone.wait("main.your-turn")
            make_move(phone, move)
        elif move.verb == Verb.ROLL:
            if host_of(window.page.model).thrower == seat:
                host_of(window.page.model).throw(seat)
        elif not by_itself:
            window.page.model.submit(text)
        qtbot.waitUntil(lambda index=index: len(session.moves) > index, timeout=PATIENCE_MS)
        assert session.moves[index] == text


def test_a_whole_match_of_lost_cities(phone, invite, window):
    phone.open(*invite(against_novice(), 0))
    assert phone.when("[isSecureContext, innerWidth, innerHeight]") == [False, 360, 640]
    session, turns = session_of(window.page.model), 0
    while phone.wait(".dialog.pad", "main.your-turn") != ".dialog.pad":
        cities_turn(phone, turns * 3 % 8)
        turns += 1
    assert session.state.over and turns == sum(state.to_move == 0 for state in session.states)
    own, rival = session.state.result().totals
    assert phone.when('$$(".pad tfoot b").map((b) => b.textContent)') == [points(rival), points(own)]
    assert phone.flaws() == []

    phone.press("rematch")
    phone.when('!$(".dialog") && $$(".held").length === 8')
    assert session_of(window.page.model).record.id != session.record.id


def test_a_whole_game_of_pletrix(phone, invite, window, qtbot):
    script = scripted_pletrix()
    own = {
        parse_move(m).verb
        for game, m in zip(script.states, script.moves, strict=False)
        if game.step.seat == 0
    }
    assert own == set(Verb) - {Verb.SKIP} and script.state.boards[0].errors
    phone.open(*invite(script.branch(0), 0))
    play_script(phone, window, qtbot, script)
    assert phone.text(".results h2") == "Mina wins!"
    assert phone.text(".results .won .total") == str(script.state.result().totals[0])
    assert phone.flaws() == []

    phone.press("see")
    phone.tap('.player[data-seat="1"]')
    assert phone.text(".prompt h1") == "This is Junho's sheet"
    phone.press("main")
    phone.press("rematch")
    phone.when('!$(".dialog") && !$(".piece")')
    assert not session_of(window.page.model).state.over


def test_a_few_turns_of_each_in_webkit(invite, window, qtbot, iphone):
    iphone.open(*invite(against_novice(), 0))
    for position in (0, 5):
        iphone.wait("main.your-turn")
        cities_turn(iphone, position)
    iphone.wait("main.your-turn")
    assert len(session_of(window.page.model).moves) == 5 and iphone.flaws() == []

    script = scripted_pletrix()
    iphone.open(*invite(script.branch(0), 0))
    play_script(iphone, window, qtbot, script, count=4)
    iphone.when('$$(".piece").length === 2')
    assert iphone.flaws() == []
