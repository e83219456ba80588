import io
import struct
import zipfile

import pytest

from porism.read import Unreadable
from porism.read.archives import MAX_MEMBERS, MAX_UNPACKED_BYTES, open_archive, parse_xml


def packed(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def with_directory_field(data, offset, layout, value):
    changed = bytearray(data)
    struct.pack_into(layout, changed, data.index(b"PK\x01\x02") + offset, value)
    return bytes(changed)


PLAIN = packed({"a.xml": "<a><b/></a>", "picture.png": b"\x89PNG"})
ENTITIES = '<!DOCTYPE a [<!ENTITY x "xx"><!ENTITY y "&x;&x;">]><a>&y;</a>'


def test_an_archive_gives_its_members():
    assert open_archive(PLAIN, "Word") == {"a.xml": b"<a><b/></a>", "picture.png": b"\x89PNG"}


def test_an_archive_cut_anywhere_is_refused():
    for length in range(4, len(PLAIN)):
        with pytest.raises(Unreadable, match="Word file is cut short"):
            open_archive(PLAIN[:length], "Word")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (with_directory_field(PLAIN, 24, "<I", MAX_UNPACKED_BYTES + 1), "unpacks to more than"),
        (with_directory_field(PLAIN, 24, "<I", 20 << 20), "MB of XML"),
        (with_directory_field(packed({"a": b"0" * 99999}), 24, "<I", 10), "damaged"),
        (with_directory_field(PLAIN, 46, "<B", 0), "damaged"),
        (with_directory_field(PLAIN, 8, "<H", 1), "encrypted"),
        (packed({str(i): "" for i in range(MAX_MEMBERS + 1)}), "parts"),
        (packed({"a": "a"}, zipfile.ZIP_BZIP2), "method"),
        (packed({"a.xml": ENTITIES}), "entities"),
        (packed({"_rels/.rels": ENTITIES.encode("utf-16")}), "entities"),
        (packed({"a.xml": "<a>" * 200 + "</a>" * 200}), "nested"),
        (packed({"a.xml": "<a><b>"}), "a.xml in this Word file: it is cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsafe_archive_is_refused_with_its_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        open_archive(data, "Word")


def test_xml_in_an_unknown_encoding_is_refused():
    with pytest.raises(Unreadable, match="damaged"):
        parse_xml(b'<?xml version="1.0" encoding="none"?><a/>', "this file")
