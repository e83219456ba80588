"""Cuts the fonts of the PNG figures down to the characters that a picture can hold.

Needs fontTools, and Debian's fonts-liberation2 and fonts-noto-cjk. Run it when a caption gains a Chinese character.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SHOW = Path(__file__).parent.parent / "src/porism/show"
SYSTEM = Path("/usr/share/fonts")
SIMPLIFIED_CHINESE = 2  # its place in the collection
RANGES = ((0x20, 0xFF), (0x391, 0x3C9), (0x2032, 0x2033), (0x2070, 0x2089), (0x2153, 0x2154))


def cut(source: Path, characters: set[int], target: str, family: str, style: str, number: int = -1) -> set[int]:
    """Saves the subset under a name of its own, as the licence asks. Returns the characters that the source lacks."""
    font = TTFont(source, fontNumber=number, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 13, 14])
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    postscript = f"{family.replace(' ', '')}-{style}"
    names = {1: family, 2: style, 4: f"{family} {style}", 6: postscript}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    if "CFF " in font:
        font["CFF "].cff.fontNames = [postscript]
    font.save(SHOW / "fonts" / target)
    return characters - font.getBestCmap().keys()


def main() -> None:
    worded = "".join((SHOW / f"{name}.py").read_text("utf-8") for name in ("formulas", "headings", "messages", "words"))
    letters = {code for low, high in RANGES for code in range(low, high + 1)}
    liberation = SYSTEM / "truetype/liberation2"
    cut(liberation / "LiberationSerif-Italic.ttf", letters, "italic.ttf", "Porism Figure", "Italic")
    wanted = letters | set(map(ord, worded + "≈"))
    rest = cut(liberation / "LiberationSerif-Regular.ttf", wanted, "upright.ttf", "Porism Figure", "Regular")
    noto = SYSTEM / "opentype/noto/NotoSerifCJK-Regular.ttc"
    rest = cut(noto, rest, "signs.otf", "Porism Signs", "Regular", SIMPLIFIED_CHINESE)
    print("In no font:", *filter(str.isprintable, map(chr, sorted(rest))))


if __name__ == "__main__":
    main()
