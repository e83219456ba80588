import pytest

from porism.read import Unreadable, decode

TEXT = "在△ABC中，AB＝AC．\r\n求证：∠B＝∠C．"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
def test_common_encodings_give_the_same_text(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", bytes(range(256)), b"\xff\xff\xff"])
def test_binary_noise_is_refused(data):
    with pytest.raises(Unreadable, match="UTF-8"):
        decode(data)


def test_what_is_left_of_the_symbol_font_does_not_make_a_file_binary():
    assert decode("\uf0d0ABC = 40\uf0b0".encode()) == "\uf0d0ABC = 40\uf0b0"
