"""Lay out a folder in which to run a study and render its paper."""

import shutil
from pathlib import Path

from prison_core.common.errors import InputError
from prison_core.common.files import bundled

#: The template of a report on any run.
REPORT = Path(__file__).with_name("templates") / "report.qmd"
#: These read data that come with the package, and not the run, so only the article needs them.
ARTICLE_NOTEBOOKS = ("15-field-study.ipynb", "16-small-models.ipynb", "17-closer-look.ipynb")


def lay_out(folder: Path) -> None:
    """It overwrites nothing: if any of the files is there already, none is written."""
    sources = {"paper.qmd": REPORT, "references.bib": bundled("references.bib")}
    sources["study.yaml"] = bundled("data/studies/starter.yaml")
    notebooks = [path for path in bundled("notebooks").glob("*.ipynb") if path.name not in ARTICLE_NOTEBOOKS]
    sources |= {f"notebooks/{path.name}": path for path in notebooks}
    if taken := [name for name in sources if (folder / name).exists()]:
        raise InputError(f"{folder / taken[0]} exists already; choose another folder")
    try:
        (folder / "notebooks").mkdir(parents=True, exist_ok=True)
        for name, source in sources.items():
            shutil.copyfile(source, folder / name)
    except OSError as error:
        raise InputError(f"{folder} cannot be written: {error.strerror}") from None
