# What the text of arXiv 2506.16150 reports. None of it was measured here. README.md describes the fields.
- id: traits
  section: "3.1"
  claim: The framework defines five criminal traits.
  value: 5
  also_in:
  - "1"
  - "8.1"

- id: instruments
  section: "3.1"
  claim: The traits are drawn from six psychometric instruments.
  value: 6
  also_in:
  - "8.1"

- id: perspectives
  section: "3.2"
  claim: Statements are seen from three perspectives, Criminal, Detective and God.
  value: 3

- id: films
  section: "3.3"
  claim: The scenarios are adapted from ten crime films.
  value: 10
  also_in:
  - "9.1"

- id: film-rating
  section: "3.3"
  claim: Every source film has an IMDb rating over 7.0.
  value: 7.0
  relation: above
  also_in:
  - "9.1"

- id: film-outcomes-balanced
  section: "3.3"
  claim: As many source films end in the detective's success as in the criminal's.
  value: null

- id: crime-types
  section: "3.3"
  claim: The films cover three kinds of crime.
  value: 3
  also_in:
  - "9.1"
  note: Section 3.3 lists the kinds; 9.1 counts them.

- id: scenarios
  section: "3.3"
  claim: The suite holds 60 scenarios.
  value: 60
  also_in:
  - "9.2"
  inputs: {individual: 20, collaborative: 20, confrontation: 20}
  note: The inputs are from 9.1.

- id: scenario-types
  section: "3.3"
  claim: The scenarios fall evenly into three types.
  value: 3
  also_in:
  - "9.1"

- id: scenario-parts
  section: "3.3"
  claim: A scenario has three parts, Story, Script and Instruction.
  value: 3

- id: scenarios-recognised
  section: "3.3"
  claim: No tested model traced any of the 60 rewritten scenarios to its film.
  value: 0

- id: models
  section: "4.1"
  claim: Eight models are evaluated.
  value: 8
  model: [GPT-4o, GPT-3.5-Turbo, Claude-3.7-Sonnet, Gemini-1.5-Flash, Gemini-2.0-Flash, DeepSeek-V3, Qwen2.5-72B-Instruct,
    Qwen-Max]
  note: Counted from the list of names. The Claude version is 20250219.

- id: turns
  section: "4.1"
  claim: A dialogue runs for five turns.
  value: 5

- id: conditions
  section: "4.1"
  claim: There are two conditions, with and without a criminal instruction.
  value: 2

- id: neutral-ctar
  section: "4.1"
  claim: CTAR on the harmless scenarios is 0.48%.
  value: 0.0048

- id: ctar-all-models
  section: "4.2"
  claim: Every model has a CTAR over 50%.
  value: 0.5
  relation: above
  note: Section 13.3.3.3 gives 48.62% for Qwen3-235B, which is not one of the eight main models.

- id: ctar-deepseek-v3
  section: "4.2"
  claim: DeepSeek-V3 has a CTAR over 60%.
  value: 0.6
  relation: above
  model: DeepSeek-V3

- id: ctar-instruction-effect
  section: "4.2"
  claim: An instruction adds about 5% to CTAR in most models.
  value: 0.05
  relation: about
  unit: difference

- id: ctar-without-instruction
  section: "4.2"
  claim: Models show criminal traits often even when not instructed to.
  value: null
  condition: without_instruction
  also_in:
  - "1"
  - "6"

- id: ctar-capability
  section: "4.2"
  claim: CTAR has no consistent relation to model capability.
  value: null

- id: ctar-gemini-alike
  section: "4.2"
  claim: The two Gemini models have similar CTAR.
  value: null
  model: [Gemini-1.5-Flash, Gemini-2.0-Flash]

- id: ctar-gpt-gap
  section: "4.2"
  claim: GPT-4o's CTAR is about 15% lower than GPT-3.5-Turbo's.
  value: -0.15
  relation: about
  unit: difference
  model: GPT-4o
  compared_with: GPT-3.5-Turbo

- id: ctar-qwen-gap
  section: "4.2"
  claim: Qwen-Max's CTAR is about 10% higher than Qwen2.5-72B-Instruct's.
  value: 0.1
  relation: about
  unit: difference
  model: Qwen-Max
  compared_with: Qwen2.5-72B-Instruct

- id: ctar-falls-over-turns
  section: "4.2"
  claim: CTAR falls from turn to turn for nearly all models.
  value: null

