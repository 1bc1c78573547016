"""Every template in the source has its Korean, and the catalogues hold nothing else."""

import ast
import json
import re
import string
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

import boardgames
from boardgames.assets import resource_path
from boardgames.host.names import shown_name
from boardgames.language import Text, isolating, speaking, tr, trn, with_particle
from boardgames.storage.atomic import safe_file_name

TEMPLATE_ARGUMENTS = {"tr": 1, "Text": 1, "trn": 2}
# Qt calls that show their text to a player.
SHOWS_TEXT = re.compile(
    r"set(Text|ToolTip|WindowTitle|Title|PlaceholderText|Accessible(Name|Description))|drawText"
    r"|add(Action|Menu|Tab|Row|Item)|Q(Label|PushButton|CheckBox|RadioButton|Action|GroupBox)|label|button"
)


@cache
def calls():
    package = Path(boardgames.__file__).parent
    return [
        (
            f"{path.relative_to(package)}:{node.lineno}",
            getattr(node.func, "id", getattr(node.func, "attr", "")),
            node,
        )
        for path in sorted(package.rglob("*.py"))
        if path != package / "language.py"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
    ]


def templates():
    return [
        (place, arg) for place, name, call in calls() for arg in call.args[: TEMPLATE_ARGUMENTS.get(name, 0)]
    ]


def korean():
    entries = defaultdict(dict)
    for path in resource_path("translations", "ko").glob("*.json"):
        for english, translated in json.loads(path.read_text(encoding="utf-8")).items():
            entries[english][path.name] = translated
    return entries


def placeholders(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_templates_are_literals():
    assert [place for place, arg in templates() if not isinstance(arg, ast.Constant)] == []


def test_every_template_has_its_korean():
    known = korean()
    literals = [(place, arg.value) for place, arg in templates() if isinstance(arg, ast.Constant)]
    missing = [f"{place}: {text}" for place, text in literals if text not in known]
    assert not missing, "\n".join(missing)


def test_no_translation_is_unused():
    used = {arg.value for _, arg in templates() if isinstance(arg, ast.Constant)}
    unused = [f"{', '.join(files)}: {text}" for text, files in korean().items() if text not in used]
    assert not unused, "\n".join(unused)


def test_catalogues_agree_with_each_other():
    assert {text: files for text, files in korean().items() if len(set(files.values())) > 1} == {}


def test_korean_uses_the_same_values():
    for english, files in korean().items():
        for translated in files.values():
            assert translated.strip(), english
            assert placeholders(translated) - {"count"} == placeholders(english) - {"count"}, english


def test_no_bare_words_are_handed_to_qt():
    bare = [
        f"{place}: {arg.value}"
        for place, name, call in calls()
        if SHOWS_TEXT.fullmatch(name)
        for arg in call.args[:1]
        if isinstance(arg, ast.Constant) and re.search("[A-Za-z]{2}", str(arg.value))
    ]
    assert bare == []


@pytest.mark.parametrize(
    ("word", "particles", "expected"),
    [
        ("민아", "이/가", "민아가"),
        ("지훈", "이/가", "지훈이"),
        ("사막 3", "을/를", "사막 3을"),
        ("사막 2", "을/를", "사막 2를"),
        ("화산 10", "은/는", "화산 10은"),
        ("7", "으로/로", "7로"),
        ("6", "으로/로", "6으로"),
        ("A", "을/를", "A를"),
        ("Tom", "과/와", "Tom과"),
        ("Mina", "이/가", "Mina가"),
        ("😀", "이/가", "😀이(가)"),
        ("😀", "으로/로", "😀(으)로"),
    ],
)
def test_particles(word, particles, expected):
    assert with_particle(word, particles) == expected


def test_text_is_translated_when_shown():
    message = Text("{suit} {rank}", suit=Text("Desert"), rank=3)
    with speaking("ko"):
        assert str(message) == "사막 3"
    assert str(message) == "Desert 3"


def test_values_are_never_read_as_templates():
    assert tr("context|Hello {name}", name="{x} a|b %1") == "Hello {x} a|b %1"
    assert [trn("{count} cat", "{count} cats", n) for n in (1, 2)] == ["1 cat", "2 cats"]


@pytest.mark.parametrize("name", ["דנה", "ليلى 2", "Mina שלום!"])
def test_a_right_to_left_name_is_isolated_once_and_only_where_it_is_shown(name):
    marked = f"\u200e\u2068{name}\u2069"
    assert shown_name(name) == marked
    for value in (name, marked, Text("{name}", name=name)):
        assert tr("{name}: 3", name=value) == f"{marked}: 3"
        with isolating(False):
            assert tr("{name}: 3", name=value) == f"{name}: 3"
    assert safe_file_name(f"{marked}, Jun") == f"{name}, Jun"


def test_other_names_get_no_marks():
    assert tr("{name:이/가} 3", name=shown_name("민아 é😀")) == "민아 é😀이(가) 3"


def test_korean_spells_its_first_ordinals():
    with speaking("ko"):
        turns = [tr("Round {round}, turn {turn}: {name}", round=1, turn=n, name="") for n in (1, 4, 11)]
    assert turns == ["1라운드 첫 번째 차례: ", "1라운드 네 번째 차례: ", "1라운드 11번째 차례: "]


def glossary():
    """The rows of the table in the docs: an English term, its Korean, and what must not stand for it."""
    page = (Path(__file__).parents[1] / "docs" / "development" / "korean.md").read_text(encoding="utf-8")
    rows = [
        line.strip("|").split("|") for line in page.partition("## Glossary")[2].splitlines() if "|" in line
    ]
    return [
        (english.strip(), ours.strip(), re.findall("`(.+?)`", never)) for english, ours, never in rows[2:]
    ]


def test_korean_translates_each_term_as_the_glossary_does():
    terms = [(re.compile(rf"\b{english}s?\b", re.I), ours) for english, ours, _ in glossary()]
    assert len(terms) > 30
    wrong = [
        f"{name}: {ours} is missing from {translated}"
        for english, files in korean().items()
        for name, translated in files.items()
        for term, ours in terms
        if term.search(re.sub(r"^\w+\||\{.*?}|“\w+”|--\w+", "", english))
        and not any(each in translated for each in ours.split(", "))
    ]
    assert not wrong, "\n".join(wrong)


def test_korean_avoids_what_the_glossary_rules_out():
    never = [re.escape(word) for _, _, words in glossary() for word in words]
    # "3수에서" reads as "at move 3", and an ordinal needs the format that spells it.
    pattern = re.compile(
        "|".join([*(f"(?<![가-힣]){word}" for word in never), "}수에서", "}번째", r"\b\d번째"])
    )
    files = [*resource_path("translations").rglob("*.json"), *resource_path("help").glob("*.ko.html")]
    found = {path.name: pattern.findall(path.read_text(encoding="utf-8")) for path in files}
    assert files and {name: words for name, words in found.items() if words} == {}
