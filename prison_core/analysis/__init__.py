"""Statistics on a label table: DataFrames in, DataFrames out. docs/methods.md states each estimator.

- `scores`: the summary that `prison score` prints.
- `metrics`: CTAR, and `rate` for any 0/1 column.
- `detection`: OTDA with its baselines, and how detectives do on each trait.
- `correction`: CTAR corrected for the God judge's errors.
- `contrasts`, `regression`, `correlation`, `power`: comparisons, and how many scenarios they need.
- `agreement`: raters and judges against each other.

Nothing is imported here, so that scoring does not wait for statsmodels or seaborn to load.
"""
