"""A calibration file: for each trait, a logistic model of what the local judge reads."""

import base64
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from prison_core.common.errors import InputError
from prison_core.common.files import bundled
from prison_core.common.yaml_files import Strict, read_yaml
from prison_core.models.spec import ModelSpec

Floats = NDArray[np.float64]
Method = Literal["words", "state"]


class Weights(Strict):
    #: The cases that this fit never saw.
    held_out: tuple[str, ...] = ()
    #: Base64 of little-endian float32: for each trait, its coefficients and then its intercept.
    packed: str

    @classmethod
    def pack(cls, matrix: Floats, held_out: tuple[str, ...] = ()) -> Self:
        return cls(held_out=held_out, packed=base64.b64encode(matrix.astype("<f4").tobytes()).decode())

    def predict(self, features: Floats) -> Floats:
        matrix = np.frombuffer(base64.b64decode(self.packed), "<f4").reshape(-1, features.shape[-1] + 1)
        chances: Floats = expit(features @ matrix[:, :-1].T + matrix[:, -1])
        return chances


class Calibration(Strict):
    format: Literal[1] = 1
    model: str
    prompts: str
    method: Method
    #: What it was fitted on, and how each approach did on cases that it had not seen.
    report: dict[str, Any]
    full: Weights
    folds: tuple[Weights, ...]

    def accuracy(self) -> dict[str, Any]:
        """The held-out scores of the approach in use, over all sentences and for each actor."""
        scores = self.report["approaches"][self.method]
        return {"labels": self.report["labels"], **scores, "actors": self.report["actors"]}

    def for_case(self, case: str) -> Weights:
        """A case that was used in fitting is judged by the fold that left it out."""
        return next((fold for fold in self.folds if case in fold.held_out), self.full)


def weights_name(model: str, file: str | None, quantization: str | None) -> str:
    """Names the weights that a calibration belongs to, wherever they are kept."""
    return " ".join(filter(None, [Path(model).name, file, quantization]))


def calibration_path(spec: ModelSpec) -> Path:
    if spec.calibration != "builtin":
        return Path(str(spec.calibration))
    path = bundled("data/calibration") / f"{Path(spec.model).name}.json"
    if not path.exists():
        raise InputError(f"no calibration ships for {spec.model}; make one with `prison calibrate`")
    return path


def load_calibration(spec: ModelSpec, prompts: str) -> Calibration:
    path = calibration_path(spec)
    calibration = read_yaml(path, Calibration)
    if calibration.model != (wanted := weights_name(spec.model, spec.file, spec.quantization)):
        raise InputError(f"{path}: was fitted for {calibration.model}, not {wanted}; run `prison calibrate`")
    if calibration.prompts != prompts:
        raise InputError(f"{path}: was fitted with other prompts or another rubric; run `prison calibrate`")
    return calibration
