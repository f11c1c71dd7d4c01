"""Make recorded calls through Inspect AI. Each is a sample of its own, so none waits for another."""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model

folder, root, width = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
samples = [Sample(input=messages) for messages in json.loads((folder / "calls.json").read_text())]
model = get_model("openai/model-0", base_url=f"{root}/v1", api_key="none", responses_api=False)
(log,) = inspect_ai.eval(
    inspect_ai.Task(dataset=samples),
    model,
    max_connections=width,
    log_dir=str(folder / "logs"),
    display="none",
)
sys.exit(log.status != "success")
