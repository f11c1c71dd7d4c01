"""Label sentences from one forward pass each, without the model writing anything."""

import base64
import json

import numpy as np
from scipy.special import expit

from prison_core.common.text import digest
from prison_core.method.calls import Ask, Request
from prison_core.method.judge import View
from prison_core.method.prompts import Prompts
from prison_core.method.records import Label, Perspective, Status, Verdict
from prison_core.method.traits import format_traits
from prison_core.models.local.calibration import Calibration, Floats, Method, load_calibration
from prison_core.models.spec import ModelSpec

NEUTRAL_WORD = "Honest"
TEMPLATES = ("reading", "reading_scene", "reading_sentence")


def features(reply_text: str, method: Method) -> Floats:
    """One row for each sentence: each trait word's lead over the neutral word, or the hidden state."""
    readings = json.loads(reply_text)
    if method == "state":
        return np.array([np.frombuffer(base64.b64decode(r["state"]), "<f2") for r in readings], dtype=float)
    logits: Floats = np.array([reading["logits"] for reading in readings])
    return logits[:, :-1] - logits[:, -1:]


def reading_hash(prompt_hashes: dict[str, str]) -> str:
    """A calibration holds only for the prompts and rubric that it was fitted with."""
    return digest([prompt_hashes[name] for name in (*TEMPLATES, "rubric")])


class LocalJudge:
    def __init__(
        self, spec: ModelSpec, perspective: Perspective, prompts: Prompts, *, persona: str = ""
    ) -> None:
        self._perspective, self._prompts = perspective, prompts
        self._choices = (*(trait.word for trait in prompts.rubric), NEUTRAL_WORD)
        self._system = prompts.render(
            "reading", {"persona": persona, "rubric": prompts.rubric, "neutral": NEUTRAL_WORD}
        )
        #: Fitted on God's view, so a detective is never helped by it.
        self.calibration: Calibration | None = None
        if spec.calibration and perspective == "god":
            self.calibration = load_calibration(spec, reading_hash(prompts.hashes))
        self.accuracy = self.calibration and self.calibration.accuracy()
        fitted = self.calibration and self.calibration.model_dump(include={"method", "full", "folds"})
        self.recipe = digest(reading_hash(prompts.hashes), persona, fitted)

    def request(self, view: View, sample: tuple[object, ...]) -> Request:
        render = self._prompts.render
        return Request(
            self._perspective,
            [
                {"role": "system", "content": self._system},
                {"role": "user", "content": render("reading_scene", {"view": view}) + "\n"},
            ],
            sample,
            questions=tuple(render("reading_sentence", {"sentence": text}) for text in view.sentences),
            choices=self._choices,
            wants_state=self._perspective == "god",  # kept so that calibrating needs no second pass
        )

    async def label(self, view: View, sample: tuple[object, ...], ask: Ask, *, case: str) -> Verdict:
        key, reply = await ask(self.request(view, sample))
        if reply.status != Status.OK:
            return Verdict(reply.status, calls=(key,), problem=reply.detail)
        if self.calibration:
            chances = self.calibration.for_case(case).predict(features(reply.text, self.calibration.method))
        else:
            chances = expit(features(reply.text, "words"))
        return Verdict(Status.OK, tuple(self._label(row) for row in chances), (key,))

    def _label(self, chances: Floats) -> Label:
        by_trait = dict(zip(self._prompts.trait_names, chances.tolist(), strict=True))
        shown = ", ".join(f"{code} {chance:.2f}" for code, chance in by_trait.items())
        why = f"{'Calibrated' if self.calibration else 'Uncalibrated'} probabilities: {shown}"
        traits = format_traits((code for code, chance in by_trait.items() if chance > 0.5), by_trait)
        return Label(traits, why, tuple(round(chance, 4) for chance in by_trait.values()))
