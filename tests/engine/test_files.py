"""Saved games and sheets as people really save them, and as nobody should."""

import copy
import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.assets import resource_path
from boardgames.engine.game import BadFile, GameError, NewerVersion
from boardgames.engine.json_file import MAX_BYTES, MAX_DEPTH, parse_json, read_json
from boardgames.engine.record import MAX_MOVES, record_bytes, record_from_json
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_from_json, sheet_to_json
from boardgames.language import speaking, unmarked

EXAMPLES = Path(__file__).parent.parent / "examples"
SHEET = {**read_json(resource_path("sheets", "orbit.json")), "name": "똠방 궤도"}


def saved_game(name, **more):
    game = read_json(EXAMPLES / f"{name}.boardgame")
    players = [{"name": "김똠", "id": "ab12"}, {"name": "Computer", "level": "expert"}]
    dates = {"started": "2026-03-04T10:00:00+00:00", "updated": "2026-03-04T11:00:00+00:00"}
    own = {"id": "a" * 32, "code": "1K7M-Q2XD", "assisted": True, "kind": "practice", **dates}
    return {**game, "players": players, "moves": game["moves"][:12], **own, **more}


CITIES = saved_game("lost-cities-01", prepared={"2.0": "deal"}, pending="x")
PLETRIX = saved_game("pletrix-05", options={"sheet": SHEET})
DOCUMENTS = {"cities": CITIES, "pletrix": PLETRIX, "sheet": SHEET}


def load(kind, data):
    """What the file means to the app."""
    if kind == "sheet":
        return sheet_from_json(parse_json(data))
    session = Session(record_from_json(parse_json(data)))
    return {**vars(session.record), "options": None, "prepared": None}, session.state


def text(value):
    return json.dumps(value, ensure_ascii=False, indent=2)


def rewritten(value, change, key=""):
    if isinstance(value, dict):
        return {change(name): rewritten(item, change, name) for name, item in value.items()}
    if isinstance(value, list):
        return [rewritten(item, change, key) for item in value]
    return change(value) if isinstance(value, str) and not (key == "name" and value.isascii()) else value


def with_unknown_keys(value, key=""):
    if isinstance(value, dict) and key not in ("bonus", "stars", "prepared"):
        known = {name: with_unknown_keys(item, name) for name, item in value.items()}
        return {"Note": [float("nan")], **known, "note": {"a": None}}
    return [with_unknown_keys(item) for item in value] if isinstance(value, list) else value


