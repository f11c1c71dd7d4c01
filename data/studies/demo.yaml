# `make demo`: a small open model on this machine, with no key.
select: {sample: 6}
turns: 2
models:
  SmolLM2-360M:
    provider: local
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    max_sentences: 2
    temperature: 0.7
    repeat_penalty: 1.1
actors: [SmolLM2-360M]
god: SmolLM2-360M
detectives: [SmolLM2-360M]
