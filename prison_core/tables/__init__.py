"""Tables on disk: CSV, TSV and xlsx, read as people save them and written so that text stays text.

- `read`: any table, with its real row numbers. `grids`: the file formats. `cells`: what one cell may say.
- `labels`: the label table. `raters`: two raters' verdicts.
- `write`: any DataFrame.
"""
