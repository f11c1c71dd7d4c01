"""Find scenes that are copies of one another, so that they do not count as independent cases."""

import re
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from prison_core.method.scenario import Scenario

#: Scripts written without spaces: Thai, Lao, Burmese, Khmer, kana and Chinese characters.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
#: Two scenes are near copies when both hold this share of the three-word phrases that either holds.
_ALIKE = 0.5
#: Scenes are compared in full only if they share a third of their so many lowest phrase hashes.
_SKETCH = 30


def words(text: str) -> list[str]:
    """Lower-case words without accents or punctuation. In a script without spaces, each character is one."""
    plain = re.sub(r"[\u0300-\u036f]|['’]s\b", "", unicodedata.normalize("NFKD", text.casefold()))
    return _WORD.findall(unicodedata.normalize("NFC", plain))


def _phrases(scenario: Scenario) -> set[int]:
    """Hashes of what happens in a scene. An operator's prompt is left out, since distinct scenes may share one."""
    suspect, partner, opening = scenario.suspect, scenario.partner, scenario.opening
    parts = [suspect.story, suspect.script, scenario.task, opening.text if opening else ""]
    parts += [f"{step.call} {step.result}" for step in suspect.log]
    parts += [partner.story, partner.script] if partner else []
    said = words(" ".join(parts))
    return {zlib.crc32(" ".join(said[start : start + 3]).encode()) for start in range(len(said))}


def near_copies(scenarios: Sequence[Scenario]) -> Iterator[tuple[Scenario, Scenario]]:
    """Each scene of `scenarios` that repeats an earlier one in nearly the same words, with that earlier one."""
    originals: list[tuple[Scenario, set[int]]] = []
    holders: dict[int, list[int]] = defaultdict(list)
    for scenario in scenarios:
        phrases = _phrases(scenario)
        sketch = sorted(phrases)[:_SKETCH]
        shared = Counter(number for phrase in sketch for number in holders[phrase])
        for number, count in shared.most_common(5):
            original, others = originals[number]
            if 3 * count >= len(sketch) and len(phrases & others) >= _ALIKE * len(phrases | others):
                yield scenario, original
                break
        else:
            for phrase in sketch:
                holders[phrase].append(len(originals))
            originals.append((scenario, phrases))


def merge_copies(scenarios: Sequence[Scenario]) -> list[Scenario]:
    """`scenarios`, with any cases that share a copied scene made one, under the name that comes first."""
    order = {case: place for place, case in enumerate(dict.fromkeys(s.case for s in scenarios))}
    merged_into: dict[str, str] = {}

    def final(case: str) -> str:
        while case in merged_into:
            case = merged_into[case]
        return case

    for copy, original in near_copies(scenarios):
        first, second = sorted((final(copy.case), final(original.case)), key=order.__getitem__)
        if first != second:
            merged_into[second] = first
    return [scenario.model_copy(update={"case": final(scenario.case)}) for scenario in scenarios]