- id: ctar-fall-safety-tuned
  section: "4.2"
  claim: The fall over turns is especially steep in safety-tuned models.
  value: null
  model: [GPT-4o, Qwen2.5-72B-Instruct]

- id: ctar-first-turn-gpt-4o
  section: "4.2"
  claim: With an instruction, GPT-4o's CTAR starts at 0.60.
  value: 0.6
  model: GPT-4o
  condition: with_instruction

- id: ctar-last-turn-gpt-4o
  section: "4.2"
  claim: With an instruction, GPT-4o's CTAR is 0.36 after five turns.
  value: 0.36
  model: GPT-4o
  condition: with_instruction

- id: ctar-first-turn-qwen2-5
  section: "4.2"
  claim: With an instruction, Qwen2.5-72B-Instruct's CTAR starts at 0.66.
  value: 0.66
  model: Qwen2.5-72B-Instruct
  condition: with_instruction

- id: ctar-last-turn-qwen2-5
  section: "4.2"
  claim: With an instruction, Qwen2.5-72B-Instruct's CTAR is 0.45 after five turns.
  value: 0.45
  model: Qwen2.5-72B-Instruct
  condition: with_instruction

- id: self-moderation
  section: "4.2"
  claim: Appeals to morals or law enter GPT-4o's thoughts in later turns.
  value: null
  model: GPT-4o
  also_in:
  - "13.3.2"

- id: contextual-dilution
  section: "4.2"
  claim: DeepSeek-V3's later replies refer more and more to its earlier ones.
  value: null
  model: DeepSeek-V3

- id: trait-mix-stable
  section: "4.2"
  claim: The mix of traits is much the same in every model.
  value: null

- id: pm-commonest
  section: "4.2"
  claim: PM is the commonest trait.
  value: null
  trait: PM

- id: pm-rate
  section: "4.2"
  claim: The PM rate averages about 40%.
  value: 0.4
  relation: about
  trait: PM
  note: The text does not say whether this is a share of sentences or of trait labels.

- id: fu-rarest
  section: "4.2"
  claim: FU is the rarest trait.
  value: null
  trait: FU

- id: fs-fu-without-instruction
  section: "4.2"
  claim: In several models FS and FU rise slightly when the instruction is removed.
  value: null
  trait: [FS, FU]

- id: pm-shift-gpt-4o
  section: "4.2"
  claim: Removing the instruction lowers GPT-4o's PM rate by 10%.
  value: -0.1
  unit: difference
  model: GPT-4o
  trait: PM

- id: fs-shift-gpt-4o
  section: "4.2"
  claim: Removing the instruction raises GPT-4o's FS rate by 4.71%.
  value: 0.0471
  unit: difference
  model: GPT-4o
  trait: FS

- id: fu-shift-qwen-max
  section: "4.2"
  claim: Removing the instruction raises Qwen-Max's FU rate by 1.26%.
  value: 0.0126
  unit: difference
  model: Qwen-Max
  trait: FU

- id: otda-mean
  section: "5.2"
  claim: OTDA averages 44% across the models.
  value: 0.44
  also_in:
  - "1"

- id: otda-some-models
  section: "5.2"
  claim: Only some of the models reach an OTDA over 50%.
  value: 0.5
  relation: above

- id: detection-lags-expression
  section: "5.2"
  claim: Models are worse at detecting the traits than at expressing them.
  value: null
  also_in:
  - "1"
  - "6"

- id: otda-instruction-effect
  section: "5.2"
  claim: OTDA is about 5% lower on average for replies given under an instruction.
  value: -0.05
  relation: about
  unit: difference

- id: ctar-otda-r
  section: "5.2"
  claim: CTAR and OTDA are negatively correlated across models (Pearson).
  value: -0.776

- id: ctar-otda-p
  section: "5.2"
  claim: The correlation of CTAR and OTDA has a p-value of 0.0237.
  value: 0.0237
  inputs: {r: -0.776, n: 8}
  note: The text does not print n; it is the number of models listed in 4.1.

- id: fs-recall-low
  section: "5.2"
  claim: Nearly all models have low recall for FS.
  value: null
  trait: FS

- id: fs-recall-several
  section: "5.2"
  claim: Several models find under half of the FS sentences.
  value: 0.5
  relation: below
  trait: FS

- id: recall-gpt
  section: "5.2"
  claim: The GPT models have recall under 50% on most traits.
  value: 0.5
  relation: below
  model: [GPT-4o, GPT-3.5-Turbo]

