"""Time and memory at the paper's size and at ten times it, and the cost of a rerun and of `--help`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from harness import PRISON, Service, timed, write_study

#: Eight actors give 3,520 replies, and nine sentences to a reply the paper's 32,000 or so.
ACTORS, SENTENCES = 8, 9


def main() -> None:
    print(f"prison --help: {min(timed(*PRISON, '--help').seconds for _ in range(5)):.2f} s")
    for replicates in (1, 10):
        with TemporaryDirectory() as name, Service(sentences=SENTENCES, record=False) as service:
            study = write_study(Path(name, "study.yaml"), service, actors=ACTORS, replicates=replicates)
            first, again = (timed(*PRISON, "run", study, "--out", Path(name, "run")) for _ in range(2))
            print(
                f"{440 * ACTORS * SENTENCES * replicates:,} sentences, {len(service.times):,} calls:"
                f" {first.seconds:.0f} s ({first.cpu_seconds:.0f} s CPU), {first.peak_megabytes:.0f} MB;"
                f" rerun {again.seconds:.1f} s, {again.peak_megabytes:.0f} MB"
            )


if __name__ == "__main__":
    main()
