"""Brings the lengths and areas of a text to one unit."""

from __future__ import annotations

import re
from decimal import Decimal

from porism.read.cleaning.marked import Marked, Note

# The size of each in millimetres, and its spellings.
_UNITS = {
    "mm": ("1", "mm|毫米|millimet(?:re|er)s?"),
    "cm": ("10", "cm|cms|厘米|公分|centimet(?:re|er)s?"),
    "dm": ("100", "dm|分米|decimet(?:re|er)s?"),
    "km": ("1000000", "km|千米|公里|kilomet(?:re|er)s?"),
    "m": ("1000", "m|米|公尺|met(?:re|er)s?"),
    "inches": ("25.4", "inch(?:es)?"),
    "ft": ("304.8", "ft|feet|foot"),
    "yd": ("914.4", "yd|yards?"),
}
_SPELLINGS = "|".join(spellings for _, spellings in _UNITS.values())
_UNIT = rf"(?P<square>(?:sq\.?|square|平方) ?)?(?P<unit>{_SPELLINGS})(?![A-Za-z]| ?∠)(?P<raised> ?\^ ?(?:2|\{{2\}}))?"
_MEASURED = rf"(?:(?<![√/^\d.])(?<!√ )(?P<number>\d+(?:\.\d+)?)|(?<=[\d}})π])) *{_UNIT}"
_IN_TWO_UNITS = r"(\d+(?:\.\d+)?) cm ?(\d+(?:\.\d+)?) cm"
_WANTED = rf"(?P<before>_|多少|\bin(?= )) *{_UNIT}"


def _unit(match: re.Match[str]) -> str:
    return next(unit for unit, (_, spellings) in _UNITS.items() if re.fullmatch(spellings, match["unit"]))


def _size(unit: str) -> Decimal:
    return Decimal(_UNITS[unit][0])


def unit_of(marked: Marked) -> str | None:
    """The unit that the answer is asked in, or else the one that the text uses most."""
    if not any(sign in marked.text for sign in ("米", "公", "inch", "f", "y", "m")) or not re.search(
        r"\d", marked.text
    ):
        return None
    used = [_unit(match) for match in re.finditer(_MEASURED, marked.text)]
    wanted = [_unit(match) for match in re.finditer(_WANTED, marked.text)] if used else []
    return wanted[0] if wanted else max(used, key=used.count, default=None)


def in_unit(marked: Marked, unit: str | None) -> tuple[Marked, list[Note]]:
    """The text with its measures in that unit. Each is left with the same sign, which the grammar ignores."""
    if unit is None:
        return marked, []
    notes: list[Note] = []

    def converted(match: re.Match[str]) -> str:
        power = 2 if match["square"] or match["raised"] else 1
        old, new = _size(_unit(match)) ** power, _size(unit) ** power
        if old == new:
            return f"{match['number'] or ''} cm" if match["number"] else " "
        notes.append((f"All measures are converted to {unit}.", f"各量统一换算为以{unit}为单位．"))
        if match["number"] and len(exact := f"{(Decimal(match['number']) * old / new).normalize():f}") <= 12:
            return f"{exact} cm"
        return f"{match['number'] or ''}*{old.normalize():f}/{new.normalize():f} "

    marked = marked.sub(_MEASURED, converted)
    if notes:  # 1 m 20 cm
        marked = marked.sub(_IN_TWO_UNITS, lambda match: f"{Decimal(match[1]) + Decimal(match[2])} cm")
    return marked.sub(_WANTED, lambda match: "" if match["before"] == "in" else match["before"]), notes
