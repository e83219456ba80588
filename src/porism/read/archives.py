"""Open zip archives and XML that come from strangers, within stated limits."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Mapping
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from porism.read.errors import Unreadable

MAX_ARCHIVE_BYTES = 32 << 20
MAX_UNPACKED_BYTES = 64 << 20
MAX_XML_BYTES = 16 << 20  # of all an archive's XML together
MAX_MEMBERS = 2000
MAX_ELEMENTS = 400_000  # in one XML document
MAX_DEPTH = 100

_XML_SUFFIXES = (".xml", ".rels")


def open_archive(data: bytes, kind: str) -> Mapping[str, bytes]:
    """Every member by name, its XML found harmless. `kind` names the file in a refusal: "Word", "GeoGebra"."""
    if len(data) > MAX_ARCHIVE_BYTES:
        raise Unreadable(f"This {kind} file is larger than {MAX_ARCHIVE_BYTES >> 20} MB, the most that I read.")
    # The directory's entries are counted in the bytes, since listing a million of them takes seconds.
    if data.count(b"PK\x01\x02") > MAX_MEMBERS:
        raise Unreadable(f"This {kind} file holds more than {MAX_MEMBERS} parts, the most that I read.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # `is_dir` fails on a name that damage has left empty.
            entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
            _check_directory(entries, kind)
            members = {entry.filename: _unpacked(archive, entry) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError, OSError):
        raise Unreadable(f"This {kind} file is cut short or damaged. Save or download it again.") from None
    for name, content in members.items():
        if content and name.lower().endswith(_XML_SUFFIXES):
            parse_xml(content, f"{name[:80]} in this {kind} file")
    return members


def _check_directory(entries: list[zipfile.ZipInfo], kind: str) -> None:
    if any(entry.flag_bits & 1 for entry in entries):
        raise Unreadable(f"This {kind} file is encrypted. Save it without a password.")
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise Unreadable(f"This {kind} file is packed by a method that {kind} does not use. Save it again.")
    if len({entry.filename for entry in entries}) < len(entries):
        raise Unreadable(f"This {kind} file has two parts of one name. Save it again.")
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise Unreadable(f"This {kind} file unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB, the most that I read.")
    if sum(entry.file_size for entry in entries if entry.filename.lower().endswith(_XML_SUFFIXES)) > MAX_XML_BYTES:
        raise Unreadable(f"This {kind} file holds more than {MAX_XML_BYTES >> 20} MB of XML, the most that I read.")


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more is inflated than the directory declares, so a member that lies about its size fails its checksum."""
    with archive.open(entry) as member:
        return member.read(entry.file_size + 1)


class _BoundedTree(TreeBuilder):
    def __init__(self, what: str) -> None:
        super().__init__()
        self.what = what
        self.depth = self.elements = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        self.elements += 1
        if self.depth > MAX_DEPTH:
            raise Unreadable(f"I will not read {self.what}: it is nested more than {MAX_DEPTH} deep.")
        if self.elements > MAX_ELEMENTS:
            raise Unreadable(f"I will not read {self.what}: it has more than {MAX_ELEMENTS:,} elements.")
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def parse_xml(data: bytes | str, what: str) -> Element:
    """The root of a document that has no DTD and no entities. `what` names it in a refusal."""
    if len(data) > MAX_XML_BYTES:
        raise Unreadable(f"I will not read {what}: it is larger than {MAX_XML_BYTES >> 20} MB.")
    parser = DefusedXMLParser(target=_BoundedTree(what), forbid_dtd=True)
    try:
        parser.feed(data)
        root: Element = parser.close()
    except DefusedXmlException:
        raise Unreadable(f"I will not read {what}: it declares a DTD or entities, which no real one needs.") from None
    except (ParseError, ValueError, LookupError) as error:
        raise Unreadable(f"I could not read {what}: it is cut short or damaged ({error}).") from None
    return root
