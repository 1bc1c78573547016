"""Shared code names no game, and each definition is whole and cheap to import."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import boardgames
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES, cover
from boardgames.engine.levels import LEVELS
from boardgames.language import LANGUAGES, speaking
from boardgames.phones.files import served_files

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def shared_files():
    package, page = Path(boardgames.__file__).parent, resource_path("phone")
    folders = {game.folder for game in GAMES.values()}
    yield from (path for path in package.rglob("*.py") if package / "games" not in path.parents)
    for path in page.rglob("*"):
        if path.suffix in (".js", ".ts", ".css", ".html") and path.relative_to(page).parts[0] not in folders:
            yield path


@each_game
def test_no_shared_file_names_it(game):
    names = {game.key, game.folder}
    for language in LANGUAGES:
        with speaking(language):
            names.add(str(game.title))
    pattern = re.compile("|".join(map(re.escape, names)), re.IGNORECASE)
    files = list(shared_files())
    assert {"catalogue.py", "main.js"} <= {path.name for path in files}
    assert [str(path) for path in files if pattern.search(path.read_text(encoding="utf-8"))] == []


@each_game
def test_it_has_a_character_for_each_level_and_the_files_that_it_needs(game):
    assert list(game.characters) == list(LEVELS)
    needed = [
        f"art/{cover(game.key)}",
        f"puzzles/{game.key}.json",
        *(f"art/characters/{each.key}.svg" for each in game.characters.values()),
        *(f"help/{game.key}.{language}.html" for language in LANGUAGES),
    ]
    assert [name for name in needed if not resource_path(name).is_file()] == []
    assert game.help


@each_game
def test_a_phone_is_told_of_its_table_its_cover_and_all_its_style_sheets(game):
    files = served_files()
    script, styles = (files[f"phone/games.{suffix}"].plain.decode() for suffix in ("js", "css"))
    assert (f'"./{game.folder}/table.js"' in script) == (cover(game.key) in styles) == bool(game.phones)
    own = {name for name in files if name.startswith(f"phone/{game.folder}/") and name.endswith(".css")}
    assert {f"phone/{name}" for name in re.findall(f'@import "({game.folder}/.*)"', styles)} == own


def test_the_catalogue_and_the_engine_load_nothing_heavy():
    program = "import sys, boardgames.catalogue, boardgames.engine; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"PySide6", "numpy"} & set(loaded)
    light = r"boardgames(\.(assets|catalogue|definition|language|engine.*|games(\.\w+(\.definition)?)?))?"
    assert "boardgames.games" in loaded
    assert [name for name in loaded if name.startswith("boardgames") and not re.fullmatch(light, name)] == []
