"""Game codes and sheet codes, such as 1K7M-Q2XD. A code means the same in every release."""

import hashlib
import os
import unicodedata

from boardgames.engine.game import GameError, excerpt
from boardgames.language import Text

VERSION = "1"
GRADED_SHEET = "2"  # Starts the code of a sheet that is made to a difficulty.
# Without 0, 1, I, L, O and U, which are misread or misheard.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 8


def new_code() -> str:
    return code_from_seed(os.urandom(16).hex())


def code_from_seed(*seed: object) -> str:
    """A repeatable code, for the arena, benchmarks and tests."""
    number = hashed("seed", *seed)
    return normal_code(VERSION + "".join(ALPHABET[number // 30**i % 30] for i in range(_LENGTH - 1)))


def normal_code(typed: str) -> str:
    """Accepts any letter case, spaces and dashes. Raises a GameError that says what is wrong."""
    code = normal_sheet_code(typed)
    if code[0] != VERSION:
        raise GameError(Text("A game's code starts with 1. This one is a sheet's, or is mistyped."))
    return code


def normal_sheet_code(typed: str) -> str:
    code = "".join(c for c in unicodedata.normalize("NFKC", typed).upper() if c.isalnum())
    if code[:1] in ("I", "L"):
        code = VERSION + code[1:]
    if len(code) != _LENGTH:
        raise GameError(Text("A code has eight letters and digits, such as 1K7M-Q2XD."))
    if code[0] not in (VERSION, GRADED_SHEET):
        raise GameError(
            Text("No code starts with “{letter}”. It is mistyped, or from a newer version.", letter=code[0])
        )
    for letter in code[1:]:
        if letter not in ALPHABET:
            raise GameError(
                Text("A code never has “{letter}” after its first digit.", letter=excerpt(letter))
            )
    return f"{code[:4]}-{code[4:]}"


def hashed(*parts: object) -> int:
    """A 256-bit number that depends on the parts alone, unlike a library's random stream."""
    return int.from_bytes(hashlib.sha256("|".join(map(str, parts)).encode()).digest(), "big")
