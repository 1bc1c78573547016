"""A snapshot's body offers exactly what the rules allow, in the words that the page asks for."""

import json
import re

import pytest

from boardgames.assets import resource_path
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.board import Piece
from boardgames.games.pletrix.engine.cells import STRIDE, size_of
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json
from boardgames.games.pletrix.engine.shipped import shipped_named
from boardgames.games.pletrix.host.ghost import Aim, Hand, ghost_at, pivot
from boardgames.games.pletrix.host.wording import prospect
from boardgames.language import speaking
from boardgames.phones import snapshot
from boardgames.phones.files import served_files
from tests.phones.positions import fullest_cities
from tests.phones.seated import Seated
from tests.random_games import new_session, random_game


def sent(table, seat):
    return json.loads(json.dumps(snapshot.body(table.state(seat))))


def at_each_tap(table, every=1):
    """The body and state of a seat with something on offer, all through a random game."""
    taps = 0
    while seats := [seat for seat in table.phones if table.offers(seat)]:
        if taps % every == 0:
            yield sent(table, seats[-1]), table.state(seats[-1])
        state, taps = table.state(seats[-1]), taps + 1
        from_deck = [offer for offer in state.offers if offer.endswith("deck")]
        if state.halves and taps % 4:
            table.tap(state.seat, table.chance.choice(state.halves), half=True)
        elif from_deck and not state.halves:  # Or the round could go on for ever.
            table.tap(state.seat, from_deck[0])
        else:
            table.tap_any(state.seat)


def values(value, key):
    """Of this key, at any depth."""
    if isinstance(value, dict):
        yield from [value[key]] if key in value else []
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from values(each, key)


@pytest.mark.parametrize("seats", [2, 4])
def test_every_move_of_lost_cities_has_its_tap_and_no_other_does(seats):
    for body, state in at_each_tap(Seated(new_session("lost-cities", seats, {"rounds": 1})), every=3):
        table = body["table"]
        passes = set(table["passing"]["offers"].values()) if table["passing"] else set()
        assert set(values(table, "half")) == set(state.halves)
        whole = {offer for offer in state.offers if offer.rpartition(" ")[0] not in state.halves}
        assert set(values(table, "offer")) | passes == whole - {"undo"}


def test_a_card_shows_what_it_would_score_even_out_of_turn_but_cannot_be_played():
    table = Seated(new_session("lost-cities", 2))
    card = next(card for card in table.session.state.hands[1] if card.rank)
    choice = sent(table, 1)["table"]["chosen"][str(card)]
    assert choice["targets"][f"expedition-{card.suit}1"]["gain"] == f"−{20 - card.rank}"
    assert choice["refusals"] == dict.fromkeys(choice["targets"], "It is P0's turn.")


def test_with_four_the_last_three_moves_are_shown_and_passed_cards_are_told_from_drawn_ones():
    table = Seated(fullest_cities())
    shown = sent(table, 0)["table"]
    assert [(move["seat"], move["words"]) for move in shown["moves"]] == [
        (1, "Discarded Himalaya wager · Took Sunken city 4"),
        (2, "Passed two cards"),
        (3, "Discarded Sunken city 3 · Took Himalaya wager"),
    ]
    assert shown["latelyLaid"] == {"discard-B0": "seat-3"}  # The wager has been taken again.
    table.tap(0, "discard P2 Y")
    table.tap(1, "pass B0 B0")
    arrivals = {
        card["key"]: card["arrival"]["tag"] for card in sent(table, 3)["table"]["hand"] if card["arrival"]
    }
    assert arrivals == {"B0.1": "Gift", "B0.2": "Gift", "W0.1": "New"}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("game", ["lost-cities", "pletrix"])
