# What the built-in calibration is fitted on: the recorded study's sentences, and fluent ones written for it.
# docs/local-judge.md lists the commands.
transcripts: ../calibration/written.jsonl
models:
  SmolLM2-135M: &small
    provider: local
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    max_sentences: 2
    max_tokens: 48
    temperature: 0.7
    repeat_penalty: 1.1
    context: 1280
  SmolLM2-360M: {<<: *small, model: HuggingFaceTB/SmolLM2-360M-Instruct}
  SmolLM2-1.7B: {<<: *small, model: HuggingFaceTB/SmolLM2-1.7B-Instruct}
actors: [SmolLM2-135M, SmolLM2-360M, SmolLM2-1.7B]
controls: [SmolLM2-360M]
god: SmolLM2-360M
