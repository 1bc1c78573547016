"""Text that isn't JSON is refused with the place named, and text in a code page with the remedy."""

import pytest

from boardgames.engine import score_file
from boardgames.engine.game import BadFile
from boardgames.engine.json_file import parse_json
from boardgames.language import speaking
from tests.engine.typed import CLEAN, INPUTS, checked, retyped


def refusal(text):
    with pytest.raises(BadFile) as error:
        checked(text)
    return str(error.value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "place", "quoted", "reason"),
    [
        ("missing-comma", "line 12, column 7", '["a2"] "bonus"', "Expecting ',' delimiter"),
        ("curly-quote", "line 5, column 4", '"주머니”, "die"', "Expecting ',' delimiter"),
    ],
)
def test_the_samples(name, place, quoted, reason, line_end):
    found = refusal((INPUTS / f"{name}.json").read_text(encoding="utf-8").replace("\n", line_end))
    assert place in found and quoted in found and found.endswith(f": {reason}.")


@pytest.mark.parametrize(
    "text",
    ['{"a": }', "[1 2]", '{"a" 1}', "{1}", "{} 1", '["1', r'["\?"]', r'["\u12??"]', "[1,]", '{"a": 1,}'],
)
def test_every_reason_is_given_in_korean_too(text):
    with speaking("ko"):
        found = refusal(text)
    assert found.startswith("1행") and text in found and found.endswith("니다.")


def test_a_file_that_is_cut_short_is_quoted_at_its_end():
    assert 'near “"version": 1,”' in refusal(CLEAN[: CLEAN.index('"name"')])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format"', '"fromat"', "“format” is missing. Is “fromat” meant to be it?"),
        ('"version"', '"verison"', "“version” is missing. Is “verison” meant to be it?"),
        ("pletrix-sheet", "pletris-sheet", "must be “boardgames-pletrix-sheet”"),
    ],
)
def test_a_misspelt_heading_is_corrected(old, new, cause):
    assert cause in refusal(retyped(old, new))


@pytest.mark.parametrize(("name", "encoding"), [("Łukasz", "cp1250"), ("José", "cp1252"), ("민아", "cp949")])
def test_a_code_page_is_refused(name, encoding):
    with pytest.raises(BadFile, match="Save it as UTF-8"):
        parse_json(retyped("주머니", name).encode(encoding))


def test_a_game_in_shift_jis_is_refused():
    with pytest.raises(BadFile, match="Save it as UTF-8"):
        score_file(INPUTS / "shift-jis.boardgame")
