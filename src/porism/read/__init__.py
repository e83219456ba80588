"""A reader for each notation, each giving a `Statement`."""

from porism.read.encoding import decode
from porism.read.errors import Unreadable
from porism.read.reading import Reading, read

__all__ = ["Reading", "Unreadable", "decode", "read"]
