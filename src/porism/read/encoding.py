"""From the bytes of a file to text."""

from __future__ import annotations

import codecs
import re

from porism.read.errors import Unreadable

_CONTROL = r"[\x00-\x08\x0e-\x1b]"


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
        # Noise is seldom UTF-8, but in the others it comes out as private characters. So does Word's Symbol font.
        if not re.search(_CONTROL if encoding == "utf-8" else f"{_CONTROL}|[\ue000-\uf8ff]", text):
            return text
    raise Unreadable("This is not a text file that I can read. Save the problem as plain text in UTF-8.")
