"""Write a table whole or not at all, so that no cell becomes a formula."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from prison_core.common.errors import InputError
from prison_core.common.files import replacing
from prison_core.common.spreadsheets.cells import LONGEST, guard

_EXCEL_ROWS = 1_048_576
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_table(
    frame: pd.DataFrame, path: str | Path, *, bom: bool = False, style: Callable[[Any], None] | None = None
) -> None:
    """Write xlsx or TSV if the name says so, else CSV.

    `bom` starts a text file with the mark that tells Excel it is UTF-8. `style` is given the worksheet.
    """
    path = Path(path).expanduser()
    suffix = path.suffix.lower()
    if suffix in (".xls", ".xlsm", ".ods", ".numbers"):
        raise InputError(f"{path}: {suffix} files cannot be written; name it .xlsx or .csv")
    with replacing(path) as scratch:
        if suffix == ".xlsx":
            _workbook(frame, path, style).save(scratch)
        else:
            _guarded(frame).to_csv(
                scratch,
                sep="\t" if suffix == ".tsv" else ",",
                index=False,
                encoding="utf-8-sig" if bom else "utf-8",
                errors="replace",
                lineterminator="\n",
                compression=None,
            )


def _guarded(frame: pd.DataFrame) -> pd.DataFrame:
    def safe(value: object) -> object:
        if not isinstance(value, str):
            return value
        return guard(value.replace("\0", "\ufffd").replace("\r\n", "\n").replace("\r", "\n"))

    guarded = frame.copy()
    for column in frame.select_dtypes(exclude=["number", "bool"]):
        guarded[column] = frame[column].astype(object).map(safe)
    return guarded.rename(columns=safe)


def _workbook(frame: pd.DataFrame, path: Path, style: Callable[[Any], None] | None) -> Any:
    from openpyxl import Workbook

    if len(frame) >= _EXCEL_ROWS:
        raise InputError(f"{path}: {len(frame)} rows are more than a worksheet holds; write CSV")
    book = Workbook()
    sheet = book.active
    body = frame.astype(object).where(frame.notna(), "").itertuples(index=False, name=None)
    for row, values in enumerate([tuple(frame.columns), *body], 1):
        for column, value in enumerate(values, 1):
            if isinstance(value, int | float):
                sheet.cell(row, column, value)
            elif text := _NOT_XML.sub("\ufffd", str(value)):
                if len(text) > LONGEST:
                    raise InputError(f"{path}, row {row}: a cell is longer than Excel allows; write CSV")
                cell = sheet.cell(row, column, text)
                cell.data_type = "s"
                if guard(text) != text:
                    cell.quotePrefix = True  # it stays text even after someone edits the cell
    sheet.freeze_panes = "A2"
    if style:
        style(sheet)
    return book
