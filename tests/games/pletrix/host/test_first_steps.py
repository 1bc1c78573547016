"""The first steps and the ladder, without a window."""

import json
import random
import re
from dataclasses import replace

import pytest

from boardgames.engine.medals import Medal
from boardgames.engine.record import checked_record, record_bytes
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.rules import option_warnings
from boardgames.games.pletrix.engine.sheet import Bonus
from boardgames.games.pletrix.engine.shipped import SHIPPED, ShippedSheet
from boardgames.games.pletrix.host import child_prompt
from boardgames.games.pletrix.host.first_step import FirstStep
from boardgames.games.pletrix.host.first_steps import FIRST_STEPS
from boardgames.games.pletrix.host.ghost import hands
from boardgames.games.pletrix.host.ladder import LADDER, next_rung
from boardgames.games.pletrix.host.prompt import Situation
from boardgames.language import catalogue
from tests.games.pletrix.gold_lines import GOLD_LINES

each_step = pytest.mark.parametrize("step", FIRST_STEPS, ids=lambda step: step.key)


def allowed(step, game):
    return [move for move in game.legal_moves() if step.refusal(0, move) is None]


def played(step, choose):
    session = Session(step.record)
    while not step.has_ended(game := session.state):
        if game.chance_key:
            assert game.chance_key in step.record.prepared
            session.play_chance()
        else:
            session.play(choose(game))
    return session


@each_step
def test_it_starts_at_no_less_than_nothing_and_hidden_panels_score_nothing(step):
    result = Session(step.record).state.result()
    assert min(result.parts[0]) == 0 and min(result.totals) >= 0
    assert not any(score for panel, score in enumerate(result.parts[0]) if panel not in step.panels)
    assert option_warnings(step.record.options) == []


@each_step
def test_any_play_has_choices_and_words_and_soon_ends_with_a_medal(step):
    chance, endings = random.Random(step.key), set()

    def choose(game):
        hand = next(iter(hands(game)), None) if chance.random() < 0.5 else None
        pointed = child_prompt.pointed_at(step, game, hand)
        now = Situation(game, ("Mina", "Popo"), acting=True, hand=hand, suggested=pointed)
        assert child_prompt.instruction(step, now).template.startswith("child|")
        return chance.choice(allowed(step, game))

    for _ in range(12):
        session = played(step, choose)
        assert len(session.moves) - len(step.record.moves) <= 32
        assert step.targets.medal(session.state.result().totals[0]) is not None
        endings.add(session.state.boards[0].filled)
    assert len(endings) > 2


@pytest.mark.parametrize("key", GOLD_LINES)
def test_gold_can_be_won(key):
    step, line = next(each for each in FIRST_STEPS if each.key == key), iter(GOLD_LINES[key].split(", "))
    total = played(step, lambda _: next(line)).state.result().totals[0]
    assert step.medal(total) == Medal.GOLD and next(line, None) is None


@each_step
def test_a_saved_copy_is_known_for_its_step_and_gives_no_warning(step):
    session, warnings = played(step, lambda game: allowed(step, game)[0]), []
    record = checked_record(json.loads(record_bytes(session.record)), warnings.append)
    assert [each.key for each in FIRST_STEPS if each.leads_to(record)] == [step.key] and not warnings


def test_the_words_are_few_and_short():
    lines = {english[6:]: korean for english, korean in catalogue("ko").items() if english[:6] == "child|"}
    assert len(lines) > 60
    for english, korean in lines.items():
        assert len(english.split()) <= 13 and len(korean.split()) <= 10, english
        assert max(map(len, re.findall("[A-Za-z]+", english))) <= 7, english
        assert "니다" not in korean, korean


def rules_on(sheet):
    marked = [each for panel in sheet.panels for each in panel.highlights]
    return {
        *(Bonus.TWO if kind == Bonus.ONE else kind for panel in sheet.panels for _, kind in panel.bonuses),
        *("figure" if each.key is None else "lock" for each in marked),
    }


def test_every_sheet_is_a_rung_and_needs_only_rules_from_the_steps_below_it():
    assert sorted(rung.key for rung in LADDER) == sorted(each.key for each in (*SHIPPED, *FIRST_STEPS))
    sheets, taught = [rung.key for rung in LADDER if isinstance(rung, ShippedSheet)], set()
    assert (len(sheets), sheets[0], sheets[-1]) == (12, "little-rocket", "black-hole")
    for rung in LADDER:
        if isinstance(rung, FirstStep):
            taught |= rules_on(Session(replace(rung.record, moves=())).state.sheet)
        else:
            assert rules_on(rung.sheet) <= taught, rung.key


@pytest.mark.parametrize(
    ("won", "expected"),
    [
        ((), "shapes"),
        (("shapes", "falling"), "stars"),
        (("little-rocket",), "more-gifts"),
        (("shapes", "more-gifts", "little-rocket"), "moon-rabbit"),
        (("orbit",), "space-station"),
        (("black-hole",), None),
    ],
)
def test_the_next_rung_is_the_first_gap_above_the_highest_sheet_won(won, expected):
    assert getattr(next_rung(won), "key", None) == expected
