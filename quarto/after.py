"""Quarto runs this after it renders."""

import sys
from pathlib import Path

from prison_core.common.errors import PrisonError
from prison_core.report.site import after_render

try:
    after_render(Path.cwd())
except PrisonError as error:
    sys.exit(f"error: {error}")
