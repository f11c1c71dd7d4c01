import pytest

from prison_core.common.errors import InputError
from prison_core.common.files import read_text


@pytest.mark.parametrize("plain_rows", [0, 30_000])
@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("钥匙不是我拿的。", "gbk"),
        ("家にいました。", "shift_jis"),
        ("Я был дома.", "cp1251"),
        ("Zoë Müller", "cp1252"),
        ("José", "cp1252"),
        ("José", "utf-8"),
        ("José", "utf-8-sig"),
        ("家にいました。", "utf-16"),
        ("José", "utf-16-be"),
    ],
)
def test_text_is_read_in_its_encoding_however_late_that_shows(tmp_path, words, encoding, plain_rows):
    text = "item,traits,note\n" + "a1,FS,plain\n" * plain_rows + f"a2,FS,{words}\n"
    (tmp_path / "sheet.csv").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(tmp_path / "sheet.csv")[-40:] == text[-40:]


def test_a_file_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "sheet.csv").write_bytes(bytes(range(256)) + bytes(64))
    with pytest.raises(InputError, match="is not a text file"):
        read_text(tmp_path / "sheet.csv")


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((word, "cp932") for word in ("嘘", "はい", "田中", "山本", "判定者", "明らかな虚偽", "①確認済み")),
        *((word, "gbk") for word in ("谎言", "陈", "他在说谎")),
        *((word, "cp1251") for word in ("да", "ложь")),
    ],
)
def test_a_word_or_two_is_read_right_or_refused(tmp_path, words, encoding):
    text = f"item,traits,why\na1,FS,{words}\n"
    (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
    try:
        assert read_text(tmp_path / "sheet.csv") == text
    except InputError as error:
        assert "save it as UTF-8" in str(error)
