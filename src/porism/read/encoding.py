"""From the bytes of a file to text."""

from __future__ import annotations

import codecs

from porism.read.errors import Unreadable


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16 or GB18030, with or without a byte-order mark."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:  # UTF-16 with no mark: the zero is the high byte of an ASCII character
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8", "gb18030"]
    for encoding in encodings:
        try:
            text = data.decode(encoding).removeprefix("\ufeff")
        except UnicodeDecodeError:
            continue
        if not any((c < " " and not c.isspace()) or "\ue000" <= c <= "\uf8ff" for c in text):
            return text
    raise Unreadable("This is not a text file that I can read. Save the problem as plain text in UTF-8.")
