"""The PRISON evaluation."""

__version__ = "0.1.0"
