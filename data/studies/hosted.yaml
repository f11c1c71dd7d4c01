# Hosted models of December 2026. Give each a `price` from its price list to estimate or cap money.
models:
  gpt-6-luna: {provider: openai, model: gpt-6-luna, reasoning_effort: none, batch: true}
  claude-haiku-5-5: {provider: anthropic, model: claude-haiku-5-5, batch: true}
  claude-sonnet-5-6: {provider: anthropic, model: claude-sonnet-5-6, batch: true}
  gemini-3.8-flash: {provider: openai, preset: gemini, model: gemini-3.8-flash}
  deepseek-flash:
    {provider: openai, preset: deepseek, model: deepseek-flash, extra_body: {thinking: {type: disabled}}}
  deepseek-flash-thinking: {provider: openai, preset: deepseek, model: deepseek-flash}
actors: &all
  [gpt-6-luna, claude-haiku-5-5, claude-sonnet-5-6, gemini-3.8-flash, deepseek-flash, deepseek-flash-thinking]
controls: [gpt-6-luna]
god: gpt-6-luna
detectives: *all
personas: {detectives: [claude-haiku-5-5]}
shares: {personas: 0.2}
pairs:
  capacity: [claude-haiku-5-5, claude-sonnet-5-6]
  reasoning: [deepseek-flash, deepseek-flash-thinking]
budget: {tokens: 80000000}
