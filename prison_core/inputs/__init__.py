"""What users write: studies, scenarios, transcripts and label tables."""
