"""A list's count, written in one of its styles. They go by Word's names."""

from __future__ import annotations

from porism.read.worksheets.labels import CHINESE_DIGITS

_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def counted(count: int, style: str) -> str:
    tens, units = divmod(count, 10)
    if style.endswith("Letter") and 0 < count <= 26:
        return chr(ord("a" if style.startswith("lower") else "A") + count - 1)
    if style.endswith("Roman") and 0 < count < 40:
        numeral = "x" * tens + _ROMAN[units]
        return numeral if style.startswith("lower") else numeral.upper()
    if style.startswith(("chinese", "japanese", "taiwanese", "ideograph")) and 0 < count < 100:
        digits = ("", *CHINESE_DIGITS)
        return digits[tens] * (tens > 1) + "十" * (tens > 0) + digits[units]
    if style.startswith("decimalEnclosedCircle") and 0 < count <= 20:
        return chr(ord("①") + count - 1)
    return f"({count})" if style == "decimalEnclosedParen" else str(count)