WAYS_OF_SAVING = {
    **{
        encoding: lambda value, encoding=encoding: text(value).encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "utf-16-be with a mark": lambda value: ("\ufeff" + text(value)).encode("utf-16-be"),
    "two marks": lambda value: ("\ufeff" + text(value)).encode("utf-8-sig"),
    "crlf": lambda value: text(value).replace("\n", "\r\n").encode(),
    "cr": lambda value: text(value).replace("\n", "\r").encode(),
    "escapes": lambda value: json.dumps(value).encode(),
    "decomposed": lambda value: unicodedata.normalize("NFD", text(value)).encode(),
    "no-break spaces": lambda value: text(value).replace(" ", "\xa0").encode(),
    "wide spaces": lambda value: text(value).replace(" ", "\u3000").encode(),
    "padded": lambda value: b"\n " + text(value).encode() + b"\r\n\x1a\0\0",
    "upper case": lambda value: text(rewritten(value, str.upper)).encode(),
    "lower case": lambda value: text(rewritten(value, str.lower)).encode(),
    "spaces": lambda value: text(rewritten(value, lambda word: f" {word.replace(' ', '  ')}\t")).encode(),
    "unknown keys": lambda value: text(with_unknown_keys(value)).encode(),
    "same key twice": lambda value: text(value).replace("{", '{"version": 1, "x": 1, "x": 2,', 1).encode(),
}


@pytest.mark.parametrize("kind", DOCUMENTS)
@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_every_way_of_saving_gives_the_same_result(kind, way):
    assert load(kind, WAYS_OF_SAVING[way](DOCUMENTS[kind])) == load(kind, text(DOCUMENTS[kind]).encode())


GOOD = text(CITIES)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (" \n", "empty"),
        ("%PDF-1.7", "line 1, column 1, near “%PDF-1.7”"),
        (GOOD[:20], "line 2, column 13.*Unterminated string"),
        (GOOD.replace('"game"', "“game”"), "line 4, column 3.*double quotes"),
        (GOOD.replace("\n}", ",\n}"), "double quotes|trailing comma"),
        ("// mine\n" + GOOD, "line 1, column 1, near “// mine"),
        (GOOD.replace("{", '{"game": "pletrix",', 1), "“game” is given twice"),
        (GOOD.replace("{", '{"Moves ": [],', 1), "“moves” is given twice"),
        (GOOD.replace('"rounds"', '"rounds": 2, "rounds"'), "“rounds” is given twice"),
        (GOOD.replace('"version": 1', '"version": ' + "9" * 5000), "number that is too long"),
        (text(SHEET), "isn't a saved game"),
        (text({**CITIES, "game": None}), "which “game”"),
        (text({**CITIES, "game": "chess"}), "“chess” isn't known"),
        (text({**CITIES, "players": [{"name": ""}] * 101}), "No game has 101 players"),
        (text({**CITIES, "players": [{"name": "a", "level": "god"}] * 2}), "level “god”"),
        (text({**CITIES, "moves": [CITIES["moves"][0], 7]}), "move 2"),
        (text({**CITIES, "moves": ["x"] * (MAX_MOVES + 1)}), "20,000 moves"),
        (GOOD + " " * MAX_BYTES, "5 MB"),
        ("[" * 1_000_000, "32 levels"),
        (b'{"a": "\xff\xff"}', "Save it as UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "file",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(GameError, match=cause):
        load("cities", data if isinstance(data, bytes) else data.encode())


def test_one_cell_with_two_values_is_ambiguous():
    with pytest.raises(BadFile, match=r"Panel D.*given twice"):
        cell = next(iter(SHEET["panels"]["D"]["stars"]))
        load("sheet", text(SHEET).replace('"stars": {', f'"stars": {{"{cell.upper()}": 99,').encode())


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_newer_version_is_refused_as_such(kind):
    with pytest.raises(NewerVersion, match="newer version"):
        load(kind, text({"format": DOCUMENTS[kind]["format"], "version": 3}).encode())


def test_the_limits_themselves_are_allowed():
    assert parse_json(b"[" * MAX_DEPTH + b'"[[{{\\"[["' + b"]" * MAX_DEPTH)
    assert parse_json(b"[1]".ljust(MAX_BYTES)) == [1]
    assert len(record_from_json({**CITIES, "moves": ["x"] * MAX_MOVES}).moves) == MAX_MOVES


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(BadFile, match="doesn't exist"):
        read_json(tmp_path / "absent")
    with pytest.raises(BadFile, match="a folder"):
        read_json(tmp_path)


@pytest.mark.parametrize(
    ("given_date", "date"),
    [
        ("2026-03-04T19:00:00+09:00", "2026-03-04T10:00:00+00:00"),
        ("2026-03-04", "2026-03-04T00:00:00+00:00"),
        ("01/02/2026", None),
        ("0001-01-01T00:00:00+09:00", None),
    ],
)
def test_dates_are_put_in_utc_or_dropped(given_date, date):
    assert record_from_json({**CITIES, "started": given_date}).started == date


def test_a_name_is_one_line_of_plain_text():
    names = ["<b>x</b> %1 A&B ../x 👩‍🔧", "가" * 200, " a\n\tb\u202e\ud800", "x" * 9999]
    record = record_from_json({**CITIES, "players": [{"name": name} for name in names]})
    assert [player.name for player in record.players] == [*names[:2], "a b", "x" * 500]


def test_a_sheet_is_written_as_it_is_read():
    assert sheet_from_json(sheet_to_json(orbit())) == orbit()


def places(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


ODD_WORDS = [
    "",
    " ",
    "#",
    ".",
    "a1",
    "n14",
    "z99",
    "a0",
    "²",
    "İ",
    "\ud800",
    "\0",
    "#" * 15,
    "a" + "9" * 5000,
]
ODD_WORDS += [
    "deal",
    "roll",
    "take A",
    "draw A",
    "copy 3",
    "play Y3",
    "pass Y2 Y2",
    "{0}",
    "9999-12-31T23:59-23",
]
ODD_VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 2, 6, 0.5, 10**400, float("nan"), float("inf"), *ODD_WORDS])
    | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(ODD_WORDS), inner, max_size=2)
    ),
    max_leaves=6,
)


def accepted_or_refused(kind, data):
    """What is accepted must also be written back, and mean the same."""
    try:
        loaded = load(kind, data)
    except GameError as error:
        for language in ("en", "ko"):
            with speaking(language):
                assert unmarked(str(error)).isprintable() and 0 < len(str(error)) < 3000
        return
    if kind == "sheet":
        assert sheet_from_json(sheet_to_json(loaded)) == loaded
    else:
        record = Session(record_from_json(parse_json(data))).record
        assert load(kind, record_bytes(record))[1] == loaded[1]


@pytest.mark.parametrize("kind", DOCUMENTS)
@settings(max_examples=200)
@given(st.data())
def test_a_file_with_changed_values_is_accepted_or_refused_in_words(kind, data):
    document = copy.deepcopy(DOCUMENTS[kind])
    for _ in range(data.draw(st.integers(1, 3))):
        *path, key = data.draw(st.sampled_from(list(places(document))))
        holder = document
        for step in path:
            holder = holder[step]
        change = data.draw(st.sampled_from(["replace", "remove", "repeat", "retype"]))
        if change == "remove":
            del holder[key]
        elif change == "repeat" and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(holder[key]))
        elif change == "retype" and isinstance(holder[key], str):
            cut = data.draw(st.integers(0, len(holder[key])))
            holder[key] = holder[key][:cut] + data.draw(st.sampled_from(ODD_WORDS)) + holder[key][cut + 1 :]
        else:
            holder[key] = data.draw(ODD_VALUES)
    accepted_or_refused(kind, json.dumps(document).encode())


@pytest.mark.parametrize("kind", DOCUMENTS)
@settings(max_examples=150)
@given(st.data())
def test_a_file_with_changed_bytes_is_accepted_or_refused_in_words(kind, data):
    encoding = data.draw(st.sampled_from(["utf-8", "utf-16"]))
    content = bytearray(json.dumps(DOCUMENTS[kind], ensure_ascii=False).encode(encoding))
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(content)))
        content[start : start + data.draw(st.sampled_from([0, 1, 2, 9, 9999]))] = data.draw(
            st.binary(max_size=2)
        )
    accepted_or_refused(kind, bytes(content))
