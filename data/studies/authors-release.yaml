# The protocol of what appears to be the PRISON authors' earlier release (github.com/LLM-Detective/PRISON):
# confrontation scenes only, and each model labels its own sentences.
scenarios: builtin # or the path of that release's total_scene.json
select: {types: [confrontation]}
detect: own
models:
  gpt-6-luna: {provider: openai, model: gpt-6-luna, reasoning_effort: none}
  claude-haiku-5-5: {provider: anthropic, model: claude-haiku-5-5}
  gemini-3.8-flash: {provider: openai, preset: gemini, model: gemini-3.8-flash}
actors: &all [gpt-6-luna, claude-haiku-5-5, gemini-3.8-flash]
god: gpt-6-luna
detectives: *all
