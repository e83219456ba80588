import struct
from xml.etree import ElementTree

import pytest

import porism
from porism.show.png import render


def written(text):
    return render(
        '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24">'
        f'<text y="18" font-size="18" font-family="serif">{text}</text></svg>'
    )


def test_the_image_is_the_svg_three_times_as_fine(median):
    png, svg = median.to_png(), ElementTree.fromstring(median.to_svg())
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (3 * int(svg.get("width")), 3 * int(svg.get("height")))


def test_labels_are_lettered():
    assert len({written(text) for text in ("", "A", "B", "°")}) == 4


def test_with_no_font_there_is_a_message_and_no_unlabelled_picture(median):
    with pytest.raises(ValueError, match="no font"):
        render(median.to_svg(), system_fonts=False)


def test_a_result_with_no_figure_has_no_image():
    with pytest.raises(ValueError, match="there is no figure"):
        porism.prove("Prove that ABC is nice.").to_png()
