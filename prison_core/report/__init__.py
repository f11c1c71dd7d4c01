"""From a run to a paper: what the notebooks call, and what renders their output."""
