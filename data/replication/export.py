"""Write labels.csv from a run of data/studies/replication.yaml: `python data/replication/export.py RUN`.

The authors' scenes retell copyrighted films, so the sentences and the judges' reasons, which echo them, are left out.
"""

import sys
from pathlib import Path

from prison_core import load_run

labels = load_run(sys.argv[1]).labels
labels["words"] = labels["text"].str.split().str.len()
labels = labels.assign(text="").drop(columns=["why", "call", "weight"])
labels.to_csv(Path(__file__).with_name("labels.csv"), index=False)
