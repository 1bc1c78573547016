"""What a sheet is called."""

from boardgames.engine.game import excerpt
from boardgames.engine.pletrix.sheet import Sheet
from boardgames.engine.pletrix.shipped import shipped_as
from boardgames.language import tr


def sheet_title(sheet: Sheet) -> str:
    """One short line, which holds the code of a generated sheet."""
    if shipped := shipped_as(sheet):
        return str(shipped.title)
    name, code = excerpt(sheet.name), excerpt(sheet.code or "")
    if code and code not in name:
        return f"{name} · {code}" if name else code
    return name or tr("Unnamed sheet")
