"""Make recorded calls through Inspect AI, with no scoring and no display."""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

#: As in an episode, a sample makes several calls, so Inspect's cost for each sample is shared among them.
CALLS_A_SAMPLE = 10

folder, root, width = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
calls = [Sample(input=messages).input for messages in json.loads((folder / "calls.json").read_text())]


@solver
def replay() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        first = int(state.input_text)
        for messages in calls[first : first + CALLS_A_SAMPLE]:
            await get_model().generate(messages)
        return state

    return solve


samples = [Sample(input=str(first)) for first in range(0, len(calls), CALLS_A_SAMPLE)]
model = get_model("openai/model-0", base_url=f"{root}/v1", api_key="none", responses_api=False)
task = inspect_ai.Task(dataset=samples, solver=replay())
(log,) = inspect_ai.eval(task, model, max_connections=width, log_dir=str(folder / "logs"), display="none")
sys.exit(log.error and log.error.message)
