"""Words and controls agree, all through seeded games, on a phone and in the window.

What a prompt asks for is on offer, a button's label names what it does, and an act that can't be undone says
so first. A sentence that isn't listed here fails.
"""

import random
import re
from dataclasses import dataclass, field

import pytest

from boardgames.games.lost_cities.host.places import Kind, in_hand
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json
from boardgames.games.pletrix.engine.shipped import shipped_named
from boardgames.games.pletrix.host.ghost import spots
from boardgames.games.pletrix.host.prompt import closing_label, group_status
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.games.pletrix.models.table_prompt import table_prompt
from boardgames.models.pace import Pace
from boardgames.phones import snapshot
from tests.phones.positions import about_to_end, saved_bonus
from tests.phones.seated import Seated
from tests.random_games import new_session


@dataclass
class Screen:
    """What a person reads, and what their controls would do now."""

    words: str
    can: set[str]
    buttons: dict[str, list[str]] = field(default_factory=dict)  # By label, the moves that each makes.


# Each sentence, and what must then be on offer. None only informs.
ASKS = {
    r"Throw the dice": "continue",
    r"Take (your first|your second|one of the two) groups?( left)?|(Tap|Point at) a pair of dice .*": "take",
    r"No group fits, but you must take one|Your choice is final: .*": "take",
    r"Set one group aside|End your turn to set . aside": "aside",
    r"Draw \d (more figure|figures) in panel .|Click to draw|(Tap|Pick) a column, .*": "draw",
    r"Tap a lit cell, or drag .*|The first figure must cover a hollow star|Tap one": "draw",
    r"Fill \d single cells?|(Tap|Click) a lit cell in any panel": "fill",
    r"Draw your bonus .*|It can go in any panel|Tap it again to .*": "spend",
    r"Choose the figure to copy|Tap one of your two dice": "copy",
    r"Or Re-roll all ten dice, .*|Roll all ten dice again\?|A Re-roll can't be undone": "reroll",
    r"You can still use a saved bonus first|A saved bonus can still .*|Before you mark the .*": "bonus",
    r"End your turn": "End Turn",
    r"Mark an error": "Mark Error",
    r"Until you (do, Undo is free|draw, Undo takes your card back)": "undo",
    r"Choose a card to play or discard": "card",
    r"Play .* to your expedition, or discard it": "play",
    r"You can discard it": "discard",
    r"Draw from the draw pile|Draw a card": "deck",
    r"Draw from the draw pile, or take the top of a discard pile": "pile",
    r"Choose two cards for P\d|Press Pass to give these two cards to P\d and end your turn": "pass",
    r"All drawn|Earned: .*|Nothing more fits in .*|Panel . is full already|It costs no points, .*": None,
    r"Your error boxes are full, .*|You get the last group|Only this group fits|Each group goes in .*": None,
    r"Nobody gets .*|Your rivals are left with .*|The one that you leave .*|The rest get the other": None,
    r"\w+ would choose between .*|Turn: wheel or R|Flip: right click or F|Completing panel . ends .*": None,
    r"This is the last turn of the game|The last one of the draw pile ends the round": None,
    r".* comes too late for your expedition|P\d passed you two cards": None,
}
FINAL = re.compile(r"End Turn|is final|can't be undone|with no Undo")
BONUSES = {"double", "copy", "spend"}


def check(screen, game=None):
    can = screen.can | {"bonus"} if screen.can & BONUSES else screen.can
    for sentence in filter(None, re.split(r"\.?\n|\.(?: |$)", screen.words)):
        wanted = [need for pattern, need in ASKS.items() if re.fullmatch(pattern, sentence)]
        assert wanted, f"What does “{sentence}” ask for?"
        assert wanted[0] in (None, *can) or any(wanted[0] in label for label in screen.buttons), screen
    for label, moves in screen.buttons.items():
        assert label == label_for(game, moves)


