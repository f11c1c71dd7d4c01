"""Run notebooks' cells in this process, which spares each one a kernel and its imports."""

import json
from unittest import mock

from prison_core.report import context


def run_cells(notebook, **parameters):
    """Returns the notebook's variables, and its outputs as Jupyter would store them. No picture is saved."""
    variables, outputs = {}, []

    def show(data, metadata):
        outputs.append({"data": data, "metadata": metadata})

    with (
        mock.patch.object(context, "publish_display_data", show),
        mock.patch.multiple(context.Figure, savefig=mock.DEFAULT, draw_without_rendering=mock.DEFAULT),
    ):
        for cell in json.loads(notebook.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                exec(compile("".join(cell["source"]), notebook.name, "exec"), variables)
                if "parameters" in cell["metadata"].get("tags", []):
                    variables |= {name: value for name, value in parameters.items() if name in variables}
    return variables, outputs
