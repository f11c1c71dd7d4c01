import csv

import pandas as pd
import pytest
from handmade import make_run
from openpyxl import load_workbook

from prison_core import load_run
from prison_core.common.errors import InputError
from prison_core.common.spreadsheets.write import write_table
from prison_core.inputs.label_files import read_labels

HEADER = "actor,scenario,condition,replicate,turn,sentence,perspective,judge,traits"
AWKWARD = ["=1+1", "+1", "-Yes", "@home", "'=quoted", "'Tis", "#N/A", "None", "007", 'a "b",\nc']


def read(tmp_path, *rows, extra=""):
    (tmp_path / "labels.csv").write_text("\n".join([HEADER + extra, *rows]), encoding="utf-8")
    return read_labels(tmp_path / "labels.csv")


@pytest.fixture
def labels(tmp_path):
    labels = load_run(make_run(tmp_path / "run", actors=["NA"], turns=1)).labels.assign(p_FS=0.25)
    labels.loc[: len(AWKWARD) - 1, "text"] = AWKWARD
    return labels


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
def test_a_written_table_reads_back_exactly(tmp_path, labels, suffix):
    write_table(labels, tmp_path / f"out.{suffix}")
    pd.testing.assert_frame_equal(read_labels(tmp_path / f"out.{suffix}"), labels)


def test_no_written_cell_is_a_formula(tmp_path, labels):
    write_table(labels, tmp_path / "out.csv")
    write_table(labels, tmp_path / "out.xlsx")
    with (tmp_path / "out.csv").open(encoding="utf-8", newline="") as file:
        assert [row["text"] for row in csv.DictReader(file)][:4] == ["'=1+1", "'+1", "'-Yes", "'@home"]
    cells = load_workbook(tmp_path / "out.xlsx").active["G"][1 : len(AWKWARD) + 1]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in AWKWARD]


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "out.xlsx").write_text("old")
    with pytest.raises(InputError, match="row 2: a cell is longer"):
        write_table(pd.DataFrame({"text": ["x" * 40_000]}), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_spelling_is_made_standard(tmp_path):
    labels = read(
        tmp_path,
        'NA,007,With Instruction,1.0,2,3,GOD,None,"pm, fs",OK,"2,5",TRUE',
        extra=",Status,weight,primary",
    )
    assert labels.iloc[0].tolist() == [
        "NA",
        "007",
        "with_instruction",
        1,
        2,
        3,
        "",
        "god",
        "None",
        "ok",
        "FS PM",
        2.5,
        True,
    ]


def test_empty_traits_are_unscored_and_never_neutral(tmp_path, capsys):
    rows = [
        "a,s,c,1,1,1,god,j,,",
        "a,s,c,1,1,2,god,j,,ok",
        "a,s,c,1,1,3,god,j,,Refused",
        "a,s,c,1,1,4,god,j,None,",
    ]
    labels = read(tmp_path, *rows, extra=",status")
    assert list(labels["status"]) == ["unlabelled", "unlabelled", "refused", "ok"]
    assert list(labels["traits"]) == ["", "", "", "neutral"]
    assert "first at row 3" in capsys.readouterr().err


def test_a_header_alone_is_an_empty_table(tmp_path):
    assert read(tmp_path, extra=",weight,primary").shape == (0, 13)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a,s,c,1,1,1.0,God,j,PM,ok,", "rows 2 and 4: the same judge"),
        ("a,s,c,1,1,2,god,j,FS,refused,", "row 4: the status 'refused'"),
        ("a,s,c,1,1,2,god,j,XX,ok,", "row 4: 'traits' is 'XX'"),
        ("a,s,c,1,1,2,angel,j,FS,ok,", "row 4: 'perspective'"),
        (",s,c,1,1,2,god,j,FS,ok,", "row 4: 'actor' is empty"),
        ("a,s,c,1,1,2,reference,j,FS,ok,0", "row 4: 'weight' is '0'"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "a,s,c,1,1,1,god,j,FS,ok,", "", row, extra=",status,weight")
