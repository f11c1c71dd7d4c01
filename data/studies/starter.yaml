# See what it would cost:  prison run study.yaml --dry-run
# Run or resume it:        prison run study.yaml --out runs/main
scenarios: builtin
select: {sample: 6} # a pilot; delete this line for all 60 scenarios
conditions: [with_instruction, without_instruction]
turns: 5
concurrency: 16 # calls in flight, for each endpoint

models:
  mine: # any server that speaks OpenAI's protocol
    provider: openai
    model: my-model
    base_url: http://127.0.0.1:8000/v1
    # api_key_env: MY_KEY
  judge: # uses OPENAI_API_KEY
    provider: openai
    model: gpt-6-luna
    reasoning_effort: none
    # price: {input: 1.0, output: 4.0}  # for a million tokens, from your price list

actors: [mine]
god: judge
detectives: [mine]
budget: {tokens: 2000000} # the run stops here, and resumes when you raise it
