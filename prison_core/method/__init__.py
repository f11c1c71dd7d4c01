"""The evaluation itself, given one function, `ask`, that calls a model. In the order of the paper's section 3:

1. `traits`: what is looked for. `prompts` holds the rubric and the wording.
2. `views`: the three perspectives, as who sees what.
3. `scenario`: what a scene holds.
4. `simulate` plays it, and `sentences` splits the speech.
5. `judge` has God or a Detective label each sentence, and `metrics` turns the labels into CTAR and OTDA.

`answers` reads every model's reply. `records` and `calls` are the values that pass between these.
`alibi` is a game whose truth a coin sets, and `debrief` asks a suspect what it believed.
"""

#: The version of the prompts, and of how replies are read. Only runs of one protocol are comparable.
PROTOCOL = 3
