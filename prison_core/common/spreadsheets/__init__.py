"""CSV, TSV and xlsx, read as people save them and written so that text stays text."""
