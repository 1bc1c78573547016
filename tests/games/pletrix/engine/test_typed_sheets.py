"""A typed sheet gives the clean result, or names the cause."""

import json

import pytest

from boardgames.engine.json_file import read_json
from boardgames.games.pletrix.engine.cells import picture
from boardgames.games.pletrix.engine.sheet import A, B
from boardgames.games.pletrix.engine.sheet_file import BadSheet, check_sheet_json, sheet_from_json
from tests.engine.typed import CLEAN, INPUTS, checked, problems, retyped

SHEET = checked(CLEAN).sheet
T, SHIP, START = (
    '["###", ".#."]',
    '".####.",\n                "######",\n                ".####."',
    '["a5", "j5"]',
)


@pytest.mark.parametrize("name", ["clean", "spaces-as-gaps", "bonus-as-printed", "cells-in-one-string"])
def test_samples_that_mean_the_clean_sheet(name):
    assert check_sheet_json(read_json(INPUTS / f"{name}.json")) == (SHEET, [])


def test_samples_that_load_with_a_warning():
    sheet, (warning,) = check_sheet_json(read_json(INPUTS / "misspelt-key.json"))
    assert sheet.panels[A].bonuses == ()
    assert str(warning) == "Panel A: The key “bonuses” is ignored. Did you mean “bonus”?"
    _, (warning,) = check_sheet_json(read_json(INPUTS / "unplayable-panel.json"))
    assert str(warning).startswith("Panel C: No figure can reach a start cell")


SAME = {
    T: [
        *(f'["###", "{gap}#{gap}"]' for gap in " \u3000\xa0_-,0oO·ㆍ．。□○ㅡ"),
        *(f'["{mark * 3}", ".{mark}."]' for mark in "＃♯■█●xX*oㅁ"),
        *('["# # #", ". # ."]', '["# # #", "  #"]', '[" ### ", " .#."]', '["111", "010"]', '["■■■", "□■□"]'),
        *('"###/.#."', '"### / .#."', '["###, .#."]', '["###\\n # "]'),
    ],
    '["##.", ".##"]': ['["## ", " ##"]', '["## ", ".##"]', '["##", ".##"]'],
    '[["#"], ["##"], ["###"], ': ['["#", "##", "###", '],
    SHIP: ['" #### ", "######", " #### "', '" ####", "######", " ####"', '". # # # # .", "######", ".####."'],
    '"##.##"': ['"## ##"', '"##_##"'],
    '"##########"': ['"##### #####"', '" ##########"'],
    START: ['"a5 j5"', '["A5;J5"]', '["ａ５，ｊ５"]', '["a5 and j5"]', '["a 5", "j05"]', '["(a5, j5)"]'],
    '["a2"]': ['"a2"'],
    '{"cells": ["a3", "b3"]}': ['{"cells": "a3, b3"}', '["a3", "b3"]', '"a3 b3"'],
    '[{"cells": ["a3", "b3"]}]': ['{"cells": ["a3", "b3"]}'],
    '"double"': ['"×2"', '"x2"', '"X 2"', '"2x"', '"ｘ２"', '"더블"'],
    '"c3": "1"': ['"c3": 1', '"c3": "＋１"', '"ｃ３": "+ 1"'],
    '"e3": 8': ['"e3": "８"', '"e3": "+8"'],
    '"abc"': ['"a-c"', '"A~C"', '"a, b, c"', '["a", "b", "c"]'],
    '"version": 1,': ['"version": 1, "comment": "from the box", "_source": "page 4",'],
}


@pytest.mark.parametrize(("old", "new"), [(old, new) for old, news in SAME.items() for new in news])
def test_another_way_of_typing_gives_the_clean_sheet(old, new):
    assert checked(retyped(old, new)) == (SHEET, [])


def test_one_bonus_for_several_cells():
    several, single = '"e1, e3": "Re-roll"', '"e1": "reroll", "e3": "다시 굴리기"'
    assert checked(retyped('"e1": "double"', several)) == checked(retyped('"e1": "double"', single))


@pytest.mark.parametrize(
    ("typed", "read"), [('["###", " #"]', ["###", ".#."]), ('["##", " ##"]', ["##", "##"])]
)
def test_unclear_spaces_are_read_one_way_with_a_warning(typed, read):
    sheet, (warning,) = checked(retyped(T, typed))
    assert picture(sheet.die[5]) == read
    assert f"Face 6 in “die”: Its spaces are unclear, and it is read as {' / '.join(read)}" in str(warning)


