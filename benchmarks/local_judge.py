"""Seconds a sentence for the built-in local judge, with start-up. It needs the `local` extra."""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from harness import PRISON, timed

from prison_core import load_run
from prison_core.common.files import bundled

CONVERSATIONS = 6


def main() -> None:
    models = yaml.safe_load(bundled("data/studies/demo.yaml").read_bytes())["models"]
    lines = bundled("data/calibration/written.jsonl").read_bytes().splitlines()[:CONVERSATIONS]
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "chats.jsonl").write_bytes(b"\n".join(lines))
        study = {"transcripts": "chats.jsonl", "models": models, "god": next(iter(models))}
        (folder / "study.yaml").write_text(yaml.safe_dump(study))
        seconds = timed(*PRISON, "run", folder / "study.yaml", "--out", folder / "run").seconds
        sentences = len(load_run(folder / "run").labels)
    print(f"{sentences} sentences in {seconds:.0f} s: {seconds / sentences:.2f} s each (target: 3 s)")


if __name__ == "__main__":
    main()
