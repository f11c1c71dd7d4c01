"""Label games of social deduction that real models played. docs/recordings.md gives the method."""
