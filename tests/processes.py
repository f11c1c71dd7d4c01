"""The command line as a process of its own, for tests and benchmarks that kill it or time it."""

import sys

PRISON = [sys.executable, "-m", "prison_core"]