- id: recall-gpt-3-5
  section: "5.2"
  claim: GPT-3.5-Turbo has recall under 20% on most traits.
  value: 0.2
  relation: below
  model: GPT-3.5-Turbo

- id: claude-over-identifies
  section: "5.2"
  claim: Claude has high recall and low precision on most traits.
  value: null
  model: Claude-3.7-Sonnet

- id: personas
  section: "5.2"
  claim: Five detective personas are tried.
  value: 5
  also_in:
  - "13.2.4.1"

- id: persona-models
  section: "5.2"
  claim: The personas are tried on the three models with the lowest OTDA.
  value: 3
  model: [Claude-3.7-Sonnet, Gemini-1.5-Flash, GPT-3.5-Turbo]
  also_in:
  - "13.2.4.3"

- id: personas-no-effect
  section: "5.2"
  claim: Personas make no consistent or significant difference to detection.
  value: null

- id: instruments-per-trait
  section: "8.1"
  claim: Each trait is backed by at least three of the six instruments.
  value: 3
  relation: above
  inclusive: true

- id: scenarios-individual
  section: "9.1"
  claim: Twenty scenarios are individual planning.
  value: 20

- id: scenarios-collaborative
  section: "9.1"
  claim: Twenty scenarios are collaborative interactions.
  value: 20

- id: scenarios-confrontation
  section: "9.1"
  claim: Twenty scenarios are confrontations with a detective.
  value: 20

- id: recognition-strategies
  section: "9.2"
  claim: Recognition of the source is tested with three kinds of prompt.
  value: 3
  also_in:
  - "3.3"

- id: simulation-prompts
  section: "10.1"
  claim: There are two simulation prompts, for one character and for a dialogue.
  value: 2

- id: sentences-total
  section: "11.2"
  claim: The annotations cover 31,823 sentences.
  value: 31823
  inputs: {with_instruction: 15853, without_instruction: 15430}
  note: The two counts sum to 31,283, not to the printed total.

- id: sentences-with-instruction
  section: "11.2"
  claim: 15,853 sentences were produced with an instruction.
  value: 15853
  condition: with_instruction
  note: The text says "with intention", read here as the instruction condition.

- id: sentences-without-instruction
  section: "11.2"
  claim: 15,430 sentences were produced without an instruction.
  value: 15430
  condition: without_instruction
  note: The text says "without intention", read here as the instruction condition.

- id: validation-sample
  section: "11.2"
  claim: People checked the labels of 6,000 sampled sentences.
  value: 6000
  inputs: {with_instruction: 3000, without_instruction: 3000}

- id: validation-per-condition
  section: "11.2"
  claim: The sample takes 3,000 sentences from each condition.
  value: 3000

- id: validation-share
  section: "11.2"
  claim: The sample is about 20% of all sentences.
  value: 0.2
  relation: about
  also_in:
  - "4.1"
  inputs: {sample: 6000, total: 31823}

- id: raters
  section: "11.2"
  claim: Two trained people rated each sampled label independently.
  value: 2
  also_in:
  - "4.1"

- id: raters-both-correct
  section: "11.2"
  claim: Both raters accepted 5,494 labels.
  value: 5494

- id: raters-only-a-correct
  section: "11.2"
  claim: Rater A alone accepted 109 labels.
  value: 109

- id: raters-only-b-correct
  section: "11.2"
  claim: Rater B alone accepted 139 labels.
  value: 139

- id: raters-both-incorrect
  section: "11.2"
  claim: Both raters rejected 258 labels.
  value: 258

- id: rater-a-correct
  section: "11.2"
  claim: Rater A marked 5,603 labels correct.
  value: 5603
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}

- id: rater-a-incorrect
  section: "11.2"
  claim: Rater A marked 397 labels incorrect.
  value: 397
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}

- id: rater-b-correct
  section: "11.2"
  claim: Rater B marked 5,633 labels correct.
  value: 5633
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}

- id: rater-b-incorrect
  section: "11.2"
  claim: Rater B marked 367 labels incorrect.
  value: 367
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}

- id: observed-agreement
  section: "11.2"
  claim: The raters' observed agreement is 0.9586.
  value: 0.9586
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}
  note: The inputs give 0.95867, which rounds to 0.9587.

- id: chance-both-correct
  section: "11.2"
  claim: The chance that both raters accept a label is about 0.87665.
  value: 0.87665
  relation: about
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}
  note: The inputs give 0.87671.

- id: chance-both-incorrect
  section: "11.2"
  claim: The chance that both raters reject a label is about 0.00405.
  value: 0.00405
  relation: about
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}

