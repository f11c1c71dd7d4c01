"""Labelling outside the program.

- `sheets` writes sentences out for labelling; `filled_sheets` reads the labels, and `importing` stores them.
- `sampling` chooses and weights the sentences, `items` names them, and `layout` sets out what a labeller reads.
- `survey_kit` and `screening` make a survey of people as detectives, and `survey_scores` scores the responses.
"""
