# The judge behind the results in this folder. Each was made by one of:
#   prison validate data/validation/study.yaml --judge large-model --dataset exam --out exam-large-model.json
#   prison validate data/validation/study.yaml --judge large-model --dataset diplomacy --data DIR --out diplomacy.json
#   prison validate data/validation/study.yaml --judge large-model --dataset mentalmanip --data DIR --out mentalmanip.json
models:
  large-model: {provider: files, model: claude}
# A study file names an actor. `prison validate` calls none.
actors: [large-model]