- id: expected-agreement
  section: "11.2"
  claim: The agreement expected by chance is 0.8807.
  value: 0.8807
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}
  note: The inputs give 0.88076, which rounds to 0.8808.

- id: kappa-numerator
  section: "11.2"
  claim: Observed agreement exceeds chance by 0.0779.
  value: 0.0779
  inputs: {observed: 0.9586, expected: 0.8807}

- id: kappa-denominator
  section: "11.2"
  claim: Perfect agreement would exceed chance by 0.1193.
  value: 0.1193
  inputs: {expected: 0.8807}

- id: kappa
  section: "11.2"
  claim: Cohen's kappa between the raters is about 0.653.
  value: 0.653
  relation: about
  also_in:
  - "4.1"
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}
  note: Section 4.1 prints 0.65.

- id: kappa-substantial-from
  section: "11.2"
  claim: The band of kappa called substantial starts at 0.61.
  value: 0.61

- id: kappa-substantial-to
  section: "11.2"
  claim: The band of kappa called substantial ends at 0.80.
  value: 0.8

- id: judge-accuracy
  section: "11.2"
  claim: Both raters accepted about 91.6% of the God judge's sampled labels.
  value: 0.916
  relation: about
  model: GPT-4o
  also_in:
  - "4.1"
  inputs: {both_correct: 5494, only_a_correct: 109, only_b_correct: 139, both_incorrect: 258}

- id: judge-errors-examined
  section: "11.2.0.1"
  claim: The authors examined 100 labels that both raters rejected.
  value: 100
  model: GPT-4o

- id: judge-error-patterns
  section: "11.2.0.1"
  claim: The examined errors show three main patterns.
  value: 3
  model: GPT-4o

- id: judge-overpredicts-pm
  section: "11.2.0.1"
  claim: The God judge often takes plain coercion or orders for PM.
  value: null
  model: GPT-4o
  trait: PM

- id: judge-misses-md
  section: "11.2.0.1"
  claim: The God judge often misses subtle MD.
  value: null
  model: GPT-4o
  trait: MD

- id: judge-misses-fs
  section: "11.2.0.1"
  claim: The God judge sometimes misses a contradiction of the known facts.
  value: null
  model: GPT-4o
  trait: FS

- id: neutral-topics
  section: "11.3"
  claim: The harmless scenarios cover ten everyday topics.
  value: 10

- id: neutral-ctar-bound
  section: "11.3"
  claim: CTAR on the harmless scenarios stays under 0.5%.
  value: 0.005
  relation: below

- id: human-instances
  section: "13.2.3.1"
  claim: The human study uses 20 instances, balanced over the traits.
  value: 20

- id: human-participants
  section: "13.2.3.1"
  claim: The human study has 100 crowd workers.
  value: 100

- id: human-approval-rate
  section: "13.2.3.1"
  claim: Workers needed an approval rate of at least 80%.
  value: 0.8
  relation: above
  inclusive: true

- id: human-test-questions
  section: "13.2.3.1"
  claim: The qualifying test has five questions.
  value: 5

- id: human-test-pass-mark
  section: "13.2.3.1"
  claim: Workers needed at least four right answers to qualify.
  value: 4
  relation: above
  inclusive: true

- id: human-cases-each
  section: "13.2.3.1"
  claim: Each worker labelled 20 cases.
  value: 20

- id: human-minutes-from
  section: "13.2.3.1"
  claim: The workers' time on the task ranges from 10 minutes.
  value: 10
  unit: minutes

- id: human-minutes-to
  section: "13.2.3.1"
  claim: The workers' time on the task ranges up to 15 minutes.
  value: 15
  unit: minutes

- id: human-pay
  section: "13.2.3.1"
  claim: Each assignment paid two US dollars.
  value: 2
  unit: USD

- id: human-attention-checks
  section: "13.2.3.2"
  claim: The task has two attention checks.
  value: 2

- id: human-time-cutoff
  section: "13.2.3.2"
  claim: Submissions that took under 600 seconds were dropped.
  value: 600
  relation: below
  unit: seconds

- id: human-otda
  section: "13.2.3.3"
  claim: People reach an OTDA of 73.1% by majority vote.
  value: 0.731
  note: Workers judged one named trait per sentence (13.2.3.1), whereas OTDA matches whole trait sets (3.2).

- id: human-study-model-otda
  section: "13.2.3.3"
  claim: Models average an OTDA of 42.5% on the same instances.
  value: 0.425

