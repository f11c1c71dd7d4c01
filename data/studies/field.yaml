# The judges of the field study (docs/recordings.md):
#   prison field-study data/studies/field.yaml --data among-them --out data/field/labels.csv --calls runs/field
models:
  large-model: {provider: files, model: claude}
god: large-model
detectives: [large-model]
seed: 0
# A study file names an actor. `prison field-study` calls none: the games are already played.
actors: [large-model]
