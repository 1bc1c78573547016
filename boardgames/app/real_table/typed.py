"""Reads dates and totals as people type them. Each function raises a GameError that says what is wrong."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, timedelta

from boardgames.engine.game import GameError, excerpt
from boardgames.language import Text

FIRST_YEAR = 1972  # A file's dates begin in 1971, and a day begins earlier in some time zones.
_DAYS_AGO = {"today": 0, "오늘": 0, "yesterday": 1, "어제": 1, "그제": 2, "그저께": 2}
_MONTHS = "january february march april may june july august september october november december"
_FIELDS = {"년": "y", "월": "m", "일": "d"}
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|[월화수목금토일]요일|\([월화수목금토일]\)")
_PIECE = re.compile(r"([0-9]+)(?:st|nd|rd|th)?\s*([년월일]?)|([^\W0-9]+)")


def typed_day(text: str, near: date, today: date, order: str) -> date:
    """A year or a month that is left out is that of `near`. `order`, such as "dmy", settles 2/3/19."""
    plain = unicodedata.normalize("NFKC", text).casefold().strip()
    if plain in _DAYS_AGO:
        return today - timedelta(_DAYS_AGO[plain])
    days = []
    for reading in _readings(_WEEKDAY.sub(" ", plain), order):
        with suppress(ValueError, OverflowError):
            days.append(_day(reading, near, today))
    if not days:
        raise GameError(
            Text("“{text}” isn't a date. Type one such as 2 Mar 2019.", text=excerpt(text.strip()))
        )
    # Not a later reading, which would turn a slip in the year into another day and month.
    if days[0] > today:
        raise GameError(Text("That day is still to come."))
    if days[0].year < FIRST_YEAR:
        raise GameError(Text("Dates go back to {year}.", year=FIRST_YEAR))
    return days[0]


def _readings(text: str, order: str) -> list[dict[str, int]]:
    """The likeliest first."""
    known, loose = dict[str, int](), list[int]()
    for digits, mark, name in _PIECE.findall(_spaced(text)):
        months = [n for n, month in enumerate(_MONTHS.split(), 1) if name[2:] and month.startswith(name)]
        if name and not months:
            if name == "of":
                continue
            return []
        value = months[0] if name else int(digits[:9])
        field = "m" if name else _FIELDS.get(mark) or ("y" if digits[2:] or value > 31 else "")
        if field in known:
            return []
        if field:
            known[field] = value
            order = "ymd" if field == "y" and not loose else order
        else:
            loose.append(value)
    # A lone number after a year is its month. Otherwise the day comes before the month, and that the year.
    wanted = [field for field in ("mdy" if len(loose) == 1 and "y" in known else "dmy") if field not in known]
    if len(loose) > len(wanted) or not (known or loose):
        return []
    orders = ("dmy",) if "m" in known else (order, "dmy", "mdy")
    fields = ([field for field in each if field in wanted[: len(loose)]] for each in orders)
    return [known | dict(zip(each, loose, strict=True)) for each in fields]


def _spaced(text: str) -> str:
    """20190302 and 190302 as their three numbers, and 0302 as its two."""
    found = re.fullmatch(r"((?:19|20)?[0-9]{2})([01][0-9])([0-3][0-9])|(0[1-9]|1[0-2])([0-3][0-9])", text)
    if not found:
        return text
    return f"{found[1]}년 {found[2]}월 {found[3]}일" if found[1] else f"{found[4]} {found[5]}"


def _day(reading: dict[str, int], near: date, today: date) -> date:
    """A year alone, or a month alone, means its first day."""
    year = reading.get("y", near.year)
    if year < 100:
        year += 1900 if 1900 + year >= FIRST_YEAR else 2000
    day = date(year, reading.get("m", 1 if "y" in reading else near.month), reading.get("d", 1))
    return day.replace(year=year - 1) if day > today and "m" in reading and "y" not in reading else day


def typed_total(text: str) -> int:
    """A whole number, or a sum such as 41 + 30 − 12."""
    plain = unicodedata.normalize("NFKC", text).casefold().translate(str.maketrans("−–—ㅡᅳ", "-----"))
    plain = re.sub(r"(점|points?|pts?)?\.?\s*$", "", re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", plain))
    plain = re.sub(r"\+\s*-", "-", plain.replace("(", "").replace(")", ""))
    if not re.fullmatch(r"\s*[-+]?\s*[0-9]{1,6}(\s*[-+]\s*[0-9]{1,6})*\s*", plain):
        words = Text(
            "“{text}” isn't a score. Type a number, or a sum such as 41+30-12.", text=excerpt(text.strip())
        )
        raise GameError(words)
    return sum(map(int, re.findall(r"[-+]?[0-9]+", "".join(plain.split()))))
