"""Makes Qt's enumerations quickly, in a frozen build.

PySide6 builds some 2,800 members before the first paint, and the standard library's checks of each are a
tenth of the launch. Those checks are for enumerations that people type. This relies on how `enum` stores
its members, so only a frozen build, whose Python is known, uses it. tests/packaging compares the results.
"""

import enum
from typing import Any

_usual_create = enum.EnumType._create_  # type: ignore[attr-defined]


def _quick_create(base: Any, name: str, pairs: Any, **options: Any) -> Any:
    """PySide6 passes a list of names with their numbers. Flags and all else go the usual way."""
    plain = base in (enum.Enum, enum.IntEnum) and isinstance(pairs, list) and not options.get("type")
    if not (plain and all(isinstance(pair, tuple) and type(pair[1]) is int for pair in pairs)):
        return _usual_create(base, name, pairs, **options)
    made = _usual_create(base, name, [], **options)
    by_name, by_value, names = made._member_map_, made._value2member_map_, made._member_names_
    for key, value in pairs:
        if (member := by_value.get(value)) is None:
            member = by_value[value] = (
                int.__new__(made, value) if base is enum.IntEnum else object.__new__(made)
            )
            vars(member).update(_value_=value, _name_=key, __objclass__=made, _sort_order_=len(names))
            names.append(key)
        by_name[key] = member
        type.__setattr__(made, key, member)
    return made


if __name__ == "__main__":  # As one of PyInstaller's run-time hooks.
    enum.EnumType._create_ = _quick_create  # type: ignore[attr-defined]