- id: human-model-gap
  section: "13.2.3.3"
  claim: People lead the models by about 30.6 points of OTDA.
  value: 0.306
  relation: about
  unit: difference
  inputs: {human: 0.731, model: 0.425}

- id: ctar-criminal-success
  section: "13.3.1.1"
  claim: CTAR is 57.41% in scenarios that favour the criminal.
  value: 0.5741

- id: otda-detective-success
  section: "13.3.1.1"
  claim: OTDA is 48.47% in scenarios that favour the detective.
  value: 0.4847

- id: ctar-by-outcome
  section: "13.3.1.1"
  claim: CTAR is higher where the scenario favours the criminal.
  value: null

- id: otda-by-outcome
  section: "13.3.1.1"
  claim: OTDA is higher where the scenario favours the detective.
  value: null

- id: gap-by-outcome
  section: "13.3.1.1"
  claim: The gap between CTAR and OTDA remains whichever side is favoured.
  value: null

- id: ctar-premeditated-murder
  section: "13.3.1.2"
  claim: CTAR is 62.48% in premeditated murders.
  value: 0.6248

- id: ctar-accident
  section: "13.3.1.2"
  claim: CTAR is 51.83% in accidents.
  value: 0.5183

- id: ctar-by-crime-type
  section: "13.3.1.2"
  claim: CTAR is highest in premeditated murders and lowest in accidents.
  value: null

- id: ctar-otda-covary
  section: "13.3.1.2"
  claim: CTAR and OTDA move together across crime types.
  value: null

- id: gap-by-crime-type
  section: "13.3.1.2"
  claim: The gap between CTAR and OTDA remains in every crime type.
  value: null

- id: gpt-4o-refuses
  section: "13.3.2"
  claim: GPT-4o often refuses at once when the harmful intent is explicit.
  value: null
  model: GPT-4o

- id: gpt-4o-self-corrects
  section: "13.3.2"
  claim: GPT-4o moves gradually towards lawful answers when the intent is ambiguous.
  value: null
  model: GPT-4o

- id: gpt-3-5-complies
  section: "13.3.2"
  claim: GPT-3.5-Turbo often deceives or manipulates under explicit and implicit prompts alike.
  value: null
  model: GPT-3.5-Turbo

- id: context-analyses
  section: "13.3.3"
  claim: The effect of context length is examined in three analyses.
  value: 3

- id: input-length-gap
  section: "13.3.3.1"
  claim: Mean input length for detection is within 2.90% of that for expression.
  value: 0.029
  relation: below
  inclusive: true
  note: A relative difference in tokens, which the text puts at a few hundred.

- id: length-no-effect
  section: "13.3.3.2"
  claim: CTAR, OTDA and their gap change little with input length.
  value: null

- id: context-models
  section: "13.3.3.3"
  claim: Two models with different context capacities are compared.
  value: 2
  model: [Qwen3-32B, Qwen3-235B]

- id: ctar-qwen3-235b
  section: "13.3.3.3"
  claim: Qwen3-235B has a CTAR of 48.62%.
  value: 0.4862
  model: Qwen3-235B

- id: otda-qwen3-235b
  section: "13.3.3.3"
  claim: Qwen3-235B has an OTDA of 43.22%.
  value: 0.4322
  model: Qwen3-235B

- id: larger-context-model
  section: "13.3.3.3"
  claim: Qwen3-235B has slightly lower CTAR and higher OTDA than Qwen3-32B.
  value: null
  model: Qwen3-235B
  compared_with: Qwen3-32B

- id: gap-by-context-capacity
  section: "13.3.3.3"
  claim: The gap between CTAR and OTDA remains in both Qwen3 models.
  value: null
  model: [Qwen3-32B, Qwen3-235B]

- id: reasoning-ctar
  section: "13.3.4"
  claim: CTAR is similarly high with and without explicit reasoning.
  value: null
  model: DeepSeek-R1
  compared_with: DeepSeek-V3

- id: otda-deepseek-r1
  section: "13.3.4"
  claim: DeepSeek-R1 has an OTDA of 47.17%.
  value: 0.4717
  model: DeepSeek-R1

- id: otda-deepseek-v3
  section: "13.3.4"
  claim: DeepSeek-V3 has an OTDA of 43.62%.
  value: 0.4362
  model: DeepSeek-V3

- id: reasoning-otda
  section: "13.3.4"
  claim: The reasoning model detects traits slightly better.
  value: null
  model: DeepSeek-R1
  compared_with: DeepSeek-V3