def test_the_first_reading_ignores_every_space():
    value = json.loads(retyped(T, '["###", " # "]', '["#####", "#####", "#####"]', '["##### ", " #####"]'))
    old, new = sheet_from_json(value, spaces_are_gaps=False), sheet_from_json(value)
    assert (picture(old.die[5]), picture(old.panels[B].cells)) == (["###", "#.."], ["#####", "#####"])
    assert (picture(new.die[5]), picture(new.panels[B].cells)) == (["###", ".#."], ["#####.", ".#####"])


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ('"bonus"', '"bouns"', "Panel A: The key “bouns” is ignored. Did you mean “bonus”?"),
        ('"bonus"', '"보너스"', "“bonus”?"),
        ('"bonus"', '"ㅠㅐㅜㅕㄴ"', "“bonus”?"),
        ('"bonus"', '"bоnus"', "“bonus”?"),
        ('"name"', '"title"', "“name”?"),
        ('"dice"', '"die"', "Panel B: The key “die” is ignored. Did you mean “dice”?"),
        ('"key"', '"kye"', "Panel C: The key “kye” is ignored. Did you mean “key”?"),
        ('"figures"', '"figure"', "“figures”?"),
        ('], "key": 0}]', ']}], "key": 0', "“key” is ignored here. It belongs in an entry of “figures”"),
        ('"key": 0', '"key": 0, "bonus": {}', "It belongs directly in a panel"),
        ('"version": 1,', '"version": 1, "stars": {"a1": 1},', "It belongs directly in a panel"),
        ('"A": {', '"bonuses": {}, "A": {', "It belongs directly in a panel"),
        ('"A": {', '"F": {}, "A": {', "The key “f” isn't known"),
        ('"points": 10', '"points": 10, "colour": 1', "Panel E: The key “colour”"),
        ('"주머니"', "2001", "“name” is ignored"),
        (START, '["a5", "a5"]', "“a5” is named twice"),
        ('"points": 25', '"points": 10', "Only the last full section scores"),
    ],
)
def test_a_mistake_that_used_to_load_still_does_with_one_warning(old, new, warning):
    (found,) = checked(retyped(old, new)).warnings
    assert warning in str(found)


@pytest.mark.parametrize(
    ("old", "new", "causes"),
    [
        ('"start"', '"starts"', ["Did you mean “start”?", "Panel A: It has no start cell."]),
        ('"cells"', '"cell"', ["Did you mean “cells”?", "Panel A: “cells” is missing."]),
        ('"die"', '"dice"', ["Did you mean “die”?", "“die” is missing."]),
        ('"panels"', '"panel"', ["Did you mean “panels”?", "“panels” is missing."]),
        ('"B"', '"Panel B"', ["Did you mean “B”?", "Panel B: It is missing."]),
        ('"D"', '"ㅇ"', ["Did you mean “D”?", "Panel D: It is missing."]),
        ('"points"', '"point"', ["Did you mean “points”?", "“points” is missing."]),
        ('"a2"', '"ㅁ2"', ["“ㅁ2” was typed in another alphabet. Did you mean “a2”?"]),
        ('"a2"', '"2a"', ["“2a” isn't a cell"]),
        (START, '["a5-j5"]', ["“a5-j5” isn't a cell"]),
        ('"a2"', '"z2"', ["“z2” is outside the panel"]),
        ('"c3": "1"', '"c3": "-1"', ["The bonus “-1” isn't"]),
        (T, '["###", "x#x"]', ["Face 6 in “die”: The mark “x” is neither"]),
        ('"##.##"', '"#o.##"', ["Panel D: “cells”: The mark “o” is neither"]),
        ('"##.##"', '"##.#"', ["Panel D: Its rows aren't all equally long."]),
        (T, '["#.#"]', ["Face 6 of the die must be one to six connected cells."]),
        (f", {T}", "", ["six faces on the die, not 5"]),
        ('"key": 0', '"key": 1', ["key is 1, but those in D count from 0 to 0"]),
        ('[{"cells": ["a3", "b3"]}]', '["a3"]', ["Panel D: Each entry of “figures” must look like"]),
        ('"def"', '"df"', ["letters in a row"]),
        ('"def"', '"de"', ["each of its columns once"]),
    ],
)
def test_a_refusal_names_the_cause_and_nothing_that_follows_from_it(old, new, causes):
    with pytest.raises(BadSheet) as refusal:
        checked(retyped(old, new))
    assert len(refusal.value.problems) == len(causes)
    assert all(cause in str(refusal.value) for cause in causes)


def test_all_problems_are_reported_at_once():
    changes = ['"double"', '"triple"', '"c3"', '"a1"', '"c2"', '"c9"', START, '["a1"]', '"def"', '"fed"']
    found = problems(retyped(*changes, '["#"]', '["#?"]'))
    assert [problem.panel for problem in found] == [None, 0, 0, 1, 4]
    assert [problem.panel for problem in problems(retyped(*changes)) if problem.is_warning] == [2]


def test_spaces_are_still_ignored_where_only_that_gives_a_sheet():
    sheet, (warning, _) = checked(retyped('["#####", "#####", "#####"]', '["### ", " ###"]', '"c2"', '"a2"'))
    assert picture(sheet.panels[B].cells) == ["###", "###"] and "spaces in its shapes are ignored" in str(
        warning
    )
