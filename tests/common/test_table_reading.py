import pytest
from openpyxl import Workbook

from prison_core.common.errors import InputError
from prison_core.common.spreadsheets.read import read_table

PLAIN = 'rater_a,note\nZoë,"one, two"\nNA,\n'
FORMS = {
    "plain": PLAIN.encode(),
    "bom": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.encode("utf-16"),
    "windows": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "semicolons": "rater_a;note\nZoë;one, two\nNA;\n".encode(),
    "tabs": "rater_a\tnote\nZoë\tone, two\nNA\n".encode(),
    "sep line": "sep=;\nrater_a;note\nZoë;one, two\nNA;\n".encode(),
    "title": f"Ratings; March, 2026\n\n{PLAIN}\n,\n".encode(),
    "padded": ' Rater A , NOTE \n Zoë , "one, two" \n NA , \n'.encode(),
    "index": ',rater_a,note,\n0,Zoë,"one, two",\n1,NA,,\n'.encode(),
    "trailing": 'rater_a,note\nZoë,"one, two",,\nNA,,\n'.encode(),
    "fenced": f"```csv\n{PLAIN}```\n".encode(),
    "joined": 'rater_a,note\nZoë,"one, two"\nrater_a,note\nNA,\n'.encode(),
}


def read(tmp_path, data):
    (tmp_path / "t.csv").write_bytes(data)
    return read_table(tmp_path / "t.csv", ["rater_a", "note"])


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same(tmp_path, form):
    assert read(tmp_path, FORMS[form]).cells.to_dict("list") == {
        "rater_a": ["Zoë", "NA"],
        "note": ["one, two", ""],
    }


def test_rows_are_numbered_as_a_spreadsheet_shows_them(tmp_path):
    assert list(read(tmp_path, b'Title\n\nrater_a,note\na,"x\ny"\n\nb,z\n').cells.index) == [4, 6]


def test_blank_and_short_rows_keep_their_numbers_in_a_tidy_file(tmp_path):
    table = read(tmp_path, b'rater_a,note\n\na,"x\n""y"""\n \nb\n')
    assert table.cells["note"].to_dict() == {3: 'x\n"y"', 5: ""}


def test_tab_separated_text_may_hold_bare_quotation_marks(tmp_path):
    assert list(read(tmp_path, b'rater_a\tnote\na\t"No," he said\n').cells["note"]) == ['"No," he said']


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"rater_a,other\n", "no 'note' column"),
        (b"rater_a,note,Note\n", "row 1: two columns"),
        (b"rater_a,note\na,b,c\n", "row 2: has more cells"),
        (b'rater_a,note\na,b\nc,"open\nd,e\n', "row 3: a quoted cell"),
        (b'rater_a,note\na,"open\nb,"shut"\n', "row 2: a quoted cell"),
        (b"PK\x03\x04 damaged", "not an xlsx workbook"),
        (b"\xd0\xcf\x11\xe0", "old or password-protected"),
    ],
)
def test_bad_files_are_refused_with_the_cause(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, data)


def test_a_comma_is_decimal_only_where_the_file_shows_it(tmp_path):
    assert list(read(tmp_path, b"rater_a;note\na;1,250\n").numbers("note")) == [1.25]
    assert list(read(tmp_path, b"rater_a\tnote\na\t1,250\nb\t2,5\n").numbers("note")) == [1.25, 2.5]
    with pytest.raises(InputError, match=r"row 2: .* could be 1250 or 1\.250"):
        read(tmp_path, b'rater_a,note\na,"1,250"\n').numbers("note")


def test_the_worksheet_with_the_table_is_found_unless_two_have_one(tmp_path):
    book = Workbook()
    book.active["A1"] = "Cover"
    sheet = book.create_sheet("Data")
    sheet["B3"], sheet["C3"], sheet["B5"], sheet["C5"] = "rater_a", "note", "NA", 1
    book.save(path := tmp_path / "t.xlsx")
    assert read_table(path, ["note"]).cells.to_dict("index") == {5: {"rater_a": "NA", "note": "1"}}
    book.copy_worksheet(sheet)
    book.save(path)
    with pytest.raises(InputError, match="both hold a table"):
        read_table(path, ["note"])


@pytest.mark.parametrize("size", [5_000, 5_000_000])
def test_a_long_bad_cell_is_not_echoed(tmp_path, size):
    with pytest.raises(InputError, match="row 2: 'note' ") as caught:
        read(tmp_path, b"rater_a,note\na," + b"x" * size).numbers("note")
    assert len(str(caught.value)) < len(str(tmp_path)) + 150
