"""The pieces of regular expression that the parts of the line reader share."""

ASIDE = "\ue000"  # stands where a reason in brackets was
HAN = "[\u4e00-\u9fff]"
POINT = r"[A-Z]\d{0,2}'{0,3}"
SEGMENT = rf"(?<![A-Z])(?:{POINT}){{2}}(?![A-Za-z])"
RELATION = r"[=<>≤≥≠∥⊥≅∼]"
ASSERTS = rf"{RELATION}|\b(?:is|are|bisects)\b"
LABEL = r"(?:\( ?(?:\d{1,3}|[ivx]{1,4}|\*) ?\)|[①-⑳])"  # of a line or an equation

# A list of references must cut into items in one way only, or a near miss takes exponential time.
_ONE_REFERENCE = rf"(?:(?i:steps?|lines?|equations?|statements?) ?)?(?:{LABEL}|\d{{1,3}}(?!\d))"
_BETWEEN_REFERENCES = r"(?: ?[-+、和与,] ?| ?|式| and )"
REFERENCE = rf"(?:{_ONE_REFERENCE}{_BETWEEN_REFERENCES})+"


def any_of(*patterns: str) -> str:
    """The first that matches."""
    return f"(?:{'|'.join(patterns)})"
