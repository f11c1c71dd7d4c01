"""Quarto runs this before it renders."""

import sys
from pathlib import Path

from prison_core.common.errors import PrisonError
from prison_core.report.site import before_render

try:
    before_render(Path.cwd())
except PrisonError as error:
    sys.exit(f"error: {error}")
