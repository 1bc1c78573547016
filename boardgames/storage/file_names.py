"""A record's file is named for what it is about and what it holds, so one name always means one content."""

import hashlib
import re

KEY_LENGTH = 32
_KEY = re.compile("[0-9a-f]{32}")
_OWN_NAME = re.compile(r"([0-9a-f]{32}-)?[0-9a-f]{16}\.[a-z]+")


def stored_id(game_id: str) -> str:
    """The id as part of a file name. Any id but our own kind is hashed, so it can never name a place."""
    if _KEY.fullmatch(game_id):
        return game_id
    return hashlib.sha256(game_id.encode("utf-8", "backslashreplace")).hexdigest()[:KEY_LENGTH]


def is_version_id(text: str) -> bool:
    """Whether it names one of the versions of a game that was played on in two ways."""
    return bool(re.fullmatch("[0-9a-f]{32}-[0-9a-f]{16}", text))


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def file_name(key: str, data: bytes, suffix: str) -> str:
    return f"{stored_id(key)}-{checksum(data)}{suffix}"


def is_own_name(name: str) -> bool:
    return bool(_OWN_NAME.fullmatch(name))


def is_whole(name: str, data: bytes) -> bool:
    """For a file with a name of our own."""
    return name.partition(".")[0].endswith(checksum(data))


def is_old_name(name: str) -> bool:
    """Earlier releases named a game's file by its id alone."""
    return name[KEY_LENGTH : KEY_LENGTH + 1] == "." and bool(_KEY.match(name))


def has_suffix(name: str, suffix: str) -> bool:
    """Names with a dot in front are macOS's notes on other files, or temporary files."""
    return name.lower().endswith(suffix) and not name.startswith((".", "~"))
