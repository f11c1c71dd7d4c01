"""One reader for CSV, TSV and xlsx files, as people save them."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from prison_core.common.errors import InputError
from prison_core.common.files import read_text
from prison_core.common.spreadsheets.cells import LONGEST, keyword, number, unguard

_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
#: How many rows of titles and notes may stand above the header.
_HEADER_DEPTH = 100
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOO_WIDE = (
    "has more cells than the header; give every column a heading, and put quotation marks round a cell that"
    " holds the separator"
)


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
                if len(text) > LONGEST:
                    raise ValueError(
                        f"has {len(text):,} characters, past the limit of {LONGEST:,} for a cell"
                    )
                values.append(parser(text))
            except ValueError as error:
                cause = str(error).replace(repr(text), repr(text[:60] + "…" * (len(text) > 60)))
                row = self.cells.index[np.argmax(codes == code)]
                raise self.error(row, f"'{self.headings[column]}' {cause}") from None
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


def _lacking(row: Iterable[str], required: Sequence[str]) -> list[str]:
    present = {keyword(cell[:200]) for cell in row}
    return [column for column in required if column not in present]


def _header(rows: Iterable[Iterable[str]], required: Sequence[str]) -> tuple[list[str], int]:
    """Which required columns the row most like a header lacks, and its position."""
    lacking = [(_lacking(row, required), position) for position, row in enumerate(rows)]
    return min(lacking, key=lambda each: len(each[0]), default=(list(required), 0))


def _worksheet(path: Path, required: Sequence[str]) -> pd.DataFrame:
    """The worksheet that holds the table."""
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
    lacks = {title: len(_header(rows[:_HEADER_DEPTH], required)[0]) for title, rows in sheets.items()}
    best, *others = sorted(sheets, key=lacks.__getitem__)
    if others and not lacks[others[0]]:
        raise InputError(f"{path}: worksheets {best!r} and {others[0]!r} both hold a table; keep one")
    return pd.DataFrame(zip_longest(*sheets[best], fillvalue=""), dtype=object).T


def _badly_quoted_row(text: str, delimiter: str) -> int | None:
    """The first row with a stray quotation mark, which pandas would let swallow the rows after it."""
    quoted, gap = '(?:"[^"]*+")++', re.escape(delimiter)
    sound = re.match(rf'(?:[^"\n]*+\n|(?: *+{quoted} *+|(?! *+")[^{gap}\n]*+)[{gap}\n])*+', text + "\n")
    if sound is None or sound.end() > len(text):
        return None
    return re.sub(quoted, "", sound[0]).count("\n") + 1


def _delimited(path: Path, required: Sequence[str]) -> tuple[pd.DataFrame, str]:
    """The cells of a text file, and the delimiter under which it has a header."""
    text, delimiters = read_text(path), ",;\t|"
    if not text or text.isspace():
        raise InputError(f"{path}: is empty")
    if declared := re.match(r'"?sep=([ -~\t])"?[,;\t]*\n', text, re.I):  # a spreadsheet hides this line
        text, delimiters = text[declared.end() :], declared[1]
    if text.startswith("```"):  # pasted from a chat with a model
        text = text.rstrip().removesuffix("```")
    top = text[:200_000].replace('"', "").split("\n")[:_HEADER_DEPTH]
    headers = {d: _header((line.split(d) for line in top), required) for d in delimiters}
    delimiter = min(headers, key=lambda d: len(headers[d][0]))
    lacking, position = headers[delimiter]
    if lacking:
        return pd.DataFrame([top[position].split(delimiter)]), delimiter
    stray = _badly_quoted_row(text, delimiter)
    width = top[position].count(delimiter)
    unquoted = (
        stray
        and delimiter == "\t"
        and {line.count("\t") for line in text.split("\n")[position:] if line} == {width}
    )
    if stray and not unquoted:  # tab-separated files are often written with no quoting at all
        raise InputError(
            f'{path}, row {stray}: a quoted cell is not closed properly; inside one, write " as ""'
        )
    # pandas takes the width from the first line, and titles or padded rows may be wider than the header.
    ruler = delimiter * (max(line.count(delimiter) for line in top[: position + 1]) + 10)
    try:
        cells = pd.read_csv(
            io.BytesIO(f"{ruler}\n{text}".encode()),
            sep=delimiter,
            dtype=object,
            header=None,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            quoting=csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL,
        )[1:]
    except pd.errors.ParserError as error:
        line = re.search(r"line (\d+)", str(error))
        raise InputError(f"{path}, row {int(line[1]) - 1 if line else '?'}: {_TOO_WIDE}") from None
    overflows = (cells.iloc[position:, width + 1 :] != "").any(axis="columns")
    if overflows.any():
        raise InputError(f"{path}, row {overflows.idxmax()}: {_TOO_WIDE}")
    return cells.iloc[:, : width + 1], delimiter


def _cells(path: Path, required: Sequence[str]) -> tuple[pd.DataFrame, str]:
    """Every cell as text, and the delimiter. The file's content decides its format, not its name."""
    start = b""
    if path.is_file():  # a pipe can be read only once
        with suppress(OSError), path.open("rb") as file:  # read_text reports the cause
            start = file.read(4)
    if start == _OLD_EXCEL:
        raise InputError(f"{path}: is an old or password-protected Excel file; save it as plain xlsx or CSV")
    return (_worksheet(path, required), "") if start == _ZIP else _delimited(path, required)


def read_table(path: str | Path, required: Sequence[str]) -> Table:
    """The table at `path` whose header has the `required` columns, without its padding and blank rows."""
    path = Path(path).expanduser()
    grid, delimiter = _cells(path, required)
    lacking, position = _header(grid[:_HEADER_DEPTH].to_numpy(), required)
    if lacking:
        cause = (
            "no header row was found" if len(lacking) == len(required) else f"has no '{lacking[0]}' column"
        )
        raise InputError(f"{path}: {cause}; the columns needed are {', '.join(required)}")
    rows, header_row = grid.to_numpy()[position:], position + 1
    columns, headings = {}, {}
    blank, like_header = np.ones(len(rows), dtype=bool), np.ones(len(rows), dtype=bool)
    for column in rows.T:
        codes, distinct = pd.factorize(column)
        texts = np.array([unguard(t.strip()) if delimiter else t.strip() for t in distinct], dtype=object)
        if not (heading := texts[0]):  # an index that pandas or R wrote, a margin, or notes at the side
            continue
        if (key := keyword(heading)) in columns:
            raise InputError(f"{path}, row {header_row}: two columns are called '{key}'")
        columns[key], headings[key] = texts[codes], heading
        blank &= (texts == "")[codes]
        like_header &= (texts == heading)[codes]  # it comes again where files were joined
    kept = np.flatnonzero(~(blank | like_header))
    cells = pd.DataFrame({key: c[kept] for key, c in columns.items()}, index=kept + header_row, dtype=object)
    return Table(path, cells, headings, delimiter)
