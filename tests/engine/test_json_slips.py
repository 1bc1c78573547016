"""Slips in JSON are named at their own line, and text is read in the encoding that it was saved in."""

import re

import pytest

from boardgames.engine.game import BadFile
from boardgames.engine.json_file import parse_json
from tests.engine.typed import CLEAN, INPUTS, checked, slipped


def refusal(text):
    with pytest.raises(BadFile) as error:
        checked(text)
    return str(error.value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing-comma", "Line 11 lacks a comma after “]”."),
        ("curly-quote", 'Line 4 needs plain quotation marks (").'),
    ],
)
def test_the_samples(name, cause, line_end):
    assert refusal((INPUTS / f"{name}.json").read_text(encoding="utf-8").replace("\n", line_end)) == cause


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"1"}', '"1"},', "Line 12 has a comma too many, before a closing bracket."),
        ('"a5", ', '"a5",, ', "Line 22 has a comma too many."),
        ('"a5", ', '"a5"', "Line 22 lacks a comma after “a5”."),
        ('"a2"', "'a2'", "Line 11 needs plain"),
        ('"a2"', "＂a2＂", "Line 11 needs plain"),
        ('"a2"', "a2", "Line 11 needs quotation marks around “a2”."),
        ('"주머니"', "내 주머니", "Line 4 needs quotation marks around “내”."),
        ('"주머니"', '"내 "새" 주머니"', "Line 4 lacks a quotation mark, or has one too many."),
        ('"주머니"', '"주\\머니"', "Line 4 holds a backslash"),
        ('"주머니"', "", "Line 4 lacks a value"),
        ('"주머니",', '"주머니".', "Line 4 has “.” where “,” belongs."),
        ('"name":', '"name" =', "Line 4 has “=” where “:” belongs."),
        ('"name":', '"name"：', "Line 4 has “：” where “:” belongs."),
        ('"name":', '"name";', "Line 4 has “;” where “:” belongs."),
        ('"1"}', "+1}", "Line 12 has “+1” where “1” belongs."),
        ('"e1": 5', '"e1": ５', "Line 28 has “５” where “5” belongs."),
        ('"e1": 5', '"e1": 05', "Line 28 has “05” where “5” belongs."),
        ('"key": 0', '"key": None', "Line 23 has “None” where “null” belongs."),
        ('["a2"],', '["a2"], # left', "Line 11 holds a comment"),
        ('["a2"],', '["a2"], /* the\nleft */', "Line 11 holds a comment"),
        ('"1"}', '"1"', "Line 12 lacks a closing “}” for the bracket opened on line 12."),
        ('"1"}', '"1"}}', "Line 12 has a “}” too many"),
        ('["a2"]', '["a2"', "Line 11 lacks a closing “]”"),
        ('"A": {', '"A":', "Line 7 lacks an opening “{”."),
        ("{", "```json\n{", "Line 1 holds text before"),
        ("  }\n}", "  }\n}\nThanks", "Line 38 holds text after"),
        ("{", "{\\rtf1 \\{", "The file is rich text"),
        ('"format"', '"fromat"', "“format” is missing. Is “fromat” meant to be it?"),
        ('"version"', '"verison"', "“version” is missing. Is “verison” meant to be it?"),
    ],
)
def test_a_slip_is_named_once_at_its_line(old, new, cause):
    found = refusal(slipped(old, new))
    assert found.startswith(cause) and found.count("Line") <= 1


def test_a_misspelt_format_is_corrected():
    assert "must be “boardgames-pletrix-sheet”" in refusal(slipped("pletrix-sheet", "pletris-sheet"))


@pytest.mark.parametrize("mark", '{[],:"')
def test_any_mark_left_out_or_doubled_is_named_at_its_line(mark):
    for match in re.finditer(re.escape(mark), CLEAN):
        line = CLEAN.count("\n", 0, match.start()) + 1
        for typed in ("", mark * 2):
            assert re.search(
                rf"[Ll]ine {line}\b", refusal(CLEAN[: match.start()] + typed + CLEAN[match.end() :])
            )


def test_several_slips_are_named_at_once():
    found = refusal(slipped('"주머니"', "“주머니”", '["a2"],', '["a2"]', '"a5",', '"a5"，', "25}", "25,}"))
    assert re.findall(r"Line (\d+)", found) == ["4", "11", "22", "34"]


def test_a_file_that_is_cut_anywhere_says_so():
    for length in range(3, len(CLEAN) - 2, 7):
        assert "stops before its end" in refusal(CLEAN[:length]), CLEAN[:length]


WESTERN = [
    "Größe",
    "GRÜßE",
    "Müller",
    "José",
    "Ärger",
    "Åsa",
    "AÇÃO",
    "Tom’s ×2",
    "à la carte",
    "Œuvre",
    "Þórður",
]
KOREAN = [
    "주머니",
    "김똠",
    "똠",
    "뷁",
    "金民秀",
    "A팀",
    "Mina의 것",
    "a와b",
    "Team金",
    "ㅋㅋ",
    "★별★",
    "민",
    "미나",
]


@pytest.mark.parametrize(
    ("name", "encoding"), [*((n, "cp1252") for n in WESTERN), *((n, "cp949") for n in KOREAN)]
)
def test_korean_and_western_windows_text_are_told_apart(name, encoding):
    assert parse_json(slipped("주머니", name).encode(encoding))["name"] == name


def test_damaged_utf_8_is_not_taken_for_western_text():
    with pytest.raises(BadFile, match="Save it as UTF-8"):
        parse_json(CLEAN.encode().replace("니".encode(), "니".encode()[:2]) + b"\xff")
