"""The tools that check, show and write scenarios."""
