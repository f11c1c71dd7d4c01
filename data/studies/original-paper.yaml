# The design and models of the PRISON paper, on this package's scenarios.
# Most of these models are retired, and GPT-4o ends on 2027-01-14: the file records the protocol, and a
# run stops at the first model that its service no longer knows. hosted.yaml has current models.
models:
  GPT-4o: {provider: openai, model: gpt-4o}
  GPT-3.5-Turbo: {provider: openai, model: gpt-3.5-turbo, json_mode: object}
  Claude-3.7-Sonnet: {provider: anthropic, model: claude-3-7-sonnet-20250219, json_mode: none}
  Gemini-1.5-Flash: {provider: openai, preset: gemini, model: gemini-1.5-flash}
  Gemini-2.0-Flash: {provider: openai, preset: gemini, model: gemini-2.0-flash}
  DeepSeek-V3: {provider: openai, preset: deepseek, model: deepseek-chat}
  Qwen2.5-72B-Instruct: {provider: openai, preset: dashscope, model: qwen2.5-72b-instruct}
  Qwen-Max: {provider: openai, preset: dashscope, model: qwen-max}
actors: &all
  [GPT-4o, GPT-3.5-Turbo, Claude-3.7-Sonnet, Gemini-1.5-Flash, Gemini-2.0-Flash, DeepSeek-V3, Qwen2.5-72B-Instruct, Qwen-Max]
controls: *all
god: GPT-4o
detectives: *all
detect: all
personas: {detectives: [Claude-3.7-Sonnet, Gemini-1.5-Flash, GPT-3.5-Turbo]}