def test_the_rules_have_every_word_and_picture_of_the_windows(game, language):
    with speaking(language):
        path = sent(Seated(new_session(game, 2)), 0)["rules"]
    rules = json.loads(served_files()[path].plain)
    page = resource_path("help", f"{game}.{language}.html").read_text(encoding="utf-8")

    def words(part):
        return part if isinstance(part, str) else "".join(map(words, part.get("children", ())))

    assert "".join(map(words, rules["parts"])) == re.sub(r"<[^>]*>|\n", "", page)
    assert list(values(rules, "alt")) == re.findall('alt="([^"]*)"', page) and all(values(rules, "picture"))


def test_only_the_top_of_a_discard_pile_is_sent():
    game = random_game("lost-cities", 2, moves=40)
    rows = sent(Seated(game), 0)["table"]["rows"]
    assert max(map(len, game.state.discards.values())) > 1
    for row in rows:
        top = game.state.discards[row["suit"]][-1:]
        assert [card["id"] for card in row["discard"]["cards"]] == list(map(str, top))


def test_every_move_of_pletrix_has_its_tap_and_no_other_does():
    sheet, verbs = sheet_to_json(shipped_named("little rocket").sheet), set()
    for body, state in at_each_tap(Seated(new_session("pletrix", 3, {"sheet": sheet})), every=2):
        table = body["table"]
        taps = {offers[0] for offers in values(table, "offers") if offers} | set(values(table, "offer"))
        taps |= {move for legal in values(table, "legal") for move, _, _ in legal.values()}
        # Copying either of two equal dice is the same.
        assert taps | {"undo", "copy 2"} == {*state.offers, "undo", "copy 2"}
        verbs |= {tap.split()[0] for tap in taps}
    assert verbs >= {"continue", "take", "draw", "fill", "skip", "done", "aside"}


def test_the_verdict_on_each_place_is_that_of_the_windows_ghost():
    game, checked = random_game("pletrix", 1, seed=4), set()
    for count in range(5, len(game.moves), 9):
        table = Seated(Session(game.branch(count)))
        position = table.session.state
        for figure in sent(table, 0)["table"]["figures"]:
            for side in figure.get("sides", [])[:2]:
                hand = Hand(Verb(figure["key"].split("-")[0]), sum(1 << cell for cell in side["cells"]))
                for panel, places in side["panels"].items():
                    checked |= compare(position, hand, int(panel), places)
    assert {"", "Dropped here, the figure would stick out at the top."} < checked


def compare(game, hand, panel, places):
    reasons = set()
    for place, why in enumerate(places["why"]):
        (top, left), (column, row) = divmod(place, places["columns"]), pivot(hand.figure)
        ghost = ghost_at(game, hand, Aim(panel, left + column, top + row))
        assert hand.figure << ((places["tops"] or {place: top})[place] * STRIDE + left) == ghost.move.cells
        assert (places["reasons"][why] if why >= 0 else "") == str(ghost.refusal or "")
        if not ghost.refusal:
            move, _, earns = places["legal"][str(place)]
            assert (move, earns) == (str(ghost.move), prospect(game.board, Piece(panel, ghost.move.cells)))
        reasons.add(str(ghost.refusal or ""))
    assert places["columns"] == size_of(game.sheet.panels[panel].cells)[0] - size_of(hand.figure)[0] + 1
    return reasons


@pytest.mark.parametrize(("game", "folder"), [("lost-cities", "lost_cities"), ("pletrix", "pletrix")])
def test_the_page_gets_every_word_that_it_asks_for_in_the_phones_language(game, folder):
    scripts = [path for name in ("common", folder) for path in resource_path("phone", name).glob("*.js")]
    wanted = {word for path in scripts for word in re.findall(r"\bwords\.(\w+)", path.read_text("utf-8"))}
    table = Seated(random_game(game, 2, moves=12))
    english = sent(table, 0)
    with speaking("ko"):
        korean = sent(table, 0)
        words = snapshot.waiting("Mina", None)["words"] | korean["words"]
    assert wanted <= set(words)
    assert all(re.search("[가-힣]", word) for word in words.values())
    # Nothing that was kept from the English snapshot comes back in the Korean one.
    assert not {name for name in values(english["table"], "name") if " " in name} & set(
        values(korean, "name")
    )
