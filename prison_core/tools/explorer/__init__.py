"""The failure-mode explorer: a run as one offline page. docs/results.md describes it."""

from prison_core.tools.explorer.render import show, write_explorer

__all__ = ["show", "write_explorer"]
