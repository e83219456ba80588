"""GeoGebra files, from a short script."""

import io
import re
import zipfile
from xml.sax.saxutils import quoteattr


def body(script):
    """`A@1,2` is a free point, `f,g=Name[…]` a command and `x:=…` an expression. `@` after a command places it."""
    xml = []
    for line in filter(None, map(str.strip, script.split(";"))):
        line, *places = line.split("@")
        labels, sign, definition = line.partition(":=" if ":=" in line else "=")
        labels = labels.split(",")
        if sign == ":=":
            xml.append(f"<expression label={quoteattr(labels[0])} exp={quoteattr(definition)}/>")
        elif sign:
            name, _, inputs = definition[:-1].partition("[")
            ends = [re.split(r",(?! )", inputs), labels]
            listed = [" ".join(f"a{i}={quoteattr(text)}" for i, text in enumerate(texts)) for texts in ends]
            xml.append(f'<command name="{name}"><input {listed[0]}/><output {listed[1]}/></command>')
        for label, place in zip(labels, [*places, *["NaN,NaN"] * len(labels)], strict=False):
            kind = (
                "point"
                if label[0].isupper()
                else "conic"
                if label[0] in "ck"
                else "angle"
                if label[0] == "α"
                else "line"
            )
            x, y, z = [*place.split(","), 1][:3]
            xml.append(f'<element type="{kind}" label={quoteattr(label)}><coords x="{x}" y="{y}" z="{z}"/></element>')
    return f"<construction>{''.join(xml)}</construction>"


def ggb(script, version="5.0"):
    return f'<?xml version="1.0" encoding="utf-8"?><geogebra format="{version}">{body(script)}</geogebra>'


def archive(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as file:
        for name, content in members.items():
            file.writestr(name, content)
    return buffer.getvalue()
