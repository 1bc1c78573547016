"""Writes the two files from which the page learns the games: games.js and games.css."""

import json

from boardgames.catalogue import GAMES, cover


def script() -> bytes:
    """resources/phone/games.d.ts has its types."""
    games = list(enumerate(game for game in GAMES.values() if game.phones))
    imports = (f'import {{ Screen as Screen{n} }} from "./{game.folder}/table.js";\n' for n, game in games)
    screens = ", ".join(f"{json.dumps(game.key)}: Screen{n}" for n, game in games)
    return f"{''.join(imports)}export const screens = {{ {screens} }};\n".encode()


def style_sheet() -> bytes:
    imports, covers = [], []
    for key, game in GAMES.items():
        if game.phones:
            imports += [f'@import "{game.folder}/{name}";\n' for name in game.phones.styles]
            covers.append(f'.cover[data-game="{key}"] {{ background-image: url("../art/{cover(key)}"); }}\n')
    return "".join(imports + covers).encode()
