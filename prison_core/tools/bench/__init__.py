"""The bench: place any model as a Detective on frozen speech, with no study file and no judge."""