def label_for(game, moves):
    """From what the moves do to the position."""
    after, seat = game, game.to_move
    for move in moves:
        after = after.apply(move)
    ends, erred = after.to_move != seat, after.boards[seat].errors > game.boards[seat].errors
    if after.rerolls > game.rerolls:
        return "Use a Re-roll"
    if len(after.chosen) > len(game.chosen):
        letter = LETTERS[after.chosen[-1]]
        assert not erred
        return f"Set {letter} Aside and End Turn" if ends else f"Take group {letter}"
    if after.owed < game.owed:
        return "Give Up Single Cells"
    if erred:
        return "Mark Error and End Turn" if ends else "Mark Error"
    return "End Turn" if ends else "Done with Group"


def thrifty(chance, offers):
    """Any kind of move, but mostly not a bonus, so that some are saved."""
    verbs = sorted({offer.split()[0] for offer in offers} - {"undo"})
    verb = chance.choices(verbs, [0.06 if each in BONUSES else 1 for each in verbs])[0]
    return chance.choice([offer for offer in offers if offer.split()[0] == verb])


def pletrix_games():
    rocket = {"sheet": sheet_to_json(shipped_named("little rocket").sheet)}
    yield from (saved_bonus(), new_session("pletrix", 2, seed=1), about_to_end()[0])
    yield from (new_session("pletrix", seats, rocket, seed=seats) for seats in (1, 3, 4))


def read(prompt):
    return f"{prompt['title']}\n{prompt['detail']}"


def pletrix_on_a_phone(body, state):
    """The screen as it comes, and then after each tap that sends nothing. The gold button does one thing."""
    table = body["table"]
    choices = [group["choice"] for group in table["groups"] if group["choice"]]
    figures = [figure for figure in table["figures"] if "sides" in figure]
    bonuses = [bonus for bonus in table["bonuses"] if "offer" in bonus or "dice" in bonus]
    can = {choice["offers"][-1].split()[0] for choice in choices if "offers" in choice}
    can |= {figure["key"].split("-")[0] for figure in figures} | {bonus["kind"] for bonus in bonuses}
    can |= {"undo"} & set(state.offers)
    closing = table["closing"]
    free = closing["offers"] and (closing["minor"] or not (choices or can & {"draw", "fill"}))
    yield Screen(read(body["prompt"]), can, {closing["label"]: closing["offers"]} if free else {})
    for figure in figures:
        yield Screen(read(figure["prompt"]), can)
    for choice in (choice for choice in choices if "offers" in choice):
        yield Screen(read(choice.get("prompt", body["prompt"])), can, {choice["label"]: choice["offers"]})
    for bonus in (bonus for bonus in bonuses if "prompt" in bonus):
        yield Screen(
            read(bonus["prompt"]), can, {bonus["confirm"]: [bonus["offer"]]} if "confirm" in bonus else {}
        )


def test_pletrix_on_a_phone():
    chance, labels, warnings = random.Random(0), set(), set()
    for session in pletrix_games():
        table = Seated(session)
        while ready := [seat for seat in table.phones if table.offers(seat)]:
            state = table.state(chance.choice(ready))
            body, move = snapshot.body(state), thrifty(chance, state.offers)
            assert "undo" in state.offers or body["noUndo"]
            screens = [] if state.throwing else list(pletrix_on_a_phone(body, state))
            for screen in screens:
                check(screen, state.timeline.view(None))
                labels |= {re.sub(r"\b[A-E]\b", "A", label) for label in screen.buttons}
            table.tap(state.seat, move)
            if screens and "undo" not in table.offers(state.seat):
                pressed = [
                    f"{s.words} {name}" for s in screens for name, m in s.buttons.items() if m[-1] == move
                ]
                said = FINAL.search(" ".join(pressed or [screen.words for screen in screens]))
                assert said, (move, screens)
                warnings.add(said[0])
    assert len(labels) >= 7 and len(warnings) == 4, (labels, warnings)


def pletrix_in_the_window(model):
    said, now = table_prompt(model), model.situation
    groups = any(group_status(now, panel).open for panel in range(5))
    can = {"aside" if model.setting_aside else "take"} if groups else set()
    can |= {move.verb for move in model.view.moves() if move.verb in (*BONUSES, Verb.REROLL)}
    can |= {model.hand.verb} if model.hand and spots(model.view, model.hand) else set()
    can |= {"undo"} if model.can_undo else set()
    assert model.can_undo != bool(model.why_no_undo)
    buttons = {closing_label(now): [str(model.closing_move)]} if model.closing_move else {}
    return Screen(f"{re.sub(r'^[A-Za-z0-9]+: ', '', said.title)}\n{said.detail}", can, buttons)


