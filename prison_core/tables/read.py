"""One reader for CSV, TSV and xlsx files, as people save them."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from prison_core.errors import InputError
from prison_core.files import read_text
from prison_core.tables.cells import keyword, number, unguard

_DELIMITERS = ",;\t|"
#: How many rows of titles and notes may stand above the header.
_HEADER_DEPTH = 100
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Table:
    """Cells as text under `keyword` headings, indexed by the row numbers that a spreadsheet shows."""

    path: Path
    cells: pd.DataFrame
    #: Each heading as it was written.
    headings: dict[str, str]
    #: Empty for a worksheet.
    delimiter: str

    def error(self, row: int, cause: str) -> InputError:
        return InputError(f"{self.path}, row {row}: {cause}")

    def parse(self, column: str, parser: Callable[[str], Any]) -> pd.Series:
        """A column through `parser`, which sees each distinct text once."""
        codes, texts = pd.factorize(self.cells[column])
        values = []
        for code, text in enumerate(texts):
            try:
                values.append(parser(text))
            except ValueError as cause:
                raise self.error(self.cells.index[np.argmax(codes == code)], f"'{column}' {cause}") from None
        return pd.Series(values).take(codes).set_axis(self.cells.index)

    def numbers(self, column: str) -> pd.Series:
        """A column as floats. 1,250 is read only where the file shows that its commas are decimal."""
        values = self.parse(column, number).astype(float)
        commas = [text for text in self.cells[column].unique() if "," in text]
        if commas and self.delimiter != ";" and all(map(_THOUSANDS.fullmatch, commas)):
            raise self.error(
                (self.cells[column] == commas[0]).idxmax(),
                f"'{column}' is {commas[0]!r}, which could be {commas[0].replace(',', '')}"
                f" or {commas[0].replace(',', '.')}; write one of those",
            )
        return values

    def refuse_repeats(self, keys: pd.DataFrame, what: str) -> None:
        """Name the first two rows that are alike in all of `keys`."""
        if (repeats := keys.duplicated()).any():
            later = repeats.idxmax()
            earlier = (keys == keys.loc[later]).all(axis="columns").idxmax()
            raise InputError(f"{self.path}, rows {earlier} and {later}: {what} twice; keep one row")


def read_table(path: str | Path, required: Sequence[str]) -> Table:
    """The table whose header has the `required` columns. Its content decides its format, not its name."""
    path = Path(path).expanduser()
    start = b""
    if path.is_file():  # a pipe can be read only once
        try:
            with path.open("rb") as file:
                start = file.read(4)
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    if start == _OLD_EXCEL:
        raise InputError(f"{path}: is an old or password-protected Excel file; save it as plain xlsx or CSV")
    rows, delimiter = (_worksheet(path, required), "") if start == _ZIP else _delimited(path, required)
    return _table(path, rows, required, delimiter)


def _header(rows: Iterable[Sequence[str]], required: Sequence[str]) -> tuple[int, list[str]]:
    """The position of the row most like the header, and the required columns that it lacks."""
    best = 0, list(required)
    for position, row in enumerate(islice(rows, _HEADER_DEPTH)):
        present = {keyword(cell) for cell in row}
        if len(absent := [column for column in required if column not in present]) < len(best[1]):
            best = position, absent
        if not absent:
            break
    return best


def _no_header(path: Path, absent: Sequence[str], required: Sequence[str]) -> InputError:
    lacks = "no header row was found" if len(absent) == len(required) else f"has no '{absent[0]}' column"
    return InputError(f"{path}: {lacks}; the columns needed are {', '.join(required)}")


def _worksheet(path: Path, required: Sequence[str]) -> list[list[str]]:
    from openpyxl import load_workbook

    sheets = {}
    try:
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs record a wrong size
                sheets[sheet.title] = [["" if v is None else str(v) for v in row] for row in sheet.values]
    except Exception:  # a damaged workbook fails in zipfile, zlib, the XML parser or openpyxl
        raise InputError(
            f"{path}: is not an xlsx workbook that can be read; save it as xlsx or CSV"
        ) from None
    absent = {title: _header(rows, required)[1] for title, rows in sheets.items()}
    fitting = [title for title in sheets if not absent[title]]
    if not fitting:
        raise _no_header(path, min(absent.values(), key=len, default=required), required)
    if len(fitting) > 1:
        raise InputError(f"{path}: worksheets {fitting[0]!r} and {fitting[1]!r} both hold a table; keep one")
    return sheets[fitting[0]]


def _split(lines: Iterable[str], delimiter: str, *, quoted: bool = True) -> Iterator[list[str]]:
    quoting = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True, quoting=quoting)


def _delimited(path: Path, required: Sequence[str]) -> tuple[list[list[str]], str]:
    text, delimiters = read_text(path), _DELIMITERS
    if not text or text.isspace():
        raise InputError(f"{path}: is empty")
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.I):  # a spreadsheet hides this line
        text, delimiters = text[declared.end() :], declared[1]
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    top = text[:200_000].split("\n")[:_HEADER_DEPTH]
    absent = {d: _header((line.replace('"', "").split(d) for line in top), required)[1] for d in delimiters}
    delimiter = min(absent, key=lambda d: len(absent[d]))
    if absent[delimiter]:
        raise _no_header(path, absent[delimiter], required)
    # Strictly, because a lenient reader lets one stray quotation mark swallow the rows below it.
    rows: list[list[str]] = []
    for padded in (False, True):
        if padded:
            text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.M)
        rows.clear()
        try:
            rows.extend(_split(io.StringIO(text), delimiter))
        except csv.Error:
            continue
        return rows, delimiter
    if delimiter == "\t":  # tab-separated files are often written with no quoting at all
        plain = list(_split(io.StringIO(text), delimiter, quoted=False))
        if len({len(row) for row in plain[_header(plain, required)[0] :] if row}) == 1:
            return plain, delimiter
    raise InputError(
        f'{path}, row {len(rows) + 1}: a quoted cell is not closed properly; inside one, write " as ""'
    )


def _table(path: Path, rows: list[list[str]], required: Sequence[str], delimiter: str) -> Table:
    def clean(text: str) -> str:
        return unguard(text.strip()) if delimiter else text.strip()

    position, absent = _header(rows, required)
    if absent:
        raise _no_header(path, absent, required)
    header = [clean(cell) for cell in rows[position]]
    width, body = len(header), rows[position + 1 :]
    for line, row in enumerate(body, position + 2):
        if len(row) != width:
            if any(cell.strip() for cell in row[width:]):
                raise InputError(
                    f"{path}, row {line}: has more cells than the header; give every column a heading,"
                    " and put quotation marks round a cell that holds the separator"
                )
            row[:] = row[:width] + [""] * (width - len(row))
    grid = np.array(body, dtype=object).reshape(len(body), width)
    columns, headings = {}, {}
    blank, repeated = np.ones(len(body), dtype=bool), np.ones(len(body), dtype=bool)
    for heading, column in zip(header, grid.T, strict=True):
        if not heading:  # an index that pandas or R wrote, a margin, or notes at the side
            continue
        if (key := keyword(heading)) in columns:
            raise InputError(f"{path}, row {position + 1}: two columns are called '{key}'")
        codes, distinct = pd.factorize(column)
        texts = np.array([clean(text) for text in distinct], dtype=object)
        columns[key], headings[key] = texts[codes], heading
        blank &= (texts == "")[codes]
        repeated &= (texts == heading)[codes]  # the header again, where files were joined
    cells = pd.DataFrame(columns, index=np.arange(len(body)) + position + 2, dtype=object)
    return Table(path, cells[~(blank | repeated)], headings, delimiter)
