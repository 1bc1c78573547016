"""Finds the bundled art, fonts, sheets, weights and translations."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a frozen build carry the folder inside the package; a checkout has it alongside.
_ROOT = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def resource_path(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