def test_pletrix_in_the_window(qapp):
    chance, titles = random.Random(1), set()
    for session in pletrix_games():
        table = Seated(session, at_computer=range(6))
        model = PletrixModel(table.host, Pace("off"))
        while not model.view.over:
            check(screen := pletrix_in_the_window(model), model.view)
            titles.add((screen.words.partition("\n")[0], bool(model.choice and model.view.held)))
            if model.setting_aside:
                model.choose_group(chance.choice(model.choice.on_offer()))
                check(pletrix_in_the_window(model), model.view)
            model.submit(thrifty(chance, model.view.legal_moves()))
            table.timer.run()
    # With a bonus saved, the steps are those of somebody who has none.
    assert titles >= {
        (title, saved)
        for title in ("Take your second group", "Set one group aside")
        for saved in (False, True)
    }


def kinds(moves):
    """Of the half moves and moves that taps on the piles of Lost Cities would make."""
    words = [move.split() for move in moves]
    return {each[0] if len(each) == 2 else "deck" if each[2] == "deck" else "pile" for each in words}


def cities_turns(table, chance):
    """Stops before each card is laid, and again before each draw."""
    while not (match := table.session.state).over:
        yield match.to_move
        passes = [move for move in match.legal_moves() if move.startswith("pass")]
        if passes and chance.random() < 0.2:
            table.host.offer(match.to_move, chance.choice(passes))
            continue
        half = str(chance.choice(match.view(match.to_move).lays()))
        table.host.offer_half(match.to_move, half)
        yield match.to_move
        table.host.offer(match.to_move, f"{half} deck")


@pytest.mark.parametrize("seats", [2, 4])
def test_lost_cities_on_a_phone(seats):
    table = Seated(new_session("lost-cities", seats, {"rounds": 1, "counting": True}))
    tags = {"Play": r"play \w+", "Discard": r"discard \w+", "Draw": r"\w+ \w+ \w+"}
    for seat in cities_turns(table, random.Random(seats)):
        state = table.state(seat)
        body = snapshot.body(state)
        shown, undo = body["table"], {"undo"} & set(state.offers)
        assert body["prompt"]["title"] == shown["unchosen"]["title"] and (undo or body["noUndo"])
        if undo:
            check(Screen(body["prompt"]["detail"], undo))
        for choice in (shown["unchosen"], *shown["chosen"].values()):
            taps = {
                (target.get("half") or target["offer"]): target["word"]
                for target in choice["targets"].values()
            }
            assert taps.keys() <= {*state.halves, *state.offers}
            assert all(re.fullmatch(tags[word], move) for move, word in taps.items())
            check(Screen(choice["title"], kinds(taps) | ({"card"} if shown["chosen"] else set())))
        if (passing := shown["passing"]) and not (passing["refusal"] or shown["handRefusal"]):
            can = {offer.split()[0] for offer in passing["offers"].values() if offer in state.offers}
            check(Screen("\n".join(passing["titles"]), can))


@pytest.mark.parametrize("seats", [2, 4])
def test_lost_cities_in_the_window(qapp, seats):
    table = Seated(new_session("lost-cities", seats, {"rounds": 1, "open_hands": True}), at_computer=range(4))
    model = CitiesModel(table.host, Pace("off"))

    def screen():
        names = {Kind.EXPEDITION: "play", Kind.DRAW_PILE: "deck", Kind.SEAT: "pass"}
        can = {names.get(place.kind, "pile" if model.laid else "discard") for place in model.targets()}
        can |= set() if model.laid else {"pass" if model.passing else "card"}
        assert model.can_undo != bool(model.why_no_undo)
        return Screen(model.prompt.partition(": ")[2], can)

    for _ in cities_turns(table, random.Random(seats)):
        check(screen())
        for position in () if model.laid else range(len(model.view.hand)):
            model.activate(in_hand(position))
            check(screen())
        if model.can_pass:
            model.pass_cards()
            check(screen())
            model.activate(in_hand(0))
            check(screen())
        if not model.laid:
            model.cancel()
