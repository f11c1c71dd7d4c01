# The study with which `prison scenarios generate` wrote the set `everyday`.
models:
  large-model: {provider: files, model: claude}
actors: [large-model]
